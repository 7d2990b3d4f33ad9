#pragma once

#include "core/ensemble/committee.h"
#include "core/methods/ensemble_config.h"
#include "core/methods/panel.h"
#include "core/methods/pipeline.h"

namespace bellbird {

/// What an ensemble is made of, before it has learnt anything.
struct EnsembleDesign {
    Settings settings;
    std::vector<Member> cells;
    /// Those of the cells' subspaces that are computed from tracks; the others come with the data.
    std::vector<QString> computed;
};

/// A fitted Cartesian ensemble (Lidy et al. 2010): the members, and who has how much say. Immutable.
class EnsembleModel : public Pipeline {
public:
    /// Sees each panel, on a worker thread, as soon as it has learnt from the whole training part.
    using PanelVisitor = std::function<void(size_t firstMember, const Panel& panel)>;
    struct Fitted;

    /// Evaluation and training both come through here, with nothing but the training part. The model's classes
    /// are those of `training.counted()`.
    static Fitted fit(const TrainingSet& training, const EnsembleDesign& design, const Workspace& workspace, Seed seed,
                      const Context& context, const PanelVisitor& visit = {});
    static EnsembleModel fromJson(const Json& json, const Settings& settings);
    Json toJson() const override;

    const std::vector<QString>& classes() const override { return classes_; }
    /// A lone member has none.
    const std::optional<Committee>& committee() const { return committee_; }

    /// For each member.
    std::vector<Opinion> opinions(const Queries& queries, const Context& context) const;
    /// For each row. A lone member's probabilities are its own, whatever the rule.
    std::vector<Verdict> decide(std::span<const Opinion> opinions, CombinationRule rule) const;

    bool classifiesSound() const override;
    Analysis analyse(Signal signal, const Context& context) const override;
    double stretchSeconds() const override;
    std::vector<Member> members() const override;
    std::vector<Answer> classifySources(std::span<const std::filesystem::path> sources,
                                        const Context& context) const override;

protected:
    Answer classifyTrack(const std::filesystem::path& path, const Context& context) const override;

private:
    EnsembleModel(EnsembleDesign design, std::vector<QString> classes)
        : design_(std::move(design)), config_(design_.settings), classes_(std::move(classes)) {}

    std::vector<InputEncoder::Part> inputs() const;
    std::vector<Analysis> classifyRows(const Dataset& dataset, FrameSource framesOf, const Context& context) const;

    EnsembleDesign design_;
    EnsembleConfig config_;
    std::vector<QString> classes_;
    std::vector<std::shared_ptr<const Panel>> panels_;
    std::optional<Committee> committee_;
};

struct EnsembleModel::Fitted {
    EnsembleModel model;
    /// For each member, with its inner folds.
    std::vector<double> seconds;
};

} // namespace bellbird
