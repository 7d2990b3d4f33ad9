#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/reports.h"
#include "core/base/json.h"
#include "core/demo/demo.h"
#include "core/experiment/output_checks.h"
#include "core/sweep/sweep.h"

namespace bellbird::cli {

namespace {

Json answerJson(const Answer& answer, const std::vector<QString>& classes) {
    Json json = {{"path", toText(answer.path)}};
    if (!answer.id.isEmpty()) {
        json["id"] = answer.id;
    }
    if (!answer.credit.artist.isEmpty()) {
        json["artist"] = answer.credit.artist;
    }
    if (!answer.credit.title.isEmpty()) {
        json["title"] = answer.credit.title;
    }
    if (const auto& verdict = answer.verdict) {
        json["label"] = classes[verdict->label];
        json["unsure"] = verdict->isUnsure();
        for (size_t label = 0; label < classes.size(); ++label) {
            json["probabilities"][classes[label].toStdString()] = verdict->probabilities[label];
        }
    }
    if (!answer.problem.isEmpty()) {
        json[answer.verdict ? "warning" : "message"] = answer.problem;
    }
    return json;
}

} // namespace

void printProblems(std::span<const Problem> problems) {
    for (const Problem& problem : problems) {
        printMessage(problem.text());
    }
}

void printWarnings(const Context& context) {
    for (const QString& warning : context.warnings()) {
        printMessage(warning);
    }
}

void print(const Arguments& arguments, const Json& json, const QString& text) {
    printResult(arguments.json ? jsonText(json) : printable(text).toStdString() + '\n');
}

void requireExpectedFormat(const Arguments& arguments, bool (*hasExpectedFormat)(const std::filesystem::path&),
                           const QString& message) {
    const std::filesystem::path& file = arguments.out;
    std::error_code absent;
    if (!arguments.overwrite && std::filesystem::is_regular_file(file, absent) &&
        !std::filesystem::is_empty(file, absent) && !hasExpectedFormat(file)) {
        throw UsageError(message.arg(toText(file)));
    }
}

void train(const Arguments& arguments, const Context& context) {
    const Sweep sweep = arguments.sweep(Purpose::Training);
    if (!sweep.isSingle()) {
        throw UsageError(
            Text::tr("a model is trained on one dataset with one value for each setting, and not on a sweep"));
    }
    requireModelWritable(arguments.createOutputGuard(), sweep.base.sources, arguments.out);
    requireExpectedFormat(arguments, Model::isModelFile,
                          Text::tr("%1 exists and is not a model; use --overwrite to replace it"));
    const auto [model, tracks, problems] = Model::train(sweep.base, arguments.cache(), context);
    model.save(arguments.out);
    printProblems(problems);
    printWarnings(context);
    print(arguments,
          {{"model", toText(arguments.out)},
           {"instances", tracks},
           {"classes", model.classes()},
           {"problems", problems},
           {"notes", context.warnings()}},
          Text::tr("Trained on %n track(s) and saved as %1", nullptr, static_cast<int>(tracks))
              .arg(toText(arguments.out)));
}

void predict(const Arguments& arguments, const Context& context) {
    const Model model = Model::load(arguments.model.empty() ? Model::builtInFile() : arguments.model);
    const std::vector<Answer> answers = model.classify(arguments.data, context);
    Json json = Json::array();
    for (const Answer& answer : answers) {
        json.push_back(answerJson(answer, model.classes()));
        if (!answer.problem.isEmpty()) {
            printMessage(Problem{answer.path, answer.problem}.text());
        }
    }
    printWarnings(context);
    const bool answered = std::ranges::any_of(answers, [](const Answer& one) { return one.verdict.has_value(); });
    if (answered || arguments.json) {
        print(arguments, json, answersReport(answers, model.classes()));
    }
    if (!answered) {
        throw Error(Text::tr("no file could be classified"));
    }
}

void writeDemo(const Arguments& arguments, const Context& context) {
    const size_t tracks = demo::writeCollection(arguments.out, {arguments.seed.value_or(Seed().value)}, context);
    print(arguments, {{"path", toText(arguments.out)}, {"instances", tracks}, {"synthetic", true}},
          Text::tr("Wrote %n synthetic track(s) to %1", nullptr, static_cast<int>(tracks)).arg(toText(arguments.out)));
}

} // namespace bellbird::cli
