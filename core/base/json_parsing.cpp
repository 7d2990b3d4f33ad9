#include "core/base/json_parsing.h"

#include "core/base/json.h"

namespace bellbird {

namespace {

constexpr int deepestNesting = 64;

/// Copying a deep value would overflow the stack. The parser's callback could tell the depth too, but with one it
/// takes time for the square of a list's length.
void requireShallow(std::string_view text) {
    int depth = 0;
    bool quoted = false;
    for (size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        if (character == '"') {
            quoted = !quoted;
        } else if (quoted) {
            at += character == '\\' ? 1 : 0;
        } else if (character == '[' || character == '{') {
            expect(++depth <= deepestNesting);
        } else if (character == ']' || character == '}') {
            --depth;
        }
    }
}

/// Passes over one CBOR item (RFC 8949, section 3). The library's reader recurses without a limit.
void skipShallowItem(std::string_view& bytes, int depth) {
    enum MajorType : uint8_t { Bytes = 2, String, Array, Map };
    expect(!bytes.empty() && depth <= deepestNesting);
    const auto head = static_cast<uint8_t>(bytes.front());
    const unsigned type = head >> 5U;
    const unsigned form = head & 31U;
    const size_t width = form < 24 ? 0 : size_t{1} << (form - 24);
    expect(form < 28 && width < bytes.size());
    uint64_t count = width == 0 ? form : 0;
    for (const char byte : bytes.substr(1, width)) {
        count = count << 8U | static_cast<uint8_t>(byte);
    }
    bytes.remove_prefix(1 + width);
    if (type < Bytes || type > Map) {
        return;
    }
    expect(count <= bytes.size());
    if (type == Bytes || type == String) {
        bytes.remove_prefix(count);
        return;
    }
    for (uint64_t left = type == Map ? 2 * count : count; left > 0; --left) {
        skipShallowItem(bytes, depth + 1);
    }
}

} // namespace

Json parseJson(std::string_view text) {
    requireShallow(text);
    return Json::parse(text);
}

Json parseCbor(std::string_view bytes) {
    std::string_view unread = bytes;
    skipShallowItem(unread, 0);
    return Json::from_cbor(bytes);
}

std::string textOfField(std::string_view json, std::string_view key) {
    struct Found {
        std::string text;
    };
    bool wanted = false;
    const auto keepOnlyIt = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (wanted) {
            // Only an exception stops the parser.
            throw Found{parsed.is_string() ? parsed.get<std::string>() : ""};
        }
        wanted = depth == 1 && event == Json::parse_event_t::key && parsed == key;
        return wanted || depth == 0;
    };
    try {
        std::ignore = Json::parse(json, keepOnlyIt, false);
    } catch (const Found& found) {
        return found.text;
    }
    return {};
}

} // namespace bellbird
