#include "app/cli/console.h"

#include "core/base/error.h"

#include <unistd.h>

#include <cstdio>

namespace bellbird::cli {

namespace {

bool onTerminal() {
    static const bool terminal = isatty(fileno(stderr)) != 0;
    return terminal;
}

void rewriteLine(const QString& text) {
    std::fputs(((onTerminal() ? "\r\x1b[K" : "") + text).toUtf8().constData(), stderr);
}

} // namespace

QString printable(QString text) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != u'\n') {
            character = QChar::ReplacementCharacter;
        }
    }
    return text;
}

void printResult(std::string_view text) {
    rewriteLine({});
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw Error(Text::tr("the result cannot be written to standard output"));
    }
}

void printMessage(const QString& message) {
    rewriteLine(printable(message) + u'\n');
}

void printProgress(double fraction, const QString& activity) {
    static QString announced;
    if (onTerminal()) {
        rewriteLine(percentText(fraction).rightJustified(7) + u"  " + printable(activity));
    } else if (activity != announced) {
        announced = activity;
        printMessage(activity);
    }
}

} // namespace bellbird::cli
