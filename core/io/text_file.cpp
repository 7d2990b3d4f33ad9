#include "core/io/text_file.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QStringDecoder>

#include <zlib.h>

#include <algorithm>

namespace bellbird {

namespace {

constexpr size_t blockBytes = size_t{256} << 10;

size_t countLines(std::string_view text) {
    size_t count = 0;
    for (size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1)) {
        ++count;
    }
    return count;
}

void unifyLineEnds(std::string& text) {
    size_t kept = text.find('\r');
    if (kept == std::string::npos) {
        return;
    }
    for (size_t from = kept; from < text.size();) {
        const size_t start = from + (text[from + 1] == '\n' ? 2 : 1);
        from = std::min(text.find('\r', start), text.size());
        text[kept++] = '\n';
        std::char_traits<char>::move(&text[kept], &text[start], from - start);
        kept += from - start;
    }
    text.resize(kept);
}

bool isText(std::string_view bytes) {
    return !bytes.contains('\0') && QByteArrayView(bytes).isValidUtf8();
}

FileError tooLarge(const std::filesystem::path& path, size_t limitMegabytes) {
    return {path, Text::tr("larger than %1 MB, the limit for this kind of file").arg(limitMegabytes)};
}

} // namespace

void TextReader::Close::operator()(gzFile_s* file) const {
    gzclose(file);
}

TextReader::TextReader(std::filesystem::path path, size_t limitMegabytes)
    : path_(std::move(path)),
      limitMegabytes_(limitMegabytes),
      fileBytes_(InputFile(path_).size()),
      file_(gzopen(path_.c_str(), "rb")) {
    if (!file_) {
        throw FileError(path_, Text::tr("cannot be opened"));
    }
    if (fileBytes_ > limitMegabytes_ << 20) {
        throw tooLarge(path_, limitMegabytes_);
    }
    gzbuffer(file_.get(), blockBytes / 4);
}

TextReader::TextReader(std::filesystem::path path, ConvertedTable table)
    : path_(std::move(path)),
      limitMegabytes_(largestTableMegabytes),
      fileBytes_(table.rows.size()),
      converted_(std::move(table)) {
    rewind();
}

TextReader::~TextReader() = default;

void TextReader::rewind() {
    if (file_ && gzrewind(file_.get()) != 0) {
        throw FileError(path_, Text::tr("cannot be read"));
    }
    bytesRead_ = 0;
    decoder_.reset();
    unfinished_.clear();
    lines_ = converted_ ? converted_->header : std::string();
    position_ = 0;
    lineNumber_ = lines_.empty() ? 1 : 0;
}

double TextReader::progress() const {
    const size_t offset = converted_ ? bytesRead_ : gzoffset(file_.get());
    return fileBytes_ == 0 ? 1 : static_cast<double>(offset) / static_cast<double>(fileBytes_);
}

bool TextReader::readConvertedBlock(const ConvertedTable& table) {
    const std::string_view block = std::string_view(table.rows).substr(bytesRead_, blockBytes);
    unfinished_ += block;
    bytesRead_ += block.size();
    return !block.empty();
}

bool TextReader::readBlock() {
    if (converted_) {
        return readConvertedBlock(*converted_);
    }
    const size_t start = unfinished_.size();
    unfinished_.resize_and_overwrite(start + blockBytes, [&](char* bytes, size_t) {
        return start + std::max(0, gzread(file_.get(), bytes + start, blockBytes));
    });
    int status = Z_OK;
    gzerror(file_.get(), &status);
    if (status != Z_OK) {
        throw FileError(path_, status == Z_ERRNO ? Text::tr("cannot be read")
                                                 : Text::tr("the compressed file is damaged or cut short"));
    }
    const QByteArrayView block = QByteArrayView(unfinished_).sliced(static_cast<qsizetype>(start));
    const auto marked = bytesRead_ == 0 ? QStringConverter::encodingForData(block) : std::nullopt;
    if (marked == QStringConverter::Utf8) {
        unfinished_.erase(0, 3);
    } else if (marked) {
        decoder_ = std::make_unique<QStringDecoder>(*marked);
    }
    if (decoder_) {
        unfinished_.replace(start, block.size(), QString(decoder_->decode(block)).toStdString());
    }
    bytesRead_ += block.size();
    if (bytesRead_ > limitMegabytes_ << 20) {
        throw tooLarge(path_, limitMegabytes_);
    }
    return !block.isEmpty();
}

bool TextReader::readLines() {
    size_t end = std::string::npos;
    while (end == std::string::npos) {
        if (unfinished_.size() > longestLineMegabytes << 20) {
            throw FileError(path_, lineNumber_ + countLines(unread()),
                            Text::tr("longer than %1 MB, the limit for a line").arg(longestLineMegabytes));
        }
        const size_t searched = std::max<size_t>(unfinished_.size(), 1) - 1;
        if (!readBlock()) {
            if (unfinished_.empty()) {
                return false;
            }
            unfinished_ += '\n';
        }
        // A final "\r" may be the first half of a line end.
        const std::string_view fresh = std::string_view(unfinished_).substr(searched);
        end = fresh.substr(0, fresh.size() - (fresh.ends_with('\r') ? 1 : 0)).find_last_of("\r\n");
        end += end == std::string::npos ? 0 : searched;
    }
    std::string whole = std::exchange(unfinished_, unfinished_.substr(end + 1));
    whole.resize(end + 1);
    unifyLineEnds(whole);
    if (!isText(whole)) {
        size_t line = lineNumber_ + countLines(unread());
        for (std::string_view rest = whole; isText(takeLine(rest));) {
            ++line;
        }
        throw FileError(path_, line, Text::tr("this is not UTF-8 text; save the file as UTF-8"));
    }
    if (unread().empty()) {
        lines_ = std::move(whole);
        position_ = 0;
    } else {
        lines_ += whole;
    }
    return true;
}

std::optional<std::string_view> TextReader::line() {
    if (unread().empty() && !readLines()) {
        return std::nullopt;
    }
    std::string_view rest = unread();
    return takeLine(rest);
}

void TextReader::skipLine() {
    if (line()) {
        position_ = lines_.find('\n', position_) + 1;
        ++lineNumber_;
    }
}

void TextReader::skipTo(size_t number) {
    while (lineNumber_ < number && line()) {
        skipLine();
    }
}

std::string_view TextReader::preview() {
    constexpr size_t fewestLines = 20;
    while ((unread().size() < blockBytes / 2 ||
            (countLines(unread()) < fewestLines && unread().size() < 16 * blockBytes)) &&
           readLines()) {
    }
    return unread();
}

TextPiece TextReader::nextPiece(const PieceTest& mayEnd) {
    while ((unread().empty() || (mayEnd && !mayEnd(unread()))) && unread().size() <= longestLineMegabytes << 20 &&
           readLines()) {
    }
    lines_.erase(0, std::exchange(position_, 0));
    TextPiece piece{std::exchange(lines_, {}), lineNumber_};
    lineNumber_ += countLines(piece.text);
    return piece;
}

std::filesystem::path uncompressedName(const std::filesystem::path& path) {
    return lowerSuffix(path) == ".gz" ? std::filesystem::path(path).replace_extension() : path;
}

std::string readFilePrefix(const std::filesystem::path& path, size_t byteCount) {
    const InputFile regularFile(path);
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzopen(path.c_str(), "rb"), gzclose);
    std::string prefix(byteCount, '\0');
    prefix.resize(std::max(0, gzread(file.get(), prefix.data(), static_cast<unsigned>(byteCount))));
    return prefix;
}

std::string readTextFile(const std::filesystem::path& path, size_t limitMegabytes) {
    TextReader reader(path, limitMegabytes);
    std::string text;
    while (reader.line()) {
        text += reader.nextPiece().text;
    }
    return text;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isBlank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return trimmed(line);
}

std::string_view takeWord(std::string_view& text) {
    const auto* begin = std::ranges::find_if_not(text, isBlank);
    const auto* end = std::find_if(begin, text.end(), isBlank);
    text = {end, text.end()};
    return {begin, end};
}

} // namespace bellbird
