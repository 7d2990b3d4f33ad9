#include "core/report/html_report.h"

#include "core/report/class_colours.h"
#include "core/report/record_tables.h"
#include "core/report/run_tables.h"
#include "core/report/svg_charts.h"

namespace bellbird {

namespace {

constexpr uint32_t accent = 0x14756b;
constexpr uint32_t grey = 0xaab4b8;

constexpr const char* style = R"(
:root { color-scheme: light dark; --line: #8885; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
h1 { margin-bottom: 0; }
h2, summary { font-size: 1.1rem; font-weight: 600; margin: 2rem 0 .5rem; }
p, li, pre { overflow-wrap: anywhere; }
pre { white-space: pre-wrap; }
.quiet { opacity: .72; margin-top: .3rem; }
.caution { background: #e69f0022; border: 1px solid #e69f00; border-radius: 6px; padding: .5rem .8rem; }
.wide { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { border-bottom: 1px solid var(--line); padding: .25rem .6rem; text-align: left; }
.n { text-align: right; }
td.n { white-space: nowrap; }
figure { display: inline-block; vertical-align: top; width: 27rem; max-width: 100%; margin: 0 1rem 0 0; }
figure ul { display: flex; flex-wrap: wrap; gap: .2rem 1rem; list-style: none; padding-left: 3rem; font-size: .85rem; }
figure li { border-left: .8rem solid; padding-left: .4rem; }
svg { max-width: 100%; font-size: 12px; }
text { fill: currentColor; }
polyline { fill: none; stroke-width: 2; }
.grid { stroke: var(--line); }
.diagonal { stroke: #888; stroke-dasharray: 4 4; }
.interval { stroke: currentColor; stroke-width: 1.5; }
@media print { h2 { break-after: avoid; } figure, tr { break-inside: avoid; } * { print-color-adjust: exact; } }
)";

Html paragraph(const QString& text, const QString& kind = {}) {
    return text.isEmpty() ? Html() : Html::element("p", text, {{"class", kind}});
}

Html folded(const QString& title, const Html& content) {
    return Html::element("details", {Html::element("summary", title), content});
}

Html folded(TextTable table) {
    const QString title = std::exchange(table.caption, {});
    return table.rows.empty() ? Html() : folded(title, htmlOf(table));
}

Html heading(const Run& run) {
    Html html{Html::element("h1", titleOf(run)), paragraph(run.evaluation + u" · " + run.grouping, "quiet")};
    for (const QString& caution : run.cautions()) {
        html += paragraph(caution, "caution");
    }
    return html;
}

Html shadedConfusion(const Run& run) {
    const Confusion confusion = run.confusion();
    const auto shares = sharesOf(confusion, ConfusionUnit::ShareOfTrueClass);
    return htmlOf(confusionTable(run, confusion), [&](size_t row, size_t column) {
        const double share = column == 0 ? 0 : shares[row][column - 1].value_or(0);
        return share == 0 ? QString()
                          : QString("background:rgba(%1,%2)")
                                .arg(row + 1 == column ? "20,150,135" : "213,94,58")
                                .arg(0.6 * std::sqrt(share), 0, 'f', 2);
    });
}

Html curves(const Run& run, const Appraisal& appraisal) {
    std::vector<ChartLine> rocs;
    for (size_t label = 0; label < run.classes.size(); ++label) {
        if (const std::optional<RocCurve>& curve = appraisal.roc[label]) {
            ChartLine& line = rocs.emplace_back(run.classes[label], classColourCode(label));
            for (const RocCurve::Point& point : curve->points) {
                line.points.emplace_back(point.falseRate, point.trueRate);
            }
        }
    }
    ChartLine calibration{Text::tr("This run"), accent};
    for (const Calibration::Bin& bin : appraisal.calibration.bins) {
        calibration.points.emplace_back(bin.meanConfidence, bin.accuracy.value);
    }
    return {diagonalChart(marked(Text::tr("ROC curves"), run), Text::tr("False positive rate"),
                          Text::tr("True positive rate"), rocs),
            diagonalChart(marked(Text::tr("Calibration"), run), Text::tr("Confidence"), Text::tr("Accuracy"),
                          std::span(&calibration, 1))};
}

Html standing(const Run& run, const Appraisal& appraisal) {
    if (!appraisal.gtzan) {
        return {};
    }
    std::vector<ChartBar> bars{{marked(Text::tr("This run"), run), accent, appraisal.scores.accuracy}};
    for (const PublishedResult& result : publishedOnGtzan()) {
        const bool alike = result.protocol == appraisal.gtzan->protocol;
        bars.push_back({result.method + u" · " + protocolTitle(result.protocol),
                        alike ? classColourCode(0) : grey,
                        {result.accuracy}});
    }
    TextTable table = publishedTable(run, appraisal.scores.accuracy, *appraisal.gtzan);
    const QString title = std::exchange(table.caption, {});
    return {barChart(title, Text::tr("Accuracy"), bars),
            paragraph(Text::tr("Grey bars follow another protocol than this run."), "quiet"),
            paragraph(appraisal.gtzan->explanation, "quiet"), htmlOf(table)};
}

Html record(const Run& run) {
    Html html = htmlOf(provenanceTable(run));
    for (const QString& note : run.notes) {
        html += paragraph(note, "quiet");
    }
    return {html,
            folded(settingsTable(run)),
            folded(foldsTable(run)),
            folded(problemsTable(run.problems)),
            folded(predictionsTable(run)),
            folded(Text::tr("The experiment file, to run it again"),
                   Html::element("pre", QString::fromStdString(experimentFileText(run.experiment))))};
}

} // namespace

std::string htmlReport(const Run& run, const Context& context) {
    constexpr size_t shownMistakes = 20;
    const Appraisal appraisal = appraise(run, context);
    const Html body{heading(run),
                    htmlOf(summaryTable(run, appraisal)),
                    paragraph(intervalNote(run, appraisal.scores), "quiet"),
                    shadedConfusion(run),
                    htmlOf(classTable(run, appraisal)),
                    curves(run, appraisal),
                    standing(run, appraisal),
                    run.rules.empty() ? Html()
                                      : Html{htmlOf(rulesTable(run, appraisal)), folded(membersTable(run, appraisal))},
                    appraisal.mistakes.empty() ? Html() : htmlOf(mistakesTable(run, appraisal, shownMistakes)),
                    record(run)};
    return Html::page(titleOf(run), style, body);
}

} // namespace bellbird
