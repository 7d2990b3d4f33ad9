#include "core/import/side_reader.h"

#include "core/audio/decode.h"
#include "core/audio/midi_file.h"
#include "core/audio/probe.h"
#include "core/base/files.h"
#include "core/dataset/column_roles.h"
#include "core/dataset/id_matching.h"
#include "core/dataset/labels.h"
#include "core/import/joining.h"
#include "core/import/track_columns.h"
#include "core/import/track_labels.h"
#include "core/io/somlib/somlib_files.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <variant>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

struct LoneTrack {};
struct FeatureFile {};
/// The template or class file of another source, which reads it unasked.
struct Companion {};

struct Source {
    fs::path path;
    std::variant<FeatureFile, Companion, LoneTrack, DirectoryScan, AnnotationTable> content;

    template <class Content>
    bool holds() const {
        return std::holds_alternative<Content>(content);
    }
};

bool isCompanion(const fs::path& path, std::span<const fs::path> others) {
    const std::string suffix = lowerSuffix(uncompressedName(path));
    return (suffix == ".tv" || suffix == ".cls") && std::ranges::any_of(others, [&](const fs::path& other) {
               return lowerSuffix(uncompressedName(other)) != suffix && findCompanion(other, suffix) == path;
           });
}

bool isSameFile(const fs::path& first, const fs::path& second) {
    std::error_code absent;
    return fs::equivalent(first, second, absent);
}

ImportSource describeAudioColumn(const Annotation& annotation) {
    const QString& name = annotation.table.names[annotation.table.audioColumn];
    return {name, Text::tr("computed from the tracks that %1 names").arg(annotation.name)};
}

class SideReader {
public:
    SideReader(const Sources& sources, const Dataset& training, DerivedColumns& derivedColumns)
        : sources_(sources), training_(training), derivedColumns_(derivedColumns) {
        learnClasses(training);
    }

    Side read(std::span<const fs::path> paths, const Context& context) && {
        std::vector<Source> sources = classifySources(paths, context);
        const auto tableCount = static_cast<double>(std::ranges::count_if(sources, &Source::holds<FeatureFile>));
        TrackCollector collector(derivedColumns_);
        for (Source& source : sources) {
            if (source.holds<FeatureFile>()) {
                tablePaths_.push_back(source.path);
                tables_.push_back(readTable(source.path, context.part(1 / tableCount)));
                std::ranges::transform(tables_.back().table.attributes(), std::back_inserter(side_.columnNames),
                                       &Attribute::name);
            } else if (!source.holds<Companion>()) {
                tracksPosition_ = tracksPosition_.value_or(std::pair(tables_.size(), source.path));
                side_.choices["metadata"] = getColumnChoice(sources_, source.path);
                collect(source, collector);
            }
        }
        for (const Source& source : sources) {
            if (const auto* scan = std::get_if<DirectoryScan>(&source.content)) {
                discoverTables(source.path, *scan, collector, context);
            }
        }
        Dataset tracks = completeTracks(std::move(collector).finish(), context);
        const ImportSummary trackSummary = tracks.import;
        side_.dataset = join(makeCollections(std::move(tracks)));
        side_.dataset.import = trackSummary;
        completeLabels();
        context.advance(tables_.empty() ? 1 : 0);
        return std::move(side_);
    }

private:
    /// Directories are scanned first, since a table may name their files wherever it stands among the sources.
    std::vector<Source> classifySources(std::span<const fs::path> paths, const Context& context) {
        std::vector<Source> sources;
        std::vector<fs::path> knownTracks;
        for (const fs::path& path : paths) {
            Source& source = sources.emplace_back(path);
            if (std::error_code reportedBelow; fs::is_directory(path, reportedBelow)) {
                for (const fs::path& track :
                     source.content.emplace<DirectoryScan>(scanDirectory(path, context)).tracks) {
                    knownTracks.push_back(path / track);
                }
            } else if (isCompanion(path, paths)) {
                source.content = Companion();
            } else if (const InputFile mustExist(path); hasTrackSuffix(toText(path))) {
                source.content = LoneTrack();
            }
        }
        const auto fileCount = std::ranges::count_if(sources, &Source::holds<FeatureFile>);
        if (fileCount == 0) {
            return sources;
        }
        auto scope = TrackSearch::Scope::Nearby;
        if (knownTracks.empty() && !training_.instances.empty() && training_.files.empty()) {
            scope = TrackSearch::Scope::NearbyTestSet;
            std::ranges::transform(training_.instances, std::back_inserter(knownTracks),
                                   [](const Instance& instance) { return instance.track.path; });
        }
        const TrackIndex index(std::move(knownTracks));
        // Beside feature files, a list is there for its labels, and its tracks are not searched for.
        const auto isFeatureFormat = [](const Source& source) {
            static const QStringList suffixes{".arff", ".vec", ".libsvm", ".svm", ".npy"};
            return suffixes.contains(QString::fromStdString(lowerSuffix(uncompressedName(source.path))));
        };
        const bool hasFeatureFiles =
            !training_.files.empty() || (fileCount > 1 && std::ranges::any_of(sources, isFeatureFormat));
        const TrackSearch search{index, hasFeatureFiles ? TrackSearch::Scope::KnownTracks : scope};
        for (Source& source : sources) {
            if (source.holds<FeatureFile>()) {
                classifyFile(source, search, context);
            }
        }
        return sources;
    }

    void classifyFile(Source& source, const TrackSearch& search, const Context& context) const {
        try {
            auto table =
                readAnnotationTable(source.path, getColumnChoice(sources_, source.path).audio, search, context);
            // A test table is read as the training tables were.
            const auto isTrainingFeature = [&](const QString& name) {
                return std::ranges::any_of(training_.files, [&](const FileAlignment& file) {
                    const auto column = file.table->column(name);
                    return column && file.table->attribute(*column).isQuantity() && name != file.label.chosen &&
                           name != file.id.chosen;
                });
            };
            if (table && std::ranges::none_of(table->names, isTrainingFeature)) {
                source.content = *std::move(table);
            }
        } catch (const FileError&) {
            if (!isMidiFile(source.path) && !containsAudio(source.path)) {
                throw;
            }
            source.content = LoneTrack();
        }
    }

    /// A test list's class column is the training list's, if it has one of that name.
    ColumnChoice getAnnotationChoice(const AnnotationTable& table, const fs::path& source) const {
        ColumnChoice choice = getColumnChoice(sources_, source);
        if (const QString& name = training_.import.labels.selected.selector; !choice.label && table.findColumn(name)) {
            choice.label = name;
        }
        return choice;
    }

    void collect(Source& source, TrackCollector& collector) {
        if (const auto* scan = std::get_if<DirectoryScan>(&source.content)) {
            collector.addDirectory(source.path, *scan);
        } else if (auto* table = std::get_if<AnnotationTable>(&source.content)) {
            for (const fs::path& track : table->tracks) {
                annotatedTracks_.insert(track.empty() ? track : plainPath(track));
            }
            const ColumnChoice choice = getAnnotationChoice(*table, source.path);
            collector.addTable(std::move(*table), choice);
        } else {
            collector.addTrack(source.path);
        }
    }

    /// Finds the annotation tables in a directory, unless the user has named one for its tracks.
    void discoverTables(const fs::path& directory, const DirectoryScan& scan, TrackCollector& collector,
                        const Context& context) const {
        const auto isAnnotated = [&](const fs::path& track) {
            return annotatedTracks_.contains(plainPath(directory / track));
        };
        if (scan.tables.empty() || (!annotatedTracks_.empty() && std::ranges::any_of(scan.tracks, isAnnotated))) {
            return;
        }
        const TrackIndex index({std::from_range, scan.tracks | std::views::transform([&](const fs::path& track) {
                                                     return directory / track;
                                                 })});
        for (const fs::path& relative : scan.tables) {
            const fs::path path = directory / relative;
            if (std::ranges::any_of(tablePaths_, [&](const fs::path& named) { return isSameFile(named, path); })) {
                continue;
            }
            try {
                if (auto table = readAnnotationTable(path, getColumnChoice(sources_, directory).audio,
                                                     {index, TrackSearch::Scope::Discovered}, context)) {
                    const ColumnChoice choice = getAnnotationChoice(*table, directory);
                    collector.addDiscoveredTable(*std::move(table), directory, choice);
                }
            } catch (const FileError& error) {
                // Most text files are prose.
                if (lowerSuffix(path) != ".txt") {
                    collector.addProblem(
                        {path, Text::tr("not used as an annotation table: %1").arg(error.problem().message)});
                }
            }
        }
    }

    Dataset completeTracks(CollectedTracks tracks, const Context& context) {
        Dataset& dataset = tracks.dataset;
        for (Instance& instance : dataset.instances) {
            const fs::path& path = instance.track.path;
            instance.track.isMidi = hasMidiSuffix(path) || (!hasAudioSuffix(path) && isMidiFile(path));
        }
        derivedColumns_.loadTags(dataset, context);
        labelTracks(tracks, derivedColumns_, knownClasses_);
        unifyLabels(dataset);
        addAnnotationColumns(tracks);
        addMetadata(dataset);
        addProtocolColumns(tracks, derivedColumns_);
        assignCredits(dataset, derivedColumns_);
        for (const Annotation& annotation : tracks.annotations) {
            recordAnnotation(annotation, dataset.import);
        }
        const auto exists = [](const Instance& instance) {
            std::error_code absent;
            return fs::exists(instance.track.path, absent);
        };
        // Beside feature files, a list may be there only for its labels and artists.
        if (!tables_.empty() && std::ranges::none_of(dataset.instances, exists)) {
            for (Instance& instance : dataset.instances) {
                instance.track = {};
            }
        }
        return std::move(dataset);
    }

    void recordAnnotation(const Annotation& annotation, ImportSummary& summary) {
        for (const QString& name : annotation.table.names) {
            side_.columnNames.insert(side_.columnNames.end(), {name, annotation.name + u':' + name});
        }
        if (!annotation.isDiscovered && summary.features.selected.description.isEmpty()) {
            const ImportSource columns{{}, Text::tr("columns of %1").arg(annotation.name)};
            summary.features.selected = describeAudioColumn(annotation);
            if (annotation.table.names.size() > 2) {
                summary.features.candidates = {summary.features.selected, columns};
            }
            if (annotation.table.mayBeFeatureFile) {
                summary.features.ambiguous = {summary.features.selected, columns};
            }
        }
    }

    void learnClasses(const Dataset& dataset) {
        for (const QString& name : dataset.classes()) {
            knownClasses_.insert(comparable(name));
        }
    }

    /// A test file's columns have the roles that they have in training.
    ColumnChoice getTableChoice(size_t index) const {
        ColumnChoice choice = getColumnChoice(sources_, tablePaths_[index]);
        const auto follow = [&](std::optional<QString>& role, const QString& name) {
            if (!role && !name.isEmpty() && tables_[index].table.column(name)) {
                role = name;
            }
        };
        for (const FileAlignment& file : training_.files) {
            if (file.table->columns() == tables_[index].table.columns() || !file.label.chosen.startsWith(u"column_")) {
                follow(choice.label, file.label.chosen);
            }
            follow(choice.id, file.id.chosen);
            follow(choice.group, file.group.chosen);
        }
        follow(choice.label, tables_[index].declaredClassColumn);
        if (choice.folds && !choice.folds->isEmpty()) {
            choice.ignored.push_back(*choice.folds);
        }
        return choice;
    }

    std::vector<Collection> makeCollections(Dataset tracks) {
        learnClasses(tracks);
        const std::vector<QString> names = subspaceNames(tablePaths_);
        std::vector<Collection> all(tables_.size());
        // Files that say which column is the class go first, so that the others need not be guessed at.
        for (const bool isGuessing : {false, true}) {
            for (size_t index = 0; index < tables_.size(); ++index) {
                if (!all[index].path.empty()) {
                    continue;
                }
                const ColumnChoice choice = getTableChoice(index);
                if (isGuessing || (tables_.size() > 1 &&
                                   !findRoles(tables_[index].table, tables_[index].format, choice).labelIsGuessed)) {
                    all[index] = collectionOfTable(tablePaths_[index], std::move(tables_[index]), names[index], choice,
                                                   knownClasses_);
                    side_.choices[names[index]] = choice;
                    learnClasses(all[index].dataset);
                }
            }
        }
        if (const auto position = tracksPosition_) {
            // A table's class column overrides what directories and tags suggest.
            const auto hasClassColumn = [](const Collection& one) {
                return !one.dataset.files.front().label.chosen.isEmpty();
            };
            if (tracks.import.labels.selected.selector.contains(u':') && std::ranges::any_of(all, hasClassColumn)) {
                setLabels(tracks, std::vector<QString>(tracks.instances.size()));
            }
            all.insert(all.begin() + static_cast<ptrdiff_t>(position->first), {position->second, std::move(tracks)});
        }
        return all;
    }

    /// Applies the labels that need the joined dataset: those of a selector, and the directories in a table's IDs.
    void completeLabels() {
        Dataset& dataset = side_.dataset;
        ImportSource& selected = dataset.import.labels.selected;
        const auto labelled =
            std::ranges::find_if(dataset.files, [](const auto& file) { return !file.label.chosen.isEmpty(); });
        if (labelled != dataset.files.end() && (selected.selector.isEmpty() || selected.selector.contains(u':'))) {
            selected = {labelled->label.chosen,
                        Text::tr("column \"%1\" of %2").arg(labelled->label.chosen, toText(labelled->path.filename()))};
        }
        const std::optional<QString> chosen =
            getColumnChoice(sources_, tablePaths_.empty() ? fs::path() : tablePaths_.front()).label;
        if (!tables_.empty() && !tracksPosition_) {
            applyIdDirectories(!chosen && selected.selector.isEmpty());
        }
        if (chosen == QString() && tables_.empty()) {
            setLabels(dataset, std::vector<QString>(dataset.instances.size()));
            selected = {};
        } else if (chosen && !containsName(side_.columnNames, *chosen)) {
            if (const std::optional<size_t> added = dataset.column(*chosen);
                added || derivedColumns_.isSelector(*chosen)) {
                setLabels(dataset, added ? getColumnValues(dataset, *added)
                                         : derivedColumns_.computeValues(dataset.instances, *chosen));
                selected = derivedColumns_.describe(*chosen);
            }
        }
        if (chosen) {
            dataset.import.labels.ambiguous.clear();
        }
        unifyLabels(dataset);
    }

    void applyIdDirectories(bool needsLabels) {
        Dataset& dataset = side_.dataset;
        const std::vector<QString> ids(std::from_range, dataset.instances | std::views::transform(&Instance::id));
        const DirectoryLayout layout = detectDirectoryLayout(ids);
        addFoldDirectoryColumn(dataset, layout, derivedColumns_);
        if (needsLabels && layout.hasClasses()) {
            setLabels(dataset, layout.labels);
            dataset.import.labels.selected =
                derivedColumns_.describe(u"directory:" + QString::number(layout.classLevel));
            dataset.notes.push_back(Text::tr("No column gives the classes, so they are the folders in the IDs."));
        }
    }

    const Sources& sources_;
    const Dataset& training_;
    DerivedColumns& derivedColumns_;
    Side side_;
    QSet<QString> knownClasses_;
    /// The files that the tables among the sources name.
    std::set<fs::path> annotatedTracks_;
    /// How many feature files come before the first source of tracks, and that source.
    std::optional<std::pair<size_t, fs::path>> tracksPosition_;
    std::vector<TableFile> tables_;
    std::vector<fs::path> tablePaths_;
};

} // namespace

ColumnChoice getColumnChoice(const Sources& sources, const fs::path& path) {
    ColumnChoice choice = sources.columns;
    if (const auto found = sources.columnsByFile.find(path); found != sources.columnsByFile.end()) {
        choice.overrideWith(found->second);
    }
    return choice;
}

Side readSide(std::span<const fs::path> paths, const Sources& sources, const Dataset& training,
              DerivedColumns& derivedColumns, const Context& context) {
    return SideReader(sources, training, derivedColumns).read(paths, context);
}

} // namespace bellbird
