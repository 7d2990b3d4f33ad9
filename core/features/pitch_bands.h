#pragma once

#include "core/audio/mono_signal.h"

#include <functional>
#include <vector>

namespace bellbird {

/// A recording's spectrum by semitones, for the note network. Values are logarithmic, from 0 at 50 dB below the
/// loudest sound within a second, so they do not depend on the level. The signal must outlive this; threads share it.
class PitchBands {
public:
    /// Frame t is centred on sample t * hop.
    static constexpr size_t hop = 512;
    static constexpr int lowestPitch = 28;
    /// Up to 8 kHz.
    static constexpr size_t semitones = 92;
    /// Three bands from a long window, which tell low notes apart, then one from a short one, which tells when.
    static constexpr size_t perSemitone = 4;

    struct Frame {
        std::span<const float> values;
        /// The same bands before scaling.
        std::span<const float> power;
    };

    explicit PitchBands(Signal signal);

    size_t frameCount() const { return levels_.size(); }
    /// Visits frames `first` up to `last` in order. Those outside the recording are zeros.
    void compute(ptrdiff_t first, ptrdiff_t last, const std::function<void(const Frame&)>& visit) const;

private:
    Signal signal_;
    /// The power that each frame is measured against.
    std::vector<float> levels_;
};

} // namespace bellbird
