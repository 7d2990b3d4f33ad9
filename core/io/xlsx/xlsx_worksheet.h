#pragma once

#include "core/io/xlsx/zip_archive.h"

#include <string>
#include <vector>

namespace bellbird {

/// The parts of a workbook that its worksheets' cells refer to.
struct XlsxSharedParts {
    /// Each as a CSV cell.
    std::vector<std::string> strings;
    /// For each cell style, the width to which its number format pads integers with zeros; 0 for none.
    std::vector<size_t> zeroPaddingByStyle;
};

struct XlsxWorksheet {
    /// Line N is row N, without the empty columns to the left and right of the table.
    std::string csv;
    /// The numbers of rows that have a value, and of columns from the first with a value to the last.
    size_t rowCount = 0;
    size_t columnCount = 0;
};

/// Reads the worksheet in the part `name`. A formula gives its stored result, an error value is missing, a date is its
/// serial number, and a merged range has its value in every cell. Throws FileError.
XlsxWorksheet readXlsxWorksheet(ZipArchive& archive, const QString& name, const XlsxSharedParts& shared);

} // namespace bellbird
