#include "core/io/m3u/m3u_playlist.h"

#include "core/base/error.h"
#include "core/io/csv/csv_reader.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>
#include <array>

namespace bellbird {

namespace {

struct Entry {
    size_t line = 0;
    QString path;
    QString artist;
    QString title;
    QString album;
    QString genre;
};

struct Column {
    std::string_view name;
    QString Entry::* field;
};

constexpr auto allColumns = std::to_array<Column>({{"path", &Entry::path},
                                                   {"artist", &Entry::artist},
                                                   {"title", &Entry::title},
                                                   {"album", &Entry::album},
                                                   {"genre", &Entry::genre}});

/// `value` is `DURATION key="value"...,ARTIST - TITLE`; the attributes and the artist are optional.
void parseTrackInformation(const QString& value, Entry& entry) {
    static const QRegularExpression pattern(R"(\A(?:[^,"]++|"[^"]*+")*+,(?:(.+?) - )?(.*))");
    const QRegularExpressionMatch match = pattern.match(value);
    // Players write the track number in the position of the artist when they fall back to a file name.
    const QString artist = match.captured(1).trimmed();
    const bool isTrackNumber = artist.size() <= 2 && std::ranges::all_of(artist, [](QChar c) { return c.isDigit(); });
    if (entry.artist.isEmpty() && !isTrackNumber) {
        entry.artist = artist;
    }
    entry.title = match.captured(2).trimmed();
}

void parseDirective(const QString& line, Entry& entry) {
    const QString name = line.section(u':', 0, 0).toUpper();
    const QString value = line.section(u':', 1).trimmed();
    if (name == u"#EXTINF") {
        parseTrackInformation(value, entry);
    } else if (name == u"#EXTART") {
        entry.artist = value;
    } else if (name == u"#EXTALB") {
        entry.album = value;
    } else if (name == u"#EXTGENRE") {
        entry.genre = value;
    }
}

QString decodeLocation(const QString& location) {
    if (!location.startsWith(u"file:", Qt::CaseInsensitive)) {
        return location;
    }
    // Some players leave "#" and "?" in file names unescaped.
    QUrl url(QString(location).replace(u'#', "%23").replace(u'?', "%3F"));
    if (url.host() == u"localhost") {
        url.setHost({});
    }
    return url.toLocalFile();
}

std::vector<Entry> readEntries(TextReader& reader) {
    std::vector<Entry> entries;
    Entry entry;
    for (; const auto line = reader.line(); reader.skipLine()) {
        if (line->starts_with('#')) {
            parseDirective(QString::fromUtf8(*line), entry);
        } else if (!line->empty()) {
            entry.line = reader.lineNumber();
            entry.path = decodeLocation(QString::fromUtf8(*line));
            entries.push_back(std::exchange(entry, {}));
        }
    }
    return entries;
}

} // namespace

bool isM3uPlaylist(std::string_view preview, std::string_view suffix) {
    return suffix == ".m3u" || suffix == ".m3u8" || preview.starts_with("#EXTM3U");
}

ConvertedTable convertM3uPlaylist(TextReader& reader) {
    const std::vector<Entry> entries = readEntries(reader);
    if (entries.empty()) {
        throw FileError(reader.path(), Text::tr("the playlist has no entries"));
    }
    ConvertedTable table;
    std::vector<Column> columns;
    for (const Column& column : allColumns) {
        if (std::ranges::any_of(entries, [&](const Entry& entry) { return !(entry.*column.field).isEmpty(); })) {
            table.header += columns.empty() ? "" : ",";
            table.header += column.name;
            columns.push_back(column);
        }
    }
    table.header += '\n';
    size_t lineCount = 0;
    for (const Entry& entry : entries) {
        table.rows.append(entry.line - std::exchange(lineCount, entry.line) - 1, '\n');
        for (const Column& column : columns) {
            appendConvertedText(table.rows, (entry.*column.field).toStdString());
            table.rows += &column == &columns.back() ? '\n' : ',';
        }
    }
    return table;
}

} // namespace bellbird
