#pragma once

#include "core/audio/mono_signal.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace bellbird {

/// How a recording is cut into excerpts that are described one by one.
struct Excerpting {
    /// Without a length, the recording is described whole, just as it is.
    std::optional<double> seconds;
    size_t most = 1;
    /// Each excerpt is also played faster and slower by this share, unless it is 0.
    double speedChange = 0;
};

/// One or more stretches of about that length, all equally long. Silence at either end is left out, and so is a
/// stretch far quieter than the loudest. Of more than `most`, an evenly spaced choice is taken.
std::vector<Signal> cutExcerpts(Signal signal, const Excerpting& excerpting);

/// Less what is 50 dB below its peak at either end.
Signal withoutSilentEnds(Signal signal);

/// The root mean square about the mean.
double levelOf(Signal signal);

/// Whether a stretch at this level is a pause in a recording whose loudest stretch is at `loudest`.
constexpr bool isPause(double level, double loudest) {
    return level <= 0.01 * loudest;
}

} // namespace bellbird
