#include "core/numeric/bell.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/bell.cpp"
#include <hwy/foreach_target.h>

#include "core/numeric/kernels_inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace bellbird::HWY_NAMESPACE {
namespace {

constexpr float logOfLeastMass = -75 * std::numbers::ln10_v<float>;
constexpr float logTruncatedUpperMass = -54 * std::numbers::ln2_v<float>;
/// This many deviations from the mean, every mass is below the least.
constexpr float reach = 20;
/// From this deviation on, a position's interval is narrow enough for a series.
constexpr size_t broadDeviation = 8;

void roundValues(std::span<float> values, double step, double origin, double limit) {
    const hn::CappedTag<double, blockLength / 2> doubles;
    const hn::Rebind<float, decltype(doubles)> narrow;
    const auto farthest = hn::Set(doubles, limit);
    const auto integerOrigin = hn::Set(doubles, std::floor(origin));
    const auto phase = hn::Set(doubles, origin - std::floor(origin));
    for (size_t i = 0; i < values.size(); i += hn::Lanes(doubles)) {
        const size_t left = values.size() - i;
        const auto value = hn::PromoteTo(doubles, hn::LoadN(narrow, &values[i], left));
        const auto position = hn::Sub(hn::Round(hn::Sub(hn::Div(value, hn::Set(doubles, step)), phase)), integerOrigin);
        const auto near =
            hn::IfThenElse(hn::Gt(hn::Abs(position), farthest), hn::CopySign(farthest, position), position);
        hn::StoreN(hn::DemoteTo(narrow, near), narrow, &values[i], left);
    }
}

/// The mass within h of z is 2h phi(z) times the mean of exp(-zt - t^2/2) over |t| < h. The logarithm of that mean
/// is a series in z^2, whose first omitted term is under 2e-4 at the reach and under 1e-9 within four deviations.
void addFromSeries(Bell bell, float minUpperLogMass, std::span<const float> positions, std::span<float> sums) {
    const float inverse = 1 / bell.deviation;
    const float h2 = inverse * inverse / 4;
    const auto all = [](float value) HWY_ATTR { return hn::Set(floats, value); };
    const Floats constant =
        all(std::log(inverse * std::numbers::inv_sqrtpi_v<float> / std::numbers::sqrt2_v<float>) - h2 / 6);
    const Floats second = all(-0.5F + h2 / 6 - h2 * h2 / 45);
    const Floats fourth = all(-h2 * h2 / 180);
    const Floats sixth = all(h2 * h2 * h2 / 2835);
    for (size_t i = 0; i < positions.size(); i += lanes) {
        const size_t left = positions.size() - i;
        const Floats position = hn::LoadN(floats, &positions[i], left);
        const Floats z = hn::Mul(hn::Sub(position, all(bell.mean)), all(inverse));
        const Floats z2 = hn::Min(hn::Mul(z, z), all(reach * reach));
        const Floats series = hn::MulAdd(hn::MulAdd(hn::MulAdd(sixth, z2, fourth), z2, second), z2, constant);
        const Floats least = hn::IfNegativeThenElse(z, all(logOfLeastMass), all(minUpperLogMass));
        const Floats logMass = hn::IfThenElse(hn::Lt(series, least), all(logOfLeastMass), series);
        const Floats term = hn::IfThenZeroElse(hn::IsNaN(position), logMass);
        hn::StoreN(hn::Add(hn::LoadN(floats, &sums[i], left), term), floats, &sums[i], left);
    }
}

float exactLogMass(double offset, double deviation, float minUpperLogMass) {
    const double scale = 1 / (deviation * std::numbers::sqrt2);
    const double distance = std::abs(offset);
    const auto logMass =
        static_cast<float>(std::log((std::erfc((distance - 0.5) * scale) - std::erfc((distance + 0.5) * scale)) / 2));
    return logMass < (offset < 0 ? logOfLeastMass : minUpperLogMass) ? logOfLeastMass : logMass;
}

/// A slim bell reaches few positions, so each one's mass is worked out once.
void addFromTable(Bell bell, float minUpperLogMass, std::span<const float> positions, std::span<float> sums) {
    constexpr auto half = static_cast<size_t>(reach) * broadDeviation;
    std::array<float, 2 * half> known{};
    const double first = std::floor(static_cast<double>(bell.mean)) - half;
    for (size_t i = 0; i < positions.size(); ++i) {
        const double slot = positions[i] - first;
        if (slot >= 0 && slot < known.size()) {
            float& logMass = known[static_cast<size_t>(slot)];
            if (logMass == 0) {
                logMass = exactLogMass(static_cast<double>(positions[i]) - bell.mean, bell.deviation, minUpperLogMass);
            }
            sums[i] += logMass;
        } else if (!std::isnan(slot)) {
            sums[i] += logOfLeastMass;
        }
    }
}

void addBell(Bell bell, UpperTail tail, std::span<const float> positions, std::span<float> sums) {
    const float minUpperLogMass = tail == UpperTail::Exact ? logOfLeastMass : logTruncatedUpperMass;
    (bell.deviation >= broadDeviation ? addFromSeries : addFromTable)(bell, minUpperLogMass, positions, sums);
}

float sumExponentials(std::span<const float> values) {
    const Floats nothing = hn::Set(floats, hwy::LowestValue<float>());
    const auto load = [&](size_t i) HWY_ATTR { return hn::LoadNOr(nothing, floats, &values[i], values.size() - i); };
    Floats greatest = nothing;
    for (size_t i = 0; i < values.size(); i += lanes) {
        greatest = hn::Max(greatest, load(i));
    }
    greatest = hn::MaxOfLanes(floats, greatest);
    const Floats negligible = hn::Set(floats, -50); // and far from the subnormal numbers, which are slow
    Floats sum = hn::Zero(floats);
    for (size_t i = 0; i < values.size(); i += lanes) {
        sum = hn::Add(sum, hn::Exp(floats, hn::Max(hn::Sub(load(i), greatest), negligible)));
    }
    return hn::GetLane(greatest) + std::log(hn::ReduceSum(floats, sum));
}

} // namespace
} // namespace bellbird::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bellbird {

HWY_EXPORT(roundValues);
HWY_EXPORT(addBell);
HWY_EXPORT(sumExponentials);

void roundToSteps(std::span<float> values, double step, double origin, double limit) {
    HWY_DYNAMIC_DISPATCH(roundValues)(values, step, origin, limit);
}

void addLogMasses(Bell bell, UpperTail tail, std::span<const float> positions, std::span<float> sums) {
    HWY_DYNAMIC_DISPATCH(addBell)(bell, tail, positions, sums);
}

float logSumExp(std::span<const float> values) {
    return HWY_DYNAMIC_DISPATCH(sumExponentials)(values);
}

} // namespace bellbird
#endif
