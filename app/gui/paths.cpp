#include "app/gui/paths.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QDir>

namespace bellbird::gui {

QString namesOf(std::span<const std::filesystem::path> paths) {
    QStringList names;
    for (const std::filesystem::path& path : paths) {
        names << toText(plainPath(path).filename());
    }
    return names.join(u", ");
}

std::filesystem::path typedPath(const QString& text) {
    QString path = text.trimmed();
    if (path == u"~" || path.startsWith(u"~/")) {
        path.replace(0, 1, QDir::homePath());
    }
    return path.isEmpty() ? std::filesystem::path() : toPath(QDir::home().absoluteFilePath(path));
}

} // namespace bellbird::gui
