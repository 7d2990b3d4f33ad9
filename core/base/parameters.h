#pragma once

#include <QString>

#include <optional>
#include <variant>
#include <vector>

namespace bellbird {

/// A number, the ID of a choice, or the name of a column.
using Value = std::variant<double, QString>;

/// The value as `--set` takes it.
QString valueText(const Value& value);

/// The one description of a setting, from which dialogs, `--set`, validation, stored files, cache keys and
/// the manual's reference all come. It accepts numbers if it has a range, its choices, and columns if it says so.
struct Parameter {
    struct Range {
        double least = 0;
        double most = 0;
        bool whole = true;
    };
    struct Choice {
        QString id;
        QString label;
    };
    /// The parameter matters only while another has one of these values or, if there are none, a number.
    struct Condition {
        QString parameter;
        std::vector<QString> values;
    };

    QString id;
    QString section;
    QString label;
    QString help;
    Value initial;
    std::optional<Range> range;
    QString unit;
    std::vector<Choice> choices;
    bool acceptsColumn = false;
    std::optional<Condition> onlyWith;
    /// The value is one or more items with commas between them: choices, or any names if `otherItems` says what
    /// those are ("a feature file's name").
    bool isList = false;
    QString otherItems;

    /// Throws UsageError, saying what it accepts.
    Value parse(const QString& text) const;
    /// "a whole number from 2 to 100, or a column's name".
    QString accepted() const;
    /// The value with its unit, or its choice's label.
    QString display(const Value& value) const;
};

using ParameterTable = std::vector<Parameter>;

/// A valid value for each parameter of a table.
class Settings {
public:
    Settings() = default;
    explicit Settings(ParameterTable table);

    const ParameterTable& table() const { return table_; }
    /// Throws UsageError for an unknown ID or a value that the parameter does not accept.
    void set(const QString& id, const QString& text);

    const Value& value(const QString& id) const { return values_[indexOf(id)]; }
    bool isNumber(const QString& id) const { return std::holds_alternative<double>(value(id)); }
    double number(const QString& id) const { return std::get<double>(value(id)); }
    size_t count(const QString& id) const { return static_cast<size_t>(number(id)); }
    QString text(const QString& id) const { return valueText(value(id)); }
    /// The items of a list.
    std::vector<QString> items(const QString& id) const;
    /// For an enum in the order of the choices. A column's name gives the enumerator after the last choice.
    template <class Enum>
    Enum choice(const QString& id) const {
        return static_cast<Enum>(choiceIndex(id));
    }
    bool matters(const Parameter& parameter) const;

private:
    size_t indexOf(const QString& id) const;
    size_t choiceIndex(const QString& id) const;

    ParameterTable table_;
    std::vector<Value> values_;
};

} // namespace bellbird
