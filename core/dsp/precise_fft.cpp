#include "core/dsp/precise_fft.h"

#include <fftw3.h>

#include <map>
#include <mutex>

namespace bellbird {

namespace {

fftw_complex* forFftw(std::complex<double>* values) {
    return reinterpret_cast<fftw_complex*>(values);
}

} // namespace

PreciseFft::PreciseFft(size_t size) : input_(size), spectrum_(size / 2 + 1) {
    // Each precision has a planner of its own, and none is thread-safe.
    static std::mutex planning;
    static std::map<size_t, fftw_plan> plans;
    const std::scoped_lock lock(planning);
    fftw_plan& plan = plans[size];
    if (!plan) {
        plan = fftw_plan_dft_r2c_1d(static_cast<int>(size), input_.data(), forFftw(spectrum_.data()), FFTW_ESTIMATE);
    }
    plan_ = plan;
}

std::span<std::complex<double>> PreciseFft::transform() {
    fftw_execute_dft_r2c(plan_, input_.data(), forFftw(spectrum_.data()));
    return spectrum_;
}

} // namespace bellbird
