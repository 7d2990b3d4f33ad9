#include "tests/support/instruction_sets.h"

#include <QScopeGuard>
#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace bellbird::test {

void onEveryInstructionSet(const std::function<void()>& check) {
    const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
    for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
}

} // namespace bellbird::test
