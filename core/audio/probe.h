#pragma once

#include <filesystem>

namespace bellbird {

/// Whether the file starts as a supported container and has an audio stream, whatever its name. Reads only headers.
/// False for MIDI and for a file that cannot be read. Thread-safe.
bool containsAudio(const std::filesystem::path& path);

} // namespace bellbird
