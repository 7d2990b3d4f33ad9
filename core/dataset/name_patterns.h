#pragma once

#include <QStringList>

#include <cstdint>
#include <optional>

// What the conventional names of directories, files and values mean.
namespace bellbird {

/// A part of a dataset's own split.
enum class SplitPart : uint8_t { Training, Validation, Test };

/// The part that a name such as "train", "audio_test" or "ValidationData" stands for.
std::optional<SplitPart> parseSplitPart(const QString& name);
/// "train", "validation" or "test".
QString getSplitPartName(SplitPart part);
/// The name's words in lower case, without those for a split part or a container: "filtered" for "filtered-train-data".
QString removeSplitPart(const QString& name);

/// The number in a name such as "fold3" or "Split 03".
std::optional<int> parseFoldNumber(const QString& name);

/// Whether a value stands for a missing artist or ID, as "Unknown", "Various Artists" and "noname" do.
bool isPlaceholder(const QString& value);

/// An artist's name without letter case, featured guests or the article "The".
QString normalizeArtist(const QString& name);

/// Whether a directory's name says only how files are stored, and so is no class: "audio", "mp3", "CD 2".
bool isContainerName(const QString& name);

/// Whether a name only organises files, and so names no artist or song: "audio", "CD 2", "2019", "train", "clip".
bool isGenericName(const QString& name);

/// The directories and the file name of a path that uses either kind of slash.
QStringList splitPath(const QString& path);

} // namespace bellbird
