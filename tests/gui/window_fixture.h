#pragma once

#include "app/gui/main_window.h"
#include "app/gui/preferences.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"

namespace bellbird {
class Table;
}

namespace bellbird::test {

/// The real window, driven as a user would: by what is visible, with clicks, keys and drops.
class Window : public testing::Test {
protected:
    using Page = gui::MainWindow::Page;

    Window();

    /// Writes a few short tracks of the demo's kind, and returns their folder.
    std::filesystem::path smallCollection() const;

    /// Each of these waits until the work that it starts is done.
    void drop(const gui::Paths& paths);
    void click(const QString& button);
    void chooseTab(const QString& title);
    void choose(const QString& box, const QString& item);
    /// Does `act`, and gives these paths to the file dialogs that it opens, in turn.
    static void answeringDialogs(const gui::Paths& paths, const std::function<void()>& act);
    void trigger(const QString& menuItem);

    void press(const QString& button);
    /// Types into the number box of the open dialog that has this label, after selecting "Number" if it also has
    /// choices.
    void enter(const QString& label, const QString& number);
    void settle();
    /// Ends the window and the workbench, whatever they are doing, and starts new ones on the same folders.
    void restart();
    static void waitUntil(const std::function<bool()>& holds);

    /// The one visible widget of this kind and accessible name, or a button with this text. Throws if there is none.
    template <class Kind>
    Kind& the(const QString& name) {
        return dynamic_cast<Kind&>(find(name, [](const QWidget* widget) { return dynamic_cast<const Kind*>(widget); }));
    }
    /// The text of all visible labels.
    QString visibleText() const;
    /// A table's cells as they are shown: "a|b" for each row.
    QStringList rowsOf(const QString& table);

    Scratch scratch;
    gui::Preferences preferences;
    gui::Workbench workbench;
    gui::MainWindow window;

private:
    QWidget& find(const QString& name, const std::function<const void*(const QWidget*)>& ofKind);
};

} // namespace bellbird::test
