#include "app/gui/experiment/experiment_page.h"

#include "app/gui/commands.h"
#include "app/gui/experiment/experiment_facts.h"
#include "app/gui/experiment/progress_view.h"
#include "app/gui/experiment/queue_view.h"
#include "app/gui/experiment/run_queue.h"
#include "app/gui/experiment/share_button.h"
#include "app/gui/experiment/sweep_view.h"
#include "app/gui/workbench.h"
#include "core/methods/plan.h"
#include "widgets/frame/empty_state.h"
#include "widgets/frame/notice.h"

namespace bellbird::gui {

using namespace parts;

namespace {

enum Tab : uint8_t { SettingsTab, SweepsTab };

} // namespace

ExperimentPage::ExperimentPage(Workbench& workbench, const Commands& commands)
    : workbench_(workbench),
      title_(line(tr("Stored sweeps"), Tone::Title)),
      summary_(line(tr("Drop data on the window to run a new experiment."), Tone::Quiet)),
      caution_(new Notice),
      settings_(new Facts(Facts::Form::List)),
      progress_(new ProgressView(workbench.queue())) {
    addWidget(emptyState(
        "experiment", tr("An experiment needs data"),
        tr("Drop a folder with a subfolder for each class, then come back to choose a method and watch it learn."),
        {button(commands.openFolder), primary(button(commands.openDemo))}));
    QLayout* header = row({{column({title_, summary_}, 0), 1},
                           button(commands.setUp),
                           shareButton({commands.saveExperiment, commands.copyCommand, commands.writeSlurmScript}),
                           button(commands.train),
                           primary(button(commands.run))},
                          8);
    QWidget* learning = split(card(tr("Settings"), scrolling(column({settings_, Stretch()}))), 370, progress_);
    tabs_ = tabs({{tr("Settings and progress"), panel(column({caution_, {learning, 1}}))},
                  {tr("Sweeps"), new SweepView(workbench, commands)}});
    addWidget(page(column({header, {tabs_, 1}, new QueueView(workbench.queue())})));

    connect(&workbench, &Workbench::experimentChanged, this, &ExperimentPage::showExperiment);
    connect(&workbench, &Workbench::learningStarted, this, [this] {
        if (!workbench_.queue().hasWaiting() && workbench_.collection()) {
            tabs_->setCurrentIndex(SettingsTab);
        }
    });
    connect(&workbench.queue(), &RunQueue::experimentStarted, this,
            [this](const Experiment& experiment) { progress_->prepareFor(experiment, workbench_.collection()); });
    connect(&workbench.sweeps(), &SweepLibrary::changed, this, &ExperimentPage::showWhatThereIs);
    connect(&workbench.sweeps(), &SweepLibrary::added, this, [this] { tabs_->setCurrentIndex(SweepsTab); });
    showWhatThereIs();
}

void ExperimentPage::showWhatThereIs() {
    const bool hasData = workbench_.collection() != nullptr;
    if (tabs_->isTabVisible(SettingsTab) != hasData) {
        tabs_->setTabVisible(SettingsTab, hasData);
        tabs_->setCurrentIndex(hasData ? SettingsTab : SweepsTab);
    }
    setCurrentIndex(hasData || !workbench_.sweeps().entries().empty() ? 1 : 0);
}

void ExperimentPage::showExperiment() {
    const SharedCollection& collection = workbench_.collection();
    if (!collection) {
        return;
    }
    const Experiment& experiment = workbench_.experiment();
    const Sweep& sweep = workbench_.sweep();
    title_->setText(presetNamed(experiment.method).title);
    summary_->setText(sweep.isSingle() ? collection->summary()
                                       : tr("A sweep of %n run(s)", nullptr, static_cast<int>(sweep.pointCount())) +
                                             u" · " + collection->summary());
    settings_->setFacts(factsOf(sweep, collection->dataset));
    caution_->say(Notice::Kind::Caution,
                  experiment.settings.choice<Protocol>("protocol") == Protocol::FullData
                      ? tr("Optimistic: under the full-data protocol the dictionaries see the test tracks.")
                      : QString());
    if (!workbench_.isLearning()) {
        progress_->prepareFor(experiment, collection);
    }
    showWhatThereIs();
}

} // namespace bellbird::gui
