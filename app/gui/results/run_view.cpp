#include "app/gui/results/run_view.h"

#include "app/gui/results/run_tab.h"
#include "core/report/run_tables.h"
#include "widgets/frame/parts.h"
#include "widgets/views/facts.h"
#include "widgets/views/table.h"

namespace bellbird::gui {

namespace {

std::vector<Fact> figuresOf(const Run& run, const Appraisal& appraisal) {
    const Scores& scores = appraisal.scores;
    std::vector<Fact> figures{{marked(run.hasWindows() ? Text::tr("Accuracy per track") : Text::tr("Accuracy"), run),
                               percentText(scores.accuracy.value)},
                              {Text::tr("95 % interval"), intervalText(scores.accuracy.interval)},
                              {Text::tr("Balanced accuracy"), percentText(scores.balancedAccuracy.value)},
                              {Text::tr("Majority baseline"), percentText(scores.majorityBaseline)}};
    if (!run.optimistic) { // The marked names need the width. Details has kappa too.
        figures.push_back({Text::tr("Kappa"), scores.kappa ? QLocale().toString(scores.kappa->value, 'f', 3) : "–"});
    }
    if (run.hasWindows()) {
        figures.push_back({marked(Text::tr("Accuracy per window"), run), percentText(run.windowConfusion.accuracy())});
    } else if (run.members.size() > 1) {
        figures.push_back({Text::tr("Best single model"), percentText(std::ranges::max(appraisal.memberAccuracies))});
    }
    // A seventh tile would truncate the others. Details has the time too.
    constexpr size_t maxTileCount = 6;
    if (figures.size() < maxTileCount && !run.optimistic) {
        figures.push_back({Text::tr("Time"), run.seconds() < 60 ? Text::tr("%L1 s").arg(run.seconds(), 0, 'f', 1)
                                                                : clockText(run.seconds())});
    }
    return figures;
}

} // namespace

RunView::RunView(Workbench& workbench, Player& player)
    : figures_(new Facts(Facts::Form::Tiles)),
      tabs_(parts::tabs({{tr("Confusion"), makeConfusionTab(player)},
                         {tr("Classes"), makeClassesTab()},
                         {tr("Mistakes"), makeMistakesTab(player)},
                         {tr("Predictions"), makePredictionsTab(player)},
                         {tr("ROC and calibration"), makeRocTab()},
                         {tr("Published"), makePublishedTab()},
                         {tr("Ensemble"), makeEnsembleTab()},
                         {tr("Diversity"), makeDiversityTab()},
                         {tr("Trees and rules"), makeModelsTab()},
                         {tr("Atom usage"), makeUsageTab()},
                         {tr("Learning"), makeCurvesTab()},
                         {tr("Details"), makeDetailsTab()}})) {
    setLayout(parts::column({figures_, {tabs_, 1}}, 6));
    tabs_->hide();
    connect(tabs_, &QTabWidget::currentChanged, this, &RunView::fillCurrentTab);
    connect(&appraising_, &Task::failed, &workbench, &Workbench::informed);
}

void RunView::showRun(const SharedRun& run) {
    // The last run's figures must not pass for this one's in the meantime.
    setEnabled(false);
    appraising_.start(tr("Scoring the run"), [this, run](const Context& context) -> Task::Completion {
        return [this, run, appraisal = std::make_shared<const Appraisal>(appraise(*run, context))] {
            adopt(run, appraisal);
        };
    });
}

void RunView::adopt(const SharedRun& run, const SharedAppraisal& appraisal) {
    run_ = run;
    appraisal_ = appraisal;
    filledTabs_.clear();
    figures_->setFacts(figuresOf(*run, *appraisal));
    figures_->setToolTip(
        parts::tip(intervalNote(*run, appraisal->scores) + u'\n' +
                   tr("Balanced accuracy is the mean recall of the classes. The majority baseline is the accuracy of "
                      "always predicting the largest class. Kappa is 0 for guessing and 1 for no mistakes.")));
    {
        const QSignalBlocker untilAllAreSet(tabs_);
        const auto suits = [&](int index) {
            return static_cast<RunTab*>(tabs_->widget(index))->suits(*run, *appraisal);
        };
        const int wanted = suits(tabs_->currentIndex()) ? tabs_->currentIndex() : 0;
        for (int index = 0; index < tabs_->count(); ++index) {
            tabs_->setTabVisible(index, suits(index));
        }
        tabs_->setCurrentIndex(wanted);
    }
    setEnabled(true);
    tabs_->show();
    fillCurrentTab();
}

void RunView::fillCurrentTab() {
    if (run_ && filledTabs_.insert(tabs_->currentIndex()).second) {
        auto* tab = static_cast<RunTab*>(tabs_->currentWidget());
        for (Table* table : tab->findChildren<Table*>()) {
            table->setCaption(captionOf(*run_));
        }
        tab->showRun(run_, appraisal_);
    }
}

} // namespace bellbird::gui
