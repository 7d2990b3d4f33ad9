#pragma once

#include "core/extract/feature_export.h"
#include "core/sweep/sweep.h"

// Command lines for a POSIX shell that do what the window would. Paths are absolute, so they work in any folder.
namespace bellbird {

/// One word that the shell hands on byte for byte, and that is safe to paste into a terminal.
QString shellWord(std::string_view bytes);

/// The command-line program that lies beside the running one.
std::filesystem::path commandLineProgram();
/// Its bare name if the PATH leads to it, and else its path, as a word for the shell.
QString commandLineProgramWord();

/// `program` is shell text, and is written as it is. Further options may follow the result.
QString shellCommand(const Sweep& sweep, const QString& program = commandLineProgramWord());
QString shellCommand(const ExportRequest& request, const QString& program = commandLineProgramWord());

} // namespace bellbird
