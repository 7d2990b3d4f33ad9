#include "core/dataset/column_names.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

namespace bellbird {

namespace {

using Kind = NameMeaning::Kind;

QHash<QString, NameMeaning> knownNames() {
    QHash<QString, NameMeaning> names;
    const auto add = [&](Kind kind, const QString& list) {
        for (const QString& name : list.split(u' ')) {
            names.insert(name, {kind, static_cast<size_t>(names.size())});
        }
    };
    add(Kind::Label, "label class genre labels classlabel classname genrelabel genrename labelname trackgenre "
                     "musicgenre genretop target category output labelid classid genreid");
    add(Kind::Path, "path filepath audiopath file filename audiofile midifile");
    add(Kind::Id, "id instanceid instancename clipid sampleid fileid uri url");
    add(Kind::Song, "trackid songid recordingid song sourceid srcid sourcefile srcfile videoid youtubeid ytid");
    add(Kind::Group, "artist artistname artists artistnames trackartist artistid performer group groupid");
    add(Kind::Bookkeeping, "cvsplit split set subset partition index idx "
                           "row rownumber unnamed0 "
                           "originallabel istrain istraining istest istesting isval isvalid");
    add(Kind::Words, "lyrics lyric text words tags description review comment comments");
    add(Kind::Fact, "year decade duration length seconds track tracknumber disc rating bitrate samplerate size");
    return names;
}

} // namespace

QString nameKey(const QString& name) {
    return name.normalized(QString::NormalizationForm_KC).toCaseFolded().removeIf([](QChar c) {
        return !c.isLetterOrNumber();
    });
}

NameMeaning meaningOf(const QString& name) {
    static const QHash<QString, NameMeaning> known = knownNames();
    const bool endsInId = name.size() > 3 && name.endsWith(u"id", Qt::CaseInsensitive);
    const QChar before = endsInId ? name[name.size() - 3] : QChar();
    const bool isCode = endsInId && (!before.isLetterOrNumber() || (before.isLower() && name[name.size() - 2] == u'I'));
    const NameMeaning meaning =
        known.value(nameKey(name), {isCode || isFoldColumnName(name) ? Kind::Bookkeeping : Kind::Nothing});
    if (meaning.kind != Kind::Nothing || !name.contains(u'.')) {
        return meaning;
    }
    // A header of several rows gives names such as "track.genre_top".
    const NameMeaning ofLastLevel = known.value(nameKey(name.section(u'.', -1)));
    return ofLastLevel.kind == Kind::Label || ofLastLevel.kind == Kind::Path || ofLastLevel.kind == Kind::Bookkeeping
               ? NameMeaning{ofLastLevel.kind, ofLastLevel.rank + static_cast<size_t>(known.size())}
               : NameMeaning();
}

bool isFoldColumnName(const QString& name) {
    static const QRegularExpression word(R"((^|[^\p{L}]|^[kK]|^(?i:cv))(?i:fold)|\p{Ll}Fold)");
    return name.contains(u"fold", Qt::CaseInsensitive) && !name.contains(u"folder", Qt::CaseInsensitive) &&
           name.contains(word);
}

bool isPerformerColumnName(const QString& name) {
    static const QRegularExpression key(
        "^(albumartist|band|singer|vocalist|speaker|actor|player|performer)(id|name)?$");
    return nameKey(name).contains(key);
}

bool isSourceColumnName(const QString& name) {
    const QString key = nameKey(name);
    const Kind kind = meaningOf(name).kind;
    // An abbreviation and "ID" may be written as one word in one letter case.
    const bool isId = key.endsWith(u"id") && (kind == Kind::Bookkeeping || (kind == Kind::Nothing && key.size() == 4));
    return kind == Kind::Song || key.startsWith(u"src") || key.startsWith(u"source") || key == u"recording" ||
           (isId && !key.endsWith(u"valid") && !isFoldColumnName(name) && !isPerformerColumnName(name));
}

QString headingForGroups(const QString& name) {
    if (isSourceColumnName(name)) {
        return "source_id";
    }
    return meaningOf(name).kind == Kind::Group ? name : "group";
}

} // namespace bellbird
