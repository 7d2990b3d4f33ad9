#include "core/methods/ksvd_model.h"

#include "core/base/json.h"
#include "core/base/parallel.h"

namespace bellbird {

std::vector<std::vector<Histogram>> describeSongs(const TrainingSet& songs, const Codebook& codebook,
                                                  FrameStore& frames, const Context& context) {
    const Stage stage(context, "encode", Text::tr("Encoding tracks"));
    std::vector<std::vector<Histogram>> windows(songs.songs.size());
    parallelFor(windows.size(), [&](size_t song) {
        windows[song] = codebook.describe(*frames.framesOf(*songs.songs[song].instance, context), context);
        context.advance(1.0 / static_cast<double>(windows.size()));
    });
    return windows;
}

Analysis analyseWindows(std::span<const Histogram> windows, const Codebook& codebook, const WindowSvm& svm) {
    std::vector<std::vector<double>> probabilities;
    for (const Histogram& window : windows) {
        probabilities.push_back(svm.probabilities(window));
    }
    return {voteOfWindows(probabilities), codebook.usage(windows)};
}

KsvdModel::KsvdModel(std::vector<QString> classes, FrameOptions frames, Codebook codebook, WindowSvm svm)
    : classes_(std::move(classes)), frames_(frames), codebook_(std::move(codebook)), svm_(std::move(svm)) {}

KsvdModel KsvdModel::fit(const TrainingSet& training, const Settings& settings, const Workspace& workspace, Seed seed,
                         const Context& context) {
    const KsvdConfig config(settings);
    WindowSvm::requireRoom(training.classes.size(), config);
    Codebook codebook = Codebook::learn(training, config, workspace, seed.derive("dictionary"), context.part(0.7));
    const auto histograms = describeSongs(training, codebook, workspace.frames, context.part(0.15));
    std::vector<HistogramSvm::Example> windows;
    for (size_t song = 0; song < histograms.size(); ++song) {
        for (const Histogram& histogram : histograms[song]) {
            windows.push_back({&histogram, training.songs[song].label, training.songs[song].group});
        }
    }
    WindowSvm svm = WindowSvm::fit(windows, codebook, config, seed.derive("svm"), context.part(0.15));
    return {training.classes, config.frames, std::move(codebook), std::move(svm)};
}

Analysis KsvdModel::analyse(const Frames& frames, const Context& context) const {
    return analyseWindows(codebook_.describe(frames, context), codebook_, svm_);
}

Analysis KsvdModel::analyse(Signal signal, const Context& context) const {
    return analyse(computeFrames(signal, frames_, context), context);
}

double KsvdModel::stretchSeconds() const {
    // A little more, since the last frame reaches past the window.
    return static_cast<double>((codebook_.windowFrames() + 2) * transformOf(frames_.transform).hop) / analysisRate;
}

Json KsvdModel::toJson() const {
    return {{"classes", classes_}, {"dictionaries", codebook_.toJson()}, {"svm", svm_.toJson()}};
}

KsvdModel KsvdModel::fromJson(const Json& json, const Settings& settings) {
    const KsvdConfig config(settings);
    std::vector<QString> classes = json.at("classes");
    Codebook codebook = Codebook::fromJson(json.at("dictionaries"), config);
    expect(codebook.classes() == classes.size());
    WindowSvm svm = WindowSvm::fromJson(json.at("svm"), codebook);
    return {std::move(classes), config.frames, std::move(codebook), std::move(svm)};
}

} // namespace bellbird
