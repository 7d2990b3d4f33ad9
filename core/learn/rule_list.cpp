#include "core/learn/rule_list.h"

#include "core/base/json.h"

#include <QStringList>

#include <algorithm>

namespace bellbird {

namespace {

static_assert(sizeof(Condition) == 12, "it is stored as it is, without padding");

class RuleClassifier : public Classifier {
public:
    RuleClassifier(std::vector<Rule> rules, size_t classes) : rules_(std::move(rules)), classes_(classes) {}

    ClassProbabilities probabilities(const QueryBatch& queries, const Context& context) const override {
        ClassProbabilities result(queries.rows(), classes_);
        for (size_t row = 0; row < queries.rows(); ++row) {
            context.throwIfCancelled();
            const std::span<const float> values = queries.values().row(row);
            const auto holds = [&](const Condition& condition) { return condition.holds(values[condition.feature]); };
            const auto fires = [&](const Rule& rule) { return std::ranges::all_of(rule.conditions, holds); };
            addFrequencies(std::ranges::find_if(rules_, fires)->classes, 1, result.row(row));
        }
        return result;
    }

    Json toJson(PartWriter& /*parts*/) const override {
        Json rules = Json::array();
        for (const Rule& rule : rules_) {
            rules.push_back({{"conditions", packArray<Condition>(rule.conditions)},
                             {"classes", packArray<ClassWeight>(rule.classes)}});
        }
        return {{"rules", std::move(rules)}};
    }

    std::optional<QString> describe(const ExampleSchema& schema) const override {
        QString text;
        for (const Rule& rule : rules_) {
            QStringList conditions;
            for (const Condition& condition : rule.conditions) {
                conditions << u'(' + condition.text(schema) + u')';
            }
            text += conditions.empty() ? Text::tr("otherwise") : conditions.join(u' ' + Text::tr("and") + u' ');
            text += u" => " + outcomeText(rule.classes, schema) + u'\n';
        }
        return text + u'\n' + Text::tr("Rules: %1").arg(rules_.size()) + u'\n';
    }

private:
    std::vector<Rule> rules_;
    size_t classes_;
};

} // namespace

ClassifierPointer ruleClassifier(std::vector<Rule> rules, const ExampleSchema& schema) {
    return std::make_shared<RuleClassifier>(std::move(rules), schema.classes.size());
}

ClassifierPointer ruleClassifierFromJson(const Json& json, const ExampleSchema& schema, PartReader& /*parts*/) {
    std::vector<Rule> rules;
    for (const Json& stored : json.at("rules")) {
        rules.push_back(
            {unpackArray<Condition>(stored.at("conditions")), classWeightsFromJson(stored.at("classes"), schema)});
        expect(std::ranges::all_of(rules.back().conditions,
                                   [&](const Condition& condition) { return condition.suits(schema); }));
    }
    expect(!rules.empty() && rules.back().conditions.empty());
    return ruleClassifier(std::move(rules), schema);
}

} // namespace bellbird
