#include "core/learn/kernel_svm.h"

#include <svm.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <set>

namespace bellbird {
namespace {

/// libsvm cannot be told to stop, but it prints a dot every thousand iterations or sooner, and an exception can leave
/// from there. That loses its working arrays, about 100 bytes a row, so a solve that may yet be short is left to end.
class Interruption {
public:
    explicit Interruption(const Context& context) : context_(&context) {
        static std::once_flag installed;
        std::call_once(installed, [] { svm_set_print_string_function(onPrint); });
        context.throwIfCancelled();
        current = this;
    }
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption() { current = nullptr; }

private:
    static void onPrint(const char* /*text*/) {
        if (current != nullptr && std::chrono::steady_clock::now() - current->start_ > std::chrono::milliseconds(300)) {
            current->context_->throwIfCancelled();
        }
    }

    static inline thread_local const Interruption* current = nullptr;
    const Context* context_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace

std::vector<ClassPair> pairsOf(std::span<const size_t> classes) {
    std::vector<ClassPair> pairs;
    for (size_t first = 0; first < classes.size(); ++first) {
        for (size_t second = first + 1; second < classes.size(); ++second) {
            pairs.push_back({classes[first], classes[second]});
        }
    }
    return pairs;
}

// A row of libsvm's precomputed form is its serial number from 1, then the kernel values.

KernelProblem::KernelProblem(size_t rows, size_t positives)
    : rows_(rows), positives_(positives), nodes_(new svm_node[rows * (rows + 1)]) {}

KernelProblem::~KernelProblem() = default;

size_t KernelProblem::bytesFor(size_t rows) {
    return rows * (rows + 1) * sizeof(svm_node);
}

svm_node* KernelProblem::nodesOf(size_t row) const {
    return &nodes_[row * (rows_ + 1)];
}

void KernelProblem::setRow(size_t row, std::span<const float> values) {
    svm_node* nodes = nodesOf(row);
    nodes[0] = {0, static_cast<double>(row + 1)};
    for (size_t column = 1; column <= rows_; ++column) {
        nodes[column] = {static_cast<int>(column), values[column - 1]};
    }
}

BinaryMachine KernelProblem::solve(std::span<const uint32_t> subset, const SolverOptions& options,
                                   const Context& context) const {
    std::vector<double> labels;
    std::vector<svm_node*> inputs;
    for (const uint32_t row : subset) {
        labels.push_back(isPositive(row) ? 1 : -1);
        inputs.push_back(nodesOf(row));
    }
    const svm_problem problem{static_cast<int>(subset.size()), labels.data(), inputs.data()};
    std::array classes{1, -1};
    std::array costs{options.positiveCost, options.negativeCost};
    const svm_parameter parameter{.svm_type = C_SVC,
                                  .kernel_type = PRECOMPUTED,
                                  .cache_size = 100,
                                  .eps = options.tolerance,
                                  .C = 1,
                                  .nr_weight = 2,
                                  .weight_label = classes.data(),
                                  .weight = costs.data(),
                                  .shrinking = 1};
    const Interruption interruption(context);
    const auto destroy = [](svm_model* model) { svm_free_and_destroy_model(&model); };
    const std::unique_ptr<svm_model, decltype(destroy)> model(svm_train(&problem, &parameter), destroy);

    // With labels +1 and -1, libsvm makes +1 the positive side whichever comes first.
    BinaryMachine machine{{}, -model->rho[0]};
    for (int i = 0; i < model->l; ++i) {
        machine.supports.push_back({subset[model->sv_indices[i] - 1], static_cast<float>(model->sv_coef[0][i])});
    }
    return machine;
}

std::vector<Decision> KernelProblem::heldOutDecisions(std::span<const uint32_t> subset, std::span<const size_t> folds,
                                                      const SolverOptions& options, const Context& context) const {
    std::vector<Decision> decisions;
    for (const size_t fold : std::set(folds.begin(), folds.end())) {
        std::vector<uint32_t> rest;
        std::vector<uint32_t> heldOut;
        for (const uint32_t row : subset) {
            (folds[row] == fold ? heldOut : rest).push_back(row);
        }
        if (rest.empty() || isPositive(rest.front()) == isPositive(rest.back())) {
            continue;
        }
        const BinaryMachine machine = solve(rest, options, context);
        for (const uint32_t row : heldOut) {
            decisions.push_back({decide(machine, row), isPositive(row)});
        }
    }
    return decisions;
}

double KernelProblem::decide(const BinaryMachine& machine, size_t row) const {
    const svm_node* kernel = nodesOf(row) + 1;
    double decision = machine.bias;
    for (const auto& support : machine.supports) {
        decision += support.weight * kernel[support.row].value;
    }
    return decision;
}

} // namespace bellbird
