#include "app/gui/cache_dialog.h"

#include "core/cache/cache_folder.h"
#include "tests/gui/window_fixture.h"

#include <QDoubleSpinBox>

namespace bellbird::test {
namespace {

using CacheWindow = Window;

TEST_F(CacheWindow, ShowsTheSizeKeepsANewLimitAndClears) {
    drop({smallCollection()});
    const CacheFolder folder(scratch / "cache");
    ASSERT_GT(folder.usage().entries, 0U);
    (new gui::CacheDialog(workbench.cache(), &window))->open();
    settle();
    EXPECT_TRUE(contains(visibleText(), byteSizeText(folder.usage().bytes)));
    EXPECT_EQ(the<QDoubleSpinBox>("Size limit").value(), 10);

    enter("Size limit", "25");
    click("Set limit");
    EXPECT_EQ(folder.limit(), 25'000'000'000U);
    click("Clear cache");
    EXPECT_EQ(folder.usage().entries, 0U);
    EXPECT_TRUE(contains(visibleText(), byteSizeText(0)));
    EXPECT_TRUE(contains(visibleText(), "25.0 GB"));
}

} // namespace
} // namespace bellbird::test
