#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace bellbird {

/// What a model says of one song.
struct Verdict {
    size_t label = 0;
    std::vector<double> probabilities;
    /// How many of the song's windows chose each class.
    std::vector<size_t> votes;

    double confidence() const { return probabilities[label]; }
    /// More likely wrong than right.
    bool isUnsure() const { return confidence() < 0.5; }
};

/// The class most windows chose; of tied ones, the more probable. The probabilities are the windows' mean,
/// except that classes above the winner are levelled with it, so that the two never contradict each other.
Verdict voteOfWindows(std::span<const std::vector<double>> windowProbabilities);

} // namespace bellbird
