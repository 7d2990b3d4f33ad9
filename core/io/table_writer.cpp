#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/dataset/column_roles.h"
#include "core/dataset/numbers.h"
#include "core/io/arff/arff_header.h"
#include "core/io/arff/arff_tokens.h"
#include "core/io/csv/csv_reader.h"
#include "core/io/somlib/somlib_files.h"

#include <QStringList>

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

using Type = Attribute::Type;
using RowWriter = std::function<void(std::string& text, size_t row)>;

/// One member of a gzip file, which may have any number of them.
std::string gzipped(std::string_view text) {
    constexpr int gzipWindow = 15 + 16;
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindow, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    std::string packed(deflateBound(&stream, text.size()), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(text.data());
    stream.avail_in = static_cast<uInt>(text.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

/// As reading would find them, except that a feature is not taken for the class because it holds a few whole numbers.
ColumnRoles rolesIn(const FeatureTable& table) {
    ColumnRoles roles = findRoles(table, TableFormat::Arff);
    if (roles.label && roles.labelIsGuessed && table.attribute(*roles.label).isQuantity()) {
        roles.label.reset();
    }
    return roles;
}

class Writer {
public:
    Writer(const FeatureTable& table, const fs::path& path, const Context& context)
        : table_(table), path_(path), context_(context) {}

    void writeArff() const {
        std::vector<uint32_t> texts;
        for (uint32_t column = 0; column < table_.columns(); ++column) {
            if (const Type type = table_.attribute(column).type; type == Type::String || type == Type::Relational) {
                texts.push_back(column);
            }
        }
        const QString relation = table_.name.isEmpty() ? toText(uncompressedName(path_).stem()) : table_.name;
        write(arffHeaderText(relation, table_.attributes()), [&](std::string& text, size_t index) {
            appendArffRow(text, table_.row(index), texts);
            if (table_.weight(index) != 1) {
                appendNumber(text += ",{", table_.weight(index));
                text += '}';
            }
        });
    }

    void writeCsv() const {
        std::string header;
        for (const Attribute& attribute : table_.attributes()) {
            appendCsvText(header += header.empty() ? "" : ",", attribute.name.toStdString());
        }
        write(header + '\n', [&](std::string& text, size_t index) {
            const TableRow row = table_.row(index);
            for (size_t column = 0; column < table_.columns(); ++column) {
                text += column == 0 ? "" : ",";
                // With one column, an empty cell would be a blank line, which readers skip.
                if (const double value = row[column]; !isMissing(value) || table_.columns() == 1) {
                    appendCell(text, column, value, appendCsvText);
                }
            }
        });
    }

    void writeSomLib() const {
        const ColumnRoles roles = rolesIn(table_);
        const std::vector<size_t> features = numericFeatures(roles, TableFormat::SomLib);
        std::vector<QString> ids;
        for (size_t row = 0; row < table_.rows(); ++row) {
            const QString id = roles.id ? oneField(table_.text(row, *roles.id)) : QString();
            ids.push_back(id.isEmpty() ? QString::number(row + 1) : id);
        }
        const std::string classes = roles.label ? classFileText(ids, *roles.label) : std::string();
        write(somLibHeader(features.size()), [&](std::string& text, size_t index) {
            const TableRow row = table_.row(index);
            for (const size_t column : features) {
                appendCell(text, column, row[column], appendCsvText);
                text += ' ';
            }
            text += ids[index].toStdString();
        });
        writeFileAtomically(companionPath(path_, ".tv"), templateText(features));
        if (roles.label) {
            writeFileAtomically(companionPath(path_, ".cls"), classes);
        }
    }

    void writeLibSvm() const {
        const ColumnRoles roles = rolesIn(table_);
        std::vector<size_t> indexOf(table_.columns());
        size_t next = 0;
        for (const size_t column : numericFeatures(roles, TableFormat::LibSvm)) {
            indexOf[column] = ++next;
        }
        const std::vector<double> classNumbers = roles.label ? numberClasses(*roles.label) : std::vector<double>();
        write({}, [&](std::string& text, size_t index) {
            const TableRow row = table_.row(index);
            const double label = roles.label ? present(row[*roles.label], index, *roles.label) : 0;
            appendNumber(text, classNumbers.empty() ? label : classNumbers[static_cast<size_t>(label)]);
            for (size_t entry = 0; entry < row.values.size(); ++entry) {
                const size_t column = row.columnOf(entry);
                if (indexOf[column] > 0 && row.values[entry] != 0) {
                    text += ' ' + std::to_string(indexOf[column]) + ':';
                    appendNumber(text, present(row.values[entry], index, column), table_.singlePrecision);
                }
            }
        });
    }

private:
    void write(const std::string& header, const RowWriter& writeRow) const {
        constexpr size_t cellsPerPart = 200'000;
        const size_t rowsPerPart = cellsPerPart / (table_.columns() + 1) + 1;
        const bool compressed = lowerSuffix(path_) == ".gz";
        std::vector<std::string> parts(table_.rows() / rowsPerPart + 1);
        parallelFor(parts.size(), [&](size_t part) {
            std::string text = part == 0 ? header : std::string();
            for (size_t row = part * rowsPerPart; row < std::min(table_.rows(), (part + 1) * rowsPerPart); ++row) {
                writeRow(text, row);
                text += '\n';
            }
            parts[part] = compressed ? gzipped(text) : std::move(text);
            context_.advance(1.0 / static_cast<double>(parts.size()));
        });
        std::string whole;
        whole.reserve(std::ranges::fold_left(parts, size_t{0},
                                             [](size_t sum, const std::string& part) { return sum + part.size(); }));
        for (std::string& part : parts) {
            whole += std::exchange(part, {});
        }
        writeFileAtomically(path_, whole);
    }

    void appendCell(std::string& text, size_t column, double value,
                    void (*appendText)(std::string&, std::string_view)) const {
        const Attribute& attribute = table_.attribute(column);
        if (isMissing(value)) {
            text += '?';
        } else if (attribute.type == Type::Numeric) {
            appendNumber(text, value, table_.singlePrecision);
        } else {
            appendText(text, attribute.text(value).toStdString());
        }
    }

    /// Weka gives an omitted text no value of its own, so the `texts` columns are always written.
    void appendArffRow(std::string& text, TableRow row, std::span<const uint32_t> texts) const {
        if (!row.isSparse()) {
            for (size_t column = 0; column < row.values.size(); ++column) {
                appendCell(text += column == 0 ? "" : ",", column, row.values[column], appendArffToken);
            }
            return;
        }
        std::vector<uint32_t> columns;
        std::ranges::set_union(row.columns, texts, std::back_inserter(columns));
        text += '{';
        for (const uint32_t column : columns) {
            text += (column == columns.front() ? "" : ",") + std::to_string(column) + ' ';
            appendCell(text, column, row[column], appendArffToken);
        }
        text += '}';
    }

    std::vector<size_t> numericFeatures(const ColumnRoles& roles, TableFormat format) const {
        std::vector<size_t> features;
        for (size_t column = 0; column < table_.columns(); ++column) {
            const Attribute& attribute = table_.attribute(column);
            if (column == roles.id || column == roles.label) {
                continue;
            }
            if (attribute.type != Type::Numeric) {
                throw FileError(path_,
                                Text::tr("%1 holds only numeric features, and \"%2\" is not one; choose ARFF or CSV")
                                    .arg(formatTitle(format), attribute.name));
            }
            features.push_back(column);
        }
        return features;
    }

    double present(double value, size_t row, size_t column) const {
        if (isMissing(value)) {
            throw FileError(path_,
                            Text::tr("libsvm has no missing values, and row %1 lacks \"%2\"; choose another format")
                                .arg(QString::number(row + 1), table_.attribute(column).name));
        }
        return value;
    }

    /// The number for each of a column's labels: the label itself if all are numbers.
    std::vector<double> numberClasses(size_t column) const {
        const std::vector<QString>& labels = table_.attribute(column).labels;
        const auto numberIn = [](const QString& label) {
            return parseNumber(label.toStdString()).value_or(missingValue);
        };
        const bool named = std::ranges::any_of(labels, isMissing, numberIn);
        std::vector<double> numbers;
        QStringList key;
        for (const QString& label : labels) {
            numbers.push_back(named ? static_cast<double>(numbers.size()) : numberIn(label));
            key << QString::number(key.size()) + u" = " + label;
        }
        if (named) {
            context_.warn(Text::tr("libsvm files number their classes: %1.").arg(key.join(u", ")));
        }
        return numbers;
    }

    QString oneField(const QString& text) const {
        if (text.contains(u'\n') || text.contains(u'\r') || text.contains(u'\t')) {
            throw FileError(
                path_, Text::tr("SOMLib cannot hold the tab or line break in \"%1\"; choose ARFF or CSV").arg(text));
        }
        return text.trimmed();
    }

    std::string somLibHeader(size_t dimension) const {
        QString header = "$TYPE vec\n";
        if (!table_.name.isEmpty()) {
            header += u"$DATA_TYPE " + table_.name.simplified() + u'\n';
        }
        if (const auto shape = table_.shape) {
            header += QString("$DATA_DIM %1x%2\n").arg(shape->rows).arg(shape->columns);
        }
        return (header + QString("$XDIM %1\n$YDIM 1\n$VEC_DIM %2\n").arg(table_.rows()).arg(dimension)).toStdString();
    }

    std::string templateText(std::span<const size_t> features) const {
        QString text =
            QString("$TYPE template\n$XDIM 2\n$YDIM %1\n$VEC_DIM %2\n").arg(table_.rows()).arg(features.size());
        for (size_t index = 0; index < features.size(); ++index) {
            const QString name = table_.attribute(features[index]).name.simplified().replace(u' ', u'_');
            text += QString::number(index) + u' ' + (name.isEmpty() ? "_" : name) + u'\n';
        }
        return text.toStdString();
    }

    /// The tab-separated variant, since the one with a header cannot hold names with spaces.
    std::string classFileText(std::span<const QString> ids, size_t column) const {
        QString text;
        for (size_t row = 0; row < ids.size(); ++row) {
            if (const QString label = oneField(table_.text(row, column)); !label.isEmpty()) {
                text += ids[row] + u'\t' + label + u'\n';
            }
        }
        return text.toStdString();
    }

    const FeatureTable& table_;
    const fs::path& path_;
    const Context& context_;
};

} // namespace

void writeTable(const FeatureTable& table, const fs::path& path, TableFormat format, const Context& context) {
    for (size_t row = 0; format != TableFormat::Arff && row < table.rows(); ++row) {
        if (table.weight(row) != 1) {
            context.warn(Text::tr("%1 has no row weights, so they are not written.").arg(formatTitle(format)));
            break;
        }
    }
    const Writer writer(table, path, context);
    switch (format) {
    case TableFormat::Arff: writer.writeArff(); break;
    case TableFormat::SomLib: writer.writeSomLib(); break;
    case TableFormat::Csv: writer.writeCsv(); break;
    case TableFormat::LibSvm: writer.writeLibSvm(); break;
    case TableFormat::NumPy:
        throw FileError(path, Text::tr("the format %1 cannot be written").arg(formatTitle(format)));
    }
}

} // namespace bellbird
