#include "tests/core/audio/tag_bytes.h"

#include <algorithm>
#include <format>

namespace bellbird::test {

namespace {

std::string encodeSynchsafe(size_t value) {
    return encodeBigEndian((value >> 14U) << 16U | (value >> 7U & 0x7FU) << 8U | (value & 0x7FU), 4);
}

std::string padWithZeros(std::string text, size_t size) {
    text.resize(size);
    return text;
}

} // namespace

std::string encodeLittleEndian(size_t value, int byteCount) {
    std::string bytes;
    for (int index = 0; index < byteCount; ++index) {
        bytes += static_cast<char>(value >> (8 * index));
    }
    return bytes;
}

std::string encodeBigEndian(size_t value, int byteCount) {
    std::string bytes = encodeLittleEndian(value, byteCount);
    std::ranges::reverse(bytes);
    return bytes;
}

std::string createId3v1Tag(const std::string& artist, const std::string& title, int genreNumber) {
    return padWithZeros("TAG" + padWithZeros(title, 30) + artist, 127) + static_cast<char>(genreNumber);
}

std::string createId3v2Tag(const TagFields& frames, int version) {
    std::string body;
    for (const auto& [id, payload] : frames) {
        body += id;
        body += version == 4 ? encodeSynchsafe(payload.size()) : encodeBigEndian(payload.size(), version == 2 ? 3 : 4);
        body.append(version == 2 ? 0 : 2, '\0');
        body += payload;
    }
    return "ID3" + encodeLittleEndian(version, 3) + encodeSynchsafe(body.size()) + body;
}

std::string createApeTag(const TagFields& items) {
    std::string body;
    for (const auto& [key, value] : items) {
        body += encodeLittleEndian(value.size(), 8);
        body += padWithZeros(key, key.size() + 1);
        body += value;
    }
    const auto createHeader = [&](size_t flags) {
        return "APETAGEX" + encodeLittleEndian(2000, 4) + encodeLittleEndian(body.size() + 32, 4) +
               encodeLittleEndian(items.size(), 4) + padWithZeros(encodeLittleEndian(flags, 4), 12);
    };
    return createHeader(0xA0000000) + body + createHeader(0x80000000);
}

std::string createLyrics3Tag(const std::string& lyrics) {
    const std::string body = std::format("LYRICSBEGINLYR{:05}{}", lyrics.size(), lyrics);
    return std::format("{}{:06}LYRICS200", body, body.size());
}

std::string createRiffChunk(const std::string& id, const std::string& payload) {
    return id + encodeLittleEndian(payload.size(), 4) + padWithZeros(payload, payload.size() + payload.size() % 2);
}

} // namespace bellbird::test
