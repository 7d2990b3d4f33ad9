#pragma once

#include "core/audio/decode.h"
#include "core/audio/notes.h"
#include "core/cache/cache.h"
#include "core/import/sources.h"

namespace bellbird {

/// Sees each recording that had to be decoded, on a worker thread, so that nobody need decode it again.
using RecordingVisitor = std::function<void(const Digest& content, Signal signal)>;

/// Reads the sources and opens every track, to learn its format, length and content. A track that is unusable,
/// or lacks a label where others have one, moves to the problems. Throws Error if no track is left.
Dataset survey(const Sources& sources, const Cache& cache, const Context& context, const RecordingVisitor& visit = {});
/// The same for what `readSources` has already listed.
Dataset survey(Dataset dataset, const Sources& sources, const Cache& cache, const Context& context,
               const RecordingVisitor& visit);

/// The two halves of a survey. This one opens the tracks, records their health and finds the repeats among them.
void examineTracks(Dataset& dataset, const Cache& cache, const Context& context, const RecordingVisitor& visit = {});
/// Moves what is unusable to the problems, and returns the former row of each instance that is left.
std::vector<size_t> keepUsable(Dataset& examined, const Sources& sources);
/// Throws Error, listing the problems, if the training data or a supplied test set has no instance.
void requireInstances(const Dataset& dataset, const Sources& sources);

Digest digestOfSound(Signal signal);
Digest digestOfNotes(const Notes& notes);
/// Throws FileError unless the two digests of a file agree.
void requireUnchanged(const std::filesystem::path& path, const Digest& earlier, const Digest& now);

} // namespace bellbird
