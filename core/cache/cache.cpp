#include "core/cache/cache.h"

#include "core/base/json.h"
#include "core/base/version.h"
#include "core/cache/cache_folder.h"

#include <QStandardPaths>

namespace bellbird {

namespace fs = std::filesystem;

Cache::Cache(fs::path folder) : folder_(std::make_shared<CacheFolder>(std::move(folder))) {}

fs::path Cache::defaultFolder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)) / "bellbird" / "results";
}

Hasher Cache::key(std::string_view kind) {
    Hasher hasher;
    hasher.add(codeDigest()).add(kind);
    return hasher;
}

std::optional<fs::path> Cache::folder() const {
    return folder_ ? std::optional(folder_->path()) : std::nullopt;
}

bool Cache::contains(const Digest& key) const {
    std::error_code counted;
    return folder_ && fs::exists(folder_->pathOf(key), counted);
}

bool Cache::load(const Digest& key, const std::function<void(const Json&)>& read) const {
    if (!folder_) {
        return false;
    }
    try {
        readDocument(folder_->pathOf(key), cacheEntryFormat, read);
        folder_->noteUse(key);
        return true;
    } catch (const FileError&) {
        return false;
    }
}

void Cache::store(const Digest& key, const std::function<Json()>& make, const Context& context) const {
    if (!folder_) {
        return;
    }
    try {
        writeDocument(folder_->pathOf(key), cacheEntryFormat, make(), SyncCheck::Disabled);
        folder_->noteStored(key);
    } catch (const FileError& error) {
        context.warn(Text::tr("The cache in %1 %2").arg(toText(folder_->path()), error.problem().message));
    }
}

} // namespace bellbird
