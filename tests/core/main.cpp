#include "core/base/translation.h"

#include <QCoreApplication>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    qputenv("LC_ALL", "C.UTF-8");
    const QCoreApplication application(argc, argv);
    bellbird::installTranslations();
    return RUN_ALL_TESTS();
}
