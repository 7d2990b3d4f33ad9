#pragma once

#include "core/learn/condition.h"
#include "core/learn/learner.h"
#include "core/learn/samples.h"

namespace bellbird {

struct Rule {
    /// All must hold.
    std::vector<Condition> conditions;
    /// Of the training rows that no earlier rule covers and this one does.
    std::vector<ClassWeight> classes;
};

/// Gives the class frequencies of the first rule that holds; the last has no conditions. It is described with a line
/// for each rule: its conditions, its commonest class, the weight of its training rows and that of its errors.
ClassifierPointer ruleClassifier(std::vector<Rule> rules, const ExampleSchema& schema);
ClassifierPointer ruleClassifierFromJson(const Json& json, const ExampleSchema& schema, PartReader& parts);

} // namespace bellbird
