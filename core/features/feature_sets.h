#pragma once

#include "core/audio/mono_signal.h"
#include "core/audio/notes.h"
#include "core/base/context.h"
#include "core/dataset/feature_table.h"

namespace bellbird {

/// Notes come from a MIDI file or from transcribing sound. A MIDI file has no sound.
enum class FeatureInput : uint8_t { Sound, NoteList };

/// A fixed list of numbers that describes a track. Nothing in it is learnt from other tracks.
struct FeatureSet {
    /// Stable and in lower case: it names the set in settings, stored models and exported files.
    QString id;
    QString title;
    QString help;
    /// Stable and not translated.
    std::vector<QString> attributes;
    std::optional<MatrixShape> shape;
    /// A set without attributes is only material, of this size, for a PatchCoder to learn from and describe.
    size_t rawValues = 0;

    size_t size() const { return attributes.size() + rawValues; }
};

/// One pass over a track, which gives a family of feature sets.
struct Extractor {
    /// Only the member that `input` names is filled.
    struct Material {
        Signal signal;
        const Notes& notes;
    };
    /// For each of the sets, as many values as its size.
    using Values = std::vector<std::vector<float>>;

    /// Stands for all of the sets, wherever sets are named.
    QString id;
    QString title;
    FeatureInput input = FeatureInput::Sound;
    std::vector<FeatureSet> sets;
    /// Thread-safe.
    Values (*compute)(const Material& material, const Context& context) = nullptr;
    /// A shorter recording gets features too, but less reliable ones.
    double shortestSeconds = 0;
};

/// A feature set's place in the registry.
struct RegisteredSet {
    const Extractor* extractor = nullptr;
    size_t index = 0;

    const FeatureSet& set() const { return extractor->sets[index]; }
    bool operator==(const RegisteredSet&) const = default;
};

/// Every extractor, in the order in which they are shown.
const std::vector<Extractor>& extractors();

/// The set with this ID, or all the sets of the extractor with this ID, whatever its letter case; else none.
std::vector<RegisteredSet> findFeatureSets(const QString& id);

} // namespace bellbird
