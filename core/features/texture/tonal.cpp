#include "core/base/text.h"
#include "core/dsp/fft.h"
#include "core/features/texture/extractors.h"
#include "core/features/texture/series.h"
#include "core/numeric/passes.h"

#include <numbers>

namespace bellbird {

namespace {

using namespace texture;

constexpr Index perOctave = 36;
/// From 110 Hz to 4.4 kHz.
constexpr Index bands = 192;

/// How far each band stands above the mean of those within 4 of it.
Series peaksOf(const Series& logs) {
    constexpr Index reach = 4;
    Series peaks(logs.rows(), bands);
    Eigen::ArrayXf above(logs.rows());
    for (Index band = 0; band < bands; ++band) {
        above.setZero();
        for (Index other = band - reach; other <= band + reach; ++other) {
            above += logs.col(band) - logs.col(std::clamp<Index>(other, 0, bands - 1));
        }
        peaks.col(band) = above.max(0) / (2 * reach + 1);
    }
    return peaks;
}

/// The magnitudes and lagged products of the chroma's Fourier coefficients, which ignore key and tuning.
Description harmony(const Series& powers) {
    constexpr Index orders = 6;
    static const Matrix waves = Matrix::NullaryExpr(bands, 2 * orders + 1, [](Index band, Index column) {
        const Index order = (column + 1) / 2;
        const double phase = 2 * std::numbers::pi * order * band / perOctave;
        return static_cast<float>(column % 2 == 0 ? std::cos(phase) : std::sin(phase));
    });
    const Series sums = crossProducts(waves, powers.sqrt().matrix().transpose()).transpose();
    ComplexSeries tonal(powers.rows(), orders);
    for (Index order = 0; order < orders; ++order) {
        tonal.col(order).real() = sums.col(2 * order + 2) / (sums.col(0) + 1e-3F);
        tonal.col(order).imag() = sums.col(2 * order + 1) / (sums.col(0) + 1e-3F);
    }
    const Series strength = magnitudes(tonal);
    const Series energy = means(strength.square()) + 1e-9F;
    Description description;
    description.add(means(strength));
    description.add(deviations(strength));
    description.add(magnitudes(tonal.colwise().mean()));
    for (Index lag = 1; lag <= 128; lag *= 2) {
        const Index count = tonal.rows() - lag;
        description.add(means((tonal.bottomRows(count) * tonal.topRows(count).conjugate()).real()) / energy);
    }
    return description;
}

/// The sums of a square's diagonals from the main one outward, on both sides.
Series diagonalSums(const MatrixView& square, Index count) {
    return Series::NullaryExpr(count, 1, [&](Index offset, Index /*column*/) {
        return square.diagonal(offset).sum() + square.diagonal(-offset).sum();
    });
}

/// Of the bands' products with each other, as shares of their energy. The first is 2 by definition, and is set so:
/// learners would scale its rounding errors up to the size of a real feature.
Series distanceShares(const MatrixView& values, float energy, Index count) {
    Series shares = diagonalSums(crossProducts(values, values), count) / energy;
    shares(0) = 2;
    return shares;
}

/// How often peaks lie each distance apart in three registers: at once, 0.2 s apart, and in the mean spectrum.
Description intervals(const Series& peaks) {
    constexpr Index span = bands / 2;
    constexpr Index lag = 8;
    Description description;
    for (const Index lowest : {Index{0}, span / 2, span}) {
        Series part = peaks.middleCols(lowest, span);
        part.colwise() -= mergeBands(part, 1).col(0);
        const float energy = part.square().sum() + 1e-3F;
        const Index count = part.rows() - lag;
        description.add(distanceShares(part.matrix(), energy, 64));
        description.add(diagonalSums(crossProducts(part.matrix().topRows(count), part.matrix().bottomRows(count)), 64) /
                        energy);
        const Matrix mean = means(part);
        description.add(distanceShares(mean, mean.squaredNorm() + 1e-6F, 40));
    }
    return description;
}

/// How peaks last and glide: in six registers, their products with those up to a semitone away and 0.7 s later.
Description contours(const Series& peaks) {
    constexpr Index registers = 6;
    constexpr Index reach = 3;
    const auto products = [&](Index lag, Index shift) {
        const Index count = peaks.rows() - lag;
        Series sums = Series::Zero(registers, 1);
        for (Index band = std::max<Index>(shift, 0); band < bands + std::min<Index>(shift, 0); ++band) {
            sums(band * registers / bands) +=
                sumOfProducts(std::span(&peaks(lag, band), count), std::span(&peaks(0, band - shift), count));
        }
        return Series(sums / count);
    };
    const Series energy = products(0, 0) + 1e-4F;
    Description description;
    description.add(energy.log());
    for (Index lag = 1; lag <= 32; lag *= 2) {
        for (Index shift = -reach; shift <= reach; ++shift) {
            description.add(products(lag, shift) / energy);
        }
    }
    return description;
}

/// The two-dimensional spectrum of tiles of 0.7 s by 21 semitones, in three registers: ripples on a scale of pitch.
Description grain(const Series& logs) {
    constexpr Index frames = 32;
    constexpr Index height = 64;
    constexpr std::array<Index, 8> rateEdges{0, 1, 2, 3, 5, 8, 12, 17};
    constexpr std::array<Index, 14> scaleEdges{0, 1, 3, 6, 10, 16, 24, 32, 41, 49, 55, 59, 62, 64};
    static const Series window = Series::NullaryExpr(
        frames, height, [across = hannWindow(frames + 2), up = hannWindow(height + 2)](Index frame, Index band) {
            return across[frame + 1] * up[band + 1];
        });
    ComplexFft fft(ComplexFft::Direction::Forward, frames, height);
    Eigen::Map<ComplexSeries> input(fft.input().data(), frames, height);
    const Index tiles = logs.rows() / (frames / 2) - 1;
    Description description;
    for (Index lowest = 0; lowest < bands; lowest += height) {
        Series sum = Series::Zero(rateEdges.back(), height);
        for (Index index = 0; index < tiles; ++index) {
            const auto tile = logs.block(index * frames / 2, lowest, frames, height);
            input.real() = (tile - tile.mean()) * window;
            sum +=
                magnitudes(Eigen::Map<const ComplexSeries>(fft.transform().data(), frames, height).topRows(sum.rows()));
        }
        for (size_t scale = 0; scale + 1 < scaleEdges.size(); ++scale) {
            for (size_t rate = 0; rate + 1 < rateEdges.size(); ++rate) {
                const auto cell = sum.block(rateEdges[rate], scaleEdges[scale], rateEdges[rate + 1] - rateEdges[rate],
                                            scaleEdges[scale + 1] - scaleEdges[scale]);
                description.add(std::log(cell.mean() / tiles + 0.1F));
            }
        }
    }
    return description;
}

Extractor::Values compute(const Extractor::Material& material, const Context& context) {
    constexpr size_t hop = 512;
    static const FilterBank bank = FilterBank::logarithmic(4 * hop, bands, 110, perOctave);
    const Series powers = bandPowers(material.signal, bank, hop, context);
    const Series logs = logarithms(powers, 5e-3F);
    const Series peaks = peaksOf(logs);
    Extractor::Values values{harmony(powers).finish(), intervals(peaks).finish(), contours(peaks).finish(),
                             grain(logs).finish()};
    context.advance(1);
    return values;
}

} // namespace

Extractor tonalExtractor() {
    return {.id = "tonal",
            .title = Text::tr("Pitch"),
            .sets = {numberedSet("harmony", 66, Text::tr("Harmony"),
                                 Text::tr("The kinds of chord and scale, and how fast they change, whatever the key.")),
                     numberedSet("intervals", 504, Text::tr("Intervals"),
                                 Text::tr("How far apart the spectrum's peaks lie, together and in succession.")),
                     numberedSet("contours", 258, Text::tr("Pitch contours"),
                                 Text::tr("How long pitches last, and how they glide.")),
                     numberedSet("grain", 273, Text::tr("Pitch grain"),
                                 Text::tr("Ripples on a scale of pitch: steady partials, vibrato and strokes."))},
            .compute = compute};
}

} // namespace bellbird
