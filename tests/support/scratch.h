#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

class QTemporaryDir;

namespace bellbird::test {

/// A folder that goes when the test ends.
class Scratch {
public:
    Scratch();
    ~Scratch();

    std::filesystem::path path() const;
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path() / name; }
    /// Writes a file, and any folders above it.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::unique_ptr<QTemporaryDir> folder_;
};

std::string contentOf(const std::filesystem::path& file);

/// A file of the checkout, by its path from the top.
std::filesystem::path sourceFile(const std::filesystem::path& name);

} // namespace bellbird::test
