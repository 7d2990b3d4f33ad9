#pragma once

#include <QString>

#include <compare>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>

struct XXH3_state_s;

namespace bellbird {

/// A 128-bit name for some content.
struct Digest {
    uint64_t high = 0;
    uint64_t low = 0;

    std::string hex() const;
    auto operator<=>(const Digest&) const = default;
};

/// Builds a digest from a sequence of values.
class Hasher {
public:
    Hasher();

    Hasher& addBytes(std::span<const std::byte> bytes);
    /// Text is added with its length, so ("ab", "c") and ("a", "bc") differ.
    Hasher& add(std::string_view text);
    Hasher& add(const QString& text);
    Hasher& add(const Digest& digest) { return add(digest.high).add(digest.low); }
    template <class Number>
        requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
    Hasher& add(Number number) {
        return addBytes(std::as_bytes(std::span(&number, 1)));
    }

    Digest digest() const;

private:
    struct Free {
        void operator()(XXH3_state_s* state) const;
    };
    std::unique_ptr<XXH3_state_s, Free> state_;
};

/// Throws FileError if the file cannot be read.
Digest digestOfFile(const std::filesystem::path& path);

} // namespace bellbird
