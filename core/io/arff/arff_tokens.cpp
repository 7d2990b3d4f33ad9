#include "core/io/arff/arff_tokens.h"

#include "core/io/table_parser.h"

#include <algorithm>

namespace bellbird {

namespace {

constexpr std::string_view escapeLetters = "nrtabfv";
constexpr std::string_view escapedControls = "\n\r\t\a\b\f\v";

bool endsWord(char c) {
    return static_cast<unsigned char>(c) <= ' ' || c == ',' || c == '{' || c == '}' || c == '%' || c == '\'' ||
           c == '"';
}

} // namespace

bool ArffTokens::Token::isKeyword(std::string_view keyword) const {
    return isValue() && QByteArrayView(text).compare(keyword, Qt::CaseInsensitive) == 0;
}

ArffTokens::Token ArffTokens::take() {
    skipSeparators();
    if (next_ == end_ || *next_ == '%') {
        return {};
    }
    const char* const start = next_;
    if (*start == '\'' || *start == '"') {
        return {Token::Kind::Quoted, takeQuoted()};
    }
    if (*start == '{' || *start == '}') {
        return {*start == '{' ? Token::Kind::Open : Token::Kind::Close, {start, ++next_}};
    }
    next_ = std::find_if(next_, end_, endsWord);
    return {Token::Kind::Word, {start, next_}};
}

std::string_view ArffTokens::takeQuoted() {
    const char quote = *next_++;
    unescaped_.clear();
    while (next_ != end_) {
        const char c = *next_++;
        if (c == quote) {
            return unescaped_;
        }
        if (c != '\\') {
            unescaped_ += c;
        } else if (next_ != end_) {
            takeEscape();
        }
    }
    throw BadLine(Text::tr("a quotation mark is never closed"));
}

void ArffTokens::takeEscape() {
    const ptrdiff_t mostDigits = *next_ <= '3' ? 3 : 2;
    uint8_t code = 0;
    const auto [after, error] = std::from_chars(next_, next_ + std::min(mostDigits, end_ - next_), code, 8);
    if (error == std::errc()) {
        unescaped_ += QString(QChar(code)).toStdString();
        next_ = after;
        return;
    }
    const size_t known = escapeLetters.find(*next_);
    unescaped_ += known == std::string_view::npos ? *next_ : escapedControls[known];
    ++next_;
}

void appendArffToken(std::string& line, std::string_view text) {
    const auto isSpecial = [](char c) { return endsWord(c) || c == '\\'; };
    if (!text.empty() && text != "?" && std::ranges::none_of(text, isSpecial)) {
        line += text;
        return;
    }
    line += '\'';
    for (const char c : text) {
        if (const size_t control = escapedControls.find(c); control != std::string_view::npos) {
            line += {'\\', escapeLetters[control]};
        } else if (c == '\0') {
            line += "\\000";
        } else if (c == '\\' || c == '\'' || c == '"' || c == '%') {
            line += {'\\', c};
        } else {
            line += c;
        }
    }
    line += '\'';
}

} // namespace bellbird
