#include "core/features/rhythm.h"

#include "core/base/parallel.h"
#include "core/dsp/precise_fft.h"
#include "core/numeric/median.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bellbird::rhythm {

namespace {

using bark::bands;
using Set = std::vector<double> Features::*;

/// A whole segment has one frame fewer.
constexpr size_t modulationFftSize = segmentLength / bark::hop;

/// How strongly a modulation is felt; greatest at 4 Hz.
double fluctuationStrength(size_t modulation) {
    const double ratio = modulationFrequency(modulation) / 4;
    return 1 / (ratio + 1 / ratio);
}

void setRow(std::vector<double>& matrix, size_t row, const Statistics& statistics) {
    const size_t rows = matrix.size() / statisticCount;
    for (size_t column = 0; column < statisticCount; ++column) {
        matrix[column * rows + row] = statistics[column];
    }
}

/// Fills a whole segment's frames from fewer. The missing ones take the mean, so that the clip's end is no
/// beat, and the others swing more widely about it, so that the modulations keep their power.
void extend(std::span<const double> loudness, std::span<double> whole) {
    const double mean = std::reduce(loudness.begin(), loudness.end()) / loudness.size();
    const double gain = std::sqrt(static_cast<double>(whole.size()) / loudness.size());
    const auto rest =
        std::ranges::transform(loudness, whole.begin(), [&](double sone) { return mean + gain * (sone - mean); }).out;
    std::fill(rest, whole.end(), mean);
}

/// Bands by modulations.
std::vector<double> modulationAmplitudes(bark::Loudness& loudness) {
    PreciseFft fft(modulationFftSize);
    const std::span<double> frames = fft.input().first(modulationFftSize - 1);
    std::vector<double> amplitudes(bands * modulations);
    for (size_t band = 0; band < bands; ++band) {
        if (loudness.frames < frames.size()) {
            extend(loudness.band(band), frames);
        } else {
            std::ranges::copy(loudness.band(band), frames.begin());
        }
        const auto spectrum = fft.transform().subspan(1);
        for (size_t modulation = 0; modulation < modulations; ++modulation) {
            amplitudes[modulation * bands + band] = std::sqrt(std::norm(spectrum[modulation])) * 2 / modulationFftSize;
        }
    }
    return amplitudes;
}

/// Calls visit(element, its value in each segment).
template <class Visit>
void forEachElement(std::span<const Features> segments, Set set, Visit visit) {
    std::vector<double> course(segments.size());
    for (size_t element = 0; element < (segments.front().*set).size(); ++element) {
        std::ranges::transform(segments, course.begin(), [&](const Features& one) { return (one.*set)[element]; });
        visit(element, std::span(course));
    }
}

std::vector<double> medians(std::span<const Features> segments, Set set) {
    std::vector<double> result((segments.front().*set).size());
    forEachElement(segments, set,
                   [&](size_t element, std::span<double> course) { result[element] = medianOf(course); });
    return result;
}

std::vector<double> means(std::span<const Features> segments, Set set) {
    std::vector<double> result((segments.front().*set).size());
    forEachElement(segments, set, [&](size_t element, std::span<double> course) {
        result[element] = std::reduce(course.begin(), course.end()) / course.size();
    });
    return result;
}

std::vector<double> statisticsOverTime(std::span<const Features> segments, Set set) {
    std::vector<double> result((segments.front().*set).size() * statisticCount);
    forEachElement(segments, set,
                   [&](size_t element, std::span<double> course) { setRow(result, element, statisticsOf(course)); });
    return result;
}

} // namespace

Features describeSegment(std::span<const double> samples) {
    bark::Loudness loudness = bark::loudness(samples);
    std::vector<double> amplitudes = modulationAmplitudes(loudness);
    Features features{.rp = amplitudes,
                      .rh = std::vector<double>(modulations),
                      .ssd = std::vector<double>(bands * statisticCount),
                      .mvd = std::vector<double>(modulations * statisticCount)};
    for (size_t band = 0; band < bands; ++band) {
        setRow(features.ssd, band, statisticsOf(loudness.band(band)));
    }
    for (size_t modulation = 0; modulation < modulations; ++modulation) {
        const double weight = fluctuationStrength(modulation);
        for (double& value : std::span(features.rp).subspan(modulation * bands, bands)) {
            features.rh[modulation] += value;
            value *= weight;
        }
        setRow(features.mvd, modulation, statisticsOf(std::span(amplitudes).subspan(modulation * bands, bands)));
    }
    return features;
}

Features summarise(std::span<const Features> segments) {
    return {medians(segments, &Features::rp),
            medians(segments, &Features::rh),
            means(segments, &Features::ssd),
            means(segments, &Features::mvd),
            statisticsOverTime(segments, &Features::rh),
            statisticsOverTime(segments, &Features::ssd)};
}

Features extract(Signal signal, const Context& context) {
    // Whole songs fade in and out, so their first and last segments are left out.
    constexpr size_t shortestSong = size_t{45} * analysisRate;
    constexpr size_t segmentsPerTask = 16;
    const size_t skipped = signal.size() < shortestSong ? 0 : 1;
    std::vector<Features> segments(std::max<size_t>(1, signal.size() / segmentLength - 2 * skipped));
    parallelChunks(segments.size(), segmentsPerTask, [&](size_t begin, size_t end) {
        std::vector<double> samples(std::clamp(signal.size(), bark::frameLength, segmentLength));
        for (size_t index = begin; index < end; ++index) {
            const Signal rest = signal.subspan((skipped + index) * segmentLength);
            std::ranges::copy(rest.first(std::min(rest.size(), segmentLength)), samples.begin());
            segments[index] = describeSegment(samples);
            context.advance(1.0 / static_cast<double>(segments.size()));
        }
    });
    return summarise(segments);
}

} // namespace bellbird::rhythm
