#include "core/features/texture/timbre.h"

#include "core/numeric/array_view.h"
#include "core/numeric/passes.h"

#include <Eigen/Eigenvalues>
#include <hwy/contrib/sort/vqsort.h>

#include <numbers>

namespace bellbird::texture {

namespace {

constexpr std::array contrastEdges{20.0, 100.0, 200.0, 400.0, 800.0, 1600.0, 3000.0, 5000.0, topHertz};
constexpr Index contrastColumns = 2 * (contrastEdges.size() - 1);
constexpr Index coarseBands = 24;

Matrix cosines(Index bands, Index count) {
    return Matrix::NullaryExpr(bands, count, [bands](Index band, Index order) {
        return static_cast<float>(std::cos(std::numbers::pi * order * (band + 0.5) / bands));
    });
}

/// A row for each quantile; the middle one is the median.
Series quantiles(Series series) {
    constexpr std::array shares{0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98};
    Series found(shares.size(), series.cols());
    for (Index band = 0; band < series.cols(); ++band) {
        hwy::VQSort(series.col(band).data(), series.rows(), hwy::SortAscending());
        for (Index row = 0; row < found.rows(); ++row) {
            found(row, band) = series(std::lround(shares[row] * (series.rows() - 1)), band);
        }
    }
    return found;
}

constexpr Index rippleRegions = 8;

/// Gabor filters across the bands at each scale, upward and downward, as real matrices that take a frame's real and
/// then its imaginary parts. Three are centred in each region.
Matrix rippleFilters(Index bands) {
    constexpr std::array scales{0.04, -0.04, 0.1, -0.1, 0.25, -0.25};
    constexpr Index places = 3 * rippleRegions;
    constexpr Index count = scales.size() * places;
    Matrix filters(2 * bands, 2 * count);
    for (Index filter = 0; filter < count; ++filter) {
        const double turn = 2 * std::numbers::pi * scales[filter / places];
        const double centre = (filter % places + 0.5) * bands / places - 0.5;
        const Eigen::ArrayXf phase = (turn * (Eigen::ArrayXd::LinSpaced(bands, 0, bands - 1) - centre)).cast<float>();
        Eigen::ArrayXf bell = (-0.5F * (0.35F * phase).square()).exp();
        bell = (bell > 1e-6F).select(bell / bell.sum(), 0);
        // What is common to all bands passes through none.
        const Eigen::ArrayXf real = bell * (phase.cos() - (bell * phase.cos()).sum());
        const Eigen::ArrayXf imaginary = bell * (phase.sin() - (bell * phase.sin()).sum());
        filters.col(filter) << real, -imaginary;
        filters.col(count + filter) << imaginary, real;
    }
    return filters;
}

void addStrengths(const Series& regions, Description& description) {
    const Series mean = means(regions) + 1e-4F;
    description.add(mean.log());
    description.add(deviations(regions) / mean);
}

} // namespace

void Contrast::add(Index frame, std::span<const float> power) {
    if (frame % 2 != 0) {
        return;
    }
    const auto bins = arrayOf(power);
    logs_.resize(bins.size());
    takeLogarithms(power, melFloor, 1.02F * melFloor, logs_.data());
    const auto binOf = [](double hertz) { return std::lround(hertz * melBank().fftSize() / analysisRate); };
    for (size_t band = 0; band + 1 < contrastEdges.size(); ++band) {
        const Index first = binOf(contrastEdges[band]);
        const Index count = binOf(contrastEdges[band + 1]) - first;
        const float valley = logs_.segment(first, count).mean();
        const float peak = std::log((bins.segment(first, count) + melFloor).max(1.02F * melFloor).square().mean()) / 2;
        values_.append_range(std::array{valley, peak - valley});
    }
}

Series Contrast::series() const {
    return Eigen::Map<const Series>(values_.data(), contrastColumns, std::ssize(values_) / contrastColumns).transpose();
}

Description timbre(const Series& logMel, const Series& contrast) {
    static const Matrix basis = cosines(logMel.cols(), 24) / std::sqrt(logMel.cols());
    const Series cepstrum = crossProducts(basis, logMel.matrix().transpose()).transpose();
    const Series change = changes(cepstrum, 2);
    Description description;
    for (const Series& part : {means(cepstrum), deviations(cepstrum), deviations(change), means(change.abs()),
                               means(contrast), deviations(contrast), deviations(changes(contrast, 1))}) {
        description.add(part);
    }
    return description;
}

Description dynamics(const Series& logMel) {
    const Series levels = halveFrames(mergeBands(logMel, coarseBands));
    const Series spread = quantiles(levels);
    Description description;
    description.add(spread.topRows(3).rowwise() - spread.row(3));
    description.add(spread.bottomRows(3).rowwise() - spread.row(3));
    description.add(quantiles(changes(levels, 1)));
    description.add(quantiles(changes(levels, 4)));
    return description;
}

Description coupling(const Series& logMel) {
    const Matrix moves = centred(changes(halveFrames(mergeBands(logMel, coarseBands)), 2));
    const Matrix covariance = crossProducts(moves, moves) / moves.rows();
    const Eigen::SelfAdjointEigenSolver<Matrix> solver(covariance);
    const Eigen::VectorXf logs =
        (solver.eigenvalues().array().max(0) + 0.01F * covariance.diagonal().mean() + 1e-9F).log();
    const Matrix axes = solver.eigenvectors().transpose();
    const Matrix logarithm = crossProducts(axes, logs.asDiagonal() * axes);
    Description description;
    for (Index band = 0; band < coarseBands; ++band) {
        description.add(logarithm.col(band).head(band + 1).array());
    }
    return description;
}

Description ripples(const Series& logMel) {
    constexpr Index mostFramesPerSecond = 10;
    static const Matrix filters = rippleFilters(logMel.cols());
    const auto mostFrames = static_cast<Index>(mostFramesPerSecond * logMel.rows() / melFrameRate);
    const Modulations modulations(logMel, melFrameRate);
    Description description;
    for (const double hertz : {0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 30.0}) {
        const ComplexSeries all = modulations.at(hertz);
        addStrengths(mergeBands(magnitudes(all), rippleRegions), description);

        const Index count = std::min(all.rows(), mostFrames);
        Matrix frames(2 * all.cols(), count);
        for (Index frame = 0; frame < count; ++frame) {
            const auto bands = all.row(frame * all.rows() / count).transpose();
            frames.col(frame) << bands.real(), bands.imag();
        }
        const Series squares = crossProducts(filters, frames).array().square();
        const Index half = squares.rows() / 2;
        addStrengths(mergeBands((squares.topRows(half) + squares.bottomRows(half)).sqrt().transpose(), half / 3),
                     description);
    }
    return description;
}

} // namespace bellbird::texture
