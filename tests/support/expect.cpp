#include "tests/support/expect.h"

namespace bellbird::test {

testing::AssertionResult contains(const QString& text, const QString& part) {
    return text.contains(part) ? testing::AssertionSuccess() : testing::AssertionFailure() << text << " lacks " << part;
}

} // namespace bellbird::test
