#include "core/learn/condition_search.h"

#include <algorithm>
#include <cmath>

namespace bellbird {

ConditionSearch::ConditionSearch(const TrainingPart& part, const Context& context)
    : schema_(*part.examples().schema),
      context_(context),
      columns_(SortedColumns::of(part, context)),
      screen_(*columns_, schema_, context),
      wholeLogs_(columns_->rows() + 1),
      prefixes_(columns_->rows() + 1),
      positiveSteps_(columns_->rows()) {
    for (size_t weight = 0; weight < wholeLogs_.size(); ++weight) {
        wholeLogs_[weight] = std::log(weight + 1.0);
    }
}

double ConditionSearch::logOfOneMore(double weight) const {
    const auto whole = static_cast<ptrdiff_t>(std::min<double>(weight, std::ssize(wholeLogs_) - 1));
    return whole == weight ? wholeLogs_[whole] : std::log(weight + 1);
}

void ConditionSearch::setRows(std::span<const Sample> covered, uint32_t label) {
    covered_.rows.resize(covered.size());
    covered_.weights.resize(covered.size());
    covered_.positives = 0;
    covered_.positiveWeight = 0;
    size_t firstNegative = covered.size();
    double total = 0;
    for (const Sample& sample : covered) {
        const bool isPositive = sample.label == label;
        const size_t place = isPositive ? covered_.positives++ : --firstNegative;
        covered_.rows[place] = sample.row;
        covered_.weights[place] = sample.weight;
        covered_.positiveWeight += isPositive ? sample.weight : 0;
        total += sample.weight;
    }
    covered_.logPrecision = logOfOneMore(covered_.positiveWeight) - logOfOneMore(total);
}

std::optional<ConditionSearch::Candidate> ConditionSearch::best(std::span<const Sample> covered, uint32_t label) {
    setRows(covered, label);
    if (covered_.positives == 0 || covered_.positives == covered.size()) {
        return std::nullopt;
    }
    const double error = GainCeilings::precision * covered_.positiveWeight;
    const double tolerance = 2 * error;
    const double floor = survey(tolerance);
    Candidate best;
    for (uint32_t feature = 0; feature < ceilings_.size(); ++feature) {
        if (ceilings_[feature] >= floor && ceilings_[feature] + error > best.gain + tolerance) {
            const Candidate candidate = bestOn(feature);
            best = candidate.gain > best.gain + tolerance ? candidate : best;
        }
    }
    return best.gain > 0 ? std::optional(best) : std::nullopt;
}

double ConditionSearch::survey(double tolerance) {
    screen_.setRows(covered_);
    ceilings_.clear();
    const double perfect = -covered_.positiveWeight * covered_.logPrecision;
    const double slack = 2 * tolerance;
    double reached = 0;
    for (size_t block = 0; ceilings_.size() < columns_->features() && reached < perfect; ++block) {
        context_.throwIfCancelled();
        const GainCeilings::Block all = screen_.ofBlock(block, reached - slack);
        const auto ceilings = std::span(all).first(std::min(all.size(), columns_->features() - ceilings_.size()));
        if (const auto highest = std::ranges::max_element(ceilings); *highest > reached + tolerance) {
            reached = std::max(reached, bestOn(ceilings_.size() + (highest - ceilings.begin())).gain);
        }
        ceilings_.insert(ceilings_.end(), ceilings.begin(), ceilings.end());
    }
    return reached - slack;
}

ConditionSearch::Candidate ConditionSearch::bestOn(uint32_t feature) {
    using Relation = Condition::Relation;
    context_.throwIfCancelled();
    const Column column = columns_->column(feature);
    const std::span<const uint32_t> order = sorter_.sort(column, covered_.rows).known;
    Prefix all;
    size_t positives = 0;
    for (size_t step = 0; step < order.size(); ++step) {
        const auto isPositive = static_cast<size_t>(order[step] < covered_.positives);
        const double weight = covered_.weights[order[step]];
        all = {all.positive + weight * static_cast<int>(isPositive), all.total + weight};
        prefixes_[step + 1] = all;
        positiveSteps_[positives] = step;
        positives += isPositive;
    }

    Candidate best;
    const auto consider = [&](Relation relation, float value, const Prefix& from, const Prefix& to) {
        const double positive = to.positive - from.positive;
        const double gain =
            positive * (logOfOneMore(positive) - logOfOneMore(to.total - from.total) - covered_.logPrecision);
        if (gain > best.gain) {
            best = {{feature, relation, value}, gain, positive};
        }
    };
    // A threshold at a value that no positive has would only let in more negatives.
    const auto valueAt = [&](size_t step) { return column[covered_.rows[order[step]]].value; };
    const bool isNominal = schema_.features[feature].isNominal();
    size_t end = 0;
    for (const size_t step : std::span(positiveSteps_).first(positives)) {
        if (step < end) {
            continue;
        }
        const float value = valueAt(step);
        size_t begin = step;
        while (begin > end && valueAt(begin - 1) == value) {
            --begin;
        }
        end = step + 1;
        while (end < order.size() && valueAt(end) == value) {
            ++end;
        }
        if (isNominal) {
            consider(Relation::Equal, value, prefixes_[begin], prefixes_[end]);
        } else {
            consider(Relation::AtLeast, value, prefixes_[begin], all);
            consider(Relation::AtMost, value, {}, prefixes_[end]);
        }
    }
    return best;
}

} // namespace bellbird
