#include "app/gui/preferences.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QMainWindow>
#include <QSplitter>
#include <QStandardPaths>

namespace bellbird::gui {

namespace fs = std::filesystem;

namespace {

/// Named by what it divides, so that a release with other panels does not mistake it for another.
QString keyOf(const QSplitter& splitter) {
    QStringList names;
    for (const QWidget* widget : splitter.findChildren<QWidget*>()) {
        names << widget->metaObject()->className();
    }
    for (const QWidget* above = &splitter; above != nullptr; above = above->parentWidget()) {
        names << above->metaObject()->className();
    }
    return "panels/" + QString::number(qChecksum(names.join(u' ').toUtf8()), 16);
}

} // namespace

Preferences::Preferences(fs::path home)
    : home_(std::move(home)), settings_(toText(home_ / "window.ini"), QSettings::IniFormat) {}

fs::path Preferences::defaultHome() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "bellbird";
}

Qt::ColorScheme Preferences::scheme() const {
    return static_cast<Qt::ColorScheme>(std::clamp(settings_.value("scheme").toInt(), 0, 2));
}

void Preferences::setScheme(Qt::ColorScheme scheme) {
    settings_.setValue("scheme", std::to_underlying(scheme));
}

QString Preferences::language() const {
    return settings_.value("language").toString();
}

void Preferences::setLanguage(const QString& code) {
    settings_.setValue("language", code);
}

std::vector<Paths> Preferences::recent() const {
    std::vector<Paths> entries;
    for (const QVariant& entry : settings_.value("recent").toList()) {
        std::ranges::transform(entry.toStringList(), std::back_inserter(entries.emplace_back()), toPath);
    }
    return entries;
}

void Preferences::addRecent(const Paths& paths) {
    constexpr qsizetype kept = 10;
    QStringList texts;
    for (const fs::path& path : paths) {
        texts << toText(plainPath(path));
    }
    QVariantList entries = settings_.value("recent").toList();
    entries.removeAll(QVariant(texts));
    entries.prepend(texts);
    settings_.setValue("recent", entries.mid(0, kept));
}

void Preferences::clearRecent() {
    settings_.remove("recent");
}

void Preferences::restoreLayout(QMainWindow& window) {
    window.restoreGeometry(settings_.value("geometry").toByteArray());
    for (QSplitter* splitter : window.findChildren<QSplitter*>()) {
        const QString key = keyOf(*splitter);
        splitter->restoreState(settings_.value(key).toByteArray());
        QObject::connect(splitter, &QSplitter::splitterMoved, &settings_,
                         [this, splitter, key] { settings_.setValue(key, splitter->saveState()); });
    }
}

void Preferences::saveGeometry(const QMainWindow& window) {
    settings_.setValue("geometry", window.saveGeometry());
}

} // namespace bellbird::gui
