#include "core/learn/family_embedding.h"

#include "core/base/json.h"

namespace bellbird {

using Eigen::Index;

namespace {

Matrix drawnIn(Matrix points) {
    for (auto point : points.colwise()) {
        point /= std::sqrt(point.norm() + 1e-12F);
    }
    return points;
}

} // namespace

FamilyEmbedding::FamilyEmbedding(const Examples& examples, std::span<const size_t> rows,
                                 std::span<const size_t> features, Index components, const Context& context) {
    for (const size_t feature : features) {
        const size_t labels = examples.schema->features[feature].labels.size();
        for (size_t label = 0; label < std::max<size_t>(labels, 1); ++label) {
            inputs_.push_back({static_cast<uint32_t>(feature), labels == 0 ? -1 : static_cast<float>(label), 0, 0});
        }
    }
    struct Moments {
        double count = 0;
        double mean = 0;
        double squares = 0;
    };
    std::vector<Moments> moments(inputs_.size());
    for (const size_t row : rows) {
        for (size_t index = 0; index < inputs_.size(); ++index) {
            if (const float value = inputs_[index].valueIn(examples.values.row(row)); !std::isnan(value)) {
                auto& [count, mean, squares] = moments[index];
                const double offset = value - mean;
                mean += offset / ++count;
                squares += offset * (value - mean);
            }
        }
    }
    for (size_t index = 0; index < inputs_.size(); ++index) {
        const auto& [count, mean, squares] = moments[index];
        const double deviation = std::sqrt(squares / std::max(count, 1.0));
        inputs_[index].mean = static_cast<float>(mean);
        // What varies only by rounding counts as constant.
        inputs_[index].scale = deviation > 1e-6 * std::abs(mean) + 1e-30 ? static_cast<float>(1 / deviation) : 0;
    }

    const Matrix standardised = standardise(examples.values, rows);
    const auto [axes, variances] = principalAxes(standardised, components, context);
    const Eigen::VectorXf gains = (variances + 0.03F * variances[0] + 1e-12F).pow(-0.25F);
    projection_ = ByteMatrix::rounded(gains.asDiagonal() * axes.transpose());
    const Matrix points = drawnIn(crossProducts(projection_.values.transpose(), standardised));
    const float spread = (points.colwise() - points.rowwise().mean()).squaredNorm() / points.cols();
    scale_ = spread > 1e-12F ? 1 / std::sqrt(2 * spread) : 0;
}

FamilyEmbedding::FamilyEmbedding(const Json& json, const ExampleSchema& schema)
    : inputs_(unpackArray<Input>(json.at("inputs"))),
      projection_(ByteMatrix::fromJson(json.at("projection"))),
      scale_(json.at("scale")) {
    expect(std::ssize(inputs_) == projection_.values.cols());
    expect(std::ranges::all_of(inputs_, [&](const Input& input) { return input.feature < schema.features.size(); }));
}

Json FamilyEmbedding::toJson() const {
    return {{"inputs", packArray<Input>(inputs_)}, {"projection", projection_.toJson()}, {"scale", scale_}};
}

float FamilyEmbedding::Input::valueIn(std::span<const float> row) const {
    const float value = row[feature];
    return label < 0 || std::isnan(value) ? value : static_cast<float>(value == label);
}

Matrix FamilyEmbedding::standardise(const InputRows& values, std::span<const size_t> rows) const {
    constexpr float farthest = 5;
    Matrix standardised(inputs_.size(), rows.size());
    for (Index column = 0; column < standardised.cols(); ++column) {
        const std::span<const float> row = values.row(rows[column]);
        for (Index index = 0; const Input& input : inputs_) {
            const float score = (input.valueIn(row) - input.mean) * input.scale;
            standardised(index++, column) = std::isnan(score) ? 0 : std::clamp(score, -farthest, farthest);
        }
    }
    return standardised;
}

Matrix FamilyEmbedding::place(const InputRows& values, std::span<const size_t> rows) const {
    return scale_ * drawnIn(crossProducts(projection_.values.transpose(), standardise(values, rows)));
}

} // namespace bellbird
