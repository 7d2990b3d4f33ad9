#include "core/learn/kernel_ridge.h"

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/learn/family_embedding.h"
#include "core/learn/low_rank_ridge.h"
#include "core/learn/probability.h"
#include "core/learn/ridge_fit.h"

#include <map>
#include <numeric>

namespace bellbird {

using Eigen::Index;

namespace {

struct Family {
    FamilyEmbedding embedding;
    /// The training rows, or the landmarks among them, one in each column.
    ByteMatrix points;
};

/// The kernel between the families' own points and others, given for each family.
Matrix meanKernel(std::span<const Family> families, std::span<const Matrix> others, float gamma,
                  const Context& context) {
    Matrix sum = Matrix::Zero(families.front().points.values.cols(), others.front().cols());
    for (size_t index = 0; index < families.size(); ++index) {
        context.throwIfCancelled();
        const Matrix& own = families[index].points.values;
        const Eigen::ArrayXf lengths = own.colwise().squaredNorm().transpose();
        const Matrix products = crossProducts(own, others[index]);
        parallelChunks(sum.cols(), 128, [&](size_t begin, size_t end) {
            // In a vector of its own, a column is rounded the same wherever it lies.
            Eigen::VectorXf point;
            Eigen::ArrayXf values;
            for (size_t column = begin; column < end; ++column) {
                point = others[index].col(column);
                values = (gamma * (2 * products.col(column).array() - lengths - point.squaredNorm())).exp();
                sum.col(column).array() += values / families.size();
            }
        });
    }
    return sum;
}

/// A row for each of the families' points and a column for each of the rows.
Matrix kernelWith(std::span<const Family> families, const InputRows& values, std::span<const size_t> rows, float gamma,
                  const Context& context) {
    std::vector<Matrix> points;
    points.reserve(families.size());
    for (const Family& family : families) {
        points.push_back(family.embedding.place(values, rows));
    }
    return meanKernel(families, points, gamma, context);
}

class KernelRidge final : public Classifier {
public:
    KernelRidge(std::vector<Family> families, float gamma, Matrix weights)
        : families_(std::move(families)), gamma_(gamma), weights_(std::move(weights)) {}

    ClassProbabilities probabilities(const QueryBatch& queries, const Context& context) const override {
        // Each row takes 8 bytes for each of the model's points.
        constexpr size_t rowsAtOnce = 1536;
        ClassProbabilities result(queries.rows(), weights_.cols());
        for (size_t first = 0; first < result.rows(); first += rowsAtOnce) {
            std::vector<size_t> rows(std::min(rowsAtOnce, result.rows() - first));
            std::ranges::iota(rows, first);
            const Matrix scores =
                crossProducts(weights_, kernelWith(families_, queries.values(), rows, gamma_, context));
            for (const size_t row : rows) {
                std::ranges::copy(scores.col(row - first), result.row(row).begin());
                applySoftmax(result.row(row));
            }
        }
        return result;
    }

    /// The geometric mean, which is what the mean of the scores gives.
    std::vector<double> pool(const ClassProbabilities& given, size_t first, size_t count) const override {
        std::vector<double> scores(given.columns());
        for (size_t row = first; row < first + count; ++row) {
            for (size_t label = 0; label < scores.size(); ++label) {
                scores[label] += std::log(std::max(given.row(row)[label], 1e-300)) / count;
            }
        }
        applySoftmax(scores);
        return scores;
    }

    Json toJson(PartWriter& /*parts*/) const override {
        Json families = Json::array();
        for (const auto& [embedding, points] : families_) {
            families.push_back({{"embedding", embedding.toJson()}, {"points", points.toJson()}});
        }
        return {{"families", std::move(families)},
                {"gamma", gamma_},
                {"weights", packArray<float>({weights_.data(), static_cast<size_t>(weights_.size())})}};
    }

private:
    std::vector<Family> families_;
    float gamma_;
    /// A row for each of the families' points and a column for each class, scaled to give log probabilities.
    Matrix weights_;
};

ClassifierPointer fromJson(const Json& json, const ExampleSchema& schema, PartReader& /*parts*/) {
    const auto weights = unpackArray<float>(json.at("weights"));
    const Index rows = weights.size() / schema.classes.size();
    std::vector<Family> families;
    for (const Json& stored : json.at("families")) {
        const auto& [embedding, points] = families.emplace_back(FamilyEmbedding(stored.at("embedding"), schema),
                                                                ByteMatrix::fromJson(stored.at("points")));
        expect(points.values.rows() == embedding.dimensions() && points.values.cols() == rows);
    }
    expect(!families.empty());
    return std::make_shared<KernelRidge>(std::move(families), json.at("gamma"),
                                         Eigen::Map<const Matrix>(weights.data(), rows, std::ssize(schema.classes)));
}

/// The same share of each class, and at least one row of it. All rows, if there are no more than `most`.
std::vector<size_t> sampleOf(const Examples& examples, size_t most) {
    std::vector<double> due(examples.classes(), 1);
    std::vector<size_t> rows;
    for (size_t row = 0; row < examples.rows(); ++row) {
        double& share = due[examples.labels[row]];
        if (share >= 1) {
            rows.push_back(row);
            --share;
        }
        share += static_cast<double>(most) / examples.rows();
    }
    return rows;
}

/// The embeddings learn from the rows `studied`, and place the rows `kept`.
std::vector<Family> familiesOf(const Examples& examples, std::span<const size_t> studied, std::span<const size_t> kept,
                               const Settings& settings, const Context& context) {
    std::map<size_t, std::vector<size_t>> featuresByFamily;
    for (size_t feature = 0; feature < examples.features(); ++feature) {
        featuresByFamily[examples.schema->features[feature].family].push_back(feature);
    }
    std::vector<Family> families;
    for (const auto& [family, features] : featuresByFamily) {
        FamilyEmbedding embedding(examples, studied, features, settings.count("krr.components"), context);
        ByteMatrix placed = ByteMatrix::rounded(embedding.place(examples.values, kept));
        families.emplace_back(std::move(embedding), std::move(placed));
        context.advance(1.0 / featuresByFamily.size());
    }
    return families;
}

Matrix ownKernel(std::span<const Family> families, float gamma, const Context& context) {
    std::vector<Matrix> points(families.size());
    std::ranges::transform(families, points.begin(), [](const Family& family) { return family.points.values; });
    return meanKernel(families, points, gamma, context);
}

ClassifierPointer fit(const TrainingPart& part, const Settings& settings, Seed seed, const Context& context) {
    const Examples& examples = part.examples();
    const size_t most = settings.count("krr.max_rows");
    const auto gamma = static_cast<float>(settings.number("krr.gamma"));
    const auto ridge = settings.isNumber("krr.ridge") ? std::optional(settings.number("krr.ridge")) : std::nullopt;
    const std::vector<size_t> sample = sampleOf(examples, most);
    if (examples.rows() <= most) {
        std::vector<Family> families = familiesOf(examples, sample, sample, settings, context.part(0.5));
        Matrix weights = fitRidge(ownKernel(families, gamma, context), examples, ridge, context);
        context.advance(0.5);
        return std::make_shared<KernelRidge>(std::move(families), gamma, std::move(weights));
    }

    const size_t landmarks = most / 2;
    context.warn(Text::tr("There are too many rows for exact kernel ridge regression (see max_rows), so a form of "
                          "rank %1 learnt from all of them.")
                     .arg(landmarks));
    std::vector<Family> families =
        familiesOf(examples, sample, sampleOf(examples, landmarks), settings, context.part(0.1));
    const auto kernelOf = [&](std::span<const size_t> rows) {
        return kernelWith(families, examples.values, rows, gamma, context);
    };
    Matrix weights =
        fitLowRankRidge(ownKernel(families, gamma, context), kernelOf, examples, ridge, seed, context.part(0.9));
    return std::make_shared<KernelRidge>(std::move(families), gamma, std::move(weights));
}

} // namespace

Learner kernelRidgeLearner() {
    using Range = Parameter::Range;
    const QString title = Text::tr("Kernel ridge");
    return {
        .id = "krr",
        .title = title,
        .parameters = {{.id = "krr.ridge",
                        .section = title,
                        .label = Text::tr("Ridge"),
                        .help = Text::tr("A greater one gives a smoother fit. It can be chosen by leaving out each "
                                         "group of the training part in turn."),
                        .initial = "auto",
                        .range = Range{0.001, 1000, false},
                        .choices = {{"auto", Text::tr("Cross-validated")}}},
                       {.id = "krr.gamma",
                        .section = title,
                        .label = Text::tr("Sharpness γ"),
                        .help = Text::tr("A subspace's kernel is exp(−γ d), where d is the squared distance over "
                                         "its mean in the training part."),
                        .initial = 0.5,
                        .range = Range{0.001, 50, false}},
                       {.id = "krr.components",
                        .section = title,
                        .label = Text::tr("Components"),
                        .help = Text::tr("The most principal components of a subspace. The model takes a byte for "
                                         "each of them and each training row."),
                        .initial = 96.0,
                        .range = Range{1, 1000}},
                       {.id = "krr.max_rows",
                        .section = title,
                        .label = Text::tr("Exact up to"),
                        .help = Text::tr(
                            "The exact fit's memory grows with the square of the rows: 800 MB for 10,000. With more "
                            "rows, a low-rank form learns from all of them, through half this many landmarks."),
                        .initial = 10000.0,
                        .range = Range{10, 40000},
                        .unit = Text::tr("rows")}},
        .fit = fit,
        .fromJson = fromJson,
        .cost = [](const TrainingSize& size) {
            return 1e-8 * size.rows * (3.0 * size.features + 5.0 * std::min<size_t>(size.rows, 10000));
        }};
}

} // namespace bellbird
