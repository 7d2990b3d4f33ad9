#include "core/experiment/run_file.h"
#include "core/report/class_colours.h"
#include "core/report/html_report.h"
#include "core/report/text_table.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"

#include <QLocale>
#include <QRegularExpression>

namespace bellbird::test {
namespace {

TextTable awkwardTable() {
    return {"R&B_1",
            {"Class", "Tested", "Recall", "Interval"},
            {{{"=1+1 | <b>*x*"},
              TextCell::count(12345),
              TextCell::percent(0.7436),
              {percentText(0.5) + "–" + percentText(0.625), 0.5}},
             {{"[1.000,5] \\input{x}\n100%"}, TextCell::count(0), TextCell::percent({}), TextCell::real({}, 1)}}};
}

TEST(TableExport, KeepsTextAsTextAndFiguresAsFigures) {
    EXPECT_EQ(csvOf(awkwardTable()), "Class,Tested,Recall,Interval\n"
                                     "\"'=1+1 | <b>*x*\",12345,0.7436,\"50.0 %–62.5 %\"\n"
                                     "\"[1.000,5] \\input{x}\n100%\",0,,\n");
    EXPECT_EQ(markdownOf(awkwardTable()), R"(**R\&B\_1**

| Class | Tested | Recall | Interval |
| :-- | --: | --: | --: |
| =1+1 \| \<b\>\*x\* | 12345 | 74.4 % | 50.0 %–62.5 % |
| \[1.000,5\] \\input{x} 100% | 0 | – | – |
)");
    const QString latex = QString::fromStdString(latexOf(awkwardTable()));
    EXPECT_TRUE(contains(latex, R"(\caption{R\&B\_1})"));
    EXPECT_TRUE(contains(latex, R"(\begin{tabular}{lrrr})"));
    EXPECT_TRUE(contains(latex, R"(=1+1 \textbar{} \textless{}b\textgreater{}{*}x{*} & 12345 & 74.4\,\% & )"));
    EXPECT_TRUE(contains(latex, R"({[}1.000,5] \textbackslash{}input\{x\} 100\% & 0 & -- & -- \\)"));
}

TEST(TableExport, LatexSpellsOutBellbirdsSymbolsAndSetsAWideTableSmaller) {
    TextTable table = awkwardTable();
    EXPECT_FALSE(latexOf(table).contains("footnotesize"));
    table.rows.clear();
    table.headers = {"B♭", "F♯", "γ", "σ", "ω", "„a", "«b»"};
    const QString latex = QString::fromStdString(latexOf(table));
    EXPECT_TRUE(contains(latex, R"(B$\flat$ & F$\sharp$ & $\gamma$ & $\sigma$ & $\omega$ & ,,a & {``}b'' \\)"));
    EXPECT_TRUE(contains(latex, R"(\makebox[\linewidth]{\footnotesize\begin{tabular})"));
}

TEST(TableExport, IsTheSameInEveryLocale) {
    const auto all = [] { return csvOf(awkwardTable()) + latexOf(awkwardTable()) + markdownOf(awkwardTable()); };
    const std::string usual = all();
    const QLocale before;
    for (const char* name : {"de_DE", "es_ES", "fr_FR", "de_CH", "en_IN"}) {
        QLocale::setDefault(QLocale(name));
        EXPECT_NE(TextCell::count(12345).text, "12345");
        EXPECT_EQ(all(), usual) << name;
    }
    QLocale::setDefault(before);
}

TEST(TableExport, RefusesAnUnknownSuffix) {
    const Scratch scratch;
    EXPECT_TRUE(contains(errorOf<UsageError>([&] { writeTable(awkwardTable(), scratch / "t.xlsx"); }), ".tex"));
    writeTable(awkwardTable(), scratch / "t.CSV");
    EXPECT_EQ(contentOf(scratch / "t.CSV"), csvOf(awkwardTable()));
}

TEST(HtmlReport, HoldsTheRunKeepsNamesAsTextAndNeedsNoOtherFile) {
    bellbird::Run run = loadRun(sourceFile("tests/fixtures/v1/ensemble-run.json"));
    const QString hostile = "<script>\"&'</svg></pre>";
    run.classes.front() = run.predictions.front().id = run.grouping = run.members.front().member.subspace = hostile;
    run.notes = {hostile};
    run.problems = {{toPath(hostile), hostile}};
    run.experiment.sources.data = {toPath(hostile)};
    const QString html = QString::fromStdString(htmlReport(run));

    EXPECT_FALSE(html.contains("<script"));
    EXPECT_TRUE(contains(html, "&lt;script&gt;&quot;&amp;'&lt;/svg&gt;"));
    EXPECT_FALSE(html.contains(QRegularExpression(R"(\b(src|href)=|url\(|@import)")));
    EXPECT_EQ(html.count("<svg"), 2);
    EXPECT_EQ(html.count("</svg>"), 2);
    EXPECT_TRUE(contains(html, percentText(run.confusion().accuracy())));
    EXPECT_TRUE(contains(html, "QBWWV"));
    for (const Prediction& prediction : run.predictions) {
        EXPECT_TRUE(contains(html, "<td>" + prediction.id.toHtmlEscaped() + "</td>"));
    }
}

TEST(HtmlReport, HoldsTheExperimentAsItIsSaved) {
    const Scratch scratch;
    const bellbird::Run run = loadRun(sourceFile("tests/fixtures/v1/ensemble-run.json"));
    saveExperiment(run.experiment, scratch / "experiment.json");
    EXPECT_TRUE(contains(QString::fromStdString(htmlReport(run)),
                         QString::fromStdString(contentOf(scratch / "experiment.json")).toHtmlEscaped()));
}

using Triple = std::array<double, 3>;
using Matrix3 = std::array<Triple, 3>;

Triple times(const Matrix3& matrix, const Triple& vector) {
    Triple product{};
    for (size_t row = 0; row < 3; ++row) {
        product[row] = std::inner_product(vector.begin(), vector.end(), matrix[row].begin(), 0.0);
    }
    return product;
}

Triple oklabAsSeen(uint32_t code, const Matrix3& sight) {
    Triple light{};
    for (size_t channel = 0; channel < 3; ++channel) {
        const double level = ((code >> (16 - 8 * channel)) & 255) / 255.0;
        light[channel] = level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    }
    light = times(sight, light);
    std::ranges::transform(light, light.begin(), [](double value) { return std::clamp(value, 0.0, 1.0); });
    Triple cones =
        times({{{0.41222, 0.53633, 0.05145}, {0.21190, 0.68070, 0.10740}, {0.08830, 0.28172, 0.62998}}}, light);
    std::ranges::transform(cones, cones.begin(), [](double value) { return std::cbrt(value); });
    return times({{{0.21045, 0.79362, -0.00407}, {1.97800, -2.42859, 0.45059}, {0.02590, 0.78277, -0.80868}}}, cones);
}

TEST(ClassColours, StayApartUnderEveryKindOfColourBlindness) {
    const std::array<Matrix3, 4> sights{
        {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
         {{{0.1523, 1.0526, -0.2049}, {0.1145, 0.7863, 0.0992}, {-0.0039, -0.0481, 1.052}}},
         {{{0.3673, 0.8606, -0.228}, {0.2801, 0.6725, 0.0474}, {-0.0118, 0.0429, 0.9689}}},
         {{{1.2555, -0.0767, -0.1788}, {-0.0784, 0.9308, 0.1476}, {0.0047, 0.6914, 0.3039}}}}};
    for (const Matrix3& sight : sights) {
        for (size_t later = 1; later < 40; ++later) {
            for (size_t earlier = 0; earlier < later; ++earlier) {
                const Triple a = oklabAsSeen(classColourCode(earlier), sight);
                const Triple b = oklabAsSeen(classColourCode(later), sight);
                // About 0.02 is the least that is noticed.
                EXPECT_GT(std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]), later < 10 ? 0.08 : 0.03)
                    << earlier << ' ' << later;
            }
        }
    }
}

} // namespace
} // namespace bellbird::test
