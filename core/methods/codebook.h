#pragma once

#include "core/base/json_fwd.h"
#include "core/cache/cache.h"
#include "core/methods/ksvd_config.h"
#include "core/methods/training_set.h"
#include "core/numeric/histogram.h"
#include "core/sparse/coder.h"

namespace bellbird {

/// What the steps of one run share. Neither holds a label, and both answer only for the instances they are asked about.
struct Workspace {
    FrameStore& frames;
    const Cache& cache;
};

/// One K-SVD dictionary per class, joined, which turns a song's frames into window histograms. Immutable.
class Codebook {
public:
    static Codebook learn(const TrainingSet& training, const KsvdConfig& config, const Workspace& workspace, Seed seed,
                          const Context& context);
    static Codebook fromJson(const Json& json, const KsvdConfig& config);
    Json toJson() const;

    size_t classes() const { return errors_.size(); }
    size_t atoms() const { return atoms_->rows(); }
    /// Of unit length. The atoms are in the order of their classes.
    std::span<const float> atom(size_t index) const { return atoms_->row(index); }
    std::span<const size_t> classOfEachAtom() const { return classOfAtom_; }
    size_t windowFrames() const { return windowFrames_; }
    /// For each class, the error after each iteration.
    const std::vector<std::vector<double>>& learningCurves() const { return errors_; }

    Codes encode(const Frames& frames, const Context& context) const { return coder_.encode(frames.all(), context); }
    std::vector<Histogram> describe(const Frames& frames, const Context& context) const;
    /// The share of the windows' weight that falls on each class's atoms.
    std::vector<double> usage(std::span<const Histogram> windows) const;

private:
    Codebook(const std::vector<LearntDictionary>& dictionaries, const KsvdConfig& config);

    std::shared_ptr<const PaddedMatrix> atoms_;
    Coder coder_;
    size_t windowFrames_;
    std::vector<size_t> classOfAtom_;
    std::vector<std::vector<double>> errors_;
};

} // namespace bellbird
