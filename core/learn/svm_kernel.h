#pragma once

#include "core/base/json_fwd.h"

#include <span>
#include <variant>

namespace bellbird {

/// (x.y + offset)^degree.
struct PolynomialKernel {
    int degree = 1;
    double offset = 0;

    static constexpr int greatestDegree = 5;
};

/// The Pearson VII function (Üstün, Melssen and Buydens 2006): (1 + 4 (2^(1/omega) - 1) |x - y|^2 / sigma^2)^-omega.
struct PukKernel {
    double omega = 1;
    double sigma = 1;

    static constexpr double leastOmega = 0.1;
    static constexpr double leastSigma = 0.001;
    static constexpr double greatestValue = 1000;
};

using SvmKernel = std::variant<PolynomialKernel, PukKernel>;

/// Turns a vector's products with some others into its kernel values, given the squared lengths of all.
void applyKernel(const SvmKernel& kernel, float length, std::span<const float> otherLengths, std::span<float> products);

Json kernelToJson(const SvmKernel& kernel);
SvmKernel kernelFromJson(const Json& json);

} // namespace bellbird
