#pragma once

#include <QHash>

#include <algorithm>
#include <numeric>
#include <vector>

namespace bellbird {

/// Items 0, 1, 2 and so on, in sets that can be joined.
class DisjointSets {
public:
    explicit DisjointSets(size_t count) : parents_(count) { std::ranges::iota(parents_, size_t{0}); }

    void join(size_t a, size_t b) {
        const size_t first = root(a);
        const size_t second = root(b);
        parents_[std::max(first, second)] = std::min(first, second);
    }

    /// Joins the items that have equal keys, and says how many had been seen before. No key, no joining.
    template <class KeyOf>
    size_t joinBy(KeyOf keyOf) {
        QHash<typename std::invoke_result_t<KeyOf, size_t>::value_type, size_t> firsts;
        size_t repeats = 0;
        for (size_t item = 0; item < parents_.size(); ++item) {
            if (const auto key = keyOf(item)) {
                if (firsts.isEmpty()) {
                    firsts.reserve(static_cast<qsizetype>(parents_.size() - item));
                }
                const auto [first, isNew] = firsts.tryEmplace(*key, item);
                join(*first, item);
                repeats += isNew ? 0 : 1;
            }
        }
        return repeats;
    }

    std::vector<size_t> numbered() {
        std::vector<size_t> numbers(parents_.size());
        size_t next = 0;
        for (size_t item = 0; item < numbers.size(); ++item) {
            numbers[item] = root(item) == item ? next++ : numbers[root(item)];
        }
        return numbers;
    }

private:
    size_t root(size_t item) {
        while (parents_[item] != item) {
            item = parents_[item] = parents_[parents_[item]];
        }
        return item;
    }

    std::vector<size_t> parents_;
};

} // namespace bellbird
