#include "app/cli/commands.h"
#include "core/base/json.h"
#include "core/cache/cache_folder.h"

namespace bellbird::cli {

void manageCache(const Arguments& arguments, const Context& /*context*/) {
    const auto path = arguments.cache().folder();
    if (!path) {
        throw UsageError(Text::tr("--no-cache leaves no cache to look at"));
    }
    CacheFolder folder(*path);
    if (arguments.cacheLimit) {
        folder.setLimit(parseByteSize(QString::fromStdString(*arguments.cacheLimit)));
    }
    if (arguments.clearCache) {
        folder.clear();
    }
    const auto [entries, bytes] = folder.usage();
    const uint64_t limit = folder.limit();
    print(arguments, {{"folder", toText(*path)}, {"entries", entries}, {"bytes", bytes}, {"limit", limit}},
          Text::tr("The cache in %1 holds %n result(s) in %2. Its limit is %3.", nullptr, static_cast<int>(entries))
              .arg(toText(*path), byteSizeText(bytes), byteSizeText(limit)));
}

} // namespace bellbird::cli
