#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

#include <filesystem>
#include <functional>
#include <span>
#include <vector>

namespace bellbird {

/// Finds files by the names that a table gives them. Letter case, Unicode normalisation, quotation marks, the
/// suffix, a number's leading zeros and leading directories may all differ.
class TrackIndex {
public:
    explicit TrackIndex(std::vector<std::filesystem::path> files);

    struct Resolution {
        /// For each name; empty if no file or several files match.
        std::vector<std::filesystem::path> files;
        size_t resolvedCount = 0;
        size_t distinctFileCount = 0;
        /// Two files that match one name equally well, and the number of such names.
        std::array<std::filesystem::path, 2> ambiguousExample;
        size_t ambiguousCount = 0;
    };
    /// Of several files with one name, the one wins whose directories match the name's, and then the other cells of
    /// the row, which `getRowCells` returns.
    Resolution resolve(std::span<const QString> names, const std::function<QStringList(size_t row)>& getRowCells) const;

    bool containsName(const QString& name) const;
    size_t fileCount() const { return files_.size(); }

private:
    /// For a name that many files have, only those whose nearest directories match the name's or a hint.
    std::vector<size_t> findCandidates(const QStringList& name, const QSet<QString>& hints) const;

    std::vector<std::filesystem::path> files_;
    /// Of each file, normalised, from the file name outwards.
    std::vector<QStringList> components_;
    /// By the file name alone, and by it with up to three of its nearest directories.
    QHash<QString, std::vector<size_t>> filesByKey_;
};

} // namespace bellbird
