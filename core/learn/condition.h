#pragma once

#include "core/learn/examples.h"

namespace bellbird {

/// A comparison of one feature with a value, in a rule or at a tree's node.
struct Condition {
    /// As wide as its neighbours, so that a stored condition has no padding.
    enum class Relation : uint32_t { AtMost, Below, Equal, AtLeast, Above }; // NOLINT(performance-enum-size)

    uint32_t feature = 0;
    Relation relation = Relation::AtMost;
    /// A label's index if the relation is Equal, which is the only one for nominal features.
    float value = 0;

    /// A missing value fails every condition.
    bool holds(float input) const {
        switch (relation) {
        case Relation::AtMost: return input <= value;
        case Relation::Below: return input < value;
        case Relation::Equal: return input == value;
        case Relation::AtLeast: return input >= value;
        case Relation::Above: return input > value;
        }
        return false;
    }

    /// Whether its feature, relation and value make sense in the schema.
    bool suits(const ExampleSchema& schema) const;
    /// "tempo <= 120.5" or "mode = minor".
    QString text(const ExampleSchema& schema) const;

    bool operator==(const Condition&) const = default;
};

} // namespace bellbird
