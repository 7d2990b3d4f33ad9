#pragma once

#include <QString>

#include <filesystem>
#include <span>
#include <vector>

namespace bellbird::gui {

using Paths = std::vector<std::filesystem::path>;

/// The names of some files or folders, without their parents.
QString namesOf(std::span<const std::filesystem::path> paths);

/// What the user typed into a field. "~" is the home folder, where a relative path starts too. Blank gives no path.
std::filesystem::path typedPath(const QString& text);

} // namespace bellbird::gui
