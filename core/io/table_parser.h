#pragma once

#include "core/io/table_file.h"
#include "core/io/text_file.h"

#include <map>
#include <unordered_map>

// What the readers of the formats share.
namespace bellbird {

inline constexpr size_t mostColumns = 2'000'000;

/// Each reads from the start of a file of its format.
TableFile readArff(TextReader& reader, const Context& context);
TableFile readSomLib(TextReader& reader, const Context& context);
TableFile readLibSvm(TextReader& reader, const Context& context);
TableFile readCsv(TextReader& reader, const Context& context);

/// The format of the file that begins so.
TableFormat formatOfText(std::string_view preview);

/// What is wrong with a line. The caller, which knows the file and the line, makes a FileError of it.
class BadLine : public Error {
public:
    using Error::Error;
};

/// Some of a file's text, shortened and in quotation marks, for a message.
QString cited(std::string_view text);
/// Throws BadLine past the limit.
void requireColumnCount(size_t columns);

/// Numbers distinct texts from 0, in order of first appearance.
class TextIndex {
public:
    size_t add(std::string_view text);
    std::optional<size_t> find(std::string_view text) const;
    const std::vector<const std::string*>& texts() const { return texts_; }

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };
    std::unordered_map<std::string, size_t, Hash, std::equal_to<>> numbers_;
    std::vector<const std::string*> texts_;
};

/// The rows of one piece of a file.
struct ParsedRows {
    RowBlock block;
    std::map<size_t, TextIndex> textsByColumn;

    /// The cell for a text in a column whose labels are whatever occurs.
    double cellFor(size_t column, std::string_view text) {
        return static_cast<double>(textsByColumn[column].add(text));
    }
};

/// Hands the rest of the file to `work`, some pieces at a time and in parallel, so the text is never held whole.
/// What `work` returns is then called in the file's order. Of several errors, the first in the file is thrown.
void forEachPiece(TextReader& reader, const std::function<std::function<void()>(const TextPiece&)>& work,
                  const Context& context, const PieceTest& mayEnd = {});

/// Parses the rest of the file in that way, adding the texts that occur to the attributes' labels.
std::vector<RowBlock> parseRows(TextReader& reader, std::vector<Attribute>& attributes,
                                const std::function<void(const TextPiece&, ParsedRows&)>& parse, const Context& context,
                                const PieceTest& mayEnd = {});

/// Calls `parse` with each line that is not blank, trimmed, and turns its BadLine into a FileError.
void forEachLine(const TextPiece& piece, const std::filesystem::path& path,
                 const std::function<void(std::string_view)>& parse);

} // namespace bellbird
