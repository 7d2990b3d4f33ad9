#include "app/cli/reports.h"

#include "core/evaluate/spread.h"
#include "core/methods/answer_table.h"
#include "core/methods/ensemble_config.h"
#include "core/methods/grid.h"
#include "core/report/run_tables.h"
#include "core/report/text_table.h"

#include <QStringList>

#include "core/report/record_tables.h"
#include <ranges>

namespace bellbird::cli {

namespace {

/// The first `textColumns` columns are set to the left, the others to the right.
QString table(const QList<QStringList>& rows, qsizetype textColumns = 1) {
    return alignedText(rows, [&](qsizetype column) { return column >= textColumns; });
}

QString scoreText(std::optional<double> score) {
    return score ? percentText(*score) : "-";
}

QString formatCount(double count) {
    return TextCell::weightedCount(count).portableText();
}

/// The ID, unless a changed k would make it wrong ("1nn" with 1nn.k=5).
QString formatLearner(const QString& id, const Settings& settings) {
    const Settings defaults(settings.table());
    const QString title = learnerTitle(id, settings);
    return title == learnerTitle(id, defaults) ? id : title;
}

QString filesTable(std::span<const FileAlignment> files) {
    QList<QStringList> rows{{Text::tr("Subspace"), Text::tr("Format"), Text::tr("Class"), Text::tr("ID"),
                             Text::tr("Group"), Text::tr("Features"), Text::tr("Rows"), Text::tr("Matched")}};
    for (const FileAlignment& file : files) {
        const auto nameOf = [](const FileAlignment::Role& role) { return role.chosen.isEmpty() ? "-" : role.chosen; };
        rows << QStringList{file.subspace,
                            formatTitle(file.format),
                            nameOf(file.label),
                            nameOf(file.id),
                            nameOf(file.group),
                            QString::number(file.features),
                            QString::number(file.rows),
                            QString::number(file.matched)};
    }
    return table(rows, 5);
}

QString accuracyTable(const Run& run) {
    const auto row = [&](const QString& name, const Confusion& confusion) -> QStringList {
        return {marked(name, run), percentText(confusion.accuracy()),
                (run.hasWeights() ? Text::tr("%1 of %2 by weight") : Text::tr("%1 of %2"))
                    .arg(formatCount(confusion.correct()), formatCount(confusion.total()))};
    };
    const Confusion tracks = run.confusion();
    QList<QStringList> rows{row(Text::tr("Accuracy per track"), tracks),
                            {Text::tr("Balanced accuracy"), percentText(tracks.computeBalancedAccuracy())},
                            {Text::tr("Majority baseline"), percentText(tracks.computeMajorityBaseline())}};
    if (run.hasWindows()) {
        rows << row(Text::tr("Accuracy per window"), run.windowConfusion);
    }
    if (const auto deviation = spreadOf(run.foldAccuracies()).deviation) {
        rows << QStringList{Text::tr("Deviation between folds"), percentText(*deviation)};
    }
    return table(rows);
}

QString confusionTable(const Run& run) {
    const Confusion confusion = run.confusion();
    QList<QStringList> rows{{Text::tr("true \\ predicted")}};
    for (size_t truth = 0; truth < run.classes.size(); ++truth) {
        const Confusion::Scores scores = confusion.scoresOf(truth);
        rows.front() << QString::number(truth + 1);
        QStringList row{QString::number(truth + 1).rightJustified(2) + u' ' + run.classes[truth]};
        for (const double count : confusion.counts()[truth]) {
            row << formatCount(count).rightJustified(3);
        }
        rows << (row << scoreText(scores.precision) << scoreText(scores.recall) << scoreText(scores.f1));
    }
    rows.front() << Text::tr("Precision") << Text::tr("Recall") << Text::tr("F1");
    return table(rows);
}

QString gridTable(const Run& run) {
    std::vector<Member> members(run.members.size());
    std::ranges::transform(run.members, members.begin(), &MemberRecord::member);
    const std::vector<QString> learners = learnersIn(members);
    QList<QStringList> rows{{Text::tr("subspace \\ learner")}};
    for (const QString& learner : learners) {
        rows.front() << formatLearner(learner, run.experiment.settings);
    }
    for (const QString& subspace : subspacesIn(members)) {
        QStringList row{subspace};
        for (const QString& learner : learners) {
            const auto record = std::ranges::find(run.members, Member{subspace, learner}, &MemberRecord::member);
            row << (record == run.members.end() ? "-" : percentText(run.confusion(record->labels).accuracy()));
        }
        rows << row;
    }
    return table(rows);
}

QString rulesTable(const Run& run) {
    const auto row = [&](const QString& id, const QString& title, std::span<const size_t> labels) -> QStringList {
        return {id, title, percentText(run.confusion(labels).accuracy()),
                scoreText(spreadOf(run.foldAccuracies(labels)).deviation)};
    };
    QList<QStringList> rows{{Text::tr("Rule"), "", Text::tr("Accuracy"), Text::tr("Deviation")}};
    const CombinationRule chosen = EnsembleConfig(run.experiment.settings).rule;
    for (const auto& [rule, labels] : run.rules) {
        rows << row(ruleId(rule), rule == chosen ? Text::tr("%1 (used)").arg(ruleTitle(rule)) : ruleTitle(rule),
                    labels);
    }
    const MemberRecord& best = *run.bestMember();
    rows << row("",
                Text::tr("Best single, %1 on %2 (chosen after the fact)")
                    .arg(formatLearner(best.member.learner, run.experiment.settings), best.member.subspace),
                best.labels);
    return table(rows, 2);
}

QStringList ensembleLines(const Run& run) {
    if (run.members.size() > 1) {
        return {"", gridTable(run), "", rulesTable(run)};
    }
    QStringList lines;
    for (const MemberRecord& lone : run.members) {
        lines << ""
              << Text::tr("%1 alone on %2")
                     .arg(formatLearner(lone.member.learner, run.experiment.settings), lone.member.subspace);
        if (!lone.description.isEmpty()) {
            lines << Text::tr("As learnt in the first fold:") << lone.description.trimmed();
        }
    }
    return lines;
}

} // namespace

QString datasetReport(const Dataset& dataset, const Grouping& grouping) {
    const auto rows = static_cast<int>(dataset.instances.size());
    QStringList lines{dataset.isAll(Medium::None)
                          ? Text::tr("%n row(s)", nullptr, rows) + u", " +
                                Text::tr("%n feature(s).", nullptr, static_cast<int>(dataset.featureCount()))
                          : Text::tr("%n track(s), %1 long in all.", nullptr, rows).arg(clockText(dataset.seconds())),
                      grouping.summary};
    std::ranges::copy(dataset.notes, std::back_inserter(lines));
    if (!dataset.files.empty()) {
        lines << "" << filesTable(dataset.files);
    }
    if (dataset.isSynthetic()) {
        lines << Text::tr("This is synthetic demo music.");
    }
    QList<QStringList> classes;
    for (const auto& [name, count] : dataset.classCounts()) {
        classes << QStringList{name, QString::number(count)};
    }
    if (!classes.isEmpty()) {
        lines << "" << table(classes);
    }
    if (!dataset.problems.empty()) {
        lines << "" << Text::tr("Problems:");
        for (const Problem& problem : dataset.problems) {
            lines << problem.text();
        }
    }
    return lines.join(u'\n');
}

QString auditReport(const Dataset& examined, std::span<const Finding> findings) {
    constexpr size_t mostFindings = 100;
    constexpr size_t mostMembers = 5;
    const auto more = [](size_t count) { return Text::tr("… and %1 more").arg(count); };
    QStringList lines{findings.empty()
                          ? Text::tr("The audit found nothing.")
                          : Text::tr("The audit has %n finding(s).", nullptr, static_cast<int>(findings.size()))};
    for (const auto& ofKind :
         findings | std::views::chunk_by([](const Finding& a, const Finding& b) { return a.kind == b.kind; })) {
        lines << "" << Text::tr("%1 (%2):").arg(titleOf(ofKind.front().kind)).arg(ofKind.size());
        for (const Finding& finding : ofKind | std::views::take(mostFindings)) {
            QStringList ids;
            for (const Finding::Member& member : finding.members | std::views::take(mostMembers)) {
                ids << examined.instances[member.row].id;
            }
            if (finding.members.size() > mostMembers) {
                ids << more(finding.members.size() - mostMembers);
            }
            lines << u"  " + ids.join(u", ") + u": " + finding.message;
        }
        if (ofKind.size() > mostFindings) {
            lines << u"  " + more(ofKind.size() - mostFindings);
        }
    }
    return lines.join(u'\n');
}

QString runReport(const Run& run) {
    QStringList lines{run.experiment.method + u": " + run.evaluation};
    for (const QString& caution : run.cautions()) {
        lines << caution;
    }
    lines << "" << accuracyTable(run) << ensembleLines(run) << "" << confusionTable(run) << "";
    for (const auto& [heading, description] : describeImport(run)) {
        lines << Text::tr("%1: %2").arg(heading, description);
    }
    lines << run.grouping;
    for (const QString& note : run.notes) {
        lines << note;
    }
    QStringList stages;
    for (const auto& [stage, seconds] : run.stages) {
        stages << stage + u' ' + QString::number(seconds, 'f', 1);
    }
    lines << Text::tr("Seconds: %1").arg(stages.join(u", "));
    return lines.join(u'\n');
}

QString answersReport(std::span<const Answer> answers, const std::vector<QString>& classes) {
    constexpr qsizetype confidenceColumn = 2;
    const bool hasUnsure =
        std::ranges::any_of(answers, [](const Answer& answer) { return answer.verdict && answer.verdict->isUnsure(); });
    QList<QStringList> rows;
    for (const Answer& answer : answers) {
        if (const auto& verdict = answer.verdict) {
            rows << QStringList{nameOf(answer), classes[verdict->label], percentText(verdict->confidence())};
            if (hasUnsure) {
                rows.back() << (verdict->isUnsure() ? Text::tr("unsure") : QString());
            }
            if (answer.credit != TrackCredit()) {
                rows.back() << answer.credit.formatName(toText(answer.path.filename())).simplified();
            }
        }
    }
    return alignedText(rows, [](qsizetype column) { return column == confidenceColumn; });
}

} // namespace bellbird::cli
