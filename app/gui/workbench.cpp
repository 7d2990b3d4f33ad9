#include "app/gui/workbench.h"

#include "app/gui/experiment/run_queue.h"
#include "app/gui/experiment/sweep_library.h"
#include "core/audio/decode.h"
#include "core/base/files.h"
#include "core/demo/demo.h"
#include "core/experiment/extraction_file.h"
#include "core/experiment/presets.h"
#include "core/experiment/run_file.h"
#include "core/import/import_roles.h"
#include "core/methods/grid.h"
#include "core/sweep/sweep_effects.h"
#include "core/sweep/sweep_file.h"

namespace bellbird::gui {

namespace fs = std::filesystem;

namespace {

bool isFolder(const fs::path& path) {
    std::error_code reportedWhenRead;
    return fs::is_directory(path, reportedWhenRead);
}

} // namespace

Workbench::Workbench(Cache cache, fs::path demoFolder)
    : cache_(std::move(cache)),
      demoFolder_(std::move(demoFolder)),
      sweep_{getDefaultPreset().experiment()},
      sweeps_(std::make_unique<SweepLibrary>()),
      queue_(std::make_unique<RunQueue>(cache_)) {
    connect(&loading_, &Task::failed, this, &Workbench::loadingFailed);
    connect(&queue(), &RunQueue::runFinished, this,
            [this](const SharedRun& run) { emit runFinished(run, RunKind::Single); });
    connect(&queue(), &RunQueue::pointFinished, this,
            [this](const SharedRun& run) { emit runFinished(run, RunKind::SweepPoint); });
    connect(&queue(), &RunQueue::sweepGrew, &sweeps(), &SweepLibrary::update);
    connect(&queue(), &RunQueue::troubled, this, &Workbench::informed);
    connect(&sweeps(), &SweepLibrary::troubled, this, &Workbench::informed);
}

Workbench::~Workbench() = default;

bool Workbench::isLearning() const {
    return queue_->task().isRunning();
}

std::vector<Task*> Workbench::tasks() {
    return {&loading_, &queue_->task(), &sweeps_->task(), &extracting_, &saving_, live_.tasks()[0], live_.tasks()[1]};
}

void Workbench::startOpening(const Paths& paths, const Task::Work& work) {
    loading_.start(tr("Opening %1").arg(namesOf(paths)), [this, paths, work](const Context& context) {
        return [this, paths, complete = work(context)] {
            complete();
            emit opened(paths);
        };
    });
}

void Workbench::open(const Paths& paths) {
    if (std::ranges::all_of(paths, [](const fs::path& path) { return hasAudioSuffix(path) && !isFolder(path); })) {
        classify(paths);
        return;
    }
    startOpening(paths, [this, paths](const Context& context) {
        const Task::Completion document = openDocument(paths, context);
        return document ? document : openData({.data = paths}, context);
    });
}

void Workbench::classify(const Paths& paths) {
    startOpening(paths, [this, paths](const Context& context) {
        const Task::Completion document = openDocument(paths, context);
        return document ? document : [this, paths] {
            emit liveWanted();
            live_.open(paths);
        };
    });
}

Task::Completion Workbench::openDocument(const Paths& paths, const Context& context) {
    if (paths.size() != 1) {
        return {};
    }
    const fs::path& path = paths.front();
    if (isStoredSweep(path)) {
        return [this, stored = SweepLibrary::read(path)] {
            sweeps_->add(stored);
            emit sweepOpened();
        };
    }
    if (isStoredRun(path)) {
        return [this, stored = std::make_shared<const Run>(loadRun(path))] { emit runOpened(stored); };
    }
    if (Model::isModelFile(path)) {
        return offerModel(toText(path.stem()), Model::load(path));
    }
    if (isExperimentFile(path) || isSweepFile(path)) {
        return openExperiment(loadSweep(path), toText(path), context);
    }
    return isExtractionFile(path) ? openExtraction(path, context) : Task::Completion();
}

void Workbench::openModel(const fs::path& file) {
    startOpening({file}, [this, file](const Context& /*context*/) {
        return offerModel(toText(file.stem()), Model::load(file));
    });
}

Task::Completion Workbench::offerModel(const QString& title, const Model& model) {
    return [this, title, model] {
        emit liveWanted();
        live_.addModel(title, model);
    };
}

Task::Completion Workbench::openExperiment(const Sweep& stored, const QString& name, const Context& context) {
    Task::Completion openItsData = inform({tr("The settings of %1 are in place.").arg(name)});
    try {
        if (!stored.base.sources.data.empty()) {
            openItsData = openData(stored.base.sources, context);
        }
    } catch (const Error& error) {
        openItsData = inform({tr("The settings are in place, but their data could not be opened:"), error.message()});
    }
    return [this, stored, openItsData] {
        openItsData();
        setSweep(stored);
    };
}

Task::Completion Workbench::openExtraction(const fs::path& file, const Context& context) {
    const ExportRequest request = loadExtraction(file);
    return [this, request, data = std::make_shared<const Collection>(request.sources, cache_, context)] {
        adopt(data);
        emit dataOpened();
        emit extractionOpened(request);
    };
}

void Workbench::adoptSweep(const Sweep& sweep) {
    if (sweep.base.sources == experiment().sources) {
        setSweep(sweep);
        emit informed(tr("The settings of %1 are in place.").arg(sweep.title()));
        return;
    }
    loading_.start(tr("Opening %1").arg(namesOf(sweep.base.sources.data)), [this, sweep](const Context& context) {
        return [this, complete = openExperiment(sweep, sweep.title(), context)] {
            const SharedCollection before = collection_;
            complete();
            if (collection_ != before) {
                emit sweepOpened();
            }
        };
    });
}

Task::Completion Workbench::openData(const Sources& sources, const Context& context) {
    return [this, data = std::make_shared<const Collection>(sources, cache_, context)] {
        const auto& instances = data->dataset.instances;
        const bool loneTrack = instances.size() == 1 && data->hasTracks() && data->classes.empty();
        // Unlabelled tracks are only viewed or classified, and the open collection stays.
        if (findAmbiguousRole(data->listed->import)) {
            emit importAmbiguous(data->sources, data->listed->import);
        } else if (loneTrack) {
            emit trackOpened(instances.front());
        } else if (data->isLooseSongs()) {
            emit liveWanted();
            live_.open(data->sources.data);
        } else {
            adopt(data);
            emit dataOpened();
        }
    };
}

void Workbench::openDemo() {
    loading_.start(tr("Composing the demo"), [this](const Context& context) {
        demo::writeCollection(demoFolder_, {}, context.part(0.85));
        return openData({.data = {demoFolder_}}, context.part(0.15));
    });
}

void Workbench::load(const Sources& sources) {
    loading_.start(tr("Opening %1").arg(namesOf(sources.data)),
                   [this, sources](const Context& context) { return openData(sources, context); });
}

void Workbench::adopt(const SharedCollection& collection) {
    if (collection_ && collection_->sources.data != collection->sources.data) {
        sweep_ = {sweep_.base}; // A sweep belongs to the data that it was set up for.
    }
    collection_ = collection;
    Settings& settings = sweep_.base.settings;
    if (hasGrid(settings)) {
        settings = withUsableGrid(settings, collection->dataset);
    } else if (!collection->dataset.isAll(Medium::Audio)) {
        const Preset preset = getDefaultPreset();
        sweep_ = {{preset.id, keepEvaluationSettings(preset, settings), sweep_.base.seed}};
    }
    sweep_.base.sources = collection->sources;
    sweep_ = resetIneffectiveSettings(sweep_, getDatasetLookup());
    emit collectionChanged();
    emit experimentChanged();
}

DatasetLookup Workbench::getDatasetLookup() const {
    return [collection = collection_](const Experiment& /*experiment*/) {
        return collection ? &collection->dataset : nullptr;
    };
}

void Workbench::setExperiment(Experiment experiment) {
    setSweep({std::move(experiment)});
}

void Workbench::setSweep(Sweep sweep) {
    sweep.base.sources = sweep_.base.sources;
    sweep_ = resetIneffectiveSettings(std::move(sweep), getDatasetLookup());
    emit experimentChanged();
}

void Workbench::run(const Sweep& sweep) {
    if (sweep.isSingle()) {
        queue_->addRun(sweep.base);
    } else {
        queue_->addSweep(sweep, sweeps_->newFile());
    }
    emit learningStarted();
}

void Workbench::train(const fs::path& modelFile) {
    const auto work = [this, modelFile, described = experiment()](const Context& context) {
        requireWritable(modelFile);
        const Model::Training training = Model::train(described, cache_, context);
        training.model.save(modelFile);
        QStringList lines{tr("Trained on %Ln track(s) and saved as %1", nullptr, static_cast<int>(training.tracks))
                              .arg(toText(modelFile))};
        std::ranges::copy(context.warnings(), std::back_inserter(lines));
        return inform(lines, training.problems);
    };
    queue_->add(tr("Training the model %1").arg(toText(modelFile.filename())), experiment(), work);
    emit learningStarted();
}

void Workbench::useInLive(const Experiment& experiment, const QString& title) {
    queue_->add(tr("Training on all the data"), experiment, [this, experiment, title](const Context& context) {
        return offerModel(title, Model::train(experiment, cache_, context).model);
    });
}

void Workbench::extract(const ExportRequest& request) {
    extracting_.start(tr("Extracting features"), [this, request](const Context& context) {
        const ExportResult result = exportFeatures(request, cache_, context);
        QStringList lines{tr("Wrote %n feature file(s) to %1", nullptr, static_cast<int>(result.files.size()))
                              .arg(toText(request.folder))};
        std::ranges::copy(result.notes, std::back_inserter(lines));
        return inform(lines, result.problems);
    });
}

void Workbench::save(const fs::path& file, const std::function<void()>& write, const Task::Completion& saved) {
    saving_.start(tr("Saving"), [this, file, write, saved](const Context& /*context*/) {
        write();
        return [saved, tell = inform({tr("Saved %1").arg(toText(file))})] {
            if (saved) {
                saved();
            }
            tell();
        };
    });
}

Task::Completion Workbench::inform(const QStringList& lines, std::span<const Problem> problems) {
    QStringList all = lines;
    if (!problems.empty()) {
        all << tr("%Ln problem(s); the first: %1", nullptr, static_cast<int>(problems.size()))
                   .arg(problems.front().text());
    }
    return [this, message = all.join(u'\n')] { emit informed(message); };
}

} // namespace bellbird::gui
