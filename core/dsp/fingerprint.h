#pragma once

#include "core/audio/mono_signal.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace bellbird {

/// What is left of a recording after any codec, sample rate and gain: whether each of 32 slopes of its spectrum
/// between 200 and 2000 Hz grows or shrinks from moment to moment.
struct Fingerprint {
    struct Moment {
        uint32_t grows = 0;
        /// The slopes that change by enough to go by. Silence and steady tones have none.
        uint32_t clear = 0;
    };

    static constexpr double momentSeconds = 1024.0 / analysisRate;

    std::vector<Moment> moments;
    float silentShare = 0;
};

/// Takes a recording in blocks of any size, and holds less than a second of it.
class Fingerprinter {
public:
    Fingerprinter();
    ~Fingerprinter();

    /// Forgets what was pushed.
    void restart();
    void push(Signal block);
    Fingerprint finish() &&;

private:
    struct State;
    std::unique_ptr<State> state_;
};

Fingerprint fingerprintOf(Signal signal);

} // namespace bellbird
