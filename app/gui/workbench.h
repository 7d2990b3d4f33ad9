#pragma once

#include "app/gui/collection.h"
#include "app/gui/live/live_session.h"
#include "core/experiment/setting_effects.h"
#include "core/sweep/sweep.h"

namespace bellbird {
struct ExportRequest;
struct Run;
} // namespace bellbird

namespace bellbird::gui {

class RunQueue;
class SweepLibrary;

using SharedRun = std::shared_ptr<const Run>;

enum class RunKind : uint8_t { Single, SweepPoint };

/// What the window holds (data, experiment and runs) and the jobs that change it. Pages watch it, not each other.
class Workbench : public QObject {
    Q_OBJECT
public:
    Workbench(Cache cache, std::filesystem::path demoFolder);
    ~Workbench() override;

    /// Null until something is open.
    const SharedCollection& collection() const { return collection_; }
    /// Its sources are the collection's.
    const Experiment& experiment() const { return sweep_.base; }
    /// The experiment, with whatever is swept.
    const Sweep& sweep() const { return sweep_; }
    /// The window judges the effect of a setting on the open data, for every dataset of a sweep.
    DatasetLookup getDatasetLookup() const;
    bool isLearning() const;
    bool isExtracting() const { return extracting_.isRunning(); }
    std::vector<Task*> tasks();
    RunQueue& queue() { return *queue_; }
    SweepLibrary& sweeps() { return *sweeps_; }
    const Cache& cache() const { return cache_; }
    LiveSession& live() { return live_; }

    /// Whatever was dropped or chosen: data, songs, a stored run or sweep, a model or an experiment file.
    void open(const Paths& paths);
    /// The same, but tracks and tables of any kind go to the model in Live.
    void classify(const Paths& paths);
    void openModel(const std::filesystem::path& file);
    void openDemo();
    /// If this fails, what was open stays open.
    void load(const Sources& sources);
    void adopt(const SharedCollection& collection);
    /// Runs use them from now on. The edited collection follows, through `adopt`.
    void setEdits(const Edits& edits) { sweep_.base.sources.edits = edits; }
    /// These take all but the experiment's sources. Settings without an effect return to the preset's values.
    void setExperiment(Experiment experiment);
    void setSweep(Sweep sweep);
    /// The same, and it opens the sources.
    void adoptSweep(const Sweep& sweep);

    /// Runs and trainings join the queue.
    void run() { run(sweep_); }
    void run(const Sweep& sweep);
    /// Asks for a finished run to be shown.
    void showRunOf(const Experiment& experiment) { emit runWanted(experiment); }
    void train(const std::filesystem::path& modelFile);
    /// Trains on all of an experiment's data, and hands the model to Live.
    void useInLive(const Experiment& experiment, const QString& title);
    void extract(const ExportRequest& request);
    /// Calls `write` on a worker thread, and says how it went. `saved` is called only if it went well.
    void save(const std::filesystem::path& file, const std::function<void()>& write,
              const Task::Completion& saved = {});

signals:
    void collectionChanged();
    /// It follows `collectionChanged`, unless that was for an edit.
    void dataOpened();
    void loadingFailed();
    /// The sources were not opened, because the user must first select one of several plausible readings.
    void importAmbiguous(const bellbird::Sources& sources, const bellbird::ImportSummary& summary);
    void experimentChanged();
    void trackOpened(const bellbird::Instance& track);
    /// What was dropped or chosen has been opened.
    void opened(const bellbird::gui::Paths& paths);
    void extractionOpened(const bellbird::ExportRequest& request);
    /// The user has queued a run, a sweep or a training. Those that start later in their turn do not say so.
    void learningStarted();
    void runFinished(const bellbird::gui::SharedRun& run, bellbird::gui::RunKind kind);
    void runWanted(const bellbird::Experiment& experiment);
    void sweepOpened();
    void runOpened(const bellbird::gui::SharedRun& run);
    void liveWanted();
    void informed(const QString& message);

private:
    void startOpening(const Paths& paths, const Task::Work& work);
    /// Empty unless it is one of Bellbird's own files.
    Task::Completion openDocument(const Paths& paths, const Context& context);
    Task::Completion offerModel(const QString& title, const Model& model);
    Task::Completion openExperiment(const Sweep& stored, const QString& name, const Context& context);
    Task::Completion openExtraction(const std::filesystem::path& file, const Context& context);
    Task::Completion openData(const Sources& sources, const Context& context);
    Task::Completion inform(const QStringList& lines, std::span<const Problem> problems = {});

    const Cache cache_;
    const std::filesystem::path demoFolder_;
    SharedCollection collection_;
    Sweep sweep_;
    std::unique_ptr<SweepLibrary> sweeps_;
    std::unique_ptr<RunQueue> queue_;
    Task loading_;
    Task extracting_;
    /// A save that fails must say so, even if another has begun since.
    Task saving_{Task::Replaced::StillHeard};
    LiveSession live_;
};

} // namespace bellbird::gui
