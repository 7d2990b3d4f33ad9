#include "core/audio/clip_meter.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/audio/clip_meter.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/kernels_inl.h"

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {
namespace {

/// The samples of at least this positive magnitude that equal those `step` and twice `step` before them.
size_t countFlat(std::span<const float> block, float least, size_t step) {
    const Floats top = hn::Set(floats, least);
    size_t count = 0;
    for (size_t at = 2 * step; at < block.size(); at += lanes) {
        const size_t left = block.size() - at;
        const Floats now = hn::LoadN(floats, &block[at], left);
        const auto flat = hn::And(hn::Eq(now, hn::LoadN(floats, &block[at - step], left)),
                                  hn::Eq(now, hn::LoadN(floats, &block[at - 2 * step], left)));
        count += hn::CountTrue(floats, hn::And(flat, hn::Ge(hn::Abs(now), top)));
    }
    return count;
}

} // namespace
} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bellbird {

HWY_EXPORT(countFlat);

namespace {

constexpr float fullScale = 0.99F; // a lossy codec scatters a flat top to both sides of 1
constexpr float nearPeak = 0.999F;
constexpr float quietestTop = 0.1F;      // below this, the steps of the quantiser make flat tops too
constexpr float greatestOvershoot = 4.F; // above this, the floats are on some other scale

} // namespace

void ClipMeter::push(std::span<const float> block, size_t channels, float peak) {
    samples_ += block.size();
    if (peak * nearPeak > peak_) {
        inFlatTops_ = 0;
    }
    peak_ = std::max(peak_, peak);
    if (peak >= fullScale) {
        atFullScale_ += HWY_DYNAMIC_DISPATCH(countFlat)(block, fullScale, 0); // every sample equals itself
    } else if (const float top = std::max(quietestTop, peak_ * nearPeak); peak >= top) {
        inFlatTops_ += HWY_DYNAMIC_DISPATCH(countFlat)(block, top, channels);
    }
}

double ClipMeter::share() const {
    if (samples_ == 0 || peak_ > greatestOvershoot) {
        return 0;
    }
    return static_cast<double>(std::max(atFullScale_, inFlatTops_)) / static_cast<double>(samples_);
}

} // namespace bellbird
#endif
