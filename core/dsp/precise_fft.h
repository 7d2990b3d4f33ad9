#pragma once

#include <hwy/aligned_allocator.h>

#include <complex>
#include <span>

struct fftw_plan_s;

namespace bellbird {

/// The unnormalised DFT of real blocks of one size in double precision, by FFTW. Each thread needs its own.
class PreciseFft {
public:
    explicit PreciseFft(size_t size);

    /// Aligned, zero at first, and left as it is by `transform`.
    std::span<double> input() { return input_; }
    /// X[k] for k = 0 ... size / 2; valid until the next call.
    std::span<std::complex<double>> transform();

private:
    fftw_plan_s* plan_;
    hwy::AlignedVector<double> input_;
    hwy::AlignedVector<std::complex<double>> spectrum_;
};

} // namespace bellbird
