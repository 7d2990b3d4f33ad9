#include "core/import/annotation_table.h"

#include "core/base/files.h"
#include "core/dataset/column_names.h"
#include "core/dataset/comparable.h"
#include "core/dataset/name_patterns.h"
#include "core/dataset/numbers.h"
#include "core/dataset/partitions.h"
#include "core/import/arff_annotation.h"
#include "core/import/directory_scan.h"
#include "core/import/table_profile.h"
#include "core/io/table_parser.h"
#include "core/io/table_text.h"

#include <QDir>

#include <algorithm>
#include <set>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

using Scope = TrackSearch::Scope;

/// So many matching names are no coincidence.
constexpr size_t minConclusiveCount = 20;

bool isFile(const fs::path& path) {
    std::error_code absent;
    return fs::is_regular_file(path, absent);
}

fs::path resolveLiterally(const fs::path& table, std::string name) {
    if (!isFile(table.parent_path() / name)) {
        std::ranges::replace(name, '\\', '/'); // A list made on Windows.
    }
    return table.parent_path() / name;
}

/// Such a directory holds unrelated collections, so it is not searched for a table's files.
bool isSharedDirectory(const fs::path& directory) {
    std::error_code absent;
    return directory == directory.root_path() || fs::equivalent(directory, toPath(QDir::homePath()), absent) ||
           fs::equivalent(directory, toPath(QDir::tempPath()), absent);
}

/// Finds the column of one table that names files, reading the whole table only if its first rows are promising.
class AudioColumnFinder {
public:
    AudioColumnFinder(TextReader& reader, const TrackSearch& search, const Context& context)
        : reader_(reader), layout_(findCsvLayout(reader)), profile_(layout_), search_(search), context_(context) {
        table_ = {.path = reader.path(),
                  .hasHeader = layout_.hasHeader,
                  .names = layout_.names,
                  .declaredClassColumn = layout_.findDeclaredColumn(ColumnDeclaration::Role::Class)};
    }

    std::optional<AnnotationTable> find(const std::optional<QString>& audioColumn) && {
        const std::optional<size_t> chosen = audioColumn ? table_.findColumn(*audioColumn) : std::nullopt;
        const bool isCollection = lowerSuffix(table_.path) == ".mf";
        if (chosen || isCollection) {
            profile_.fileNameColumns = {chosen.value_or(0)};
            profile_.idColumns.clear();
            profile_.fractionalColumnCount = 0;
            profile_.isPlainList = true;
        } else if (profile_.holdsMeasurements) {
            // A column named "path" says that the table is a list, whatever else it holds.
            std::erase_if(profile_.fileNameColumns, [&](size_t column) {
                return !nameKey(table_.names[column]).endsWith(u"path") || !hasLiteralSample(column);
            });
            profile_.idColumns.clear();
        }
        if (profile_.fileNameColumns.empty() && profile_.idColumns.empty()) {
            return std::nullopt;
        }
        const bool isNearbyFirst = search_.scope == Scope::NearbyTestSet && table_.names.size() > 1;
        if (resolveLiteralColumn() || (isNearbyFirst && resolveNearby()) || resolveIn(search_.knownTracks, true) ||
            (!isNearbyFirst && resolveNearby())) {
            return std::move(table_);
        }
        throwIfAmbiguous();
        if (!profile_.isPlainList || search_.scope == Scope::Discovered) {
            return std::nullopt;
        }
        readRows();
        table_.audioColumn = profile_.fileNameColumns.front();
        return std::move(table_);
    }

private:
    bool hasLiteralSample(size_t column) const {
        return std::ranges::any_of(layout_.sample, [&](const std::vector<std::string>& row) {
            return isFile(resolveLiterally(table_.path, row[column]));
        });
    }

    void readRows() {
        if (!table_.columns.empty()) {
            return;
        }
        table_.columns.resize(table_.names.size());
        const auto addRow = [&](const CsvReader& row) {
            for (size_t column = 0; column < table_.names.size(); ++column) {
                const std::string_view cell = column < row.cells().size() ? row.cells()[column] : std::string_view();
                table_.columns[column].push_back(QString::fromUtf8(cell));
            }
            table_.lineNumbers.push_back(row.line());
        };
        while (reader_.line()) {
            context_.throwIfCancelled();
            layout_.forEachRow(reader_.nextPiece(layout_.betweenRows()), table_.path, addRow);
        }
        table_.tracks.resize(table_.lineNumbers.size());
    }

    TrackIndex::Resolution resolveColumn(const TrackIndex& index, size_t column) {
        readRows();
        // "train.csv" describes the files in "train".
        const QString stem = toText(table_.path.stem());
        const QStringList tableHints{stem, parseSplitPart(stem).transform(getSplitPartName).value_or(stem)};
        return index.resolve(table_.columns[column], [&](size_t row) {
            QStringList cells = tableHints;
            for (const std::vector<QString>& values : table_.columns) {
                cells << values[row];
            }
            return cells;
        });
    }

    TrackIndex indexDirectory(const fs::path& directory) const {
        // File names are strong evidence that the files are near; bare IDs justify only a short search.
        const size_t maxEntryCount = profile_.fileNameColumns.empty() ? 2'000 : 200'000;
        return TrackIndex(isSharedDirectory(directory) ? searchForTracks(directory, 2, context_)
                                                       : searchForTracks(directory, maxEntryCount, context_));
    }

    /// Names that are paths from the table's directory. Those that are spelled differently are looked up.
    bool resolveLiteralColumn() {
        const auto column =
            std::ranges::find_if(profile_.fileNameColumns, [&](size_t index) { return hasLiteralSample(index); });
        if (column == profile_.fileNameColumns.end()) {
            return false;
        }
        readRows();
        table_.audioColumn = *column;
        for (size_t row = 0; row < table_.tracks.size(); ++row) {
            if (fs::path path = table_.getLiteralPath(row); isFile(path)) {
                table_.tracks[row] = std::move(path);
            }
        }
        if (search_.scope != Scope::NearbyTestSet) {
            fillMissingTracks(search_.knownTracks);
        }
        if (search_.searchesNearby() && std::ranges::any_of(table_.tracks, &fs::path::empty)) {
            fillMissingTracks(indexDirectory(plainPath(table_.path).parent_path()));
        }
        return true;
    }

    void fillMissingTracks(const TrackIndex& index) {
        if (index.fileCount() == 0 || std::ranges::none_of(table_.tracks, &fs::path::empty)) {
            return;
        }
        const std::vector<fs::path> files = resolveColumn(index, table_.audioColumn).files;
        std::set<fs::path> usedFiles;
        for (const fs::path& track : table_.tracks) {
            usedFiles.insert(track.empty() ? track : plainPath(track));
        }
        for (size_t row = 0; row < files.size(); ++row) {
            if (table_.tracks[row].empty() && !files[row].empty() && !usedFiles.contains(plainPath(files[row]))) {
                table_.tracks[row] = files[row];
            }
        }
    }

    /// A few matches can be chance, unless the user gave the files together with a column that is meant to name them.
    bool isConvincing(const TrackIndex::Resolution& resolution, size_t column, const TrackIndex& index,
                      bool isKnown) const {
        const bool namesFiles = std::ranges::contains(profile_.fileNameColumns, column);
        const bool isMeant =
            namesFiles || (meaningOf(table_.names[column]).identifies() && search_.scope != Scope::Discovered);
        const bool coversRows = 2 * resolution.resolvedCount >= resolution.files.size();
        const bool coversFiles = 10 * resolution.distinctFileCount >= 9 * index.fileCount() &&
                                 (isKnown || namesFiles || index.fileCount() >= minConclusiveCount);
        return resolution.resolvedCount > resolution.ambiguousCount &&
               ((isKnown && isMeant) || coversRows || coversFiles);
    }

    /// A short table of measurements whose names occur among many other files is a feature file.
    bool isCoincidence(const TrackIndex::Resolution& resolution, const TrackIndex& index) const {
        const size_t matchCount = resolution.resolvedCount + resolution.ambiguousCount;
        return profile_.fractionalColumnCount > 0 && matchCount < minConclusiveCount &&
               4 * matchCount < index.fileCount();
    }

    bool resolveIn(const TrackIndex& index, bool isKnown) {
        std::vector<size_t> columns = profile_.fileNameColumns;
        columns.append_range(profile_.idColumns);
        size_t bestCount = 0;
        for (const size_t column : index.fileCount() == 0 ? std::vector<size_t>() : columns) {
            const auto isIndexed = [&](const auto& row) {
                return index.containsName(QString::fromStdString(row[column]));
            };
            const bool isFirstChoice = isKnown && column == columns.front();
            if (!isFirstChoice && std::ranges::none_of(layout_.sample, isIndexed)) {
                continue;
            }
            TrackIndex::Resolution resolution = resolveColumn(index, column);
            if (!isKnown && isCoincidence(resolution, index)) {
                continue;
            }
            if (resolution.distinctFileCount > bestCount && isConvincing(resolution, column, index, isKnown)) {
                bestCount = resolution.distinctFileCount;
                table_.audioColumn = column;
                table_.tracks = std::move(resolution.files);
            } else if (!ambiguousFiles_ && 2 * resolution.ambiguousCount >= table_.tracks.size() &&
                       resolution.ambiguousCount > 0 && std::ranges::contains(profile_.fileNameColumns, column)) {
                ambiguousFiles_ = resolution.ambiguousExample;
            }
        }
        table_.mayBeFeatureFile = bestCount > 0 && !isKnown && profile_.fractionalColumnCount > 1 &&
                                  areNumbers(table_.columns[table_.audioColumn]);
        return bestCount > 0;
    }

    bool resolveNearby() {
        if (!search_.searchesNearby() || ambiguousFiles_) {
            return false;
        }
        const fs::path directory = plainPath(table_.path).parent_path();
        return resolveIn(indexDirectory(directory), false) ||
               (!ambiguousFiles_ && !isSharedDirectory(directory) &&
                resolveIn(indexDirectory(directory.parent_path()), false));
    }

    void throwIfAmbiguous() const {
        if (ambiguousFiles_ && search_.searchesNearby()) {
            throw FileError(table_.path,
                            Text::tr("its file names match both %1 and %2; open the table together with the one "
                                     "directory that it describes")
                                .arg(toText(ambiguousFiles_->front()), toText(ambiguousFiles_->back())));
        }
    }

    TextReader& reader_;
    CsvLayout layout_;
    TableProfile profile_;
    const TrackSearch& search_;
    const Context& context_;
    AnnotationTable table_;
    std::optional<std::array<fs::path, 2>> ambiguousFiles_;
};

} // namespace

std::optional<size_t> AnnotationTable::findColumn(const QString& name) const {
    const auto found = std::ranges::find(names, comparable(name), comparable);
    return name.isEmpty() || found == names.end() ? std::nullopt : std::optional<size_t>(found - names.begin());
}

fs::path AnnotationTable::getLiteralPath(size_t row) const {
    return resolveLiterally(path, columns[audioColumn][row].toStdString());
}

std::optional<AnnotationTable> readAnnotationTable(const fs::path& path, const std::optional<QString>& audioColumn,
                                                   const TrackSearch& search, const Context& context) {
    std::unique_ptr<TextReader> reader = audioColumn == QString() ? nullptr : openTableText(path);
    if (const TableFormat format = reader ? formatOfText(reader->preview()) : TableFormat::Csv;
        format != TableFormat::Csv) {
        reader = format == TableFormat::Arff ? openArffAnnotation(*reader, context) : nullptr;
    }
    if (!reader) {
        return std::nullopt;
    }
    std::optional<AnnotationTable> table = AudioColumnFinder(*reader, search, context).find(audioColumn);
    for (size_t column = 0; table && column < table->columns.size(); ++column) {
        for (QString& cell : table->columns[column]) {
            if (column != table->audioColumn && cell.size() < 8 && isMissingLabel(cell.toStdString())) {
                cell.clear();
            }
        }
    }
    return table;
}

} // namespace bellbird
