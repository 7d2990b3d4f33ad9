#include "app/gui/collection.h"

#include "core/base/indices.h"
#include "core/extract/survey.h"
#include "core/import/import_roles.h"
#include "widgets/views/table_model.h"

namespace bellbird::gui {

namespace {

bool areLooseSongs(const Dataset& dataset, const Sources& sources) {
    const bool isAnnotated = !dataset.annotationTables.empty() && !dataset.columns.empty();
    return dataset.instances.size() > 1 && dataset.isAll(Medium::Audio) && !isAnnotated && !sources.columns.label &&
           std::ranges::all_of(dataset.instances, &QString::isEmpty, &Instance::label);
}

std::vector<size_t> rowsInKeyOrder(const Dataset& dataset) {
    std::vector<size_t> rows = indicesBelow(dataset.instances.size());
    std::ranges::stable_sort(rows,
                             [&](size_t a, size_t b) { return dataset.instances[a].key < dataset.instances[b].key; });
    return rows;
}

} // namespace

Collection::Collection(Sources where, const Cache& cache, const Context& context) : sources(std::move(where)) {
    Sources unedited = sources;
    unedited.edits.clear();
    Dataset all = readSources(unedited, context.part(0.1));
    if (!areLooseSongs(all, sources) && !findAmbiguousRole(all.import)) {
        examineTracks(all, cache, context.part(0.9));
    }
    listed = std::make_shared<const Dataset>(std::move(all));
    listedClasses = listed->classes();
    rowsByKey = rowsInKeyOrder(*listed);
    derive();
}

Collection::Collection(const Collection& other, Edits edits)
    : sources(other.sources), listed(other.listed), listedClasses(other.listedClasses), rowsByKey(other.rowsByKey) {
    sources.edits = std::move(edits);
    derive();
}

void Collection::derive() {
    hasTracks_ = !listed->isAll(Medium::None);
    dataset = *listed;
    const std::vector<size_t> included = applyEdits(dataset, sources.edits);
    findings = audit(dataset);
    for (Finding& finding : findings) {
        for (Finding::Member& member : finding.members) {
            member.row = included[member.row];
        }
    }
    std::vector<size_t> usableRows;
    for (size_t row = 0; row < included.size(); ++row) {
        if (dataset.instances[row].track.health.isUsable()) {
            usableRows.push_back(row);
            listedRows.push_back(included[row]);
        }
    }
    // keepUsable also drops the unlabelled instances, which the window shows so that they can be labelled.
    Dataset evaluated = dataset;
    keepUsable(evaluated, sources);
    if (usableRows.size() < included.size()) {
        dataset.keep(usableRows);
    }
    dataset.problems = evaluated.problems;
    requireInstances(dataset, sources);
    unlabelledCount = dataset.instances.size() - evaluated.instances.size();
    grouping = groupInstances(evaluated, {});
    classCounts = dataset.classCounts();
    std::ranges::transform(classCounts, std::back_inserter(classes), &ClassCount::name);
}

bool Collection::isLooseSongs() const {
    return areLooseSongs(*listed, sources);
}

QString Collection::title() const {
    return dataset.isSynthetic() ? Text::tr("Synthetic demo") : namesOf(sources.data);
}

QString Collection::summary() const {
    const auto count = static_cast<int>(dataset.instances.size());
    QStringList facts{hasTracks() ? Text::tr("%Ln track(s)", nullptr, count) : Text::tr("%Ln row(s)", nullptr, count),
                      Text::tr("%n class(es)", nullptr, static_cast<int>(classes.size()))};
    if (unlabelledCount > 0) {
        facts << Text::tr("%Ln without a label", nullptr, static_cast<int>(unlabelledCount));
    }
    if (hasTracks()) {
        facts << clockText(dataset.seconds());
    } else {
        facts << Text::tr("%Ln feature(s)", nullptr, static_cast<int>(dataset.featureCount()));
    }
    if (!sources.test.empty()) {
        const auto tested = std::ranges::count_if(dataset.instances, &Instance::forTesting);
        facts << Text::tr("%L1 of them for testing, from %2").arg(tested).arg(namesOf(sources.test));
    }
    return facts.join(u" · ");
}

Cell Collection::classCell(const QString& label) const {
    const auto found = std::ranges::find(classes, label);
    return found == classes.end() ? Cell{label} : Cell::ofClass(label, found - classes.begin());
}

std::vector<Edit> Collection::editsByRow(const Edits& edits) const {
    std::vector<Edit> byRow(rowsByKey.size());
    auto entry = edits.begin();
    for (auto row = rowsByKey.begin(); row != rowsByKey.end() && entry != edits.end();) {
        const auto order = listed->instances[*row].key <=> entry->first;
        if (std::is_lt(order)) {
            ++row;
        } else if (std::is_gt(order)) {
            ++entry;
        } else {
            byRow[*row++] = (entry++)->second;
        }
    }
    return byRow;
}

} // namespace bellbird::gui
