#include "core/sparse/ksvd.h"

#include "core/numeric/vectors.h"
#include "core/sparse/atom_tracker.h"
#include "core/sparse/coder.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

namespace bellbird {

namespace {

constexpr size_t fewestUsers = 4;
constexpr float leastCoefficient = 1e-7F;
constexpr float greatestOverlap = 0.99F;
constexpr size_t deadAtomSample = 5000;

void setToFrame(std::span<float> atom, const Frame& frame) {
    std::ranges::fill(atom, 0.0F);
    addScaled(atom, 1, frame.integers());
    normalise(atom);
}

PaddedMatrix initialAtoms(std::span<const Frame> frames, size_t dimension, const KsvdOptions& options, Random& random) {
    PaddedMatrix atoms(options.atoms, dimension);
    const std::vector<size_t> drawn = random.permutation(frames.size());
    for (size_t atom = 0; atom < options.atoms; ++atom) {
        if (options.start == InitialAtoms::Data) {
            setToFrame(atoms.paddedRow(atom), frames[drawn[atom]]);
        } else {
            std::ranges::generate(atoms.row(atom), [&] { return random.gaussian(); });
            normalise(atoms.paddedRow(atom));
        }
    }
    return atoms;
}

/// |y - Dx|^2 = y.y - 2 x.D'y + x'Gx for each frame.
std::vector<float> squaredResiduals(std::span<const Frame> frames, const Codes& codes, std::span<const float> products,
                                    const PaddedMatrix& gram) {
    std::vector<float> residuals(frames.size());
    for (size_t frame = 0; frame < frames.size(); ++frame) {
        const auto terms = codes.of(frame);
        double residual = frames[frame].energy;
        for (size_t i = 0; i < terms.size() && terms[i].isUsed(); ++i) {
            double pull = terms[i].coefficient - 2.0 * products[frame * codes.sparsity + i];
            for (const Term& earlier : terms.first(i)) {
                pull += 2.0 * earlier.coefficient * gram.row(terms[i].atom)[earlier.atom];
            }
            residual += terms[i].coefficient * pull;
        }
        residuals[frame] = std::max(0.0, residual);
    }
    return residuals;
}

/// Hands out badly represented frames, each at most once.
class Replacements {
public:
    Replacements(std::vector<float> residuals, size_t mostNeeded)
        : residuals_(std::move(residuals)), mostNeeded_(mostNeeded) {}

    size_t worstOfSample(Random& random) {
        size_t worst = random.below(residuals_.size());
        for (size_t draw = 1; draw < std::min(deadAtomSample, residuals_.size()); ++draw) {
            const size_t frame = random.below(residuals_.size());
            worst = residuals_[frame] > residuals_[worst] ? frame : worst;
        }
        return residuals_[worst] == taken ? worstOfAll() : take(worst);
    }

    size_t worstOfAll() {
        if (ranking_.empty()) {
            ranking_.resize(residuals_.size());
            std::ranges::iota(ranking_, 0U);
            std::ranges::partial_sort(ranking_, ranking_.begin() + static_cast<ptrdiff_t>(mostNeeded_), {},
                                      [&](uint32_t frame) { return std::pair(-residuals_[frame], frame); });
        }
        while (residuals_[ranking_[next_]] == taken) {
            ++next_;
        }
        return take(ranking_[next_]);
    }

private:
    static constexpr float taken = -1;

    size_t take(size_t frame) {
        residuals_[frame] = taken;
        return frame;
    }

    std::vector<float> residuals_;
    size_t mostNeeded_;
    std::vector<uint32_t> ranking_;
    size_t next_ = 0;
};

/// Gives dead, little-used and duplicate atoms a badly represented frame to start afresh from.
/// Returns which atoms were replaced.
std::vector<bool> replaceIdleAtoms(std::span<const Frame> frames, const Codes& codes, Replacements replacements,
                                   PaddedMatrix gram, PaddedMatrix& atoms, Random& random) {
    std::vector<size_t> users(atoms.rows());
    for (const Term& term : codes.terms) {
        if (std::abs(term.coefficient) > leastCoefficient) {
            ++users[term.atom];
        }
    }
    std::vector<bool> replaced(atoms.rows());
    const auto replace = [&](size_t atom, size_t frame) {
        replaced[atom] = true;
        setToFrame(atoms.paddedRow(atom), frames[frame]);
        for (size_t other = 0; other < atoms.rows(); ++other) {
            gram.row(other)[atom] = dot(atoms.paddedRow(other), atoms.paddedRow(atom));
        }
    };
    for (size_t atom = 0; atom < atoms.rows(); ++atom) {
        if (users[atom] == 0) {
            replace(atom, replacements.worstOfSample(random));
        }
    }
    for (size_t atom = 0; atom < atoms.rows(); ++atom) {
        const std::span<float> overlaps = gram.row(atom);
        overlaps[atom] = 0;
        const bool duplicate = std::abs(overlaps[indexOfLargest(overlaps)]) > greatestOverlap;
        if (users[atom] > 0 && (users[atom] < fewestUsers || duplicate)) {
            replace(atom, replacements.worstOfAll());
        }
    }
    return replaced;
}

/// The coding step. At sparsity 1 it goes over to tracking once the atoms have stopped leaping about.
class Recoder {
public:
    Recoder(std::span<const Frame> frames, size_t sparsity) : frames_(frames), sparsity_(sparsity) {}

    /// Brings the codes up to date with the atoms, whose order it may change.
    void recode(PaddedMatrix& atoms, const std::vector<bool>& replaced, Codes& codes, const Context& context) {
        constexpr size_t freshSearches = 3;
        if (tracker_) {
            for (size_t frame = 0; frame < frames_.size(); ++frame) {
                if (Term& term = codes.terms[frame]; replaced[term.atom]) {
                    term.coefficient =
                        frames_[frame].scale * dot(atoms.paddedRow(term.atom), frames_[frame].integers());
                }
            }
            tracker_->follow(atoms, codes.terms, context);
            return;
        }
        if (++searches_ == freshSearches && sparsity_ == 1) {
            sortAtoms(atoms);
            tracker_.emplace(frames_, atoms);
        }
        codes = Coder(atoms, sparsity_).encode(frames_, context);
    }

private:
    std::span<const Frame> frames_;
    size_t sparsity_;
    size_t searches_ = 0;
    std::optional<AtomTracker> tracker_;
};

} // namespace

LearntDictionary learnDictionary(std::span<const Frame> frames, size_t dimension, const KsvdOptions& options, Seed seed,
                                 const QString& name, const Context& context) {
    Random random(seed);
    LearntDictionary learnt{initialAtoms(frames, dimension, options, random), {}};
    if (options.iterations == 0) {
        context.advance(1);
    }
    Recoder recoder(frames, options.sparsity);
    Codes codes;
    std::vector<bool> replaced;
    for (size_t iteration = 1; iteration <= options.iterations; ++iteration) {
        recoder.recode(learnt.atoms, replaced, codes, context);
        const std::vector<float> products =
            updateAtoms(frames, learnt.atoms, codes, random.permutation(options.atoms), options.update, context);

        PaddedMatrix gram = gramMatrix(learnt.atoms);
        std::vector<float> residuals = squaredResiduals(frames, codes, products, gram);
        const double squaredError = std::accumulate(residuals.begin(), residuals.end(), 0.0);
        learnt.errors.push_back(std::sqrt(squaredError / static_cast<double>(dimension * frames.size())));
        replaced = replaceIdleAtoms(frames, codes, {std::move(residuals), options.atoms}, std::move(gram), learnt.atoms,
                                    random);

        context.plot({name, static_cast<int>(iteration), learnt.errors.back()});
        context.advance(1.0 / static_cast<double>(options.iterations));
    }
    return learnt;
}

} // namespace bellbird
