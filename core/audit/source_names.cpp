#include "core/audit/source_names.h"

#include "core/audit/grouping.h"
#include "core/base/parallel.h"
#include "core/dataset/column_names.h"
#include "core/dataset/edits.h"
#include "core/dataset/name_patterns.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace bellbird {

namespace {

using RowsByKey = QHash<QString, std::vector<size_t>>;

bool isSerialNumber(const QString& id) {
    return std::ranges::all_of(id, [](QChar c) { return c.isDigit(); });
}

/// IDs are read beside the labels of the sources, so that relabelling neither joins nor separates slices.
std::vector<QString> getOriginalLabels(const Dataset& dataset) {
    const std::optional<size_t> column = dataset.column(originalLabelColumn.toString());
    std::vector<QString> labels;
    labels.reserve(dataset.instances.size());
    for (const Instance& instance : dataset.instances) {
        labels.push_back(column && !instance.fields[*column].isEmpty() ? instance.fields[*column] : instance.label);
    }
    return labels;
}

/// An ID taken apart. Each pattern's key is empty if the ID does not match it.
struct ParsedId {
    /// "song" for "song-30-60".
    QString rangeKey;
    double start = 0;
    double end = 0;
    /// "1000-" for "1000-A".
    QString takeKey;
    /// "song" for "02 song (take 2)" and for "song". Only set if some ID of the dataset names a take.
    QString titleKey;
    bool namesTake = false;
    /// "song" for "song.3", with its directories.
    QString numberedKey;
    /// The same without directories.
    QString numberedName;
    uint64_t number = 0;
};

/// Parses IDs on one thread, caching what it found out about directory names and stems.
class IdParser {
public:
    explicit IdParser(bool parsesTitles) : parsesTitles_(parsesTitles) {}

    ParsedId parse(const QString& id, const QString& label) {
        // \W would take the letters of other scripts for separators.
        static const QRegularExpression numbered(R"(^(.*?)[^\p{L}\p{M}\p{N}]*(\d+)(?: ?of ?\d+)?[)\]]?$)");
        static const QRegularExpression date(R"((^|\D)(19|20)\d\d[-_.][01]\d[-_.][0-3]\d$)");
        static const QString time = R"(((?:\d+m)?\d+(?:\.\d+)?)(?:m?s|sec)?)";
        static const QRegularExpression range(R"(^(.*?)[-_ @(\[]+(?:(?:start|from)[-_ =]?)?)" + time +
                                              R"((?:[-_ ]*(?:to|end)[-_ =]?|[-_ ]+))" + time +
                                              R"([)\]]?(?:[-_ ]\D*)?$)");
        // A letter after a number, or a long source number with the numbers of a class, an event and a slice.
        static const QRegularExpression take(
            R"(^(?|(.*\d[-_ ]?)[A-Za-z]([-_ ][-_ \d]*)?|((?!(?:19|20)\d\d\D)\d{4,}[-_])\d+[-_]\d+[-_]\d+)$)");
        static const QRegularExpression takeWords(
            R"([-_ (\[]*(?<!\p{L})(?i:take)[-_ ]?(?:\d+|[A-Za-z])(?!\p{L})[)\]]?)");
        static const QRegularExpression trackNumber(R"(^\d{1,2}[-_. ]+(?=\p{L}))");
        ParsedId parsed;
        if (isSerialNumber(id)) {
            return parsed;
        }
        const qsizetype nameStart = std::max(id.lastIndexOf(u'/'), id.lastIndexOf(u'\\')) + 1;
        const QString name = removeSuffix(QStringView(id).mid(nameStart)).toString();
        // Most names fail these tests, which are much faster than the expressions.
        const bool hasSeparator = std::ranges::any_of(name, [](QChar c) { return QStringView(u"-_ @([").contains(c); });
        const bool endsInDigit = !name.isEmpty() && name.back().isDigit();
        if (endsInDigit && name.size() >= 10 && !name[name.size() - 3].isDigit() && name.contains(date)) {
            return parsed;
        }
        QStringList directories = nameStart > 0 ? splitPath(id.first(nameStart)) : QStringList();
        directories.removeIf([&](const QString& directory) { return isGeneric(directory); });
        if (hasSeparator && name.contains(range, &match_)) {
            parsed.rangeKey = makeKey(directories, match_.captured(1), label);
            parsed.start = parseSeconds(match_.captured(2));
            parsed.end = parseSeconds(match_.captured(3));
        }
        if ((hasSeparator || !endsInDigit) && name.contains(take, &match_)) {
            const QString key = makeKey(directories, match_.captured(1), label);
            parsed.takeKey = key.isEmpty() ? key : key + u'\n' + match_.captured(2);
        }
        if (parsesTitles_) {
            parsed.namesTake = name.contains(takeWords);
            parsed.titleKey = makeKey(directories, QString(name).remove(takeWords).remove(trackNumber), label);
        }
        if (const auto match = numbered.match(name); match.hasMatch()) {
            parsed.numberedName = match.captured(1);
            parsed.numberedKey = makeKey(directories, parsed.numberedName, label);
            parsed.number = match.captured(2).toULongLong();
        }
        return parsed;
    }

private:
    static QStringView removeSuffix(QStringView name) {
        constexpr qsizetype maxSuffixLength = 5;
        const qsizetype dot = name.lastIndexOf(u'.');
        const QStringView suffix = name.mid(dot + 1);
        const bool isSuffix =
            dot >= 0 && !suffix.isEmpty() && suffix.size() <= maxSuffixLength && suffix.front().isLetter() &&
            std::ranges::all_of(suffix, [](QChar c) { return c.unicode() < 128 && c.isLetterOrNumber(); });
        return isSuffix ? name.first(dot) : name;
    }

    bool namesClass(const QString& name, const QString& label) {
        if (name != lastName_) {
            lastName_ = name;
            lastNameKey_ = nameKey(name);
        }
        const auto [labelKey, isNew] = labelKeys_.tryEmplace(label);
        *labelKey = isNew ? nameKey(label) : *labelKey;
        return lastNameKey_ == *labelKey;
    }

    /// "90.5" or "1m30.5".
    static double parseSeconds(const QString& time) {
        return 60 * time.section(u'm', -2, -2).toDouble() + time.section(u'm', -1).toDouble();
    }

    bool isGeneric(const QString& name) {
        const auto [entry, isNew] = isGeneric_.tryEmplace(name);
        if (isNew) {
            *entry = isGenericName(name);
        }
        return *entry;
    }

    /// A stem such as "clip" leaves it to its directory to name the source. The class's name is no source.
    QString makeKey(const QStringList& directories, const QString& stem, const QString& label) {
        const bool namesSource =
            !stem.isEmpty() && (std::ranges::any_of(stem, [](QChar c) { return c.isDigit(); }) || !isGeneric(stem));
        const QString name = namesSource ? stem : directories.value(directories.size() - 1);
        if (name.isEmpty() || namesClass(name, label)) {
            return {};
        }
        return namesSource ? directories.join(u'/') + u'/' + stem : directories.join(u'/');
    }

    bool parsesTitles_;
    QRegularExpressionMatch match_;
    QHash<QString, bool> isGeneric_;
    QHash<QString, QString> labelKeys_;
    QString lastName_;
    QString lastNameKey_;
};

class SourceFinder {
public:
    SourceFinder(const Dataset& dataset, DisjointSets& sets)
        : dataset_(dataset),
          sets_(sets),
          labels_(getOriginalLabels(dataset)),
          ids_(labels_.size()),
          hasSource_(labels_.size()) {
        const bool hasTakes = std::ranges::any_of(
            dataset.instances, [](const Instance& one) { return one.id.contains(u"take", Qt::CaseInsensitive); });
        parallelChunks(ids_.size(), 4096, [&](size_t begin, size_t end) {
            IdParser parser(hasTakes);
            for (size_t row = begin; row < end; ++row) {
                ids_[row] = parser.parse(dataset.instances[row].id, labels_[row]);
            }
        });
    }

    size_t join() {
        findTimeRanges();
        for (const std::vector<size_t>& rows : collectRows(&ParsedId::takeKey)) {
            joinRows(rows);
        }
        for (const std::vector<size_t>& rows : collectRows(&ParsedId::titleKey)) {
            if (std::ranges::any_of(rows, [&](size_t row) { return ids_[row].namesTake; })) {
                joinRows(rows);
            }
        }
        findNumberedSlices();
        return std::ranges::count(hasSource_, true) + joinFrames();
    }

private:
    /// The keys that several rows without a source share. A key with several artists names a genre or an album.
    RowsByKey collectRows(QString ParsedId::* key) const {
        RowsByKey rowsByKey;
        for (size_t row = 0; row < ids_.size(); ++row) {
            if (!hasSource_[row] && !(ids_[row].*key).isEmpty()) {
                rowsByKey[ids_[row].*key].push_back(row);
            }
        }
        rowsByKey.removeIf([&](const auto& entry) { return entry->size() < 2 || hasSeveralArtists(*entry); });
        return rowsByKey;
    }

    bool hasSeveralArtists(std::span<const size_t> rows) const {
        const std::optional<size_t> column = dataset_.groupingColumn();
        if (!column || meaningOf(dataset_.columns[*column]).kind != NameMeaning::Kind::Group) {
            return false;
        }
        QSet<QString> values;
        for (const size_t row : rows) {
            values.insert(dataset_.instances[row].fields[*column]);
        }
        QSet<QString> artists;
        for (const QString& value : values) {
            artists.insert(computeGroupKey(dataset_.columns[*column], value));
        }
        artists.remove(QString());
        return artists.size() > 1;
    }

    void joinRows(std::span<const size_t> rows) {
        for (const size_t row : rows) {
            sets_.join(rows.front(), row);
            hasSource_[row] = true;
        }
    }

    /// The labels of the rows, with adjacent equal ones once.
    std::vector<QString> listLabels(std::span<const size_t> rows) const {
        std::vector<QString> labels;
        for (const size_t row : rows) {
            if (labels.empty() || labels.back() != labels_[row]) {
                labels.push_back(labels_[row]);
            }
        }
        return labels;
    }

    /// Disc and track numbers look similar, but repeat the first number or do not exceed it.
    void findTimeRanges() {
        for (const std::vector<size_t>& rows : collectRows(&ParsedId::rangeKey)) {
            QSet<double> starts;
            for (const size_t row : rows) {
                starts.insert(ids_[row].start);
            }
            if (2 * starts.size() > std::ssize(rows) + 1 &&
                std::ranges::all_of(rows, [&](size_t row) { return ids_[row].end > ids_[row].start; })) {
                joinRows(rows);
            }
        }
    }

    /// Slices are numbered from near zero, or by an offset that is a multiple of their length.
    bool hasCatalogueNumbers(std::span<const size_t> rows) const {
        std::vector<uint64_t> numbers(std::from_range,
                                      rows | std::views::transform([&](size_t row) { return ids_[row].number; }));
        std::ranges::sort(numbers);
        const uint64_t step = std::ranges::fold_left(numbers, uint64_t{0}, std::gcd<uint64_t, uint64_t>);
        const size_t minMeanGap = numbers[numbers.size() / 2] >= 100 || rows.size() >= 4 ? 3 : 50;
        const bool areSparse = numbers.back() - numbers.front() > minMeanGap * rows.size();
        return (step < 5 || (numbers.front() > 100 * step && step % 100 != 0)) && (numbers.front() > 100 || areSparse);
    }

    /// A catalogue's prefix is one of few in its class, or recurs in other classes. A song's name does neither.
    void removeCatalogues(RowsByKey& rowsByKey) const {
        constexpr size_t maxPrefixesPerClass = 5;
        QHash<QString, size_t> keyCountByClass;
        QHash<QString, QSet<QString>> classesByName;
        for (const std::vector<size_t>& rows : rowsByKey) {
            ++keyCountByClass[labels_[rows.front()]];
            for (const QString& label : listLabels(rows)) {
                classesByName[ids_[rows.front()].numberedName].insert(label);
            }
        }
        rowsByKey.removeIf([&](const auto& entry) {
            const size_t row = entry->front();
            const QString& name = ids_[row].numberedName;
            return (name.isEmpty() || !name.back().isDigit()) && hasCatalogueNumbers(*entry) &&
                   (classesByName.value(name).size() > 1 || keyCountByClass.value(labels_[row]) <= maxPrefixesPerClass);
        });
    }

    /// A stem is a song only in a class that has several; otherwise it is that class's prefix.
    void findNumberedSlices() {
        RowsByKey rowsByKey = collectRows(&ParsedId::numberedKey);
        removeCatalogues(rowsByKey);
        QHash<QString, QSet<QString>> keysByClass;
        for (const auto& [key, rows] : rowsByKey.asKeyValueRange()) {
            for (const QString& label : listLabels(rows)) {
                keysByClass[label].insert(key);
            }
        }
        const bool isAnyClassSliced =
            std::ranges::any_of(keysByClass, [](const auto& keys) { return keys.size() > 1; });
        for (const auto& [key, rows] : rowsByKey.asKeyValueRange()) {
            // Where other classes are sliced, so is a class of one numbered song.
            const bool isNumberedSong = isAnyClassSliced && key.back().isDigit();
            if (isNumberedSong ||
                std::ranges::any_of(rows, [&](size_t row) { return keysByClass.value(labels_[row]).size() > 1; })) {
                joinRows(rows);
            }
        }
    }

    /// Rows with one ID are frames of a track if they have one label or are adjacent.
    size_t joinFrames() {
        const std::vector<Instance>& instances = dataset_.instances;
        QHash<QString, size_t> firstRowById;
        firstRowById.reserve(std::ssize(instances));
        RowsByKey rowsById;
        for (size_t row = 0; row < instances.size(); ++row) {
            const size_t firstRow =
                instances[row].track.path.empty() ? *firstRowById.tryEmplace(instances[row].id, row).iterator : row;
            if (firstRow != row) {
                rowsById.tryEmplace(instances[row].id, 1, firstRow).iterator->push_back(row);
            }
        }
        size_t joinedCount = 0;
        for (const auto& [id, rows] : rowsById.asKeyValueRange()) {
            if (firstRowById.size() == 1 || isPlaceholder(id) || nameKey(id) == nameKey(labels_[rows.front()])) {
                continue;
            }
            // Serial numbers restart in a test set.
            const auto getSide = [&](size_t row) { return instances[row].forTesting && isSerialNumber(id); };
            QHash<std::pair<QString, bool>, size_t> firstRows;
            for (const auto [index, row] : std::views::enumerate(rows)) {
                const bool isAdjacent = index > 0 && rows[index - 1] + 1 == row && getSide(row - 1) == getSide(row);
                const size_t firstRow = *firstRows.tryEmplace(std::pair(labels_[row], getSide(row)), row).iterator;
                sets_.join(firstRow, row);
                sets_.join(isAdjacent ? row - 1 : row, row);
                joinedCount += !hasSource_[row] && (isAdjacent || firstRow != row) ? 1 : 0;
            }
        }
        return joinedCount;
    }

    const Dataset& dataset_;
    DisjointSets& sets_;
    std::vector<QString> labels_;
    std::vector<ParsedId> ids_;
    std::vector<bool> hasSource_;
};

} // namespace

size_t joinBySourceName(const Dataset& dataset, DisjointSets& sets) {
    return SourceFinder(dataset, sets).join();
}

} // namespace bellbird
