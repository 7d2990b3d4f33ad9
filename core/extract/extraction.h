#pragma once

#include "core/extract/feature_choice.h"
#include "core/extract/survey.h"
#include "core/features/excerpts.h"

#include <map>
#include <mutex>

namespace bellbird {

class TrackAnalysis;

/// Gathers the chosen features of a collection. Each extractor runs once for each content, here or in the cache.
class FeatureStore {
public:
    /// See feature_choice.h for the names.
    FeatureStore(std::vector<QString> names, Cache cache, const Excerpting& excerpting = {});

    /// Takes a recording that was decoded anyway, as a RecordingVisitor does. Thread-safe; reports no progress.
    void offer(const Digest& content, Signal signal, const Context& context);

    /// A subspace for each chosen set, in the order chosen, with a row for each instance of a surveyed dataset.
    /// A track that fails first moves to the dataset's problems. Throws UsageError for a name that is unknown or
    /// that this data cannot give, and Error if no track is left.
    std::vector<Subspace> subspacesOf(Dataset& dataset, const Context& context);

private:
    std::vector<const Extractor*> lacking(const Digest& content, std::span<const Extractor* const> wanted);
    void compute(const Digest& content, TrackAnalysis& analysis, std::span<const Extractor* const> needed,
                 const Context& context);
    void keep(const Digest& content, const Extractor& extractor, Extractor::Values values);
    void completeAll(Dataset& dataset, std::span<const Extractor* const> wanted, const Context& context);
    /// Takes the set's values out of `kept_`, so that they are never held twice.
    Subspace assemble(const RegisteredSet& chosen, const Dataset& dataset);

    std::vector<QString> names_;
    std::vector<RegisteredSet> sets_;
    Cache cache_;
    Excerpting excerpting_;
    std::mutex mutex_;
    /// Sets that were not chosen are empty.
    std::map<std::pair<Digest, const Extractor*>, Extractor::Values> kept_;
};

struct ExtractedData {
    Dataset dataset;
    std::vector<Subspace> subspaces;
};

/// Surveys the sources and extracts their features, decoding each file at most once. Without names it takes
/// `usualFeatures`.
ExtractedData extractFeatures(const Sources& sources, const std::vector<QString>& names, const Cache& cache,
                              const Context& context);
/// The same for what `readSources` has already listed, and for exactly `names`.
ExtractedData extractFeatures(Dataset listed, const Sources& sources, const std::vector<QString>& names,
                              const Cache& cache, const Context& context);

/// Subspaces of one row for registered sets, with the values that a collection would get. Throws UsageError for
/// any other name.
std::vector<Subspace> extractFeatures(Signal signal, const std::vector<QString>& names, const Context& context,
                                      const Excerpting& excerpting = {});

struct ExtractedFile {
    std::vector<Subspace> subspaces;
    /// For the user; empty if the file is whole.
    QString damageReport;
};

/// The same for an audio or MIDI file. Throws FileError if it is unusable, or is MIDI where a set needs sound.
ExtractedFile extractFeaturesOfFile(const std::filesystem::path& path, const std::vector<QString>& names,
                                    const Context& context, const Excerpting& excerpting = {});

} // namespace bellbird
