#include "core/methods/ksvd_method.h"

#include "core/base/parallel.h"
#include "core/extract/survey.h"
#include "core/methods/full_data.h"

namespace bellbird {

namespace {

class KsvdMethod : public Method {
public:
    KsvdMethod(const Settings& settings, Cache cache)
        : settings_(settings), cache_(std::move(cache)), frames_(KsvdConfig(settings).frames) {}

    double readingCost(const Dataset& /*listed*/) const override { return 0.5; }

    Dataset read(Dataset listed, const Sources& sources, const Context& context) override {
        listed.requireAudio("ksvd");
        Dataset dataset =
            survey(std::move(listed), sources, cache_, context,
                   [&](const Digest& content, Signal signal) { frames_.offer(content, signal, context); });
        dataset.subspaces.clear();
        return dataset;
    }

    void preload(const Dataset& dataset, const Context& context) override {
        frames_.preload(dataset.instances, context);
    }

    std::shared_ptr<const Pipeline> fit(const TrainingSet& training, Seed seed, const Context& context) override {
        return std::make_shared<KsvdModel>(fitModel(training, seed, context));
    }

    FoldOutcome evaluate(const TrainingSet& training, const TrainingSet& test, Seed seed,
                         const Context& context) override {
        const KsvdModel model = fitModel(training, seed, context.part(0.98));
        const Stage stage(context, "test", Text::tr("Testing"));
        std::vector<Analysis> analyses(test.songs.size());
        parallelFor(analyses.size(), [&](size_t row) {
            analyses[row] = model.analyse(*frames_.framesOf(*test.songs[row].instance, context), context);
            context.advance(0.02 / static_cast<double>(analyses.size()));
        });
        return {std::move(analyses), model.cost(), model.codebook().learningCurves()};
    }

    std::optional<Evaluation> evaluateOwnProtocol(const Dataset& dataset, const Plan& plan,
                                                  const Context& context) override {
        if (plan.protocol != Protocol::FullData) {
            return std::nullopt;
        }
        return evaluateOnFullData(dataset, plan, KsvdConfig(settings_), {frames_, cache_}, context);
    }

private:
    KsvdModel fitModel(const TrainingSet& training, Seed seed, const Context& context) {
        return KsvdModel::fit(training, settings_, {frames_, cache_}, seed, context);
    }

    Settings settings_;
    Cache cache_;
    FrameStore frames_;
};

} // namespace

std::unique_ptr<Method> makeKsvdMethod(const Settings& settings, const Cache& cache) {
    return std::make_unique<KsvdMethod>(settings, cache);
}

} // namespace bellbird
