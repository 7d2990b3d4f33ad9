#include "core/report/text_table.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/io/csv/csv_reader.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

namespace bellbird {

namespace {

using Escape = QString (*)(const QString&);

QString escapedForLatex(const QString& text) {
    static const QHash<QChar, QString> commands{{u'\\', "\\textbackslash{}"},
                                                {u'~', "\\textasciitilde{}"},
                                                {u'^', "\\textasciicircum{}"},
                                                {u'<', "\\textless{}"},
                                                {u'>', "\\textgreater{}"},
                                                {u'|', "\\textbar{}"},
                                                {u'"', "{\\char34}"},
                                                // After "\\" these would be read as its arguments.
                                                {u'[', "{[}"},
                                                {u'*', "{*}"},
                                                {u'±', "$\\pm$"},
                                                {u'−', "$-$"},
                                                {u'×', "$\\times$"},
                                                {u'≤', "$\\le$"},
                                                {u'≥', "$\\ge$"},
                                                {u'→', "$\\to$"},
                                                {u'κ', "$\\kappa$"},
                                                {u'γ', "$\\gamma$"},
                                                {u'σ', "$\\sigma$"},
                                                {u'ω', "$\\omega$"},
                                                {u'♯', "$\\sharp$"},
                                                {u'♭', "$\\flat$"},
                                                // The translations' quotation marks, which LaTeX's default fonts lack.
                                                {u'„', ",,"},
                                                {u'«', "{``}"},
                                                {u'»', "''"},
                                                {u'–', "--"}};
    QString escaped;
    for (const QChar letter : text.simplified()) {
        if (QStringView(u"&%$#_{}").contains(letter)) {
            escaped += u'\\';
        }
        escaped += commands.value(letter, letter);
    }
    return escaped.replace(" \\%", "\\,\\%");
}

QString escapedForMarkdown(const QString& text) {
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|&~$#]))");
    return text.simplified().replace(markup, R"(\\1)");
}

QStringList textsOf(const std::vector<TextCell>& row) {
    QStringList texts;
    std::ranges::transform(row, std::back_inserter(texts), &TextCell::portableText);
    return texts;
}

QString joined(QStringList texts, Escape escape, const QString& separator) {
    std::ranges::transform(texts, texts.begin(), escape);
    return texts.join(separator);
}

QStringList alignmentsOf(const TextTable& table, const QString& left, const QString& right) {
    QStringList alignments;
    for (qsizetype column = 0; column < table.headers.size(); ++column) {
        alignments << (table.isNumeric(column) ? right : left);
    }
    return alignments;
}

void appendCsvCell(std::string& row, const TextCell& cell) {
    static const QRegularExpression loneFigure(R"(^[-+−±\s]*[0-9.e-]+\s*%?$)");
    const QString text = cell.portableText();
    if (cell.number && std::isnan(*cell.number)) {
        return;
    }
    if (cell.number && (text.isEmpty() || loneFigure.match(text).hasMatch())) {
        row += QString::number(*cell.number, 'g', 10).toStdString();
    } else {
        appendCsvText(row, text.toStdString());
    }
}

using Writer = std::string (*)(const TextTable&);

Writer writerFor(const std::filesystem::path& file) {
    const std::map<std::string, Writer> writers{{".csv", csvOf}, {".tex", latexOf}, {".md", markdownOf}};
    const auto found = writers.find(lowerSuffix(file));
    if (found == writers.end()) {
        throw UsageError(Text::tr("%1: a table's name must end in .csv, .tex or .md").arg(toText(file)));
    }
    return found->second;
}

} // namespace

TextCell TextCell::count(size_t value) {
    return {QLocale().toString(value), value};
}

TextCell TextCell::weightedCount(double value) {
    constexpr double minRoundedValue = 1e5;
    const bool asInteger = value == std::floor(value) || value >= minRoundedValue;
    return {asInteger ? QLocale().toString(value, 'f', 0) : QLocale().toString(value, 'g', 6), value};
}

TextCell TextCell::percent(std::optional<double> fraction) {
    return fraction ? TextCell{percentText(*fraction), fraction} : TextCell{"–", NAN};
}

TextCell TextCell::real(std::optional<double> value, int decimals) {
    return value ? TextCell{QLocale().toString(*value, 'f', decimals), value} : TextCell{"–", NAN};
}

QString TextCell::portableText() const {
    if (!number) {
        return text;
    }
    const QLocale locale;
    const QString grouping = locale.groupSeparator();
    const QString point = locale.decimalPoint();
    QString portable;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const bool inNumber = at > 0 && at + 1 < text.size() && text[at - 1].isDigit() && text[at + 1].isDigit();
        if (inNumber && text[at] == grouping) {
            continue;
        }
        if (inNumber && text[at] == point) {
            portable += u'.';
        } else {
            portable += text[at].isDigit() ? QChar(u'0' + text[at].digitValue()) : text[at];
        }
    }
    return portable;
}

std::string csvOf(const TextTable& table) {
    std::string text;
    const auto addRow = [&](const std::vector<TextCell>& row) {
        for (const TextCell& cell : row) {
            appendCsvCell(text, cell);
            text += &cell == &row.back() ? '\n' : ',';
        }
    };
    std::vector<TextCell> headers;
    for (const QString& header : table.headers) {
        headers.push_back({header});
    }
    addRow(headers);
    std::ranges::for_each(table.rows, addRow);
    return text;
}

std::string latexOf(const TextTable& table) {
    const auto line = [](const QStringList& texts) { return "    " + joined(texts, escapedForLatex, " & ") + " \\\\"; };
    QStringList lines{"% Needs \\usepackage{booktabs}.", "\\begin{table}", "  \\centering"};
    if (!table.caption.isEmpty()) {
        lines << "  \\caption{" + escapedForLatex(table.caption) + '}';
    }
    // A table that is wider than the text would run off the page, unless it is smaller and takes both margins.
    constexpr qsizetype mostRoomyColumns = 6;
    const QString size = table.headers.size() > mostRoomyColumns ? "\\footnotesize" : "";
    lines << "  \\makebox[\\linewidth]{" + size + "\\begin{tabular}{" + alignmentsOf(table, "l", "r").join("") + '}'
          << "    \\toprule" << line(table.headers) << "    \\midrule";
    for (const auto& row : table.rows) {
        lines << line(textsOf(row));
    }
    lines << "    \\bottomrule" << "  \\end{tabular}}" << "\\end{table}\n";
    return lines.join(u'\n').toStdString();
}

std::string markdownOf(const TextTable& table) {
    const auto line = [](const QStringList& texts) { return "| " + joined(texts, escapedForMarkdown, " | ") + " |\n"; };
    QString text = table.caption.isEmpty() ? QString() : "**" + escapedForMarkdown(table.caption) + "**\n\n";
    text += line(table.headers) + "| " + alignmentsOf(table, ":--", "--:").join(" | ") + " |\n";
    for (const auto& row : table.rows) {
        text += line(textsOf(row));
    }
    return text.toStdString();
}

QString alignedText(const QList<QStringList>& rows, const std::function<bool(qsizetype column)>& isFlushRight) {
    QStringList lines(rows.size());
    const qsizetype columns = rows.empty() ? 0 : std::ranges::max(rows, {}, &QStringList::size).size();
    for (qsizetype column = 0; column < columns; ++column) {
        const auto widthIn = [column](const QStringList& row) { return row.value(column).size(); };
        const qsizetype width = widthIn(std::ranges::max(rows, {}, widthIn));
        const bool flushRight = isFlushRight(column);
        for (qsizetype row = 0; row < rows.size(); ++row) {
            const QString text = rows[row].value(column);
            lines[row] += column > 0 ? "  " : "";
            lines[row] += flushRight ? text.rightJustified(width) : text.leftJustified(width);
        }
    }
    static const QRegularExpression padding("(?<! ) +$");
    return lines.replaceInStrings(padding, {}).join(u'\n');
}

QString plainTextOf(const TextTable& table) {
    QList<QStringList> rows{table.headers};
    for (const auto& cells : table.rows) {
        std::ranges::transform(cells, std::back_inserter(rows.emplace_back()),
                               [](const TextCell& cell) { return cell.text.simplified(); });
    }
    const QString text = alignedText(rows, [&](qsizetype column) { return table.isNumeric(column); });
    return table.caption.isEmpty() ? text : table.caption + u'\n' + text;
}

void requireTableSuffix(const std::filesystem::path& file) {
    writerFor(file);
}

void writeTable(const TextTable& table, const std::filesystem::path& file) {
    writeFileAtomically(file, writerFor(file)(table));
}

} // namespace bellbird
