#pragma once

#include "core/cache/cache.h"
#include "core/experiment/experiment.h"
#include "core/methods/pipeline.h"

namespace bellbird {

/// A trained pipeline with the description that made it. Immutable, and cheap to copy.
class Model {
public:
    struct Training;

    /// Fits to all of the experiment's data; its test set and evaluation settings play no part, except `group`.
    static Training train(const Experiment& experiment, const Cache& cache, const Context& context);
    static Model load(const std::filesystem::path& path);
    /// The genre model that comes with Bellbird, found from where the program lies.
    static std::filesystem::path builtInFile();
    static bool isModelFile(const std::filesystem::path& path);
    void save(const std::filesystem::path& path) const;

    const Experiment& experiment() const { return experiment_; }
    const std::vector<QString>& classes() const { return pipeline_->classes(); }
    const Pipeline& pipeline() const { return *pipeline_; }

    /// Answers for tracks, for those in folders and lists, or for the rows of feature files, in order.
    std::vector<Answer> classify(std::span<const std::filesystem::path> sources, const Context& context) const;

private:
    Model(Experiment experiment, std::shared_ptr<const Pipeline> pipeline);

    Experiment experiment_;
    std::shared_ptr<const Pipeline> pipeline_;
};

struct Model::Training {
    Model model;
    size_t tracks;
    std::vector<Problem> problems;
};

} // namespace bellbird
