#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

class QStringDecoder;
struct gzFile_s; // NOLINT(readability-identifier-naming): zlib's name

namespace bellbird {

inline constexpr size_t largestTableMegabytes = 16384;
inline constexpr size_t longestLineMegabytes = 64;

/// Whole lines of a file, each ending in "\n".
struct TextPiece {
    std::string text;
    size_t firstLine = 1;
};

/// Says whether a piece may end here, as a CSV file's may not inside quotation marks.
using PieceTest = std::function<bool(std::string_view)>;

/// The CSV equivalent of a table in another format: UTF-8 with commas, double quotes and "\n" after every row.
struct ConvertedTable {
    /// The header row, which counts as line 0; empty if the header, if any, is somewhere in `rows`.
    std::string header;
    /// Line N corresponds to line or row N of the source file.
    std::string rows;
};

/// Reads a text file, plain or gzipped, bit by bit as UTF-8 with "\n" for every kind of line end. The file is
/// UTF-8 already, or says otherwise by a byte-order mark. Every failure is a FileError.
class TextReader {
public:
    explicit TextReader(std::filesystem::path path, size_t limitMegabytes = largestTableMegabytes);
    /// Reads `table` in place of the content of `path`.
    TextReader(std::filesystem::path path, ConvertedTable table);
    TextReader(const TextReader&) = delete;
    TextReader& operator=(const TextReader&) = delete;
    ~TextReader();

    const std::filesystem::path& path() const { return path_; }
    /// The table that is read in place of the file's content; null for a text file.
    const ConvertedTable* convertedTable() const { return converted_ ? &*converted_ : nullptr; }
    /// Moves back to the first line.
    void rewind();
    /// The share of the file that has been read.
    double progress() const;

    /// The number of the current line, from 1.
    size_t lineNumber() const { return lineNumber_; }
    /// The current line, trimmed; nothing at the end. Views hold until the reader moves.
    std::optional<std::string_view> line();
    void skipLine();
    void skipTo(size_t number);
    /// Whole lines from the current one on, enough to tell what kind of file this is.
    std::string_view preview();
    /// Takes some lines from the current one on; none at the end.
    TextPiece nextPiece(const PieceTest& mayEnd = {});

private:
    bool readLines();
    bool readBlock();
    bool readConvertedBlock(const ConvertedTable& table);
    std::string_view unread() const { return std::string_view(lines_).substr(position_); }

    struct Close {
        void operator()(gzFile_s* file) const;
    };
    std::filesystem::path path_;
    size_t limitMegabytes_;
    size_t fileBytes_;
    size_t bytesRead_ = 0;
    std::unique_ptr<gzFile_s, Close> file_;
    std::unique_ptr<QStringDecoder> decoder_;
    std::optional<ConvertedTable> converted_;
    std::string lines_;
    std::string unfinished_;
    size_t position_ = 0;
    size_t lineNumber_ = 1;
};

/// The path less a final ".gz".
std::filesystem::path uncompressedName(const std::filesystem::path& path);

/// The first `byteCount` bytes of a plain or gzipped file, or fewer if it ends before. Throws FileError.
std::string readFilePrefix(const std::filesystem::path& path, size_t byteCount);

/// A whole file, as a TextReader gives it.
std::string readTextFile(const std::filesystem::path& path, size_t limitMegabytes);

constexpr bool isBlank(char c) {
    return c == ' ' || c == '\t';
}

std::string_view trimmed(std::string_view text);
/// Takes the first line off the text, and gives it trimmed.
std::string_view takeLine(std::string_view& text);
/// Takes the first run of characters that are not blank; empty if there is none.
std::string_view takeWord(std::string_view& text);

} // namespace bellbird
