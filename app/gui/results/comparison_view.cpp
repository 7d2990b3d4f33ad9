#include "app/gui/results/comparison_view.h"

#include "app/gui/results/disagreements_tab.h"
#include "app/gui/results/run_tab.h"
#include "core/report/run_tables.h"
#include "widgets/frame/parts.h"
#include "widgets/plots/ranking_plot.h"
#include "widgets/views/table.h"

#include <QComboBox>

namespace bellbird::gui {

using namespace parts;

namespace {

std::vector<RankingPlot::Bar> makeComparisonBars(const Comparison& comparison) {
    std::vector<RankingPlot::Bar> bars(comparison.entries.size());
    std::ranges::transform(comparison.entries, bars.begin(), [](const Comparison::Entry& entry) {
        const QString name = marked(entry.named.name, *entry.named.run);
        const Estimate& accuracy = entry.scores.accuracy;
        return RankingPlot::Bar{
            .name = name,
            .share = accuracy.value,
            .interval = rangeOf(accuracy),
            .colour = entry.contrast ? QColor() : QColor(referenceColour),
            .remark = entry.contrast ? findingText(*entry.contrast) : ComparisonView::tr("Baseline"),
            .detail = QString("%1: %2 (%3)").arg(name, percentText(accuracy.value), intervalText(accuracy.interval))};
    });
    return bars;
}

} // namespace

ComparisonView::ComparisonView(Workbench& workbench, Player& player)
    : baseline_(makeChoiceBox(tr("Baseline"), 320)),
      table_(new Table(tr("Comparison"))),
      chart_(new RankingPlot(tr("Accuracies"))),
      notes_(paragraph()),
      disagreements_(new DisagreementsTab(player)),
      tabs_(tabs({{tr("Tests"),
                   panel(column({{table_->inCard(panel(row({label(tr("Baseline"), Tone::Quiet), baseline_}, 6))), 1},
                                 {row({{chart_->inCard(), 3},
                                       {card(tr("How to read it"), scrolling(column({notes_, Stretch()}))), 2}}),
                                  1}}))},
                  {tr("Disagreements"), disagreements_}})) {
    baseline_->setToolTip(tr("The run that all the others are tested against."));
    setLayout(column({tabs_}));
    connect(baseline_, &QComboBox::activated, this, [this](int index) {
        chosenBaseline_ = runs_[index].name;
        compare();
    });
    connect(table_, &Table::rowChosen, disagreements_, &DisagreementsTab::chooseRun);
    connect(table_, &Table::rowActivated, this, [this] { tabs_->setCurrentWidget(disagreements_); });
    connect(&comparing_, &Task::failed, &workbench, &Workbench::informed);
}

void ComparisonView::showRuns(std::vector<NamedRun> runs) {
    runs_ = std::move(runs);
    baseline_->clear();
    for (const NamedRun& named : runs_) {
        baseline_->addItem(named.name);
        if (named.name == chosenBaseline_) {
            baseline_->setCurrentIndex(baseline_->count() - 1);
        }
    }
    // The last comparison must not pass for this one in the meantime.
    setEnabled(false);
    if (runs_.size() > 1) {
        compare();
    }
}

void ComparisonView::compare() {
    comparing_.start(
        tr("Comparing the runs"),
        [this, runs = runs_, baseline = baseline_->currentIndex()](const Context& context) -> Task::Completion {
            return [this, comparison = std::make_shared<const Comparison>(compareRuns(runs, baseline, context))] {
                adopt(comparison);
            };
        });
}

void ComparisonView::adopt(const std::shared_ptr<const Comparison>& comparison) {
    TextTable table = comparisonTable(*comparison);
    table_->setCaption(table.caption);
    table_->setRows(Rows::of(std::move(table)));
    chart_->setBars(tr("Accuracy, with 95 % interval (%)"), tr("Run"), makeComparisonBars(*comparison));
    const std::vector<QString> notes = comparisonNotes(*comparison);
    notes_->setText(QStringList(notes.begin(), notes.end()).join(u"\n\n"));
    disagreements_->showComparison(comparison);
    setEnabled(true);
}

} // namespace bellbird::gui
