#include "app/gui/results/confusion_matrix.h"
#include "app/gui/results/run_tab.h"
#include "app/gui/results/track_pane.h"
#include "core/evaluate/most_confused.h"
#include "core/methods/grid.h"
#include "widgets/frame/parts.h"
#include "widgets/views/table.h"
#include "widgets/views/table_export.h"

#include <QComboBox>
#include <QStackedWidget>

namespace bellbird::gui {

using namespace parts;

namespace {

/// As many rows as have room for their names and counts in a small window.
constexpr size_t legibleClasses = 16;

/// Whose answers the matrix counts.
struct Subject {
    enum class Kind : uint8_t { Tracks, Windows, MemberOrRule };

    Kind kind = Kind::Tracks;
    std::span<const size_t> labels;

    Confusion confusionIn(const Run& run) const {
        if (kind == Kind::Windows) {
            return run.windowConfusion;
        }
        return kind == Kind::Tracks ? run.confusion() : run.confusion(labels);
    }

    /// How strongly it gave this label to a prediction's track: by probability, by windows, or else 1. Absent if not.
    std::optional<double> support(const Run& run, size_t prediction, size_t label) const {
        const Verdict& verdict = run.predictions[prediction].verdict;
        if (kind == Kind::Windows) {
            return label < verdict.votes.size() && verdict.votes[label] > 0
                       ? std::optional<double>(verdict.votes[label])
                       : std::nullopt;
        }
        if (kind == Kind::MemberOrRule) {
            return labels[prediction] == label ? std::optional(1.0) : std::nullopt;
        }
        return verdict.label == label ? std::optional(verdict.probabilities[label]) : std::nullopt;
    }
};

struct Listed {
    size_t prediction = 0;
    double support = 0;
};

/// The surest first.
std::vector<Listed> tracksInCell(const Run& run, const Subject& subject, size_t truth, size_t label) {
    std::vector<Listed> listed;
    for (size_t index = 0; index < run.predictions.size(); ++index) {
        if (run.predictions[index].truth != truth) {
            continue;
        }
        if (const std::optional<double> support = subject.support(run, index, label)) {
            listed.push_back({index, *support});
        }
    }
    std::ranges::stable_sort(listed, std::greater(), &Listed::support);
    return listed;
}

Rows cellRows(const SharedRun& run, Subject::Kind kind, const std::vector<Listed>& listed) {
    QStringList headers{Text::tr("Name"), Text::tr("Fold")};
    if (kind != Subject::Kind::MemberOrRule) {
        headers << (kind == Subject::Kind::Windows ? Text::tr("Windows") : Text::tr("Probability"));
    }
    return {headers, listed.size(), [run, kind, listed](size_t row, size_t column) {
                const auto [index, support] = listed[row];
                const Prediction& prediction = run->predictions[index];
                if (column == 2) {
                    return kind == Subject::Kind::Windows ? Cell::count(support) : Cell::percent(support);
                }
                return column == 0 ? makeTrackCell(prediction) : Cell{foldTitle(*run, prediction.fold)};
            }};
}

/// Its x is the column, among the classes that are shown.
QPoint worstCell(const Confusion& confusion, std::span<const size_t> shown) {
    QPoint worst;
    double most = 0;
    for (int row = 0; std::cmp_less(row, shown.size()); ++row) {
        for (int column = 0; std::cmp_less(column, shown.size()); ++column) {
            if (const double count = confusion.counts()[shown[row]][shown[column]]; row != column && count > most) {
                most = count;
                worst = {column, row};
            }
        }
    }
    return worst;
}

class ConfusionTab : public RunTab {
public:
    explicit ConfusionTab(Player& player)
        : pane_(new TrackPane(player, *tracks_,
                              [this](size_t index) { return run_->predictions[listed_[index].prediction]; })) {
        unit_->addItems({Text::tr("Counts"), Text::tr("% of row"), Text::tr("% of column")});
        unit_->setToolTip(Text::tr("As shares of a row, the diagonal is the recall; of a column, the precision."));
        extent_->addItems({Text::tr("Most confused"), Text::tr("All classes")});
        extent_->setToolTip(Text::tr("With all classes, zoom in to read the names and counts."));
        matrix_->addAction(Text::tr("Export as a table…"), this, [this] {
            askToExport(*this, matrix_->accessibleName(), [this] { return confusionTable(*run_, confusion_, unit()); });
        });
        QWidget* close = iconButton("close", Text::tr("Back to the classes"), [this] { matrix_->choose({}); });
        side_->addWidget(panel(column({{scores_->inCard(), 1}, hint_}, 6)));
        side_->addWidget(panel(column({cellTitle_, {tracks_->inCard(close), 1}, {pane_, 1}}, 6)));
        setLayout(row({{matrix_->inCard(panel(row({subject_, extent_, unit_}, 6))), 1}, {side_, 1}}));

        connect(subject_, &QComboBox::activated, this, [this] { showSubject(); });
        connect(extent_, &QComboBox::activated, this, [this] { showSubject(); });
        connect(unit_, &QComboBox::activated, this, [this] {
            const std::optional<QPoint> cell = matrix_->chosen();
            drawMatrix();
            matrix_->choose(cell);
        });
        connect(matrix_, &HeatMap::choiceChanged, this, [this] { showCell(); });
    }

    void showRun(const SharedRun& run, const SharedAppraisal& appraisal) override {
        using enum Subject::Kind;
        run_ = run;
        appraisal_ = appraisal;
        subject_->clear();
        subjects_.clear();
        offer(run->rules.empty() ? Text::tr("Tracks") : Text::tr("Ensemble"), {Tracks});
        if (run->hasWindows()) {
            offer(Text::tr("Windows"), {Windows});
        }
        for (const RuleRecord& record : run->rules) {
            offer(Text::tr("Rule %1").arg(ruleId(record.rule)), {MemberOrRule, record.labels});
        }
        for (const MemberRecord& record : std::span(run->members).first(run->rules.empty() ? 0 : run->members.size())) {
            offer(memberTitle(record.member, run->experiment.settings), {MemberOrRule, record.labels});
        }
        subject_->setHidden(subject_->count() == 1);
        extent_->setHidden(run->classes.size() <= legibleClasses);
        pane_->setHidden(run->predictions.front().path.empty());
        static_cast<QBoxLayout*>(layout())->setStretch(0, areCrowded(run->classes) ? 2 : 1);
        showSubject();
    }

private:
    const Subject& subject() const { return subjects_[subject_->currentIndex()]; }
    ConfusionUnit unit() const { return static_cast<ConfusionUnit>(unit_->currentIndex()); }

    void offer(const QString& title, const Subject& subject) {
        subject_->addItem(title);
        subjects_.push_back(subject);
    }

    void showSubject() {
        const size_t classes = run_->classes.size();
        confusion_ = subject().confusionIn(*run_);
        shown_ = mostConfused(confusion_, extent_->currentIndex() == 0 ? legibleClasses : classes);
        // The full-data protocol shuffles windows across tracks.
        const bool hasTracks = subject().kind != Subject::Kind::Windows || !run_->optimistic;
        matrix_->setChoosable(hasTracks);
        hint_->setHidden(!hasTracks);
        drawMatrix();
        scores_->setRows(classRows(subject().kind == Subject::Kind::Tracks ? classTable(*run_, *appraisal_)
                                                                           : classTable(*run_, confusion_, {})));
        if (hasTracks && areCrowded(run_->classes)) {
            matrix_->choose(worstCell(confusion_, shown_));
        } else {
            showCell();
        }
    }

    void drawMatrix() {
        QStringList about;
        if (subject_->currentIndex() > 0) {
            about << subject_->currentText();
        }
        if (shown_.size() < run_->classes.size()) {
            about << Text::tr("The %1 most confused of %2 classes").arg(shown_.size()).arg(run_->classes.size());
        }
        if (run_->hasWeights()) {
            about << Text::tr("Rows count by their weights");
        }
        if (unit() != ConfusionUnit::Counts) {
            about << (unit() == ConfusionUnit::ShareOfTrueClass ? Text::tr("Per cent of each true class")
                                                                : Text::tr("Per cent of each predicted class"));
        }
        matrix_->setCaption(captioned(about.join(u" · "), *run_));
        drawConfusion(*matrix_, confusion_, run_->classes, shown_, unit());
    }

    void showCell() {
        const std::optional<QPoint> cell = matrix_->chosen();
        side_->setCurrentIndex(cell ? 1 : 0);
        pane_->clear();
        listed_.clear();
        if (cell) {
            listed_ = tracksInCell(*run_, subject(), shown_[cell->y()], shown_[cell->x()]);
            cellTitle_->setText(matrix_->readOut(*cell));
            tracks_->setCaption(captioned(cellTitle_->text(), *run_));
        }
        tracks_->setRows(cellRows(run_, subject().kind, listed_));
        tracks_->choose(0);
    }

    SharedRun run_;
    SharedAppraisal appraisal_;
    std::vector<Subject> subjects_;
    Confusion confusion_;
    /// The class of each row and column.
    std::vector<size_t> shown_;
    std::vector<Listed> listed_;
    QComboBox* subject_ = makeChoiceBox(Text::tr("What is counted"), 160);
    QComboBox* extent_ = makeChoiceBox(Text::tr("Classes shown"), 180);
    QComboBox* unit_ = makeChoiceBox(Text::tr("Counts or percentages"));
    HeatMap* matrix_ = new HeatMap(Text::tr("Confusion matrix"));
    QStackedWidget* side_ = new QStackedWidget;
    Table* scores_ = new Table(Text::tr("Accuracy by class"));
    QLabel* hint_ = line(Text::tr("Click a cell of the matrix, or use the arrow keys, for its tracks."), Tone::Quiet);
    QLabel* cellTitle_ = paragraph({}, Tone::Heading);
    Table* tracks_ = new Table(Text::tr("Tracks in this cell"));
    TrackPane* pane_;
};

} // namespace

RunTab* makeConfusionTab(Player& player) {
    return new ConfusionTab(player);
}

} // namespace bellbird::gui
