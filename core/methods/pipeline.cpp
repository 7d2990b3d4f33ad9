#include "core/methods/pipeline.h"

#include "core/audio/decode.h"
#include "core/base/parallel.h"
#include "core/import/sources.h"

namespace bellbird {

namespace fs = std::filesystem;

namespace {

std::vector<Answer> unanswered(std::span<const fs::path> sources, const Context& context) {
    std::vector<Answer> answers;
    for (const fs::path& source : sources) {
        try {
            const Dataset listed = readSources({{source}, {}}, context.part(0));
            if (listed.isAll(Medium::None) && !listed.instances.empty()) {
                throw FileError(source, Text::tr("this is a feature file, and the model classifies tracks"));
            }
            for (const Instance& instance : listed.instances) {
                answers.push_back({.path = instance.track.path, .credit = instance.track.credit});
            }
            for (const Problem& problem : listed.problems) {
                answers.push_back({problem.path, std::nullopt, problem.message});
            }
        } catch (const FileError& error) {
            answers.push_back({source, std::nullopt, error.problem().message});
        }
    }
    return answers;
}

} // namespace

std::vector<Answer> Pipeline::classifySources(std::span<const fs::path> sources, const Context& context) const {
    std::vector<Answer> answers = unanswered(sources, context);
    parallelFor(answers.size(), [&](size_t index) {
        Answer& answer = answers[index];
        try {
            if (answer.problem.isEmpty()) {
                Answer classified = classifyTrack(answer.path, context.part(0));
                classified.credit = answer.credit;
                answer = std::move(classified);
            }
        } catch (const FileError& error) {
            answer.problem = error.problem().message;
        }
        context.advance(1.0 / static_cast<double>(answers.size()));
    });
    return answers;
}

Answer Pipeline::classifyTrack(const fs::path& path, const Context& context) const {
    Answer answer;
    withRecording(path, context, [&](const Recording& recording) {
        answer = {path, analyse(recording.samples, context).verdict, recording.damageReport()};
    });
    return answer;
}

} // namespace bellbird
