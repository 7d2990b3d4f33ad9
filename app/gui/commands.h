#pragma once

#include <QAction>

namespace bellbird::gui {

class Workbench;

/// What the menus and the pages' buttons both offer. Each asks its questions, then calls the workbench.
class Commands : public QObject {
    Q_OBJECT
public:
    Commands(Workbench& workbench, QWidget& window);

    QAction* openFolder;
    QAction* openUnlabelledFolder;
    QAction* openFiles;
    QAction* openDemo;
    QAction* addFiles;
    QAction* chooseTestFolder;
    QAction* chooseTestFiles;
    QAction* removeTestSet;
    QAction* extract;
    QAction* setUp;
    QAction* sweep;
    QAction* learningCurve;
    QAction* run;
    QAction* train;
    QAction* classify;
    QAction* saveExperiment;
    QAction* copyCommand;
    QAction* writeSlurmScript;

private:
    QAction* add(const QString& text, const std::function<void()>& act, const QKeySequence& keys = {});
    void addDataCommands();
    void addExperimentCommands();
    void enableWhatCanBeDone() const;

    Workbench& workbench_;
    QWidget& window_;
};

} // namespace bellbird::gui
