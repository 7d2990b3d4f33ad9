#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/json.h"
#include "core/experiment/extraction_file.h"
#include "core/extract/feature_choice.h"
#include "core/sweep/sweep.h"

#include <QStringList>

namespace bellbird::cli {

namespace {

ExportRequest requestOf(const Arguments& arguments) {
    const bool stored = arguments.data.size() == 1 && isExtractionFile(arguments.data.front());
    ExportRequest request = stored ? loadExtraction(arguments.data.front()) : ExportRequest{arguments.sources()};
    if (stored) {
        request.sources.columns.overrideWith(arguments.columns);
    }
    if (arguments.format) {
        const QString name = QString::fromStdString(*arguments.format);
        const std::optional<TableFormat> format = formatWithId(name);
        if (!format) {
            throw UsageError(Text::tr("--format takes arff, somlib, csv or libsvm, not \"%1\"").arg(name));
        }
        request.format = *format;
    }
    request.gzip = request.gzip || arguments.gzip;
    request.folder = arguments.out.empty() ? request.folder : arguments.out;
    if (request.folder.empty()) {
        throw UsageError(Text::tr("--out is required"));
    }
    if (!arguments.features.empty()) {
        request.features.clear();
    }
    for (const std::string& list : arguments.features) {
        // A subspace is named after its file, and so may hold a comma.
        const QString text = QString::fromStdString(list);
        const std::vector<QString> names = text.contains(u'"') ? splitValues(text) : splitFeatureNames(text);
        if (names.empty()) {
            throw UsageError(Text::tr("--features takes names, such as rp,ssd"));
        }
        request.features.append_range(names);
    }
    return request;
}

} // namespace

void extract(const Arguments& arguments, const Context& context) {
    const ExportResult result =
        exportFeatures(requestOf(arguments), arguments.cache(), context, arguments.createOutputGuard());
    Json files = Json::array();
    QStringList lines{Text::tr("Wrote the features of %n track(s):", nullptr, static_cast<int>(result.instances))};
    for (const ExportResult::File& file : result.files) {
        files.push_back({{"subspace", file.subspace}, {"path", toText(file.path)}, {"features", file.features}});
        lines << u"  " +
                     Text::tr("%1 (%n feature(s))", nullptr, static_cast<int>(file.features)).arg(toText(file.path));
    }
    printProblems(result.problems);
    std::ranges::for_each(result.notes, printMessage);
    print(arguments,
          {{"instances", result.instances}, {"files", files}, {"problems", result.problems}, {"notes", result.notes}},
          lines.join(u'\n'));
}

} // namespace bellbird::cli
