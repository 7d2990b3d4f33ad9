#include "core/sparse/atom_update.h"

#include "core/base/parallel.h"
#include "core/numeric/vectors.h"

#include <algorithm>
#include <numeric>

namespace bellbird {

namespace {

constexpr int mostPowerSteps = 500;
constexpr float convergedSquaredStep = 1e-11F;

/// For each atom, the places of its terms among all terms.
class Uses {
public:
    Uses(const Codes& codes, size_t atoms) : starts_(atoms + 2), places_(codes.terms.size()) {
        for (const Term& term : codes.terms) {
            starts_[term.atom + 2] += term.isUsed() ? 1 : 0;
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (uint32_t place = 0; place < codes.terms.size(); ++place) {
            if (codes.terms[place].isUsed()) {
                places_[starts_[codes.terms[place].atom + 1]++] = place;
            }
        }
    }

    std::span<const uint32_t> of(size_t atom) const {
        return std::span(places_).subspan(starts_[atom], starts_[atom + 1] - starts_[atom]);
    }

private:
    std::vector<uint32_t> starts_;
    std::vector<uint32_t> places_;
};

/// Works on E, the residual without one atom, through the frames and codes: E itself is never formed.
class AtomRefit {
public:
    AtomRefit(std::span<const Frame> frames, PaddedMatrix& atoms, Codes& codes, std::span<float> products)
        : frames_(frames),
          atoms_(atoms),
          codes_(codes),
          products_(products),
          next_(1, atoms.columns()),
          perAtom_(codes.sparsity > 1 ? atoms.rows() : 0) {}

    void refit(size_t atom, std::span<const uint32_t> places, int mostSteps) {
        gather(atom, places);
        const std::span<float> current = atoms_.paddedRow(atom);
        const std::span<float> next = next_.paddedRow(0);
        for (int step = 0; step < mostSteps; ++step) {
            multiplyByCoefficients(next);
            if (!normalise(next)) {
                std::ranges::copy(current, next.begin());
            }
            projectOnto(next);
            addScaled(current, -1, next);
            const bool converged = dot(current, current) < convergedSquaredStep;
            std::ranges::copy(next, current.begin());
            if (converged) {
                break;
            }
        }
        for (size_t i = 0; i < users_.size(); ++i) {
            codes_.terms[places[i]].coefficient = users_[i].coefficient;
            products_[places[i]] = users_[i].product;
        }
    }

private:
    struct User {
        std::span<const int16_t> integers;
        float scale;
        float coefficient;
        float product = 0;
    };
    /// Another atom's term in one of the users.
    struct Companion {
        size_t user;
        Term term;
    };

    void gather(size_t atom, std::span<const uint32_t> places) {
        users_.clear();
        companions_.clear();
        companionAtoms_.clear();
        const auto sparsity = static_cast<uint32_t>(codes_.sparsity);
        for (const uint32_t place : places) {
            const Frame& frame = frames_[place / sparsity];
            for (const Term& term : codes_.of(place / sparsity)) {
                if (term.isUsed() && std::cmp_not_equal(term.atom, atom)) {
                    companions_.push_back({users_.size(), term});
                    companionAtoms_.push_back(term.atom);
                }
            }
            users_.push_back({frame.integers(), frame.scale, codes_.terms[place].coefficient});
        }
        std::ranges::sort(companionAtoms_);
        companionAtoms_.erase(std::ranges::unique(companionAtoms_).begin(), companionAtoms_.end());
    }

    /// direction = E g.
    void multiplyByCoefficients(std::span<float> direction) {
        constexpr size_t lookAhead = 8;
        std::ranges::fill(direction, 0.0F);
        for (size_t i = 0; i < users_.size(); ++i) {
            prefetch(users_[std::min(i + lookAhead, users_.size() - 1)].integers);
            addScaled(direction, users_[i].coefficient * users_[i].scale, users_[i].integers);
        }
        for (const int32_t other : companionAtoms_) {
            perAtom_[other] = 0;
        }
        for (const auto& [user, term] : companions_) {
            perAtom_[term.atom] += users_[user].coefficient * term.coefficient;
        }
        for (const int32_t other : companionAtoms_) {
            addScaled(direction, -perAtom_[other], atoms_.paddedRow(other));
        }
    }

    /// g = E' direction.
    void projectOnto(std::span<const float> direction) {
        for (User& user : users_) {
            user.coefficient = user.product = user.scale * dot(direction, user.integers);
        }
        for (const int32_t other : companionAtoms_) {
            perAtom_[other] = dot(direction, atoms_.paddedRow(other));
        }
        for (const auto& [user, term] : companions_) {
            users_[user].coefficient -= term.coefficient * perAtom_[term.atom];
        }
    }

    std::span<const Frame> frames_;
    PaddedMatrix& atoms_;
    Codes& codes_;
    std::span<float> products_;
    PaddedMatrix next_;
    std::vector<float> perAtom_;
    std::vector<User> users_;
    std::vector<Companion> companions_;
    std::vector<int32_t> companionAtoms_;
};

} // namespace

std::vector<float> updateAtoms(std::span<const Frame> frames, PaddedMatrix& atoms, Codes& codes,
                               std::span<const size_t> order, AtomUpdate method, const Context& context) {
    const Uses uses(codes, atoms.rows());
    std::vector<float> products(codes.terms.size());
    // At sparsity 1 no two atoms share a frame, so their order is of no account.
    const size_t atomsPerTask = codes.sparsity == 1 ? 32 : order.size();
    parallelChunks(order.size(), atomsPerTask, [&](size_t begin, size_t end) {
        AtomRefit refit(frames, atoms, codes, products);
        for (const size_t atom : order.subspan(begin, end - begin)) {
            context.throwIfCancelled();
            if (!uses.of(atom).empty()) {
                refit.refit(atom, uses.of(atom), method == AtomUpdate::Exact ? mostPowerSteps : 1);
            }
        }
    });
    return products;
}

} // namespace bellbird
