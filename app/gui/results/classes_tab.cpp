#include "app/gui/results/confusion_matrix.h"
#include "app/gui/results/run_tab.h"
#include "widgets/frame/parts.h"
#include "widgets/views/table.h"

namespace bellbird::gui {

namespace {

class ClassesTab : public RunTab {
public:
    ClassesTab() { setLayout(parts::row({scores_->inCard(scores_->searchField())})); }

    bool suits(const Run& run, const Appraisal& /*appraisal*/) const override { return areCrowded(run.classes); }

    void showRun(const SharedRun& run, const SharedAppraisal& appraisal) override {
        scores_->setRows(classRows(classTable(*run, *appraisal)));
    }

private:
    Table* scores_ = new Table(Text::tr("Accuracy by class"));
};

} // namespace

RunTab* makeClassesTab() {
    return new ClassesTab;
}

} // namespace bellbird::gui
