#pragma once

#include "core/audio/mono_signal.h"

#include <QString>

#include <filesystem>

namespace bellbird {

/// Writes 16-bit FLAC atomically, with a comment tag, creating its folder if need be. Throws FileError.
void writeFlac(const std::filesystem::path& path, Signal signal, const QString& comment);

} // namespace bellbird
