#pragma once

#include "app/cli/arguments.h"
#include "core/base/context.h"

namespace bellbird::cli {

/// To standard error.
void printProblems(std::span<const Problem> problems);
void printWarnings(const Context& context);
/// A command's result, in the form that the arguments ask for. The text is made printable.
void print(const Arguments& arguments, const Json& json, const QString& text);
/// Throws UsageError if `--out` names a non-empty file that `hasExpectedFormat` rejects, unless `--overwrite` is set.
/// `message` has a placeholder for the path.
void requireExpectedFormat(const Arguments& arguments, bool (*hasExpectedFormat)(const std::filesystem::path&),
                           const QString& message);

// Each prints its result, or throws Error. Stored runs arrive as the arguments' data.
void inspect(const Arguments& arguments, const Context& context);
void extract(const Arguments& arguments, const Context& context);
void run(const Arguments& arguments, const Context& context);
void train(const Arguments& arguments, const Context& context);
void predict(const Arguments& arguments, const Context& context);
void transcribe(const Arguments& arguments, const Context& context);
void compare(const Arguments& arguments, const Context& context);
void report(const Arguments& arguments, const Context& context);
/// The data's new place arrives as the arguments' `out`.
void relink(const Arguments& arguments, const Context& context);
void writeDemo(const Arguments& arguments, const Context& context);
void manageCache(const Arguments& arguments, const Context& context);
void list(const Arguments& arguments, const Context& context);

} // namespace bellbird::cli
