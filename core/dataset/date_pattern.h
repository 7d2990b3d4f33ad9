#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace bellbird {

/// How an ARFF file writes dates. Values are milliseconds since 1970; a date without a zone is in UTC. Names and week
/// numbers are those of the locale en_US, and the calendar is Gregorian throughout.
class DatePattern {
public:
    /// A run of one pattern letter, or else literal text.
    struct Field {
        char letter = 0;
        qsizetype count = 0;
        QString literal;
    };

    /// A pattern of Java's SimpleDateFormat, or an empty one for ISO 8601.
    explicit DatePattern(const QString& pattern);

    /// False if it has a letter that SimpleDateFormat does not define.
    bool isSupported() const;
    /// As in Weka, an impossible date is invalid, and text after the last field is ignored.
    std::optional<double> parse(const QString& text) const;
    QString text(double milliseconds) const;

private:
    std::vector<Field> fields_;
};

} // namespace bellbird
