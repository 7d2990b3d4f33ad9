#include "core/methods/protocol.h"

#include "core/methods/training_share.h"

namespace bellbird {

ParameterTable evaluationParameters(FullDataProtocol fullData) {
    const QString section = Text::tr("Evaluation");
    Parameter protocol{.id = "protocol",
                       .section = section,
                       .label = Text::tr("Protocol"),
                       .help = Text::tr("How tracks are held out when no test set is supplied."),
                       .initial = "cv",
                       .choices = {{"cv", Text::tr("Cross-validation")}, {"split", Text::tr("Percentage split")}}};
    if (fullData == FullDataProtocol::Offered) {
        protocol.choices.push_back({"full-data", Text::tr("Full data (optimistic)")});
        protocol.help += u' ' + Text::tr("Full data is the original paper's protocol: its dictionaries see the test "
                                         "tracks, so its figures are optimistic.");
    }
    return {
        protocol,
        {.id = "folds",
         .section = section,
         .label = Text::tr("Folds"),
         .help = Text::tr("The number of stratified folds, or the column that names each track's fold. Automatic: the "
                          "dataset's own folds or split if it has any, and otherwise 10."),
         .initial = "auto",
         .range = Parameter::Range{2, mostFolds},
         .choices = {{"auto", Text::tr("Automatic")}},
         .acceptsColumn = true,
         .onlyWith = {{"protocol", {"cv", "full-data"}}}},
        {.id = "split",
         .section = section,
         .label = Text::tr("Training share"),
         .help = Text::tr("The part of each class that trains; the rest tests."),
         .initial = 90.0,
         .range = Parameter::Range{1, 99},
         .unit = Text::tr("%"),
         .onlyWith = {{"protocol", {"split"}}}},
        {.id = "repeats",
         .section = section,
         .label = Text::tr("Repeats"),
         .help = Text::tr("How often the whole evaluation runs, each time with other random choices."),
         .initial = 1.0,
         .range = Parameter::Range{1, 100}},
        trainingShareParameter(section),
        {.id = "group",
         .section = section,
         .label = Text::tr("Keep together"),
         .help =
             Text::tr("What never lies on both sides of a split. Automatic: duplicates of a recording, its slices and "
                      "takes, and an artist's tracks if a column, tag or directory names the artist. A column "
                      "replaces the artist. None is the papers' protocol: each track on its own."),
         .initial = "auto",
         .choices = {{"auto", Text::tr("Automatic")}, {"none", Text::tr("None")}},
         .acceptsColumn = true},
    };
}

std::optional<size_t> getRandomFoldCount(const Settings& settings) {
    constexpr size_t defaultFoldCount = 10;
    if (getFoldColumn(settings)) {
        return std::nullopt;
    }
    return settings.isNumber("folds") ? settings.count("folds") : defaultFoldCount;
}

std::optional<QString> getFoldColumn(const Settings& settings) {
    const QString value = settings.text("folds");
    return settings.isNumber("folds") || value == u"auto" ? std::nullopt : std::optional(value);
}

GroupRule groupRuleOf(const Settings& settings) {
    return {settings.choice<GroupRule::Kind>("group"), settings.text("group")};
}

} // namespace bellbird
