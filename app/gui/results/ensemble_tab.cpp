#include "app/gui/member_map.h"
#include "app/gui/results/run_tab.h"
#include "core/evaluate/spread.h"
#include "core/methods/ensemble_config.h"
#include "core/methods/grid.h"
#include "widgets/frame/parts.h"
#include "widgets/plots/heat_map.h"
#include "widgets/views/table.h"

#include <QComboBox>

#include <ranges>

namespace bellbird::gui {

namespace {

enum Measure : uint8_t { Accuracy, Weight, TrainingTime, TestTime };

Rows ruleRows(const Run& run, const Appraisal& appraisal, const MemberRecord& best) {
    const double single = std::ranges::max(appraisal.memberAccuracies);
    std::vector<std::vector<Cell>> cells;
    const auto add = [&](const QString& name, std::span<const size_t> labels, double accuracy, const QString& help) {
        const std::optional<double> deviation = spreadOf(run.foldAccuracies(labels)).deviation;
        cells.push_back({{.text = name, .help = help},
                         Cell::percent(accuracy),
                         deviation ? Cell{u"± " + barePercent(*deviation), deviation} : Cell::percent({}),
                         {(accuracy > single ? "+" : "") + barePercent(accuracy - single), accuracy - single}});
    };
    add(Text::tr("Best single"), best.labels, single, memberTitle(best.member, run.experiment.settings));
    const CombinationRule used = EnsembleConfig(run.experiment.settings).rule;
    for (const auto& [record, accuracy] : std::views::zip(run.rules, appraisal.ruleAccuracies)) {
        const auto& [rule, labels] = record;
        add(rule == used ? Text::tr("%1 (used)").arg(ruleId(rule)) : ruleId(rule), labels, accuracy, ruleTitle(rule));
    }
    return Rows::of({Text::tr("Rule"), Text::tr("Accuracy"), Text::tr("Deviation"), Text::tr("Gain")}, cells);
}

class EnsembleTab : public RunTab {
public:
    EnsembleTab() {
        using namespace parts;
        measure_->setAccessibleName(Text::tr("Measure"));
        measure_->addItems({Text::tr("Accuracy (%)"), Text::tr("Weight (%)"), Text::tr("Training time (s)"),
                            Text::tr("Test time (s)")});
        setLayout(row({{map_->inCard(measure_), 5}, {column({{rules_->inCard(), 1}, note_}, 6), 3}}));
        connect(measure_, &QComboBox::activated, this, [this] { showMeasure(); });
    }

    bool suits(const Run& run, const Appraisal& /*appraisal*/) const override { return run.members.size() > 1; }

    void showRun(const SharedRun& run, const SharedAppraisal& appraisal) override {
        run_ = run;
        accuracies_ = appraisal->memberAccuracies;
        const MemberRecord& best = run->members[std::ranges::max_element(accuracies_) - accuracies_.begin()];
        rules_->setRows(ruleRows(*run, *appraisal, best));
        note_->setText(Text::tr("The best single model, %1, is chosen after the fact, so its figure is optimistic.")
                           .arg(memberTitle(best.member, run->experiment.settings)));
        showMeasure();
    }

private:
    void showMeasure() {
        const int measure = measure_->currentIndex();
        const std::vector<double> weights = run_->meanWeights(EnsembleConfig(run_->experiment.settings).rule);
        std::vector<Member> members;
        std::vector<std::optional<double>> values;
        for (const MemberRecord& record : run_->members) {
            values.emplace_back(std::array{accuracies_[members.size()], weights[members.size()], record.trainingSeconds,
                                           record.testSeconds}[measure]);
            members.push_back(record.member);
        }
        map_->setCaption(captioned(measure_->currentText(), *run_));
        mapMembers(*map_, members, run_->experiment.settings, values, [measure](double value) {
            return measure <= Weight ? barePercent(value) : QLocale().toString(value, 'f', measure == TestTime ? 3 : 2);
        });
    }

    SharedRun run_;
    std::vector<double> accuracies_;
    QComboBox* measure_ = new QComboBox;
    HeatMap* map_ = new HeatMap(Text::tr("Members"));
    Table* rules_ = new Table(Text::tr("Rules"));
    QLabel* note_ = parts::paragraph({}, parts::Tone::Quiet);
};

} // namespace

RunTab* makeEnsembleTab() {
    return new EnsembleTab;
}

} // namespace bellbird::gui
