#include "core/import/table_profile.h"

#include "core/dataset/column_names.h"
#include "core/dataset/id_matching.h"
#include "core/dataset/numbers.h"

#include <algorithm>
#include <map>
#include <set>

namespace bellbird {

namespace {

using Kind = NameMeaning::Kind;

struct ColumnProfile {
    NameMeaning meaning;
    bool isNumeric = false;
    bool hasFractions = false;
    bool isBinary = true;
    bool hasFileNames = false;
    size_t distinctCount = 0;

    ColumnProfile(const CsvLayout& layout, size_t column)
        : meaning(meaningOf(layout.names[column])), isNumeric(layout.isNumeric(column)) {
        std::set<std::string_view> values;
        for (const std::vector<std::string>& row : layout.sample) {
            const std::string& cell = row[column];
            if (meansMissing(cell) || !values.insert(cell).second) {
                continue;
            }
            if (isNumeric) {
                const double number = parseCellNumber(cell).value_or(0);
                hasFractions = hasFractions || number != std::trunc(number);
                isBinary = isBinary && (number == 0 || number == 1);
            } else {
                hasFileNames = hasFileNames || hasTrackSuffix(QString::fromStdString(cell).remove(u'\'').remove(u'"'));
            }
        }
        distinctCount = values.size();
    }
};

/// The numbers of columns whose names mean nothing to import.
struct ColumnCounts {
    size_t named = 0;
    size_t numeric = 0;
    size_t fractional = 0;
    size_t integer = 0;

    void add(const ColumnProfile& profile, const QString& name) {
        named += name.isEmpty() ? 0 : 1;
        numeric += profile.isNumeric ? 1 : 0;
        fractional += profile.hasFractions ? 1 : 0;
        integer += profile.isNumeric && !profile.hasFractions && !profile.isBinary ? 1 : 0;
    }
};

bool hasListColumnsOnly(const CsvLayout& layout, const std::map<size_t, ColumnProfile>& profiles,
                        const ColumnCounts& counts, size_t fileNameColumn) {
    if (!layout.hasHeader) {
        return profiles.at(0).hasFileNames && (counts.numeric == 0 || (profiles.size() == 2 && counts.fractional == 0));
    }
    const bool hasWords =
        std::ranges::any_of(profiles, [](const auto& entry) { return entry.second.meaning.kind == Kind::Words; });
    return profiles.at(fileNameColumn).meaning.kind == Kind::Path && counts.numeric == 0 && !hasWords &&
           (counts.named == 0 || nameKey(layout.names[fileNameColumn]).endsWith(u"path"));
}

} // namespace

TableProfile::TableProfile(const CsvLayout& layout) {
    constexpr size_t columnsNearEachEnd = 256;
    constexpr size_t maxFractionalColumns = 8;
    constexpr size_t maxIntegerColumns = 32;
    constexpr size_t maxIdColumns = 8;
    std::map<size_t, ColumnProfile> profiles;
    ColumnCounts counts;
    for (size_t column = 0; column < layout.names.size(); ++column) {
        if (column >= columnsNearEachEnd && column + columnsNearEachEnd < layout.names.size()) {
            continue;
        }
        const ColumnProfile& profile = profiles.try_emplace(column, layout, column).first->second;
        const bool isUnique = 10 * profile.distinctCount >= 9 * layout.sample.size();
        if (profile.hasFileNames || profile.meaning.kind == Kind::Path) {
            fileNameColumns.push_back(column);
            continue;
        }
        if (!profile.hasFractions && (profile.meaning.identifies() || isUnique)) {
            idColumns.push_back(column);
        }
        if (profile.meaning.kind == Kind::Nothing) {
            counts.add(profile, layout.names[column]);
        }
    }
    const auto getRank = [&](size_t column) {
        const NameMeaning& meaning = profiles.at(column).meaning;
        return meaning.identifies() ? meaning.rank : std::numeric_limits<size_t>::max();
    };
    std::ranges::stable_sort(fileNameColumns, {}, getRank);
    std::ranges::stable_sort(idColumns, {}, getRank);
    idColumns.resize(std::min(idColumns.size(), maxIdColumns));

    const size_t first = fileNameColumns.empty() ? 0 : fileNameColumns.front();
    const bool holdsFrames = counts.fractional > 2 && 2 * profiles.at(first).distinctCount <= layout.sample.size();
    const bool isExtracted = layout.names.front() == u"ID" && layout.names.back() == u"class" && counts.fractional > 2;
    fractionalColumnCount = counts.fractional;
    holdsMeasurements = isExtracted ||
                        (counts.fractional > maxFractionalColumns && 2 * counts.numeric > profiles.size()) ||
                        counts.integer > maxIntegerColumns || (holdsFrames && !fileNameColumns.empty()) ||
                        (!layout.hasHeader && counts.fractional > 2);
    isPlainList = !holdsMeasurements && hasListColumnsOnly(layout, profiles, counts, first);
}

} // namespace bellbird
