#include "tests/support/tables.h"

namespace bellbird::test {

std::string tableText(const TablePlan& plan) {
    Random random(plan.seed);
    std::string text = "id";
    for (size_t feature = 0; feature < plan.features; ++feature) {
        text += ",x" + std::to_string(feature);
    }
    text += ",class\n";
    for (size_t row = 0; row < 90; ++row) {
        text += plan.prefix + std::to_string(row) + 'x';
        for (size_t feature = 0; feature < plan.features; ++feature) {
            text += ',' + std::to_string(random.gaussian() + (feature == 0 ? plan.shifts[row % 3] : 0));
        }
        text += std::array{",jazz\n", ",rock\n", ",soul\n"}[row % 3];
    }
    return text;
}

} // namespace bellbird::test
