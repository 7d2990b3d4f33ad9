#pragma once

#include <charconv>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

namespace bellbird {

/// Splits one line of an ARFF file, which outlives it.
class ArffTokens {
public:
    struct Token {
        enum class Kind : uint8_t { End, Word, Quoted, Open, Close };

        Kind kind = Kind::End;
        /// Holds until the next token is taken.
        std::string_view text;

        bool isValue() const { return kind == Kind::Word || kind == Kind::Quoted; }
        bool isMissing() const { return kind == Kind::Word && text == "?"; }
        bool isKeyword(std::string_view keyword) const;
    };

    explicit ArffTokens(std::string_view line) : next_(line.begin()), end_(line.end()) {}

    /// Throws BadLine for a quotation mark that is never closed.
    Token take();

    /// Takes the next token if it is this brace.
    bool takeBrace(char brace) {
        skipSeparators();
        const bool found = next_ != end_ && *next_ == brace;
        next_ += found ? 1 : 0;
        return found;
    }

    /// Takes the next token if it is a plain, finite number, as nearly all of a large file's are.
    bool takeNumber(double& value) {
        skipSeparators();
        const auto [after, error] = std::from_chars(next_, end_, value);
        if (error != std::errc() || !std::isfinite(value) || (after != end_ && !isSeparator(*after) && *after != '}')) {
            return false;
        }
        next_ = after;
        return true;
    }

private:
    static bool isSeparator(char c) { return c == ',' || static_cast<unsigned char>(c) <= ' '; }
    void skipSeparators() {
        while (next_ != end_ && isSeparator(*next_)) {
            ++next_;
        }
    }
    std::string_view takeQuoted();
    void takeEscape();

    const char* next_;
    const char* end_;
    std::string unescaped_;
};

/// Adds text as one token, quoted if it needs to be.
void appendArffToken(std::string& line, std::string_view text);

} // namespace bellbird
