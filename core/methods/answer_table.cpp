#include "core/methods/answer_table.h"

#include "core/base/text.h"
#include "core/dataset/numbers.h"
#include "core/io/csv/csv_reader.h"

namespace bellbird {

QString nameOf(const Answer& answer) {
    return answer.id.isEmpty() ? toText(answer.path) : answer.id;
}

std::string answersCsv(std::span<const Answer> answers, std::span<const QString> classes) {
    std::string text = "name,label,unsure";
    for (const QString& name : classes) {
        appendCsvText(text += ',', name.toStdString());
    }
    text += ",problem\n";
    for (const Answer& answer : answers) {
        appendCsvText(text, nameOf(answer).toStdString());
        if (const std::optional<Verdict>& verdict = answer.verdict) {
            appendCsvText(text += ',', classes[verdict->label].toStdString());
            text += verdict->isUnsure() ? ",yes" : ",no";
            for (const double probability : verdict->probabilities) {
                appendNumber(text += ',', probability, true);
            }
        } else {
            text.append(classes.size() + 2, ',');
        }
        appendCsvText(text += ',', answer.problem.toStdString());
        text += '\n';
    }
    return text;
}

} // namespace bellbird
