#include "core/features/symbolic.h"

#include "core/features/note_slices.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace bellbird {

namespace {

using Values = std::vector<double>;

constexpr double significantSilenceBeats = 0.25;
/// The semitones above the tonic that a major scale lacks. Their places here are their degrees.
constexpr std::array nonDiatonicSteps{1, 3, 6, 8, 10};

double sum(const Values& values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

double ratio(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

/// Maximum, minimum, range, mean, relative mean, standard deviation and D'Agostino's D.
std::array<double, 7> statisticsOf(Values values) {
    if (values.empty()) {
        return {};
    }
    std::ranges::sort(values);
    const double count = values.size();
    const double least = values.front();
    const double range = values.back() - least;
    const double mean = sum(values) / count;
    if (range <= beatTolerance) {
        return {values.back(), least, 0, mean, 0, 0, 0};
    }
    double squares = 0;
    double ranked = 0;
    for (size_t i = 0; i < values.size(); ++i) {
        const double offset = values[i] - mean;
        squares += offset * offset;
        ranked += (i - (count - 1) / 2) * offset;
    }
    const double deviation = std::sqrt(squares / count);
    return {values.back(), least, range, mean, (mean - least) / range, deviation, ranked / (count * count * deviation)};
}

struct Texture {
    Values significantSilences;
    size_t otherSilences = 0;
    double length = 0;
    double sounding = 0;
    double polyphonic = 0;
};

Texture textureOf(const Notes& notes) {
    Texture texture;
    forEachSlice(notes, [&](const NoteSlice& slice) {
        const double length = slice.beats.length();
        texture.length += length;
        if (slice.notes > 0) {
            texture.sounding += length;
            texture.polyphonic += slice.notes > 1 ? length : 0;
        } else if (length >= significantSilenceBeats - beatTolerance) {
            texture.significantSilences.push_back(length);
        } else {
            ++texture.otherSilences;
        }
    });
    return texture;
}

bool isSyncopated(const Note& note) {
    const double beat = std::floor(note.beats.start);
    return std::abs(note.beats.start - beat - 0.5) <= 0.25 + beatTolerance && note.beats.end > beat + 1 + beatTolerance;
}

/// The tonic of the major scale that covers the most duration.
int tonicOf(const Notes& notes) {
    std::array<double, pitchClassCount> durations{};
    for (const Note& note : notes) {
        durations[note.pitch % pitchClassCount] += note.beats.length();
    }
    const auto uncovered = [&](int tonic) {
        double duration = 0;
        for (const int step : nonDiatonicSteps) {
            duration += durations[(tonic + step) % pitchClassCount];
        }
        return duration;
    };
    int best = 0;
    for (int tonic = 1; tonic < pitchClassCount; ++tonic) {
        if (uncovered(tonic) < uncovered(best) - beatTolerance) {
            best = tonic;
        }
    }
    return best;
}

Values nonDiatonicDegrees(const Notes& notes) {
    const int tonic = tonicOf(notes);
    Values degrees;
    for (const Note& note : notes) {
        const auto* step = std::ranges::find(nonDiatonicSteps, semitonesUp(tonic, note.pitch));
        if (step != nonDiatonicSteps.end()) {
            degrees.push_back(step - nonDiatonicSteps.begin());
        }
    }
    return degrees;
}

} // namespace

std::vector<float> symbolicDescriptors(const Notes& notes) {
    Values pitches;
    Values durations;
    for (const Note& note : notes) {
        pitches.push_back(note.pitch);
        durations.push_back(note.beats.length());
    }
    Values intervals;
    Values onsetIntervals;
    std::map<int, size_t> intervalCounts;
    size_t commonestCount = 0;
    for (size_t i = 1; i < notes.size(); ++i) {
        const int interval = std::abs(notes[i].pitch - notes[i - 1].pitch);
        intervals.push_back(interval);
        commonestCount = std::max(commonestCount, ++intervalCounts[interval]);
        if (const double wait = notes[i].beats.start - notes[i - 1].beats.start; wait > beatTolerance) {
            onsetIntervals.push_back(wait);
        }
    }
    const Texture texture = textureOf(notes);

    std::vector<float> descriptors;
    const auto add = [&](auto... values) { (descriptors.push_back(static_cast<float>(values)), ...); };
    add(notes.size(), texture.significantSilences.size(), texture.otherSilences,
        ratio(texture.sounding, texture.length), ratio(texture.polyphonic, texture.sounding), sum(durations),
        onsetIntervals.size(), intervalCounts.size(), commonestCount, std::ranges::count_if(notes, isSyncopated));
    for (const Values& values :
         {pitches, intervals, durations, texture.significantSilences, onsetIntervals, nonDiatonicDegrees(notes)}) {
        std::apply(add, statisticsOf(values));
    }
    return descriptors;
}

std::vector<QString> symbolicDescriptorNames() {
    std::vector<QString> names;
    for (const char* name :
         {"notes", "significant_silences", "other_silences", "occupation_rate", "polyphony_rate", "total_duration",
          "onset_intervals", "distinct_intervals", "commonest_interval_count", "syncopations"}) {
        names.push_back(QString::fromLatin1(name));
    }
    for (const char* subject : {"pitch", "interval", "duration", "silence", "onset_interval", "non_diatonic"}) {
        for (const char* statistic : {"max", "min", "range", "mean", "relative_mean", "deviation", "normality"}) {
            names.push_back(QString::fromLatin1(subject) + u'_' + QString::fromLatin1(statistic));
        }
    }
    return names;
}

} // namespace bellbird
