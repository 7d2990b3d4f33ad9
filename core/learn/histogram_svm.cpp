#include "core/learn/histogram_svm.h"

#include "core/base/indices.h"
#include "core/base/json.h"
#include "core/base/memory_budget.h"
#include "core/base/parallel.h"
#include "core/evaluate/folds.h"
#include "core/learn/cost_trials.h"

namespace bellbird {

namespace {

/// For the problems that are solved side by side.
constexpr size_t problemBytes = 640 * mebibyte;

std::vector<size_t> presentClasses(const std::vector<std::vector<Histogram>>& rowsByClass) {
    std::vector<size_t> present;
    for (size_t label = 0; label < rowsByClass.size(); ++label) {
        if (!rowsByClass[label].empty()) {
            present.push_back(label);
        }
    }
    return present;
}

std::vector<ClassPair> classPairs(const std::vector<std::vector<Histogram>>& rowsByClass) {
    return pairsOf(presentClasses(rowsByClass));
}

std::vector<uint32_t> allRows(const KernelProblem& problem) {
    std::vector<uint32_t> all = indicesBelow<uint32_t>(problem.rows());
    return all;
}

std::vector<BinIndex> indexByBin(const std::vector<std::vector<Histogram>>& rowsByClass, size_t bins) {
    std::vector<BinIndex> indices(rowsByClass.size(), BinIndex({}, bins));
    parallelFor(indices.size(), [&](size_t label) { indices[label] = BinIndex(rowsByClass[label], bins); });
    return indices;
}

/// The examples by class, and what the machines of all pairs share.
class Training {
public:
    Training(std::span<const HistogramSvm::Example> examples, const HistogramSvm::Options& options, Seed seed)
        : rowsByClass(options.classes), foldsByClass_(options.classes), ownKernels_(options.classes) {
        std::vector<Membership> members;
        for (const auto& example : examples) {
            members.push_back({example.label, example.group});
        }
        const std::vector<size_t> folds = assignFolds(members, CostTrials::folds, seed);
        for (size_t i = 0; i < examples.size(); ++i) {
            rowsByClass[examples[i].label].push_back(*examples[i].histogram);
            foldsByClass_[examples[i].label].push_back(folds[i]);
        }
        indices = indexByBin(rowsByClass, options.bins);
        parallelFor(options.classes, [&](size_t label) { ownKernels_[label] = kernelBlock(label, label); });
    }

    void fillKernel(ClassPair pair, KernelProblem& problem) const {
        const size_t firsts = rowsByClass[pair.first].size();
        const size_t seconds = rowsByClass[pair.second].size();
        const std::vector<float> across = kernelBlock(pair.first, pair.second);
        std::vector<float> values(firsts + seconds);
        for (size_t row = 0; row < firsts; ++row) {
            std::copy_n(&ownKernels_[pair.first][row * firsts], firsts, values.data());
            std::copy_n(across.data() + row * seconds, seconds, &values[firsts]);
            problem.setRow(row, values);
        }
        for (size_t row = 0; row < seconds; ++row) {
            for (size_t column = 0; column < firsts; ++column) {
                values[column] = across[column * seconds + row];
            }
            std::copy_n(&ownKernels_[pair.second][row * seconds], seconds, &values[firsts]);
            problem.setRow(firsts + row, values);
        }
    }

    /// Calls work(index, pair, problem) for each pair of classes.
    void forEachPair(const Context& context,
                     const std::function<void(size_t, ClassPair, const KernelProblem&)>& work) const {
        const std::vector<ClassPair> pairs = classPairs(rowsByClass);
        const size_t mostRows = std::ranges::max_element(rowsByClass, {}, &std::vector<Histogram>::size)->size();
        parallelWithin(problemBytes, KernelProblem::bytesFor(2 * mostRows), pairs.size(), [&](size_t index) {
            context.throwIfCancelled();
            const size_t firsts = rowsByClass[pairs[index].first].size();
            KernelProblem problem(firsts + rowsByClass[pairs[index].second].size(), firsts);
            fillKernel(pairs[index], problem);
            work(index, pairs[index], problem);
            context.advance(1.0 / static_cast<double>(pairs.size()));
        });
    }

    std::vector<Decision> heldOutDecisions(ClassPair pair, const KernelProblem& problem, double cost,
                                           const Context& context) const {
        std::vector<size_t> folds = foldsByClass_[pair.first];
        folds.append_range(foldsByClass_[pair.second]);
        return problem.heldOutDecisions(allRows(problem), folds, {cost, cost}, context);
    }

    std::vector<std::vector<Histogram>> rowsByClass;
    std::vector<BinIndex> indices;

private:
    std::vector<float> kernelBlock(size_t rowClass, size_t columnClass) const {
        const size_t columns = rowsByClass[columnClass].size();
        std::vector<float> block(rowsByClass[rowClass].size() * columns);
        for (size_t row = 0; row < rowsByClass[rowClass].size(); ++row) {
            indices[columnClass].intersect(rowsByClass[rowClass][row],
                                           std::span(block).subspan(row * columns, columns));
        }
        return block;
    }

    std::vector<std::vector<size_t>> foldsByClass_;
    std::vector<std::vector<float>> ownKernels_;
};

double chooseCost(const Training& training, const Context& context) {
    CostTrials trials;
    training.forEachPair(context, [&](size_t, ClassPair pair, const KernelProblem& problem) {
        trials.add([&](double cost) { return training.heldOutDecisions(pair, problem, cost, context); });
    });
    return trials.best();
}

} // namespace

HistogramSvm HistogramSvm::fit(std::span<const Example> examples, const Options& options, Seed seed,
                               const Context& context) {
    Training training(examples, options, seed);
    const double choosingShare = options.cost ? 0 : CostTrials::share;
    const double cost = options.cost ? *options.cost : chooseCost(training, context.part(choosingShare));
    std::vector<Pair> pairs(classPairs(training.rowsByClass).size());
    training.forEachPair(context.part(1 - choosingShare),
                         [&](size_t index, ClassPair pair, const KernelProblem& problem) {
                             const Sigmoid sigmoid = calibrate(training.heldOutDecisions(pair, problem, cost, context));
                             pairs[index] = {problem.solve(allRows(problem), {cost, cost}, context), sigmoid};
                         });
    return {std::move(training.rowsByClass), std::move(pairs), cost, training.indices};
}

HistogramSvm::HistogramSvm(std::vector<std::vector<Histogram>> rowsByClass, std::vector<Pair> pairs, double cost,
                           std::span<const BinIndex> indices)
    : rowsByClass_(std::move(rowsByClass)), pairs_(std::move(pairs)), cost_(cost), tables_(pairs_.size()) {
    const std::vector<ClassPair> classes = classPairs(rowsByClass_);
    parallelFor(pairs_.size(), [&](size_t index) {
        tables_[index] = {pairs_[index].machine, indices[classes[index].first], indices[classes[index].second]};
    });
}

std::vector<double> HistogramSvm::probabilities(const Histogram& histogram) const {
    std::vector<double> firstWins(pairs_.size());
    for (size_t index = 0; index < pairs_.size(); ++index) {
        firstWins[index] = pairs_[index].sigmoid(tables_[index].decide(histogram));
    }
    return couplePairs(firstWins, presentClasses(rowsByClass_), rowsByClass_.size());
}

Json HistogramSvm::toJson() const {
    Json json = {{"cost", cost_}, {"histograms", Json::array()}, {"pairs", Json::array()}};
    for (const auto& rows : rowsByClass_) {
        Json& stored = json["histograms"].emplace_back(Json::array());
        for (const Histogram& row : rows) {
            stored.push_back(packArray<HistogramBin>(row));
        }
    }
    for (const auto& [machine, sigmoid] : pairs_) {
        json["pairs"].push_back({{"supports", packArray<BinaryMachine::Support>(machine.supports)},
                                 {"bias", machine.bias},
                                 {"slope", sigmoid.slope},
                                 {"offset", sigmoid.offset}});
    }
    return json;
}

HistogramSvm HistogramSvm::fromJson(const Json& json, size_t classes, size_t bins) {
    expect(json.at("histograms").size() == classes);
    std::vector<std::vector<Histogram>> rowsByClass;
    for (const Json& stored : json.at("histograms")) {
        auto& rows = rowsByClass.emplace_back();
        for (const Json& row : stored) {
            rows.push_back(unpackArray<HistogramBin>(row));
            expect(std::ranges::all_of(rows.back(),
                                       [&](HistogramBin bin) { return bin.index < bins && std::isfinite(bin.value); }));
        }
    }
    expect(!presentClasses(rowsByClass).empty());
    std::vector<Pair> pairs;
    for (const auto [first, second] : classPairs(rowsByClass)) {
        const Json& stored = json.at("pairs").at(pairs.size());
        pairs.push_back({{unpackArray<BinaryMachine::Support>(stored.at("supports")), stored.at("bias")},
                         {stored.at("slope"), stored.at("offset")}});
        for (const auto& support : pairs.back().machine.supports) {
            expect(support.row < rowsByClass[first].size() + rowsByClass[second].size() &&
                   std::isfinite(support.weight));
        }
    }
    const std::vector<BinIndex> indices = indexByBin(rowsByClass, bins);
    return {std::move(rowsByClass), std::move(pairs), json.at("cost"), indices};
}

} // namespace bellbird
