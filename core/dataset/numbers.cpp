#include "core/dataset/numbers.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>

namespace bellbird {

namespace {

std::optional<double> parseGrouped(std::string_view text, DecimalMark mark) {
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    static const QLocale german(QLocale::German, QLocale::Germany);
    const QLocale& locale = mark == DecimalMark::Point ? english : german;
    QString number = QString::fromUtf8(text).normalized(QString::NormalizationForm_KC).replace(u'−', u'-');
    number.replace(u' ', locale.groupSeparator());
    const qsizetype lead = number.startsWith(u'-') ? 1 : 0;
    bool parsed = false;
    const double value = locale.toDouble(number, &parsed);
    const bool groupsZero = number.mid(lead, 1) == u'0' && number.contains(locale.groupSeparator());
    return parsed && !groupsZero ? std::optional(value) : std::nullopt;
}

/// The content of "[1.5]", "[[1.5]]", "tensor(1.5)" or "np.float32(1.5)", as Python prints a value that is wrapped in
/// an array or a NumPy scalar.
std::string_view unwrapScalar(std::string_view text) {
    for (const std::string_view prefix :
         {"array(", "tensor(", "np.float32(", "np.float64(", "np.int32(", "np.int64("}) {
        if (text.starts_with(prefix) && text.ends_with(')')) {
            text = text.substr(prefix.size(), text.size() - prefix.size() - 1);
        }
    }
    while (text.size() > 2 && text.starts_with('[') && text.ends_with(']')) {
        text = std::string_view(QByteArrayView(text.substr(1, text.size() - 2)).trimmed());
    }
    return text;
}

} // namespace

std::optional<double> parseCellNumber(std::string_view text, DecimalMark mark) {
    constexpr size_t longest = 40;
    std::optional<double> value;
    if (mark == DecimalMark::Point) {
        value = parseNumber(text);
    } else if (text.size() <= longest && !text.contains('.')) {
        std::array<char, longest> pointed{};
        std::ranges::replace_copy(text, pointed.begin(), ',', '.');
        value = parseNumber({pointed.data(), text.size()});
    }
    if (value) {
        return value;
    }
    if (text.ends_with(']') || text.ends_with(')')) {
        return mark == DecimalMark::Point || !text.contains('.') ? parseNumber(unwrapScalar(text)) : std::nullopt;
    }
    if (text.size() > longest ||
        std::ranges::any_of(text, [](char c) { return c > '9' && c <= '~' && c != 'e' && c != 'E'; })) {
        return std::nullopt;
    }
    return parseGrouped(text, mark);
}

std::optional<double> parseCellNumber(std::string_view text) {
    return parseCellNumber(text, DecimalMark::Point).or_else([&] { return parseCellNumber(text, DecimalMark::Comma); });
}

bool meansMissing(std::string_view cell) {
    static constexpr auto words =
        std::to_array<std::string_view>({"", "?", "-", "na", "n/a", "#n/a", "<na>", "nan", "null", "none"});
    return std::ranges::any_of(words, [&](std::string_view word) {
        return word.size() == cell.size() && QByteArrayView(word).compare(cell, Qt::CaseInsensitive) == 0;
    });
}

bool isMissingLabel(std::string_view cell) {
    static constexpr auto markers =
        std::to_array<std::string_view>({"", "?", "NA", "N/A", "n/a", "#N/A", "#NA", "<NA>", "NaN", "nan", "NAN",
                                         "-nan", "-NaN", "NaT", "NULL", "null", "\\N"});
    return std::ranges::contains(markers, cell);
}

void appendNumber(std::string& text, double value, bool singlePrecision) {
    if (std::isinf(value)) {
        text += value > 0 ? "Infinity" : "-Infinity";
        return;
    }
    std::array<char, 32> digits{};
    char* const first = digits.data();
    char* const last = first + digits.size();
    if (std::abs(value) < 1e15 && value == std::trunc(value)) {
        text.append(first, std::to_chars(first, last, static_cast<int64_t>(value)).ptr);
    } else if (singlePrecision) {
        text.append(first, std::to_chars(first, last, static_cast<float>(value)).ptr);
    } else {
        text.append(first, std::to_chars(first, last, value).ptr);
    }
}

} // namespace bellbird
