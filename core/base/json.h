#pragma once

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/json_fwd.h"

#include <nlohmann/json.hpp>

#include <bit>
#include <cstring>

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(bellbird::Json& json, const QString& text) { json = text.toStdString(); }
    static void from_json(const bellbird::Json& json, QString& text) {
        text = QString::fromStdString(json.get<std::string>());
    }
};

namespace bellbird {

void to_json(Json& json, const Problem& problem);
void from_json(const Json& json, Problem& problem);

/// Indented UTF-8 with a final newline.
std::string jsonText(const Json& json);

/// Thrown by readers of a stored document whose parts do not fit together.
class Inconsistent : public std::exception {};

inline void expect(bool holds) {
    if (!holds) {
        throw Inconsistent();
    }
}

static_assert(std::endian::native == std::endian::little, "stored arrays are little-endian");

/// A long array as one byte string, for binary documents.
template <class Item>
Json packArray(std::span<const Item> items) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(items.data());
    return Json::binary(std::vector<uint8_t>(bytes, bytes + items.size_bytes()));
}

template <class Item>
std::vector<Item> unpackArray(const Json& json) {
    const auto& bytes = json.get_binary();
    expect(bytes.size() % sizeof(Item) == 0);
    std::vector<Item> items(bytes.size() / sizeof(Item));
    std::ranges::copy(bytes, reinterpret_cast<uint8_t*>(items.data()));
    return items;
}

} // namespace bellbird
