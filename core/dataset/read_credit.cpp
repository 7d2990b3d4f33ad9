#include "core/dataset/read_credit.h"

#include "core/dataset/name_patterns.h"

namespace bellbird {

QString getTagValue(const AudioTags& tags, const QString& key) {
    if (const auto tag = tags.find(key); tag != tags.end()) {
        return tag->second;
    }
    return key == u"artist" ? getTagValue(tags, "album_artist") : QString();
}

TrackCredit makeTrackCredit(const QString& artist, const QString& title) {
    const auto clean = [](const QString& value) { return isPlaceholder(value) ? QString() : value.simplified(); };
    return {clean(artist), clean(title)};
}

TrackCredit readTrackCredit(const std::filesystem::path& path) {
    const AudioTags tags = readTags(path);
    return makeTrackCredit(getTagValue(tags, "artist"), getTagValue(tags, "title"));
}

} // namespace bellbird
