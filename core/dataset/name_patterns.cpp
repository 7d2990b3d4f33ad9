#include "core/dataset/name_patterns.h"

#include "core/dataset/column_names.h"
#include "core/dataset/comparable.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace bellbird {

namespace {

QSet<QString> toWordSet(const QString& words) {
    const QStringList list = words.split(u' ');
    return {list.begin(), list.end()};
}

/// Lower-case words, split at punctuation, at digits and where a capital follows a small letter.
QStringList splitWords(const QString& name) {
    static const QRegularExpression boundary(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d))");
    QStringList words = name.split(boundary, Qt::SkipEmptyParts);
    for (QString& word : words) {
        word = word.toLower();
    }
    return words;
}

std::optional<SplitPart> parseSplitWord(const QString& word) {
    static const QHash<QString, SplitPart> parts = [] {
        QHash<QString, SplitPart> table;
        for (const auto& [part, words] :
             {std::pair(SplitPart::Training, "train training"),
              std::pair(SplitPart::Validation, "val valid validate validation dev development"),
              std::pair(SplitPart::Test, "test testing eval evaluate evaluation holdout")}) {
            for (const QString& stem : toWordSet(words)) {
                for (const char* ending : {"", "set", "data"}) {
                    table.insert(stem + ending, part);
                }
            }
        }
        return table;
    }();
    const auto found = parts.constFind(word);
    return found == parts.cend() ? std::nullopt : std::optional(*found);
}

bool isContainerWord(const QString& word) {
    static const QSet<QString> words = toWordSet(
        "audio audios data dataset file files clip clips sample samples track tracks recording recordings wav wavs "
        "wave "
        "mp flac ogg opus aiff midi mid cd disc disk vol volume part batch set chunk shard list hz khz genres classes");
    return words.contains(word);
}

QStringList splitWordsWithoutNumbers(const QString& name) {
    QStringList words = splitWords(name);
    words.removeIf([](const QString& word) { return word.front().isDigit(); });
    return words;
}

} // namespace

std::optional<SplitPart> parseSplitPart(const QString& name) {
    for (const QString& word : splitWords(name)) {
        if (const auto part = parseSplitWord(word)) {
            return part;
        }
    }
    return std::nullopt;
}

QString getSplitPartName(SplitPart part) {
    return std::array{"train", "validation", "test"}.at(std::to_underlying(part));
}

QString removeSplitPart(const QString& name) {
    QStringList words = splitWords(name);
    words.removeIf([](const QString& word) { return parseSplitWord(word) || isContainerWord(word); });
    return words.join(u'-');
}

std::optional<int> parseFoldNumber(const QString& name) {
    static const QRegularExpression pattern(R"(^(?:fold|cvfold|kfold|cv|split)(\d{1,4})$)");
    const QRegularExpressionMatch match = pattern.match(nameKey(name));
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

bool isPlaceholder(const QString& value) {
    static const QSet<QString> placeholders = toWordSet(
        "unknown unknownartist unknownartists unknownperformer unknownalbum artistunknown noartist artist various "
        "variousartist variousartists va na nan none null nil undefined unspecified missing anonymous anon noname "
        "unnamed untitled compilation compilations unbekannt unbekannterinterpret unbekannterkünstler "
        "verschiedeneinterpreten diverseinterpreten inconnu artisteinconnu artistesdivers desconocido "
        "artistadesconocido intérpretedesconocido variosartistas artistasconosciuto artistivari");
    const QString key = nameKey(value);
    if (key.isEmpty()) {
        // Punctuation can be a name, as of the band "!!!".
        return std::ranges::all_of(value, [](QChar c) { return c.isSpace() || QStringView(u"?-_.*–—").contains(c); });
    }
    return placeholders.contains(key) || value == u"-1" || value.contains(u"www.", Qt::CaseInsensitive) ||
           value.endsWith(u".com", Qt::CaseInsensitive);
}

QString normalizeArtist(const QString& name) {
    static const QRegularExpression extras(R"(^the (?=\S)|, the$| [(\[]?(feat\.?|ft\.?|featuring) .*$)");
    return comparable(QString(name).replace(u'_', u' ')).remove(extras);
}

bool isContainerName(const QString& name) {
    const QStringList words = splitWordsWithoutNumbers(name);
    return !words.isEmpty() && std::ranges::all_of(words, isContainerWord);
}

bool isGenericName(const QString& name) {
    static const QSet<QString> genericWords =
        toWordSet("sound sounds music raw original originals processed fold split misc other others extra new old mono "
                  "stereo k");
    static const QRegularExpression yearOrDate(R"(^(19|20)\d\d(s|[-_.]\d\d){0,2}$)");
    const QStringList words = splitWordsWithoutNumbers(name);
    if (words.isEmpty()) {
        return yearOrDate.match(name).hasMatch();
    }
    return std::ranges::all_of(words, [](const QString& word) {
        return genericWords.contains(word) || isContainerWord(word) || parseSplitWord(word).has_value();
    });
}

QStringList splitPath(const QString& path) {
    QStringList parts = QString(path).replace(u'\\', u'/').split(u'/', Qt::SkipEmptyParts);
    parts.removeAll(u".");
    return parts;
}

} // namespace bellbird
