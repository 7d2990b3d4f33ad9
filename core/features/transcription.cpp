#include "core/features/transcription.h"

#include "core/base/parallel.h"
#include "core/features/note_network.h"
#include "core/features/pitch_bands.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace bellbird {

namespace {

// In log odds. A note lasts while `holding` is passed, and counts if `certain` is reached on the way.
constexpr float holding = -1.0F;
constexpr float certain = 0.5F;
constexpr float struckAgain = -0.5F;
constexpr double shortestFrames = 2.5;

/// Stretches are judged in parallel, a round of them at a time, so that memory does not grow with the recording.
constexpr size_t framesPerStretch = 512;
constexpr size_t framesPerRound = 32 * framesPerStretch;

struct Evidence {
    NoteNetwork::Verdict verdict{};
    /// In the pitch's first three harmonics.
    float power = 0;
};

using FrameEvidence = std::array<Evidence, NoteNetwork::pitches>;

void judge(const PitchBands& bands, ptrdiff_t first, std::span<FrameEvidence> frames) {
    NoteNetwork network;
    ptrdiff_t pushed = -NoteNetwork::framesBefore;
    const ptrdiff_t count = std::ssize(frames);
    bands.compute(first + pushed, first + count + NoteNetwork::framesAfter, [&](const PitchBands::Frame& frame) {
        const auto verdicts = network.push(frame.values);
        const auto centre = [&](size_t semitone) { return frame.power[semitone * PitchBands::perSemitone + 1]; };
        for (size_t pitch = 0; pitch < NoteNetwork::pitches; ++pitch) {
            if (pushed >= 0 && pushed < count) {
                frames[pushed][pitch].power = centre(pitch) + centre(pitch + 12) + centre(pitch + 19);
            }
            if (pushed >= NoteNetwork::framesAfter) {
                frames[pushed - NoteNetwork::framesAfter][pitch].verdict = verdicts[pitch];
            }
        }
        ++pushed;
    });
}

struct HeardNote {
    TimeSpan frames;
    float bestOdds = holding;
    float power = 0;
};

/// Follows one pitch from frame to frame.
class PitchTracker {
public:
    void push(size_t frame, const Evidence& now) {
        const bool sounds = now.verdict.sounding > holding;
        if (sounds != open_.has_value()) {
            // Between frames, where the odds cross the threshold.
            const double at = frame - 1.0 + (holding - last_.sounding) / (now.verdict.sounding - last_.sounding);
            close(at);
            if (sounds) {
                open_ = HeardNote{{std::max(at, 0.0)}};
            }
        } else if (open_ && rising_ && last_.starting > std::max(struckAgain, now.verdict.starting) &&
                   frame - 1.0 - open_->frames.start >= shortestFrames) {
            close(frame - 1.0);
            open_ = HeardNote{{frame - 1.0}};
        }
        if (open_) {
            open_->bestOdds = std::max(open_->bestOdds, now.verdict.sounding);
            open_->power = std::max(open_->power, now.power);
        }
        rising_ = now.verdict.starting >= last_.starting;
        last_ = now.verdict;
    }

    void close(double frame) {
        if (open_ && open_->bestOdds >= certain && frame - open_->frames.start >= shortestFrames) {
            open_->frames.end = frame;
            notes_.push_back(*open_);
        }
        open_.reset();
    }

    const std::vector<HeardNote>& notes() const { return notes_; }

private:
    NoteNetwork::Verdict last_{holding, struckAgain};
    bool rising_ = false;
    std::optional<HeardNote> open_;
    std::vector<HeardNote> notes_;
};

Notes notesOf(std::span<const PitchTracker> trackers) {
    float loudest = std::numeric_limits<float>::min();
    for (const PitchTracker& tracker : trackers) {
        for (const HeardNote& note : tracker.notes()) {
            loudest = std::max(loudest, note.power);
        }
    }
    const auto secondsAt = [](double frame) { return frame * PitchBands::hop / analysisRate; };
    Notes notes;
    for (int pitch = 0; pitch < std::ssize(trackers); ++pitch) {
        for (const HeardNote& note : trackers[pitch].notes()) {
            // Synthesisers make the amplitude the square of the velocity.
            const int velocity = std::max(1L, std::lround(127 * std::sqrt(std::sqrt(note.power / loudest))));
            notes.push_back(noteAt(PitchBands::lowestPitch + pitch, velocity,
                                   {secondsAt(note.frames.start), secondsAt(note.frames.end)}));
        }
    }
    sortNotes(notes);
    return notes;
}

} // namespace

Notes transcribe(Signal signal, const Context& context) {
    const PitchBands bands(signal);
    std::vector<PitchTracker> trackers(NoteNetwork::pitches);
    std::vector<FrameEvidence> round;
    for (size_t first = 0; first < bands.frameCount(); first += framesPerRound) {
        round.resize(std::min(framesPerRound, bands.frameCount() - first));
        parallelChunks(round.size(), framesPerStretch, [&](size_t begin, size_t end) {
            judge(bands, first + begin, std::span(round).subspan(begin, end - begin));
            context.advance(static_cast<double>(end - begin) / bands.frameCount());
        });
        for (size_t frame = 0; frame < round.size(); ++frame) {
            for (size_t pitch = 0; pitch < trackers.size(); ++pitch) {
                trackers[pitch].push(first + frame, round[frame][pitch]);
            }
        }
    }
    for (PitchTracker& tracker : trackers) {
        tracker.close(static_cast<double>(signal.size()) / PitchBands::hop);
    }
    return notesOf(trackers);
}

} // namespace bellbird
