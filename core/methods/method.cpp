#include "core/methods/method.h"

#include "core/base/indices.h"
#include "core/import/import_roles.h"

#include <set>

namespace bellbird {

namespace {

Dataset listSources(Sources sources, const Settings& settings, const Context& context) {
    // A column that says how to evaluate is never a feature.
    if (const GroupRule rule = groupRuleOf(settings); rule.kind == GroupRule::Kind::Column) {
        sources.columns.ignored.push_back(rule.column);
    }
    if (const std::optional<QString> column = getFoldColumn(settings)) {
        sources.columns.ignored.push_back(*column);
    }
    const Stage stage(context, "read", Text::tr("Reading the data"));
    return readSources(sources, context);
}

constexpr double listingFraction = 0.02;

Reading readListed(Method& method, Dataset listed, const Sources& sources, double fits, const Context& context) {
    const Context rest = context.part(1 - listingFraction);
    const double cost = method.readingCost(listed);
    const Context reading = rest.part(cost / (cost + fits));
    return {method.read(std::move(listed), sources, reading.part(0.8)), reading.part(0.2),
            rest.part(fits / (cost + fits))};
}

} // namespace

Dataset listFor(Sources sources, const Settings& settings, const Context& context) {
    Dataset listed = listSources(std::move(sources), settings, context);
    if (settings.text("folds") != u"auto" || settings.choice<Protocol>("protocol") == Protocol::Split) {
        listed.import.folds.ambiguous.clear();
    }
    requireUnambiguous(listed.import);
    return listed;
}

Reading readFor(Method& method, const Sources& sources, const Settings& settings, double fits, const Context& context) {
    return readListed(method, listFor(sources, settings, context.part(listingFraction)), sources, fits, context);
}

Reading readForTraining(Method& method, const Sources& sources, const Settings& settings, const Context& context) {
    Sources training = sources;
    training.test.clear();
    Dataset listed = listSources(training, settings, context.part(listingFraction));
    listed.import.folds.ambiguous.clear();
    requireUnambiguous(listed.import);
    std::error_code absent;
    if (!sources.test.empty() &&
        std::ranges::all_of(sources.test, [&](const auto& path) { return exists(path, absent); })) {
        // The test set is read only to learn which of the data's tracks it takes.
        std::set<InstanceKey> trainingKeys;
        for (const Instance& instance : listSources(sources, settings, context.part(0)).instances) {
            trainingKeys.insert(instance.key);
        }
        std::vector<size_t> rows = indicesBelow(listed.instances.size());
        std::erase_if(rows, [&](size_t row) { return !trainingKeys.contains(listed.instances[row].key); });
        listed.keep(rows);
    }
    return readListed(method, std::move(listed), training, 1, context);
}

void reportScore(const MemberRecord& record, const TrainingSet& test, const Context& context) {
    MemberScore score{record.member.subspace, record.member.learner};
    for (size_t row = 0; row < test.songs.size(); ++row) {
        const double weight = test.songs[row].instance->weight;
        score.correct += record.labels[row] == test.songs[row].label ? weight : 0;
        score.tested += weight;
    }
    context.report(score);
}

} // namespace bellbird
