#include "core/methods/panel.h"

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/methods/ensemble_config.h"
#include "core/methods/grid.h"
#include "core/methods/ksvd_model.h"
#include "core/methods/learner_panel.h"

namespace bellbird {

namespace {

class KsvdPanel : public Panel {
public:
    explicit KsvdPanel(KsvdModel model) : model_(std::move(model)) {}

    std::vector<Opinion> opinions(const Queries& queries, const Context& context) const override {
        Opinion opinion{{queries.rows, model_.classes().size()}};
        opinion.seconds = timeInIsolation([&] {
            parallelFor(queries.rows, [&](size_t row) {
                const Verdict verdict = model_.analyse(*queries.framesOf(row, context), context).verdict;
                std::ranges::copy(verdict.probabilities, opinion.probabilities.row(row).begin());
            });
        });
        return {std::move(opinion)};
    }
    std::vector<QString> descriptions() const override { return {QString()}; }
    std::span<const InputEncoder::Part> inputs() const override { return {}; }
    Json toJson() const override { return model_.toJson(); }

private:
    KsvdModel model_;
};

} // namespace

Queries Queries::of(const TrainingSet& songs, FrameStore& frames) {
    return {songs.songs.size(), songs.subspaces, [&songs, &frames](size_t row, const Context& context) {
                return frames.framesOf(*songs.songs[row].instance, context);
            }};
}

std::vector<size_t> Opinion::labels() const {
    std::vector<size_t> labels(probabilities.rows());
    for (size_t row = 0; row < labels.size(); ++row) {
        labels[row] = mostProbable(probabilities.row(row));
    }
    return labels;
}

double PanelDesign::cost(const TrainingSet& training, const Settings& settings) const {
    constexpr double ksvdSecondsPerSong = 0.03;
    return isKsvd() ? ksvdSecondsPerSong * training.songs.size() : learnerPanelCost(*this, training, settings);
}

FittedPanel PanelDesign::fit(const TrainingSet& training, const Settings& settings, const Workspace& workspace,
                             Seed seed, const Context& context) const {
    if (!isKsvd()) {
        return fitLearnerPanel(*this, training, settings, seed, context);
    }
    std::shared_ptr<const Panel> panel;
    const double seconds = timeInIsolation(
        [&] { panel = std::make_shared<KsvdPanel>(KsvdModel::fit(training, settings, workspace, seed, context)); });
    return {panel, {seconds}};
}

std::shared_ptr<const Panel> PanelDesign::fromJson(const Json& json, const Settings& settings,
                                                   const std::vector<QString>& classes) const {
    if (!isKsvd()) {
        return learnerPanelFromJson(*this, json, classes);
    }
    KsvdModel model = KsvdModel::fromJson(json, settings);
    expect(model.classes() == classes);
    return std::make_shared<KsvdPanel>(std::move(model));
}

std::vector<PanelDesign> designPanels(const Settings& settings, std::span<const Member> cells) {
    const bool fused = EnsembleConfig(settings).fusion == Fusion::Early;
    std::vector<PanelDesign> panels;
    for (const Member& member : membersOf(settings, cells)) {
        if (member == ksvdMember()) {
            panels.emplace_back();
        } else if (panels.empty() || panels.back().members.back().subspace != member.subspace) {
            panels.push_back({{}, fused ? subspacesIn(cells) : std::vector{member.subspace}});
        }
        panels.back().members.push_back(member);
    }
    return panels;
}

} // namespace bellbird
