#pragma once

#include "core/base/error.h"
#include "core/cache/cache.h"
#include "core/import/output_guard.h"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace bellbird {
struct Sweep;
}

namespace bellbird::cli {

enum class Purpose : uint8_t { Evaluation, Training };

/// The command line, parsed. Each command uses its part.
struct Arguments {
    bool json = false;
    int threads = 0;
    std::optional<uint64_t> seed;
    std::filesystem::path cacheFolder;
    bool noCache = false;

    std::filesystem::path experiment;
    std::vector<std::filesystem::path> data;
    std::vector<std::filesystem::path> test;
    std::vector<std::vector<std::string>> datasets;
    std::filesystem::path sourcesFile;
    ColumnChoice columns;
    std::vector<std::string> assignments;
    std::vector<std::string> axes;
    std::filesystem::path model;
    std::filesystem::path out;
    bool overwrite = false;

    std::optional<std::string> shard;
    bool extractOnly = false;
    std::filesystem::path slurmScript;
    std::optional<size_t> shards;

    std::vector<std::string> features;
    std::optional<std::string> format;
    bool gzip = false;

    bool clearCache = false;
    /// A size such as "20GB".
    std::optional<std::string> cacheLimit;

    Cache cache() const;
    /// Holds the files that the command line names as inputs, but not the files that those refer to.
    OutputGuard createOutputGuard() const;
    // These throw UsageError, and may read standard input, so a command calls one of them once.
    /// The data of a command that takes no experiment.
    Sources sources() const;
    /// The experiment as the options change it, with whatever is swept. A setting without an effect on `purpose` is
    /// refused.
    Sweep sweep(Purpose purpose = Purpose::Evaluation) const;
};

} // namespace bellbird::cli
