#pragma once

#include "core/io/table_file.h"
#include "core/io/text_file.h"

#include <map>

// The parts of SOMLib other than its vectors.
namespace bellbird {

/// The block of "$KEY value" lines at the top of a file.
class SomLibHeader {
public:
    /// Leaves the reader on the first line below.
    explicit SomLibHeader(TextReader& reader);
    static bool isHeaderLine(std::string_view line);

    /// Empty if the key is not there.
    QString text(const QString& key) const;
    /// Throws FileError if the value is not a count.
    std::optional<size_t> count(const QString& key) const;

private:
    std::filesystem::path path_;
    std::map<QString, QString> values_;
};

/// Where the template (".tv") or the class file (".cls") of some vectors is written.
std::filesystem::path companionPath(const std::filesystem::path& vectors, std::string_view suffix);
/// Such a file under that name or another usual one.
std::optional<std::filesystem::path> findCompanion(const std::filesystem::path& vectors, std::string_view suffix);

/// The attribute names of a template file.
std::vector<QString> readTemplate(const std::filesystem::path& path);

/// Fills the table's last column with the classes that a class file gives to the IDs in its first.
void applyClassFile(const std::filesystem::path& path, TableFile& file);

} // namespace bellbird
