#include "core/learn/byte_matrix.h"

#include "core/base/json.h"

#include <bit>

namespace bellbird {

using Eigen::Index;

namespace {

Eigen::ArrayXf stepsOf(const Matrix& values) {
    return values.cwiseAbs().rowwise().maxCoeff().array().max(1e-30F) / INT8_MAX;
}

} // namespace

ByteMatrix ByteMatrix::rounded(const Matrix& exact) {
    // A step of 12 significant bits gives exact multiples, from which the very same step is found again.
    const Eigen::ArrayXf steps = stepsOf(exact).unaryExpr(
        [](float step) { return std::bit_cast<float>((std::bit_cast<uint32_t>(step) | 0xfffU) + 1); });
    return {(exact.array().colwise() / steps).round().colwise() * steps};
}

Json ByteMatrix::toJson() const {
    const Eigen::ArrayXf steps = stepsOf(values);
    const Eigen::ArrayXX<int8_t> multiples = (values.array().colwise() / steps).round().cast<int8_t>();
    return {{"steps", packArray<float>({steps.data(), static_cast<size_t>(steps.size())})},
            {"multiples", packArray<int8_t>({multiples.data(), static_cast<size_t>(multiples.size())})}};
}

ByteMatrix ByteMatrix::fromJson(const Json& json) {
    const auto steps = unpackArray<float>(json.at("steps"));
    const auto multiples = unpackArray<int8_t>(json.at("multiples"));
    expect(!steps.empty() && !multiples.empty() && multiples.size() % steps.size() == 0);
    const Index rows = std::ssize(steps);
    const Eigen::Map<const Eigen::ArrayXX<int8_t>> stored(multiples.data(), rows, std::ssize(multiples) / rows);
    return {stored.cast<float>().colwise() * Eigen::Map<const Eigen::ArrayXf>(steps.data(), rows)};
}

} // namespace bellbird
