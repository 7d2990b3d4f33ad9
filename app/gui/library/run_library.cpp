#include "app/gui/library/run_library.h"

#include "core/experiment/relink.h"

namespace bellbird::gui {

namespace fs = std::filesystem;

RunLibrary::RunLibrary(fs::path folder, Cache cache, QObject* parent)
    : QObject(parent), store_(std::move(folder)), cache_(std::move(cache)), task_(std::make_unique<Task>(this)) {
    connect(task_.get(), &Task::ended, this, &RunLibrary::startNext);
    enqueue({tr("Reading the stored runs"), Effect::Reads,
             [this](const Context& /*context*/) { return [this, listing = store_.list()] { adopt(listing); }; }});
}

RunLibrary::~RunLibrary() {
    task_.reset();
    for (const Job& job : jobs_) {
        try {
            if (job.effect == Effect::Writes) {
                job.work(Context());
            }
        } catch (const std::exception& error) {
            qWarning("%s", error.what());
        }
    }
}

void RunLibrary::enqueue(Job job) {
    jobs_.push_back(std::move(job));
    startNext();
}

void RunLibrary::startNext() {
    if (!task_->isRunning() && !jobs_.empty()) {
        Job job = std::move(jobs_.front());
        jobs_.pop_front();
        task_->start(job.title, std::move(job.work));
    }
}

void RunLibrary::adopt(const RunStore::Listing& listing) {
    runs_.insert_range(runs_.begin(), listing.runs);
    emit changed();
    if (!listing.problems.empty()) {
        emit failed(
            tr("%Ln stored run(s) cannot be read. The first: %1", nullptr, static_cast<int>(listing.problems.size()))
                .arg(listing.problems.front().text()));
    }
}

RunSummary& RunLibrary::summaryOf(const Key& key) {
    return runs_.at(std::ranges::find(runs_, key, &RunSummary::key) - runs_.begin());
}

std::function<std::shared_ptr<const Run>()> RunLibrary::fetcherOf(const RunSummary& summary) const {
    if (const auto held = unstored_.find(summary.key); held != unstored_.end()) {
        return [run = held->second] { return run; };
    }
    return [this, summary] { return std::make_shared<const Run>(store_.load(summary)); };
}

QString RunLibrary::unusedName(const QString& name) const {
    QString unused = name;
    for (int number = 2; std::ranges::contains(runs_, unused, &RunSummary::name); ++number) {
        unused = name + QStringLiteral(" (%1)").arg(number);
    }
    return unused;
}

RunLibrary::Key RunLibrary::visit(const std::shared_ptr<const Run>& run) {
    // Runs from the cache can end within a millisecond of each other, and must keep their order.
    const QDateTime now = QDateTime::currentDateTime();
    RunSummary summary = RunSummary::of(*run, runs_.empty() ? now : std::max(now, runs_.back().finished.addMSecs(1)));
    summary.name = unusedName(summary.name);
    unstored_[summary.key] = run;
    runs_.push_back(summary);
    emit changed();
    return summary.key;
}

RunLibrary::Key RunLibrary::keep(const std::shared_ptr<const Run>& run) {
    const Key key = visit(run);
    write(summaryOf(key), run);
    return key;
}

void RunLibrary::write(const RunSummary& summary, const std::shared_ptr<const Run>& run) {
    enqueue(
        {tr("Storing the run"), Effect::Writes, [this, summary, run](const Context& /*context*/) {
             try {
                 store_.store(summary, *run);
             } catch (const FileError& error) {
                 throw Error(
                     tr("The run could not be stored, so save it elsewhere before you quit. %1").arg(error.message()));
             }
             return [this, key = summary.key] { unstored_.erase(key); };
         }});
}

void RunLibrary::load(const std::vector<Key>& keys, const Receiver& receive) {
    std::vector<std::pair<RunSummary, std::function<std::shared_ptr<const Run>()>>> wanted;
    wanted.reserve(keys.size());
    for (const Key& key : keys) {
        wanted.emplace_back(summaryOf(key), fetcherOf(summaryOf(key)));
    }
    enqueue({tr("Opening runs"), Effect::Reads, [wanted, receive](const Context& context) {
                 std::vector<Loaded> loaded;
                 for (const auto& [summary, fetch] : wanted) {
                     const std::shared_ptr<const Run> run = fetch();
                     loaded.push_back({summary, run, missingDataOf(*run)});
                     context.advance(1.0 / wanted.size());
                 }
                 return [receive, loaded] { receive(loaded); };
             }});
}

void RunLibrary::rename(const Key& key, const QString& name) {
    RunSummary& summary = summaryOf(key);
    if (name.isEmpty() || name == summary.name) {
        return;
    }
    summary.name = unusedName(name);
    if (const auto held = unstored_.find(key); held != unstored_.end()) {
        write(summary, held->second);
    } else {
        enqueue({tr("Storing the run"), Effect::Writes, [this, summary](const Context& /*context*/) {
                     store_.describe(summary);
                     return [] {};
                 }});
    }
    emit changed();
}

void RunLibrary::remove(const std::vector<Key>& keys) {
    std::vector<RunSummary> removed;
    for (const Key& key : keys) {
        removed.push_back(summaryOf(key));
        unstored_.erase(key);
        std::erase_if(runs_, [&](const RunSummary& run) { return run.key == key; });
    }
    enqueue({tr("Deleting runs"), Effect::Writes, [this, removed](const Context& /*context*/) {
                 std::ranges::for_each(removed, [this](const RunSummary& run) { store_.remove(run); });
                 return [] {};
             }});
    emit changed();
}

void RunLibrary::adoptRelinked(const RunSummary& stored, const std::shared_ptr<const Run>& run) {
    RunSummary& listed = summaryOf(stored.key);
    const QString name = std::exchange(listed, stored).name;
    unstored_.erase(stored.key);
    if (name != stored.name) {
        // It was renamed meanwhile, and the job that stores the name still has the old place.
        listed.name = name;
        write(listed, run);
    }
    emit changed();
}

void RunLibrary::relink(const Key& key, const fs::path& place) {
    const RunSummary chosen = summaryOf(key);
    for (const RunSummary& summary : runs_) {
        if (summary.data != chosen.data) {
            continue;
        }
        const auto work = [this, summary, place, key, fetch = fetcherOf(summary)](const Context& context) {
            Relinked moved = bellbird::relink(*fetch(), place, cache_, context);
            const QString report = moved.report();
            const auto run = std::make_shared<const Run>(std::move(moved.run));
            RunSummary stored = summary;
            stored.data = run->experiment.sources.data;
            stored.experimentHash = hashOf(run->experiment);
            store_.store(stored, *run);
            return [this, stored, run, key, report] {
                if (!std::ranges::contains(runs_, stored.key, &RunSummary::key)) {
                    return; // deleted meanwhile
                }
                adoptRelinked(stored, run);
                if (stored.key == key) {
                    emit relinked(report);
                }
            };
        };
        // Not among the writes that closing waits for, since it can take long and can be asked for again.
        enqueue({tr("Relinking"), Effect::Reads, work});
    }
}

} // namespace bellbird::gui
