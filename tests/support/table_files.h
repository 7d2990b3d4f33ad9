#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace bellbird::test {

/// The bytes of a .npy file. `shape` is the content of the tuple, such as "2, 3".
std::string makeNpy(const std::string& dataType, const std::string& shape, const std::string& data,
                    bool fortranOrder = false, int version = 1);

template <class Item>
std::string toBytes(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

struct WorksheetXml {
    /// Those of the `sheet` element besides its ID, such as `name="Data"`.
    std::string attributes;
    /// The children of the `worksheet` element.
    std::string content;
};

/// A `sheetData` element of inline strings.
std::string makeSheetData(const std::vector<std::vector<std::string>>& rows);

/// The parts of a workbook by name. Cell style 1 has the number format "000".
std::map<std::string, std::string> makeXlsxParts(const std::vector<WorksheetXml>& worksheets,
                                                 const std::string& sharedStrings = {});

void writeZip(const std::filesystem::path& path, const std::map<std::string, std::string>& entries);

} // namespace bellbird::test
