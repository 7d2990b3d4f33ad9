#pragma once

#include "core/audio/mono_signal.h"
#include "core/dsp/complex_fft.h"
#include "core/dsp/filter_bank.h"
#include "core/numeric/dense.h"

#include <functional>

/// Statistics of how a recording's spectrum looks and moves. They ignore its level, silence at its ends, and all
/// above `topHertz`, where codecs differ most.
namespace bellbird::texture {

using Eigen::Index;

inline constexpr double topHertz = 7600;

/// A row for each frame and a column for each band.
using Series = Eigen::ArrayXXf;
using ComplexSeries = Eigen::ArrayXXcf;

/// A feature set's numbers, in the making.
class Description {
public:
    void add(float value) { values_.push_back(value); }
    /// Column by column.
    void add(const Series& values) { values_.append_range(std::span(values.data(), values.size())); }
    std::vector<float> finish() && { return std::move(values_); }

private:
    std::vector<float> values_;
};

/// Sees a frame's power spectrum, up to the bank's last bin.
using SpectrumVisitor = std::function<void(Index frame, std::span<const float> power)>;

/// The power in each band of a frame every `hop` samples, at a standard level. A short sound is repeated, so that
/// there are always at least three seconds of frames.
Series bandPowers(Signal signal, const FilterBank& bank, size_t hop, const Context& context,
                  const SpectrumVisitor& visit = {});
/// Natural logarithms that level off at the floor. A band that is all but empty is constant.
Series logarithms(const Series& powers, float floor);

/// 96 mel bands of 1024 samples.
const FilterBank& melBank();
inline constexpr size_t melHop = 256;
inline constexpr double melFrameRate = static_cast<double>(analysisRate) / melHop;
inline constexpr float melFloor = 2e-3F;

/// The means of runs of neighbouring bands, as many as are left.
Series mergeBands(const Series& series, Index left);
/// The mean of each pair of frames.
Series halveFrames(const Series& series);
/// Each frame less the one `lag` before it.
Series changes(const Series& series, Index lag);

// Of each band.
Series means(const Series& series);
Series deviations(const Series& series);
Series centred(const Series& series);

/// The transform of each band over time, padded with zeros to `size` frames, up to half the frame rate.
ComplexSeries spectraOf(const Series& series, size_t size);
/// The real series that has such spectra, as far as `frames`.
Series seriesOf(const ComplexSeries& spectra, Index frames);

/// Splits the bands' movements by their rate.
class Modulations {
public:
    Modulations(const Series& series, double frameRate);
    /// The analytic signal of each band's movement at about this rate, at as few frames as can hold it.
    ComplexSeries at(double hertz) const;

private:
    Index frames_;
    size_t size_;
    double hertzPerBin_;
    ComplexSeries spectra_;
};

/// Of each complex number.
Series magnitudes(const Eigen::Ref<const ComplexSeries>& values);

} // namespace bellbird::texture
