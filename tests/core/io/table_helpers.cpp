#include "tests/core/io/table_helpers.h"

#include <QStringList>

namespace bellbird::test {

QString formatTable(const FeatureTable& table) {
    QStringList names;
    std::ranges::transform(table.attributes(), std::back_inserter(names), &Attribute::name);
    QStringList lines{names.join(u'|')};
    for (size_t row = 0; row < table.rows(); ++row) {
        QStringList cells;
        for (size_t column = 0; column < table.columns(); ++column) {
            cells << (isMissing(table.value(row, column)) ? "?" : table.text(row, column));
        }
        lines << cells.join(u'|');
    }
    return lines.join(u'\n');
}

} // namespace bellbird::test
