#include "core/methods/input_encoder.h"

#include "core/base/indices.h"
#include "core/base/json.h"
#include "core/base/parallel.h"

#include <ranges>
#include <set>

namespace bellbird {

namespace {

using Part = InputEncoder::Part;

/// In alphabetical order. A column that is always missing gets one that no row has, to stay nominal.
std::vector<QString> labelsThatOccur(const Subspace& subspace, size_t feature) {
    std::set<QString> labels;
    for (size_t row = 0; row < subspace.instances(); ++row) {
        if (const double value = subspace.value(row, feature); !isMissing(value)) {
            labels.insert(subspace.attribute(feature).text(value));
        }
    }
    return labels.empty() ? std::vector<QString>{"?"} : std::vector(labels.begin(), labels.end());
}

float indexOfLabel(const std::vector<QString>& labels, const QString& text) {
    auto found = std::ranges::lower_bound(labels, text);
    if (found == labels.end() || *found != text) {
        found = std::ranges::find_if(
            labels, [&](const QString& label) { return label.compare(text, Qt::CaseInsensitive) == 0; });
    }
    return found == labels.end() ? missingInput : static_cast<float>(found - labels.begin());
}

Part learnPart(const Subspace& subspace, Seed seed, const Context& context) {
    Part part{subspace.name()};
    const bool isText = subspace.kind() == Subspace::Kind::Text;
    for (size_t feature = 0; feature < subspace.width(); ++feature) {
        const Attribute& attribute = subspace.attribute(feature);
        part.columns.push_back({attribute.name, isText || attribute.isQuantity() ? std::vector<QString>()
                                                                                 : labelsThatOccur(subspace, feature)});
    }
    // The scale of a computed feature is known to suit single precision.
    if (!subspace.isSinglePrecision()) {
        for (auto [column, scaling] : std::views::zip(part.columns, fitColumnScalings(subspace))) {
            column.scaling = scaling;
        }
    }
    if (isText) {
        std::vector<size_t> rows = indicesBelow(subspace.instances());
        part.words = BagOfWords::fit(subspace, rows, context);
    }
    if (subspace.kind() == Subspace::Kind::Patches) {
        std::vector<std::span<const float>> excerpts;
        for (size_t row = 0; row < subspace.instances(); ++row) {
            for (size_t index = 0; index < subspace.excerptCount(row); ++index) {
                excerpts.push_back(subspace.excerpt(row, index));
            }
        }
        part.patches = std::make_shared<PatchCoder>(PatchCoder::fit(excerpts, seed, context));
    }
    return part;
}

size_t widthOf(const Part& part) {
    if (part.patches) {
        return part.patches->width();
    }
    return part.words ? part.words->words().size() : part.columns.size();
}

InputFeature featureOf(const Part& part, size_t feature) {
    if (part.patches) {
        return {u"code_" + QString::number(feature + 1)};
    }
    return part.words ? InputFeature{part.words->words()[feature]} : part.columns[feature];
}

void encodeRow(const Part& part, const Subspace& subspace, size_t row, size_t excerpt, std::span<float> values) {
    if (part.patches) {
        part.patches->describe(subspace.excerpt(row, excerpt), values);
        return;
    }
    if (subspace.hasExcerpts()) {
        std::ranges::copy(subspace.excerpt(row, excerpt), values.begin());
        return;
    }
    if (part.words) {
        std::ranges::copy(part.words->describe(subspace.text(row)), values.begin());
        return;
    }
    subspace.copyRow(row, values);
    for (size_t feature = 0; feature < values.size(); ++feature) {
        const InputFeature& column = part.columns[feature];
        if (!column.scaling.isIdentity()) {
            values[feature] = static_cast<float>(column.scaling.apply(subspace.value(row, feature)));
        } else if (column.isNominal() && !isMissing(values[feature])) {
            values[feature] =
                indexOfLabel(column.labels, subspace.attribute(feature).text(subspace.value(row, feature)));
        }
    }
}

} // namespace

const Subspace& subspaceNamed(std::span<const Subspace> subspaces, const QString& name) {
    const auto found = std::ranges::find(subspaces, name, &Subspace::name);
    if (found == subspaces.end()) {
        throw Error(Text::tr("the subspace \"%1\" is missing").arg(name));
    }
    return *found;
}

InputEncoder InputEncoder::learn(std::span<const Subspace> training, Seed seed, const Context& context) {
    InputEncoder encoder;
    for (const Subspace& subspace : training) {
        context.throwIfCancelled();
        encoder.parts_.push_back(learnPart(subspace, seed, context));
    }
    return encoder;
}

std::vector<InputFeature> InputEncoder::features() const {
    std::vector<InputFeature> all;
    for (size_t family = 0; const Part& part : parts_) {
        for (size_t feature = 0; feature < widthOf(part); ++feature) {
            all.push_back(featureOf(part, feature));
            all.back().family = family;
            if (parts_.size() > 1) {
                all.back().name.prepend(part.subspace + u'/');
            }
        }
        ++family;
    }
    all.resize(std::max<size_t>(all.size(), 1)); // with no words to know, a column of zeros
    return all;
}

InputEncoder::Encoded InputEncoder::encode(std::span<const Subspace> subspaces, size_t begin, size_t end,
                                           const Context& context) const {
    size_t width = 0;
    std::vector<const Subspace*> sources;
    for (const Part& part : parts_) {
        width += widthOf(part);
        sources.push_back(&subspaceNamed(subspaces, part.subspace));
    }
    Encoded encoded;
    for (size_t instance = begin; instance < end; ++instance) {
        const auto countIn = [instance](const Subspace* source) { return source->excerptCount(instance); };
        encoded.starts.push_back(encoded.starts.back() + countIn(std::ranges::max(sources, {}, countIn)));
    }
    encoded.rows = InputRows(encoded.starts.back(), std::max<size_t>(width, 1));
    parallelChunks(end - begin, 64, [&](size_t first, size_t last) {
        for (size_t index = first; index < last; ++index) {
            context.throwIfCancelled();
            for (size_t row = encoded.starts[index]; row < encoded.starts[index + 1]; ++row) {
                std::span<float> rest = encoded.rows.row(row);
                for (const auto [part, source] : std::views::zip(parts_, sources)) {
                    encodeRow(part, *source, begin + index, row - encoded.starts[index], rest.first(widthOf(part)));
                    rest = rest.subspan(widthOf(part));
                }
            }
        }
    });
    return encoded;
}

Json InputEncoder::toJson() const {
    Json json = Json::array();
    for (const Part& part : parts_) {
        Json stored = {{"subspace", part.subspace}, {"columns", Json::array()}, {"labels", Json::array()}};
        for (const InputFeature& column : part.columns) {
            if (!column.scaling.isIdentity()) {
                stored["scalings"].push_back({{"column", stored["columns"].size()},
                                              {"offset", column.scaling.offset},
                                              {"factor", column.scaling.factor}});
            }
            stored["columns"].push_back(column.name);
            stored["labels"].push_back(column.labels);
        }
        if (const std::optional<BagOfWords>& words = part.words) {
            stored["words"] = words->toJson();
        }
        if (part.patches) {
            stored["patches"] = part.patches->toJson();
        }
        json.push_back(std::move(stored));
    }
    return json;
}

InputEncoder InputEncoder::fromJson(const Json& json) {
    InputEncoder encoder;
    for (const Json& stored : json) {
        Part part{stored.at("subspace")};
        for (const Json& name : stored.at("columns")) {
            part.columns.push_back({name, stored.at("labels").at(part.columns.size())});
        }
        for (const Json& scaling : stored.value("scalings", Json::array())) {
            const size_t column = scaling.at("column");
            const double offset = scaling.at("offset");
            const double factor = scaling.at("factor");
            expect(column < part.columns.size() && !part.columns[column].isNominal());
            expect(std::isfinite(offset) && std::isfinite(factor) && factor > 0);
            part.columns[column].scaling = {.offset = offset, .factor = factor};
        }
        if (stored.contains("words")) {
            part.words = BagOfWords::fromJson(stored["words"]);
        }
        if (stored.contains("patches")) {
            part.patches = std::make_shared<PatchCoder>(PatchCoder::fromJson(stored["patches"]));
        }
        expect(!part.columns.empty());
        encoder.parts_.push_back(std::move(part));
    }
    return encoder;
}

} // namespace bellbird
