#pragma once

#include "core/methods/codebook.h"

#include <ranges>

namespace bellbird {

/// The class dictionaries of sparse coding without the classifier, for looking at and listening to. Immutable.
class Dictionaries {
public:
    /// From all but the test tracks of surveyed data: the atoms that a model trained on it has, and the same entries
    /// of the cache. The settings hold `ksvdParameters`, and the workspace's frames are of that kind.
    static Dictionaries learn(const Dataset& dataset, const Settings& settings, Seed seed, const Workspace& workspace,
                              const Context& context);
    /// Throws FileError unless it is a K-SVD model.
    static Dictionaries ofModelFile(const std::filesystem::path& path);

    const std::vector<QString>& classes() const { return classes_; }
    const Settings& settings() const { return settings_; }
    const FrameOptions& frames() const { return frames_; }
    const Codebook& codebook() const { return codebook_; }

    size_t classOf(size_t atom) const { return codebook_.classOfEachAtom()[atom]; }
    std::ranges::iota_view<size_t, size_t> atomsOf(size_t label) const;
    /// Counted from 1 within its class.
    size_t numberOf(size_t atom) const { return atom - atomsOf(classOf(atom)).front() + 1; }

private:
    Dictionaries(std::vector<QString> classes, Settings settings, Codebook codebook);

    std::vector<QString> classes_;
    Settings settings_;
    FrameOptions frames_;
    Codebook codebook_;
};

} // namespace bellbird
