#include "core/base/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace bellbird {

QString Text::tr(const char* source, const char* disambiguation, int count) {
    return QCoreApplication::translate("bellbird::Text", source, disambiguation, count);
}

QString toText(const std::filesystem::path& path) {
    return QString::fromStdString(path.string());
}

std::filesystem::path toPath(const QString& text) {
    return text.toStdString();
}

QString percentText(double fraction) {
    return Text::tr("%1 %").arg(QLocale().toString(100 * fraction, 'f', 1));
}

QString clockText(double seconds) {
    const long whole = std::lround(seconds);
    const auto padded = [](long value) { return QString::number(value).rightJustified(2, u'0'); };
    const QString lead =
        whole < 3600 ? QString::number(whole / 60) : QString::number(whole / 3600) + u':' + padded(whole / 60 % 60);
    return lead + u':' + padded(whole % 60);
}

} // namespace bellbird
