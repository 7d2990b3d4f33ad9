#include "app/gui/experiment/experiment_facts.h"
#include "app/gui/problem_rows.h"
#include "app/gui/results/run_tab.h"
#include "core/report/record_tables.h"
#include "core/report/run_tables.h"
#include "widgets/frame/parts.h"
#include "widgets/views/table.h"

#include <ranges>

namespace bellbird::gui {

using namespace parts;

namespace {

Rows foldRows(const Run& run) {
    TextTable table = foldsTable(run);
    if (run.folds.back().repeat == 1) { // the card has no room for a column of ones
        constexpr qsizetype repeatColumn = 1;
        table.headers.removeAt(repeatColumn);
        for (std::vector<TextCell>& cells : table.rows) {
            cells.erase(cells.begin() + repeatColumn);
        }
    }
    if (run.folds.front().cost > 0) {
        table.headers << Text::tr("SVM cost C");
        for (size_t fold = 0; fold < run.folds.size(); ++fold) {
            table.rows[fold].push_back({{}, run.folds[fold].cost});
        }
    }
    return Rows::of(std::move(table));
}

class DetailsTab : public RunTab {
public:
    DetailsTab() : problemsCard_(problems_->inCard()) {
        setLayout(row({split(card(Text::tr("Settings"), scrolling(column({settings_, Stretch()}))), 320,
                             panel(column({{row({{scores_->inCard(), 1}, {folds_->inCard(), 1}}), 2},
                                           {row({{card(Text::tr("Remarks"), scrolling(column({notes_, Stretch()}))), 1},
                                                 {problemsCard_, 1}}),
                                            1}})))}));
    }

    void showRun(const SharedRun& run, const SharedAppraisal& appraisal) override {
        std::vector<Fact> facts = factsOf(*run);
        facts.push_back({Text::tr("Time by stage")});
        for (const auto& [stage, seconds] : run->stages) {
            facts.push_back({stage, Text::tr("%L1 s").arg(seconds, 0, 'f', 1)});
        }
        if (!run->members.empty()) {
            const auto total = [&](double MemberRecord::* seconds) {
                const double sum =
                    std::ranges::fold_left(run->members | std::views::transform(seconds), 0.0, std::plus());
                return Text::tr("%L1 s").arg(sum, 0, 'f', 2);
            };
            facts.append_range(std::array<Fact, 3>{{{Text::tr("Time of the models, over all threads")},
                                                    {Text::tr("Training"), total(&MemberRecord::trainingSeconds)},
                                                    {Text::tr("Testing"), total(&MemberRecord::testSeconds)}}});
        }
        settings_->setFacts(facts);
        QStringList notes;
        for (const auto& [heading, description] : describeImport(*run)) {
            notes << Text::tr("%1: %2").arg(heading, description);
        }
        notes << run->grouping << intervalNote(*run, appraisal->scores);
        std::ranges::copy(run->notes, std::back_inserter(notes));
        notes_->setText(notes.join(u'\n'));
        scores_->setRows(Rows::of(summaryTable(*run, *appraisal)));
        folds_->setRows(foldRows(*run));
        problems_->setRows(problemRows(run->problems), 2);
        problemsCard_->setHidden(run->problems.empty());
    }

private:
    Facts* settings_ = new Facts(Facts::Form::List);
    QLabel* notes_ = paragraph();
    Table* scores_ = new Table(Text::tr("Scores"));
    Table* folds_ = new Table(Text::tr("Folds"));
    Table* problems_ = new Table(Text::tr("Problems"));
    QWidget* problemsCard_;
};

} // namespace

RunTab* makeDetailsTab() {
    return new DetailsTab;
}

} // namespace bellbird::gui
