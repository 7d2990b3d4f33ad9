#include "core/learn/condition.h"

#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace bellbird {

namespace {

/// The fewest digits of an unscaled value that `scaling` maps to `threshold`.
QString formatThreshold(float threshold, const ColumnScaling& scaling) {
    std::array<char, 32> digits{};
    char* const first = digits.data();
    char* const last = first + digits.size();
    if (scaling.isIdentity()) {
        return QString::fromLatin1(first,
                                   std::to_chars(first, last, threshold, std::chars_format::general).ptr - first);
    }
    QString text;
    for (int precision = 1; precision <= std::numeric_limits<double>::max_digits10; ++precision) {
        text = QString::number(scaling.invert(threshold), 'g', precision);
        if (static_cast<float>(scaling.apply(text.toDouble())) == threshold) {
            break;
        }
    }
    return text;
}

} // namespace

bool Condition::suits(const ExampleSchema& schema) const {
    if (feature >= schema.features.size() || relation > Relation::Above || !std::isfinite(value)) {
        return false;
    }
    const InputFeature& tested = schema.features[feature];
    if (relation == Relation::Equal) {
        return tested.isLabelIndex(value);
    }
    return !tested.isNominal();
}

QString Condition::text(const ExampleSchema& schema) const {
    constexpr std::array signs{u" <= ", u" < ", u" = ", u" >= ", u" > "};
    const InputFeature& tested = schema.features[feature];
    return tested.name.simplified() + signs[std::to_underlying(relation)] +
           (tested.isNominal() ? tested.labels[static_cast<size_t>(value)].simplified()
                               : formatThreshold(value, tested.scaling));
}

} // namespace bellbird
