#include "core/dataset/stacking.h"

#include "core/dataset/column_names.h"
#include "core/dataset/name_list.h"
#include "core/dataset/numbers.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <map>
#include <ranges>

namespace bellbird {

namespace {

const FileAlignment* fileOf(const Dataset& dataset, const Subspace& subspace) {
    const auto found = std::ranges::find(dataset.files, subspace.name(), &FileAlignment::subspace);
    return found == dataset.files.end() ? nullptr : &*found;
}

/// Where a subspace's features are in another dataset.
struct Counterpart {
    const Subspace* subspace = nullptr;
    std::vector<std::optional<size_t>> features;
    /// A libsvm file ends at its last column that is not all zeros.
    bool absentMeansZero = false;
};

std::vector<std::optional<size_t>> matchFeatures(const Subspace& wanted, const Subspace& given) {
    QHash<QString, std::optional<size_t>> byName;
    QHash<QString, std::optional<size_t>> byKey;
    for (size_t feature = 0; feature < given.width(); ++feature) {
        byName.insert(given.attribute(feature).name, feature);
    }
    std::vector<std::optional<size_t>> features;
    features.reserve(wanted.width());
    for (size_t feature = 0; feature < wanted.width(); ++feature) {
        features.push_back(byName.take(wanted.attribute(feature).name));
    }
    for (const auto& [name, feature] : byName.asKeyValueRange()) {
        if (const auto [owner, isNew] = byKey.tryEmplace(nameKey(name), feature); !isNew) {
            owner->reset();
        }
    }
    for (size_t feature = 0; feature < wanted.width() && !byKey.isEmpty(); ++feature) {
        if (!features[feature]) {
            features[feature] = byKey.take(nameKey(wanted.attribute(feature).name));
        }
    }
    return features;
}

/// How many letters two names share at their beginnings and ends, as "train.mvd" and "test.mvd" do.
ptrdiff_t likeness(const QString& a, const QString& b) {
    return (std::ranges::mismatch(a, b).in1 - a.begin()) +
           (a.end() - std::ranges::mismatch(std::views::reverse(a), std::views::reverse(b)).in1.base());
}

std::vector<Counterpart> findCounterparts(const Dataset& top, const Dataset& bottom) {
    std::vector<Counterpart> all;
    for (const Subspace& wanted : top.subspaces) {
        Counterpart best{.features = std::vector<std::optional<size_t>>(wanted.width())};
        std::tuple<ptrdiff_t, bool, ptrdiff_t, ptrdiff_t> bestScore;
        for (const Subspace& given : bottom.subspaces) {
            auto features = matchFeatures(wanted, given);
            const std::tuple score(std::ranges::count_if(features, [](const auto& one) { return one.has_value(); }),
                                   !std::ranges::contains(all, &given, &Counterpart::subspace),
                                   -static_cast<ptrdiff_t>(given.width()), likeness(wanted.name(), given.name()));
            if (!best.subspace || score > bestScore) {
                const FileAlignment* file = fileOf(bottom, given);
                best = {&given, std::move(features), file != nullptr && file->format == TableFormat::LibSvm};
                bestScore = score;
            }
        }
        all.push_back(std::move(best));
    }
    return all;
}

/// Turns the cells of one attribute into those of another of the same name, adding to that one's labels.
class Translator {
public:
    explicit Translator(Attribute& target) : target_(&target) {
        for (size_t label = 0; label < target.labels.size(); ++label) {
            exact_.tryEmplace(target.labels[label], label);
            loose_.tryEmplace(comparable(target.labels[label]), label);
        }
    }

    double cellFor(const QString& text) {
        if (text.isEmpty() || target_->isQuantity()) {
            return parseNumber(text.toStdString()).value_or(missingValue);
        }
        const auto [cell, isNew] = exact_.tryEmplace(text);
        if (isNew) {
            *cell = *loose_.tryEmplace(comparable(text), target_->labels.size()).iterator;
            if (*cell == target_->labels.size()) {
                target_->labels.push_back(text);
            }
        }
        return static_cast<double>(*cell);
    }

private:
    Attribute* target_;
    QHash<QString, size_t> exact_;
    QHash<QString, size_t> loose_;
};

/// The rows of a counterpart as entries of the subspace that it continues.
class Continuation {
public:
    Continuation(std::vector<Attribute>& attributes, const Counterpart& counterpart, size_t instances)
        : given_(counterpart.subspace), placeOf_(given_ ? given_->width() : 0) {
        for (uint32_t place = 0; place < attributes.size(); ++place) {
            const std::optional<size_t> feature = counterpart.features[place];
            if (!feature || given_ == nullptr) {
                if (!counterpart.absentMeansZero) {
                    absent_.push_back(place);
                }
            } else if (isAlike(attributes[place], given_->attribute(*feature))) {
                placeOf_[*feature] = place;
            } else {
                Translator translator(attributes[place]);
                for (size_t instance = 0; instance < instances; ++instance) {
                    translated_[place].push_back(
                        translator.cellFor(given_->attribute(*feature).text(given_->value(instance, *feature))));
                }
            }
        }
    }

    void copyEntries(size_t instance, std::vector<uint32_t>& columns, std::vector<double>& values) const {
        std::vector<std::pair<uint32_t, double>> entries;
        if (given_) {
            given_->copyEntries(instance, columns, values);
            for (size_t entry = 0; entry < columns.size(); ++entry) {
                if (const auto place = placeOf_[columns[entry]]) {
                    entries.emplace_back(*place, values[entry]);
                }
            }
        }
        for (const uint32_t place : absent_) {
            entries.emplace_back(place, missingValue);
        }
        for (const auto& [place, cells] : translated_) {
            entries.emplace_back(place, cells[instance]);
        }
        std::ranges::sort(entries, {}, &std::pair<uint32_t, double>::first);
        columns.clear();
        values.clear();
        for (const auto& [place, value] : entries) {
            columns.push_back(place);
            values.push_back(value);
        }
    }

private:
    static bool isAlike(const Attribute& a, const Attribute& b) {
        return a.isQuantity() == b.isQuantity() && a.labels == b.labels;
    }

    const Subspace* given_;
    std::vector<std::optional<uint32_t>> placeOf_;
    std::vector<uint32_t> absent_;
    std::map<uint32_t, std::vector<double>> translated_;
};

Subspace stack(const Subspace& top, std::span<const Counterpart> counterparts, std::span<const Dataset> below) {
    std::vector<Attribute> attributes;
    attributes.reserve(top.width());
    for (size_t feature = 0; feature < top.width(); ++feature) {
        attributes.push_back(top.attribute(feature));
    }
    // These add to the attributes' labels, so all of them come before the table.
    std::vector<Continuation> continuations;
    continuations.reserve(below.size());
    for (size_t part = 0; part < below.size(); ++part) {
        continuations.emplace_back(attributes, counterparts[part], below[part].instances.size());
    }
    FeatureTable table(std::move(attributes));
    table.shape = top.shape();
    std::vector<uint32_t> columns;
    std::vector<double> values;
    const auto addRows = [&](const auto& source, size_t count) {
        for (size_t instance = 0; instance < count; ++instance) {
            source.copyEntries(instance, columns, values);
            table.addEntries(columns, values);
        }
    };
    addRows(top, top.instances());
    for (size_t part = 0; part < below.size(); ++part) {
        addRows(continuations[part], below[part].instances.size());
    }
    return {top.name(), std::move(table)};
}

/// Unnamed columns match by their places, which means something only in files of one width.
bool hasFurtherUnnamed(const Subspace& given, const FeatureTable& training) {
    const QString& last = given.attribute(given.width() - 1).name;
    return (last.startsWith(u"component_") || last.startsWith(u"column_")) && !training.column(last);
}

bool hasText(const Attribute& attribute) {
    return std::ranges::any_of(attribute.labels, [](const QString& label) {
        return !meansMissing(label.toStdString()) && !parseNumber(label.toStdString());
    });
}

void requireFeatures(const Subspace& wanted, const FileAlignment& file, const Counterpart& counterpart,
                     const std::filesystem::path& testPath) {
    constexpr qsizetype mostNamed = 5;
    QStringList lacking;
    for (size_t feature = 0; feature < wanted.width(); ++feature) {
        const Attribute& attribute = wanted.attribute(feature);
        if (const auto given = counterpart.features[feature]; !given) {
            lacking << attribute.name;
        } else if (attribute.isQuantity() && hasText(counterpart.subspace->attribute(*given))) {
            throw FileError(
                testPath,
                Text::tr("the column \"%1\" has text here, and numbers in %2").arg(attribute.name, toText(file.path)));
        }
    }
    if (!lacking.isEmpty() && (!counterpart.absentMeansZero || file.format != TableFormat::LibSvm)) {
        throw FileError(testPath, Text::tr("it lacks %n column(s) of %1: %2", nullptr, static_cast<int>(lacking.size()))
                                      .arg(toText(file.path), formatNameList(lacking, mostNamed)));
    }
    if (lacking.isEmpty() && wanted.width() > 0 && hasFurtherUnnamed(*counterpart.subspace, *file.table)) {
        throw FileError(testPath, Text::tr("its rows have more values than those of %1").arg(toText(file.path)));
    }
}

} // namespace

std::vector<Subspace> stackSubspaces(const Dataset& top, std::span<const Dataset> below) {
    std::vector<std::vector<Counterpart>> bySubspace(top.subspaces.size());
    for (const Dataset& part : below) {
        std::vector<Counterpart> found = findCounterparts(top, part);
        for (size_t index = 0; index < found.size(); ++index) {
            bySubspace[index].push_back(std::move(found[index]));
        }
    }
    std::vector<Subspace> stacked;
    stacked.reserve(bySubspace.size());
    for (size_t index = 0; index < bySubspace.size(); ++index) {
        stacked.push_back(stack(top.subspaces[index], bySubspace[index], below));
    }
    return stacked;
}

void requireSameFeatures(const Dataset& training, const Dataset& test) {
    const std::vector<Counterpart> counterparts = findCounterparts(training, test);
    for (size_t index = 0; index < counterparts.size() && !test.files.empty(); ++index) {
        const Subspace& wanted = training.subspaces[index];
        const Counterpart& counterpart = counterparts[index];
        const FileAlignment* testFile = fileOf(test, *counterpart.subspace);
        if (const FileAlignment* file = fileOf(training, wanted)) {
            requireFeatures(wanted, *file, counterpart, (testFile ? *testFile : test.files.front()).path);
        }
    }
}

} // namespace bellbird
