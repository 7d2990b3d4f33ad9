#include "core/import/saved_list.h"

#include "core/base/files.h"
#include "core/dataset/column_names.h"
#include "core/dataset/labelled_table.h"
#include "core/import/output_guard.h"
#include "core/io/csv/csv_reader.h"
#include "core/io/table_file.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

bool isArff(const fs::path& file) {
    return lowerSuffix(file) == ".arff";
}

/// The subspaces that a list of tracks would not bring back by itself.
std::vector<std::optional<size_t>> contentsOf(const Dataset& dataset) {
    const bool hasTracks = !dataset.isAll(Medium::None);
    std::vector<std::optional<size_t>> contents(hasTracks ? 1 : 0);
    for (size_t index = 0; index < dataset.subspaces.size(); ++index) {
        if (!hasTracks ||
            std::ranges::contains(dataset.files, dataset.subspaces[index].name(), &FileAlignment::subspace)) {
            contents.emplace_back(index);
        }
    }
    return contents;
}

/// A subspace may be named by a column, and so by any text.
fs::path fileNameOf(QString subspace, const fs::path& suffix) {
    static const QRegularExpression unsafe(R"([/\\:\x00-\x1f]|^\.)");
    return toPath(subspace.replace(unsafe, "_")) += suffix;
}

/// Relative where the track lies below the list, so that they can move together.
std::string pathText(const fs::path& track, const fs::path& list) {
    const fs::path whole = fs::absolute(track);
    if (toPath(toText(whole)) != whole) {
        throw FileError(track, Text::tr("its name is not in UTF-8, so a list cannot hold it"));
    }
    const fs::path relative = whole.lexically_relative(fs::absolute(list).parent_path());
    return (relative.empty() || *relative.begin() == ".." ? whole : relative).string();
}

void writeTracks(const Dataset& dataset, const fs::path& file) {
    std::string text = "path,label";
    for (size_t column = 0; column < dataset.columns.size(); ++column) {
        const QString& name = dataset.columns[column];
        appendCsvText(text += ',', (column == dataset.groupingColumn() ? headingForGroups(name) : name).toStdString());
    }
    for (const Instance& instance : dataset.instances) {
        appendCsvText(text += '\n', pathText(instance.track.path, file));
        appendCsvText(text += ',', instance.label.toStdString());
        for (const QString& field : instance.fields) {
            appendCsvText(text += ',', field.toStdString());
        }
    }
    writeFileAtomically(file, text + '\n');
}

/// The further columns, such as folds, that are neither the group nor features.
std::vector<size_t> plainColumnsOf(const Dataset& dataset) {
    QSet<QString> features;
    for (const Subspace& subspace : dataset.subspaces) {
        for (size_t feature = 0; feature < subspace.width(); ++feature) {
            features.insert(subspace.attribute(feature).name);
        }
    }
    std::vector<size_t> columns;
    for (size_t column = 0; column < dataset.columns.size(); ++column) {
        // Any other column that was no feature might become one on reading.
        const bool isNeverFeature = meaningOf(dataset.columns[column]).kind == NameMeaning::Kind::Bookkeeping;
        if (isNeverFeature && column != dataset.groupingColumn() && !features.contains(dataset.columns[column])) {
            columns.push_back(column);
        }
    }
    return columns;
}

} // namespace

SavedList::SavedList(const Dataset& dataset, const Sources& sources, const fs::path& file) {
    if (!isArff(file) && std::ranges::any_of(dataset.instances, [](const Instance& one) { return one.weight != 1; })) {
        throw FileError(file, Text::tr("CSV cannot hold the weights of the rows. Save them as ARFF."));
    }
    OutputGuard guard;
    guard.addSourcePaths(sources);
    guard.addDataset(dataset);
    const std::vector<std::optional<size_t>> contents = contentsOf(dataset);
    for (const bool forTesting : {false, true}) {
        if (!std::ranges::contains(dataset.instances, forTesting, &Instance::forTesting)) {
            continue;
        }
        const fs::path stem = (file.parent_path() / file.stem()) += forTesting ? "-test" : "";
        for (const std::optional<size_t> subspace : contents) {
            const fs::path name =
                subspace ? fileNameOf(dataset.subspaces[*subspace].name(), file.extension()) : "tracks.csv";
            parts_.push_back(
                {contents.size() > 1 ? stem / name : fs::path(stem) += file.extension(), forTesting, subspace});
            if (guard.isInput(parts_.back().file)) {
                throw FileError(parts_.back().file,
                                Text::tr("it is part of the open data, which is never changed. Choose another name."));
            }
        }
    }
}

std::vector<fs::path> SavedList::files() const {
    std::vector<fs::path> all(parts_.size());
    std::ranges::transform(parts_, all.begin(), &Part::file);
    return all;
}

void SavedList::write(const Dataset& dataset, const Context& context) const {
    for (const auto& part : parts_) {
        std::vector<size_t> rows;
        for (size_t row = 0; row < dataset.instances.size(); ++row) {
            if (dataset.instances[row].forTesting == part.forTesting) {
                rows.push_back(row);
            }
        }
        Dataset side = dataset;
        side.keep(rows);
        renameFoldColumn(side);
        const Context own = context.part(1.0 / static_cast<double>(parts_.size()));
        if (const std::optional<size_t> index = part.subspace) {
            const Subspace& subspace = side.subspaces[*index];
            writeTable(labelledTable(side, subspace, side.groupingColumn(), plainColumnsOf(side)), part.file,
                       isArff(part.file) ? TableFormat::Arff : TableFormat::Csv, own);
        } else {
            writeTracks(side, part.file);
            own.advance(1);
        }
    }
}

} // namespace bellbird
