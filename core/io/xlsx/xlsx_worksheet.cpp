#include "core/io/xlsx/xlsx_worksheet.h"

#include "core/base/error.h"
#include "core/dataset/numbers.h"
#include "core/io/csv/csv_reader.h"
#include "core/io/xlsx/xlsx_part.h"

#include <algorithm>

namespace bellbird {

namespace {

// Excel's own limits.
constexpr size_t maxRowCount = 1'048'576;
constexpr size_t maxColumnCount = 16'384;
// These bound the memory that a few far cells, large merged ranges or repeated long strings can take.
constexpr size_t maxCellCount = 50'000'000;
constexpr size_t maxTextBytes = size_t{1} << 30;

/// Both indices count from 0.
struct CellIndex {
    size_t row = 0;
    size_t column = 0;
};

/// Parses a reference such as "AB12".
std::optional<CellIndex> parseReference(QStringView reference) {
    size_t columnNumber = 0;
    while (!reference.isEmpty() && reference.front() >= u'A' && reference.front() <= u'Z' &&
           columnNumber <= maxColumnCount) {
        columnNumber = 26 * columnNumber + (reference.front().unicode() - u'A' + 1);
        reference.slice(1);
    }
    const size_t rowNumber = reference.toULongLong();
    if (columnNumber == 0 || columnNumber > maxColumnCount || rowNumber == 0 || rowNumber > maxRowCount) {
        return std::nullopt;
    }
    return CellIndex{.row = rowNumber - 1, .column = columnNumber - 1};
}

class WorksheetParser {
public:
    explicit WorksheetParser(const XlsxSharedParts& shared) : shared_(shared) {}

    void visitElement(QXmlStreamReader& xml) {
        if (xml.name() == u"c") {
            readCell(xml);
        } else if (xml.name() == u"row") {
            const size_t number = xml.attributes().value("r").toULongLong();
            rowNumber_ = number > 0 ? number : rowNumber_ + 1;
            nextColumn_ = 0;
        } else if (xml.name() == u"mergeCell") {
            fillMergedRange(xml);
        }
    }

    XlsxWorksheet toWorksheet() const {
        XlsxWorksheet worksheet{.columnCount = rows_.empty() ? 0 : endColumn_ - firstColumn_};
        for (const std::vector<std::string>& row : rows_) {
            worksheet.rowCount += row.empty() ? 0 : 1;
            for (size_t column = firstColumn_; column < endColumn_ && !row.empty(); ++column) {
                worksheet.csv.append(column == firstColumn_ ? "" : ",")
                    .append(column < row.size() ? std::string_view(row[column]) : "");
            }
            worksheet.csv += '\n';
        }
        return worksheet;
    }

private:
    void readCell(QXmlStreamReader& xml) {
        const QXmlStreamAttributes attributes = xml.attributes();
        const QStringView reference = attributes.value("r");
        const std::optional<CellIndex> index =
            reference.isEmpty() ? CellIndex{.row = rowNumber_ - 1, .column = nextColumn_} : parseReference(reference);
        if (!index || index->row >= maxRowCount || index->column >= maxColumnCount) {
            xml.raiseError(Text::tr("invalid cell reference \"%1\"").arg(reference.left(20)));
            return;
        }
        nextColumn_ = index->column + 1;
        QString value;
        bool hasFormula = false;
        while (xml.readNextStartElement()) {
            hasFormula = hasFormula || xml.name() == u"f";
            if (xml.name() == u"v") {
                value = xml.readElementText();
            } else if (xml.name() == u"is") {
                value = readRichText(xml);
            } else {
                xml.skipCurrentElement();
            }
        }
        const QStringView type = attributes.value("t");
        if (hasFormula && value.isEmpty() && type != u"str") {
            xml.raiseError(Text::tr("the formula in cell %1 has no stored result; open the workbook in a spreadsheet "
                                    "application and save it")
                               .arg(reference));
        } else if (!value.isEmpty() && type != u"e") {
            storeCell(*index, formatValue(value, type, attributes.value("s").toULongLong(), xml), xml);
        }
    }

    std::string formatValue(const QString& value, QStringView type, size_t style, QXmlStreamReader& xml) const {
        const std::string text = value.toStdString();
        if (type == u"s") {
            const size_t index = parseCount(text).value_or(SIZE_MAX);
            if (index < shared_.strings.size()) {
                return shared_.strings[index];
            }
            xml.raiseError(Text::tr("invalid shared string index \"%1\"").arg(value.left(20)));
            return {};
        }
        if (type == u"b") {
            return text == "0" ? "FALSE" : "TRUE";
        }
        std::string cell;
        const std::optional<double> number = type.isEmpty() || type == u"n" ? parseNumber(text) : std::nullopt;
        if (!number) {
            appendConvertedText(cell, text);
            return cell;
        }
        appendNumber(cell, *number);
        const size_t width = style < shared_.zeroPaddingByStyle.size() ? shared_.zeroPaddingByStyle[style] : 0;
        return cell.size() < width && parseCount(cell) ? std::string(width - cell.size(), '0') + cell : cell;
    }

    void storeCell(CellIndex index, std::string cell, QXmlStreamReader& xml) {
        if (cell.empty()) {
            return;
        }
        rows_.resize(std::max(rows_.size(), index.row + 1));
        std::vector<std::string>& row = rows_[index.row];
        filledRowCount_ += row.empty() ? 1 : 0;
        firstColumn_ = std::min(firstColumn_, index.column);
        endColumn_ = std::max(endColumn_, index.column + 1);
        textBytes_ += cell.size();
        if (filledRowCount_ * endColumn_ > maxCellCount || textBytes_ > maxTextBytes) {
            xml.raiseError(Text::tr("the worksheet exceeds the limit of %L1 cells or %2 MB of text; save it as CSV")
                               .arg(maxCellCount)
                               .arg(maxTextBytes >> 20));
            return;
        }
        row.resize(std::max(row.size(), index.column + 1));
        row[index.column] = std::move(cell);
    }

    void fillMergedRange(QXmlStreamReader& xml) {
        const QString range = xml.attributes().value("ref").toString();
        const std::optional<CellIndex> first = parseReference(range.section(u':', 0, 0));
        const std::optional<CellIndex> last = parseReference(range.section(u':', 1));
        if (!first || !last || first->row >= rows_.size() || first->column >= rows_[first->row].size()) {
            return;
        }
        const std::string value = rows_[first->row][first->column];
        // A title spans the columns from the first one on, and is not their name.
        const bool isTitle = first->column == firstColumn_ && first->column + 1 == rows_[first->row].size();
        if (value.empty() || (isTitle && last->column > first->column)) {
            return;
        }
        for (size_t row = first->row; row <= std::min(last->row, rows_.size() - 1) && !xml.hasError(); ++row) {
            for (size_t column = first->column; column <= std::min(last->column, endColumn_ - 1); ++column) {
                storeCell({.row = row, .column = column}, value, xml);
            }
        }
    }

    const XlsxSharedParts& shared_;
    std::vector<std::vector<std::string>> rows_;
    size_t rowNumber_ = 0;
    size_t nextColumn_ = 0;
    size_t firstColumn_ = maxColumnCount;
    size_t endColumn_ = 0;
    size_t filledRowCount_ = 0;
    size_t textBytes_ = 0;
};

} // namespace

XlsxWorksheet readXlsxWorksheet(ZipArchive& archive, const QString& name, const XlsxSharedParts& shared) {
    WorksheetParser parser(shared);
    forEachElement(archive, name, [&](QXmlStreamReader& xml) { parser.visitElement(xml); });
    return parser.toWorksheet();
}

} // namespace bellbird
