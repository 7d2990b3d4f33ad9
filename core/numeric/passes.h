#pragma once

#include <complex>
#include <span>

// Passes over arrays of any length, where Eigen's, which know only the oldest processors, cost too much.
namespace bellbird {

/// Of arrays of one length.
float sumOfProducts(std::span<const float> a, std::span<const float> b);
/// About the mean, and precise for hours of samples. 0 for none.
double standardDeviation(std::span<const float> values);

/// logs = ln max(values + offset, least), where `least` is positive.
void takeLogarithms(std::span<const float> values, float offset, float least, float* logs);
/// Without std::abs's slow care for overflow.
void takeMagnitudes(std::span<const std::complex<float>> values, float* magnitudes);

} // namespace bellbird
