#pragma once

#include "core/atoms/dictionaries.h"

namespace bellbird {

/// How the tracks of a collection use each atom, when they are coded against all dictionaries at once.
class AtomUsage {
public:
    static constexpr double momentSeconds = 1;
    static constexpr size_t mostMoments = 10;

    /// The second of one track that uses an atom most.
    struct Moment {
        /// Its row in the dataset.
        uint32_t track = 0;
        float seconds = 0;
        /// Of a second's frames, those that use the atom.
        float share = 0;
        /// The sum of the magnitudes of the atom's coefficients, which settles ties.
        float weight = 0;

        bool operator==(const Moment&) const = default;
    };

    /// The data is surveyed audio. Tracks without labels count as one class, whose name is empty.
    static AtomUsage count(const Dictionaries& dictionaries, const Dataset& dataset, const Workspace& workspace,
                           const Context& context);

    /// Those of the tracks, which need not be those of the dictionaries.
    const std::vector<QString>& classes() const { return classes_; }
    /// The frames that use the atom.
    size_t frames(size_t atom) const;
    size_t frames(size_t atom, size_t label) const { return frames_[atom * classes_.size() + label]; }
    /// The frames with sound in them that a class has.
    size_t framesOfClass(size_t label) const { return classFrames_[label]; }
    size_t tracks(size_t atom) const { return tracks_[atom]; }
    /// The strongest first, each from another track.
    std::span<const Moment> moments(size_t atom) const;

    /// For each class, the share of its frames that use the atom. So the sizes of the classes play no part.
    std::vector<double> ratesOf(size_t atom) const;
    /// The greatest of those rates over their sum: 1 for an atom that one class alone uses, 0 for an unused one.
    double selectivityOf(size_t atom) const;
    /// How a class's uses of atoms are shared among the dictionaries.
    std::vector<double> sharesOfDictionaries(size_t label, const Dictionaries& dictionaries) const;

    bool operator==(const AtomUsage&) const = default;

private:
    struct TrackUse;

    AtomUsage(std::vector<QString> classes, size_t atoms);
    void add(size_t label, const TrackUse& use);
    Json toJson() const;
    void read(const Json& json, size_t tracks);

    std::vector<QString> classes_;
    std::vector<uint64_t> classFrames_;
    std::vector<uint32_t> frames_;
    std::vector<uint32_t> tracks_;
    /// `mostMoments` places for each atom.
    std::vector<Moment> moments_;
};

} // namespace bellbird
