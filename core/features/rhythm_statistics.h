#pragma once

#include <QString>

#include <array>
#include <span>

namespace bellbird::rhythm {

inline constexpr size_t statisticCount = 7;

/// Mean, variance, skewness, kurtosis (Pearson's), median, minimum and maximum, from population moments.
using Statistics = std::array<double, statisticCount>;

/// For attribute names.
inline constexpr std::array<const char*, statisticCount> statisticIds{"mean",   "var", "skew", "kurt",
                                                                      "median", "min", "max"};
/// For people.
std::array<QString, statisticCount> statisticNames();

/// Reorders the values, of which there is at least one.
/// Values that differ only by rounding have no variance, skewness or kurtosis.
Statistics statisticsOf(std::span<double> values);

} // namespace bellbird::rhythm
