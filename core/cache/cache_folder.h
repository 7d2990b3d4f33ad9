#pragma once

#include "core/base/document.h"
#include "core/base/hash.h"

#include <mutex>

namespace bellbird {

inline constexpr DocumentFormat cacheEntryFormat{"bellbird-cache", 1, DocumentFormat::Encoding::Binary, 4096};

struct CacheUsage {
    size_t entries = 0;
    /// In whole blocks of the disk.
    uint64_t bytes = 0;
};

/// The files of a cache, and their upkeep. It counts and deletes only what Bellbird wrote, so the folder may hold
/// other things. Threads and processes need no lock between them: a deleted entry is just a miss.
class CacheFolder {
public:
    static constexpr uint64_t defaultLimit = 10'000'000'000;
    static constexpr uint64_t leastLimit = 1'000'000;
    static constexpr uint64_t greatestLimit = 1'000'000'000'000'000;

    explicit CacheFolder(std::filesystem::path path) : path_(std::move(path)) {}

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path pathOf(const Digest& key) const;

    /// In bytes. The setting is stored with the entries, so that all who share a cache keep to the same one.
    uint64_t limit() const;
    /// Stores the limit and meets it. Throws UsageError for one out of range, and FileError.
    void setLimit(uint64_t bytes);

    CacheUsage usage() const;
    /// Deletes every entry, and keeps the limit. Throws FileError if some remain.
    void clear();

    /// Makes an entry the last to go.
    void noteUse(const Digest& key) const;
    /// Counts a new entry. When the limit is passed, those that have gone unused for longest are deleted.
    void noteStored(const Digest& key);

private:
    void trim();

    std::filesystem::path path_;
    std::mutex trimming_;
    /// What may be written before the folder is looked through again.
    uint64_t allowance_ = 0;
};

/// The bytes in "500M", "2.5 GB" or "1GiB". Throws UsageError.
uint64_t parseByteSize(const QString& text);
/// "1.2 GB", in the user's locale.
QString byteSizeText(uint64_t bytes);

} // namespace bellbird
