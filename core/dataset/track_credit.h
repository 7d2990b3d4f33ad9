#pragma once

#include <QString>

namespace bellbird {

/// A track's artist and title, from its tags or its annotation table. Either may be empty.
struct TrackCredit {
    QString artist;
    QString title;

    /// "Artist – Title". `fileName` replaces an empty title.
    QString formatName(const QString& fileName) const {
        const QString& name = title.isEmpty() ? fileName : title;
        return artist.isEmpty() ? name : artist + u" – " + name;
    }
    bool operator==(const TrackCredit&) const = default;
};

} // namespace bellbird
