#include "core/base/translation.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/tables.h"
#include "widgets/plots/heat_map.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QSplitter>
#include <QTabWidget>
#include <QTest>

namespace bellbird::test {
namespace {

class Feel : public Window {
protected:
    ~Feel() override { installTranslations(); }

    void runQuickly() {
        Experiment experiment = presetNamed("ksvd").experiment();
        for (const char* key : {"atoms", "iterations", "folds"}) {
            experiment.settings.set(key, "2");
        }
        workbench.setExperiment(experiment);
        workbench.run();
        settle();
    }

    /// Calls `look` on every page, under every one of its tabs.
    void tour(const std::function<void()>& look) {
        for (const Page page : {Page::Data, Page::Explore, Page::Experiment, Page::Results, Page::Live}) {
            window.turnTo(page);
            std::set<QTabWidget*> entered;
            tourTabs(look, entered);
        }
    }

    QMenu& menu(const QString& title) {
        const QList<QMenu*> menus = window.menuBar()->findChildren<QMenu*>();
        QMenu& found = *menus.at(std::ranges::find(menus, title, &QMenu::title) - menus.begin());
        emit found.aboutToShow();
        return found;
    }

private:
    void tourTabs(const std::function<void()>& look, std::set<QTabWidget*>& entered) {
        settle();
        look();
        for (QTabWidget* tabs : window.findChildren<QTabWidget*>()) {
            if (tabs->isVisible() && entered.insert(tabs).second) {
                for (int index = tabs->count() - 1; index >= 0; --index) {
                    tabs->setCurrentIndex(tabs->isTabVisible(index) ? index : tabs->currentIndex());
                    tourTabs(look, entered);
                }
            }
        }
    }
};

template <class... Kinds>
bool isOneOf(const QObject* object) {
    return (... || (qobject_cast<const Kinds*>(object) != nullptr));
}

bool takesInput(const QWidget* widget) {
    const bool partOfAnother =
        isOneOf<QHeaderView>(widget) || isOneOf<QComboBox, QAbstractSpinBox, QLineEdit, QTabBar>(widget->parent());
    return widget->isVisible() && widget->isEnabled() && !partOfAnother &&
           isOneOf<QAbstractButton, QComboBox, QLineEdit, QAbstractItemView, QAbstractSpinBox, Plot>(widget);
}

TEST_F(Feel, ADropAndOneClickLeadToAConfusionMatrix) {
    drop({scratch.write("table.csv", tableText({{0, 2, 4}}))});
    click("Run");
    EXPECT_EQ(the<HeatMap>("Confusion matrix").cells().size(), 3U);
}

TEST_F(Feel, EveryControlHasANameAndIsReachedByTab) {
    drop({smallCollection()});
    runQuickly();
    size_t seen = 0;
    tour([&] {
        for (QWidget* widget : window.findChildren<QWidget*>() | std::views::filter(takesInput)) {
            const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
            const QWidget* focused = widget->focusProxy() ? widget->focusProxy() : widget;
            EXPECT_FALSE(name.isEmpty()) << widget->metaObject()->className() << " beside " << visibleText().left(300);
            // Of a group of exclusive buttons, Tab reaches one and the arrows the rest.
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            EXPECT_TRUE((focused->focusPolicy() & Qt::TabFocus) != 0 || (button && button->group())) << name;
            ++seen;
        }
    });
    EXPECT_GT(seen, 100U);
}

TEST_F(Feel, EveryPageFitsASmallScreenInEveryLanguage) {
    const auto music = smallCollection();
    for (const auto& [language, menuTitle] :
         {std::pair("en", "&File"), std::pair("de", "&Datei"), std::pair("es", "&Archivo")}) {
        installTranslations(language);
        restart();
        EXPECT_EQ(window.menuBar()->actions().front()->text(), menuTitle);
        drop({music});
        runQuickly();
        tour([&] {
            EXPECT_LE(window.minimumSizeHint().width(), 1280) << language;
            // A title bar and a desktop's panel take the rest.
            EXPECT_LE(window.minimumSizeHint().height(), 660) << language;
        });
    }
}

TEST_F(Feel, ShortcutsAreDistinctListedAndWork) {
    std::set<QKeySequence> keys;
    for (const QMenu* one : window.menuBar()->findChildren<QMenu*>()) {
        for (const QAction* action : one->actions()) {
            EXPECT_TRUE(action->shortcut().isEmpty() || keys.insert(action->shortcut()).second) << action->text();
        }
    }
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    QTest::keyClick(&window, Qt::Key_5, Qt::ControlModifier);
    EXPECT_EQ(window.page(), Page::Live);
    QTest::keyClick(&window, Qt::Key_F1);
    EXPECT_GT(rowsOf("Keyboard shortcuts").size(), std::ssize(keys));
    EXPECT_TRUE(rowsOf("Keyboard shortcuts").contains("Experiment|Run|Ctrl+R"));
}

TEST_F(Feel, RecentFilesTheThemeAndTheLayoutAreRemembered) {
    drop({scratch.write("r&b.csv", tableText({{0, 2, 4}}))});
    drop({scratch.write("second.csv", tableText({{0, 1, 2}}))});
    drop({scratch.write("unusable.csv", "")});
    trigger("Dark theme");
    const auto border = [this] {
        const QList<QSplitter*> all = window.findChildren<QSplitter*>();
        return *std::ranges::find_if(all, &QWidget::isVisible);
    };
    QSplitterHandle* handle = border()->handle(1);
    const int moved = border()->sizes().front() + 40;
    QTest::mousePress(handle, Qt::LeftButton, {}, {2, 20});
    QTest::mouseMove(handle, {42, 20});
    QTest::mouseRelease(handle, Qt::LeftButton, {}, {2, 20});
    ASSERT_EQ(border()->sizes().front(), moved);

    restart();
    EXPECT_LT(window.palette().base().color().lightness(), 80);
    const QList<QAction*> recent = menu("Open recent").actions();
    ASSERT_EQ(recent.size(), 4);
    EXPECT_TRUE(recent[0]->text().startsWith("second.csv"));
    EXPECT_TRUE(recent[1]->text().startsWith("r&&b.csv"));
    recent[1]->trigger();
    settle();
    EXPECT_EQ(workbench.collection()->title(), "r&b.csv");
    EXPECT_EQ(border()->sizes().front(), moved);
}

} // namespace
} // namespace bellbird::test
