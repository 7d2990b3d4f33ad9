#pragma once

#include "core/features/excerpts.h"
#include "core/features/feature_sets.h"

namespace bellbird {

/// Runs extractors on one track. Its sound is transcribed at most once, when an extractor first needs notes.
class TrackAnalysis {
public:
    /// The signal outlives the analysis.
    explicit TrackAnalysis(Signal signal, const Excerpting& excerpting = {});
    /// Notes are described whole.
    explicit TrackAnalysis(Notes notes) : excerpts_{{std::nullopt, std::move(notes)}} {}

    TrackAnalysis(TrackAnalysis&&) = default;

    /// Each set has the values of one excerpt after another.
    /// Throws Error, with a reason that follows the track's name, if the track cannot give these features.
    Extractor::Values run(const Extractor& extractor, const Context& context);

private:
    struct Excerpt {
        std::optional<Signal> signal;
        std::optional<Notes> notes;

        Extractor::Values run(const Extractor& extractor, const Context& context);
    };
    std::vector<Excerpt> excerpts_;
    /// The samples of those at other speeds.
    std::vector<std::vector<float>> copies_;
};

} // namespace bellbird
