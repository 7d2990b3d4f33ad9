#include "core/import/sources.h"

#include "core/dataset/name_list.h"
#include "core/import/fold_inference.h"
#include "core/import/group_inference.h"
#include "core/import/row_digests.h"
#include "core/import/screening.h"
#include "core/import/side_reader.h"
#include "core/import/summary_candidates.h"
#include "core/import/test_set.h"

#include <QStringList>

#include <algorithm>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

/// The names that the choice gives to roles other than the class, which a selector can fill.
std::vector<QString> listSelectableNames(const ColumnChoice& choice) {
    std::vector<QString> names{choice.group.value_or(""), choice.folds.value_or("")};
    names.append_range(choice.ignored);
    std::erase(names, QString());
    return names;
}

void requireChosenColumns(const Sources& sources, const Side& training, const DerivedColumns& derivedColumns) {
    constexpr qsizetype maxNameCount = 30;
    std::vector<QString> names = training.columnNames;
    names.append_range(training.dataset.columns);
    for (const fs::path& path : sources.data) {
        const ColumnChoice choice = getColumnChoice(sources, path);
        std::vector<QString> requested = listSelectableNames(choice);
        requested.append_range(
            std::array{choice.label.value_or(""), choice.id.value_or(""), choice.audio.value_or("")});
        requested.append_range(choice.included);
        for (const QString& name : requested) {
            if (name.isEmpty() || containsName(names, name) || derivedColumns.isSelector(name)) {
                continue;
            }
            QStringList known;
            for (const QString& other : names) {
                if (known.size() <= maxNameCount && !other.isEmpty() && !other.contains(u':') &&
                    !known.contains(other)) {
                    known << other;
                }
            }
            const QString list = formatNameList(known, maxNameCount);
            throw UsageError(known.isEmpty()
                                 ? Text::tr("\"%1\" names a column, but the data has no columns").arg(name)
                                 : Text::tr("\"%1\" names no column of the data, which has: %2").arg(name, list));
        }
    }
}

void requireFeatures(const Dataset& dataset) {
    if (dataset.subspaces.empty() && !dataset.files.empty() && dataset.isAll(Medium::None)) {
        const QStringList notes(dataset.notes.begin(), dataset.notes.end());
        throw FileError(dataset.files.front().path,
                        Text::tr("it has neither features nor a column \"path\" that lists tracks. Columns are "
                                 "separated by commas, semicolons or tabs. %1")
                            .arg(notes.join(u' '))
                            .trimmed());
    }
}

void selectGroupsAndFolds(Dataset& dataset, const ColumnChoice& choice, DerivedColumns& derivedColumns) {
    for (const QString& name : listSelectableNames(choice)) {
        if (!dataset.column(name) && derivedColumns.isSelector(name)) {
            setColumnValues(dataset, name, derivedColumns.computeValues(dataset.instances, name));
        }
    }
    selectFolds(dataset, choice.folds, derivedColumns);
    selectGroups(dataset, choice.group, derivedColumns);
}

} // namespace

Dataset readSources(const Sources& sources, const Context& context) {
    const auto getPart = [&](const std::vector<fs::path>& paths) {
        return context.part(static_cast<double>(paths.size()) /
                            static_cast<double>(std::max<size_t>(1, sources.data.size() + sources.test.size())));
    };
    DerivedColumns derivedColumns;
    Side training = readSide(sources.data, sources, Dataset(), derivedColumns, getPart(sources.data));
    requireChosenColumns(sources, training, derivedColumns);
    Dataset all = std::move(training.dataset);
    screenColumns(all, training.choices, context);
    requireFeatures(all);
    if (!sources.test.empty()) {
        addTestSet(all, readSide(sources.test, sources, all, derivedColumns, getPart(sources.test)).dataset, sources);
    }
    selectGroupsAndFolds(all, getColumnChoice(sources, sources.data.empty() ? fs::path() : sources.data.front()),
                         derivedColumns);
    completeImportSummary(all, derivedColumns);
    if (!all.files.empty()) {
        digestRows(all, context);
    }
    assignKeys(all);
    applyEdits(all, sources.edits);
    return all;
}

} // namespace bellbird
