#include "core/learn/ripper.h"

#include "core/base/text.h"
#include "core/learn/condition_search.h"
#include "core/learn/description_length.h"
#include "core/learn/rule_list.h"
#include "core/learn/tree_parameters.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bellbird {

namespace {

using Conditions = std::vector<Condition>;

/// Descriptions that differ by less than this many bits are equally long.
constexpr double bitTolerance = 1e-6;

void keepIfMeets(Samples& samples, const Condition& condition, const SortedColumns& columns) {
    const Column column = columns.column(condition.feature);
    size_t kept = 0;
    for (const Sample& sample : samples) {
        const bool meets = condition.holds(column[sample.row].value);
        samples[kept] = sample;
        kept += static_cast<size_t>(meets);
    }
    samples.resize(kept);
}

Samples coveredBy(const Conditions& conditions, Samples samples, const SortedColumns& columns) {
    for (const Condition& condition : conditions) {
        keepIfMeets(samples, condition, columns);
    }
    samples.shrink_to_fit();
    return samples;
}

/// Removes the samples of the rows that are among `gone`, and returns them.
Samples extract(Samples& samples, std::span<const Sample> gone, size_t rows) {
    std::vector<bool> isGone(rows);
    for (const Sample& sample : gone) {
        isGone[sample.row] = true;
    }
    Samples extracted;
    std::erase_if(samples, [&](const Sample& sample) {
        if (isGone[sample.row]) {
            extracted.push_back(sample);
        }
        return isGone[sample.row];
    });
    return extracted;
}

struct Options {
    /// None means no pruning, and no optimisation.
    std::optional<size_t> folds;
    double leastWeight;
    size_t passes;
};

/// Learns the rules of one class against the other samples.
class ClassRules {
public:
    struct Draft {
        Conditions conditions;
        /// Among all the samples, whatever other rules cover.
        Samples covered;
    };

    ClassRules(const Samples& samples, uint32_t label, DescriptionLength length, const Options& options,
               ConditionSearch& search, Seed seed)
        : samples_(samples),
          label_(label),
          length_(std::move(length)),
          options_(options),
          search_(search),
          random_(seed) {}

    std::vector<Draft> learn(const Context& context) && {
        const size_t passes = options_.folds ? options_.passes : 0;
        cover(samples_);
        context.advance(1.0 / (passes + 1));
        for (size_t pass = 0; pass < passes; ++pass) {
            optimise();
            context.advance(1.0 / (passes + 1));
        }
        return std::move(rules_);
    }

private:
    enum class Merit : uint8_t { Precision, Accuracy };

    Tally tally(std::span<const Sample> samples) const { return Tally::of(samples, label_); }
    size_t rows() const { return search_.columns().rows(); }
    void enter(const Draft& rule) { length_.add(rule.conditions.size(), rule.covered); }
    void withdraw(const Draft& rule) { length_.remove(rule.conditions.size(), rule.covered); }

    Draft draft(Conditions conditions) const {
        Samples covered = coveredBy(conditions, samples_, search_.columns());
        return {std::move(conditions), std::move(covered)};
    }

    PruningSplit split(const Samples& samples) {
        return options_.folds ? splitForPruning(samples, *options_.folds, random_) : PruningSplit{samples, {}};
    }

    Conditions grown(Conditions conditions, const Samples& growing) {
        Samples covered = coveredBy(conditions, growing, search_.columns());
        while (const auto best = search_.best(covered, label_)) {
            if (best->positiveWeight < options_.leastWeight - weightTolerance) {
                break;
            }
            conditions.push_back(best->condition);
            keepIfMeets(covered, best->condition, search_.columns());
        }
        return conditions;
    }

    /// The shortest of the best prefixes. As in JRip, the empty one is judged by its precision whatever the merit.
    Conditions pruned(Conditions conditions, Samples pruning, Merit merit) const {
        if (pruning.empty()) {
            return conditions;
        }
        const auto precision = [](const Tally& covered) { return (covered.positive + 1) / (covered.total() + 2); };
        const Tally all = tally(pruning);
        double best = precision(all);
        size_t bestLength = 0;
        for (size_t length = 1; length <= conditions.size(); ++length) {
            keepIfMeets(pruning, conditions[length - 1], search_.columns());
            const Tally covered = tally(pruning);
            const double accuracy = (covered.positive + all.negative - covered.negative) / all.total();
            if (const double worth = merit == Merit::Precision ? precision(covered) : accuracy; worth > best) {
                best = worth;
                bestLength = length;
            }
        }
        conditions.resize(bestLength);
        return conditions;
    }

    /// Adds rules for the positives among samples that no rule covers.
    void cover(Samples uncovered) {
        constexpr double mostSurplusBits = 64;
        double leastBits = length_.bits();
        while (tally(uncovered).positive > 0) {
            PruningSplit parts = split(uncovered);
            Draft rule = draft(pruned(grown({}, parts.growing), std::move(parts.pruning), Merit::Precision));
            enter(rule);
            leastBits = std::min(leastBits, length_.bits());
            if (length_.bits() > leastBits + mostSurplusBits ||
                tally(extract(uncovered, rule.covered, rows())).isHalfWrong()) {
                withdraw(rule);
                return;
            }
            rules_.push_back(std::move(rule));
        }
    }

    void optimise() {
        Samples uncovered = samples_;
        for (size_t index = 0; index < rules_.size() && tally(uncovered).positive > 0; ++index) {
            if (!coveredBy(rules_[index].conditions, uncovered, search_.columns()).empty()) {
                reconsider(index, uncovered);
                extract(uncovered, rules_[index].covered, rows());
            }
        }
        cover(std::move(uncovered));
        deleteUseless();
    }

    /// Keeps the rule, a revision or a replacement: the first of those with the shortest description.
    void reconsider(size_t index, const Samples& reaching) {
        PruningSplit parts = split(reaching);
        Samples coveredLater;
        for (const Draft& later : std::span(rules_).subspan(index + 1)) {
            coveredLater.insert(coveredLater.end(), later.covered.begin(), later.covered.end());
        }
        extract(parts.pruning, coveredLater, rows());

        Draft& rule = rules_[index];
        double leastBits = length_.bits();
        withdraw(rule);
        for (const Conditions& start : {rule.conditions, Conditions()}) {
            Draft variant = draft(pruned(grown(start, parts.growing), parts.pruning, Merit::Accuracy));
            enter(variant);
            const double bits = length_.bits();
            withdraw(variant);
            if (bits < leastBits - bitTolerance) {
                leastBits = bits;
                rule = std::move(variant);
            }
        }
        enter(rule);
    }

    void deleteUseless() {
        std::vector<Tally> firstMatches;
        firstMatches.reserve(rules_.size());
        Samples uncovered = samples_;
        for (const Draft& rule : rules_) {
            firstMatches.push_back(tally(extract(uncovered, rule.covered, rows())));
        }
        for (size_t index = rules_.size(); index-- > 0;) {
            const double bits = length_.bits();
            withdraw(rules_[index]);
            if (length_.bits() < bits + bitTolerance || firstMatches[index].isHalfWrong()) {
                rules_.erase(rules_.begin() + index);
            } else {
                enter(rules_[index]);
            }
        }
    }

    const Samples& samples_;
    uint32_t label_;
    DescriptionLength length_;
    const Options& options_;
    ConditionSearch& search_;
    Random random_;
    std::vector<Draft> rules_;
};

double possibleConditions(const ExampleSchema& schema, const SortedColumns& columns) {
    size_t count = 0;
    for (size_t feature = 0; feature < columns.features(); ++feature) {
        const InputFeature& described = schema.features[feature];
        count += described.isNominal() ? described.labels.size() : 2 * columns.distinctValues(feature);
    }
    return count;
}

ClassifierPointer fit(const TrainingPart& part, const Settings& settings, Seed seed, const Context& context) {
    const Examples& examples = part.examples();
    const Options options{pruningFolds(settings, "ripper"), settings.number("ripper.min_weight"),
                          settings.count("ripper.passes")};
    ConditionSearch search(part, context);
    const double conditions = possibleConditions(*examples.schema, search.columns());
    ClassCounter counter(examples.classes());
    const auto classesOf = [&](const Samples& samples) {
        const Distribution classes = counter.count(samples);
        return std::vector(classes.begin(), classes.end());
    };

    Samples uncovered = samplesOf(examples);
    std::vector<ClassWeight> order = classesOf(uncovered);
    std::ranges::sort(order, {}, [](const ClassWeight& entry) { return std::pair(entry.weight, entry.label); });
    std::vector<Rule> rules;
    for (size_t turn = 0; turn + 1 < order.size(); ++turn) {
        const uint32_t label = order[turn].label;
        const double share = order[turn].weight / totalWeight(std::span(order).subspan(turn));
        ClassRules learner(uncovered, label, {uncovered, label, examples.rows(), conditions, share}, options, search,
                           seed.derive("class", label));
        for (auto& draft : std::move(learner).learn(context.part(1.0 / order.size()))) {
            rules.push_back(
                {std::move(draft.conditions), classesOf(extract(uncovered, draft.covered, examples.rows()))});
        }
    }
    // A rule without conditions leaves no rows, and so is the last.
    if (rules.empty() || !rules.back().conditions.empty()) {
        rules.push_back({{}, uncovered.empty() ? std::vector{order.back()} : classesOf(uncovered)});
    }
    context.advance(1.0 / order.size());
    return ruleClassifier(std::move(rules), *examples.schema);
}

} // namespace

Learner ripperLearner() {
    const QString title = Text::tr("RIPPER");
    return {.id = "ripper",
            .title = title,
            .parameters = {{.id = "ripper.min_weight",
                            .section = title,
                            .label = Text::tr("Smallest rule"),
                            .help = Text::tr("A rule stops growing before it would cover fewer rows of its class than "
                                             "this, counted by weight."),
                            .initial = 2.0,
                            .range = Parameter::Range{0, 1'000'000, false}},
                           pruningFoldsParameter("ripper", title),
                           {.id = "ripper.passes",
                            .section = title,
                            .label = Text::tr("Optimisation passes"),
                            .help = Text::tr("Each pass tries to revise or replace every rule. Without pruning there "
                                             "are none."),
                            .initial = 2.0,
                            .range = Parameter::Range{0, 100}}},
            .fit = fit,
            .fromJson = ruleClassifierFromJson,
            .cost = [](const TrainingSize& size) { return 2e-9 * (size.features + 200) * size.rows * size.classes; }};
}

} // namespace bellbird
