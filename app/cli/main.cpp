#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/translation.h"
#include "core/base/version.h"
#include "core/experiment/shard.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

using namespace bellbird;
using namespace bellbird::cli;

namespace {

enum Status : uint8_t { Success = 0, NoUsableInput = 1, WrongUsage = 2 };

using Command = std::function<void(const Arguments&, const Context&)>;

std::string help(const QString& text) {
    return text.toStdString();
}

void addCommonOptions(CLI::App& app, Arguments& arguments) {
    app.add_flag("--json", arguments.json, help(Text::tr("Print the result as JSON")));
    app.add_option("--threads", arguments.threads, help(Text::tr("Threads to use; by default one a core")))
        ->check(CLI::Range(1, 4096));
    app.add_option("--seed", arguments.seed, help(Text::tr("The seed of all random choices; by default 1")))
        ->check(CLI::NonNegativeNumber.description(""));
    app.add_option("--cache", arguments.cacheFolder, help(Text::tr("Where finished work is kept")))->type_name("DIR");
    app.add_flag("--no-cache", arguments.noCache, help(Text::tr("Neither read nor write the cache")));
}

void addColumnOptions(CLI::App& app, ColumnChoice& columns) {
    const auto add = [&](const char* name, const QString& description,
                         const std::function<void(const QString&)>& take) {
        app.add_option(name)
            ->description(help(description))
            ->each([take](const std::string& column) { take(QString::fromStdString(column)); })
            ->take_all()
            ->type_name("COLUMN")
            ->group(help(Text::tr("Columns, where Bellbird's own choice is wrong")));
    };
    add("--class-column", Text::tr("The labels: a column, tag:NAME, directory:LEVEL, name:PART or pattern:REGEX"),
        [&](const QString& name) { columns.label = name; });
    add("--id-column", Text::tr("What files are joined by"), [&](const QString& name) { columns.id = name; });
    add("--group-column",
        Text::tr("What stays in one fold: a column, tag:NAME, directory:LEVEL, name:PART or pattern:REGEX"),
        [&](const QString& name) { columns.group = name; });
    add("--fold-column", Text::tr("The column that holds the dataset's own folds or split"),
        [&](const QString& name) { columns.folds = name; });
    add("--audio-column",
        Text::tr("The column of a table that names its audio files; empty to read the table as features"),
        [&](const QString& name) { columns.audio = name; });
    add("--ignore", Text::tr("Not a feature"), [&](const QString& name) { columns.ignored.push_back(name); });
    add("--include", Text::tr("A feature, though it seems to restate the label, the ID or the group"),
        [&](const QString& name) { columns.included.push_back(name); });
}

void addOverwriteOption(CLI::App& app, Arguments& arguments) {
    app.add_flag("--overwrite", arguments.overwrite,
                 help(Text::tr("Replace an earlier result that differs; an input is never replaced")));
}

CLI::Option* addSourcesOption(CLI::App& app, Arguments& arguments) {
    return app
        .add_option("--sources", arguments.sourcesFile,
                    help(Text::tr("A JSON list of datasets with their columns and edits; - is standard input")))
        ->type_name("FILE");
}

void addDataArgument(CLI::App& app, Arguments& arguments) {
    app.add_option("DATA", arguments.data, help(Text::tr("Folders, lists, tracks or feature files")))
        ->excludes(addSourcesOption(app, arguments));
    addColumnOptions(app, arguments.columns);
}

void addExtractOptions(CLI::App& app, Arguments& arguments) {
    addDataArgument(app, arguments);
    app.add_option("--features", arguments.features, help(Text::tr("Sets such as rp,ssd; \"list\" shows them")))
        ->type_name("NAMES")
        ->allow_extra_args(false);
    app.add_option("--out", arguments.out, help(Text::tr("The folder for the files")))->type_name("DIR");
    app.add_option("--format", arguments.format, help(Text::tr("arff (the default), somlib, csv or libsvm")));
    app.add_flag("--gzip", arguments.gzip, help(Text::tr("Compress the files")));
}

void addExperimentOptions(CLI::App& app, Arguments& arguments) {
    addColumnOptions(app, arguments.columns);
    app.add_option("EXPERIMENT", arguments.experiment, help(Text::tr("A preset or an experiment file")))->required();
    app.add_option("--data", arguments.data,
                   help(Text::tr("A folder with a subfolder per class, a CSV list or a feature file")))
        ->type_name("DATA")
        ->allow_extra_args(false)
        ->excludes(addSourcesOption(app, arguments));
    app.add_option("--set", arguments.assignments, help(Text::tr("Change a setting; \"list\" shows them")))
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
}

void addClusterOptions(CLI::App& app, Arguments& arguments) {
    const std::string group = help(Text::tr("More than one machine"));
    CLI::Option* shard = app.add_option("--shard", arguments.shard,
                                        help(Text::tr("Do one share of the work, and leave it in the cache")))
                             ->type_name("I/N")
                             ->excludes("--out")
                             ->group(group);
    app.add_flag("--extract-only", arguments.extractOnly, help(Text::tr("Stop after the shard's tracks")))
        ->needs(shard)
        ->group(group);
    CLI::Option* slurm =
        app.add_option("--slurm", arguments.slurmScript, help(Text::tr("Run nothing, but write a script for Slurm")))
            ->type_name("FILE.sh")
            ->excludes(shard)
            ->group(group);
    app.add_option("--shards", arguments.shards, help(Text::tr("The size of the script's job arrays; by default 10")))
        ->check(CLI::Range(size_t{1}, Shard::most))
        ->needs(slurm)
        ->group(group);
}

void addRunOptions(CLI::App& app, Arguments& arguments) {
    addExperimentOptions(app, arguments);
    app.add_option("--test", arguments.test, help(Text::tr("A test set, in place of cross-validation")))
        ->type_name("DATA")
        ->allow_extra_args(false);
    app.add_option("--sweep", arguments.axes,
                   help(Text::tr("Run each value; one that holds commas stands in double quotes")))
        ->type_name("KEY=A,B,C")
        ->allow_extra_args(false);
    app.add_option("--dataset", arguments.datasets,
                   help(Text::tr("Run on this dataset too; several paths after it make one dataset")))
        ->type_name("DATA");
    app.add_option("--out", arguments.out, help(Text::tr("Store the run, or a sweep's runs, in this folder")))
        ->type_name("DIR");
    addClusterOptions(app, arguments);
}

void addCompareOptions(CLI::App& app, Arguments& arguments) {
    app.add_option("RUN", arguments.data, help(Text::tr("Two or more stored runs")))->required();
    app.add_option("--out", arguments.out, help(Text::tr("Also write the table as .csv, .tex or .md")))
        ->type_name("FILE");
}

void addReportOptions(CLI::App& app, Arguments& arguments) {
    app.add_option("RUN", arguments.data, help(Text::tr("A stored run")))
        ->required()
        ->expected(1)
        ->allow_extra_args(false);
    app.add_option("--out", arguments.out, help(Text::tr("The page to write")))->type_name("FILE.html")->required();
}

void addRelinkOptions(CLI::App& app, Arguments& arguments) {
    app.add_option("RUN", arguments.data, help(Text::tr("Stored runs, which are rewritten")))->required();
    app.add_option("--to", arguments.out, help(Text::tr("Where the data is now")))->type_name("PATH")->required();
}

void describeCommands(CLI::App& app, Arguments& arguments, Command& chosen) {
    const auto add = [&](const char* name, const QString& description, const Command& command) -> CLI::App& {
        CLI::App& subcommand = *app.add_subcommand(name, help(description));
        subcommand.callback([&chosen, command] { chosen = command; });
        addCommonOptions(subcommand, arguments);
        return subcommand;
    };
    addDataArgument(add("inspect", Text::tr("Count the data's tracks and classes, and list its problems"), inspect),
                    arguments);
    addExtractOptions(add("extract", Text::tr("Compute features and write a file for each set"), extract), arguments);

    addRunOptions(add("run", Text::tr("Evaluate an experiment, or a sweep of them"), run), arguments);

    CLI::App& training = add("train", Text::tr("Train a model on all the data and save it"), train);
    addExperimentOptions(training, arguments);
    training.add_option("--out", arguments.out, help(Text::tr("The model file to write")))
        ->type_name("MODEL")
        ->required();

    CLI::App& predicting =
        add("predict", Text::tr("Classify tracks, or rows of features, with a saved model"), predict);
    predicting
        .add_option("--model", arguments.model,
                    help(Text::tr("A file written by \"train\"; by default the built-in genre model")))
        ->type_name("MODEL");
    predicting.add_option("FILE", arguments.data, help(Text::tr("Tracks, folders, lists or feature files")))
        ->required();

    CLI::App& transcribing = add("transcribe", Text::tr("Write a recording's notes as a MIDI file"), transcribe);
    transcribing.add_option("FILE", arguments.data, help(Text::tr("An audio file")))
        ->required()
        ->expected(1)
        ->allow_extra_args(false);
    transcribing.add_option("--out", arguments.out, help(Text::tr("The MIDI file to write")))
        ->type_name("FILE.mid")
        ->required();

    addCompareOptions(add("compare", Text::tr("Test stored runs against the first of them"), compare), arguments);
    addReportOptions(add("report", Text::tr("Write a stored run as one HTML page"), report), arguments);
    addRelinkOptions(add("relink", Text::tr("Point stored runs at data that has moved"), relink), arguments);

    add("demo", Text::tr("Synthesise a small collection to try things on"), writeDemo)
        .add_option("DIR", arguments.out, help(Text::tr("A new or empty folder")))
        ->required();

    CLI::App& caching = add("cache", Text::tr("Show, clear or limit the cache"), manageCache);
    caching.add_flag("--clear", arguments.clearCache, help(Text::tr("Delete all cached results")));
    caching
        .add_option("--limit", arguments.cacheLimit,
                    help(Text::tr("Set the most that the cache may hold, such as 20GB")))
        ->type_name("SIZE");

    add("list", Text::tr("Show the presets, their settings and the feature sets"), list);

    for (CLI::App* subcommand : app.get_subcommands({})) {
        if (subcommand->get_option_no_throw("--out") != nullptr) {
            addOverwriteOption(*subcommand, arguments);
        }
    }
}

Status execute(int argc, char** argv) {
    Arguments arguments;
    Command command;
    CLI::App app(help(Text::tr("Bellbird: music classification experiments")), "bellbird-cli");
    app.set_version_flag("--version", std::string(version()));
    app.require_subcommand(0, 1);
    addCommonOptions(app, arguments);
    describeCommands(app, arguments, command);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Success : WrongUsage;
    }
    if (!command) {
        printMessage(QString::fromStdString(app.help()));
        return WrongUsage;
    }
    if (arguments.json || !arguments.out.empty()) {
        installTranslations("en"); // what is stored, or read by programs, must not depend on the locale
    }
    withThreads(arguments.threads, [&] { command(arguments, Context({.progress = printProgress})); });
    return Success;
}

Status fail(const QString& message, Status status) {
    printMessage(u"bellbird-cli: " + message);
    return status;
}

} // namespace

int main(int argc, char** argv) {
    // Qt would take options of its own out of the arguments, and warn about any locale that is not UTF-8.
    int programOnly = 1;
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const QCoreApplication application(programOnly, argv);
    installTranslations();
    try {
        return execute(argc, argv);
    } catch (const UsageError& error) {
        return fail(error.message(), WrongUsage);
    } catch (const std::bad_alloc&) {
        return fail(Text::tr("there is not enough memory"), NoUsableInput);
    } catch (const std::exception& error) {
        return fail(QString::fromUtf8(error.what()), NoUsableInput);
    }
}
