#include "core/dsp/hearing.h"

#include <algorithm>
#include <cmath>

namespace bellbird {

namespace {

struct ContourPoint {
    double hertz;
    std::array<double, contourPhons.size()> decibels;
};

constexpr auto contours = std::to_array<ContourPoint>({
    {31.62, {55, 66, 76, 89, 103, 118}}, {50, {40, 52, 64, 79, 96, 110}},    {70.7, {32, 43, 57, 74, 92, 107}},
    {100, {24, 37, 51, 70, 88, 105}},    {141.4, {19, 32, 47, 66, 85, 103}}, {200, {14, 27, 43, 63, 83, 102}},
    {316.2, {10, 23, 41, 61, 81, 101}},  {500, {6, 21, 41, 60, 80, 100}},    {707.1, {4, 20, 40, 60, 80, 100}},
    {1000, {3, 20, 40, 60, 80, 100}},    {1414, {2, 20, 40, 60, 80, 100}},   {1682, {2, 20, 39.5, 59, 79, 99}},
    {2000, {0, 19, 38, 56, 76, 97}},     {2515, {-2, 16, 35, 53, 72, 94}},   {3162, {-5, 13, 33, 52, 70, 90}},
    {3976, {-4, 13, 33, 53, 70, 90}},    {5000, {0, 18, 35, 56, 75, 95}},    {7071, {5, 22, 41, 61, 79, 100}},
    {10000, {10, 25, 46, 65, 83, 103}},  {11890, {14, 30, 50, 70, 87, 105}}, {14140, {25, 40, 60, 80, 95, 108}},
    {15500, {35, 50, 70, 90, 105, 115}},
});

} // namespace

std::array<double, contourPhons.size()> contourLevels(double hertz) {
    const size_t next =
        std::ranges::lower_bound(contours.begin() + 1, contours.end() - 1, hertz, {}, &ContourPoint::hertz) -
        contours.begin();
    const ContourPoint& below = contours[next - 1];
    const ContourPoint& above = contours[next];
    const double along = (hertz - below.hertz) / (above.hertz - below.hertz);
    std::array<double, contourPhons.size()> levels{};
    std::ranges::transform(below.decibels, above.decibels, levels.begin(),
                           [along](double from, double to) { return std::lerp(from, to, along); });
    return levels;
}

double maskingSpread(double distance) {
    const double shifted = distance + 0.474;
    return std::pow(10, (15.81 + 7.5 * shifted - 17.5 * std::hypot(1, shifted)) / 10);
}

} // namespace bellbird
