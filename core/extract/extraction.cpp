#include "core/extract/extraction.h"

#include "core/audio/midi_file.h"
#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/features/track_analysis.h"

namespace bellbird {

namespace {

using Extractors = std::vector<const Extractor*>;

Extractors extractorsOf(std::span<const RegisteredSet> sets) {
    Extractors found;
    for (const RegisteredSet& set : sets) {
        if (!std::ranges::contains(found, set.extractor)) {
            found.push_back(set.extractor);
        }
    }
    return found;
}

Digest cacheKey(const Digest& content, const Extractor& extractor, const Excerpting& excerpting) {
    return Cache::key("features")
        .add(extractor.id)
        .add(content)
        .add(excerpting.seconds.value_or(0))
        .add(excerpting.most)
        .add(excerpting.speedChange)
        .digest();
}

Json entryOf(const Extractor::Values& values) {
    Json sets = Json::array();
    for (const std::vector<float>& set : values) {
        sets.push_back(packArray<float>(set));
    }
    return {{"sets", std::move(sets)}};
}

Extractor::Values valuesIn(const Json& entry, const Extractor& extractor) {
    Extractor::Values values;
    for (const FeatureSet& set : extractor.sets) {
        values.push_back(unpackArray<float>(entry.at("sets").at(values.size())));
        expect(!values.back().empty() && values.back().size() % set.size() == 0);
    }
    return values;
}

Subspace subspaceOf(const FeatureSet& set, std::vector<std::vector<float>> rows, const Excerpting& excerpting) {
    if (excerpting.seconds || set.attributes.empty()) {
        return Subspace::ofExcerpts(set.id, set.attributes, set.size(), std::move(rows));
    }
    FeatureTable table = FeatureTable::ofFloats(set.attributes, rows, set.shape);
    table.name = set.id;
    return {set.id, std::move(table)};
}

std::vector<Subspace> subspacesOfOne(TrackAnalysis& analysis, std::span<const RegisteredSet> sets,
                                     const Excerpting& excerpting, const Context& context) {
    const Extractors needed = extractorsOf(sets);
    std::map<const Extractor*, Extractor::Values> values;
    for (const Extractor* extractor : needed) {
        values[extractor] = analysis.run(*extractor, context.part(1.0 / static_cast<double>(needed.size())));
    }
    std::vector<Subspace> subspaces;
    for (const RegisteredSet& chosen : sets) {
        subspaces.push_back(subspaceOf(chosen.set(), {values[chosen.extractor][chosen.index]}, excerpting));
    }
    return subspaces;
}

/// Opens a file and hands `work` its analysis. Returns the damage report; every failure is a FileError.
QString analyseFile(const std::filesystem::path& path, const std::optional<Digest>& surveyed,
                    const Excerpting& excerpting, const Context& context,
                    const std::function<void(TrackAnalysis&)>& work) {
    const auto run = [&](TrackAnalysis analysis) {
        try {
            work(analysis);
        } catch (const Error& error) {
            throw FileError(path, error.message());
        }
    };
    if (isMidiFile(path)) {
        const MidiPiece piece = readMidiFile(path);
        if (surveyed) {
            requireUnchanged(path, *surveyed, digestOfNotes(piece.notes));
        }
        run(TrackAnalysis(piece.notes));
        return piece.damageReport();
    }
    QString damageReport;
    withRecording(path, context, [&](const Recording& recording) {
        if (surveyed) {
            requireUnchanged(path, *surveyed, digestOfSound(recording.samples));
        }
        run(TrackAnalysis(recording.samples, excerpting));
        damageReport = recording.damageReport();
    });
    return damageReport;
}

/// `failures` has a reason for each instance that must go, and is empty for the others.
void removeFailures(Dataset& dataset, std::span<const QString> failures) {
    const bool hadTestSet = std::ranges::any_of(dataset.instances, &Instance::forTesting);
    std::vector<size_t> usable;
    for (size_t row = 0; row < failures.size(); ++row) {
        const Instance& instance = dataset.instances[row];
        if (failures[row].isEmpty()) {
            usable.push_back(row);
        } else {
            dataset.problems.push_back(
                {instance.track.path.empty() ? toPath(instance.id) : instance.track.path, failures[row]});
        }
    }
    if (usable.size() == failures.size()) {
        return;
    }
    dataset.keep(usable);
    if (std::ranges::all_of(dataset.instances, &Instance::forTesting) ||
        (hadTestSet && std::ranges::none_of(dataset.instances, &Instance::forTesting))) {
        throw Error(Text::tr("no track gives the chosen features") + u"\n  " + dataset.problems.back().text());
    }
}

void warnOfShortTracks(const Dataset& dataset, const Extractor& extractor, const Context& context) {
    const auto count = std::ranges::count_if(
        dataset.instances, [&](const Instance& one) { return one.track.seconds < extractor.shortestSeconds; });
    if (count > 0) {
        context.warn(Text::tr("The \"%1\" features are less reliable for the %n track(s) shorter than %2 s.", nullptr,
                              static_cast<int>(count))
                         .arg(extractor.id)
                         .arg(extractor.shortestSeconds, 0, 'f', 2));
    }
}

} // namespace

FeatureStore::FeatureStore(std::vector<QString> names, Cache cache, const Excerpting& excerpting)
    : names_(std::move(names)), cache_(std::move(cache)), excerpting_(excerpting) {
    for (const QString& name : names_) {
        sets_.append_range(findFeatureSets(name));
    }
}

void FeatureStore::keep(const Digest& content, const Extractor& extractor, Extractor::Values values) {
    for (size_t index = 0; index < values.size(); ++index) {
        if (!std::ranges::contains(sets_, RegisteredSet{&extractor, index})) {
            values[index] = std::vector<float>();
        }
    }
    const std::scoped_lock lock(mutex_);
    kept_.try_emplace({content, &extractor}, std::move(values));
}

/// Takes what the cache has, and returns the extractors that must still run.
Extractors FeatureStore::lacking(const Digest& content, std::span<const Extractor* const> wanted) {
    const auto isKept = [&](const Extractor* extractor) {
        const std::scoped_lock lock(mutex_);
        return kept_.contains({content, extractor});
    };
    Extractors needed;
    for (const Extractor* extractor : wanted) {
        const auto read = [&](const Json& entry) { keep(content, *extractor, valuesIn(entry, *extractor)); };
        if (!isKept(extractor) && !cache_.load(cacheKey(content, *extractor, excerpting_), read)) {
            needed.push_back(extractor);
        }
    }
    return needed;
}

void FeatureStore::compute(const Digest& content, TrackAnalysis& analysis, std::span<const Extractor* const> needed,
                           const Context& context) {
    for (const Extractor* extractor : needed) {
        Extractor::Values values = analysis.run(*extractor, context.part(0));
        cache_.store(cacheKey(content, *extractor, excerpting_), [&] { return entryOf(values); }, context);
        keep(content, *extractor, std::move(values));
    }
}

void FeatureStore::offer(const Digest& content, Signal signal, const Context& context) {
    TrackAnalysis analysis(signal, excerpting_);
    try {
        compute(content, analysis, lacking(content, extractorsOf(sets_)), context);
    } catch (const Error&) {
        return; // subspacesOf meets the failure again, and knows the file's name
    }
}

void FeatureStore::completeAll(Dataset& dataset, std::span<const Extractor* const> wanted, const Context& context) {
    std::vector<QString> failures(dataset.instances.size());
    parallelFor(failures.size(), [&](size_t row) {
        const Instance& instance = dataset.instances[row];
        try {
            if (const Extractors needed = lacking(instance.content, wanted); !needed.empty()) {
                analyseFile(instance.track.path, instance.content, excerpting_, context,
                            [&](TrackAnalysis& analysis) { compute(instance.content, analysis, needed, context); });
            }
        } catch (const FileError& error) {
            failures[row] = error.problem().message;
        }
        context.advance(1.0 / static_cast<double>(failures.size()));
    });
    removeFailures(dataset, failures);
}

Subspace FeatureStore::assemble(const RegisteredSet& chosen, const Dataset& dataset) {
    std::vector<std::vector<float>> rows;
    rows.reserve(dataset.instances.size());
    std::map<Digest, size_t> firstRows;
    for (const Instance& instance : dataset.instances) {
        if (const auto [first, isNew] = firstRows.try_emplace(instance.content, rows.size()); isNew) {
            rows.push_back(std::move(kept_.at({instance.content, chosen.extractor})[chosen.index]));
        } else {
            rows.push_back(rows[first->second]);
        }
    }
    return subspaceOf(chosen.set(), std::move(rows), excerpting_);
}

std::vector<Subspace> FeatureStore::subspacesOf(Dataset& dataset, const Context& context) {
    const std::vector<ChosenFeatures> chosen = chooseFeatures(names_, dataset);
    std::vector<RegisteredSet> registered;
    for (const ChosenFeatures& one : chosen) {
        if (const auto* set = std::get_if<RegisteredSet>(&one)) {
            registered.push_back(*set);
        }
    }
    const Extractors wanted = extractorsOf(registered);
    if (wanted.empty()) {
        context.advance(1);
    } else {
        const Stage stage(context, "features", Text::tr("Extracting features"));
        completeAll(dataset, wanted, context);
    }
    for (const Extractor* extractor : wanted) {
        warnOfShortTracks(dataset, *extractor, context);
    }

    std::vector<Subspace> subspaces;
    for (const ChosenFeatures& one : chosen) {
        context.throwIfCancelled();
        const auto* set = std::get_if<RegisteredSet>(&one);
        subspaces.push_back(set ? assemble(*set, dataset) : dataset.subspaces[std::get<size_t>(one)]);
    }
    kept_.clear();
    return subspaces;
}

ExtractedData extractFeatures(const Sources& sources, const std::vector<QString>& names, const Cache& cache,
                              const Context& context) {
    Dataset listed = readSources(sources, context.part(0.05));
    const std::vector<QString> selectedNames = names.empty() ? usualFeatures(listed) : names;
    return extractFeatures(std::move(listed), sources, selectedNames, cache, context.part(0.95));
}

ExtractedData extractFeatures(Dataset listed, const Sources& sources, const std::vector<QString>& names,
                              const Cache& cache, const Context& context) {
    // The names are validated before any file is decoded.
    chooseFeatures(names, listed);
    FeatureStore store(names, cache);
    ExtractedData data{survey(std::move(listed), sources, cache, context.part(0.8),
                              [&](const Digest& content, Signal signal) { store.offer(content, signal, context); })};
    data.subspaces = store.subspacesOf(data.dataset, context.part(0.2));
    return data;
}

std::vector<Subspace> extractFeatures(Signal signal, const std::vector<QString>& names, const Context& context,
                                      const Excerpting& excerpting) {
    TrackAnalysis analysis(signal, excerpting);
    return subspacesOfOne(analysis, chooseFeatureSets(names), excerpting, context);
}

ExtractedFile extractFeaturesOfFile(const std::filesystem::path& path, const std::vector<QString>& names,
                                    const Context& context, const Excerpting& excerpting) {
    const std::vector<RegisteredSet> sets = chooseFeatureSets(names);
    ExtractedFile file;
    file.damageReport = analyseFile(path, std::nullopt, excerpting, context, [&](TrackAnalysis& analysis) {
        file.subspaces = subspacesOfOne(analysis, sets, excerpting, context);
    });
    return file;
}

} // namespace bellbird
