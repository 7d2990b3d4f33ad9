#pragma once

#include <QString>

#include <string_view>

namespace bellbird::cli {

/// To standard output. Throws Error if it cannot be written.
void printResult(std::string_view text);

/// A line to standard error.
void printMessage(const QString& message);

/// On a terminal, a line that rewrites itself; elsewhere, a line for each new activity.
void printProgress(double fraction, const QString& activity);

/// Text with its control characters replaced, so that a file's name cannot steer the terminal.
QString printable(QString text);

} // namespace bellbird::cli
