#include "core/methods/input_binding.h"

#include <algorithm>
#include <map>

namespace bellbird {

namespace {

using Part = InputEncoder::Part;

/// One of the new data's subspaces, seen as a source for one part.
class Candidate {
public:
    Candidate(const Part& part, const Subspace& subspace, const Dataset& dataset) : part_(&part), subspace_(&subspace) {
        const auto file = std::ranges::find(dataset.files, subspace.name(), &FileAlignment::subspace);
        omitsZeros_ = file != dataset.files.end() && file->format == TableFormat::LibSvm;
        std::map<QString, size_t> byName;
        for (size_t feature = 0; feature < subspace.width(); ++feature) {
            byName.emplace(comparable(subspace.attribute(feature).name), feature);
        }
        for (const InputFeature& column : part.columns) {
            const size_t place = places_.size();
            if (place < subspace.width() && subspace.attribute(place).name == column.name) {
                places_.emplace_back(place);
            } else {
                const auto found = byName.find(comparable(column.name));
                places_.push_back(found == byName.end() ? std::nullopt : std::optional(found->second));
            }
        }
    }

    const Subspace& subspace() const { return *subspace_; }

    /// The first column that it does not have.
    std::optional<QString> lack() const {
        const size_t column = std::ranges::find(places_, std::optional<size_t>()) - places_.begin();
        if (part_->words.has_value() != (subspace_->kind() == Subspace::Kind::Text)) {
            return part_->columns.front().name;
        }
        const bool complete = column == places_.size() || omitsZeros_ || part_->words;
        return complete ? std::nullopt : std::optional(part_->columns[column].name);
    }

    Subspace bind() const {
        if (const auto column = lack()) {
            throw Error(Text::tr("the model needs the column \"%1\" in \"%2\"").arg(*column, subspace_->name()));
        }
        const bool isComputed = subspace_->hasExcerpts() && subspace_->width() == places_.size();
        if ((part_->patches != nullptr) != (subspace_->kind() == Subspace::Kind::Patches) ||
            subspace_->hasExcerpts() != isComputed) {
            throw Error(Text::tr("the model's \"%1\" is not what this release computes").arg(part_->subspace));
        }
        if (part_->words || isComputed) {
            return subspace_->renamed(part_->subspace);
        }
        FeatureTable table(attributes());
        std::vector<double> given(subspace_->width());
        std::vector<double> values(places_.size());
        for (size_t row = 0; row < subspace_->instances(); ++row) {
            subspace_->copyRow(row, given);
            std::ranges::transform(places_, values.begin(), [&](const auto& at) { return at ? given[*at] : 0; });
            table.addRow({values});
        }
        return {part_->subspace, std::move(table)};
    }

private:
    std::vector<Attribute> attributes() const {
        std::vector<Attribute> all;
        for (const InputFeature& column : part_->columns) {
            const auto place = places_[all.size()];
            all.push_back(place ? subspace_->attribute(*place) : Attribute{column.name});
            if (!column.isNominal() && !all.back().labels.empty()) {
                throw Error(Text::tr("the model needs numbers in the column \"%1\" of \"%2\"")
                                .arg(column.name, subspace_->name()));
            }
        }
        return all;
    }

    const Part* part_;
    const Subspace* subspace_;
    bool omitsZeros_ = false;
    std::vector<std::optional<size_t>> places_;
};

/// The namesake, or else those that are no other part's namesake and could serve.
std::vector<Candidate> candidatesFor(const Part& part, std::span<const Part> needed, const Dataset& dataset) {
    std::vector<Candidate> found;
    for (const Subspace& subspace : dataset.subspaces) {
        const auto isNamesake = [&](const Part& one) {
            return comparable(one.subspace) == comparable(subspace.name());
        };
        if (isNamesake(part)) {
            return {Candidate(part, subspace, dataset)};
        }
        if (std::ranges::none_of(needed, isNamesake)) {
            found.emplace_back(part, subspace, dataset);
        }
    }
    // A lone one stays, so that the message names the column that it lacks.
    if (found.size() > 1) {
        std::erase_if(found, [](const Candidate& one) { return one.lack().has_value(); });
    }
    if (found.size() > 1) {
        std::erase_if(found, [&](const Candidate& one) { return one.subspace().width() != part.columns.size(); });
    }
    return found;
}

} // namespace

std::vector<Subspace> bindInputs(std::span<const Part> needed, const Dataset& dataset, const Context& context) {
    std::vector<Subspace> bound;
    std::vector<const Subspace*> taken;
    const bool hasText = std::ranges::contains(dataset.subspaces, Subspace::Kind::Text, &Subspace::kind);
    for (const Part& part : needed) {
        if (part.words && !hasText && !dataset.isAll(Medium::None)) {
            context.warn(Text::tr("The model also reads words, and these tracks have none."));
            bound.push_back(Subspace::ofTexts(part.subspace, std::vector<QString>(dataset.instances.size())));
            continue;
        }
        const std::vector<Candidate> candidates = candidatesFor(part, needed, dataset);
        if (candidates.size() != 1 || std::ranges::contains(taken, &candidates.front().subspace())) {
            throw Error(Text::tr("the model needs the subspace \"%1\": give a feature file of that name, or a list, "
                                 "with columns such as \"%2\"")
                            .arg(part.subspace, part.columns.front().name));
        }
        taken.push_back(&candidates.front().subspace());
        bound.push_back(candidates.front().bind());
    }
    return bound;
}

} // namespace bellbird
