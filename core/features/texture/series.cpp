#include "core/features/texture/series.h"

#include "core/dsp/fft.h"
#include "core/features/excerpts.h"
#include "core/numeric/array_view.h"
#include "core/numeric/passes.h"

namespace bellbird::texture {

using Direction = ComplexFft::Direction;

Series bandPowers(Signal signal, const FilterBank& bank, size_t hop, const Context& context,
                  const SpectrumVisitor& visit) {
    constexpr size_t fewestSamples = size_t{7} * analysisRate / 2;
    constexpr double standardLevel = 0.1;
    constexpr size_t blockFrames = 48;
    signal = withoutSilentEnds(signal);
    std::vector<float> repeated;
    if (signal.size() < fewestSamples) {
        repeated.resize(fewestSamples);
        for (size_t index = 0; !signal.empty() && index < fewestSamples; ++index) {
            repeated[index] = signal[index % signal.size()];
        }
        signal = repeated;
    }
    std::vector<float> window = hannWindow(bank.fftSize());
    const double gain = standardLevel / std::max(levelOf(signal), 1e-7);
    std::ranges::for_each(window, [gain](float& weight) { weight *= gain; });

    PowerSpectrum spectrum(window, window.size());
    const size_t frames = (signal.size() - window.size()) / hop + 1;
    Series powers(frames, bank.bands());
    PaddedMatrix block(blockFrames, bank.bins());
    for (size_t first = 0; first < frames; first += blockFrames) {
        context.throwIfCancelled();
        const size_t count = std::min(blockFrames, frames - first);
        for (size_t frame = 0; frame < count; ++frame) {
            std::ranges::copy(spectrum.of(&signal[(first + frame) * hop]).first(bank.bins()), block.row(frame).begin());
            if (visit) {
                visit(first + frame, block.row(frame));
            }
        }
        bank.apply(block, count, &powers(first, 0), frames);
    }
    return powers;
}

Series logarithms(const Series& powers, float floor) {
    Series logs(powers.rows(), powers.cols());
    takeLogarithms(std::span(powers.data(), powers.size()), floor, 1.02F * floor, logs.data());
    return logs;
}

const FilterBank& melBank() {
    static const FilterBank bank = FilterBank::mel(1024, 96, topHertz);
    return bank;
}

Series mergeBands(const Series& series, Index left) {
    const Index run = series.cols() / left;
    Series merged = Series::Zero(series.rows(), left);
    for (Index band = 0; band < left * run; ++band) {
        merged.col(band / run) += series.col(band);
    }
    return merged / run;
}

Series halveFrames(const Series& series) {
    const Index pairs = series.rows() / 2;
    return (series(Eigen::seqN(0, pairs, 2), Eigen::placeholders::all) +
            series(Eigen::seqN(1, pairs, 2), Eigen::placeholders::all)) /
           2;
}

Series changes(const Series& series, Index lag) {
    return series.bottomRows(series.rows() - lag) - series.topRows(series.rows() - lag);
}

Series means(const Series& series) {
    return series.colwise().mean();
}

Series centred(const Series& series) {
    Series result(series.rows(), series.cols());
    for (Index band = 0; band < series.cols(); ++band) {
        // By way of the first value, so that a constant band comes to exactly 0.
        result.col(band) = series.col(band) - series(0, band);
        result.col(band) -= result.col(band).mean();
    }
    return result;
}

Series deviations(const Series& series) {
    return means(centred(series).square()).sqrt();
}

// One complex transform serves two real bands.

ComplexSeries spectraOf(const Series& series, size_t size) {
    ComplexFft fft(Direction::Forward, size);
    auto input = arrayOf(fft.input()).head(series.rows());
    ComplexSeries spectra(size / 2 + 1, series.cols());
    Eigen::ArrayXcf mirrored(spectra.rows());
    for (Index band = 0; band < series.cols(); band += 2) {
        const Index partner = std::min(band + 1, series.cols() - 1);
        input.real() = series.col(band);
        input.imag() = series.col(partner);
        const std::span<const Complex> both = fft.transform();
        mirrored[0] = both[0];
        mirrored.tail(size / 2) = arrayOf(both.last(size / 2)).reverse();
        const auto own = arrayOf(both.first(size / 2 + 1));
        spectra.col(partner) = (own - mirrored.conjugate()) * Complex(0, -0.5);
        spectra.col(band) = (own + mirrored.conjugate()) * 0.5F;
    }
    return spectra;
}

Series seriesOf(const ComplexSeries& spectra, Index frames) {
    const Index size = 2 * (spectra.rows() - 1);
    ComplexFft fft(Direction::Inverse, size);
    auto input = arrayOf(fft.input()).head(spectra.rows());
    Series series(frames, spectra.cols());
    for (Index band = 0; band < spectra.cols(); ++band) {
        input = spectra.col(band);
        input[0] /= 2;
        input[size / 2] /= 2;
        series.col(band) = arrayOf(fft.transform()).head(frames).real() * (2.0F / size);
    }
    return series;
}

Modulations::Modulations(const Series& series, double frameRate)
    : frames_(series.rows()),
      size_(ComplexFft::goodSize(frames_)),
      hertzPerBin_(frameRate / size_),
      spectra_(spectraOf(centred(series), size_)) {}

ComplexSeries Modulations::at(double hertz) const {
    const auto centre = static_cast<float>(hertz / hertzPerBin_);
    const Index bins = std::min(spectra_.rows(), static_cast<Index>(2 * centre) + 4);
    const Eigen::ArrayXf offsets = (Eigen::ArrayXf::LinSpaced(bins, 0, bins - 1) - centre) / (0.3F * centre);
    const Eigen::ArrayXf gains = (-0.5F * offsets.square()).max(-30).exp() / size_;
    const size_t size = ComplexFft::goodSize(bins);
    ComplexFft fft(Direction::Inverse, size);
    ComplexSeries analytic(size * frames_ / size_, spectra_.cols());
    for (Index band = 0; band < analytic.cols(); ++band) {
        arrayOf(fft.input()).head(bins) = spectra_.col(band).head(bins) * gains;
        analytic.col(band) = arrayOf(fft.transform()).head(analytic.rows());
    }
    return analytic;
}

Series magnitudes(const Eigen::Ref<const ComplexSeries>& values) {
    Series result(values.rows(), values.cols());
    for (Index band = 0; band < values.cols(); ++band) {
        takeMagnitudes(std::span(values.col(band).data(), values.rows()), result.col(band).data());
    }
    return result;
}

} // namespace bellbird::texture
