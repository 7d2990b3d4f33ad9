#include "core/import/annotation_roles.h"

#include "core/base/text.h"
#include "core/dataset/column_names.h"
#include "core/dataset/numbers.h"
#include "core/dataset/partitions.h"

#include <algorithm>

namespace bellbird {

namespace {

using Kind = NameMeaning::Kind;

/// The column with the best name of this kind, preferring one that has values.
std::optional<size_t> findNamedColumn(const AnnotationTable& table, Kind kind) {
    std::optional<size_t> best;
    std::pair<bool, size_t> bestRank;
    for (size_t column = 0; column < table.names.size(); ++column) {
        const NameMeaning meaning = meaningOf(table.names[column]);
        if (meaning.kind != kind || column == table.audioColumn) {
            continue;
        }
        const std::pair rank(std::ranges::all_of(table.columns[column], &QString::isEmpty), meaning.rank);
        if (!best || rank < bestRank) {
            best = column;
            bestRank = rank;
        }
    }
    return best;
}

/// A column of numeric codes gives way to the text column that names them.
size_t preferClassNames(const AnnotationTable& table, size_t codeColumn) {
    const std::vector<QString>& codes = table.columns[codeColumn];
    for (size_t column = 0; areNumbers(codes) && column < table.names.size(); ++column) {
        const std::vector<QString>& values = table.columns[column];
        if (column != table.audioColumn && mayNameClasses(table.names[column], values, codes)) {
            return column;
        }
    }
    return codeColumn;
}

bool endsWithClassWord(const QString& name) {
    return std::ranges::any_of(std::array{u"label", u"class", u"genre", u"category"},
                               [&](QStringView word) { return name.endsWith(word, Qt::CaseInsensitive); });
}

/// Whether the column's name gives it no other purpose.
bool isUnassigned(const AnnotationTable& table, size_t column) {
    static const QStringList descriptiveNames{"title", "album",  "albumtitle", "license", "licence",
                                              "take",  "format", "date",       "channels"};
    const QString& name = table.names[column];
    return column != table.audioColumn && meaningOf(name).kind == Kind::Nothing &&
           !descriptiveNames.contains(nameKey(name)) && !isSourceColumnName(name);
}

bool hasClassCount(std::span<const QString> values) {
    constexpr size_t maxClassCount = 250;
    const size_t distinctCount = countDistinctValues(values);
    return distinctCount > 1 && distinctCount <= std::clamp<size_t>(values.size() / 2, 2, maxClassCount);
}

bool mayHoldClassNames(const AnnotationTable& table, size_t column) {
    static const QStringList flagValues{"true", "false", "yes", "no"};
    const std::vector<QString>& values = table.columns[column];
    const bool isFlag = table.names.size() > 2 && flagValues.contains(values.front(), Qt::CaseInsensitive);
    return isUnassigned(table, column) && !isFlag && !areNumbers(values) && !isSplit(values) && hasClassCount(values);
}

bool mayHoldClassCodes(const AnnotationTable& table, size_t column) {
    const std::vector<QString>& values = table.columns[column];
    const auto isInteger = [](const QString& value) { return value.isEmpty() || parseCount(value.toStdString()); };
    return isUnassigned(table, column) && std::ranges::all_of(values, isInteger) && hasClassCount(values);
}

/// Columns of text or of small integers. Names such as "scene_label" exclude the others.
std::vector<size_t> guessLabelColumns(const AnnotationTable& table) {
    std::vector<size_t> guesses;
    std::vector<size_t> codeColumns;
    const auto isRestated = [&](size_t column) {
        return std::ranges::any_of(
            guesses, [&](size_t other) { return arePartitionsEqual(table.columns[other], table.columns[column]); });
    };
    for (size_t column = 0; !table.tracks.empty() && column < table.names.size(); ++column) {
        if (mayHoldClassNames(table, column) && !isRestated(column)) {
            guesses.push_back(column);
        } else if (mayHoldClassCodes(table, column)) {
            codeColumns.push_back(column);
        }
    }
    constexpr size_t maxCodeColumnCount = 2; // More are flags or ratings.
    for (const size_t column : codeColumns.size() <= maxCodeColumnCount ? codeColumns : std::vector<size_t>()) {
        if (!isRestated(column)) {
            guesses.push_back(column);
        }
    }
    const auto isNamed = [&](size_t column) { return endsWithClassWord(table.names[column]); };
    if (std::ranges::any_of(guesses, isNamed)) {
        std::erase_if(guesses, std::not_fn(isNamed));
    }
    return guesses;
}

/// Without a header: the first column of text, or else the first column beside the names.
size_t findUnnamedLabelColumn(const AnnotationTable& table) {
    for (size_t column = 0; column < table.columns.size(); ++column) {
        if (column != table.audioColumn && !areNumbers(table.columns[column]) &&
            countDistinctValues(table.columns[column]) > 0) {
            return column;
        }
    }
    return table.audioColumn == 0 ? 1 : 0;
}

} // namespace

AnnotationRoles findAnnotationRoles(const AnnotationTable& table, const QString& tableName,
                                    const ColumnChoice& choice) {
    AnnotationRoles roles{.group =
                              choice.group ? table.findColumn(*choice.group) : findNamedColumn(table, Kind::Group)};
    if (choice.label) {
        const bool isQualified = choice.label->startsWith(tableName + u':');
        roles.label = table.findColumn(choice.label->mid(isQualified ? tableName.size() + 1 : 0));
    } else if (table.declaredClassColumn) {
        roles.label = table.declaredClassColumn;
    } else if (!table.hasHeader && table.names.size() > 1) {
        roles.label = findUnnamedLabelColumn(table);
    } else if (const auto named = findNamedColumn(table, Kind::Label)) {
        roles.label = preferClassNames(table, *named);
    } else {
        roles.labelGuesses = guessLabelColumns(table);
        if (roles.labelGuesses.size() == 1 && endsWithClassWord(table.names[roles.labelGuesses.front()])) {
            roles.label = roles.labelGuesses.front();
        }
    }
    return roles;
}

bool holdsPredictions(const AnnotationTable& table) {
    const QString fileName = toText(table.path.stem()).toLower();
    return fileName.contains(u"submission") || fileName.contains(u"prediction") ||
           std::ranges::any_of(table.names, [](const QString& name) {
               const QString key = nameKey(name);
               return key.startsWith(u"predict") || key.startsWith(u"probabilit") || key == u"truth" ||
                      key == u"unsure";
           });
}

} // namespace bellbird
