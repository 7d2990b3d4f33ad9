#include "core/learn/scaled_rows.h"

#include "core/base/indices.h"
#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/numeric/packed_rows.h"

#include <algorithm>
#include <cmath>

namespace bellbird {
namespace {

bool needsEncoding(const PaddedMatrix& values, const ExampleSchema& schema) {
    bool needs = std::ranges::any_of(schema.features, &InputFeature::isNominal);
    for (size_t row = 0; row < values.rows() && !needs; ++row) {
        needs = hasMissing(values.row(row));
    }
    return needs;
}

float labelCount(const InputFeature& feature) {
    return static_cast<float>(feature.labels.size());
}

bool isScaled(float value, const InputFeature& feature) {
    return std::isnan(value) || (feature.isNominal() ? feature.isLabelIndex(value) : value >= 0 && value <= 1);
}

QueryBlock makeBlock(const ScaledRows& rows, const QueryBatch& queries, size_t begin, size_t end) {
    QueryBlock block{.firstQuery = begin, .values = rows.scale(queries.values(), begin, end)};
    const PaddedMatrix vectors = rows.encoding().encode(block.values);
    // Rounded as the products are, so that a query is at distance 0 from its copy.
    block.squaredLengths = ProductTable(vectors).squaredLengths();
    block.products = rows.table().makeProducts(vectors.rows());
    rows.table().multiply(rowsOf(vectors, 0, vectors.rows()), block.products);
    return block;
}

} // namespace

std::vector<size_t> orderByClass(const Examples& examples) {
    std::vector<size_t> order = indicesBelow(examples.rows());
    std::ranges::stable_sort(order, {}, [&](size_t row) { return examples.labels[row]; });
    return order;
}

ScaledRows::ScaledRows(RangeScaling scaling, PaddedMatrix values, std::vector<uint32_t> labels,
                       std::vector<double> weights, const ExampleSchema& schema)
    : scaling_(std::move(scaling)),
      values_(std::move(values)),
      labels_(std::move(labels)),
      weights_(std::move(weights)),
      encoding_(values_, weights_, schema),
      encoded_(needsEncoding(values_, schema) ? std::optional(encoding_.encode(values_)) : std::nullopt),
      table_(vectors()),
      squaredLengths_(table_.squaredLengths()),
      labelCounts_(values_.stride()) {
    std::ranges::transform(schema.features, labelCounts_.begin(), labelCount);
    for (size_t label = 0; label <= schema.classes.size(); ++label) {
        classStarts_.push_back(std::ranges::lower_bound(labels_, label) - labels_.begin());
    }
}

std::shared_ptr<const ScaledRows> ScaledRows::of(const TrainingPart& part) {
    return part.shared().get<ScaledRows>([&] {
        const Examples& examples = part.examples();
        RangeScaling scaling(valueRanges(examples.values), *examples.schema);
        PaddedMatrix values(examples.rows(), examples.features());
        std::vector<uint32_t> labels;
        std::vector<double> weights;
        for (const size_t row : orderByClass(examples)) {
            scaling.scale(examples.values.row(row), values.row(labels.size()));
            labels.push_back(examples.labels[row]);
            weights.push_back(examples.weights[row]);
        }
        return ScaledRows(std::move(scaling), std::move(values), std::move(labels), std::move(weights),
                          *examples.schema);
    });
}

Json ScaledRows::toJson(PartWriter& parts) const {
    return parts.add(this, [this] {
        return Json{{"ranges", scaling_.toJson()},
                    {"values", packRows(values_)},
                    {"labels", packArray<uint32_t>(labels_)},
                    {"weights", packArray<double>(weights_)}};
    });
}

std::shared_ptr<const ScaledRows> ScaledRows::fromJson(const Json& json, const ExampleSchema& schema,
                                                       PartReader& parts) {
    expect(json.is_number_unsigned());
    auto shared = parts.get<ScaledRows>(json.get<size_t>(), [&](const Json& stored) {
        auto labels = unpackArray<uint32_t>(stored.at("labels"));
        auto weights = unpackArray<double>(stored.at("weights"));
        PaddedMatrix values = unpackRows(stored.at("values"), schema.features.size());
        expect(!labels.empty() && std::ranges::is_sorted(labels) && labels.back() < schema.classes.size());
        expect(weights.size() == labels.size() && values.rows() == labels.size());
        expect(std::ranges::all_of(weights, [](double weight) { return weight > 0 && weight <= greatestWeight; }));
        for (size_t row = 0; row < values.rows(); ++row) {
            expect(std::ranges::equal(values.row(row), schema.features, isScaled));
        }
        return ScaledRows(RangeScaling::fromJson(stored.at("ranges"), schema), std::move(values), std::move(labels),
                          std::move(weights), schema);
    });
    // A classifier with another schema may have been the first to read it.
    expect(shared->classes() == schema.classes.size() &&
           std::ranges::equal(shared->labelCounts().first(shared->values_.columns()), schema.features, {}, {},
                              labelCount));
    return shared;
}

std::vector<size_t> ScaledRows::presentClasses() const {
    std::vector<size_t> present;
    std::ranges::unique_copy(labels_, std::back_inserter(present));
    return present;
}

PaddedMatrix ScaledRows::scale(const InputRows& rows, size_t begin, size_t end) const {
    PaddedMatrix scaled(end - begin, rows.columns());
    for (size_t row = begin; row < end; ++row) {
        scaling_.scale(rows.row(row), scaled.row(row - begin));
    }
    return scaled;
}

void forEachQueryBlock(const std::shared_ptr<const ScaledRows>& rows, const QueryBatch& queries, const Context& context,
                       const std::function<void(const QueryBlock&)>& visit) {
    constexpr size_t mostKeptCells = size_t{1} << 24U;
    const auto makeEach = [&](const auto& take) {
        parallelChunks(queries.rows(), queryBlockRows, [&](size_t begin, size_t end) {
            context.throwIfCancelled();
            take(makeBlock(*rows, queries, begin, end));
        });
    };
    if (queries.rows() * (rows->rows() + rows->values().stride()) > mostKeptCells) {
        makeEach(visit);
        return;
    }
    const auto blocks = queries.shared().get<std::vector<QueryBlock>>(
        [&] {
            std::vector<QueryBlock> made((queries.rows() + queryBlockRows - 1) / queryBlockRows);
            makeEach([&](QueryBlock block) { std::swap(made[block.firstQuery / queryBlockRows], block); });
            return made;
        },
        rows);
    parallelFor(blocks->size(), [&](size_t index) {
        context.throwIfCancelled();
        visit((*blocks)[index]);
    });
}

} // namespace bellbird
