#include "core/base/parameters.h"

#include "core/base/error.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace bellbird {

namespace {

const Parameter::Choice* findChoice(const Parameter& parameter, const QString& text) {
    const auto found = std::ranges::find_if(parameter.choices, [&](const Parameter::Choice& choice) {
        return choice.id.compare(text, Qt::CaseInsensitive) == 0;
    });
    return found == parameter.choices.end() ? nullptr : &*found;
}

[[noreturn]] void refuse(const Parameter& parameter, const QString& given) {
    throw UsageError(Text::tr("%1 cannot be \"%2\"; it takes %3").arg(parameter.id, given, parameter.accepted()));
}

QString parseList(const Parameter& parameter, const QString& text) {
    QStringList items;
    for (const QString& part : text.split(u',')) {
        const QString given = part.trimmed();
        const Parameter::Choice* choice = findChoice(parameter, given);
        if (!choice && (given.isEmpty() || parameter.otherItems.isEmpty())) {
            refuse(parameter, given.isEmpty() ? text : given);
        }
        items << (choice ? choice->id : given);
    }
    items.removeDuplicates();
    return items.join(u',');
}

} // namespace

QString valueText(const Value& value) {
    const double* number = std::get_if<double>(&value);
    return number ? QString::number(*number, 'f', QLocale::FloatingPointShortest) : std::get<QString>(value);
}

Value Parameter::parse(const QString& text) const {
    QString given = text.trimmed();
    if (isList) {
        return parseList(*this, given);
    }
    if (const Choice* choice = findChoice(*this, given)) {
        return choice->id;
    }
    bool isNumber = false;
    const double number = given.toDouble(&isNumber);
    if (isNumber && range) {
        if (number >= range->least && number <= range->most && (!range->whole || number == std::floor(number))) {
            return number;
        }
    } else if (acceptsColumn && !given.isEmpty()) {
        return given;
    }
    refuse(*this, given);
}

QString Parameter::accepted() const {
    QStringList forms;
    if (range) {
        const QString form =
            range->whole ? Text::tr("a whole number from %1 to %2") : Text::tr("a number from %1 to %2");
        forms << form.arg(valueText(range->least), valueText(range->most));
    }
    for (const Choice& choice : choices) {
        forms << choice.id;
    }
    if (acceptsColumn) {
        forms << Text::tr("a column's name");
    }
    if (!otherItems.isEmpty()) {
        forms << otherItems;
    }
    const QString last = forms.takeLast();
    const QString one = forms.isEmpty() ? last : Text::tr("%1 or %2").arg(forms.join(u", "), last);
    return isList ? Text::tr("a list, with commas, of %1").arg(one) : one;
}

QString Parameter::display(const Value& value) const {
    if (const double* number = std::get_if<double>(&value)) {
        return (QLocale().toString(*number, 'f', QLocale::FloatingPointShortest) + u' ' + unit).trimmed();
    }
    if (isList) {
        // The labels of many would fill a page.
        const Choice* lone = findChoice(*this, valueText(value));
        return lone ? lone->label : valueText(value).replace(u',', ", ");
    }
    const auto choice = std::ranges::find(choices, valueText(value), &Choice::id);
    return choice != choices.end() ? choice->label : Text::tr("Column “%1”").arg(valueText(value));
}

Settings::Settings(ParameterTable table) : table_(std::move(table)) {
    for (const Parameter& parameter : table_) {
        values_.push_back(parameter.initial);
    }
}

void Settings::set(const QString& id, const QString& text) {
    const size_t index = indexOf(id.trimmed().toLower());
    values_[index] = table_[index].parse(text);
}

std::vector<QString> Settings::items(const QString& id) const {
    const QStringList parts = text(id).split(u',');
    return {parts.begin(), parts.end()};
}

bool Settings::matters(const Parameter& parameter) const {
    if (!parameter.onlyWith) {
        return true;
    }
    const auto& [other, values] = *parameter.onlyWith;
    const auto isAwaited = [&](const QString& item) { return std::ranges::contains(values, item); };
    return matters(table_[indexOf(other)]) &&
           (values.empty() ? isNumber(other) : std::ranges::any_of(items(other), isAwaited));
}

size_t Settings::indexOf(const QString& id) const {
    const auto found = std::ranges::find(table_, id, &Parameter::id);
    if (found == table_.end()) {
        QStringList known;
        for (const Parameter& parameter : table_) {
            known << parameter.id;
        }
        throw UsageError(Text::tr("there is no setting \"%1\"; the settings are %2").arg(id, known.join(u", ")));
    }
    return found - table_.begin();
}

size_t Settings::choiceIndex(const QString& id) const {
    const auto& choices = table_[indexOf(id)].choices;
    return std::ranges::find(choices, text(id), &Parameter::Choice::id) - choices.begin();
}

} // namespace bellbird
