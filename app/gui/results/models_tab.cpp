#include "app/gui/results/run_tab.h"
#include "core/methods/grid.h"
#include "widgets/frame/parts.h"
#include "widgets/views/table.h"

#include <QFontDatabase>
#include <QPlainTextEdit>

#include <ranges>

namespace bellbird::gui {

namespace {

bool isReadable(const MemberRecord& record) {
    return !record.description.isEmpty();
}

class ModelsTab : public RunTab {
public:
    ModelsTab() {
        using namespace parts;
        text_->setAccessibleName(Text::tr("Model"));
        text_->setReadOnly(true);
        text_->setLineWrapMode(QPlainTextEdit::NoWrap);
        text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        setLayout(row({split(list_->inCard(), 330, card(Text::tr("As learnt in the first fold"), text_))}));
        connect(list_, &Table::rowChosen, this, [this](size_t index) { text_->setPlainText(descriptions_[index]); });
    }

    bool suits(const Run& run, const Appraisal& /*appraisal*/) const override {
        return std::ranges::any_of(run.members, isReadable);
    }

    void showRun(const SharedRun& run, const SharedAppraisal& appraisal) override {
        descriptions_.clear();
        std::vector<std::vector<Cell>> cells;
        for (const auto& [record, accuracy] : std::views::zip(run->members, appraisal->memberAccuracies)) {
            if (isReadable(record)) {
                descriptions_.push_back(record.description);
                cells.push_back({{memberTitle(record.member, run->experiment.settings)}, Cell::percent(accuracy)});
            }
        }
        list_->setRows(Rows::of({Text::tr("Model"), Text::tr("Accuracy")}, cells));
        list_->choose(0);
    }

private:
    std::vector<QString> descriptions_;
    Table* list_ = new Table(Text::tr("Models"));
    QPlainTextEdit* text_ = new QPlainTextEdit;
};

} // namespace

RunTab* makeModelsTab() {
    return new ModelsTab;
}

} // namespace bellbird::gui
