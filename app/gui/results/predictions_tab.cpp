#include "app/gui/results/run_tab.h"
#include "app/gui/results/track_pane.h"
#include "core/base/indices.h"
#include "widgets/frame/parts.h"
#include "widgets/frame/theme.h"
#include "widgets/plots/ranking_plot.h"
#include "widgets/views/table.h"

namespace bellbird::gui {

namespace {

/// The likeliest classes, and the true one in any case.
std::vector<RankingPlot::Bar> probabilityBars(const Run& run, const Prediction& prediction) {
    constexpr size_t mostBars = 4;
    const std::vector<double>& probabilities = prediction.verdict.probabilities;
    std::vector<size_t> labels = indicesBelow(probabilities.size());
    std::ranges::stable_sort(labels, std::greater(), [&](size_t label) { return probabilities[label]; });
    labels.resize(std::min(labels.size(), mostBars));
    if (!std::ranges::contains(labels, prediction.truth)) {
        labels.back() = prediction.truth;
    }
    std::vector<RankingPlot::Bar> bars(labels.size());
    std::ranges::transform(labels, bars.begin(), [&](size_t label) {
        const QString& name = run.classes[label];
        return RankingPlot::Bar{.name = label == prediction.truth ? Text::tr("%1 (true)").arg(name) : name,
                                .share = probabilities[label],
                                .colour = theme::classColour(label),
                                .detail = name + u": " + percentText(probabilities[label])};
    });
    return bars;
}

/// Every prediction, with the probabilities and the sound of the chosen one.
class PredictionsTab : public RunTab {
public:
    PredictionsTab(Player& player, const QString& title)
        : list_(new Table(title)),
          pane_(new TrackPane(player, *list_, [this](size_t index) { return predictionAt(index); })) {
        using namespace parts;
        setLayout(
            row({{list_->inCard(list_->searchField()), 3}, {column({{probabilities_->inCard(), 4}, {pane_, 5}}), 2}}));
        connect(list_, &Table::rowChosen, this,
                [this](size_t index) { showProbabilities(probabilityBars(*run_, predictionAt(index))); });
    }

    void showRun(const SharedRun& run, const SharedAppraisal& appraisal) override {
        run_ = run;
        pane_->clear();
        pane_->setHidden(run->predictions.front().path.empty());
        showProbabilities({});
        const Rows rows = rowsOf(run, appraisal);
        // Where there is a column of file names, it gives up width before the artist and title do.
        list_->setRows(rows, static_cast<int>(std::max<qsizetype>(rows.headers.indexOf(Text::tr("File")), 0)));
        list_->choose(0);
    }

protected:
    virtual Rows rowsOf(const SharedRun& run, const SharedAppraisal& /*appraisal*/) { return predictionRows(run); }
    virtual size_t indexAt(size_t row) const { return row; }

private:
    const Prediction& predictionAt(size_t row) const { return run_->predictions[indexAt(row)]; }

    void showProbabilities(std::vector<RankingPlot::Bar> bars) {
        probabilities_->setBars(Text::tr("Probability (%)"), Text::tr("Class"), std::move(bars));
    }

    SharedRun run_;
    Table* list_;
    RankingPlot* probabilities_ = new RankingPlot(Text::tr("Likeliest classes"));
    TrackPane* pane_;
};

class MistakesTab : public PredictionsTab {
public:
    explicit MistakesTab(Player& player) : PredictionsTab(player, Text::tr("Most confident mistakes")) {}

    bool suits(const Run& /*run*/, const Appraisal& appraisal) const override { return !appraisal.mistakes.empty(); }

protected:
    Rows rowsOf(const SharedRun& run, const SharedAppraisal& appraisal) override {
        appraisal_ = appraisal;
        const Rows all = predictionRows(run);
        QStringList headers = all.headers;
        if (run->predictions.size() > appraisal->scores.tracks) {
            headers << Text::tr("Times wrong");
        }
        return {headers, appraisal->mistakes.size(), [all, appraisal](size_t row, size_t column) {
                    const auto [prediction, wrong, tested] = appraisal->mistakes[row];
                    return std::cmp_less(column, all.headers.size())
                               ? all.cell(prediction, column)
                               : Cell{Text::tr("%1 of %2").arg(wrong).arg(tested), wrong};
                }};
    }

    size_t indexAt(size_t row) const override { return appraisal_->mistakes[row].prediction; }

private:
    SharedAppraisal appraisal_;
};

} // namespace

RunTab* makePredictionsTab(Player& player) {
    return new PredictionsTab(player, Text::tr("Predictions"));
}

RunTab* makeMistakesTab(Player& player) {
    return new MistakesTab(player);
}

} // namespace bellbird::gui
