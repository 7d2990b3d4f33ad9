#include "core/methods/fold_outcome.h"

#include "core/base/json.h"

namespace bellbird {

Json FoldOutcome::toJson() const {
    Json json = {{"analyses", Json::array()},
                 {"cost", cost},
                 {"curves", learningCurves},
                 {"members", Json::array()},
                 {"rules", Json::array()}};
    for (const auto& [verdict, usage, memberLabels] : analyses) {
        json["analyses"].push_back(Json::array({verdict.label, verdict.probabilities, verdict.votes, usage}));
    }
    for (const auto& [member, labels, training, test, description] : members) {
        json["members"].push_back(Json::array({member.subspace, member.learner, labels, training, test, description}));
    }
    for (const auto& [rule, labels] : rules) {
        json["rules"].push_back(Json::array({rule, labels}));
    }
    if (committee) {
        json["committee"] = committee->toJson();
    }
    return json;
}

FoldOutcome FoldOutcome::fromJson(const Json& json) {
    FoldOutcome outcome{{}, json.at("cost"), json.at("curves")};
    for (const Json& analysis : json.at("analyses")) {
        outcome.analyses.push_back({{analysis.at(0), analysis.at(1), analysis.at(2)}, analysis.at(3)});
    }
    for (const Json& one : json.at("members")) {
        outcome.members.push_back({{one.at(0), one.at(1)}, one.at(2), one.at(3), one.at(4), one.at(5)});
    }
    for (const Json& one : json.at("rules")) {
        outcome.rules.push_back({one.at(0), one.at(1)});
    }
    if (json.contains("committee")) {
        outcome.committee = Committee::fromJson(json["committee"], outcome.members.size());
    }
    return outcome;
}

} // namespace bellbird
