#include "core/atoms/dictionaries.h"

#include "core/experiment/model.h"
#include "core/methods/ksvd_model.h"
#include "core/methods/plan.h"

namespace bellbird {

Dictionaries::Dictionaries(std::vector<QString> classes, Settings settings, Codebook codebook)
    : classes_(std::move(classes)),
      settings_(std::move(settings)),
      frames_(KsvdConfig(settings_).frames),
      codebook_(std::move(codebook)) {}

Dictionaries Dictionaries::learn(const Dataset& dataset, const Settings& settings, Seed seed,
                                 const Workspace& workspace, const Context& context) {
    dataset.requireAudio("ksvd");
    requireClasses(dataset);
    TrainingSet training{dataset.classes()};
    for (size_t row = 0; row < dataset.instances.size(); ++row) {
        const Instance& instance = dataset.instances[row];
        if (!instance.forTesting && !instance.label.isEmpty()) {
            const auto label = std::ranges::find(training.classes, instance.label);
            training.songs.push_back({&instance, static_cast<size_t>(label - training.classes.begin()), row});
        }
    }
    if (training.songs.empty()) {
        throw Error(Text::tr("every track is in the test set, so there is nothing to learn from"));
    }
    return {training.classes, settings,
            Codebook::learn(training, KsvdConfig(settings), workspace, seed.derive("dictionary"), context)};
}

Dictionaries Dictionaries::ofModelFile(const std::filesystem::path& path) {
    const Model model = Model::load(path);
    const auto* sparse = dynamic_cast<const KsvdModel*>(&model.pipeline());
    if (!sparse) {
        throw FileError(path, Text::tr("only a K-SVD model has dictionaries, and this one is of another kind"));
    }
    return {model.classes(), model.experiment().settings, sparse->codebook()};
}

std::ranges::iota_view<size_t, size_t> Dictionaries::atomsOf(size_t label) const {
    const auto labels = codebook_.classOfEachAtom();
    const auto own = std::ranges::equal_range(labels, label);
    const auto first = static_cast<size_t>(own.begin() - labels.begin());
    return std::views::iota(first, first + own.size());
}

} // namespace bellbird
