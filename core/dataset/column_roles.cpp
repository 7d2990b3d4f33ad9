#include "core/dataset/column_roles.h"

#include "core/dataset/comparable.h"
#include "core/dataset/directory_layout.h"
#include "core/dataset/id_matching.h"
#include "core/dataset/partitions.h"

#include <algorithm>

namespace bellbird {

namespace {

using Kind = NameMeaning::Kind;
using Type = Attribute::Type;

/// SOMLib and libsvm keep everything else apart from their numbers.
bool isSurelyFeature(const FeatureTable& table, TableFormat format, size_t column) {
    return table.attribute(column).isQuantity() && (format == TableFormat::SomLib || format == TableFormat::LibSvm);
}

bool holdsWholeNumbers(const FeatureTable& table, size_t column) {
    for (size_t row = 0; row < table.rows(); ++row) {
        if (const double value = table.value(row, column); !isMissing(value) && value != std::trunc(value)) {
            return false;
        }
    }
    return true;
}

size_t countDistinct(const FeatureTable& table, size_t column) {
    std::vector<double> values;
    for (size_t row = 0; row < table.rows(); ++row) {
        if (const double value = table.value(row, column); !isMissing(value)) {
            values.push_back(value);
        }
    }
    std::ranges::sort(values);
    return std::ranges::unique(values).begin() - values.begin();
}

bool isMostlyZero(const FeatureTable& table, size_t column) {
    size_t zeros = 0;
    for (size_t row = 0; row < table.rows(); ++row) {
        zeros += table.value(row, column) == 0 ? 1 : 0;
    }
    return 2 * zeros > table.rows();
}

size_t countRuns(const FeatureTable& table, size_t column) {
    size_t runCount = 0;
    for (size_t row = 0; row < table.rows(); ++row) {
        runCount += row == 0 || table.value(row, column) != table.value(row - 1, column) ? 1 : 0;
    }
    return runCount;
}

class RoleFinder {
public:
    RoleFinder(const FeatureTable& table, TableFormat format) : table_(table), format_(format) {
        for (size_t column = 0; column < table.columns(); ++column) {
            meanings_.push_back(meaningOf(table, format, column));
        }
    }

    ColumnRoles find(const ColumnChoice& choice, const QSet<QString>& knownClasses) {
        roles_ = {chosen(choice.label), chosen(choice.id), chosen(choice.group)};
        if (!choice.label) {
            roles_.label = namedLabel();
        }
        if (!choice.id) {
            roles_.id = named({Kind::Path, Kind::Id}).or_else([&] { return findUnnamedOrSongId(); });
        }
        if (!choice.group) {
            roles_.group = named({Kind::Group, Kind::Song});
        }
        if (!choice.label && !roles_.label) {
            roles_.label = guessedLabel(knownClasses);
            roles_.labelIsGuessed = roles_.label.has_value();
        }
        if (!choice.label && roles_.label) {
            if (const size_t names = preferClassNames(*roles_.label); names != roles_.label) {
                roles_.labelCodes = std::exchange(roles_.label, names);
            }
        }
        if (!choice.id && !roles_.id) {
            roles_.id = findFrameNameColumn();
        }
        return roles_;
    }

private:
    std::optional<size_t> chosen(const std::optional<QString>& name) const {
        return name && !name->isEmpty() ? table_.column(*name) : std::nullopt;
    }

    bool isFree(size_t column) const { return column != roles_.label && column != roles_.id && column != roles_.group; }

    /// The free column with the best name of the first kind that any has.
    std::optional<size_t> named(std::initializer_list<Kind> kinds) const {
        std::optional<size_t> best;
        for (const Kind kind : kinds) {
            for (size_t column = 0; column < meanings_.size(); ++column) {
                if (meanings_[column].kind == kind && isFree(column) &&
                    (!best || meanings_[column].rank < meanings_[*best].rank)) {
                    best = column;
                }
            }
            if (best) {
                break;
            }
        }
        return best;
    }

    std::optional<size_t> namedLabel() const {
        const std::optional<size_t> best = named({Kind::Label});
        const size_t last = table_.columns() - 1;
        const bool conventional = format_ == TableFormat::Arff && table_.attribute(last).type == Type::Nominal;
        if (conventional && best && isFree(last) && meanings_[last].kind == Kind::Label) {
            return last;
        }
        return conventional && best && table_.attribute(*best).isQuantity() ? std::nullopt : best;
    }

    std::optional<size_t> guessedId() const {
        for (size_t column = 0; column < table_.columns(); ++column) {
            const Attribute& attribute = table_.attribute(column);
            const bool isText = attribute.type == Type::String ||
                                (attribute.type == Type::Nominal && (format_ == TableFormat::Csv || column == 0));
            if (!isText || format_ == TableFormat::LibSvm || !isFree(column) || attribute.labels.empty()) {
                continue;
            }
            // Short tables may not have repeated a nominal value yet.
            const bool mayBeUnique = column == 0 || attribute.type == Type::String || table_.rows() >= 20;
            if (hasTrackSuffix(attribute.labels.back()) ||
                (mayBeUnique && !holdsWords(attribute) && 10 * countDistinct(table_, column) >= 9 * table_.rows())) {
                return column;
            }
        }
        return std::nullopt;
    }

    /// A column of file names identifies rows better than that of their song, which then groups them.
    std::optional<size_t> findUnnamedOrSongId() const {
        const std::optional<size_t> song = named({Kind::Song});
        const std::optional<size_t> guess = guessedId();
        return song && !(guess && hasTrackSuffix(table_.attribute(*guess).labels.back())) ? song : guess;
    }

    /// A column of numeric codes gives way to the text column that names them.
    size_t preferClassNames(size_t codeColumn) const {
        std::vector<QString> codes;
        for (size_t column = 0; table_.attribute(codeColumn).isQuantity() && column < table_.columns(); ++column) {
            const Attribute& attribute = table_.attribute(column);
            if (!isFree(column) || attribute.isQuantity()) {
                continue;
            }
            if (codes.empty()) {
                codes = columnTexts(table_, codeColumn);
            }
            if (mayNameClasses(attribute.name, columnTexts(table_, column), codes)) {
                return column;
            }
        }
        return codeColumn;
    }

    /// Text that repeats for the frames of each track. Its heading says so, or else it is the first column and each
    /// of its values occupies one run of rows.
    std::optional<size_t> findFrameNameColumn() const {
        constexpr size_t minTrackCount = 10;
        static const QStringList headings{"name",     "track",     "title", "clip", "recording",
                                          "songname", "trackname", "audio", "fname"};
        for (size_t column = 0; column < table_.columns() && format_ != TableFormat::LibSvm; ++column) {
            const Attribute& attribute = table_.attribute(column);
            if (attribute.isQuantity() || attribute.type == Type::Relational || !isFree(column)) {
                continue;
            }
            if (headings.contains(nameKey(attribute.name))) {
                return column;
            }
            const bool isText = attribute.type == Type::String || format_ == TableFormat::Csv;
            if (column == 0 && isText && meanings_[column].kind == Kind::Nothing &&
                attribute.labels.size() >= minTrackCount && !holdsWords(attribute) &&
                countRuns(table_, column) == attribute.labels.size()) {
                return column;
            }
        }
        return std::nullopt;
    }

    bool mayBeLabel(size_t column, const QSet<QString>& knownClasses) const {
        const Attribute& attribute = table_.attribute(column);
        if (meanings_[column].kind != Kind::Nothing || attribute.isQuantity() || attribute.type == Type::Relational) {
            return false;
        }
        const auto isKnown = [&](const QString& label) { return knownClasses.contains(comparable(label)); };
        return knownClasses.isEmpty() ? !holdsWords(attribute) : std::ranges::any_of(attribute.labels, isKnown);
    }

    bool mayNumberClasses(size_t column) const {
        constexpr size_t mostNumberedClasses = 100;
        if (meanings_[column].kind != Kind::Nothing || table_.attribute(column).type != Type::Numeric ||
            isSurelyFeature(table_, format_, column) || !holdsWholeNumbers(table_, column)) {
            return false;
        }
        const size_t distinct = countDistinct(table_, column);
        return distinct > 1 && distinct <= std::min(mostNumberedClasses, table_.rows() / 2) &&
               (!roles_.id || !detectDirectoryLayout(columnTexts(table_, *roles_.id)).hasClasses());
    }

    std::optional<size_t> guessedLabel(const QSet<QString>& knownClasses) const {
        std::vector<size_t> free;
        for (size_t column = 0; column < table_.columns(); ++column) {
            if (isFree(column) && meanings_[column].kind != Kind::Bookkeeping) {
                free.push_back(column);
            }
        }
        if (free.empty()) {
            return std::nullopt;
        }
        for (const size_t column : {free.back(), free.front()}) {
            if (mayBeLabel(column, knownClasses)) {
                return column;
            }
        }
        return knownClasses.isEmpty() && mayNumberClasses(free.back()) ? std::optional(free.back()) : std::nullopt;
    }

    const FeatureTable& table_;
    TableFormat format_;
    std::vector<NameMeaning> meanings_;
    ColumnRoles roles_;
};

} // namespace

NameMeaning meaningOf(const FeatureTable& table, TableFormat format, size_t column) {
    if (isSurelyFeature(table, format, column)) {
        return {};
    }
    const NameMeaning meaning = meaningOf(table.attribute(column).name);
    if (meaning.kind == Kind::Nothing || !table.attribute(column).isQuantity()) {
        return meaning;
    }
    // A last column named like a target is one, even if it is continuous.
    if (meaning.kind == Kind::Label && column + 1 == table.columns() && !isMostlyZero(table, column)) {
        return meaning;
    }
    const bool fits = holdsWholeNumbers(table, column) && (meaning.kind == Kind::Label || !isMostlyZero(table, column));
    return fits ? meaning : NameMeaning();
}

ColumnRoles findRoles(const FeatureTable& table, TableFormat format, const ColumnChoice& choice,
                      const QSet<QString>& knownClasses) {
    return table.columns() == 0 ? ColumnRoles() : RoleFinder(table, format).find(choice, knownClasses);
}

std::vector<size_t> roleCandidates(const FeatureTable& table, TableFormat format) {
    constexpr size_t nearEachEnd = 32;
    std::vector<size_t> columns;
    for (size_t column = 0; column < table.columns(); ++column) {
        const Type type = table.attribute(column).type;
        const bool nearAnEnd = column < nearEachEnd || column + nearEachEnd >= table.columns();
        if (type == Type::String || (type == Type::Nominal && nearAnEnd) ||
            (type == Type::Numeric && nearAnEnd && !isSurelyFeature(table, format, column) &&
             holdsWholeNumbers(table, column))) {
            columns.push_back(column);
        }
    }
    return columns;
}

std::vector<QString> columnTexts(const FeatureTable& table, size_t column) {
    std::vector<QString> texts;
    texts.reserve(table.rows());
    for (size_t row = 0; row < table.rows(); ++row) {
        texts.push_back(table.text(row, column));
    }
    return texts;
}

bool holdsWords(const Attribute& attribute) {
    constexpr size_t sampled = 200;
    constexpr size_t fewestWords = 6;
    if (attribute.isQuantity() || attribute.type == Type::Relational) {
        return false;
    }
    size_t words = 0;
    size_t texts = 0;
    for (const QString& text : std::span(attribute.labels).first(std::min(sampled, attribute.labels.size()))) {
        if (!text.isEmpty() && !hasTrackSuffix(text)) {
            words += text.simplified().count(u' ') + 1;
            ++texts;
        }
    }
    return texts > 0 && (words >= fewestWords * texts || meaningOf(attribute.name).kind == Kind::Words);
}

} // namespace bellbird
