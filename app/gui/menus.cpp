#include "app/gui/menus.h"

#include "app/gui/cache_dialog.h"
#include "app/gui/commands.h"
#include "app/gui/preferences.h"
#include "app/gui/shortcuts_dialog.h"
#include "app/gui/workbench.h"
#include "core/base/version.h"
#include "widgets/frame/theme.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace bellbird::gui {

namespace {

QMenu* fill(QMenu* menu, const QList<QAction*>& actions) {
    menu->setToolTipsVisible(true);
    for (QAction* action : actions) {
        if (action) {
            menu->addAction(action);
        } else {
            menu->addSeparator();
        }
    }
    return menu;
}

void addRecentMenu(QMenu& file, Workbench& workbench, Preferences& preferences) {
    QMenu* menu = file.addMenu(Text::tr("Open recent"));
    menu->setToolTipsVisible(true);
    const auto refill = [menu, &workbench, &preferences] {
        menu->clear();
        for (const Paths& paths : preferences.recent()) {
            const QString title = namesOf(paths) + u" – " + toText(paths.front().parent_path());
            const QString shown = menu->fontMetrics().elidedText(title, Qt::ElideMiddle, 560).replace(u'&', "&&");
            menu->addAction(shown, menu, [&workbench, paths] { workbench.open(paths); });
        }
        if (menu->isEmpty()) {
            menu->addAction(Text::tr("Nothing has been opened yet"))->setEnabled(false);
        } else {
            menu->addSeparator();
            menu->addAction(Text::tr("Clear the list"), menu, [&preferences] { preferences.clearRecent(); });
        }
    };
    QObject::connect(menu, &QMenu::aboutToShow, menu, refill);
}

/// A submenu of which one item is ticked.
template <class Value>
void addChoice(QMenu& parent, const QString& title, const std::vector<std::pair<QString, Value>>& items,
               const Value& current, const std::function<void(const Value&)>& choose) {
    QMenu* menu = parent.addMenu(title);
    auto* group = new QActionGroup(menu);
    for (const auto& [text, value] : items) {
        QAction* action = group->addAction(menu->addAction(text, menu, [choose, value] { choose(value); }));
        action->setCheckable(true);
        action->setChecked(value == current);
    }
}

void addLooks(QMenu& view, Workbench& workbench, Preferences& preferences) {
    addChoice<Qt::ColorScheme>(view, Text::tr("Theme"),
                               {{Text::tr("System theme"), Qt::ColorScheme::Unknown},
                                {Text::tr("Light theme"), Qt::ColorScheme::Light},
                                {Text::tr("Dark theme"), Qt::ColorScheme::Dark}},
                               preferences.scheme(), [&preferences](Qt::ColorScheme scheme) {
                                   preferences.setScheme(scheme);
                                   theme::choose(scheme);
                               });
    // A language is named in itself, for those who cannot read the present one.
    addChoice<QString>(view, Text::tr("Language"),
                       {{Text::tr("System language"), {}},
                        {"English", "en"},
                        {"Deutsch (maschinell übersetzt)", "de"},
                        {"Español (traducción automática)", "es"}},
                       preferences.language(), [&](const QString& code) {
                           preferences.setLanguage(code);
                           emit workbench.informed(Text::tr("The language changes when Bellbird starts again."));
                       });
}

void showAbout(QWidget& window) {
    QMessageBox::about(&window, Text::tr("About Bellbird"),
                       Text::tr("Bellbird %1\nA workbench for music classification experiments.\n\n"
                                "The German and Spanish translations are machine-made.\n\n"
                                "Free software under the GNU General Public License, version 3 or later.")
                           .arg(QString::fromUtf8(version())));
}

} // namespace

void addMenus(QMainWindow& window, Workbench& workbench, const Commands& commands, Preferences& preferences,
              const PageActions& pages) {
    QMenuBar& bar = *window.menuBar();
    QMenu* file =
        fill(bar.addMenu(Text::tr("&File")), {commands.openFolder, commands.openUnlabelledFolder, commands.openFiles});
    addRecentMenu(*file, workbench, preferences);
    fill(file, {commands.addFiles, commands.openDemo, nullptr, commands.extract, commands.saveExperiment,
                commands.copyCommand, commands.writeSlurmScript, nullptr});
    file->addAction(Text::tr("Cache…"), &window, [&] { (new CacheDialog(workbench.cache(), &window))->open(); });
    file->addAction(Text::tr("Quit"), Qt::CTRL | Qt::Key_Q, &window, &QMainWindow::close);

    fill(bar.addMenu(Text::tr("&Edit")), pages.edit);
    fill(bar.addMenu(Text::tr("E&xperiment")),
         {commands.setUp, commands.sweep, commands.learningCurve, commands.run, nullptr, commands.chooseTestFolder,
          commands.chooseTestFiles, commands.removeTestSet, nullptr, commands.train, commands.classify});
    fill(bar.addMenu(Text::tr("&Results")), pages.results);

    QMenu* view = fill(bar.addMenu(Text::tr("&View")), pages.view);
    view->addSeparator();
    view->addAction(Text::tr("Full screen"), Qt::Key_F11, &window,
                    [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    addLooks(*view, workbench, preferences);

    QMenu* help = bar.addMenu(Text::tr("&Help"));
    help->addAction(Text::tr("Keyboard shortcuts"), Qt::Key_F1, &window, [&window] { showShortcuts(window); });
    help->addAction(Text::tr("About Bellbird"), &window, [&window] { showAbout(window); });
}

} // namespace bellbird::gui
