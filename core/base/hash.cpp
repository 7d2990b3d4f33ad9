#include "core/base/hash.h"

#include "core/base/files.h"

#include <xxhash.h>

#include <format>

namespace bellbird {

std::string Digest::hex() const {
    return std::format("{:016x}{:016x}", high, low);
}

void Hasher::Free::operator()(XXH3_state_s* state) const {
    XXH3_freeState(state);
}

Hasher::Hasher() : state_(XXH3_createState()) {
    XXH3_128bits_reset(state_.get());
}

Hasher& Hasher::addBytes(std::span<const std::byte> bytes) {
    XXH3_128bits_update(state_.get(), bytes.data(), bytes.size());
    return *this;
}

Hasher& Hasher::add(std::string_view text) {
    return add(text.size()).addBytes(std::as_bytes(std::span(text)));
}

Hasher& Hasher::add(const QString& text) {
    return add(std::string_view(text.toStdString()));
}

Digest Hasher::digest() const {
    const XXH128_hash_t hash = XXH3_128bits_digest(state_.get());
    return {hash.high64, hash.low64};
}

Digest digestOfFile(const std::filesystem::path& path) {
    InputFile file(path);
    Hasher hasher;
    std::vector<char> block(size_t{1} << 16);
    while (const size_t count = file.read(block)) {
        hasher.addBytes(std::as_bytes(std::span(block).first(count)));
    }
    return hasher.digest();
}

} // namespace bellbird
