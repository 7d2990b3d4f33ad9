#include "app/gui/results/fold_tab.h"

namespace bellbird::gui {

FoldTab::FoldTab() : fold_(makeChoiceBox(Text::tr("Fold"))) {
    connect(fold_, &QComboBox::activated, this, [this](int fold) { showFold(run_, run_->folds[fold]); });
}

void FoldTab::showRun(const SharedRun& run, const SharedAppraisal& /*appraisal*/) {
    run_ = run;
    fold_->clear();
    for (size_t fold = 0; fold < run->folds.size(); ++fold) {
        fold_->addItem(foldTitle(*run, fold));
    }
    showFold(run, run->folds.front());
}

} // namespace bellbird::gui
