#include "tests/gui/window_fixture.h"

#include "core/demo/demo.h"
#include "widgets/views/table.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLabel>
#include <QMimeData>
#include <QTabBar>
#include <QTest>
#include <QTimer>

#include <ranges>

namespace bellbird::test {

Window::Window()
    : preferences(scratch / "home"),
      workbench(Cache(scratch / "cache"), scratch / "demo"),
      window(workbench, preferences) {
    window.show();
}

void Window::restart() {
    std::destroy_at(&window);
    std::destroy_at(&workbench);
    std::destroy_at(&preferences);
    std::construct_at(&preferences, scratch / "home");
    std::construct_at(&workbench, Cache(scratch / "cache"), scratch / "demo");
    std::construct_at(&window, workbench, preferences)->show();
    settle();
}

std::filesystem::path Window::smallCollection() const {
    demo::writeCollection(scratch / "music", {}, Context(), {.tracksPerStyle = 2, .seconds = 6.5});
    return scratch / "music";
}

void Window::waitUntil(const std::function<bool()>& holds) {
    if (!QTest::qWaitFor(holds, std::chrono::minutes(5))) {
        throw std::runtime_error("the window never came to the awaited state");
    }
}

void Window::settle() {
    waitUntil([this] {
        return std::ranges::none_of(workbench.tasks(), &gui::Task::isRunning) &&
               std::ranges::none_of(window.findChildren<gui::Task*>(), &gui::Task::isRunning);
    });
    QTest::qWait(1);
}

QWidget& Window::find(const QString& name, const std::function<const void*(const QWidget*)>& ofKind) {
    // A dialog's widgets are the youngest, and so come before those that it covers.
    const QList<QWidget*> all = window.findChildren<QWidget*>();
    for (QWidget* widget : all | std::views::reverse) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        if (widget->isVisible() && ofKind(widget) != nullptr &&
            (button ? button->text() : widget->accessibleName()) == name) {
            return *widget;
        }
    }
    throw std::runtime_error("nothing visible is called " + name.toStdString());
}

void Window::drop(const gui::Paths& paths) {
    QList<QUrl> urls;
    for (const auto& path : paths) {
        urls << QUrl::fromLocalFile(toText(path));
    }
    QMimeData dragged;
    dragged.setUrls(urls);
    QDragEnterEvent entering({400, 300}, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, Qt::ShiftModifier);
    QCoreApplication::sendEvent(&window, &entering);
    QDropEvent dropping({400, 300}, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, Qt::ShiftModifier);
    QCoreApplication::sendEvent(&window, &dropping);
    EXPECT_EQ(dropping.dropAction(), Qt::CopyAction);
    settle();
}

void Window::press(const QString& button) {
    auto& found = the<QAbstractButton>(button);
    EXPECT_TRUE(found.isEnabled()) << button;
    QTest::mouseClick(&found, Qt::LeftButton);
}

void Window::click(const QString& button) {
    press(button);
    settle();
}

void Window::trigger(const QString& menuItem) {
    for (QAction* action :
         window.findChildren<QWidget*>() | std::views::transform(&QWidget::actions) | std::views::join) {
        if (action->text() == menuItem && action->isEnabled()) {
            action->trigger();
            settle();
            return;
        }
    }
    FAIL() << "no menu offers " << menuItem;
}

void Window::chooseTab(const QString& title) {
    for (QTabBar* bar : window.findChildren<QTabBar*>()) {
        for (int index = 0; bar->isVisible() && index < bar->count(); ++index) {
            if (bar->isTabVisible(index) && bar->tabText(index) == title) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
                settle();
                return;
            }
        }
    }
    FAIL() << "no tab is called " << title;
}

void Window::choose(const QString& box, const QString& item) {
    auto& found = the<QComboBox>(box);
    const int index = found.findText(item);
    ASSERT_GE(index, 0) << item;
    found.setCurrentIndex(index);
    emit found.activated(index);
    settle();
}

void Window::enter(const QString& label, const QString& number) {
    for (QComboBox* choice : window.findChildren<QComboBox*>()) {
        if (choice->isVisible() && choice->accessibleName() == label) {
            choice->setCurrentText("Number");
        }
    }
    auto& box = the<QDoubleSpinBox>(label);
    box.selectAll();
    QTest::keyClicks(&box, number);
}

void Window::answeringDialogs(const gui::Paths& paths, const std::function<void()>& act) {
    size_t answered = 0;
    QTimer watching;
    QObject::connect(&watching, &QTimer::timeout, [&] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            dialog->findChild<QLineEdit*>()->setText(toText(paths.at(answered++)));
            static_cast<QDialog*>(dialog)->accept();
        }
    });
    watching.start(10);
    act();
    EXPECT_EQ(answered, paths.size());
}

QString Window::visibleText() const {
    QStringList texts;
    for (const QLabel* label : window.findChildren<QLabel*>()) {
        if (label->isVisible()) {
            texts << label->text();
        }
    }
    return texts.join(u'\n');
}

QStringList Window::rowsOf(const QString& table) {
    const QAbstractItemModel& model = *the<Table>(table).model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column) {
            cells << model.index(row, column).data().toString();
        }
        rows << cells.join(u'|');
    }
    return rows;
}

} // namespace bellbird::test
