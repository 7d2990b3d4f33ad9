// How a saved ensemble meets new data.

#include "core/extract/extraction.h"
#include "core/methods/ensemble_model.h"
#include "core/methods/grid.h"
#include "core/methods/input_binding.h"
#include "core/methods/row_answers.h"

#include <algorithm>

namespace bellbird {

namespace fs = std::filesystem;

std::vector<InputEncoder::Part> EnsembleModel::inputs() const {
    std::vector<InputEncoder::Part> parts;
    for (const auto& panel : panels_) {
        parts.append_range(panel->inputs());
    }
    return parts;
}

bool EnsembleModel::classifiesSound() const {
    return std::ranges::all_of(
        design_.cells, [&](const Member& cell) { return std::ranges::contains(design_.computed, cell.subspace); });
}

double EnsembleModel::stretchSeconds() const {
    // Two segments of the rhythm features.
    return config_.excerpting.seconds.value_or(12);
}

std::vector<Member> EnsembleModel::members() const {
    return committee_ ? membersOf(design_.settings, design_.cells) : std::vector<Member>();
}

std::vector<Analysis> EnsembleModel::classifyRows(const Dataset& dataset, FrameSource framesOf,
                                                  const Context& context) const {
    const Queries queries{dataset.instances.size(), bindInputs(inputs(), dataset, context), std::move(framesOf)};
    const std::vector<Opinion> given = opinions(queries, context);
    std::vector<Analysis> analyses;
    for (Verdict& verdict : decide(given, config_.rule)) {
        std::vector<size_t> labels(committee_ ? given.size() : 0);
        for (size_t member = 0; member < labels.size(); ++member) {
            labels[member] = mostProbable(given[member].probabilities.row(analyses.size()));
        }
        analyses.push_back({std::move(verdict), {}, std::move(labels)});
    }
    return analyses;
}

Analysis EnsembleModel::analyse(Signal signal, const Context& context) const {
    if (!classifiesSound()) {
        throw Error(Text::tr("this model learnt from feature files, words or metadata, and cannot go by sound alone"));
    }
    const auto framesOf = [&](size_t /*row*/, const Context& own) {
        return std::make_shared<const Frames>(computeFrames(signal, KsvdConfig(design_.settings).frames, own));
    };
    return classifyRows(
               {.instances = {{}}, .subspaces = extractFeatures(signal, design_.computed, context, config_.excerpting)},
               framesOf, context)
        .front();
}

Answer EnsembleModel::classifyTrack(const fs::path& path, const Context& context) const {
    if (config_.withKsvd) {
        return Pipeline::classifyTrack(path, context);
    }
    auto [subspaces, damage] = extractFeaturesOfFile(path, design_.computed, context, config_.excerpting);
    return {path, classifyRows({.instances = {{}}, .subspaces = std::move(subspaces)}, {}, context).front().verdict,
            damage};
}

std::vector<Answer> EnsembleModel::classifySources(std::span<const fs::path> sources, const Context& context) const {
    if (classifiesSound()) {
        return Pipeline::classifySources(sources, context);
    }
    // New data needs no class, and must not lose a column that the model uses to any guess about its role.
    Sources wanted{.data = {sources.begin(), sources.end()}, .columns = {.label = QString()}};
    for (const InputEncoder::Part& part : inputs()) {
        if (!std::ranges::contains(design_.computed, part.subspace)) {
            std::ranges::transform(part.columns, std::back_inserter(wanted.columns.included), &InputFeature::name);
        }
    }
    // A model of table columns reads a table as features, even if the tracks that it names are nearby.
    const auto isFromTracks = [](const InputEncoder::Part& part) { return part.subspace == u"metadata" || part.words; };
    if (design_.computed.empty() && !config_.withKsvd && std::ranges::none_of(inputs(), isFromTracks)) {
        wanted.columns.audio = QString();
    }
    const Cache none;
    FeatureStore features(design_.computed, none, config_.excerpting);
    Dataset dataset = survey(wanted, none, context.part(0.8).quiet(),
                             [&](const Digest& content, Signal signal) { features.offer(content, signal, context); });
    const std::vector<Subspace> computed = features.subspacesOf(dataset, context.part(0.1).quiet());
    dataset.subspaces.insert_range(dataset.subspaces.begin(), computed);

    FrameStore frames(KsvdConfig(design_.settings).frames, 0);
    const std::vector<Analysis> analyses = classifyRows(
        dataset, [&](size_t row, const Context& own) { return frames.framesOf(dataset.instances[row], own); }, context);
    std::vector<Answer> answers;
    for (const Instance& instance : dataset.instances) {
        const bool isRow = instance.track.path.empty();
        answers.push_back({isRow ? sources.front() : instance.track.path,
                           analyses[answers.size()].verdict,
                           {},
                           isRow ? instance.id : "",
                           instance.track.credit});
    }
    answers = alignWithFileRows(std::move(answers), dataset, context);
    for (const Problem& problem : dataset.problems) {
        const auto answered = std::ranges::find_if(
            answers, [&](const Answer& one) { return one.id.isEmpty() && one.verdict && one.path == problem.path; });
        (answered == answers.end() ? answers.emplace_back(problem.path) : *answered).problem = problem.message;
    }
    context.advance(0.1);
    return answers;
}

} // namespace bellbird
