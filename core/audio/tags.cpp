#include "core/audio/tags.h"

#include "core/audio/container/chunk.h"
#include "core/audio/demuxer.h"
#include "core/audio/tag_blocks.h"
#include "core/base/error.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <array>

namespace bellbird {

namespace {

QString normalizeKey(std::string_view rawKey) {
    // The spellings that FFmpeg does not convert itself.
    static const std::map<QString, QString> aliases{{"album artist", "album_artist"},
                                                    {"albumartist", "album_artist"},
                                                    {"author", "artist"},
                                                    {"date_recorded", "date"},
                                                    {"date_released", "date"},
                                                    {"part_number", "track"},
                                                    {"product", "album"},
                                                    {"tracknumber", "track"},
                                                    // The IDs that `protectGenreText` makes.
                                                    {"tzo", "genre"},
                                                    {"tzon", "genre"},
                                                    {"wm/year", "date"},
                                                    {"year", "date"}};
    const QString key = QString::fromUtf8(rawKey).toLower().trimmed().remove("com.apple.quicktime.");
    const auto alias = aliases.find(key);
    return alias == aliases.end() ? key : alias->second;
}

/// Whether FFmpeg's metadata entry describes the container and not the recording.
bool isTechnicalKey(const QString& key) {
    static constexpr auto keys = std::to_array<std::string_view>(
        {"compatible_brands", "duration", "handler_name", "major_brand", "minor_version", "vendor_id"});
    return std::ranges::contains(keys, key.toStdString()) || key.startsWith("id3v2_priv.");
}

/// ID3v1, RIFF INFO and AIFF text has no declared encoding: it is Latin-1 unless it is valid UTF-8.
QString decodeValue(std::string_view bytes) {
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString text = decoder(QByteArrayView(bytes));
    return (decoder.hasError() ? QString::fromLatin1(bytes) : text).trimmed();
}

/// Keeps an existing value of the same key.
void addTag(AudioTags& tags, std::string_view rawKey, std::string_view rawValue) {
    const QString key = normalizeKey(rawKey);
    const QString value = decodeValue(rawValue);
    if (!key.isEmpty() && !value.isEmpty() && !isTechnicalKey(key) && !(key == "language" && value == "und")) {
        tags.try_emplace(key, value);
    }
}

void addMetadata(AudioTags& tags, const AVDictionary* metadata) {
    for (const auto* entry = av_dict_iterate(metadata, nullptr); entry; entry = av_dict_iterate(metadata, entry)) {
        addTag(tags, entry->key, entry->value);
    }
}

/// FFmpeg does not read the APE tag of an MP3 file.
void addApeItems(AudioTags& tags, const FileRange& items) {
    constexpr int64_t keyOffset = 8;
    constexpr int64_t maxKeySize = 256;
    constexpr uint64_t binaryTypeMask = 6;
    for (int64_t offset = 0; offset < items.size();) {
        const std::string header = items.readAt(offset, keyOffset + maxKeySize);
        const size_t keyEnd = header.find('\0', keyOffset);
        if (keyEnd == std::string::npos || keyEnd == keyOffset) {
            return;
        }
        const auto valueOffset = offset + static_cast<int64_t>(keyEnd) + 1;
        const auto valueSize = static_cast<int64_t>(parseLittleEndian(header, 0, 4));
        if ((parseLittleEndian(header, 4, 4) & binaryTypeMask) == 0) {
            std::string value = items.readAt(valueOffset, valueSize);
            value.erase(value.find_last_not_of('\0') + 1);
            std::ranges::replace(value, '\0', ';'); // as FFmpeg joins repeated Vorbis comments
            addTag(tags, header.substr(keyOffset, keyEnd - keyOffset), value);
        }
        offset = valueOffset + valueSize;
    }
}

/// Of the ID3v2 tag that a WAV or AIFF file keeps in a chunk; otherwise 0.
int64_t findId3v2Offset(const FileRange& file) {
    const std::string magic = file.readAt(0, 4);
    if (magic == "RIFF" || magic == "FORM") {
        const container::ChunkSyntax& syntax = magic == "RIFF" ? container::riffSyntax : container::iffSyntax;
        for (const std::string_view id : {"id3 ", "ID3 "}) {
            if (const auto chunk = container::findChunk(file, container::riffHeaderBytes, syntax, id)) {
                return chunk->payloadOffset;
            }
        }
    }
    return 0;
}

/// FFmpeg takes any genre that starts with a digit for an ID3v1 genre number: "80s" would become "Folk". Under
/// another frame ID it passes the text on unchanged.
void protectGenreText(FileRange& file) {
    static const QRegularExpression digitsThenText(R"(^\s*\d+\s*[^\d\s])");
    if (const auto frame = findGenreFrame(file, findId3v2Offset(file))) {
        // Without zeros and byte-order marks, ASCII is the same in all of ID3's encodings.
        std::string text = frame->payload.readAt(1, 32);
        std::erase_if(text, [](uint8_t byte) { return byte == 0 || byte >= 0xFE; });
        if (digitsThenText.match(QString::fromLatin1(text)).hasMatch()) {
            file.addPatch(frame->offset + 1, "Z");
        }
    }
}

void addContainerTags(AudioTags& tags, const FileRange& file) {
    const Demuxer demuxer(file, detectFormat(file.slice(skipId3v2Tags(file))));
    if (const AVFormatContext* context = demuxer.context()) {
        addMetadata(tags, context->metadata);
    }
    if (const AVStream* stream = demuxer.findAudioStream()) {
        addMetadata(tags, stream->metadata);
    }
}

bool hasMainTags(const AudioTags& tags) {
    return std::ranges::all_of(std::array{"artist", "title", "album", "genre"},
                               [&](const char* key) { return tags.contains(key); });
}

} // namespace

AudioTags readTags(const std::filesystem::path& path) {
    AudioTags tags;
    try {
        FileRange file(path);
        protectGenreText(file);
        const TrailingTags trailing = findTrailingTags(file);
        // ID3v1 truncates its values, so it comes last. FFmpeg reads it only where it sees no ID3v2 tag.
        const int64_t contentOffset = skipId3v2Tags(file);
        const bool postponesId3v1 = trailing.apeItems || (contentOffset > 0 && trailing.offset < file.size());
        addContainerTags(tags, postponesId3v1 ? file.slice(0, trailing.offset) : file);
        if (trailing.apeItems) {
            addApeItems(tags, *trailing.apeItems);
        }
        if (postponesId3v1 && !hasMainTags(tags)) {
            addContainerTags(tags, file.slice(contentOffset));
        }
    } catch (const FileError&) {
        return {};
    }
    return tags;
}

} // namespace bellbird
