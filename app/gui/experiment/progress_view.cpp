#include "app/gui/experiment/progress_view.h"

#include "app/gui/experiment/run_queue.h"
#include "app/gui/member_map.h"
#include "core/methods/grid.h"
#include "widgets/frame/parts.h"
#include "widgets/plots/heat_map.h"
#include "widgets/plots/learning_curves.h"

namespace bellbird::gui {

using namespace parts;

namespace {

enum View : uint8_t { Curves, MemberMap, SoleMember };

} // namespace

ProgressView::ProgressView(const RunQueue& queue)
    : curves_(new LearningCurves),
      map_(new HeatMap(tr("Accuracy so far (%)"))),
      soleAccuracy_(label({}, Tone::Title)),
      soleMember_(paragraph({}, Tone::Quiet)) {
    addWidget(curves_->inCard());
    addWidget(map_->inCard());
    soleAccuracy_->setAlignment(Qt::AlignCenter);
    soleMember_->setAlignment(Qt::AlignCenter);
    addWidget(card(tr("Accuracy so far"), column({Stretch(), soleAccuracy_, soleMember_, Stretch()}, 4)));
    redrawing_.setSingleShot(true);
    redrawing_.setInterval(100);
    connect(&queue, &RunQueue::curveGrew, this,
            [this](const CurvePoint& point) { curves_->add(point.curve, point.iteration, point.error); });
    connect(&queue, &RunQueue::memberScored, this, &ProgressView::count);
    connect(&redrawing_, &QTimer::timeout, this, &ProgressView::showScores);
}

void ProgressView::prepareFor(const Experiment& experiment, const SharedCollection& collection) {
    const Settings& settings = experiment.settings;
    const bool known = collection && collection->sources == experiment.sources;
    curves_->reset(known ? collection->classes : std::vector<QString>(), settings.count("iterations"));
    settings_ = settings;
    members_.clear();
    if (known && hasGrid(settings)) {
        const Dataset& dataset = collection->dataset;
        try {
            members_ = membersOf(settings, tickedCells(settings, dataset));
        } catch (const UsageError&) {
            members_.clear(); // the run meets the same, and says so
        }
    }
    scores_.assign(members_.size(), {});
    showScores();
}

void ProgressView::count(const MemberScore& score) {
    const Member heard{score.subspace, score.learner};
    const size_t member = std::ranges::find(members_, heard) - members_.begin();
    if (member == members_.size()) {
        members_.push_back(heard);
        scores_.emplace_back();
    }
    scores_[member].correct += score.correct;
    scores_[member].tested += score.tested;
    if (!redrawing_.isActive()) {
        redrawing_.start();
    }
}

void ProgressView::showScores() {
    const View ensembleView = members_.size() == 1 ? SoleMember : MemberMap;
    setCurrentIndex(hasGrid(settings_) ? ensembleView : Curves);
    if (members_.empty()) { // one blank cell, since axes without names would show numbers
        mapMembers(*map_, std::vector<Member>(1), settings_, std::vector<std::optional<double>>(1), barePercent);
        return;
    }
    std::vector<std::optional<double>> accuracies(scores_.size());
    std::ranges::transform(scores_, accuracies.begin(), [](const MemberScore& score) {
        return score.tested > 0 ? std::optional(score.correct / score.tested) : std::nullopt;
    });
    const std::optional<double> firstAccuracy = accuracies.front();
    soleAccuracy_->setText(firstAccuracy ? percentText(*firstAccuracy) : tr("No fold tested yet"));
    soleMember_->setText(memberTitle(members_.front(), settings_));
    mapMembers(*map_, members_, settings_, accuracies, barePercent);
}

} // namespace bellbird::gui
