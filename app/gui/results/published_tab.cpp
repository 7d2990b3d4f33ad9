#include "app/gui/results/run_tab.h"
#include "core/report/run_tables.h"
#include "widgets/frame/parts.h"
#include "widgets/plots/ranking_plot.h"
#include "widgets/views/table_export.h"

namespace bellbird::gui {

namespace {

/// The run stands among the results of its protocol, and those come first.
std::vector<RankingPlot::Bar> makePublishedBars(const Run& run, const Estimate& accuracy,
                                                const GtzanStanding& standing) {
    const QString protocol = standing.protocol ? protocolTitle(*standing.protocol) : run.evaluation;
    std::vector<RankingPlot::Bar> bars{
        {.name = marked(Text::tr("This run"), run),
         .share = accuracy.value,
         .interval = rangeOf(accuracy),
         .remark = protocol,
         .detail = Text::tr("This run: %1, with a 95 % interval of %2")
                       .arg(percentText(accuracy.value), intervalText(accuracy.interval))}};
    for (const PublishedResult& result : publishedOnGtzan()) {
        const QString method = result.pretrained ? Text::tr("%1, pretrained").arg(result.method) : result.method;
        const QString remark = protocolTitle(result.protocol) + u" · " + result.source;
        bars.push_back({.name = method,
                        .share = result.accuracy,
                        .colour = QColor(referenceColour),
                        .hollow = result.protocol != standing.protocol,
                        .remark = remark,
                        .detail = QString("%1: %2 · %3").arg(method, percentText(result.accuracy), remark)});
    }
    const auto others = std::ranges::stable_partition(bars, [](const RankingPlot::Bar& bar) { return !bar.hollow; });
    std::ranges::stable_sort(bars.begin(), others.begin(), std::greater(), &RankingPlot::Bar::share);
    return bars;
}

class PublishedTab : public RunTab {
public:
    PublishedTab() {
        using namespace parts;
        QPushButton* exporter = button(Text::tr("Export as a table…"), [this] {
            askToExport(*this, chart_->accessibleName(), [this] { return table_; });
        });
        QLabel* caveat = paragraph(Text::tr("The published figures are for the lossless clips. Pretrained methods have "
                                            "learnt from much other music."),
                                   Tone::Quiet);
        setLayout(
            row({{chart_->inCard(), 3},
                 {card(Text::tr("What can be compared"), column({explanation_, caveat, Stretch(), exporter})), 1}}));
    }

    bool suits(const Run& /*run*/, const Appraisal& appraisal) const override { return appraisal.gtzan.has_value(); }

    void showRun(const SharedRun& run, const SharedAppraisal& appraisal) override {
        const GtzanStanding standing = appraisal->gtzan.value_or(GtzanStanding());
        explanation_->setText(standing.explanation);
        table_ = publishedTable(*run, appraisal->scores.accuracy, standing);
        chart_->setCaption(
            captioned(Text::tr("Hollow bars follow another protocol, and cannot be compared with this run"), *run));
        chart_->setBars(Text::tr("Accuracy per clip (%)"), Text::tr("Method"),
                        makePublishedBars(*run, appraisal->scores.accuracy, standing));
    }

private:
    TextTable table_;
    RankingPlot* chart_ = new RankingPlot(Text::tr("Published accuracies on GTZAN"));
    QLabel* explanation_ = parts::paragraph();
};

} // namespace

RunTab* makePublishedTab() {
    return new PublishedTab;
}

} // namespace bellbird::gui
