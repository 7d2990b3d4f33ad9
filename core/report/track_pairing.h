#pragma once

#include "core/evaluate/outcome.h"
#include "core/experiment/run.h"

namespace bellbird {

/// A run's predictions, track by track.
struct TestedTracks {
    explicit TestedTracks(const Run& of);

    size_t count() const { return tests.size(); }
    const Prediction& first(size_t track) const { return run->predictions[tests[track].front()]; }
    /// The share of its repeats in which it was right.
    double success(size_t track) const;
    /// A prediction with its commonest label.
    size_t usualPrediction(size_t track) const;

    const Run* run;
    std::vector<Outcome> outcomes;
    /// The indices of each track's predictions.
    std::vector<std::vector<size_t>> tests;
};

/// The tracks that two runs share.
struct TrackPairing {
    /// The track in the first run, and in the second.
    std::vector<std::pair<size_t, size_t>> pairs;
    /// Left out, though their names match.
    size_t otherSound = 0;
    size_t otherClass = 0;
    size_t otherWeight = 0;
};

/// Pairs by ID, as feature files are joined, and what remains by content, so renamed files are found too.
TrackPairing pairTracks(const TestedTracks& first, const TestedTracks& second);

} // namespace bellbird
