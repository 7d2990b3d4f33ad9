#include "app/gui/experiment/share_button.h"

#include "app/gui/experiment/slurm_dialog.h"
#include "app/gui/make_action.h"
#include "app/gui/workbench.h"
#include "core/experiment/extraction_file.h"
#include "core/sweep/shell_command.h"
#include "core/sweep/sweep_file.h"
#include "widgets/frame/file_dialogs.h"
#include "widgets/frame/parts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QToolTip>

namespace bellbird::gui {

namespace {

QAction* action(QWidget* parent, const QString& text, const QString& help, const std::function<void()>& act) {
    return makeAction(parent, text, parts::tip(help), act);
}

template <class Description>
QList<QAction*> saveAndCopy(Workbench& workbench, QWidget* parent, const std::function<Description()>& describe,
                            void (*save)(const Description&, const std::filesystem::path&)) {
    const auto saveAs = [&workbench, parent, describe, save] {
        const Description described = describe();
        if (const auto file = askWhereToSave(parent, Text::tr("Save the experiment as"), Text::tr("experiment"),
                                             {{Text::tr("Experiment"), "json"}})) {
            workbench.save(*file, [save, described, path = *file] { save(described, path); });
        }
    };
    const auto copy = [parent, describe] {
        QGuiApplication::clipboard()->setText(shellCommand(describe()));
        QToolTip::showText(QCursor::pos(), Text::tr("The command line is on the clipboard."), parent);
    };
    return {action(parent, Text::tr("Save experiment…"),
                   Text::tr("Writes a file that the window and bellbird-cli both open."), saveAs),
            action(parent, Text::tr("Copy as command line"),
                   Text::tr("Copies a command for a terminal that gives the same result."), copy)};
}

} // namespace

QList<QAction*> shareActions(Workbench& workbench, QWidget* parent, const std::function<Sweep()>& describe) {
    return saveAndCopy(workbench, parent, describe, saveSweep)
           << action(parent, Text::tr("Write a Slurm script…"),
                     Text::tr("Writes a script that spreads the work over a cluster."),
                     [&workbench, parent, describe] { (new SlurmDialog(workbench, describe(), parent))->open(); });
}

QPushButton* shareButton(const QList<QAction*>& actions) {
    QPushButton* button = parts::menuButton(Text::tr("Save or copy"), actions);
    button->setAutoDefault(false);
    return button;
}

QPushButton* shareButton(Workbench& workbench, const std::function<ExportRequest()>& describe) {
    QPushButton* button = shareButton({});
    button->menu()->addActions(saveAndCopy(workbench, button, describe, saveExtraction));
    return button;
}

} // namespace bellbird::gui
