#pragma once

#include "core/base/context.h"
#include "core/import/sources.h"

namespace bellbird {

/// A dataset as files that open as the same collection: a CSV list of its tracks, or a table of its rows.
/// Several subspaces of feature files become a folder of tables, and a test set is saved beside the training data.
class SavedList {
public:
    /// Tables are ARFF if the name ends so, and else CSV. Throws FileError if a file of the sources would be
    /// replaced, or the format cannot hold the data.
    SavedList(const Dataset& dataset, const Sources& sources, const std::filesystem::path& file);

    std::vector<std::filesystem::path> files() const;
    /// `dataset` is the one given before. Each file is written atomically.
    void write(const Dataset& dataset, const Context& context) const;

private:
    struct Part {
        std::filesystem::path file;
        bool forTesting = false;
        /// None for the list of tracks.
        std::optional<size_t> subspace;
    };

    std::vector<Part> parts_;
};

} // namespace bellbird
