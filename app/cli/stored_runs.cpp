#include "app/cli/commands.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/experiment/output_checks.h"
#include "core/experiment/relink.h"
#include "core/experiment/run_file.h"
#include "core/report/html_report.h"

#include <QStringList>

namespace bellbird::cli {

void report(const Arguments& arguments, const Context& context) {
    if (const std::string suffix = lowerSuffix(arguments.out); suffix != ".html" && suffix != ".htm") {
        throw UsageError(Text::tr("%1: a report's name must end in .html").arg(toText(arguments.out)));
    }
    const Run storedRun = loadRun(arguments.data.front());
    OutputGuard guard;
    addStoredRun(guard, arguments.data.front(), storedRun);
    guard.requireWritable(arguments.out);
    writeFileAtomically(arguments.out, htmlReport(storedRun, context));
    print(arguments, {{"path", toText(arguments.out)}}, Text::tr("Saved %1").arg(toText(arguments.out)));
}

void relink(const Arguments& arguments, const Context& context) {
    Json json = Json::array();
    QStringList lines;
    for (const std::filesystem::path& path : arguments.data) {
        const Relinked moved = bellbird::relink(loadRun(path), arguments.out, arguments.cache(),
                                                context.part(1.0 / arguments.data.size()));
        saveRun(moved.run, runFileOf(path));
        json.push_back({{"path", toText(path)}, {"found", moved.found}, {"lost", moved.lost}});
        lines << Problem{path, moved.report()}.text();
    }
    print(arguments, json, lines.join(u'\n'));
}

} // namespace bellbird::cli
