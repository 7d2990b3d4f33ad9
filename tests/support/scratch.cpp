#include "tests/support/scratch.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QTemporaryDir>

namespace bellbird::test {

Scratch::Scratch() : folder_(std::make_unique<QTemporaryDir>()) {}

Scratch::~Scratch() {
    std::error_code reportedByQt;
    std::filesystem::remove_all(path(), reportedByQt); // Qt cannot remove names that are not UTF-8
}

std::filesystem::path Scratch::path() const {
    return toPath(folder_->path());
}

std::filesystem::path Scratch::write(const std::filesystem::path& name, std::string_view bytes) const {
    writeFileAtomically(path() / name, bytes);
    return path() / name;
}

std::string contentOf(const std::filesystem::path& file) {
    return readFile(file, 256);
}

std::filesystem::path sourceFile(const std::filesystem::path& name) {
    return BELLBIRD_SOURCE_DIR / name;
}

} // namespace bellbird::test
