#include "core/learn/stored_parts.h"

#include "core/base/json.h"

#include <algorithm>

namespace bellbird {

size_t PartWriter::add(const void* part, const std::function<Json()>& write) {
    const size_t number =
        std::ranges::find(parts_, part, [](const auto& entry) { return entry.first; }) - parts_.begin();
    if (number == parts_.size()) {
        parts_.emplace_back(part, write);
    }
    return number;
}

Json PartWriter::toJson() const {
    Json json = Json::array();
    for (const auto& [part, write] : parts_) {
        json.push_back(write());
    }
    return json;
}

const Json& PartReader::stored(size_t number) const {
    expect(parts_->is_array() && number < parts_->size());
    return (*parts_)[number];
}

} // namespace bellbird
