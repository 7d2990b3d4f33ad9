#pragma once

#include <hwy/aligned_allocator.h>

#include <complex>
#include <span>

struct fftwf_plan_s;

namespace bellbird {

using Complex = std::complex<float>;

/// An unnormalised transform of one size, by FFTW. Each thread needs its own.
class ComplexFft {
public:
    enum class Direction : uint8_t { Forward, Inverse };

    /// With more than one row, the transform is two-dimensional, of rows that lie one after another.
    ComplexFft(Direction direction, size_t size, size_t rows = 1);

    /// All zeros at first; a transform leaves it as it is.
    std::span<Complex> input() { return input_; }
    /// Valid until the next call.
    std::span<const Complex> transform();

    /// The least size from `least` up that is quick to transform. There are three an octave, so plans are few.
    static size_t goodSize(size_t least);

private:
    hwy::AlignedVector<Complex> input_;
    hwy::AlignedVector<Complex> output_;
    fftwf_plan_s* plan_;
};

} // namespace bellbird
