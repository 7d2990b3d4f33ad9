#pragma once

#include "core/base/json_fwd.h"

#include <functional>
#include <map>
#include <memory>
#include <typeindex>
#include <vector>

// What several classifiers have in common is stored once, beside them, and they refer to it by number.
// A writer or reader serves one document, on one thread.
namespace bellbird {

class PartWriter {
public:
    /// The number of the part at this address, which `write` describes if it is new.
    size_t add(const void* part, const std::function<Json()>& write);
    /// Call it after the last classifier's `toJson`, while they all still exist.
    Json toJson() const;

private:
    std::vector<std::pair<const void*, std::function<Json()>>> parts_;
};

class PartReader {
public:
    /// `parts` is what the writer gave, and outlives the reader.
    explicit PartReader(const Json& parts) : parts_(&parts) {}

    /// `read` turns the part's JSON into a `Part`, the first time that it is asked for.
    template <class Part, class Read>
    std::shared_ptr<const Part> get(size_t number, Read read) {
        auto& part = read_[{typeid(Part), number}];
        if (!part) {
            part = std::shared_ptr<const Part>(new Part(read(stored(number))));
        }
        return std::static_pointer_cast<const Part>(part);
    }

private:
    const Json& stored(size_t number) const;

    const Json* parts_;
    std::map<std::pair<std::type_index, size_t>, std::shared_ptr<const void>> read_;
};

} // namespace bellbird
