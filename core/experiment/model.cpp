#include "core/experiment/model.h"

#include "core/base/document.h"
#include "core/base/indices.h"
#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/base/version.h"
#include "core/dataset/read_credit.h"
#include "core/methods/method.h"

#include <QCoreApplication>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

constexpr DocumentFormat modelFormat{"bellbird-model", 1, DocumentFormat::Encoding::Binary, 4096};

} // namespace

Model::Model(Experiment experiment, std::shared_ptr<const Pipeline> pipeline)
    : experiment_(std::move(experiment)), pipeline_(std::move(pipeline)) {}

Model::Training Model::train(const Experiment& experiment, const Cache& cache, const Context& context) {
    const auto method = presetNamed(experiment.method).makeMethod(experiment.settings, cache);
    auto [dataset, preloading, learning] = readForTraining(*method, experiment.sources, experiment.settings, context);
    requireClasses(dataset);
    std::vector<size_t> rows = indicesBelow(dataset.instances.size());
    const TrainingSet training =
        trainingSetOf(dataset, groupInstances(dataset, groupRuleOf(experiment.settings)), rows);
    method->preload(dataset, preloading);
    auto pipeline = method->fit(training, experiment.seed, learning);
    // A model is handed on to others, who have no use for the trainer's paths.
    return {{{experiment.method, experiment.settings, experiment.seed, {}}, std::move(pipeline)},
            rows.size(),
            std::move(dataset.problems)};
}

std::vector<Answer> Model::classify(std::span<const fs::path> sources, const Context& context) const {
    const Stage stage(context, "predict", Text::tr("Classifying"));
    std::vector<Answer> answers = pipeline_->classifySources(sources, context);
    parallelFor(answers.size(), [&](size_t index) {
        context.throwIfCancelled();
        if (Answer& answer = answers[index]; answer.id.isEmpty()) {
            answer.credit = readTrackCredit(answer.path);
        }
    });
    return answers;
}

void Model::save(const fs::path& path) const {
    writeDocument(
        path, modelFormat,
        {{"bellbird", version()}, {"experiment", experimentJson(experiment_)}, {"pipeline", pipeline_->toJson()}});
}

fs::path Model::builtInFile() {
    return toPath(QCoreApplication::applicationDirPath()).parent_path() / "share" / "bellbird" / "genres.bellbird";
}

bool Model::isModelFile(const fs::path& path) {
    return declaresFormat(path, modelFormat);
}

Model Model::load(const fs::path& path) {
    Model model({}, nullptr);
    readDocument(path, modelFormat, [&](const Json& json) {
        model.experiment_ = experimentFromJson(json.at("experiment"), {});
        model.pipeline_ =
            presetNamed(model.experiment_.method).loadPipeline(json.at("pipeline"), model.experiment_.settings);
    });
    return model;
}

} // namespace bellbird
