#pragma once

#include <functional>

namespace bellbird::test {

/// Runs `check` once with the Highway kernels on each instruction set that is built and that this processor has.
void onEveryInstructionSet(const std::function<void()>& check);

} // namespace bellbird::test
