#pragma once

#include "core/base/context.h"
#include "core/base/hash.h"
#include "core/base/json_fwd.h"

#include <optional>

namespace bellbird {

class CacheFolder;

/// Finished work, named by a digest of everything that decides it. Entries are written atomically and checked
/// when read, so threads and processes may share a cache, and a damaged entry is just a miss. It keeps to a size
/// limit (see CacheFolder), so an entry that is there now may be gone a moment later.
class Cache {
public:
    /// A cache that holds nothing.
    Cache() = default;
    explicit Cache(std::filesystem::path folder);

    static std::filesystem::path defaultFolder();
    /// The start of a key for one kind of work. It includes the version of the code.
    static Hasher key(std::string_view kind);

    /// None for a cache that holds nothing.
    std::optional<std::filesystem::path> folder() const;

    bool contains(const Digest& key) const;
    /// Hands the entry to `read`, and says whether there was a sound one.
    bool load(const Digest& key, const std::function<void(const Json&)>& read) const;
    /// Calls `make` only if there is a folder. Failing to write is a warning.
    void store(const Digest& key, const std::function<Json()>& make, const Context& context) const;

private:
    std::shared_ptr<CacheFolder> folder_;
};

} // namespace bellbird
