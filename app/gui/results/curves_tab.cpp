#include "app/gui/results/fold_tab.h"
#include "widgets/frame/parts.h"
#include "widgets/plots/learning_curves.h"

namespace bellbird::gui {

namespace {

class CurvesTab : public FoldTab {
public:
    CurvesTab() { setLayout(parts::row({curves_->inCard(foldBox())})); }

    bool suits(const Run& run, const Appraisal& /*appraisal*/) const override {
        return !run.folds.front().learningCurves.empty();
    }

protected:
    void showFold(const SharedRun& run, const FoldRecord& fold) override {
        curves_->setCaption(captioned({}, *run));
        curves_->reset(run->classes, run->experiment.settings.count("iterations"));
        for (size_t label = 0; const std::vector<double>& errors : fold.learningCurves) {
            for (int iteration = 1; const double error : errors) {
                curves_->add(run->classes[label], iteration++, error);
            }
            ++label;
        }
    }

private:
    LearningCurves* curves_ = new LearningCurves;
};

} // namespace

RunTab* makeCurvesTab() {
    return new CurvesTab;
}

} // namespace bellbird::gui
