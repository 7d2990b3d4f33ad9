#pragma once

#include "core/base/text.h"

#include <stdexcept>
#include <utility>

namespace bellbird {

/// A failure with a translated message for the user.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// The request itself is wrong: an unknown key, a value out of range, options that exclude each other.
class UsageError : public Error {
public:
    using Error::Error;
};

/// What is wrong with one file, which was skipped or used only in part.
struct Problem {
    std::filesystem::path path;
    QString message;

    QString text() const { return toText(path) + u": " + message; }
};

/// A file cannot be used. Callers that can do without it list the problem and go on.
class FileError : public Error {
public:
    FileError(std::filesystem::path path, QString reason) : FileError(Problem{std::move(path), std::move(reason)}) {}
    FileError(std::filesystem::path path, size_t line, const QString& reason)
        : FileError(std::move(path), Text::tr("line %1: %2").arg(line).arg(reason)) {}
    explicit FileError(Problem problem) : Error(problem.text()), problem_(std::move(problem)) {}

    const Problem& problem() const { return problem_; }

private:
    Problem problem_;
};

/// Thrown by a long call whose context asked it to stop.
class Cancelled : public std::exception {};

} // namespace bellbird
