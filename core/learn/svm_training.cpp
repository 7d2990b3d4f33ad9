#include "core/learn/svm_training.h"

#include "core/base/error.h"
#include "core/base/memory_budget.h"
#include "core/base/parallel.h"
#include "core/evaluate/folds.h"
#include "core/learn/items_at.h"
#include "core/learn/low_rank_svm.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bellbird {
namespace {

/// The products of all training rows are kept up to this many rows, which is 64 MiB.
constexpr size_t mostGramRows = 4096;
/// The problems that one fit solves side by side take no more than this, unless one alone does.
constexpr size_t problemBytes = 320 * mebibyte;
constexpr size_t calibrationFolds = 5;

struct Gram {
    PaddedMatrix products;
};

/// libsvm knows no row weights, so a class's rows are given to it in whole copies of one weight.
struct ClassSample {
    std::vector<uint32_t> rows;
    std::vector<size_t> copies;
    double copyWeight = 1;
};

/// The greatest weight that divides all, if that needs few enough copies; otherwise the least that does not need more.
double copyWeightFor(std::span<const double> weights) {
    const double total = std::ranges::fold_left(weights, 0.0, std::plus());
    const double finest = total / std::max<size_t>(4 * weights.size(), 256);
    const double least = std::ranges::min(weights);
    for (int parts = 1; least / parts >= finest; ++parts) {
        const double unit = least / parts;
        if (std::ranges::all_of(weights,
                                [&](double weight) { return std::abs(std::remainder(weight / unit, 1)) < 1e-6; })) {
            return unit;
        }
    }
    return finest;
}

/// Systematic resampling: what one row is rounded by is carried on to the next.
ClassSample sampleClass(const ScaledRows& rows, size_t label) {
    const size_t start = rows.classStart(label);
    const auto weights = rows.weights().subspan(start, rows.classSize(label));
    ClassSample sample{.copyWeight = std::max(copyWeightFor(weights), std::numeric_limits<double>::denorm_min())};
    double carried = 0.5;
    for (size_t index = 0; index < weights.size(); ++index) {
        carried += weights[index] / sample.copyWeight;
        if (const auto copies = static_cast<size_t>(carried); copies > 0) {
            sample.rows.push_back(static_cast<uint32_t>(start + index));
            sample.copies.push_back(copies);
            carried -= copies;
        }
    }
    return sample;
}

/// What the machines of all pairs share.
class Training {
public:
    Training(const TrainingPart& part, const ScaledRows& rows, const SvmOptions& options, Seed seed,
             const Context& context)
        : rows_(&rows), options_(options), samples_(rows.classes()) {
        for (const size_t label : rows.presentClasses()) {
            if (isLarge(label)) {
                context.warn(Text::tr("A class has too many rows for an exact SVM (see max_rows), so a linear or "
                                      "low-rank form learnt from all of them."));
            } else {
                samples_[label] = sampleClass(rows, label);
            }
        }
        if (rows.rows() <= mostGramRows) {
            gram_ = part.shared().get<Gram>([&] { return Gram{rows.table().gram(rows.vectors(), context)}; });
        }
        if (options.output == SvmOutput::Calibrated) {
            std::vector<Membership> members;
            for (const size_t row : orderByClass(part.examples())) {
                members.push_back({part.examples().labels[row], part.examples().groups[row]});
            }
            folds_ = assignFolds(members, calibrationFolds, seed);
        }
    }

    size_t bytesFor(ClassPair pair) const {
        return isLarge(pair.first) || isLarge(pair.second)
                   ? lowRankBytes(*rows_, pair, options_)
                   : KernelProblem::bytesFor(samples_[pair.first].rows.size() + samples_[pair.second].rows.size());
    }

    PairwiseSvm::Pair solve(ClassPair pair, const Context& context) const {
        if (isLarge(pair.first) || isLarge(pair.second)) {
            return solveLowRank(*rows_, pair, options_, folds_, context);
        }
        const ClassSample& first = samples_[pair.first];
        const ClassSample& second = samples_[pair.second];
        std::vector<uint32_t> members = first.rows;
        members.append_range(second.rows);
        KernelProblem problem(members.size(), first.rows.size());
        fillKernel(members, problem, context);

        std::vector<uint32_t> subset;
        for (uint32_t index = 0; index < members.size(); ++index) {
            subset.insert(subset.end(),
                          problem.isPositive(index) ? first.copies[index] : second.copies[index - first.rows.size()],
                          index);
        }
        const SolverOptions solver{options_.cost * first.copyWeight, options_.cost * second.copyWeight,
                                   options_.tolerance};
        PairwiseSvm::Pair solved{problem.solve(subset, solver, context)};
        for (auto& support : solved.machine.supports) {
            support.row = members[support.row];
        }
        if (!folds_.empty()) {
            solved.sigmoid = calibrate(problem.heldOutDecisions(subset, itemsAt(folds_, members), solver, context));
        }
        return solved;
    }

private:
    bool isLarge(size_t label) const { return rows_->classSize(label) > options_.mostRowsPerClass; }

    void fillKernel(std::span<const uint32_t> members, KernelProblem& problem, const Context& context) const {
        const std::vector<float> lengths = itemsAt(rows_->squaredLengths(), members);
        const PaddedMatrix own = gram_ ? PaddedMatrix() : gramOf(members, context);
        std::vector<float> values(members.size());
        for (size_t index = 0; index < members.size(); ++index) {
            context.throwIfCancelled();
            if (gram_) {
                std::ranges::transform(members, values.begin(),
                                       [all = gram_->products.row(members[index])](uint32_t row) { return all[row]; });
            } else {
                std::ranges::copy(own.row(index).first(values.size()), values.begin());
            }
            applyKernel(options_.kernel, lengths[index], lengths, values);
            problem.setRow(index, values);
        }
    }

    PaddedMatrix gramOf(std::span<const uint32_t> members, const Context& context) const {
        PaddedMatrix vectors(members.size(), rows_->vectors().columns());
        for (size_t index = 0; index < members.size(); ++index) {
            std::ranges::copy(rows_->vectors().row(members[index]), vectors.row(index).begin());
        }
        // Unless isolated, a thread that waits for its helpers could take up other pairs and leave this one waiting.
        PaddedMatrix gram;
        inIsolation([&] { gram = ProductTable(vectors).gram(vectors, context); });
        return gram;
    }

    const ScaledRows* rows_;
    SvmOptions options_;
    std::vector<ClassSample> samples_;
    std::shared_ptr<const Gram> gram_;
    std::vector<size_t> folds_;
};

} // namespace

ClassifierPointer trainSvm(const TrainingPart& part, const SvmOptions& options, Seed seed, const Context& context) {
    auto rows = ScaledRows::of(part);
    const std::vector<size_t> present = rows->presentClasses();
    if (present.size() > PairwiseSvm::mostClasses) {
        throw Error(Text::tr("there are %1 classes; an SVM, with a machine for each pair, takes at most %2")
                        .arg(present.size())
                        .arg(PairwiseSvm::mostClasses));
    }
    const Training training(part, *rows, options, seed, context);
    const std::vector<ClassPair> classes = pairsOf(present);
    size_t largest = 1;
    for (const ClassPair pair : classes) {
        largest = std::max(largest, training.bytesFor(pair));
    }
    const double share = 1.0 / (classes.size() + 1);
    context.advance(share);
    std::vector<PairwiseSvm::Pair> pairs(classes.size());
    parallelWithin(problemBytes, largest, pairs.size(), [&](size_t index) {
        pairs[index] = training.solve(classes[index], context);
        context.advance(share);
    });
    return std::make_shared<PairwiseSvm>(std::move(rows), options.kernel, std::move(pairs));
}

} // namespace bellbird
