#pragma once

#include "core/base/error.h"

#include <gtest/gtest.h>

/// Lets GoogleTest show a QString.
inline std::ostream& operator<<(std::ostream& stream, const QString& text) {
    return stream << '"' << text.toStdString() << '"';
}

inline void PrintTo(const QString& text, std::ostream* stream) { // NOLINT(readability-identifier-naming)
    *stream << text;
}

namespace bellbird::test {

/// For EXPECT_TRUE(contains(message, "line 7")).
testing::AssertionResult contains(const QString& text, const QString& part);

/// The message of the error that `work` throws. Throwing none fails the test.
template <class Expected = Error, class Work>
QString errorOf(Work work) {
    try {
        work();
    } catch (const Expected& error) {
        return error.message();
    }
    ADD_FAILURE() << "nothing was thrown";
    return {};
}

} // namespace bellbird::test
