#pragma once

#include "core/base/context.h"
#include "core/sparse/codes.h"
#include "core/sparse/frames.h"

namespace bellbird {

/// Keeps every frame on its best atom while the atoms move, with the result of a fresh search at a fraction of
/// its work, in the manner of Yinyang k-means (Ding et al. 2015).
///
/// For each frame and panel it holds a lower bound on the distance to the panel's atoms, the frame's own apart.
/// A move lowers the bound by the panel's longest step, and only a bound that no longer clears the distance to
/// the frame's own atom has its panel looked at. This pays when like atoms share a panel: see `sortAtoms`.
class AtomTracker {
public:
    /// No frame is zero; they outlive the tracker.
    AtomTracker(std::span<const Frame> frames, PaddedMatrix atoms);

    /// `best` comes with the result of the last call, its coefficients being the products with the moved atoms.
    /// For the first call any atoms will do.
    void follow(const PaddedMatrix& atoms, std::span<Term> best, const Context& context);

private:
    std::span<const Frame> frames_;
    PaddedMatrix previous_;
    PaddedMatrix clearances_;
};

/// Orders atoms by where their energy lies, which brings like ones together.
void sortAtoms(PaddedMatrix& atoms);

} // namespace bellbird
