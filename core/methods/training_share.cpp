#include "core/methods/training_share.h"

#include "core/base/text.h"

#include <algorithm>
#include <map>

namespace bellbird {

namespace {

constexpr QLatin1StringView shareId("train_on");

} // namespace

Parameter trainingShareParameter(const QString& section) {
    return {.id = shareId,
            .section = section,
            .label = Text::tr("Training songs used"),
            .help = Text::tr("Below 100 %, each fold learns from a sample of its training part, drawn in whole groups "
                             "from every class. The test folds stay the same, so a sweep of this is a learning curve."),
            .initial = 100.0,
            .range = Parameter::Range{1, 100},
            .unit = Text::tr("%"),
            .onlyWith = {{"protocol", {"cv", "split"}}}};
}

std::vector<size_t> usedForTraining(std::span<const size_t> rows, std::span<const Membership> members,
                                    const Settings& settings, Seed seed) {
    if (settings.count(shareId) == 100 || !settings.matters(trainingShareParameter({}))) {
        return {rows.begin(), rows.end()};
    }
    const double share = settings.number(shareId) / 100;
    std::map<size_t, size_t> places;
    std::vector<std::vector<size_t>> groups;
    std::map<size_t, double> classSizes;
    for (const size_t row : rows) {
        const auto [place, isNew] = places.try_emplace(members[row].group, groups.size());
        (isNew ? groups.emplace_back() : groups[place->second]).push_back(row);
        ++classSizes[members[row].label];
    }
    Random(seed.derive("training share")).shuffle(groups);

    // A group's place in the line of its classes does not depend on the share, which is what nests the samples.
    std::map<size_t, double> passed;
    std::vector<size_t> used;
    for (const std::vector<size_t>& group : groups) {
        bool leadsAClass = false;
        double place = 0;
        for (const size_t row : group) {
            const size_t label = members[row].label;
            leadsAClass = leadsAClass || passed[label] == 0;
            place += (++passed[label] - 0.5) / classSizes[label] / group.size();
        }
        if (leadsAClass || place < share) {
            used.append_range(group);
        }
    }
    std::ranges::sort(used);
    return used;
}

} // namespace bellbird
