#pragma once

#include "core/atoms/dictionaries.h"

// From atoms and codes back to spectra and sound.
namespace bellbird {

/// An atom as the spectrum that it stands for, in dB of its peak. Above sparsity 1 an atom can also subtract.
struct AtomSpectrum {
    static constexpr float floorDecibels = -60;

    AtomSpectrum(const Dictionaries& dictionaries, size_t atom);

    std::vector<float> added;
    /// Empty if it stays under the floor.
    std::vector<float> subtracted;
};

/// What the atom adds, held as a steady sound. All atoms come out about equally loud.
std::vector<float> soundOfAtom(const Dictionaries& dictionaries, size_t atom, const Context& context);

/// A signal's frames beside what their sparse codes keep of them. Its memory grows with the signal's length.
class Reconstruction {
public:
    enum class Side : uint8_t { Original, Rebuilt };

    Reconstruction(const Dictionaries& dictionaries, Signal signal, const Context& context);

    TransformKind transform() const { return transform_; }
    size_t frameCount() const { return energies_.size(); }
    /// As the transform gives them, one after another: the scaling is undone, and negative values are zero.
    std::span<const float> frames(Side side) const { return side == Side::Original ? original_ : rebuilt_; }
    /// What those frames sound like. It is turned down if it would clip.
    std::vector<float> sound(Side side, const Context& context) const;

    /// The residual's energy over that of the scaled frames, which is what K-SVD minimises. Silence has none.
    double error() const { return errorOf(0, frameCount()); }
    double errorOf(size_t firstFrame, size_t count) const;
    size_t atomsUsed() const { return atomsUsed_; }

private:
    TransformKind transform_;
    std::vector<float> original_;
    std::vector<float> rebuilt_;
    std::vector<double> energies_;
    std::vector<double> residuals_;
    size_t atomsUsed_ = 0;
};

} // namespace bellbird
