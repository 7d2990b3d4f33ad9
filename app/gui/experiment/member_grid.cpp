#include "app/gui/experiment/member_grid.h"

#include "core/extract/feature_choice.h"
#include "core/learn/learners.h"
#include "core/methods/grid.h"
#include "widgets/frame/parts.h"
#include "widgets/views/tick_grid.h"

namespace bellbird::gui {

using namespace parts;

MemberGrid::MemberGrid(const Settings& settings, const Dataset& dataset) : count_(label({}, Tone::Quiet)) {
    const std::vector<Member> ticked = tickedCells(withUsableGrid(settings, dataset), dataset);
    const std::vector<QString> used = subspacesIn(ticked);
    std::vector<FeatureChoice> choices = featureChoices(dataset);
    // Those in use come first, in the order that the settings give them.
    std::ranges::stable_sort(choices, {}, [&](const FeatureChoice& one) { return std::ranges::find(used, one.name); });
    std::vector<TickGrid::Heading> rows;
    for (const FeatureChoice& choice : choices) {
        subspaces_.push_back(choice.name);
        rows.push_back({choice.title, choice.name + u": " + choice.help});
    }
    std::vector<TickGrid::Heading> columns;
    for (const Learner& learner : allLearners()) {
        learners_.push_back(learner.id);
        columns.push_back({QString(learner.title).replace(u' ', u'\n'), tr("On the command line: %1").arg(learner.id)});
    }
    grid_ = new TickGrid(tr("Subspaces by learners"), rows, columns);
    for (const Member& cell : ticked) {
        grid_->setTicked(static_cast<int>(std::ranges::find(subspaces_, cell.subspace) - subspaces_.begin()),
                         static_cast<int>(std::ranges::find(learners_, cell.learner) - learners_.begin()), true);
    }
    setLayout(column({card(tr("Tick the models to train, or click a heading"), grid_, count_)}));
    connect(grid_, &TickGrid::ticksChanged, this, &MemberGrid::count);
    connect(grid_, &TickGrid::ticksChanged, this, &MemberGrid::edited);
    count();
}

std::vector<Member> MemberGrid::cells() const {
    std::vector<Member> ticked;
    for (int row = 0; row < grid_->rowCount(); ++row) {
        for (int column = 0; column < grid_->columnCount(); ++column) {
            if (grid_->isTicked(row, column)) {
                ticked.push_back({subspaces_[row], learners_[column]});
            }
        }
    }
    return ticked;
}

void MemberGrid::count() {
    count_->setText(tr("%n ticked", nullptr, static_cast<int>(cells().size())));
}

} // namespace bellbird::gui
