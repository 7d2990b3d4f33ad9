#pragma once

#include <string>
#include <utility>
#include <vector>

namespace bellbird::test {

using TagFields = std::vector<std::pair<std::string, std::string>>;

std::string encodeLittleEndian(size_t value, int byteCount);
std::string encodeBigEndian(size_t value, int byteCount);

std::string createId3v1Tag(const std::string& artist, const std::string& title, int genreNumber);
/// `frames` are IDs and payloads, each starting with its encoding byte. `version` is 2, 3 or 4.
std::string createId3v2Tag(const TagFields& frames, int version = 3);
/// With a header and a footer.
std::string createApeTag(const TagFields& items);
std::string createLyrics3Tag(const std::string& lyrics);
std::string createRiffChunk(const std::string& id, const std::string& payload);

} // namespace bellbird::test
