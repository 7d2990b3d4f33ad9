#include "core/dsp/waveform.h"

#include <QFloat16>

#include <array>

namespace bellbird {

void Waveform::append(Signal samples) {
    std::vector<float> peaks;
    for (size_t first = 0; first < samples.size(); first += block) {
        const auto [least, most] = extentOf(samples.subspan(first, std::min(block, samples.size() - first)));
        peaks.append_range(std::array{-least, most});
        peak_ = std::max({peak_, -least, most});
    }
    blocks_.append(peaks);
    std::vector<qfloat16> halves(samples.size());
    qFloatToFloat16(halves.data(), samples.data(), std::ssize(samples));
    samples_.append(std::as_bytes(std::span(halves)));
}

size_t Waveform::size() const {
    return samples_.size() / sizeof(qfloat16);
}

std::vector<float> Waveform::samples(size_t first, size_t count) const {
    std::vector<qfloat16> halves(std::min(count, size() - std::min(first, size())));
    samples_.read(first * sizeof(qfloat16), std::as_writable_bytes(std::span(halves)));
    std::vector<float> values(halves.size());
    qFloatFromFloat16(values.data(), halves.data(), std::ssize(halves));
    for (float& value : values) {
        value = std::clamp(value, -peak_, peak_); // one on an integer's scale may have become infinite
    }
    return values;
}

std::vector<Extent> Waveform::extents(double fromSeconds, double toSeconds, size_t count) const {
    const double from = std::max(fromSeconds, 0.0) * analysisRate;
    const double step = (toSeconds * analysisRate - from) / count;
    std::vector<Extent> parts(count);
    if (step >= 4 * block) {
        const std::vector<float> peaks = blocks_.peaks(from / block, (from + step * count) / block, count);
        for (size_t index = 0; index < count; ++index) {
            parts[index] = {-peaks[2 * index], peaks[2 * index + 1]};
        }
        return parts;
    }
    const auto offset = static_cast<size_t>(from);
    const std::vector<float> values = samples(offset, static_cast<size_t>(step * count) + 2);
    for (size_t index = 0; index < count; ++index) {
        // Each part shares a sample with the next, so that the drawn line has no gaps.
        const size_t begin = static_cast<size_t>(from + step * index) - offset;
        const size_t end = std::min(static_cast<size_t>(from + step * (index + 1)) - offset + 1, values.size());
        if (begin < end) {
            parts[index] = extentOf(Signal(values).subspan(begin, end - begin));
        }
    }
    return parts;
}

} // namespace bellbird
