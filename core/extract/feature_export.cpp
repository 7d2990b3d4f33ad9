#include "core/extract/feature_export.h"

#include "core/dataset/labelled_table.h"
#include "core/extract/extraction.h"
#include "core/import/import_roles.h"
#include "core/io/somlib/somlib_files.h"
#include "core/io/table_file.h"

#include <QRegularExpression>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

fs::path fileFor(QString subspaceName, const ExportRequest& request) {
    // A subspace may be named after a column, which can be any text.
    static const QRegularExpression unsafe(R"([/\\:\x00-\x1f]|^\.)");
    const QString name = subspaceName.replace(unsafe, "_");
    return request.folder / toPath(name + formatSuffix(request.format) + (request.gzip ? ".gz" : ""));
}

std::vector<fs::path> listOutputFiles(const ExportRequest& request, std::span<const QString> names,
                                      const Dataset& listed) {
    std::vector<fs::path> files;
    for (const ChosenFeatures& features : chooseFeatures(names, listed)) {
        const auto* registered = std::get_if<RegisteredSet>(&features);
        const fs::path file =
            fileFor(registered ? registered->set().id : listed.subspaces[std::get<size_t>(features)].name(), request);
        files.push_back(file);
        if (request.format == TableFormat::SomLib) {
            files.append_range(std::array{companionPath(file, ".tv"), companionPath(file, ".cls")});
        }
    }
    return files;
}

} // namespace

ExportResult exportFeatures(const ExportRequest& request, const Cache& cache, const Context& context,
                            OutputGuard guard) {
    for (const QString& name : request.features) {
        if (std::ranges::any_of(findFeatureSets(name),
                                [](const RegisteredSet& one) { return one.set().rawValues > 0; })) {
            throw UsageError(Text::tr("the features \"%1\" are learnt inside each training part; as a file they would "
                                      "carry test tracks into training")
                                 .arg(name));
        }
    }
    Dataset listed = readSources(request.sources, context.part(0.05));
    requireUnambiguous(listed.import);
    renameFoldColumn(listed);
    const std::vector<QString> names = request.features.empty() ? usualFeatures(listed) : request.features;
    guard.addDataset(listed);
    if (request.sources.edits.empty()) {
        guard.addSourcePaths(request.sources);
    } else {
        guard.addSources(request.sources); // `listed` lacks the excluded tracks.
    }
    for (const fs::path& file : listOutputFiles(request, names, listed)) {
        guard.requireWritable(file);
    }
    const auto [dataset, subspaces] =
        extractFeatures(std::move(listed), request.sources, names, cache, context.part(0.85));
    ExportResult result{.instances = dataset.instances.size(), .problems = dataset.problems, .notes = dataset.notes};
    for (const Subspace& subspace : subspaces) {
        result.files.push_back({subspace.name(), fileFor(subspace.name(), request), subspace.width()});
    }

    std::optional<size_t> group = dataset.groupingColumn();
    const bool holdsText = request.format != TableFormat::SomLib && request.format != TableFormat::LibSvm;
    std::vector<size_t> foldColumns;
    if (const auto folds = dataset.column(dataset.foldColumn);
        !dataset.foldColumn.isEmpty() && folds && holdsText && folds != group) {
        foldColumns.push_back(*folds);
    }
    if (group && !holdsText) {
        result.notes.push_back(Text::tr("%1 has no place for the column \"%2\", so a run on these files alone will "
                                        "not keep its groups together.")
                                   .arg(formatTitle(request.format), dataset.columns[*group]));
        group.reset();
    }
    const Stage stage(context, "write", Text::tr("Writing the files"));
    for (size_t index = 0; index < subspaces.size(); ++index) {
        writeTable(labelledTable(dataset, subspaces[index], group, foldColumns), result.files[index].path,
                   request.format, context.part(0.1 / static_cast<double>(subspaces.size())));
    }
    result.notes.append_range(context.warnings());
    return result;
}

} // namespace bellbird
