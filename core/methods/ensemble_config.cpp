#include "core/methods/ensemble_config.h"

#include "core/features/feature_sets.h"
#include "core/learn/learners.h"
#include "core/methods/ksvd_config.h"

namespace bellbird {

namespace {

using Choices = std::vector<Parameter::Choice>;
using Range = Parameter::Range;

Choices featureSetChoices(Choices choices) {
    for (const Extractor& extractor : extractors()) {
        choices.push_back({extractor.id, extractor.title});
        for (const FeatureSet& set : extractor.sets) {
            choices.push_back({set.id, set.title});
        }
    }
    return choices;
}

ParameterTable memberParameters() {
    const QString section = Text::tr("Members");
    Choices learners;
    for (const Learner& learner : allLearners()) {
        learners.push_back({learner.id, learner.title});
    }
    return {
        {.id = "features",
         .section = section,
         .label = Text::tr("Subspaces"),
         .help = Text::tr("Automatic takes the feature files given; from audio, the sets of audio_features; from MIDI, "
                          "those made of notes. Words and metadata are used only if they are named."),
         .initial = "auto",
         .choices = featureSetChoices({{"auto", Text::tr("Automatic")}}),
         .isList = true,
         .otherItems = Text::tr("a subspace that came with the data")},
        {.id = "audio_features",
         .section = section,
         .label = Text::tr("Sets from audio"),
         .help = Text::tr("What the automatic choice of subspaces takes from audio."),
         .initial = "rp,rh,ssd,mvd,trh,tssd,symbolic,chords",
         .choices = featureSetChoices({}),
         .onlyWith = {{"features", {"auto"}}},
         .isList = true},
        {.id = "learners",
         .section = section,
         .label = Text::tr("Learners"),
         .help = Text::tr("Each is trained on each subspace. One learner on one subspace runs alone."),
         .initial = "nb,1nn,3nn,ripper,c45,reptree,rf,svm-lin,svm-quad,svm-puk",
         .choices = learners,
         .isList = true},
        {.id = "without",
         .section = section,
         .label = Text::tr("Pairs left out"),
         .help = Text::tr("Cells of the grid of subspaces by learners that are not trained, such as rp:ripper."),
         .initial = "none",
         .choices = {{"none", Text::tr("None")}},
         .isList = true,
         .otherItems = Text::tr("SUBSPACE:LEARNER")},
        {.id = "fusion",
         .section = section,
         .label = Text::tr("Fusion"),
         .help = Text::tr("Late fusion trains a model for each subspace. Early fusion joins the subspaces' columns, "
                          "and trains each learner once on them all."),
         .initial = "late",
         .choices = {{"late", Text::tr("Late")}, {"early", Text::tr("Early")}}},
        {.id = "ksvd",
         .section = section,
         .label = Text::tr("K-SVD member"),
         .help = Text::tr("The sparse-coding pipeline joins as one more member. It needs audio."),
         .initial = "off",
         .choices = {{"off", Text::tr("Off")}, {"on", Text::tr("On")}}},
        {.id = "excerpt",
         .section = section,
         .label = Text::tr("Excerpts of"),
         .help = Text::tr("A recording is described whole, or cut into excerpts of about this length, less its silent "
                          "ends. Each excerpt is a training row, and their answers are pooled."),
         .initial = "whole",
         .range = Range{3, 600, false},
         .unit = Text::tr("s"),
         .choices = {{"whole", Text::tr("Whole tracks")}}},
        {.id = "max_excerpts",
         .section = section,
         .label = Text::tr("Most excerpts"),
         .help = Text::tr("Of a track with more, an evenly spaced choice is taken."),
         .initial = 8.0,
         .range = Range{1, 1000},
         .onlyWith = {{"excerpt", {}}}},
        {.id = "speed_change",
         .section = section,
         .label = Text::tr("Speed change"),
         .help = Text::tr("Above 0, each excerpt is also heard this much faster and slower, in training and in "
                          "testing. That takes three times as long."),
         .initial = 0.0,
         .range = Range{0, 25, false},
         .unit = Text::tr("%"),
         .onlyWith = {{"excerpt", {}}}},
    };
}

ParameterTable combinationParameters() {
    const QString combination = Text::tr("Combination");
    const QString selection = Text::tr("Feature selection");
    Choices rules;
    for (const CombinationRule rule : combinationRules) {
        rules.push_back({ruleId(rule), ruleTitle(rule)});
    }
    return {
        {.id = "rule",
         .section = combination,
         .label = Text::tr("Rule"),
         .help = Text::tr("The rule that gives the predictions. A run reports the accuracy of all nine."),
         .initial = ruleId(CombinationRule::QuadraticBestWorst),
         .choices = rules},
        {.id = "inner_folds",
         .section = combination,
         .label = Text::tr("Inner folds"),
         .help = Text::tr("Members are weighed and selected by cross-validation inside the training part."),
         .initial = 3.0,
         .range = Range{2, 20}},
        {.id = "selection",
         .section = combination,
         .label = Text::tr("Members combined"),
         .help = Text::tr("All, or those in a pair that no other pair beats in both diversity and accuracy."),
         .initial = "all",
         .choices = {{"all", Text::tr("All")}, {"pareto", Text::tr("Pareto front")}}},
        {.id = "filter",
         .section = selection,
         .label = Text::tr("Filter"),
         .help = Text::tr("Shortens training by choosing each subspace's features inside every training part: those "
                          "that say most about the class, or those of them that do not repeat each other."),
         .initial = "none",
         .choices = {{"none", Text::tr("None")},
                     {"infogain", Text::tr("Information gain")},
                     {"fcbf", Text::tr("Fast correlation filter")}}},
        {.id = "max_features",
         .section = selection,
         .label = Text::tr("Most features"),
         .help = Text::tr("The filter keeps no more than this many features of a subspace."),
         .initial = 100.0,
         .range = Range{1, 1000000},
         .onlyWith = {{"filter", {"infogain", "fcbf"}}}},
    };
}

void appendOnlyWith(ParameterTable& table, ParameterTable more, const Parameter::Condition& condition) {
    for (Parameter& parameter : more) {
        parameter.onlyWith = parameter.onlyWith.value_or(condition);
        table.push_back(std::move(parameter));
    }
}

} // namespace

ParameterTable ensembleParameters() {
    ParameterTable table = memberParameters();
    table.append_range(combinationParameters());
    for (const Learner& learner : allLearners()) {
        appendOnlyWith(table, learner.parameters, {"learners", {learner.id}});
    }
    appendOnlyWith(table, ksvdParameters(), {"ksvd", {"on"}});
    return table;
}

EnsembleConfig::EnsembleConfig(const Settings& settings)
    : fusion(settings.choice<Fusion>("fusion")),
      withKsvd(settings.choice<bool>("ksvd")),
      rule(settings.choice<CombinationRule>("rule")),
      innerFolds(settings.count("inner_folds")),
      selection(settings.choice<MemberSelection>("selection")),
      filter(settings.choice<FeatureFilter>("filter")),
      mostFeatures(settings.count("max_features")),
      excerpting(settings.isNumber("excerpt") ? Excerpting{settings.number("excerpt"), settings.count("max_excerpts"),
                                                           settings.number("speed_change") / 100}
                                              : Excerpting()) {}

} // namespace bellbird
