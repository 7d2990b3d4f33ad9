#pragma once

#include <cstdint>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

namespace bellbird {

/// The origin of some random choices. Seeds derive from the run's by purpose and index, never from threads.
struct Seed {
    uint64_t value = 1;

    Seed derive(std::string_view purpose, uint64_t index = 0) const;
};

/// Random draws that are the same with every standard library, which its own distributions are not.
class Random {
public:
    explicit Random(Seed seed) : engine_(seed.value) {}

    size_t below(size_t bound) { return engine_() % bound; }
    double uniform(double low = 0, double high = 1);
    double gaussian();
    bool chance(double probability) { return uniform() < probability; }

    /// 0 ... count - 1 in random order.
    std::vector<size_t> permutation(size_t count);
    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

} // namespace bellbird
