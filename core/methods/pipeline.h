#pragma once

#include "core/audio/mono_signal.h"
#include "core/base/context.h"
#include "core/base/json_fwd.h"
#include "core/dataset/track_credit.h"
#include "core/evaluate/vote.h"
#include "core/methods/member.h"

#include <filesystem>
#include <optional>

namespace bellbird {

/// What a pipeline says of one instance.
struct Analysis {
    Verdict verdict;
    /// K-SVD only: the share of the song's code on each class's dictionary.
    std::vector<double> usage;
    /// Only when an ensemble of several members analyses a sound: the label that each gave.
    std::vector<size_t> memberLabels;
};

/// For one file or row: a verdict, a problem, or both for a file that was read only in part.
struct Answer {
    std::filesystem::path path;
    std::optional<Verdict> verdict;
    QString problem;
    /// Only for a row of the feature file at `path`.
    QString id;
    /// From the tags of the track at `path`.
    TrackCredit credit;
};

/// All that a method has learnt from a training part. Immutable, so threads share it.
class Pipeline {
public:
    virtual ~Pipeline() = default;

    virtual const std::vector<QString>& classes() const = 0;
    /// For a binary document.
    virtual Json toJson() const = 0;

    /// Whether a recording is all that it needs, and no feature file, words or metadata.
    virtual bool classifiesSound() const { return true; }
    /// Throws Error unless it classifies sound.
    virtual Analysis analyse(Signal signal, const Context& context) const = 0;
    /// The length of sound that it is used to judging at a time.
    virtual double stretchSeconds() const = 0;
    /// Those behind `memberLabels`.
    virtual std::vector<Member> members() const { return {}; }
    /// Answers for files, and for the tracks in folders and lists, in order. Unless overridden, by their sound.
    virtual std::vector<Answer> classifySources(std::span<const std::filesystem::path> sources,
                                                const Context& context) const;

protected:
    /// Throws FileError.
    virtual Answer classifyTrack(const std::filesystem::path& path, const Context& context) const;
};

} // namespace bellbird
