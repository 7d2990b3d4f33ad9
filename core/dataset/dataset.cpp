#include "core/dataset/dataset.h"

#include "core/dataset/labels.h"
#include "core/dataset/stacking.h"

#include <algorithm>
#include <map>
#include <set>

namespace bellbird {

namespace {

/// A track whose ID is taken goes by its path.
void appendInstances(Dataset& all, Dataset& more, const std::set<QString>& takenIds) {
    // Two sources may call their artists by different headings.
    if (const auto own = all.groupingColumn(), theirs = more.groupingColumn();
        own && theirs && !more.column(all.columns[*own])) {
        more.columns[*theirs] = all.columns[*own];
        all.groupColumn = all.columns[*own];
    }
    const std::vector<size_t> places = all.addColumns(more.columns);
    for (Instance& instance : more.instances) {
        std::vector<QString> fields(all.columns.size());
        for (size_t index = 0; index < places.size(); ++index) {
            fields[places[index]] = std::move(instance.fields[index]);
        }
        instance.fields = std::move(fields);
        if (takenIds.contains(instance.id) && !instance.track.path.empty()) {
            if (instance.key.id.isEmpty()) {
                instance.key.id = instance.id;
            }
            instance.id = toText(instance.track.path);
        }
        all.instances.push_back(std::move(instance));
    }
}

} // namespace

Medium Track::medium() const {
    if (path.empty()) {
        return Medium::None;
    }
    return isMidi ? Medium::Midi : Medium::Audio;
}

std::optional<size_t> Dataset::column(const QString& name) const {
    const auto found = std::ranges::find(columns, comparable(name), comparable);
    return found == columns.end() ? std::nullopt : std::optional<size_t>(found - columns.begin());
}

std::optional<size_t> Dataset::groupingColumn() const {
    return column(groupColumn.isEmpty() ? "artist" : groupColumn);
}

std::vector<ClassCount> Dataset::classCounts() const {
    std::map<QString, size_t> counts;
    for (const Instance& instance : instances) {
        if (!instance.label.isEmpty()) {
            ++counts[instance.label];
        }
    }
    std::vector<ClassCount> sorted;
    sorted.reserve(counts.size());
    for (const auto& [name, count] : counts) {
        sorted.push_back({name, count});
    }
    std::ranges::stable_sort(sorted, {}, [](const ClassCount& entry) { return comparable(entry.name); });
    return sorted;
}

std::vector<QString> Dataset::classes() const {
    std::vector<QString> names;
    for (const ClassCount& entry : classCounts()) {
        names.push_back(entry.name);
    }
    return names;
}

std::vector<size_t> Dataset::labelIndices() const {
    std::map<QString, size_t> indexOf;
    for (const QString& name : classes()) {
        indexOf.emplace(name, indexOf.size());
    }
    std::vector<size_t> labels;
    labels.reserve(instances.size());
    for (const Instance& instance : instances) {
        labels.push_back(indexOf.at(instance.label));
    }
    return labels;
}

double Dataset::seconds() const {
    return std::ranges::fold_left(instances, 0.0,
                                  [](double sum, const Instance& one) { return sum + one.track.seconds; });
}

size_t Dataset::featureCount() const {
    return std::ranges::fold_left(subspaces, size_t{0},
                                  [](size_t sum, const Subspace& one) { return sum + one.width(); });
}

bool Dataset::isSynthetic() const {
    return std::ranges::any_of(instances, [](const Instance& one) { return one.track.format.synthetic; });
}

bool Dataset::isAll(Medium medium) const {
    return std::ranges::all_of(instances, [&](const Instance& one) { return one.track.medium() == medium; });
}

void Dataset::requireAudio(const QString& method) const {
    const auto other =
        std::ranges::find_if(instances, [](const Instance& one) { return one.track.medium() != Medium::Audio; });
    if (other != instances.end()) {
        throw Error(other->track.isMidi ? Text::tr("%1 needs audio, but \"%2\" is a MIDI file").arg(method, other->id)
                                        : Text::tr("%1 needs audio, but the data is a table of features").arg(method));
    }
}

void Dataset::keep(std::span<const size_t> rows) {
    std::vector<Instance> kept;
    kept.reserve(rows.size());
    for (const size_t row : rows) {
        kept.push_back(instances[row]);
    }
    instances = std::move(kept);
    for (Subspace& subspace : subspaces) {
        subspace = subspace.select(rows);
    }
}

std::vector<size_t> Dataset::addColumns(std::span<const QString> names) {
    std::vector<size_t> places;
    for (const QString& name : names) {
        places.push_back(column(name).value_or(columns.size()));
        if (places.back() == columns.size()) {
            columns.push_back(name);
        }
    }
    return places;
}

void Dataset::adoptReports(const Dataset& other) {
    problems.append_range(other.problems);
    notes.append_range(other.notes);
    files.append_range(other.files);
    annotationTables.append_range(other.annotationTables);
    if (groupColumn.isEmpty()) {
        groupColumn = other.groupColumn;
    }
}

void Dataset::append(std::span<Dataset> parts) {
    const Dataset* top = this;
    std::span<const Dataset> below = parts;
    for (; top->instances.empty() && !below.empty(); below = below.subspan(1)) {
        top = &below.front();
    }
    subspaces = below.empty() ? top->subspaces : stackSubspaces(*top, below);

    std::set<QString> trackIds;
    size_t noted = 0;
    for (Dataset& more : parts) {
        for (; noted < instances.size(); ++noted) {
            if (!instances[noted].track.path.empty()) {
                trackIds.insert(instances[noted].id);
            }
        }
        appendInstances(*this, more, trackIds);
        adoptReports(more);
    }
    for (Instance& instance : instances) {
        instance.fields.resize(columns.size());
    }
    unifyLabels(*this);
}

} // namespace bellbird
