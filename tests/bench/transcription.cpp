// Prints, as JSON, the notes of audio files and the processor time that finding them took on one thread: by
// Bellbird's method, or by the plain one that it is measured against.
#include "core/features/transcription.h"

#include "core/audio/decode.h"
#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/dsp/fft.h"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cmath>
#include <ctime>
#include <iostream>
#include <map>
#include <numeric>

using namespace bellbird;

namespace {

constexpr size_t frameLength = 2048;
constexpr size_t hop = frameLength / 8;
constexpr size_t paddedLength = 4 * frameLength;
constexpr size_t mostPartials = 15;
constexpr float searchHertz = 11;
constexpr float leastIntensity = 5;
constexpr int missing = -1;

struct Peak {
    float hertz;
    float amplitude;
};

struct Candidate {
    int pitch = 0;
    float strength = 0;
    /// Indices of peaks, from the fundamental to the last partial found.
    std::vector<int> partials;
};

using Pitches = std::vector<int>;
using Saliences = std::map<Pitches, double>;

std::vector<Peak> peaksOf(std::span<const float> power) {
    std::vector<Peak> peaks;
    for (size_t bin = 1; bin + 1 < power.size(); ++bin) {
        if (power[bin] > 0.01F && power[bin] > power[bin - 1] && power[bin] > power[bin + 1]) {
            peaks.emplace_back(static_cast<float>(bin) * analysisRate / paddedLength, std::sqrt(power[bin]));
        }
    }
    return peaks;
}

Candidate candidateAt(const std::vector<Peak>& peaks, int fundamental) {
    const auto [f0, amplitude] = peaks[fundamental];
    Candidate candidate{static_cast<int>(std::lround(69 + 12 * std::log2(f0 / 440))), amplitude, {fundamental}};
    for (float place = f0; candidate.partials.size() < mostPartials;) {
        place += f0;
        int best = missing;
        float bestWeighted = 0;
        for (auto peak = std::ranges::lower_bound(peaks, place - searchHertz, {}, &Peak::hertz);
             peak != peaks.end() && peak->hertz < place + searchHertz; ++peak) {
            const float weighted = peak->amplitude * (1 - std::abs(peak->hertz - place) / searchHertz);
            if (weighted > bestWeighted) {
                bestWeighted = weighted;
                best = peak - peaks.begin();
            }
        }
        candidate.partials.push_back(best);
        candidate.strength += bestWeighted;
        place = best == missing ? place : peaks[best].hertz;
    }
    while (candidate.partials.back() == missing) {
        candidate.partials.pop_back();
    }
    return candidate;
}

/// The ten strongest, by rising frequency.
std::vector<Candidate> candidatesOf(const std::vector<Peak>& peaks) {
    std::vector<Candidate> candidates;
    for (int peak = 0; peak < std::ssize(peaks) && peaks[peak].hertz <= 2100; ++peak) {
        Candidate candidate = candidateAt(peaks, peak);
        if (peaks[peak].hertz >= 38 && candidate.partials.size() > 1 && candidate.strength > leastIntensity) {
            candidates.push_back(std::move(candidate));
        }
    }
    std::ranges::sort(candidates, std::greater(), &Candidate::strength);
    candidates.resize(std::min<size_t>(candidates.size(), 10));
    std::ranges::sort(candidates, {}, [](const Candidate& candidate) { return candidate.partials.front(); });
    return candidates;
}

using Pattern = std::array<float, mostPartials>;
using Shared = std::bitset<mostPartials>;

/// A shared partial's amplitude, from the line through the nearest unshared ones.
float estimate(const Pattern& pattern, Shared shared, int length, int partial) {
    const auto unshared = [&](int from, int step) {
        for (from += step; from >= 0 && from < length; from += step) {
            if (!shared[from]) {
                return from;
            }
        }
        return missing;
    };
    const int below = unshared(partial, -1);
    const int above = unshared(partial, 1);
    const int other = above == missing ? unshared(below, -1) : above;
    if (other == missing) {
        return 0;
    }
    return std::max(0.0F, pattern[below] + (pattern[other] - pattern[below]) * (partial - below) / (other - below));
}

float smoothnessOf(const Pattern& pattern, int length) {
    float roughness = 0;
    for (int h = 1; h <= length - 3; ++h) {
        roughness += std::abs(0.21F * (pattern[h - 1] + pattern[h + 1]) - 0.42F * pattern[h]);
    }
    return 1 - roughness / (std::ranges::max(pattern) * 0.79F * length);
}

/// What is left of a peak, and a bit for each candidate that uses it.
struct Claim {
    float remaining = 0;
    unsigned users = 0;
};

Pattern takePattern(const Candidate& member, unsigned higherMembers, std::vector<Claim>& claims) {
    const int length = std::ssize(member.partials);
    Pattern pattern{};
    Shared shared;
    for (int h = 0; h < length; ++h) {
        if (const int peak = member.partials[h]; peak != missing) {
            pattern[h] = claims[peak].remaining;
            shared[h] = h > 0 && (claims[peak].users & higherMembers) != 0;
        }
    }
    for (int h = 1; h < length; ++h) {
        if (shared[h]) {
            pattern[h] = std::min(pattern[h], estimate(pattern, shared, length, h));
            claims[member.partials[h]].remaining -= pattern[h];
        }
    }
    return pattern;
}

double salienceOf(const std::vector<Candidate>& candidates, unsigned subset, std::vector<Claim>& claims) {
    double salience = 0;
    float weakest = std::numeric_limits<float>::max();
    float strongest = 0;
    while (subset != 0) {
        const Candidate& member = candidates[std::countr_zero(subset)];
        subset &= subset - 1;
        const Pattern pattern = takePattern(member, subset, claims);
        const float intensity = std::accumulate(pattern.begin(), pattern.end(), 0.0F);
        weakest = std::min(weakest, intensity);
        strongest = std::max(strongest, intensity);
        if (weakest < leastIntensity || weakest < 0.15F * strongest) {
            return 0;
        }
        const float smoothness = smoothnessOf(pattern, std::ssize(member.partials));
        const float score = intensity * smoothness * smoothness * smoothness * smoothness;
        salience += score * score;
    }
    return salience;
}

Saliences saliencesOf(const std::vector<Peak>& peaks) {
    const std::vector<Candidate> candidates = candidatesOf(peaks);
    std::vector<Claim> whole(peaks.size());
    for (size_t index = 0; index < candidates.size(); ++index) {
        for (const int peak : candidates[index].partials) {
            if (peak != missing) {
                whole[peak] = {peaks[peak].amplitude, whole[peak].users | 1U << index};
            }
        }
    }
    Saliences saliences;
    std::vector<Claim> claims;
    for (unsigned subset = 1; subset < 1U << candidates.size(); ++subset) {
        claims = whole;
        const double salience = std::popcount(subset) <= 6 ? salienceOf(candidates, subset, claims) : 0;
        if (salience > 0) {
            Pitches pitches;
            for (unsigned left = subset; left != 0; left &= left - 1) {
                pitches.push_back(candidates[std::countr_zero(left)].pitch);
            }
            pitches.erase(std::ranges::unique(pitches).begin(), pitches.end());
            saliences[pitches] = std::max(saliences[pitches], salience);
        }
    }
    return saliences;
}

/// The set with the highest total over five frames.
Pitches pitchesAt(const std::vector<Saliences>& frames, size_t frame) {
    if (frames[frame].empty()) {
        return {};
    }
    Saliences totals;
    for (size_t near = frame - std::min<size_t>(frame, 2); near < std::min(frame + 3, frames.size()); ++near) {
        for (const auto& [pitches, salience] : frames[near]) {
            totals[pitches] += salience;
        }
    }
    return std::ranges::max_element(totals, {}, &Saliences::value_type::second)->first;
}

/// Fills gaps of up to 4 frames, then drops runs of up to 2 unless a neighbouring pitch starts as they end.
Notes notesOf(const std::vector<Saliences>& frames) {
    struct Run {
        size_t start;
        size_t end;
    };
    std::array<std::vector<Run>, 128> runs;
    for (size_t frame = 0; frame < frames.size(); ++frame) {
        for (const int pitch : pitchesAt(frames, frame)) {
            if (runs[pitch].empty() || frame > runs[pitch].back().end + 4) {
                runs[pitch].push_back({frame, frame});
            }
            runs[pitch].back().end = frame + 1;
        }
    }
    const auto secondsAt = [](size_t frame) { return (frame * hop + (frameLength - hop) / 2.0) / analysisRate; };
    Notes notes;
    for (int pitch = 1; pitch + 1 < std::ssize(runs); ++pitch) {
        for (const auto& [start, end] : runs[pitch]) {
            if (end - start > 2 || std::ranges::binary_search(runs[pitch - 1], end, {}, &Run::start) ||
                std::ranges::binary_search(runs[pitch + 1], end, {}, &Run::start)) {
                notes.push_back(noteAt(pitch, 64, {secondsAt(start), secondsAt(end)}));
            }
        }
    }
    sortNotes(notes);
    return notes;
}

/// The joint multiple-F0 estimation of Pertusa & Iñesta (2008, 2012), with their constants.
Notes transcribePlainly(Signal signal) {
    const std::vector<float> window = hannWindow(frameLength + 2);
    PowerSpectrum spectrum({&window[1], frameLength}, paddedLength);
    std::vector<Saliences> frames;
    for (size_t start = 0; start + frameLength <= signal.size(); start += hop) {
        frames.push_back(saliencesOf(peaksOf(spectrum.of(&signal[start]))));
    }
    return notesOf(frames);
}

/// The plain method's thresholds are absolute, and meant for recordings that reach full scale.
std::vector<float> atFullScale(std::vector<float> samples) {
    const auto [least, most] = std::ranges::minmax(samples);
    for (float& sample : samples) {
        sample /= std::max(-least, most);
    }
    return samples;
}

Json measure(bool plain, const std::vector<std::filesystem::path>& paths) {
    Json pieces = Json::array();
    double audioSeconds = 0;
    std::clock_t ticks = 0;
    for (const std::filesystem::path& path : paths) {
        const std::vector<float> samples = atFullScale({std::from_range, decodeRecording(path).samples});
        const std::clock_t start = std::clock();
        const Notes notes = plain ? transcribePlainly(samples) : transcribe(samples);
        ticks += std::clock() - start;
        audioSeconds += static_cast<double>(samples.size()) / analysisRate;
        pieces.push_back(Json::array());
        for (const Note& note : notes) {
            pieces.back().push_back({note.pitch, note.seconds.start, note.seconds.end});
        }
    }
    return {
        {"seconds", static_cast<double>(ticks) / CLOCKS_PER_SEC}, {"audio_seconds", audioSeconds}, {"notes", pieces}};
}

} // namespace

int main(int argc, char** argv) {
    const std::string_view method = argc > 2 ? argv[1] : "";
    if (method != "bellbird" && method != "plain") {
        std::cerr << "usage: bellbird-bench-transcription bellbird|plain FILE...\n";
        return 2;
    }
    try {
        withThreads(1, [&] { std::cout << measure(method == "plain", {argv + 2, argv + argc}) << '\n'; });
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
