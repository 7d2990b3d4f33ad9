#include "core/import/summary_candidates.h"

#include "core/dataset/id_matching.h"
#include "core/dataset/name_list.h"
#include "core/dataset/partitions.h"

#include <algorithm>

namespace bellbird {

namespace {

void addCandidate(ImportDecision& decision, const ImportSource& source) {
    const auto isSame = [&](const ImportSource& other) {
        return other.selector == source.selector || other.description == source.description;
    };
    if (std::ranges::none_of(decision.candidates, isSame)) {
        decision.candidates.push_back(source);
    }
}

/// Evenly spaced instances, which are enough to tell which columns vary.
std::vector<Instance> sampleInstances(const Dataset& dataset) {
    constexpr size_t sampleSize = 500;
    const size_t step = std::max<size_t>(1, dataset.instances.size() / sampleSize);
    std::vector<Instance> sample;
    for (size_t row = 0; row < dataset.instances.size(); row += step) {
        sample.push_back(dataset.instances[row]);
    }
    return sample;
}

std::vector<QString> listVaryingColumns(const Dataset& dataset, std::span<const Instance> sample) {
    std::vector<QString> names;
    for (size_t column = 0; column < dataset.columns.size(); ++column) {
        const auto differs = [&](const Instance& one) { return one.fields[column] != sample.front().fields[column]; };
        // Import adds its group column only after the labels are decided, so that name selects nothing.
        const bool isAdded = dataset.columns[column] == dataset.groupColumn &&
                             dataset.import.groups.selected.selector != dataset.groupColumn;
        if (!isAdded && std::ranges::any_of(sample, differs)) {
            names.push_back(dataset.columns[column]);
        }
    }
    return names;
}

void describeFeatures(Dataset& dataset) {
    ImportDecision& features = dataset.import.features;
    QStringList fileNames;
    for (const FileAlignment& file : dataset.files) {
        if (!file.forTesting) {
            fileNames << toText(file.path.filename());
        }
    }
    if (fileNames.isEmpty()) {
        features.selected.description = dataset.isAll(Medium::Midi) && !dataset.instances.empty()
                                            ? Text::tr("computed from the notes")
                                            : Text::tr("computed from the audio");
        for (ImportSource& candidate : features.candidates) {
            candidate = candidate.selector == features.selected.selector ? features.selected : candidate;
        }
        return;
    }
    constexpr qsizetype maxNameCount = 3;
    features = {{{}, Text::tr("columns of %1").arg(formatNameList(fileNames, maxNameCount))}};
    const FileAlignment& file = dataset.files.front();
    if (fileNames.size() == 1 && file.format == TableFormat::Csv && !dataset.instances.empty() &&
        hasTrackSuffix(dataset.instances.front().id)) {
        features.candidates = {features.selected, {file.id.chosen, Text::tr("computed from the audio")}};
    }
}

} // namespace

void completeImportSummary(Dataset& dataset, const DerivedColumns& derivedColumns) {
    describeFeatures(dataset);
    ImportSummary& summary = dataset.import;
    if (summary.labels.selected.selector.isEmpty()) {
        summary.labels.selected.description = Text::tr("none");
    }
    for (ImportDecision* decision : {&summary.labels, &summary.groups, &summary.folds, &summary.features}) {
        for (const ImportSource& source : decision->ambiguous) {
            addCandidate(*decision, source);
        }
        addCandidate(*decision, decision->selected);
    }
    const std::vector<Instance> sample = sampleInstances(dataset);
    std::vector<QString> names = listVaryingColumns(dataset, sample);
    for (const FileAlignment& file : dataset.files) {
        std::ranges::copy_if(file.label.candidates, std::back_inserter(names),
                             [&](const QString& name) { return name != file.id.chosen; });
    }
    names.append_range(derivedColumns.listSelectors(sample));
    const bool hasTestSet = std::ranges::any_of(dataset.instances, &Instance::forTesting);
    for (const QString& name : names) {
        const ImportSource source = derivedColumns.describe(name);
        if (name == dataset.foldColumn || name == summary.labels.selected.selector) {
            continue;
        }
        addCandidate(summary.labels, source);
        addCandidate(summary.groups, source);
        if (!hasTestSet) {
            addCandidate(summary.folds, source);
        }
    }
    addCandidate(summary.groups, {{}, Text::tr("none")});
    addCandidate(summary.folds, {{}, Text::tr("random")});
}

} // namespace bellbird
