#include "core/sparse/atom_tracker.h"

#include "core/base/parallel.h"
#include "core/numeric/vectors.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sparse/atom_tracker.cpp"
#include <hwy/foreach_target.h>

#include "core/sparse/ceilings_inl.h"

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {
namespace {

constexpr float beyondReach = 1e6F;

/// The distance between two unit vectors, or one and the other's opposite if that is nearer.
HWY_INLINE float distanceFor(float cosine) {
    return std::sqrt(std::max(0.0F, 2 - 2 * cosine));
}

/// Tracks one stretch of frames. Each phase asks for the memory that the next one needs.
class Stretch {
public:
    Stretch(const PaddedMatrix& atoms, const IntegerAtoms& integers, std::span<const Frame> frames,
            std::span<Term> best, float* clearances, size_t stride)
        : atoms_(atoms),
          integers_(integers),
          frames_(frames),
          best_(best),
          clearances_(clearances),
          stride_(stride),
          panels_(integers.width / panelWidth),
          states_(frames.size()),
          doubtful_(panels_) {
        for (auto& indices : doubtful_) {
            indices.reserve(frames.size());
        }
    }

    void follow(std::span<const float> steps) {
        for (uint32_t index = 0; index < frames_.size(); ++index) {
            findDoubtfulPanels(index, steps);
        }
        TileMaker tiles(integers_);
        for (size_t panel = 0; panel < panels_; ++panel) {
            const auto use = [&](const Tile& tile) HWY_ATTR { screen(panel, tile); };
            for (const uint32_t index : doubtful_[panel]) {
                tiles.add(frames_[index], index, use);
            }
            tiles.flush(use);
            for (Contest& contest : contests_) {
                decide(panel, contest);
            }
            contests_.clear();
        }
    }

private:
    struct State {
        /// Turns a ceiling into a cosine.
        float cosinePerUnit;
        int32_t ceilingNeeded;
    };
    /// A frame for which some atom of the panel may beat its own.
    struct Contest {
        uint32_t index;
        std::array<int32_t, panelWidth> ceilings;
    };

    void findDoubtfulPanels(uint32_t index, std::span<const float> steps) {
        const Frame& frame = frames_[index];
        State& state = states_[index];
        state = {frame.scale / (std::sqrt(frame.energy) * integerUnit),
                 integers_.ceilingNeeded(best_[index].coefficient / frame.scale)};
        const Floats own = hn::Set(floats, distanceFor(static_cast<float>(state.ceilingNeeded) * state.cosinePerUnit));
        float* clearances = clearances_ + index * stride_;
        uint64_t any = 0;
        for (size_t first = 0; first < panels_; first += lanes) {
            const Floats lowered = hn::Sub(loadFloats(clearances + first), loadFloats(&steps[first]));
            const auto doubt = hn::And(hn::Le(lowered, own), hn::FirstN(floats, panels_ - first));
            // A doubtful panel's bound is found afresh, as the least of what its atoms turn out to allow.
            hn::Store(hn::IfThenElse(doubt, hn::Set(floats, beyondReach), lowered), floats, clearances + first);
            for (uint64_t bits = hn::BitsFromMask(floats, doubt); bits != 0; bits &= bits - 1) {
                doubtful_[first + std::countr_zero(bits)].push_back(index);
                any = bits;
            }
        }
        if (any != 0) {
            prefetch(frame.integers().first(frame.head));
        }
    }

    void noteRival(uint32_t index, size_t panel, int32_t ceiling) {
        float& clearance = clearances_[index * stride_ + panel];
        clearance = std::min(clearance,
                             distanceFor(static_cast<float>(ceiling + integers_.slack) * states_[index].cosinePerUnit));
    }

    static int32_t highestOf(const int32_t* ceilings, int32_t exceptSlot) {
        Ints highest = hn::Zero(ints);
        for (size_t slot = 0; slot < panelWidth; slot += lanes) {
            const auto excepted = hn::Eq(hn::Iota(ints, slot), hn::Set(ints, exceptSlot));
            highest = hn::Max(highest, hn::IfThenZeroElse(excepted, hn::LoadU(ints, ceilings + slot)));
        }
        return hn::ReduceMax(ints, highest);
    }

    void screen(size_t panel, const Tile& tile) {
        const auto first = static_cast<int32_t>(panel * panelWidth);
        HWY_ALIGN std::array<int32_t, tileRows * panelWidth> ceilings;
        computeCeilings(integers_, first, panelWidth, frames_, tile, ceilings.data());
        for (size_t row = 0; row < tile.count; ++row) {
            const uint32_t index = tile.members[row];
            const int32_t highest = highestOf(&ceilings[row * panelWidth], best_[index].atom - first);
            if (highest < states_[index].ceilingNeeded) {
                noteRival(index, panel, highest);
            } else {
                prefetch(frames_[index].integers().subspan(frames_[index].head));
                std::copy_n(&ceilings[row * panelWidth], panelWidth, contests_.emplace_back(index).ceilings.begin());
            }
        }
    }

    void decide(size_t panel, Contest& contest) {
        const auto first = static_cast<int32_t>(panel * panelWidth);
        const Frame& frame = frames_[contest.index];
        int32_t& needed = states_[contest.index].ceilingNeeded;
        Term& best = best_[contest.index];
        const auto ceilingOf = [&](Term term) {
            return static_cast<int32_t>(std::abs(term.coefficient) / frame.scale * integerUnit);
        };
        uint64_t contenders = 0;
        for (size_t slot = 0; slot < panelWidth; slot += lanes) {
            contenders |=
                hn::BitsFromMask(ints, hn::Ge(hn::LoadU(ints, &contest.ceilings[slot]), hn::Set(ints, needed))) << slot;
        }
        for (; contenders != 0; contenders &= contenders - 1) {
            const int slot = std::countr_zero(contenders);
            const int32_t atom = first + slot;
            if (atom == best.atom || contest.ceilings[slot] < needed || std::cmp_greater_equal(atom, atoms_.rows())) {
                continue;
            }
            const Term term{atom, fullProduct(frame, atoms_, atom) * frame.scale};
            contest.ceilings[slot] = ceilingOf(term);
            if (beats(term, best)) {
                noteRival(contest.index, best.atom / panelWidth, ceilingOf(best));
                best = term;
                needed = ceilingOf(term) - integers_.slack;
            }
        }
        noteRival(contest.index, panel, highestOf(contest.ceilings.data(), best.atom - first));
    }

    const PaddedMatrix& atoms_;
    const IntegerAtoms& integers_;
    std::span<const Frame> frames_;
    std::span<Term> best_;
    float* clearances_;
    size_t stride_;
    size_t panels_;
    std::vector<State> states_;
    std::vector<std::vector<uint32_t>> doubtful_;
    std::vector<Contest> contests_;
};

void followStretch(const PaddedMatrix& atoms, const IntegerAtoms& integers, std::span<const float> steps,
                   std::span<const Frame> frames, std::span<Term> best, float* clearances) {
    Stretch(atoms, integers, frames, best, clearances, steps.size()).follow(steps);
}

} // namespace
} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bellbird {

HWY_EXPORT(followStretch);

AtomTracker::AtomTracker(std::span<const Frame> frames, PaddedMatrix atoms)
    : frames_(frames),
      previous_(std::move(atoms)),
      clearances_(frames.size(), roundUp(previous_.rows(), panelWidth) / panelWidth) {}

void AtomTracker::follow(const PaddedMatrix& atoms, std::span<Term> best, const Context& context) {
    constexpr size_t framesPerTask = 2048; // their heads stay in the second-level cache
    constexpr float roundingMargin = 1e-6F;
    std::vector<float> steps(clearances_.stride());
    for (size_t atom = 0; atom < atoms.rows(); ++atom) {
        const std::span<float> difference = previous_.paddedRow(atom);
        addScaled(difference, -1, atoms.paddedRow(atom));
        float& step = steps[atom / panelWidth];
        step = std::max(step, std::sqrt(dot(difference, difference)) + roundingMargin);
    }
    previous_ = atoms;
    const IntegerAtoms integers(atoms);
    parallelChunks(frames_.size(), framesPerTask, [&](size_t begin, size_t end) {
        context.throwIfCancelled();
        HWY_DYNAMIC_DISPATCH(followStretch)(atoms, integers, steps, frames_.subspan(begin, end - begin),
                                            best.subspan(begin, end - begin), clearances_.row(begin).data());
    });
}

void sortAtoms(PaddedMatrix& atoms) {
    std::vector<std::pair<double, size_t>> centres;
    for (size_t atom = 0; atom < atoms.rows(); ++atom) {
        double centre = 0;
        for (size_t bin = 0; bin < atoms.columns(); ++bin) {
            centre += std::pow(atoms.row(atom)[bin], 2) * std::log1p(bin);
        }
        centres.emplace_back(centre, atom);
    }
    std::ranges::sort(centres);
    const PaddedMatrix unsorted = atoms;
    for (size_t place = 0; place < atoms.rows(); ++place) {
        std::ranges::copy(unsorted.row(centres[place].second), atoms.row(place).begin());
    }
}

} // namespace bellbird
#endif
