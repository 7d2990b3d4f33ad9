#include "core/ensemble/committee.h"

#include "core/base/json.h"
#include "core/learn/items_at.h"

#include <numeric>

namespace bellbird {

namespace {

double agreement(std::span<const size_t> one, std::span<const size_t> other, std::span<const double> weights) {
    double sum = 0;
    for (size_t row = 0; row < weights.size(); ++row) {
        sum += one[row] == other[row] ? weights[row] : 0;
    }
    return sum;
}

/// Sums of weights are divided last, so that pairs with equal counts get equal kappas and survive together.
std::vector<double> kappasOf(const Trials& trials, double total) {
    std::vector<std::vector<double>> given;
    std::vector<double> kappas;
    for (size_t second = 0; second < trials.labels.size(); ++second) {
        std::vector<double>& own = given.emplace_back(trials.classes);
        for (size_t row = 0; row < trials.truth.size(); ++row) {
            own[trials.labels[second][row]] += trials.weights[row];
        }
        for (size_t first = 0; first < second; ++first) {
            const double byChance = std::inner_product(own.begin(), own.end(), given[first].begin(), 0.0);
            const double observed = total * agreement(trials.labels[first], trials.labels[second], trials.weights);
            kappas.push_back(byChance < total * total ? (observed - byChance) / (total * total - byChance) : 1);
        }
    }
    return kappas;
}

void markFront(std::vector<MemberPair>& pairs) {
    // Errors that are equal as fractions may differ in their last bit.
    constexpr double rounding = 1e-12;
    std::vector<MemberPair*> order(pairs.size());
    std::ranges::transform(pairs, order.begin(), [](MemberPair& pair) { return &pair; });
    std::ranges::sort(order, {}, [](const MemberPair* pair) { return std::pair(pair->kappa, pair->error); });
    const MemberPair* last = nullptr;
    for (MemberPair* pair : order) {
        pair->onFront =
            last == nullptr || pair->error < last->error + (pair->kappa == last->kappa ? rounding : -rounding);
        last = pair->onFront ? pair : last;
    }
}

} // namespace

Committee Committee::judge(const Trials& trials, MemberSelection selection) {
    const double total = std::ranges::fold_left(trials.weights, 0.0, std::plus());
    std::vector<bool> present(trials.classes);
    for (const size_t label : trials.truth) {
        present[label] = true;
    }
    Committee committee{.kappas = kappasOf(trials, total),
                        .classes = static_cast<size_t>(std::ranges::count(present, true)),
                        .trials = trials.truth.size()};
    for (const auto& labels : trials.labels) {
        committee.accuracies.push_back(total > 0 ? agreement(labels, trials.truth, trials.weights) / total : 0);
    }
    std::vector<bool> kept(trials.labels.size(), selection == MemberSelection::All || committee.kappas.empty());
    for (const MemberPair& pair : committee.pairs()) {
        if (pair.onFront) {
            kept[pair.first] = kept[pair.second] = true;
        }
    }
    for (size_t member = 0; member < kept.size(); ++member) {
        if (kept[member]) {
            committee.selected.push_back(member);
        }
    }
    return committee;
}

std::vector<MemberPair> Committee::pairs() const {
    std::vector<MemberPair> all;
    for (size_t second = 0; second < accuracies.size(); ++second) {
        for (size_t first = 0; first < second; ++first) {
            all.push_back({first, second, kappas[all.size()], 1 - (accuracies[first] + accuracies[second]) / 2});
        }
    }
    markFront(all);
    return all;
}

std::vector<double> Committee::weights(CombinationRule rule) const {
    const std::vector<double> own = ruleWeights(rule, itemsAt(accuracies, selected), classes, trials);
    std::vector<double> all(accuracies.size());
    for (size_t index = 0; index < selected.size(); ++index) {
        all[selected[index]] = own[index];
    }
    return all;
}

Json Committee::toJson() const {
    return {{"accuracies", accuracies},
            {"selected", selected},
            {"classes", classes},
            {"trials", trials},
            {"kappas", kappas}};
}

Committee Committee::fromJson(const Json& json, size_t members) {
    Committee committee{json.at("accuracies"), json.at("kappas"), json.at("selected"), json.at("classes"),
                        json.at("trials")};
    expect(committee.accuracies.size() == members && committee.kappas.size() == members * (members - 1) / 2);
    expect(!committee.selected.empty() && std::ranges::max(committee.selected) < members);
    expect(std::ranges::all_of(committee.accuracies, [](double accuracy) { return accuracy >= 0 && accuracy <= 1; }));
    return committee;
}

Ballot::Ballot(const Committee& committee, CombinationRule rule)
    : rule_(rule), selected_(committee.selected), weights_(itemsAt(committee.weights(rule), selected_)) {}

std::vector<double> Ballot::decide(std::span<const std::span<const double>> outputs) const {
    return combine(rule_, itemsAt(outputs, selected_), weights_);
}

} // namespace bellbird
