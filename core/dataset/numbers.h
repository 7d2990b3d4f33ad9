#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Numbers as files hold them, whatever the locale.
namespace bellbird {

/// The whole text as a number with a decimal point, perhaps signed, "inf" or "nan".
inline std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

/// The whole text as a whole number, 0 or more.
inline std::optional<size_t> parseCount(std::string_view text) {
    size_t value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

enum class DecimalMark : uint8_t { Point, Comma };

/// A number as spreadsheets show it, perhaps with separators between the thousands or a typographic minus.
std::optional<double> parseCellNumber(std::string_view text, DecimalMark mark);

/// The same with a decimal point, or else with a decimal comma.
std::optional<double> parseCellNumber(std::string_view text);

/// Whether a cell is one of the usual ways to say that a number is missing: empty, "?", "NA" and so on.
bool meansMissing(std::string_view cell);

/// Whether a text cell is a marker that pandas, R, Weka, SQL or a spreadsheet writes for a missing value. Stricter than
/// `meansMissing`, and case-sensitive: "none", "None", "-" and "Na" are valid class names.
bool isMissingLabel(std::string_view cell);

/// The fewest digits that read back as the same double, or as the same float.
void appendNumber(std::string& text, double value, bool singlePrecision = false);

} // namespace bellbird
