#include "core/methods/learner_panel.h"

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/learn/learners.h"
#include "core/methods/ensemble_config.h"

#include <numeric>

namespace bellbird {

namespace {

void poolExcerpts(const Classifier& classifier, const ClassProbabilities& given, std::span<const size_t> starts,
                  size_t firstQuery, Opinion& opinion) {
    for (size_t index = 0; index + 1 < starts.size(); ++index) {
        const size_t count = starts[index + 1] - starts[index];
        const auto probabilities = opinion.probabilities.row(firstQuery + index).begin();
        if (count == 1) {
            std::ranges::copy(given.row(starts[index]), probabilities);
        } else {
            std::ranges::copy(classifier.pool(given, starts[index], count), probabilities);
        }
        for (size_t row = starts[index]; row < starts[index + 1] && opinion.votes.rows() > 0; ++row) {
            ++opinion.votes.row(firstQuery + index)[mostProbable(given.row(row))];
        }
    }
}

class LearnerPanel : public Panel {
public:
    LearnerPanel(InputEncoder encoder, std::vector<size_t> chosen, std::shared_ptr<const ExampleSchema> schema,
                 std::vector<ClassifierPointer> classifiers)
        : encoder_(std::move(encoder)),
          chosen_(std::move(chosen)),
          schema_(std::move(schema)),
          classifiers_(std::move(classifiers)) {}

    std::vector<Opinion> opinions(const Queries& queries, const Context& context) const override {
        // A batch holds its products with every training row.
        constexpr size_t batchRows = 512;
        std::vector<Opinion> opinions(classifiers_.size(), {{queries.rows, schema_->classes.size()}});
        for (Opinion& opinion : opinions) {
            opinion.votes = {std::ranges::any_of(queries.subspaces, &Subspace::hasExcerpts) ? queries.rows : 0,
                             schema_->classes.size()};
        }
        for (size_t first = 0; first < queries.rows; first += batchRows) {
            auto [rows, starts] =
                encoder_.encode(queries.subspaces, first, std::min(first + batchRows, queries.rows), context);
            const QueryBatch batch(chosen_.size() < rows.columns() ? selectColumns(rows, chosen_) : std::move(rows),
                                   *schema_);
            parallelFor(opinions.size(), [&](size_t member) {
                opinions[member].seconds += timeInIsolation([&] {
                    poolExcerpts(*classifiers_[member], classifiers_[member]->probabilities(batch, context), starts,
                                 first, opinions[member]);
                });
            });
        }
        return opinions;
    }

    std::vector<QString> descriptions() const override {
        std::vector<QString> texts(classifiers_.size());
        std::ranges::transform(classifiers_, texts.begin(),
                               [&](const ClassifierPointer& one) { return one->describe(*schema_).value_or(""); });
        return texts;
    }

    std::span<const InputEncoder::Part> inputs() const override { return encoder_.parts(); }

    Json toJson() const override {
        PartWriter parts;
        Json classifiers = Json::array();
        for (const ClassifierPointer& classifier : classifiers_) {
            classifiers.push_back(classifier->toJson(parts));
        }
        return {{"inputs", encoder_.toJson()},
                {"features", chosen_},
                {"classifiers", std::move(classifiers)},
                {"parts", parts.toJson()}};
    }

private:
    InputEncoder encoder_;
    /// The encoder's columns that the classifiers see.
    std::vector<size_t> chosen_;
    std::shared_ptr<const ExampleSchema> schema_;
    std::vector<ClassifierPointer> classifiers_;
};

std::vector<Subspace> subspacesFor(const PanelDesign& design, const TrainingSet& training) {
    std::vector<Subspace> subspaces;
    subspaces.reserve(design.subspaces.size());
    for (const QString& name : design.subspaces) {
        subspaces.push_back(subspaceNamed(training.subspaces, name));
    }
    return subspaces;
}

Examples examplesOf(const TrainingSet& training, const InputEncoder& encoder, const Context& context) {
    auto [rows, starts] = encoder.encode(training.subspaces, 0, training.songs.size(), context);
    Examples examples{std::make_shared<ExampleSchema>(encoder.features(), training.classes), std::move(rows)};
    for (size_t index = 0; const auto& song : training.songs) {
        const size_t end = starts[++index];
        examples.labels.resize(end, song.label);
        examples.weights.resize(end, song.instance->weight);
        examples.groups.resize(end, song.group);
        examples.tracks.resize(end, index);
    }
    return examples;
}

size_t usualWidth(const Subspace& subspace) {
    constexpr size_t usualVocabulary = 1000;
    return subspace.kind() >= Subspace::Kind::Text ? usualVocabulary : subspace.width();
}

size_t panelBytes(const PanelDesign& design, std::span<const Subspace> subspaces) {
    // Each value is held as given, sorted, scaled and laid out for products. Kernel methods hold the products of
    // all rows with each other, up to a size where they change form.
    constexpr size_t bytesPerValue = 20;
    constexpr size_t bytesPerProduct = 12;
    constexpr size_t mostExactRows = 10000;
    size_t rows = 0;
    size_t width = 0;
    for (const QString& name : design.subspaces) {
        const Subspace& subspace = subspaceNamed(subspaces, name);
        size_t excerpts = 0;
        for (size_t instance = 0; instance < subspace.instances(); ++instance) {
            excerpts += subspace.excerptCount(instance);
        }
        rows = std::max(rows, excerpts);
        width += usualWidth(subspace);
    }
    const size_t exactRows = std::min(rows, mostExactRows);
    return bytesPerValue * rows * width + bytesPerProduct * exactRows * exactRows;
}

std::vector<double> memberCosts(const PanelDesign& design, const TrainingSize& size) {
    constexpr double overhead = 1e-4;
    std::vector<double> costs(design.members.size());
    std::ranges::transform(design.members, costs.begin(),
                           [&](const Member& member) { return overhead + learnerNamed(member.learner).cost(size); });
    return costs;
}

} // namespace

double learnerPanelCost(const PanelDesign& design, const TrainingSet& training, const Settings& settings) {
    const EnsembleConfig config(settings);
    size_t width = 0;
    for (const QString& name : design.subspaces) {
        width += usualWidth(subspaceNamed(training.subspaces, name));
    }
    width = config.filter == FeatureFilter::None ? width : std::min(width, config.mostFeatures);
    return std::ranges::fold_left(memberCosts(design, {training.songs.size(), width, training.classes.size()}), 0.0,
                                  std::plus());
}

size_t largestPanelBytes(std::span<const PanelDesign> panels, std::span<const Subspace> subspaces) {
    size_t largest = 0;
    for (const PanelDesign& design : panels) {
        // Dictionaries have a budget of their own, which two fits at once would double.
        largest = std::max(largest, design.isKsvd() ? panelBudgetBytes : panelBytes(design, subspaces));
    }
    return largest;
}

FittedPanel fitLearnerPanel(const PanelDesign& design, const TrainingSet& training, const Settings& settings, Seed seed,
                            const Context& context) {
    const EnsembleConfig config(settings);
    InputEncoder encoder = InputEncoder::learn(subspacesFor(design, training), seed.derive("inputs"), context);
    auto part = std::make_unique<const TrainingPart>(examplesOf(training, encoder, context));
    std::vector<size_t> chosen = selectFeatures(*part, config.filter, config.mostFeatures, context);
    if (chosen.size() < part->examples().features()) {
        part = std::make_unique<const TrainingPart>(part->examples().withFeatures(chosen));
    }

    const std::vector<double> costs =
        memberCosts(design, {training.songs.size(), chosen.size(), training.classes.size()});
    const double totalCost = std::ranges::fold_left(costs, 0.0, std::plus());
    std::vector<ClassifierPointer> classifiers(costs.size());
    std::vector<double> seconds(costs.size());
    parallelFor(costs.size(), [&](size_t member) {
        const Learner& learner = learnerNamed(design.members[member].learner);
        // The seed ignores the other members, so a member learns the same alone as in any company.
        seconds[member] = timeInIsolation([&] {
            classifiers[member] = learner.fit(*part, settings, seed.derive(learner.id.toStdString()),
                                              context.part(costs[member] / totalCost));
        });
    });
    return {std::make_shared<LearnerPanel>(std::move(encoder), std::move(chosen), part->examples().schema,
                                           std::move(classifiers)),
            std::move(seconds)};
}

std::shared_ptr<const Panel> learnerPanelFromJson(const PanelDesign& design, const Json& json,
                                                  const std::vector<QString>& classes) {
    InputEncoder encoder = InputEncoder::fromJson(json.at("inputs"));
    const std::vector<InputFeature> features = encoder.features();
    std::vector<size_t> chosen = json.at("features");
    expect(!chosen.empty() && std::ranges::max(chosen) < features.size());
    auto schema = std::make_shared<ExampleSchema>(std::vector<InputFeature>(chosen.size()), classes);
    std::ranges::transform(chosen, schema->features.begin(), [&](size_t feature) { return features[feature]; });

    PartReader parts(json.at("parts"));
    std::vector<ClassifierPointer> classifiers;
    classifiers.reserve(design.members.size());
    for (const Member& member : design.members) {
        const Json& stored = json.at("classifiers").at(classifiers.size());
        classifiers.push_back(learnerNamed(member.learner).fromJson(stored, *schema, parts));
    }
    return std::make_shared<LearnerPanel>(std::move(encoder), std::move(chosen), std::move(schema),
                                          std::move(classifiers));
}

} // namespace bellbird
