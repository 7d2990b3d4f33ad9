#pragma once

#include "core/methods/codebook.h"
#include "core/methods/pipeline.h"
#include "core/methods/window_svm.h"

namespace bellbird {

/// The fitted sparse-coding pipeline: class dictionaries, then an SVM on their window histograms. Immutable.
class KsvdModel : public Pipeline {
public:
    /// Evaluation and training both come through here, with nothing but the training part.
    static KsvdModel fit(const TrainingSet& training, const Settings& settings, const Workspace& workspace, Seed seed,
                         const Context& context);
    static KsvdModel fromJson(const Json& json, const Settings& settings);
    Json toJson() const override;

    const std::vector<QString>& classes() const override { return classes_; }
    const Codebook& codebook() const { return codebook_; }
    double cost() const { return svm_.cost(); }

    Analysis analyse(const Frames& frames, const Context& context) const;
    Analysis analyse(Signal signal, const Context& context) const override;
    double stretchSeconds() const override;

private:
    KsvdModel(std::vector<QString> classes, FrameOptions frames, Codebook codebook, WindowSvm svm);

    std::vector<QString> classes_;
    FrameOptions frames_;
    Codebook codebook_;
    WindowSvm svm_;
};

// The steps of the pipeline, for the full-data protocol, which takes it apart.

/// The window histograms of each song.
std::vector<std::vector<Histogram>> describeSongs(const TrainingSet& songs, const Codebook& codebook,
                                                  FrameStore& frames, const Context& context);
Analysis analyseWindows(std::span<const Histogram> windows, const Codebook& codebook, const WindowSvm& svm);

} // namespace bellbird
