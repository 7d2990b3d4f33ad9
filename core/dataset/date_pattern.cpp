#include "core/dataset/date_pattern.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>
#include <map>

namespace bellbird {

namespace {

using Field = DatePattern::Field;

constexpr int daysPerWeek = 7;

struct NamedValue {
    QString name;
    int value = 0;
};

bool isNumeric(const Field& field) {
    return std::string_view("yYwWDdFuHkKhmsS").contains(field.letter) || (field.letter == 'M' && field.count < 3);
}

std::vector<NamedValue> listNames(int count, QString (QLocale::*getName)(int, QLocale::FormatType) const) {
    std::vector<NamedValue> names;
    for (const QLocale::FormatType format : {QLocale::LongFormat, QLocale::ShortFormat}) {
        for (int value = 1; value <= count; ++value) {
            names.push_back({.name = (QLocale::c().*getName)(value, format), .value = value});
        }
    }
    return names;
}

/// With their offsets from UTC in minutes. No name comes after a prefix of itself.
const std::vector<NamedValue>& getZoneNames() {
    static const std::vector<NamedValue> names{{"UTC", 0},
                                               {"GMT", 0},
                                               {"Z", 0},
                                               {"WET", 0},
                                               {"WEST", 60},
                                               {"BST", 60},
                                               {"CET", 60},
                                               {"CEST", 120},
                                               {"EET", 120},
                                               {"EEST", 180},
                                               {"SAST", 120},
                                               {"MSK", 180},
                                               {"IST", 330},
                                               {"HKT", 480},
                                               {"SGT", 480},
                                               {"AWST", 480},
                                               {"JST", 540},
                                               {"KST", 540},
                                               {"ACST", 570},
                                               {"ACDT", 630},
                                               {"AEST", 600},
                                               {"AEDT", 660},
                                               {"NZST", 720},
                                               {"NZDT", 780},
                                               {"BRT", -180},
                                               {"AST", -240},
                                               {"ADT", -180},
                                               {"EST", -300},
                                               {"EDT", -240},
                                               {"CST", -360},
                                               {"CDT", -300},
                                               {"MST", -420},
                                               {"MDT", -360},
                                               {"PST", -480},
                                               {"PDT", -420},
                                               {"AKST", -540},
                                               {"AKDT", -480},
                                               {"HST", -600},
                                               {"Coordinated Universal Time", 0},
                                               {"Greenwich Mean Time", 0},
                                               {"Central European Standard Time", 60},
                                               {"Central European Summer Time", 120},
                                               {"Eastern Standard Time", -300},
                                               {"Eastern Daylight Time", -240},
                                               {"Central Standard Time", -360},
                                               {"Central Daylight Time", -300},
                                               {"Mountain Standard Time", -420},
                                               {"Mountain Daylight Time", -360},
                                               {"Pacific Standard Time", -480},
                                               {"Pacific Daylight Time", -420}};
    return names;
}

std::optional<int> takeName(QStringView& text, const std::vector<NamedValue>& names) {
    for (const auto& [name, value] : names) {
        if (text.startsWith(name, Qt::CaseInsensitive)) {
            text.slice(name.size());
            return value;
        }
    }
    return std::nullopt;
}

/// The offset from UTC in minutes of a zone name, of "+01", "+0100" or "+01:00", or of a name with such a suffix.
std::optional<int> takeZone(QStringView& text) {
    static const QRegularExpression pattern(R"(\A([+-])([01]\d|2[0-3]|\d)(?::?([0-5]\d))?)");
    const std::optional<int> namedOffset = takeName(text, getZoneNames());
    const QRegularExpressionMatch match = pattern.matchView(text);
    if (!match.hasMatch() || namedOffset.value_or(0) != 0) {
        return namedOffset;
    }
    const int minutes = 60 * match.capturedView(2).toInt() + match.capturedView(3).toInt();
    text.slice(match.capturedLength());
    return match.capturedView(1) == u"-" ? -minutes : minutes;
}

std::optional<int> takeNumber(QStringView& text, const Field& field, bool abutsNumber) {
    constexpr qsizetype maxDigitCount = 9;
    const QStringView candidates = text.left(abutsNumber ? field.count : maxDigitCount);
    const QStringView digits(candidates.begin(),
                             std::ranges::find_if(candidates, [](QChar c) { return c < u'0' || c > u'9'; }));
    if (digits.isEmpty() || digits.size() > maxDigitCount) {
        return std::nullopt;
    }
    text.slice(digits.size());
    if ((field.letter == 'y' || field.letter == 'Y') && field.count <= 2 && digits.size() == 2) {
        constexpr int firstTwoDigitYear = 50;
        return digits.toInt() + (digits.toInt() < firstTwoDigitYear ? 2000 : 1900);
    }
    // More than three digits are a fraction of a second.
    return (field.letter == 'S' ? digits.left(3) : digits).toInt();
}

std::optional<int> takeValue(QStringView& text, const Field& field, bool abutsNumber) {
    static const std::vector<NamedValue> months = listNames(12, &QLocale::monthName);
    static const std::vector<NamedValue> weekdays = listNames(daysPerWeek, &QLocale::dayName);
    while (text.startsWith(u' ') || text.startsWith(u'\t')) {
        text.slice(1);
    }
    if (isNumeric(field)) {
        return takeNumber(text, field, abutsNumber);
    }
    switch (field.letter) {
    case 'M': return takeName(text, months);
    case 'E': return takeName(text, weekdays);
    case 'a': return takeName(text, {{"AM", 0}, {"PM", 1}});
    case 'G': return takeName(text, {{"AD", 1}, {"BC", -1}});
    default: return takeZone(text);
    }
}

/// The values of the fields of one date, by pattern letter.
class FieldValues {
public:
    void setValue(char letter, int value) {
        const size_t alias = std::string_view("EZX").find(letter);
        values_[alias == std::string_view::npos ? letter : std::string_view("uzz")[alias]] = value;
    }

    std::optional<double> toMilliseconds() const {
        constexpr int maxYear = 999'999;
        if (getValue('y', 0) > maxYear || getValue('Y', 0) > maxYear) {
            return std::nullopt;
        }
        const QDate date = computeDate();
        const QTime time(computeHour(), getValue('m', 0), getValue('s', 0), getValue('S', 0));
        if (!date.isValid() || !time.isValid()) {
            return std::nullopt;
        }
        return static_cast<double>(QDateTime(date, time, QTimeZone::UTC).toMSecsSinceEpoch() -
                                   qint64{60'000} * getValue('z', 0));
    }

private:
    int getValue(char letter, int fallback) const { return values_.contains(letter) ? values_.at(letter) : fallback; }

    /// The weekday `u` in week `week`, where week 1 starts on the Sunday on or before `start`.
    QDate findDayInWeek(QDate start, int week) const {
        constexpr int maxWeek = 53;
        if (week < 1 || week > maxWeek) {
            return {};
        }
        return start.addDays(daysPerWeek * (week - 1) + getValue('u', 0) % daysPerWeek -
                             start.dayOfWeek() % daysPerWeek);
    }

    QDate computeDate() const {
        const QDate monthStart(getValue('G', 1) * getValue('y', getValue('Y', 1970)), getValue('M', 1), 1);
        const QDate yearStart(monthStart.year(), 1, 1);
        if (values_.contains('d')) {
            return {monthStart.year(), monthStart.month(), getValue('d', 1)};
        }
        if (values_.contains('D')) {
            const QDate date = yearStart.addDays(getValue('D', 1) - 1);
            return date.year() == yearStart.year() ? date : QDate();
        }
        if (values_.contains('w')) {
            return findDayInWeek(yearStart, getValue('w', 1));
        }
        if (values_.contains('W')) {
            return findDayInWeek(monthStart, getValue('W', 1));
        }
        if (values_.contains('F') || values_.contains('u')) {
            const bool precedesMonth = findDayInWeek(monthStart, 1) < monthStart;
            return findDayInWeek(monthStart, getValue('F', 1) + (precedesMonth ? 1 : 0));
        }
        return monthStart;
    }

    /// -1 if it is out of range.
    int computeHour() const {
        if (values_.contains('H')) {
            return getValue('H', 0);
        }
        if (values_.contains('k')) {
            return getValue('k', 0) >= 1 && getValue('k', 0) <= 24 ? getValue('k', 0) % 24 : -1;
        }
        const bool isValid = getValue('h', 1) >= 1 && getValue('h', 1) <= 12 && getValue('K', 0) < 12;
        return isValid ? getValue('h', getValue('K', 0)) % 12 + 12 * getValue('a', 0) : -1;
    }

    std::map<char, int> values_;
};

int computeNumber(char letter, QDate date, QTime time) {
    // A week belongs to the year of its Saturday.
    const QDate saturday = date.addDays(daysPerWeek - 1 - date.dayOfWeek() % daysPerWeek);
    switch (letter) {
    case 'y': return std::abs(date.year());
    case 'Y': return std::abs(saturday.year());
    case 'M': return date.month();
    case 'w': return (saturday.dayOfYear() - 1) / daysPerWeek + 1;
    case 'W': return (date.day() - 1 + static_cast<int>(date.daysTo(saturday))) / daysPerWeek + 1;
    case 'D': return date.dayOfYear();
    case 'd': return date.day();
    case 'F': return (date.day() - 1) / daysPerWeek + 1;
    case 'u': return date.dayOfWeek();
    case 'H': return time.hour();
    case 'k': return (time.hour() + 23) % 24 + 1;
    case 'K': return time.hour() % 12;
    case 'h': return (time.hour() + 11) % 12 + 1;
    case 'm': return time.minute();
    case 's': return time.second();
    default: return time.msec();
    }
}

QString formatField(const Field& field, QDate date, QTime time) {
    if (isNumeric(field)) {
        const int number = computeNumber(field.letter, date, time);
        const bool isShortYear = (field.letter == 'y' || field.letter == 'Y') && field.count == 2;
        const QString digits = QString::number(isShortYear ? number % 100 : number);
        return field.letter == 'S' && field.count > 3 ? digits.rightJustified(3, u'0').leftJustified(field.count, u'0')
                                                      : digits.rightJustified(field.count, u'0');
    }
    const QLocale::FormatType format = field.count < 4 ? QLocale::ShortFormat : QLocale::LongFormat;
    switch (field.letter) {
    case 'M': return QLocale::c().monthName(date.month(), format);
    case 'E': return QLocale::c().dayName(date.dayOfWeek(), format);
    case 'a': return time.hour() < 12 ? "AM" : "PM";
    case 'G': return date.year() < 0 ? "BC" : "AD";
    case 'z': return "UTC";
    case 'Z': return "+0000";
    case 'X': return "Z";
    default: return field.literal;
    }
}

} // namespace

DatePattern::DatePattern(const QString& pattern) {
    static const QRegularExpression part(R"(([A-Za-z])\1*+|'((?:[^']|'')*+)'|.)");
    const QString javaPattern = pattern.isEmpty() ? "yyyy-MM-dd'T'HH:mm:ss" : pattern;
    for (const QRegularExpressionMatch& match : part.globalMatch(javaPattern)) {
        if (match.hasCaptured(1)) {
            const char letter = match.capturedView(1).front().toLatin1();
            fields_.push_back({.letter = letter == 'L' ? 'M' : letter, .count = match.capturedLength()});
        } else if (match.capturedLength(2) > 0) {
            fields_.push_back({.literal = match.captured(2).replace("''", "'")});
        } else {
            fields_.push_back({.literal = match.hasCaptured(2) ? "'" : match.captured()});
        }
    }
}

bool DatePattern::isSupported() const {
    return std::ranges::all_of(fields_, [](const Field& field) {
        return field.letter == 0 || isNumeric(field) || std::string_view("MEaGzZX").contains(field.letter);
    });
}

std::optional<double> DatePattern::parse(const QString& text) const {
    FieldValues values;
    QStringView rest = text;
    for (size_t index = 0; index < fields_.size(); ++index) {
        const Field& field = fields_[index];
        if (field.letter == 0) {
            if (!rest.startsWith(field.literal)) {
                return std::nullopt;
            }
            rest.slice(field.literal.size());
        } else if (const auto value =
                       takeValue(rest, field, index + 1 < fields_.size() && isNumeric(fields_[index + 1]))) {
            values.setValue(field.letter, *value);
        } else {
            return std::nullopt;
        }
    }
    return values.toMilliseconds();
}

QString DatePattern::text(double milliseconds) const {
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(static_cast<qint64>(milliseconds), QTimeZone::UTC);
    QString result;
    for (const Field& field : fields_) {
        result += formatField(field, time.date(), time.time());
    }
    return result;
}

} // namespace bellbird
