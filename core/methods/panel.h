#pragma once

#include "core/learn/learner.h"
#include "core/methods/codebook.h"
#include "core/methods/input_encoder.h"
#include "core/methods/member.h"

namespace bellbird {

/// Asked only by the K-SVD member, from any thread.
using FrameSource = std::function<std::shared_ptr<const Frames>(size_t row, const Context&)>;

/// Instances to classify.
struct Queries {
    size_t rows = 0;
    std::vector<Subspace> subspaces;
    FrameSource framesOf;

    /// The songs without their labels. They and the store outlive the queries.
    static Queries of(const TrainingSet& songs, FrameStore& frames);
};

/// What one member says of some queries.
struct Opinion {
    ClassProbabilities probabilities;
    double seconds = 0;
    /// How many of each query's excerpts chose each class; no rows if tracks are described whole.
    RowTable<size_t> votes;

    std::vector<size_t> labels() const;
};

/// The members of an ensemble that read the same input, and so share much of their work. Immutable once fitted.
/// Every list has an entry for each member.
class Panel {
public:
    Panel() = default;
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    virtual ~Panel() = default;

    /// Leaves progress to the caller.
    virtual std::vector<Opinion> opinions(const Queries& queries, const Context& context) const = 0;
    /// Empty for a model that people cannot read.
    virtual std::vector<QString> descriptions() const = 0;
    /// What it needs of the queries' subspaces.
    virtual std::span<const InputEncoder::Part> inputs() const = 0;
    virtual Json toJson() const = 0;
};

struct FittedPanel {
    std::shared_ptr<const Panel> panel;
    /// How long each member took.
    std::vector<double> seconds;
};

/// How a panel is made: learners on some subspaces side by side or, with no subspaces, the K-SVD pipeline.
struct PanelDesign {
    std::vector<Member> members;
    std::vector<QString> subspaces;

    bool isKsvd() const { return subspaces.empty(); }
    /// Rough seconds for a fit.
    double cost(const TrainingSet& training, const Settings& settings) const;
    FittedPanel fit(const TrainingSet& training, const Settings& settings, const Workspace& workspace, Seed seed,
                    const Context& context) const;
    std::shared_ptr<const Panel> fromJson(const Json& json, const Settings& settings,
                                          const std::vector<QString>& classes) const;
};

/// The panels for an ensemble's cells, whose members are `membersOf` those cells, in order.
std::vector<PanelDesign> designPanels(const Settings& settings, std::span<const Member> cells);

} // namespace bellbird
