#include "core/cache/cache_folder.h"

#include "core/base/files.h"
#include "core/base/json.h"

#include <QLocale>
#include <QRegularExpression>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

constexpr DocumentFormat settingsFormat{"bellbird-cache-settings", 1, DocumentFormat::Encoding::JsonText, 1};
constexpr std::string_view settingsName = "bellbird-cache.json";
constexpr size_t shelfLength = 2;
constexpr size_t keyLength = 32;

struct Entry {
    fs::file_time_type used;
    fs::path path;
    uint64_t bytes;
};

struct Listing {
    std::vector<Entry> entries;
    /// What a killed process left half written.
    std::vector<fs::path> abandoned;
};

uint64_t bytesOnDisk(const fs::path& path) {
    constexpr uint64_t block = 4096;
    std::error_code gone;
    const uint64_t size = fs::file_size(path, gone);
    return gone ? 0 : (size + block - 1) / block * block;
}

bool isHex(std::string_view text, size_t length) {
    return text.size() == length && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// Links are left out, since they lead to what is not the cache's.
std::vector<fs::path> childrenOf(const fs::path& folder, fs::file_type type) {
    std::vector<fs::path> children;
    std::error_code error;
    for (fs::directory_iterator child(folder, error); !error && child != fs::directory_iterator();
         child.increment(error)) {
        if (std::error_code gone; child->symlink_status(gone).type() == type) {
            children.push_back(child->path());
        }
    }
    return children;
}

/// Other programs name files by digests too, so the first bytes decide. An empty file has nothing to lose.
bool isForeign(const fs::path& path) {
    try {
        std::string start(96, '\0');
        start.resize(InputFile(path).read(start));
        return !start.empty() && !start.contains(cacheEntryFormat.name);
    } catch (const FileError&) {
        return true;
    }
}

/// Goes by names alone, which is quick.
Listing listFiles(const fs::path& folder) {
    constexpr size_t temporarySuffixLength = 7; // QSaveFile's ".XXXXXX"
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(1);
    Listing listing;
    for (const fs::path& shelf : childrenOf(folder, fs::file_type::directory)) {
        const std::string prefix = shelf.filename().string();
        if (!isHex(prefix, shelfLength)) {
            continue;
        }
        for (const fs::path& file : childrenOf(shelf, fs::file_type::regular)) {
            const std::string key = file.stem().string();
            std::error_code gone;
            const fs::file_time_type used = fs::last_write_time(file, gone);
            if (gone || !isHex(key, keyLength) || !key.starts_with(prefix)) {
                continue;
            }
            if (!file.has_extension()) {
                listing.entries.push_back({used, file, bytesOnDisk(file)});
            } else if (file.extension().native().size() == temporarySuffixLength && used < longAgo) {
                listing.abandoned.push_back(file);
            }
        }
    }
    return listing;
}

/// Deletes the abandoned files, and gives the entries.
std::vector<Entry> sweep(const fs::path& folder) {
    Listing listing = listFiles(folder);
    for (const fs::path& file : listing.abandoned) {
        if (std::error_code leftForLater; !isForeign(file)) {
            fs::remove(file, leftForLater);
        }
    }
    return std::move(listing.entries);
}

std::vector<Entry> withoutForeign(std::vector<Entry> entries) {
    std::erase_if(entries, [](const Entry& entry) { return isForeign(entry.path); });
    return entries;
}

uint64_t bytesOf(std::span<const Entry> entries) {
    return std::ranges::fold_left(entries, uint64_t{0}, [](uint64_t sum, const Entry& one) { return sum + one.bytes; });
}

bool isAllowedLimit(double bytes) {
    return bytes >= CacheFolder::leastLimit && bytes <= CacheFolder::greatestLimit;
}

} // namespace

fs::path CacheFolder::pathOf(const Digest& key) const {
    const std::string name = key.hex();
    return path_ / name.substr(0, shelfLength) / name;
}

uint64_t CacheFolder::limit() const {
    try {
        double bytes = 0;
        readDocument(path_ / settingsName, settingsFormat, [&](const Json& stored) {
            bytes = stored.at("limit_bytes");
            expect(isAllowedLimit(bytes));
        });
        return static_cast<uint64_t>(bytes);
    } catch (const FileError&) {
        return defaultLimit;
    }
}

void CacheFolder::setLimit(uint64_t bytes) {
    if (!isAllowedLimit(bytes)) {
        throw UsageError(Text::tr("the cache's limit runs from %1 to %2")
                             .arg(byteSizeText(leastLimit), byteSizeText(greatestLimit)));
    }
    writeDocument(path_ / settingsName, settingsFormat, {{"limit_bytes", bytes}});
    const std::scoped_lock lock(trimming_);
    trim();
}

CacheUsage CacheFolder::usage() const {
    const std::vector<Entry> entries = withoutForeign(listFiles(path_).entries);
    return {entries.size(), bytesOf(entries)};
}

void CacheFolder::clear() {
    std::error_code failure;
    for (const Entry& entry : withoutForeign(sweep(path_))) {
        std::error_code error;
        fs::remove(entry.path, error);
        failure = error ? error : failure;
    }
    if (failure) {
        throw FileError(path_, Text::tr("cannot be cleared: %1").arg(QString::fromStdString(failure.message())));
    }
}

void CacheFolder::noteUse(const Digest& key) const {
    std::error_code readOnly;
    fs::last_write_time(pathOf(key), fs::file_time_type::clock::now(), readOnly);
}

void CacheFolder::noteStored(const Digest& key) {
    const uint64_t bytes = bytesOnDisk(pathOf(key));
    const std::scoped_lock lock(trimming_);
    if (bytes < allowance_) {
        allowance_ -= bytes;
    } else {
        trim();
    }
}

void CacheFolder::trim() {
    const uint64_t most = limit();
    // Room to write without looking again, and so also what each further process can add beyond the limit.
    const uint64_t slack = most / 10;
    std::vector<Entry> entries = sweep(path_);
    if (bytesOf(entries) > most) {
        entries = withoutForeign(std::move(entries));
    }
    uint64_t bytes = bytesOf(entries);
    if (bytes > most) {
        std::ranges::sort(entries, {}, &Entry::used);
        for (auto entry = entries.begin(); entry != entries.end() && bytes > most - slack; ++entry) {
            std::error_code leftForLater;
            fs::remove(entry->path, leftForLater);
            bytes -= entry->bytes;
        }
    }
    allowance_ = std::min(slack, most - bytes);
}

uint64_t parseByteSize(const QString& text) {
    static const QRegularExpression size(R"(^(\d{1,16}(?:\.\d+)?) *(?:([KMGT])(I?))?B?$)");
    const QRegularExpressionMatch match = size.match(text.trimmed().toUpper());
    if (!match.hasMatch()) {
        throw UsageError(Text::tr("\"%1\" is not a size such as 500MB or 20GB").arg(text));
    }
    const auto power = match.hasCaptured(2) ? QString("KMGT").indexOf(match.captured(2)) + 1 : 0;
    const double unit = std::pow(match.captured(3).isEmpty() ? 1000.0 : 1024.0, power);
    return std::llround(std::min(match.captured(1).toDouble() * unit, 1e18));
}

QString byteSizeText(uint64_t bytes) {
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
}

} // namespace bellbird
