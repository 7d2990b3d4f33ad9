#include "core/evaluate/folds.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace bellbird {

namespace {

struct Group {
    std::vector<size_t> rows;
    std::map<size_t, double> classCounts;
};

std::vector<Group> shuffledGroups(std::span<const Membership> rows, Seed seed) {
    std::map<size_t, size_t> places;
    std::vector<Group> groups;
    for (size_t row = 0; row < rows.size(); ++row) {
        const auto [place, isNew] = places.try_emplace(rows[row].group, groups.size());
        Group& group = isNew ? groups.emplace_back() : groups[place->second];
        group.rows.push_back(row);
        ++group.classCounts[rows[row].label];
    }
    Random(seed).shuffle(groups);
    return groups;
}

std::vector<double> classSizes(std::span<const Membership> rows) {
    std::vector<double> sizes;
    for (const Membership& row : rows) {
        sizes.resize(std::max(sizes.size(), row.label + 1));
        ++sizes[row.label];
    }
    return sizes;
}

} // namespace

std::vector<size_t> assignFolds(std::span<const Membership> rows, size_t folds, Seed seed) {
    std::vector<Group> groups = shuffledGroups(rows, seed);
    // Large groups go first, so that small ones can even out what they leave.
    std::ranges::stable_sort(groups, std::greater(), [](const Group& group) { return group.rows.size(); });
    const std::vector<double> sizes = classSizes(rows);
    struct Fold {
        std::vector<double> classCounts;
        size_t rows = 0;
    };
    std::vector<Fold> filled(folds, {std::vector<double>(sizes.size())});
    std::vector<size_t> assigned(rows.size());
    for (const Group& group : groups) {
        const auto emptiest = std::ranges::min_element(filled, {}, [&](const Fold& fold) {
            double crowding = 0;
            for (const auto& [label, count] : group.classCounts) {
                crowding += count * fold.classCounts[label] / (sizes[label] * sizes[label]);
            }
            return std::pair(crowding, fold.rows);
        });
        for (const size_t row : group.rows) {
            assigned[row] = emptiest - filled.begin();
            ++emptiest->classCounts[rows[row].label];
            ++emptiest->rows;
        }
    }
    return assigned;
}

std::vector<bool> holdOut(std::span<const Membership> rows, double share, Seed seed) {
    const std::vector<Group> groups = shuffledGroups(rows, seed);
    const std::vector<double> sizes = classSizes(rows);
    std::vector<double> taken(sizes.size());
    std::vector<bool> heldOut(rows.size());
    const auto takeIf = [&](const Group& group, auto wanted) {
        const bool leavesTraining = std::ranges::all_of(group.classCounts, [&](const auto& entry) {
            return taken[entry.first] + entry.second < sizes[entry.first];
        });
        if (!heldOut[group.rows.front()] && leavesTraining && wanted(group)) {
            for (const size_t row : group.rows) {
                heldOut[row] = true;
                ++taken[rows[row].label];
            }
        }
    };
    const auto comesCloser = [&](const Group& group) {
        double gain = 0;
        for (const auto& [label, count] : group.classCounts) {
            const double missing = share * sizes[label] - taken[label];
            gain += std::abs(missing) - std::abs(missing - count);
        }
        return gain > 0;
    };
    const auto fillsAGap = [&](const Group& group) {
        return std::ranges::any_of(group.classCounts, [&](const auto& entry) { return taken[entry.first] == 0; });
    };
    for (const Group& group : groups) {
        takeIf(group, comesCloser);
    }
    for (const Group& group : groups) {
        takeIf(group, fillsAGap);
    }
    return heldOut;
}

} // namespace bellbird
