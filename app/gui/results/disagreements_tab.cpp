#include "app/gui/results/disagreements_tab.h"

#include "app/gui/results/run_tab.h"
#include "app/gui/results/track_pane.h"
#include "core/report/text_table.h"
#include "widgets/frame/parts.h"
#include "widgets/views/table.h"

#include <QComboBox>

namespace bellbird::gui {

using namespace parts;

namespace {

Cell winnerCell(const Prediction& ofBaseline, const Prediction& ofRun) {
    if (ofRun.verdict.label == ofRun.truth) {
        return {DisagreementsTab::tr("This run")};
    }
    return {ofBaseline.verdict.label == ofBaseline.truth ? DisagreementsTab::tr("Baseline")
                                                         : DisagreementsTab::tr("Neither")};
}

Rows disagreementRows(const SharedRun& baseline, const SharedRun& run, const std::vector<Disagreement>& listed) {
    return {{DisagreementsTab::tr("Name"), DisagreementsTab::tr("True class"), DisagreementsTab::tr("Baseline"),
             DisagreementsTab::tr("This run"), DisagreementsTab::tr("Who is right")},
            listed.size(),
            [baseline, run, listed](size_t row, size_t column) {
                const Prediction& ofBaseline = baseline->predictions[listed[row].inBaseline];
                const Prediction& ofRun = run->predictions[listed[row].inRun];
                const auto classCell = [](const SharedRun& of, size_t label) {
                    return Cell::ofClass(of->classes[label], label);
                };
                switch (column) {
                case 0:
                    return makeTrackCell(
                        ofRun.credit == TrackCredit() && ofBaseline.credit != TrackCredit() ? ofBaseline : ofRun);
                case 1: return classCell(run, ofRun.truth);
                case 2: return classCell(baseline, ofBaseline.verdict.label);
                case 3: return classCell(run, ofRun.verdict.label);
                default: return winnerCell(ofBaseline, ofRun);
                }
            }};
}

QString summaryOf(const Contrast& contrast, bool repeated, bool weighted) {
    if (contrast.sharedTracks == 0) {
        return DisagreementsTab::tr("This run shares no test track with the baseline.");
    }
    if (weighted) {
        return DisagreementsTab::tr(
                   "They disagree on %L1 of %L2 shared tracks. By weight, this run gains %3 and loses %4.")
            .arg(contrast.disagreements.size())
            .arg(contrast.sharedTracks)
            .arg(TextCell::weightedCount(contrast.onlyRunRight).text,
                 TextCell::weightedCount(contrast.onlyBaselineRight).text);
    }
    const QString form =
        repeated ? DisagreementsTab::tr("Their commonest labels differ on %L1 of %L2 shared tracks. In an average "
                                        "repeat, this run gains %L3 and loses %L4.")
                 : DisagreementsTab::tr("They disagree on %L1 of %L2 shared tracks. This run alone is right on %L3, "
                                        "and the baseline alone on %L4.");
    return form.arg(contrast.disagreements.size())
        .arg(contrast.sharedTracks)
        .arg(contrast.onlyRunRight, 0, 'f', repeated ? 1 : 0)
        .arg(contrast.onlyBaselineRight, 0, 'f', repeated ? 1 : 0);
}

} // namespace

DisagreementsTab::DisagreementsTab(Player& player)
    : run_(makeChoiceBox(tr("Run to set against the baseline"), 320)),
      summary_(paragraph()),
      list_(new Table(tr("Disagreements"))),
      pane_(new TrackPane(player, *list_, [this](size_t index) { return getPlayablePrediction(index); })) {
    setLayout(column({row({run_, {summary_, 1}}), {row({{list_->inCard(list_->searchField()), 5}, {pane_, 4}}), 1}}));
    connect(run_, &QComboBox::activated, this, &DisagreementsTab::showChosen);
}

void DisagreementsTab::showComparison(const std::shared_ptr<const Comparison>& comparison) {
    comparison_ = comparison;
    run_->clear();
    for (int index = 0; const Comparison::Entry& one : comparison->entries) {
        if (one.contrast) {
            run_->addItem(one.named.name, index);
        }
        ++index;
    }
    showChosen();
}

void DisagreementsTab::chooseRun(size_t entry) {
    run_->setCurrentIndex(std::max(run_->findData(static_cast<int>(entry)), 0));
    showChosen();
}

size_t DisagreementsTab::entry() const {
    return run_->currentData().toUInt();
}

const Prediction& DisagreementsTab::getPlayablePrediction(size_t row) const {
    const Prediction& inRun = comparison_->entries[entry()].named.run->predictions[listed_[row].inRun];
    const Prediction& inBaseline =
        comparison_->entries[comparison_->baseline].named.run->predictions[listed_[row].inBaseline];
    std::error_code unreadable;
    return inBaseline.path.empty() || std::filesystem::exists(inRun.path, unreadable) ? inRun : inBaseline;
}

void DisagreementsTab::showChosen() {
    const Comparison::Entry& chosen = comparison_->entries[entry()];
    const SharedRun& run = chosen.named.run;
    const NamedRun& baseline = comparison_->entries[comparison_->baseline].named;
    const Contrast contrast = chosen.contrast.value_or(Contrast());
    listed_ = contrast.disagreements;
    summary_->setText(
        summaryOf(contrast, run->folds.back().repeat > 1 || baseline.run->folds.back().repeat > 1, run->hasWeights()));
    pane_->clear();
    pane_->setHidden(run->predictions.front().path.empty() && baseline.run->predictions.front().path.empty());
    list_->setCaption(tr("%1 against the baseline %2").arg(chosen.named.name, baseline.name));
    list_->setRows(disagreementRows(baseline.run, run, listed_));
    if (isVisible()) {
        list_->choose(0);
    }
}

} // namespace bellbird::gui
