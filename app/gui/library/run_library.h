#pragma once

#include "app/gui/task.h"
#include "core/cache/cache.h"
#include "core/experiment/run_store.h"

#include <deque>

namespace bellbird::gui {

/// Every run that the window has made, now or before a restart, and those that were opened since it started.
/// The disk is touched on a worker thread, one job at a time and in the order asked for.
class RunLibrary : public QObject {
    Q_OBJECT
public:
    using Key = std::filesystem::path;
    struct Loaded {
        RunSummary summary;
        std::shared_ptr<const Run> run;
        /// A file or folder of its data that is no longer there.
        std::optional<std::filesystem::path> missing;
    };
    using Receiver = std::function<void(const std::vector<Loaded>&)>;

    RunLibrary(std::filesystem::path folder, Cache cache, QObject* parent);
    /// Finishes writing.
    ~RunLibrary() override;

    /// The oldest first.
    const std::vector<RunSummary>& runs() const { return runs_; }
    Task& task() { return *task_; }

    /// Stores a run that has just finished.
    Key keep(const std::shared_ptr<const Run>& run);
    /// Lists a run from a file of the user's, until the window closes. Renaming or relinking it stores a copy.
    Key visit(const std::shared_ptr<const Run>& run);
    void load(const std::vector<Key>& keys, const Receiver& receive);
    void rename(const Key& key, const QString& name);
    void remove(const std::vector<Key>& keys);
    /// Relinks this run and the others that were made from the same data.
    void relink(const Key& key, const std::filesystem::path& place);

signals:
    void changed();
    void relinked(const QString& report);
    void failed(const QString& message);

private:
    enum class Effect : uint8_t { Reads, Writes };
    struct Job {
        QString title;
        Effect effect;
        Task::Work work;
    };

    RunSummary& summaryOf(const Key& key);
    /// A call for a worker thread that gives the run, from memory if it is there.
    std::function<std::shared_ptr<const Run>()> fetcherOf(const RunSummary& summary) const;
    QString unusedName(const QString& name) const;
    void write(const RunSummary& summary, const std::shared_ptr<const Run>& run);
    void adopt(const RunStore::Listing& listing);
    void adoptRelinked(const RunSummary& stored, const std::shared_ptr<const Run>& run);
    void enqueue(Job job);
    void startNext();

    const RunStore store_;
    const Cache cache_;
    std::vector<RunSummary> runs_;
    /// Runs that are not in the store: visitors, those on their way, and those that could not be written.
    std::map<Key, std::shared_ptr<const Run>> unstored_;
    std::deque<Job> jobs_;
    std::unique_ptr<Task> task_;
};

} // namespace bellbird::gui
