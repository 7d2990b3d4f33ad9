#pragma once

#include "core/io/table_file.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"

namespace bellbird::test {

/// The column names and then each row, as lines of cells separated by "|". A missing value is "?".
QString formatTable(const FeatureTable& table);

class TableReading : public testing::Test {
protected:
    TableFile readFile(std::string_view content, const char* name = "table") const {
        return readTable(directory.write(name, content), Context());
    }
    QString readAsText(std::string_view content, const char* name = "table") const {
        return formatTable(readFile(content, name).table);
    }
    QString readError(std::string_view content, const char* name = "table") const {
        return errorOf<FileError>([&] { readFile(content, name); });
    }

    Scratch directory;
};

} // namespace bellbird::test
