#pragma once

#include "app/gui/results/run_tab.h"

#include <QComboBox>

namespace bellbird::gui {

/// A tab that shows one fold at a time.
class FoldTab : public RunTab {
public:
    void showRun(const SharedRun& run, const SharedAppraisal& appraisal) final;

protected:
    FoldTab();

    /// Where the user chooses the fold. It is for the subclass to place.
    QComboBox* foldBox() const { return fold_; }
    virtual void showFold(const SharedRun& run, const FoldRecord& fold) = 0;

private:
    SharedRun run_;
    QComboBox* fold_;
};

} // namespace bellbird::gui
