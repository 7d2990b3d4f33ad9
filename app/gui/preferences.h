#pragma once

#include "app/gui/paths.h"

#include <QSettings>

class QMainWindow;

namespace bellbird::gui {

/// What the window remembers from one start to the next.
class Preferences {
public:
    /// `home` holds the preferences and the stored runs.
    explicit Preferences(std::filesystem::path home);
    static std::filesystem::path defaultHome();

    std::filesystem::path runsFolder() const { return home_ / "runs"; }
    std::filesystem::path sweepsFolder() const { return home_ / "sweeps"; }

    Qt::ColorScheme scheme() const;
    void setScheme(Qt::ColorScheme scheme);
    /// A code such as "de", or empty for the system's language.
    QString language() const;
    void setLanguage(const QString& code);

    /// The latest first. Files that were opened together are one entry.
    std::vector<Paths> recent() const;
    void addRecent(const Paths& paths);
    void clearRecent();

    /// Gives the window its last size and its panels their borders, and follows the borders from now on.
    void restoreLayout(QMainWindow& window);
    void saveGeometry(const QMainWindow& window);

private:
    std::filesystem::path home_;
    QSettings settings_;
};

} // namespace bellbird::gui
