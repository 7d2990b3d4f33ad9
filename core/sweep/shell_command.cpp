#include "core/sweep/shell_command.h"

#include "core/base/json.h"
#include "core/sweep/sweep_effects.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QStringList>

namespace bellbird {

namespace fs = std::filesystem;

namespace {

constexpr QLatin1StringView programName("bellbird-cli");

QString word(const QString& text) {
    return shellWord(text.toStdString());
}

QStringList pathWords(const QString& option, std::span<const fs::path> paths) {
    QStringList words;
    for (const fs::path& path : paths) {
        words << option << shellWord(fs::absolute(path).native());
    }
    words.removeAll(QString());
    return words;
}

/// Whether the options for paths say all that there is to say.
bool isJustPaths(const Sources& sources, const std::vector<fs::path>& test) {
    return sources == Sources{.data = sources.data, .test = test};
}

/// Choices of columns and edits to the tracks can be longer than the system lets an argument be, so they are piped.
QString withPipedSources(const QStringList& words, const std::vector<Sources>& datasets) {
    Json all = Json::array();
    std::ranges::transform(datasets, std::back_inserter(all), sourcesJson);
    const std::string text = all.dump(-1, ' ', false, Json::error_handler_t::replace);
    return u"printf %s " + shellWord(text) + u" | " + words.join(u' ') + u" --sources -";
}

QStringList settingWords(const Sweep& requested) {
    // The command line refuses a setting that has no effect.
    const Sweep sweep = resetIneffectiveSettings(requested);
    const Experiment& base = sweep.base;
    QStringList words;
    for (const Parameter& parameter : base.settings.table()) {
        if (base.settings.value(parameter.id) != parameter.initial &&
            !std::ranges::contains(sweep.axes, parameter.id, &SweepAxis::key)) {
            words << "--set" << word(parameter.id + u'=' + base.settings.text(parameter.id));
        }
    }
    for (const SweepAxis& axis : sweep.axes) {
        words << "--sweep" << word(axis.key + u'=' + joinValues(axis.values));
    }
    if (base.seed.value != Seed().value) {
        words << "--seed" << QString::number(base.seed.value);
    }
    return words;
}

} // namespace

QString shellWord(std::string_view bytes) {
    static const QRegularExpression harmless(R"(\A[A-Za-z0-9_/][A-Za-z0-9_/.,:+=@%-]*\z)");
    const bool isText = QByteArrayView(bytes).isValidUtf8();
    if (QString plain = QString::fromUtf8(bytes); harmless.match(plain).hasMatch()) {
        return plain;
    }
    std::string quoted = "'";
    for (const char character : bytes) {
        const auto code = static_cast<unsigned char>(character);
        if (character == '\'') {
            quoted += R"('\'')";
        } else if ((code < ' ' && character != '\n') || code == 0x7f || (code > 0x7f && !isText)) {
            // A terminal would obey these, or the clipboard change them.
            quoted += QString(R"sh('"$(printf '\%1')"')sh").arg(int{code}, 3, 8, QChar(u'0')).toStdString();
        } else {
            quoted += character;
        }
    }
    return QString::fromStdString(quoted + '\'');
}

fs::path commandLineProgram() {
    return toPath(QCoreApplication::applicationDirPath() + u'/' + programName);
}

QString commandLineProgramWord() {
    std::error_code notFound;
    return fs::equivalent(toPath(QStandardPaths::findExecutable(programName)), commandLineProgram(), notFound)
               ? programName
               : shellWord(commandLineProgram().native());
}

QString shellCommand(const Sweep& sweep, const QString& program) {
    const Sources& first = sweep.base.sources;
    const std::vector<Sources> datasets = sweep.datasets();
    QStringList words{program, "run", sweep.base.method};
    if (!std::ranges::all_of(datasets, [&](const Sources& one) { return isJustPaths(one, first.test); })) {
        return withPipedSources(words + settingWords(sweep), datasets);
    }
    words << pathWords("--data", first.data);
    for (const Sources& other : sweep.otherDatasets) {
        words << "--dataset" << pathWords({}, other.data);
    }
    return (words + pathWords("--test", first.test) + settingWords(sweep)).join(u' ');
}

QString shellCommand(const ExportRequest& request, const QString& program) {
    const QStringList command{program, "extract"};
    QStringList options;
    if (!request.features.empty()) {
        options << "--features" << word(joinValues(request.features));
    }
    options << pathWords("--out", {&request.folder, 1}) << "--format" << formatId(request.format);
    if (request.gzip) {
        options << "--gzip";
    }
    return isJustPaths(request.sources, {}) ? (command + pathWords({}, request.sources.data) + options).join(u' ')
                                            : withPipedSources(command + options, {request.sources});
}

} // namespace bellbird
