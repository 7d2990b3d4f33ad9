#include "core/dataset/edits.h"

#include "core/dataset/labels.h"

#include <QHash>

#include <algorithm>

namespace bellbird {

namespace {

void relabel(Dataset& dataset, const std::map<size_t, QString>& labels) {
    const size_t column = dataset.addColumns(std::array{originalLabelColumn.toString()}).front();
    // The spelling that the sources have stands, wherever the edited row lies.
    LabelSpeller spell;
    const std::vector<QString> classes = dataset.classes();
    spell.declare(classes);
    for (const QString& name : classes) {
        spell(name);
    }
    for (Instance& instance : dataset.instances) {
        instance.fields.resize(dataset.columns.size());
    }
    for (const auto& [row, label] : labels) {
        Instance& instance = dataset.instances[row];
        if (instance.fields[column].isEmpty()) {
            instance.fields[column] = instance.label;
        }
        instance.label = spell(label);
    }
}

} // namespace

void assignKeys(Dataset& dataset) {
    std::array<QHash<QString, uint32_t>, 2> seen;
    seen.front().reserve(std::ssize(dataset.instances));
    for (Instance& instance : dataset.instances) {
        const QString id = instance.key.id.isEmpty() ? instance.id : instance.key.id;
        instance.key = {id, ++seen[instance.forTesting ? 1 : 0][id], instance.forTesting};
    }
}

std::vector<size_t> applyEdits(Dataset& dataset, const Edits& edits) {
    std::vector<size_t> kept;
    std::map<size_t, QString> labels;
    size_t matched = 0;
    for (size_t row = 0; row < dataset.instances.size(); ++row) {
        const auto found = edits.find(dataset.instances[row].key);
        const Edit edit = found == edits.end() ? Edit() : found->second;
        matched += found == edits.end() ? 0 : 1;
        if (edit.excluded) {
            continue;
        }
        kept.push_back(row);
        if (edit.label && *edit.label != dataset.instances[row].label) {
            labels.emplace(row, *edit.label);
        }
    }
    const size_t excluded = dataset.instances.size() - kept.size();
    if (!labels.empty()) {
        relabel(dataset, labels);
    }
    if (excluded > 0) {
        dataset.keep(kept);
    }
    if (excluded > 0 || !labels.empty()) {
        dataset.notes.push_back(
            Text::tr("The data is edited: %L1 excluded, %L2 relabelled.").arg(excluded).arg(labels.size()));
    }
    // Training a model leaves the test set aside, and its edits with it.
    const bool hasTestSet = std::ranges::any_of(dataset.instances, &Instance::forTesting);
    const size_t meant =
        std::ranges::count_if(edits, [&](const auto& entry) { return hasTestSet || !entry.first.forTesting; });
    if (matched < meant) {
        dataset.notes.push_back(
            Text::tr("The data has no track or row for %Ln edit(s).", nullptr, static_cast<int>(meant - matched)));
    }
    return kept;
}

} // namespace bellbird
