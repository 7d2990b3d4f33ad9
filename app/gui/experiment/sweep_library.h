#pragma once

#include "app/gui/task.h"
#include "core/sweep/sweep_result.h"

#include <QDateTime>

namespace bellbird::gui {

/// The sweeps whose figures can be shown: those made in the window, now or before a restart, and those opened.
class SweepLibrary : public QObject {
    Q_OBJECT
public:
    struct Entry {
        std::shared_ptr<const SweepResult> result;
        QDateTime time;
        /// Empty if it is not stored.
        std::filesystem::path file;
        /// The queue's job that made it since the window started, or 0.
        size_t job = 0;
    };

    /// Reads the sweeps in the folder, and stores new ones there. Without this, none outlasts the window.
    void keepIn(const std::filesystem::path& folder);
    /// Where a new sweep is to be stored; empty if there is no folder.
    std::filesystem::path newFile() const;
    Task& task() { return reading_; }

    /// The newest first.
    const std::vector<Entry>& entries() const { return entries_; }
    /// Whether the entry is the library's own, and not a file of the user's that was opened.
    bool owns(const Entry& entry) const { return entry.file.empty() || entry.file.parent_path() == folder_; }

    /// Adds a job's sweep, or brings it up to date.
    void update(size_t job, const std::shared_ptr<const SweepResult>& result, const std::filesystem::path& file);
    /// Adds what `read` gave, in place of any entry for the same file.
    void add(Entry entry);
    /// Deletes the file too, if it is the library's own.
    void remove(size_t index);

    /// Slow. Throws FileError.
    static Entry read(const std::filesystem::path& path);

signals:
    void changed();
    /// There is a new first entry, which the user will want to see.
    void added();
    void troubled(const QString& message);

private:
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    Task reading_;
};

} // namespace bellbird::gui
