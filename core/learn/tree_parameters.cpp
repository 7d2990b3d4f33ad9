#include "core/learn/tree_parameters.h"

#include "core/base/text.h"

namespace bellbird {

namespace {

std::optional<size_t> countIfNumber(const Settings& settings, const QString& id) {
    return settings.isNumber(id) ? std::optional(settings.count(id)) : std::nullopt;
}

} // namespace

Parameter leastLeafParameter(const QString& learner, const QString& section, double initial) {
    return {.id = learner + u".min_leaf",
            .section = section,
            .label = Text::tr("Smallest leaf"),
            .help = Text::tr("A split must have two branches with at least this many rows, counted by weight."),
            .initial = initial,
            .range = Parameter::Range{1, 1'000'000}};
}

Parameter depthParameter(const QString& learner, const QString& section) {
    return {.id = learner + u".max_depth",
            .section = section,
            .label = Text::tr("Greatest depth"),
            .help = Text::tr("The most tests between the root and a leaf."),
            .initial = "none",
            .range = Parameter::Range{1, 1000},
            .choices = {{"none", Text::tr("No limit")}}};
}

size_t depthLimit(const Settings& settings, const QString& learner) {
    return countIfNumber(settings, learner + u".max_depth").value_or(SIZE_MAX);
}

Parameter pruningFoldsParameter(const QString& learner, const QString& section) {
    return {.id = learner + u".folds",
            .section = section,
            .label = Text::tr("Pruning folds"),
            .help = Text::tr("One training row in this many is held out from growing, and decides what is pruned."),
            .initial = 3.0,
            .range = Parameter::Range{2, 100},
            .choices = {{"none", Text::tr("No pruning")}}};
}

std::optional<size_t> pruningFolds(const Settings& settings, const QString& learner) {
    return countIfNumber(settings, learner + u".folds");
}

} // namespace bellbird
