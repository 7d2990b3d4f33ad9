#include "core/dsp/complex_fft.h"

#include <fftw3.h>

#include <bit>
#include <map>
#include <mutex>

namespace bellbird {

namespace {

fftwf_complex* forFftw(std::span<Complex> values) {
    return reinterpret_cast<fftwf_complex*>(values.data());
}

} // namespace

ComplexFft::ComplexFft(Direction direction, size_t size, size_t rows) : input_(size * rows), output_(size * rows) {
    static std::map<std::tuple<Direction, size_t, size_t>, fftwf_plan> plans;
    // FFTW's planner is not thread-safe. Plans are never measured, which would change the last bits from run to run.
    static std::mutex planning;
    const std::scoped_lock lock(planning);
    fftwf_plan& plan = plans[{direction, size, rows}];
    if (!plan) {
        plan = fftwf_plan_dft_2d(static_cast<int>(rows), static_cast<int>(size), forFftw(input_), forFftw(output_),
                                 direction == Direction::Forward ? FFTW_FORWARD : FFTW_BACKWARD, FFTW_ESTIMATE);
    }
    plan_ = plan;
}

std::span<const Complex> ComplexFft::transform() {
    fftwf_execute_dft(plan_, forFftw(input_), forFftw(output_));
    return output_;
}

size_t ComplexFft::goodSize(size_t least) {
    const size_t eighth = std::bit_ceil(std::max<size_t>(least, 8)) / 8;
    const size_t eighths = std::max<size_t>((least + eighth - 1) / eighth, 5);
    return eighth * (eighths == 7 ? 8 : eighths);
}

} // namespace bellbird
