#include "core/methods/ensemble_method.h"

#include "core/extract/extraction.h"
#include "core/methods/ensemble_config.h"
#include "core/methods/ensemble_model.h"
#include "core/methods/grid.h"
#include "core/methods/learner_panel.h"

#include <thread>

namespace bellbird {

namespace {

/// Learners hold every value, 0 or not, several times over.
void requireModestSize(const Dataset& dataset, std::span<const QString> subspaces) {
    constexpr size_t mostValues = 500'000'000;
    size_t width = 0;
    for (const QString& name : subspaces) {
        if (const auto own = std::ranges::find(dataset.subspaces, name, &Subspace::name);
            own != dataset.subspaces.end()) {
            width += own->width();
        } else {
            width += findFeatureSets(name).front().set().attributes.size();
        }
    }
    if (width * dataset.instances.size() > mostValues) {
        throw Error(Text::tr("%1 rows of %2 features are more than the %3 million values that learners take")
                        .arg(dataset.instances.size())
                        .arg(width)
                        .arg(mostValues / 1'000'000));
    }
}

/// Renumbers from a model's classes, which are those that its training part had, to the run's.
class ClassMap {
public:
    ClassMap(std::span<const QString> ofModel, std::span<const QString> ofRun) : classes_(ofRun.size()) {
        for (const QString& name : ofModel) {
            places_.push_back(std::ranges::find(ofRun, name) - ofRun.begin());
        }
    }

    std::vector<size_t> labels(std::vector<size_t> given) const {
        std::ranges::transform(given, given.begin(), [&](size_t label) { return places_[label]; });
        return given;
    }

    Verdict verdict(const Verdict& given) const {
        Verdict mapped{places_[given.label], std::vector<double>(classes_)};
        for (size_t label = 0; label < places_.size(); ++label) {
            mapped.probabilities[places_[label]] = given.probabilities[label];
        }
        mapped.votes.resize(given.votes.empty() ? 0 : classes_);
        for (size_t label = 0; label < given.votes.size(); ++label) {
            mapped.votes[places_[label]] = given.votes[label];
        }
        return mapped;
    }

private:
    size_t classes_;
    std::vector<size_t> places_;
};

class EnsembleMethod : public Method {
public:
    EnsembleMethod(const Settings& settings, Cache cache)
        : design_{settings}, config_(settings), cache_(std::move(cache)), frames_(KsvdConfig(settings).frames) {}

    double readingCost(const Dataset& listed) const override { return listed.isAll(Medium::Audio) ? 10 : 0.1; }

    Dataset read(Dataset listed, const Sources& sources, const Context& context) override {
        design_.cells = tickedCells(design_.settings, listed);
        if (config_.withKsvd) {
            listed.requireAudio("ksvd=on");
        }
        const std::vector<QString> names = subspacesIn(design_.cells);
        requireModestSize(listed, names);
        FeatureStore features(names, cache_, config_.excerpting);
        const auto analyse = [&](const Digest& content, Signal signal) {
            features.offer(content, signal, context);
            if (config_.withKsvd) {
                frames_.offer(content, signal, context);
            }
        };
        Dataset dataset = survey(std::move(listed), sources, cache_, context.part(0.8), analyse);
        design_.computed = names;
        std::erase_if(design_.computed, [&](const QString& name) {
            return std::ranges::contains(dataset.subspaces, name, &Subspace::name);
        });
        dataset.subspaces = features.subspacesOf(dataset, context.part(0.2));
        panelBytes_ = largestPanelBytes(designPanels(design_.settings, design_.cells), dataset.subspaces);
        return dataset;
    }

    void preload(const Dataset& dataset, const Context& context) override {
        if (config_.withKsvd) {
            frames_.preload(dataset.instances, context);
        } else {
            context.advance(1);
        }
    }

    std::shared_ptr<const Pipeline> fit(const TrainingSet& training, Seed seed, const Context& context) override {
        const Stage stage(context, "learn", Text::tr("Training"));
        return std::make_shared<EnsembleModel>(
            EnsembleModel::fit(training, design_, {frames_, cache_}, seed, context).model);
    }

    FoldOutcome evaluate(const TrainingSet& training, const TrainingSet& test, Seed seed,
                         const Context& context) override {
        const Stage stage(context, "learn", Text::tr("Training and testing"));
        const std::vector<Member> members = membersOf(design_.settings, design_.cells);
        const ClassMap map(training.counted().classes, training.classes);
        const Queries queries = Queries::of(test, frames_);
        FoldOutcome outcome{.members = std::vector<MemberRecord>(members.size())};
        std::vector<Opinion> opinions(members.size());
        const auto testPanel = [&](size_t member, const Panel& panel) {
            const std::vector<QString> descriptions = panel.descriptions();
            auto description = descriptions.begin();
            for (Opinion& opinion : panel.opinions(queries, context.quiet())) {
                outcome.members[member] = {members[member], map.labels(opinion.labels()), 0, opinion.seconds,
                                           *description++};
                reportScore(outcome.members[member], test, context);
                opinions[member++] = std::move(opinion);
            }
        };
        const auto [model, seconds] =
            EnsembleModel::fit(training, design_, {frames_, cache_}, seed, context, testPanel);

        for (size_t member = 0; member < members.size(); ++member) {
            outcome.members[member].trainingSeconds = seconds[member];
        }
        for (const Verdict& verdict : model.decide(opinions, config_.rule)) {
            outcome.analyses.push_back({map.verdict(verdict)});
        }
        outcome.committee = model.committee();
        if (!outcome.committee) {
            return outcome;
        }
        for (const CombinationRule rule : combinationRules) {
            std::vector<size_t> labels(queries.rows);
            std::ranges::transform(model.decide(opinions, rule), labels.begin(), &Verdict::label);
            outcome.rules.push_back({rule, map.labels(std::move(labels))});
        }
        return outcome;
    }

    bool overlapsFolds() const override {
        return panelBytes_ * std::max(std::thread::hardware_concurrency(), 2U) <= panelBudgetBytes;
    }

private:
    EnsembleDesign design_;
    EnsembleConfig config_;
    Cache cache_;
    FrameStore frames_;
    size_t panelBytes_ = 0;
};

} // namespace

std::unique_ptr<Method> makeEnsembleMethod(const Settings& settings, const Cache& cache) {
    return std::make_unique<EnsembleMethod>(settings, cache);
}

} // namespace bellbird
