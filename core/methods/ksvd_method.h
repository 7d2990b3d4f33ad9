#pragma once

#include "core/methods/method.h"

namespace bellbird {

/// Class dictionaries and an SVM. The settings hold `ksvdParameters`.
std::unique_ptr<Method> makeKsvdMethod(const Settings& settings, const Cache& cache);

} // namespace bellbird
