#include "app/gui/results/fold_tab.h"
#include "core/methods/ensemble_config.h"
#include "core/methods/grid.h"
#include "core/report/text_table.h"
#include "widgets/frame/parts.h"
#include "widgets/plots/scatter_plot.h"
#include "widgets/views/table.h"

namespace bellbird::gui {

namespace {

Rows weightRows(const Run& run, const Committee& committee, std::span<const MemberPair> pairs) {
    const std::vector<double> weights = committee.weights(EnsembleConfig(run.experiment.settings).rule);
    std::vector<bool> onFront(weights.size());
    for (const MemberPair& pair : pairs) {
        if (pair.onFront) {
            onFront[pair.first] = onFront[pair.second] = true;
        }
    }
    std::vector<std::vector<Cell>> cells;
    cells.reserve(weights.size());
    for (size_t member = 0; member < weights.size(); ++member) {
        cells.push_back({{memberTitle(run.members[member].member, run.experiment.settings)},
                         Cell::percent(committee.accuracies[member]),
                         Cell::of(TextCell::real(weights[member], 3)),
                         {onFront[member] ? Text::tr("yes") : QString()}});
    }
    std::ranges::stable_sort(cells, std::greater(), [](const std::vector<Cell>& row) { return row[1].number; });
    return Rows::of({Text::tr("Member"), Text::tr("Inner accuracy"), Text::tr("Weight"), Text::tr("Front")}, cells);
}

class DiversityTab : public FoldTab {
public:
    DiversityTab() {
        using namespace parts;
        setLayout(row({{diagram_->inCard(foldBox()), 5}, {weights_->inCard(), 4}}));
    }

    bool suits(const Run& run, const Appraisal& /*appraisal*/) const override {
        return run.folds.front().committee.has_value();
    }

protected:
    void showFold(const SharedRun& run, const FoldRecord& fold) override {
        const std::optional<Committee>& committee = fold.committee;
        if (!committee) {
            return;
        }
        std::vector<MemberPair> pairs = committee->pairs();
        weights_->setRows(weightRows(*run, *committee, pairs));
        std::vector<ScatterPlot::Point> points(pairs.size());
        std::ranges::transform(pairs, points.begin(), [](const MemberPair& pair) {
            return ScatterPlot::Point{{pair.kappa, 100 * pair.error}, pair.onFront};
        });
        diagram_->setCaption(
            captioned(Text::tr("Each point is a pair of members; the line is the Pareto front"), *run));
        diagram_->setPoints(Text::tr("Agreement (kappa)"), Text::tr("Mean error (%)"), std::move(points),
                            [run, all = std::move(pairs)](size_t index) {
                                return Text::tr("%1 and %2")
                                    .arg(memberTitle(run->members[all[index].first].member, run->experiment.settings),
                                         memberTitle(run->members[all[index].second].member, run->experiment.settings));
                            });
    }

private:
    ScatterPlot* diagram_ = new ScatterPlot(Text::tr("Kappa-error diagram"));
    Table* weights_ = new Table(Text::tr("Weights"));
};

} // namespace

RunTab* makeDiversityTab() {
    return new DiversityTab;
}

} // namespace bellbird::gui
