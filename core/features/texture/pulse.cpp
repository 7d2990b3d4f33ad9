#include "core/features/texture/pulse.h"

namespace bellbird::texture {

namespace {

/// 8.1 s.
constexpr Index lags = 700;

ComplexSeries onsetSpectra(const Series& onsets) {
    return spectraOf(centred(onsets), ComplexFft::goodSize(std::max(onsets.rows(), lags) + lags));
}

Series fourOnsetBands(const Series& logMel) {
    return mergeBands(changes(logMel, 2).max(0), 4);
}

/// 1 at lag 0. Each lag is made up for the frames that it lacks, as far as that is safe.
Series autocorrelations(const Series& onsets) {
    Series sums = seriesOf(onsetSpectra(onsets).abs2().cast<Complex>(), lags);
    sums.colwise() /= (1 - Eigen::ArrayXf::LinSpaced(lags, 0, lags - 1) / onsets.rows()).max(0.5F);
    return sums.rowwise() / (sums.row(0) + 1e-3F);
}

float between(const Series& series, double frame, Index band) {
    const auto before = static_cast<Index>(frame);
    return std::lerp(series(before, band), series(before + 1, band), static_cast<float>(frame - before));
}

/// In frames: the period from 57 to 200 beats a minute that recurs best, with a leaning toward 112.
double beatPeriod(const Eigen::ArrayXf& correlation) {
    double period = 0;
    float best = -HUGE_VALF;
    for (Index bar = 104; bar < 360; ++bar) {
        const float leaning = std::exp(-0.5 * std::pow(std::log2(bar / 184.0) / 0.8, 2));
        const float strength = leaning * (correlation[(bar + 2) / 4] + correlation[(bar + 1) / 2] + correlation[bar]);
        if (strength > best) {
            best = strength;
            period = bar / 4.0;
        }
    }
    return period;
}

} // namespace

Description beat(const Series& logMel) {
    constexpr int ranges = 34;
    // Past a short sound's end there are only rounding errors, which learners would scale up to the size of a real
    // feature. A constant takes their place; it has their usual size, which stored models have learnt to expect.
    constexpr float nothing = 4e-8F;
    const Series onsets = changes(mergeBands(logMel, 6), 1).max(0);
    Series highs = autocorrelations(onsets);
    Series lows = highs;
    const Index unheard = std::max<Index>(lags - onsets.rows(), 0);
    highs.bottomRows(unheard) = nothing;
    lows.bottomRows(unheard) = -nothing;
    Description description;
    for (Index range = 1, from = 4; range <= ranges; ++range) {
        const Index to = std::max(from + 1, std::lround(4 * std::pow((lags - 1) / 4.0, 1.0 * range / ranges)));
        description.add(highs.middleRows(from, to - from).colwise().maxCoeff());
        description.add(lows.middleRows(from, to - from).colwise().minCoeff());
        from = to;
    }
    return description;
}

Description groove(const Series& logMel) {
    constexpr int stepsPerBeat = 12;
    constexpr auto pairs = std::to_array<std::pair<Index, Index>>(
        {{0, 0}, {0, 1}, {0, 2}, {0, 3}, {1, 1}, {1, 2}, {1, 3}, {2, 2}, {2, 3}, {3, 3}, {2, 0}, {3, 0}});
    const Series onsets = fourOnsetBands(logMel);
    const ComplexSeries spectra = onsetSpectra(onsets.rowwise() / (deviations(onsets).row(0) + 1e-4F));
    ComplexSeries products(spectra.rows(), pairs.size() + 1);
    for (Index index = 0; const auto& [first, second] : pairs) {
        products.col(index++) = spectra.col(first) * spectra.col(second).conjugate();
    }
    products.rightCols(1) = spectra.rowwise().sum().abs2().cast<Complex>();
    const Series correlations = seriesOf(products, lags) / onsets.rows();
    const double period = beatPeriod(correlations.rightCols(1));
    Description description;
    for (Index pair = 0; pair < std::ssize(pairs); ++pair) {
        for (int step = 0; step <= 2 * stepsPerBeat; ++step) {
            description.add(between(correlations, step * period / stepsPerBeat, pair));
        }
    }
    description.add(std::log(period));
    return description;
}

Description metre(const Series& logMel) {
    constexpr Index steps = 1024;
    constexpr Index scales = 120;
    const Series correlation = autocorrelations(fourOnsetBands(logMel));
    // On a logarithmic axis of lags, another tempo is only a shift.
    static const Eigen::ArrayXd lagAt = Eigen::ArrayXd::LinSpaced(steps, std::log(6), std::log(lags - 10)).exp();
    const Series stretched = Series::NullaryExpr(steps, correlation.cols(), [&](Index step, Index band) {
        return between(correlation, lagAt[step], band) * static_cast<float>(std::sqrt(lagAt[step]));
    });
    Description description;
    description.add(halveFrames(magnitudes(spectraOf(stretched, steps).topRows(scales))).sqrt());
    return description;
}

Description fluctuation(const Series& logMel) {
    constexpr Index segmentFrames = 512;
    constexpr Index rates = 60;
    const Series loudness = (0.3F * mergeBands(logMel, 12)).exp();
    const Index length = std::min(segmentFrames, loudness.rows());
    const Index spare = loudness.rows() - length;
    const Index segments = 1 + (2 * spare + segmentFrames - 1) / segmentFrames;
    Series sum = Series::Zero(rates, loudness.cols());
    for (Index segment = 0; segment < segments; ++segment) {
        const Series part = loudness.middleRows(segment * spare / std::max<Index>(segments - 1, 1), length);
        sum += magnitudes(spectraOf(centred(part), segmentFrames).middleRows(1, rates));
    }
    Description description;
    description.add((sum / (segments * std::sqrt(1.0F * length)) + 1e-2F).log());
    return description;
}

} // namespace bellbird::texture
