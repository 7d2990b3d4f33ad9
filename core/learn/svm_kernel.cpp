#include "core/learn/svm_kernel.h"

#include "core/base/json.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace bellbird {
namespace {

template <int degree>
void raise(float offset, std::span<float> products) {
    // A query far outside the training range must not overflow.
    static const auto limit = static_cast<float>(std::pow(1e30, 1.0 / degree));
    const float farthest = limit;
    for (float& product : products) {
        const float base = std::min(std::max(product + offset, -farthest), farthest);
        product = base;
        for (int power = 1; power < degree; ++power) {
            product *= base;
        }
    }
}

void applyPuk(const PukKernel& kernel, float length, std::span<const float> otherLengths, std::span<float> products) {
    const auto factor = static_cast<float>(4 * (std::exp2(1 / kernel.omega) - 1) / (kernel.sigma * kernel.sigma));
    for (size_t i = 0; i < products.size(); ++i) {
        // Rounding may take a tiny square below 0.
        products[i] = 1 / (1 + factor * std::abs(length + otherLengths[i] - 2 * products[i]));
    }
    if (kernel.omega != 1) {
        for (float& value : products) {
            value = std::pow(value, static_cast<float>(kernel.omega));
        }
    }
}

} // namespace

void applyKernel(const SvmKernel& kernel, float length, std::span<const float> otherLengths,
                 std::span<float> products) {
    if (const auto* polynomial = std::get_if<PolynomialKernel>(&kernel)) {
        constexpr std::array powers{raise<1>, raise<2>, raise<3>, raise<4>, raise<5>};
        static_assert(powers.size() == PolynomialKernel::greatestDegree);
        powers[polynomial->degree - 1](static_cast<float>(polynomial->offset), products);
    } else {
        applyPuk(std::get<PukKernel>(kernel), length, otherLengths, products);
    }
}

Json kernelToJson(const SvmKernel& kernel) {
    if (const auto* polynomial = std::get_if<PolynomialKernel>(&kernel)) {
        return {{"degree", polynomial->degree}, {"offset", polynomial->offset}};
    }
    const auto& puk = std::get<PukKernel>(kernel);
    return {{"omega", puk.omega}, {"sigma", puk.sigma}};
}

SvmKernel kernelFromJson(const Json& json) {
    const auto number = [&](const char* key, double least, double greatest) {
        const double value = json.at(key);
        expect(value >= least && value <= greatest);
        return value;
    };
    if (json.contains("degree")) {
        return PolynomialKernel{static_cast<int>(number("degree", 1, PolynomialKernel::greatestDegree)),
                                number("offset", 0, 1)};
    }
    return PukKernel{number("omega", PukKernel::leastOmega, PukKernel::greatestValue),
                     number("sigma", PukKernel::leastSigma, PukKernel::greatestValue)};
}

} // namespace bellbird
