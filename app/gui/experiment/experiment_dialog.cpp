#include "app/gui/experiment/experiment_dialog.h"

#include "app/gui/experiment/member_grid.h"
#include "app/gui/experiment/share_button.h"
#include "app/gui/experiment/sweep_editor.h"
#include "core/experiment/presets.h"
#include "core/methods/ensemble_config.h"
#include "core/methods/grid.h"
#include "core/methods/protocol.h"
#include "core/sweep/sweep_effects.h"
#include "widgets/frame/notice.h"
#include "widgets/frame/parts.h"
#include "widgets/views/parameter_editor.h"
#include "widgets/views/parameter_form.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace bellbird::gui {

using namespace parts;

ExperimentDialog::ExperimentDialog(Workbench& workbench, Start start, QWidget* parent)
    : QDialog(parent),
      workbench_(workbench),
      collection_(workbench.collection()),
      datasetLookup_(workbench.getDatasetLookup()),
      preset_(new QComboBox),
      description_(paragraph({}, Tone::Quiet)),
      seed_(new QLineEdit(QString::number(workbench.experiment().seed.value))),
      tabs_(new QTabWidget),
      sweep_(new SweepEditor(workbench.sweep())),
      runCount_(label({}, Tone::Quiet)),
      fault_(new Notice),
      sharing_(shareButton(shareActions(workbench, this, [this] { return described(); }))),
      applying_(button(tr("Apply"), [this] { apply(); })),
      running_(primary(button(tr("Run"), [this] {
          apply();
          workbench_.run();
      }))) {
    setWindowTitle(tr("Set up experiment"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(1160, 640);
    preset_->setAccessibleName(tr("Method"));
    for (const Preset& preset : presets_) {
        preset_->addItem(preset.title, preset.id);
    }
    preset_->setCurrentIndex(preset_->findData(workbench.experiment().method));
    seed_->setAccessibleName(tr("Seed"));
    seed_->setToolTip(tr("All random choices follow from it, so the same seed gives the same result."));
    seed_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), seed_));
    seed_->setMaximumWidth(110);

    running_->setToolTip(tip(tr("Runs the experiment, or queues it if another is running.")));
    tabs_->addTab(scrolling(column({sweep_})), tr("Sweep"));

    QPushButton* restoring = button(tr("Restore defaults"), [this] {
        sweep_->clear();
        showSettings(presets_[preset_->currentIndex()].experiment().settings);
    });
    connect(preset_, &QComboBox::currentIndexChanged, this,
            [this](int index) { showSettings(keepEvaluationSettings(presets_[index], form_->settings())); });
    connect(sweep_, &SweepEditor::edited, this, &ExperimentDialog::check);
    setLayout(column({row({label(tr("Method")), preset_, Stretch(), label(tr("Seed")), seed_}),
                      description_,
                      {tabs_, 1},
                      fault_,
                      row({restoring, sharing_, Stretch(), runCount_, button(tr("Cancel"), [this] { reject(); }),
                           applying_, running_},
                          8)}));
    layout()->setContentsMargins(16, 16, 16, 16);
    running_->setDefault(true);
    showSettings(workbench.experiment().settings);

    if (start == Start::LearningCurve) {
        sweep_->addLearningCurve();
    } else if (start == Start::Sweep && workbench.sweep().isSingle()) {
        sweep_->addAxis();
    }
    tabs_->setCurrentIndex(start == Start::Settings ? getStartTabIndex() : tabs_->count() - 1);
}

void ExperimentDialog::showSettings(const Settings& settings) {
    description_->setText(presets_[preset_->currentIndex()].description);
    const bool onSweepTab = tabs_->currentIndex() == tabs_->count() - 1;
    while (tabs_->count() > 1) {
        delete tabs_->widget(0);
    }
    const Experiment experiment{preset_->currentData().toString(), settings, {}, workbench_.experiment().sources};
    form_ = new ParameterForm(settings, collection_->dataset.columns, findIneffectiveKeys({experiment}));
    const Settings defaults = presets_[preset_->currentIndex()].experiment().settings;
    form_->findChild<ParameterEditor*>("folds")->suggestNumber(getRandomFoldCount(defaults).value_or(0));
    tabs_->insertTab(0, scrolling(column({form_})), tr("Settings"));
    for (const ParameterEditor* editor : form_->findChildren<ParameterEditor*>()) {
        connect(editor, &ParameterEditor::edited, this, &ExperimentDialog::check);
    }
    grid_ = hasGrid(settings) ? new MemberGrid(settings, collection_->dataset) : nullptr;
    if (grid_) {
        tabs_->insertTab(0, grid_, tr("Models"));
        connect(grid_, &MemberGrid::edited, this, &ExperimentDialog::takeTicks);
    }
    tabs_->setCurrentIndex(onSweepTab ? tabs_->count() - 1 : getStartTabIndex());
    sweep_->setSettings(settings);
    takeTicks();
}

int ExperimentDialog::getStartTabIndex() const {
    return grid_ != nullptr && EnsembleConfig(form_->settings()).fusion == Fusion::Early ? 1 : 0;
}

void ExperimentDialog::takeTicks() {
    if (grid_ != nullptr && !grid_->cells().empty()) {
        Settings settings = form_->settings();
        setTickedCells(settings, collection_->dataset, grid_->cells());
        form_->setLists(settings);
    }
    check();
}

Experiment ExperimentDialog::getExperiment() const {
    const Seed seed = seed_->text().isEmpty() ? Seed() : Seed{seed_->text().toULongLong()};
    return {preset_->currentData().toString(), form_->settings(), seed, workbench_.experiment().sources};
}

Sweep ExperimentDialog::described() const {
    Sweep sweep = sweep_->sweepOf(getExperiment());
    requireEffect(sweep, sweep.getAxisKeys(), datasetLookup_);
    return resetIneffectiveSettings(std::move(sweep), datasetLookup_);
}

QSet<QString> ExperimentDialog::findIneffectiveKeys(const Sweep& sweep) const {
    QSet<QString> keys;
    for (const auto& [key, cause] : findIneffectiveSettings(sweep, datasetLookup_)) {
        keys.insert(key);
    }
    return keys;
}

void ExperimentDialog::check() {
    size_t runs = 0;
    Sweep sweep{getExperiment()};
    try {
        sweep = sweep_->sweepOf(sweep.base);
        runs = described().pointCount();
        fault_->say(Notice::Kind::Caution, {});
    } catch (const UsageError& error) {
        fault_->say(Notice::Kind::Caution, tr("The sweep cannot run: %1.").arg(error.message()));
    }
    const QSet<QString> ineffectiveKeys = findIneffectiveKeys(sweep);
    form_->setHiddenKeys(ineffectiveKeys);
    sweep_->setIneffectiveKeys(ineffectiveKeys);
    runCount_->setText(runs > 1 ? tr("A sweep of %n run(s)", nullptr, static_cast<int>(runs)) : QString());
    for (QPushButton* needsAll : {sharing_, applying_, running_}) {
        needsAll->setEnabled(runs > 0 && (grid_ == nullptr || !grid_->cells().empty()));
    }
    for (ParameterEditor* editor : form_->findChildren<ParameterEditor*>()) {
        editor->setEnabled(!sweep_->sweeps(editor->objectName()));
    }
    seed_->setEnabled(!sweep_->sweeps("seed"));
}

void ExperimentDialog::apply() {
    workbench_.setSweep(described());
    accept();
}

} // namespace bellbird::gui
