#pragma once

#include <QString>

#include <optional>
#include <span>
#include <vector>

namespace bellbird {

/// For each of `ids`, the one of `others` that names the same track: the same ID, or else one that differs only in
/// leading folders, file suffix or letter case. Nothing matches where more than one could.
std::vector<std::optional<size_t>> matchIds(std::span<const QString> ids, std::span<const QString> others);

/// An ID without its folders, suffixes and letter case. Two that match have the same.
QString bareName(const QString& id);

/// Whether the name ends like that of an audio or MIDI file.
bool hasTrackSuffix(const QString& name);

} // namespace bellbird
