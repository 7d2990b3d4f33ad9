#pragma once

#include "core/learn/learner.h"
#include "core/learn/svm_kernel.h"

namespace bellbird {

enum class SvmOutput : uint8_t { Votes, Calibrated };

struct SvmOptions {
    SvmKernel kernel;
    double cost;
    double tolerance;
    SvmOutput output;
    size_t mostRowsPerClass;
};

/// Fits a PairwiseSvm. Throws Error if there are too many classes.
ClassifierPointer trainSvm(const TrainingPart& part, const SvmOptions& options, Seed seed, const Context& context);

} // namespace bellbird
