#include "core/base/spool.h"

#include "core/base/error.h"

#include <QDir>
#include <QStorageInfo>
#include <QTemporaryFile>

namespace bellbird {

namespace {

/// Where the usual folder is itself memory, nothing would be gained by it.
QString temporaryFolder() {
    const bool inMemory = QStorageInfo(QDir::tempPath()).fileSystemType() == "tmpfs";
    return inMemory && QFileInfo("/var/tmp").isWritable() ? "/var/tmp" : QDir::tempPath();
}

} // namespace

Spool::Spool(size_t bytesInMemory, size_t expectedBytes)
    : bytesInMemory_(expectedBytes > bytesInMemory ? 0 : bytesInMemory) {
    held_.reserve(std::min(expectedBytes, bytesInMemory_));
}

Spool::~Spool() = default;

void Spool::write(size_t offset, std::span<const std::byte> bytes) {
    const bool written = (file_->isOpen() || file_->open()) && file_->seek(offset) &&
                         file_->write(reinterpret_cast<const char*>(bytes.data()), bytes.size()) == std::ssize(bytes);
    if (!written || !file_->flush()) {
        throw Error(Text::tr("A long recording needs a temporary file in %1, which cannot be written: %2")
                        .arg(temporaryFolder(), file_->errorString()));
    }
}

void Spool::append(std::span<const std::byte> bytes) {
    if (!file_ && size_ + bytes.size() > bytesInMemory_) {
        file_ = std::make_unique<QTemporaryFile>(temporaryFolder() + u"/bellbird");
        write(0, std::exchange(held_, {}));
    }
    if (file_) {
        write(size_, bytes);
    } else {
        held_.append_range(bytes);
    }
    size_ += bytes.size();
}

void Spool::read(size_t offset, std::span<std::byte> bytes) const {
    size_t done = 0;
    if (file_) {
        const std::scoped_lock lock(seeking_);
        if (file_->seek(offset)) {
            done = std::max<qint64>(0, file_->read(reinterpret_cast<char*>(bytes.data()), bytes.size()));
        }
    } else if (offset < size_) {
        done = std::min(bytes.size(), size_ - offset);
        std::ranges::copy(std::span(held_).subspan(offset, done), bytes.begin());
    }
    std::ranges::fill(bytes.subspan(done), std::byte{});
}

std::span<const std::byte> Spool::view() {
    if (!file_) {
        return held_;
    }
    const uchar* mapped = file_->map(0, size_);
    if (!mapped) {
        throw std::bad_alloc(); // out of addresses
    }
    return std::as_bytes(std::span(mapped, size_));
}

} // namespace bellbird
