#include "core/io/somlib/somlib_files.h"

#include "core/base/files.h"
#include "core/dataset/column_roles.h"
#include "core/dataset/id_matching.h"
#include "core/dataset/labels.h"
#include "core/dataset/numbers.h"
#include "core/io/table_parser.h"

#include <QHash>
#include <QStringList>

#include <algorithm>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

struct ClassList {
    /// Empty if the file has only a class for each row.
    std::vector<QString> ids;
    std::vector<QString> labels;
    std::vector<QString> declared;
};

void readRemainingLines(TextReader& reader, const std::function<void(std::string_view)>& parse) {
    while (reader.line()) {
        forEachLine(reader.nextPiece(), reader.path(), [&](std::string_view line) {
            if (!line.starts_with('#') || line.contains('\t')) {
                parse(line);
            }
        });
    }
}

void addIndexedClass(std::string_view line, ClassList& list) {
    const size_t lastField = line.find_last_of(" \t") + 1;
    const size_t index = parseCount(line.substr(lastField)).value_or(list.declared.size());
    if (lastField == 0 || index >= list.declared.size()) {
        throw BadLine(Text::tr("a row needs an ID, then the number of one of the $CLASS_NAMES, counted from 0"));
    }
    list.ids.push_back(QString::fromUtf8(trimmed(line.substr(0, lastField))));
    list.labels.push_back(list.declared[index]);
}

void addNamedClass(std::string_view line, ClassList& list) {
    const size_t tab = line.find('\t');
    const std::string_view label = trimmed(line.substr(tab + 1));
    const bool hasId = tab != std::string_view::npos;
    if (label.contains('\t') || (!list.labels.empty() && hasId == list.ids.empty())) {
        throw BadLine(Text::tr("every row needs an ID and a class with a tab between them, or else a class alone"));
    }
    if (hasId) {
        list.ids.push_back(QString::fromUtf8(trimmed(line.substr(0, tab))));
    }
    list.labels.push_back(QString::fromUtf8(label));
}

ClassList readClassList(const fs::path& path) {
    TextReader reader(path);
    const SomLibHeader header(reader);
    ClassList list;
    list.declared.assign_range(header.text("CLASS_NAMES").simplified().split(u' ', Qt::SkipEmptyParts));
    if (header.count("NUM_CLASSES").value_or(list.declared.size()) != list.declared.size()) {
        throw FileError(path, Text::tr("$NUM_CLASSES is not the number of $CLASS_NAMES, which cannot hold spaces"));
    }
    readRemainingLines(
        reader, [&](std::string_view line) { (list.declared.empty() ? addNamedClass : addIndexedClass)(line, list); });
    return list;
}

void dropRepeatedIds(ClassList& list, const fs::path& path, std::vector<Problem>& problems) {
    ClassList kept{.declared = list.declared};
    QHash<QString, QString> firstLabels;
    for (size_t row = 0; row < list.ids.size(); ++row) {
        const auto [first, isNew] = firstLabels.tryEmplace(list.ids[row], list.labels[row]);
        if (isNew) {
            kept.ids.push_back(list.ids[row]);
            kept.labels.push_back(list.labels[row]);
        } else if (comparable(*first) != comparable(list.labels[row])) {
            problems.push_back({path, Text::tr("\"%1\" is listed as \"%2\" and again as \"%3\"; the first label stands")
                                          .arg(list.ids[row], *first, list.labels[row])});
        }
    }
    list = std::move(kept);
}

bool countsFromOne(std::span<const QString> ids) {
    qulonglong number = 0;
    return std::ranges::all_of(ids, [&](const QString& id) { return id.toULongLong() == ++number; });
}

/// A label, perhaps empty, for each of the IDs.
std::vector<QString> labelsFor(const std::vector<QString>& ids, ClassList list, const fs::path& path,
                               std::vector<Problem>& problems) {
    if (list.ids == ids || (list.ids.empty() && list.labels.size() == ids.size())) {
        return list.labels;
    }
    if (list.ids.empty()) {
        throw FileError(
            path, Text::tr("it has %1 classes without IDs, for %2 vectors").arg(list.labels.size()).arg(ids.size()));
    }
    dropRepeatedIds(list, path, problems);
    QStringList distinct(ids.begin(), ids.end());
    distinct.removeDuplicates();
    const std::vector<std::optional<size_t>> matches = matchIds(distinct, list.ids);
    QHash<QString, QString> labelOf;
    for (size_t index = 0; index < matches.size(); ++index) {
        if (const auto match = matches[index]) {
            labelOf.insert(distinct[static_cast<qsizetype>(index)], list.labels[*match]);
        }
    }
    // SOMToolbox's own examples number the vectors here, whatever they are called.
    if (labelOf.empty() && list.ids.size() == ids.size() && countsFromOne(list.ids)) {
        return list.labels;
    }
    if (labelOf.empty()) {
        problems.push_back({path, Text::tr("none of its IDs is among those of the vectors")});
    }
    std::vector<QString> labels;
    std::ranges::transform(ids, std::back_inserter(labels), [&](const QString& id) { return labelOf.value(id); });
    return labels;
}

} // namespace

bool SomLibHeader::isHeaderLine(std::string_view line) {
    const std::string_view key = takeWord(line);
    const auto isUpper = [](char c) { return (c >= 'A' && c <= 'Z') || c == '_'; };
    const auto isKnown = [&](std::string_view known) {
        return QByteArrayView(key).compare(known, Qt::CaseInsensitive) == 0;
    };
    return key.starts_with('$') && key.size() > 1 &&
           (std::ranges::all_of(key.substr(1), isUpper) ||
            std::ranges::any_of(std::array{"$type", "$xdim", "$ydim", "$vec_dim", "$vecdim", "$data_type", "$data_dim"},
                                isKnown));
}

SomLibHeader::SomLibHeader(TextReader& reader) : path_(reader.path()) {
    for (auto line = reader.line(); line; line = reader.line()) {
        if (std::string_view rest = *line; isHeaderLine(rest)) {
            const QString key = QString::fromUtf8(takeWord(rest).substr(1)).toUpper();
            values_[key == u"VECDIM" ? "VEC_DIM" : key] = QString::fromUtf8(trimmed(rest));
        } else if (!rest.empty() && (!rest.starts_with('#') || rest.contains('\t'))) {
            return;
        }
        reader.skipLine();
    }
}

QString SomLibHeader::text(const QString& key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? QString() : found->second;
}

std::optional<size_t> SomLibHeader::count(const QString& key) const {
    const std::optional<size_t> value = parseCount(text(key).toStdString());
    if (!value && values_.contains(key)) {
        throw FileError(path_, Text::tr("$%1 must be a whole number, not \"%2\"").arg(key, text(key)));
    }
    return value;
}

fs::path companionPath(const fs::path& vectors, std::string_view suffix) {
    // "songs.rh" and "songs.ssd" have the same classes, but not the same template.
    fs::path path = uncompressedName(vectors);
    return suffix == ".tv" && lowerSuffix(path) != ".vec" ? path += suffix : path.replace_extension(suffix);
}

std::optional<fs::path> findCompanion(const fs::path& vectors, std::string_view suffix) {
    const fs::path plain = uncompressedName(vectors);
    const std::string upper = QByteArray(suffix).toUpper().toStdString();
    for (const fs::path& name : {fs::path(plain) += suffix, fs::path(plain).replace_extension(suffix),
                                 fs::path(plain).replace_extension(upper)}) {
        for (const fs::path& candidate : {name, fs::path(name) += ".gz"}) {
            if (std::error_code absent; candidate != vectors && fs::is_regular_file(candidate, absent)) {
                return candidate;
            }
        }
    }
    return std::nullopt;
}

std::vector<QString> readTemplate(const fs::path& path) {
    TextReader reader(path);
    const SomLibHeader skipped(reader);
    std::vector<QString> names;
    readRemainingLines(reader, [&](std::string_view line) {
        if (!parseCount(takeWord(line)) || line.empty()) {
            throw BadLine(Text::tr("a row needs an index and a name"));
        }
        names.push_back(QString::fromUtf8(takeWord(line)));
    });
    return names;
}

void applyClassFile(const fs::path& path, TableFile& file) {
    FeatureTable& table = file.table;
    const ClassList list = readClassList(path);
    setLabelColumn(table, table.columns() - 1, labelsFor(columnTexts(table, 0), list, path, file.problems),
                   list.declared);
}

} // namespace bellbird
