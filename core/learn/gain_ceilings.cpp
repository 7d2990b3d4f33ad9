#include "core/learn/gain_ceilings.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <bit>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learn/gain_ceilings.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/kernels_inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {
namespace {

using ByteTag = hn::CappedTag<int8_t, GainCeilings::featuresPerBlock>;
using Bytes = hn::Vec<ByteTag>;
constexpr ByteTag bytes;
constexpr size_t byteLanes = hn::MaxLanes(bytes);
constexpr size_t rungsPerPass = 6;
using Counts = std::array<std::array<int32_t, byteLanes>, rungsPerPass>;

/// The ceilings of one vector of features, for the conditions x <= v or, with the order reversed, x >= v.
template <bool reversed>
class Side {
public:
    HWY_INLINE Side(const GainCeilings::Task& task, size_t firstLane) : task_(task), firstLane_(firstLane) {}

    HWY_INLINE void raise(float* ceilings) const {
        sortPositives();
        for (size_t first = 0; first < task_.rungs.size(); first += rungsPerPass) {
            const auto rungs = task_.rungs.subspan(first, std::min(rungsPerPass, task_.rungs.size() - first));
            HWY_ALIGN Counts counts{};
            for (size_t done = 0; done < task_.negatives.size(); done += INT8_MAX) {
                count(task_.negatives.subspan(done, std::min<size_t>(INT8_MAX, task_.negatives.size() - done)), rungs,
                      counts, std::make_index_sequence<rungsPerPass>());
            }
            for (size_t rung = 0; rung < rungs.size(); ++rung) {
                raiseToGains(rungs[rung].weight, counts[rung].data(), ceilings + firstLane_);
            }
        }
    }

private:
    HWY_INLINE Bytes levelsOf(uint32_t row) const {
        const Bytes levels = hn::Load(bytes, &task_.levels[row][firstLane_]);
        // By wrapping round, this leaves a missing value the greatest.
        return reversed ? hn::Sub(hn::Set(bytes, -2), levels) : levels;
    }

    HWY_INLINE void sortPositives() const {
        GainCeilings::Levels* sorted = task_.sortedPositives;
        for (size_t index = 0; index < task_.positives.size(); ++index) {
            hn::Store(levelsOf(task_.positives[index]), bytes, sorted[index].data());
        }
        for (const auto [low, high] : task_.network) {
            const Bytes first = hn::Load(bytes, sorted[low].data());
            const Bytes second = hn::Load(bytes, sorted[high].data());
            hn::Store(hn::Min(first, second), bytes, sorted[low].data());
            hn::Store(hn::Max(first, second), bytes, sorted[high].data());
        }
    }

    /// Adds the negatives below each rung, which are too few to overflow a byte. A short pass repeats its last rung.
    template <size_t... rung>
    HWY_INLINE void count(std::span<const uint32_t> negatives, std::span<const GainCeilings::Rung> rungs,
                          Counts& counts, std::index_sequence<rung...> /*each*/) const {
        const std::array<Bytes, rungsPerPass> limits{
            hn::Load(bytes, task_.sortedPositives[rungs[std::min(rung, rungs.size() - 1)].fewest - 1].data())...};
        std::array<Bytes, rungsPerPass> below{(static_cast<void>(rung), hn::Zero(bytes))...};
        const Bytes one = hn::Set(bytes, 1);
        for (const uint32_t row : negatives) {
            const Bytes levels = levelsOf(row);
            ((below[rung] = hn::MaskedAddOr(below[rung], hn::Lt(levels, limits[rung]), below[rung], one)), ...);
        }
        (addWidened(below[rung], counts[rung].data()), ...);
    }

    static HWY_INLINE void addWidened(Bytes narrow, int32_t* sums) {
        HWY_ALIGN std::array<int8_t, byteLanes> stored;
        hn::Store(narrow, bytes, stored.data());
        for (size_t lane = 0; lane < byteLanes; lane += lanes) {
            const Ints wide = hn::PromoteTo(ints, hn::LoadU(hn::Rebind<int8_t, IntTag>(), &stored[lane]));
            hn::Store(hn::Add(hn::Load(ints, sums + lane), wide), ints, sums + lane);
        }
    }

    HWY_INLINE void raiseToGains(float positiveWeight, const int32_t* negatives, float* ceilings) const {
        const Floats perNegative = hn::Set(floats, task_.lightestNegative / (positiveWeight + 1));
        for (size_t lane = 0; lane < byteLanes; lane += lanes) {
            const Floats counted = hn::ConvertTo(floats, hn::Load(ints, negatives + lane));
            const Floats loss = hn::Log(floats, hn::MulAdd(counted, perNegative, hn::Set(floats, 1)));
            const Floats gain =
                hn::Mul(hn::Set(floats, positiveWeight), hn::Sub(hn::Set(floats, -task_.logPrecision), loss));
            hn::StoreU(hn::Max(loadFloats(ceilings + lane), gain), floats, ceilings + lane);
        }
    }

    const GainCeilings::Task& task_;
    size_t firstLane_;
};

void findCeilings(const GainCeilings::Task& task, float* ceilings) {
    for (size_t lane = 0; lane < GainCeilings::featuresPerBlock; lane += byteLanes) {
        Side<false>(task, lane).raise(ceilings);
        Side<true>(task, lane).raise(ceilings);
    }
}

} // namespace
} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bellbird {

HWY_EXPORT(findCeilings);

namespace {

/// Batcher's merge exchange (Knuth, The Art of Computer Programming, algorithm 5.2.2M).
void makeSortingNetwork(uint32_t count, std::vector<GainCeilings::Exchange>& network) {
    network.clear();
    const auto exchangeAll = [&](uint32_t start, uint32_t run, uint32_t distance) {
        for (uint32_t first = start; first + distance < count; first += 2 * run) {
            for (uint32_t low = first; low < std::min(first + run, count - distance); ++low) {
                network.push_back({low, low + distance});
            }
        }
    };
    const uint32_t half = std::bit_ceil(count) / 2;
    for (uint32_t run = half; run > 0; run /= 2) {
        exchangeAll(0, run, run);
        for (uint32_t reach = half; reach > run; reach /= 2) {
            exchangeAll(run, run, reach - run);
        }
    }
}

} // namespace

GainCeilings::GainCeilings(const SortedColumns& columns, const ExampleSchema& schema, const Context& context)
    : rows_(columns.rows()), levels_(roundUp(columns.features(), featuresPerBlock) / featuresPerBlock * rows_) {
    parallelChunks(columns.features(), featuresPerBlock, [&](size_t begin, size_t end) {
        Levels* block = &levels_[begin / featuresPerBlock * rows_];
        for (size_t feature = begin; feature < end; ++feature) {
            context.throwIfCancelled();
            // A nominal feature has no order: with every row on one level, its ceiling is the highest possible.
            const size_t known = columns.knownValues(feature);
            const uint64_t step = schema.features[feature].isNominal() ? 0 : (uint64_t{UINT8_MAX} << 32) / (known + 1);
            const Column column = columns.column(feature);
            for (size_t row = 0; row < rows_; ++row) {
                const uint32_t position = column[row].position;
                block[row][feature - begin] = static_cast<int8_t>(
                    position < known ? INT8_MIN + static_cast<int>(position * step >> 32) : INT8_MAX);
            }
        }
    });
}

void GainCeilings::setRows(const CoveredRows& covered) {
    // Closer rungs give lower ceilings, and take longer.
    constexpr size_t positivesPerStep = 10;
    covered_ = &covered;
    const double heaviestPositive = std::ranges::max(std::span(covered.weights).first(covered.positives));
    lightestNegative_ = std::ranges::min(std::span(covered.weights).subspan(covered.positives));
    rungs_.clear();
    for (size_t most = covered.positives; most > 0; most = rungs_.back().fewest - 1) {
        rungs_.push_back({most - most / positivesPerStep,
                          static_cast<float>(std::min(most * heaviestPositive, covered.positiveWeight))});
    }
    if (sortedPositives_.size() != covered.positives) {
        sortedPositives_.resize(covered.positives);
        makeSortingNetwork(covered.positives, network_);
    }
}

GainCeilings::Block GainCeilings::ofBlock(size_t block, double floor) {
    const auto reachesFloor = [&](const Rung& rung) { return -rung.weight * covered_->logPrecision >= floor; };
    const std::span<const uint32_t> rows = covered_->rows;
    const Task task{.levels = &levels_[block * rows_],
                    .positives = rows.first(covered_->positives),
                    .negatives = rows.subspan(covered_->positives),
                    .network = network_,
                    .rungs = {rungs_.begin(), std::ranges::partition_point(rungs_, reachesFloor)},
                    .lightestNegative = static_cast<float>(lightestNegative_),
                    .logPrecision = static_cast<float>(covered_->logPrecision),
                    .sortedPositives = sortedPositives_.data()};
    Block ceilings{};
    HWY_DYNAMIC_DISPATCH(findCeilings)(task, ceilings.data());
    return ceilings;
}

} // namespace bellbird
#endif
