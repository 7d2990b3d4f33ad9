#include "core/base/directory_lock.h"
#include "core/base/files.h"
#include "tests/support/expect.h"
#include "tests/support/scratch.h"

#include <QScopedValueRollback>

#include <cerrno>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

/// The errno with which fsync fails; 0 for the real call.
int injectedSyncError = 0;

} // namespace

/// Interposes the C library's function in this test program.
extern "C" int fsync(int descriptor) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    if (injectedSyncError != 0) {
        errno = injectedSyncError;
        return -1;
    }
    return static_cast<int>(::syscall(SYS_fsync, descriptor));
}

namespace bellbird::test {
namespace {

namespace fs = std::filesystem;

class SafeWriting : public testing::Test {
protected:
    Scratch directory;
    fs::path file = directory.write("model", "earlier");
};

TEST_F(SafeWriting, AFailedSyncIsReportedAndPreservesTheEarlierFile) {
    const QScopedValueRollback injection(injectedSyncError, EDQUOT);
    EXPECT_TRUE(contains(errorOf<FileError>([&] { writeFileAtomically(file, "later"); }), "quota"));
    EXPECT_THROW(writeThroughDescriptor(file, [](int /*descriptor*/) { return std::nullopt; }), FileError);
    EXPECT_THROW(writeFileAtomically(directory / "new", "later"), FileError);
    EXPECT_EQ(contentOf(file), "earlier");
    EXPECT_EQ(std::ranges::distance(fs::directory_iterator(directory.path())), 1);

    writeFileAtomically(file, "unchecked", SyncCheck::Disabled);
    EXPECT_EQ(contentOf(file), "unchecked");
}

TEST_F(SafeWriting, AFileSystemWithoutSyncIsWritable) {
    const QScopedValueRollback injection(injectedSyncError, EINVAL);
    writeFileAtomically(file, "later");
    EXPECT_EQ(contentOf(file), "later");
}

TEST_F(SafeWriting, AFifoIsNotReplacedUnderAnySpelling) {
    ASSERT_EQ(::mkfifo((directory / "fifo").c_str(), 0600), 0);
    fs::create_symlink("fifo", directory / "link");
    for (const char* name : {"fifo", "link", "absent/../fifo"}) {
        EXPECT_TRUE(contains(errorOf<FileError>([&] { writeFileAtomically(directory / name, "text"); }), "FIFO"));
        EXPECT_TRUE(fs::is_fifo(directory / name));
    }
}

TEST_F(SafeWriting, ARelativeLinkBelowALinkedDirectoryIsResolvedAsTheKernelDoes) {
    const fs::path target = directory.write("deep/model", "target");
    fs::create_directory(directory / "deep/child");
    fs::create_directory_symlink("deep/child", directory / "shortcut");
    fs::create_symlink("../model", directory / "deep/child/link");
    EXPECT_EQ(resolvePath(directory / "absent/../shortcut/../model"), fs::canonical(target));
    writeFileAtomically(directory / "shortcut/link", "later");
    EXPECT_EQ(contentOf(target), "later");
    EXPECT_EQ(contentOf(file), "earlier");
}

TEST_F(SafeWriting, ADirectoryHasOneLockHolderAndNoStaleLock) {
    directory.write(".bellbird-lock", "");
    {
        const DirectoryLock first(directory.path());
        EXPECT_TRUE(contains(errorOf<FileError>([&] { const DirectoryLock second(directory.path()); }), "locked"));
    }
    EXPECT_FALSE(fs::exists(directory / ".bellbird-lock"));
    EXPECT_NO_THROW(const DirectoryLock next(directory.path()));
}

} // namespace
} // namespace bellbird::test
