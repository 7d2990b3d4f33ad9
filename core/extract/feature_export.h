#pragma once

#include "core/cache/cache.h"
#include "core/import/output_guard.h"

namespace bellbird {

struct ExportRequest {
    Sources sources;
    /// Names, as in feature_choice.h. With none, the usual ones for the data.
    std::vector<QString> features;
    std::filesystem::path folder;
    TableFormat format = TableFormat::Arff;
    bool gzip = false;
};

struct ExportResult {
    struct File {
        QString subspace;
        std::filesystem::path path;
        size_t features = 0;
    };

    std::vector<File> files;
    size_t instances = 0;
    std::vector<Problem> problems;
    /// What the user should know about the files.
    std::vector<QString> notes;
};

/// Writes a file for each subspace, named after it, with each row's ID, group and label. It replaces earlier
/// exports, but throws UsageError, having written nothing, rather than replace a file that it reads or one that `guard`
/// holds.
ExportResult exportFeatures(const ExportRequest& request, const Cache& cache, const Context& context,
                            OutputGuard guard = {});

} // namespace bellbird
