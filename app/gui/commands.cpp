#include "app/gui/commands.h"

#include "app/gui/data/extract_dialog.h"
#include "app/gui/experiment/experiment_dialog.h"
#include "app/gui/experiment/share_button.h"
#include "app/gui/make_action.h"
#include "app/gui/workbench.h"
#include "widgets/frame/file_dialogs.h"

namespace bellbird::gui {

Commands::Commands(Workbench& workbench, QWidget& window) : workbench_(workbench), window_(window) {
    addDataCommands();
    addExperimentCommands();
    connect(&workbench_, &Workbench::collectionChanged, this, &Commands::enableWhatCanBeDone);
    for (const Task* task : workbench_.tasks()) {
        connect(task, &Task::started, this, &Commands::enableWhatCanBeDone);
        connect(task, &Task::ended, this, &Commands::enableWhatCanBeDone);
    }
    enableWhatCanBeDone();
}

QAction* Commands::add(const QString& text, const std::function<void()>& act, const QKeySequence& keys) {
    return makeAction(this, text, {}, act, keys);
}

void Commands::addDataCommands() {
    const auto open = [this](const Paths& paths) {
        if (!paths.empty()) {
            workbench_.open(paths);
        }
    };
    const auto load = [this](const Paths& moreData, const std::optional<Paths>& test) {
        Sources sources = workbench_.experiment().sources;
        sources.data.append_range(moreData);
        if (test && *test != sources.test) {
            std::erase_if(sources.edits, [](const auto& edit) { return edit.first.forTesting; });
        }
        sources.test = test.value_or(sources.test);
        if (sources != workbench_.experiment().sources) {
            workbench_.load(sources);
        }
    };
    const auto testOn = [load](const Paths& paths) { load({}, paths.empty() ? std::nullopt : std::optional(paths)); };

    openFolder = add(
        tr("Open folder…"),
        [this, open] { open(askForFolder(&window_, tr("Open a folder with a subfolder per class"))); },
        QKeySequence::Open);
    openUnlabelledFolder = add(tr("Open folder without labels…"), [this] {
        if (const Paths paths = askForFolder(&window_, tr("Open a folder, and choose its classes afterwards"));
            !paths.empty()) {
            workbench_.load({.data = paths, .columns = {.label = QString()}});
        }
    });
    openFiles = add(
        tr("Open files…"), [this, open] { open(askForFiles(&window_, tr("Open data, an experiment or a run"))); },
        Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    openDemo = add(tr("Try the demo"), [this] { workbench_.openDemo(); });
    addFiles =
        add(tr("Add files…"), [this, load] { load(askForFiles(&window_, tr("Add to the data")), std::nullopt); });
    chooseTestFolder = add(tr("Test on a folder…"), [this, testOn] { testOn(askForFolder(&window_, tr("Test set"))); });
    chooseTestFiles = add(tr("Test on files…"), [this, testOn] { testOn(askForFiles(&window_, tr("Test set"))); });
    removeTestSet = add(tr("Remove the test set"), [load] { load({}, Paths()); });
    extract = add(tr("Extract features…"), [this] { (new ExtractDialog(workbench_, &window_))->open(); });
    connect(&workbench_, &Workbench::extractionOpened, this, [this](const ExportRequest& request) {
        auto* dialog = new ExtractDialog(workbench_, &window_);
        dialog->fill(request);
        dialog->open();
    });
}

void Commands::addExperimentCommands() {
    using Start = ExperimentDialog::Start;
    const auto setUpFrom = [this](Start start) {
        return [this, start] { (new ExperimentDialog(workbench_, start, &window_))->open(); };
    };
    setUp = add(tr("Set up experiment…"), setUpFrom(Start::Settings), Qt::CTRL | Qt::Key_E);
    sweep = add(tr("Set up a sweep…"), setUpFrom(Start::Sweep), Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    learningCurve = add(tr("Learning curve…"), setUpFrom(Start::LearningCurve));
    run = add(tr("Run"), [this] { workbench_.run(); }, Qt::CTRL | Qt::Key_R);
    run->setToolTip(tr("Runs the experiment, or queues it if another is running."));
    train = add(tr("Train a model…"), [this] {
        if (const auto file = askWhereToSave(&window_, tr("Save the model as"), workbench_.experiment().method,
                                             {{tr("Model"), "bellbird"}})) {
            workbench_.train(*file);
        }
    });
    const QList<QAction*> sharing = shareActions(workbench_, &window_, [this] { return workbench_.sweep(); });
    saveExperiment = sharing[0];
    saveExperiment->setShortcut(QKeySequence::Save);
    copyCommand = sharing[1];
    copyCommand->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    writeSlurmScript = sharing[2];
    classify = add(
        tr("Classify songs…"),
        [this] {
            if (const Paths files = askForFiles(&window_, tr("Choose what to classify")); !files.empty()) {
                workbench_.classify(files);
            }
        },
        Qt::CTRL | Qt::Key_L);
}

void Commands::enableWhatCanBeDone() const {
    const bool hasData = workbench_.collection() != nullptr;
    for (QAction* action : {addFiles, chooseTestFolder, chooseTestFiles, setUp, sweep, learningCurve, run, train,
                            copyCommand, writeSlurmScript}) {
        action->setEnabled(hasData);
    }
    extract->setEnabled(hasData && !workbench_.isExtracting());
    removeTestSet->setEnabled(!workbench_.experiment().sources.test.empty());
}

} // namespace bellbird::gui
