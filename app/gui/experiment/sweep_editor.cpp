#include "app/gui/experiment/sweep_editor.h"

#include "app/gui/experiment/axis_editor.h"
#include "widgets/frame/file_dialogs.h"
#include "widgets/frame/parts.h"

#include <QListWidget>

namespace bellbird::gui {

using namespace parts;

namespace {

QString pathsText(std::span<const std::filesystem::path> paths) {
    QStringList texts;
    std::ranges::transform(paths, std::back_inserter(texts), toText);
    return texts.join(u" + ");
}

} // namespace

SweepEditor::SweepEditor(const Sweep& sweep)
    : settings_(sweep.base.settings),
      datasets_(sweep.datasets()),
      axisLines_(column({}, 6)),
      datasetList_(new QListWidget),
      removingDataset_(button(tr("Remove"), [this] {
          datasets_.erase(datasets_.begin() + datasetList_->currentRow());
          showDatasets();
      })) {
    QPushButton* curve = button(tr("Add a learning curve"), [this] { addLearningCurve(); });
    curve->setToolTip(tip(tr("Sweeps the share of the training songs that is used. The test folds stay the same.")));
    QLayout* settings =
        column({paragraph(tr("Every combination of the values runs on every dataset, with the same folds and repeats."),
                          Tone::Quiet),
                axisLines_, row({button(tr("Add a setting"), [this] { addAxis(); }), curve, Stretch()}, 8)},
               8);

    datasetList_->setAccessibleName(tr("Datasets"));
    datasetList_->setFrameShape(QFrame::NoFrame);
    datasetList_->setTextElideMode(Qt::ElideMiddle);
    datasetList_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    datasetList_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    datasetList_->setMinimumHeight(80);
    QPushButton* folder = button(tr("Add a folder…"), [this] { addDataset(askForFolder(this, tr("Add a dataset"))); });
    QPushButton* files = button(tr("Add files…"), [this] { addDataset(askForFiles(this, tr("Add a dataset"))); });
    files->setToolTip(tip(tr("Files that are chosen together make one dataset.")));
    setLayout(column({card(tr("Settings to sweep"), settings),
                      {card(tr("Datasets"), datasetList_, panel(row({folder, files, removingDataset_}, 8))), 1}}));

    connect(datasetList_, &QListWidget::currentRowChanged, this,
            [this](int at) { removingDataset_->setEnabled(at > 0); });
    showDatasets();
    for (const SweepAxis& axis : sweep.axes) {
        add(axis);
    }
}

Sweep SweepEditor::sweepOf(const Experiment& base) const {
    Sweep sweep{base, {}, {datasets_.begin() + 1, datasets_.end()}};
    for (const AxisEditor* editor : axes_) {
        sweep.addAxis(editor->key(), editor->values());
    }
    sweep.requireSound();
    return sweep;
}

bool SweepEditor::sweeps(const QString& key) const {
    return std::ranges::contains(axes_, key, &AxisEditor::key);
}

void SweepEditor::setSettings(const Settings& settings) {
    settings_ = settings;
    const ParameterTable offered = sweepableParameters(settings);
    for (AxisEditor* editor : std::vector(axes_)) {
        SweepAxis axis{editor->key(), {}};
        try {
            axis.values = editor->values();
        } catch (const UsageError&) {
            axis.values.clear(); // half-typed values give way to suggested ones
        }
        remove(editor);
        if (std::ranges::contains(offered, axis.key, &Parameter::id)) {
            add(axis);
        }
    }
}

void SweepEditor::setIneffectiveKeys(const QSet<QString>& keys) {
    if (std::exchange(ineffectiveKeys_, keys) != keys) {
        for (AxisEditor* editor : axes_) {
            editor->listSettings(editor->key(), keys);
        }
    }
}

void SweepEditor::clear() {
    while (!axes_.empty()) {
        remove(axes_.back());
    }
    datasets_.resize(1);
    showDatasets();
}

void SweepEditor::addAxis() {
    ParameterTable offered = sweepableParameters(settings_);
    std::erase_if(offered,
                  [this](const Parameter& one) { return sweeps(one.id) || ineffectiveKeys_.contains(one.id); });
    for (const char* often : {"atoms", "sparsity", "frames", "learners", "features"}) {
        if (std::ranges::contains(offered, often, &Parameter::id)) {
            add({often, {}});
            return;
        }
    }
    if (!offered.empty()) {
        add({offered.front().id, {}});
    }
}

void SweepEditor::addLearningCurve() {
    if (!sweeps("train_on")) {
        add({"train_on", {"10", "25", "50", "75", "100"}});
    }
}

void SweepEditor::add(const SweepAxis& axis) {
    auto* editor = new AxisEditor(settings_, axis, ineffectiveKeys_);
    axes_.push_back(editor);
    axisLines_->addWidget(editor);
    editor->show();
    connect(editor, &AxisEditor::edited, this, &SweepEditor::edited);
    connect(editor, &AxisEditor::removalAsked, this, [this, editor] { remove(editor); });
    emit edited();
}

void SweepEditor::remove(AxisEditor* editor) {
    std::erase(axes_, editor);
    editor->hide();
    editor->deleteLater();
    emit edited();
}

void SweepEditor::addDataset(const std::vector<std::filesystem::path>& paths) {
    if (!paths.empty()) {
        // As on the command line, a test set and a choice of columns hold for every dataset.
        datasets_.push_back({.data = paths, .test = datasets_.front().test, .columns = datasets_.front().columns});
        showDatasets();
    }
}

void SweepEditor::showDatasets() {
    datasetList_->clear();
    for (const Sources& sources : datasets_) {
        const QString text = sources.test.empty()
                                 ? pathsText(sources.data)
                                 : tr("%1, tested on %2").arg(pathsText(sources.data), pathsText(sources.test));
        datasetList_->addItem(datasetList_->count() == 0 ? tr("%1 (the open data)").arg(text) : text);
    }
    removingDataset_->setEnabled(false);
    emit edited();
}

} // namespace bellbird::gui
