#include "core/report/run_tables.h"

#include "core/evaluate/spread.h"
#include "core/experiment/run_store.h"
#include "core/methods/grid.h"
#include "core/report/run_outcomes.h"

#include <QLocale>

#include "core/report/record_tables.h"
#include <cmath>
#include <ranges>

namespace bellbird {

namespace {

QString markedIf(bool optimistic, const QString& text) {
    return optimistic ? Text::tr("%1 (optimistic)").arg(text) : text;
}

QString titled(const QString& title, const Run& run) {
    const QString caption = captionOf(run);
    return caption.isEmpty() ? title : title + u" · " + caption;
}

TextCell intervalCell(const std::optional<Estimate>& share) {
    const std::optional<Interval> interval = share.value_or(Estimate()).interval;
    return {intervalText(interval), interval ? interval->low : NAN};
}

TextCell kappaCell(const std::optional<Estimate>& kappa) {
    return TextCell::real(kappa.transform([](const Estimate& estimate) { return estimate.value; }), 3);
}

TextCell kappaIntervalCell(const std::optional<Estimate>& kappa) {
    const std::optional<Interval> interval = kappa.value_or(Estimate()).interval;
    if (!interval) {
        return intervalCell({});
    }
    // A dash would be hard to tell from a minus.
    const QString form = interval->low < 0 ? Text::tr("%L1 to %L2") : QString("%L1–%L2");
    return {form.arg(interval->low, 0, 'f', 3).arg(interval->high, 0, 'f', 3), interval->low};
}

TextCell pCell(const std::optional<PValue>& p) {
    constexpr double leastShown = 0.001;
    if (!p) {
        return {Text::tr("n/a"), NAN};
    }
    return p->adjusted < leastShown ? TextCell{u"< " + QLocale().toString(leastShown), p->adjusted}
                                    : TextCell::real(p->adjusted, 3);
}

std::vector<TextCell> contrastCells(const Contrast& contrast) {
    TextCell difference = TextCell::percent(contrast.difference());
    if (contrast.difference() > 0) {
        difference.text.prepend(u'+');
    }
    return {difference, pCell(contrast.tTestP), pCell(contrast.mcNemarP), {findingText(contrast)}};
}

} // namespace

QString captionOf(const Run& run) {
    QStringList marks;
    if (run.optimistic) {
        marks << Text::tr("Optimistic (full-data protocol)");
    }
    if (run.synthetic) {
        marks << Text::tr("Synthetic demo music");
    }
    return marks.join(u" · ");
}

QString marked(const QString& text, const Run& run) {
    return markedIf(run.optimistic, text);
}

QString marked(const QString& text, const RunSummary& run) {
    return markedIf(run.optimistic, text);
}

QString intervalText(const std::optional<Interval>& shares) {
    return shares ? QLocale().toString(100 * shares->low, 'f', 1) + u'–' + percentText(shares->high) : QString("–");
}

QString findingText(const Contrast& contrast) {
    switch (contrast.finding()) {
    case Contrast::Finding::Better:
        return contrast.isPartial ? Text::tr("Better on shared tracks") : Text::tr("Better");
    case Contrast::Finding::Worse: return contrast.isPartial ? Text::tr("Worse on shared tracks") : Text::tr("Worse");
    case Contrast::Finding::Unclear: return Text::tr("No clear difference");
    case Contrast::Finding::Untested: break;
    }
    return Text::tr("Cannot be tested");
}

TextTable summaryTable(const Run& run, const Appraisal& appraisal) {
    const Scores& scores = appraisal.scores;
    TextTable table{titled(Text::tr("Scores"), run), {Text::tr("Score"), Text::tr("Value"), Text::tr("95 % interval")}};
    const auto add = [&](const QString& name, const TextCell& value, const TextCell& interval = {"", NAN}) {
        table.rows.push_back({{name}, value, interval});
    };
    add(marked(Text::tr("Accuracy"), run), TextCell::percent(scores.accuracy.value), intervalCell(scores.accuracy));
    add(Text::tr("Balanced accuracy"), TextCell::percent(scores.balancedAccuracy.value),
        intervalCell(scores.balancedAccuracy));
    add(Text::tr("Majority baseline"), TextCell::percent(scores.majorityBaseline));
    add(Text::tr("Kappa"), kappaCell(scores.kappa), kappaIntervalCell(scores.kappa));
    if (run.hasWindows()) {
        add(marked(Text::tr("Accuracy per window"), run), TextCell::percent(run.windowConfusion.accuracy()));
    }
    if (const auto deviation = spreadOf(run.foldAccuracies()).deviation) {
        add(Text::tr("Deviation between folds"), TextCell::percent(deviation));
    }
    add(Text::tr("Mean AUC"), TextCell::real(appraisal.meanAuc, 3));
    add(Text::tr("Calibration error"), TextCell::real(appraisal.calibration.error, 3));
    return table;
}

TextTable classTable(const Run& run, const Confusion& confusion, std::span<const std::optional<Estimate>> recalls) {
    TextTable table{titled(Text::tr("Accuracy by class"), run),
                    {Text::tr("Class"), Text::tr("Precision"), Text::tr("Recall"), Text::tr("F1"),
                     run.hasWeights() ? Text::tr("Weight") : Text::tr("Tested")}};
    const auto add = [&](const QString& name, const Confusion::Scores& scores) {
        table.rows.push_back({{name},
                              TextCell::percent(scores.precision),
                              TextCell::percent(scores.recall),
                              TextCell::percent(scores.f1),
                              TextCell::weightedCount(scores.support)});
    };
    for (size_t label = 0; label < run.classes.size(); ++label) {
        add(run.classes[label], confusion.scoresOf(label));
    }
    add(marked(Text::tr("Mean"), run), confusion.meanScores());
    if (!recalls.empty()) {
        constexpr qsizetype afterRecall = 3;
        table.headers.insert(afterRecall, Text::tr("95 % interval"));
        for (size_t label = 0; std::vector<TextCell>& row : table.rows) {
            row.insert(row.begin() + afterRecall,
                       label < recalls.size() ? intervalCell(recalls[label]) : TextCell{"", NAN});
            ++label;
        }
    }
    return table;
}

TextTable classTable(const Run& run, const Appraisal& appraisal) {
    TextTable table = classTable(run, run.confusion(), appraisal.scores.recalls);
    table.headers << Text::tr("AUC");
    for (size_t label = 0; const std::optional<RocCurve>& curve : appraisal.roc) {
        table.rows[label++].push_back(TextCell::real(curve.transform([](const RocCurve& of) { return of.area; }), 3));
    }
    table.rows.back().push_back(TextCell::real(appraisal.meanAuc, 3));
    return table;
}

std::vector<std::vector<std::optional<double>>> sharesOf(const Confusion& confusion, ConfusionUnit unit) {
    const size_t classes = confusion.counts().size();
    const bool byColumn = unit == ConfusionUnit::ShareOfPredictedClass;
    std::vector shares(classes, std::vector<std::optional<double>>(classes));
    for (size_t line = 0; line < classes; ++line) {
        const auto cell = [&](auto& matrix, size_t along) -> auto& {
            return byColumn ? matrix[along][line] : matrix[line][along];
        };
        double sum = 0;
        for (size_t along = 0; along < classes; ++along) {
            sum += cell(confusion.counts(), along);
        }
        for (size_t along = 0; along < classes && sum > 0; ++along) {
            cell(shares, along) = cell(confusion.counts(), along) / sum;
        }
    }
    return shares;
}

TextTable confusionTable(const Run& run, const Confusion& confusion, ConfusionUnit unit) {
    TextTable table{titled(Text::tr("Confusion matrix, with a row for each true class"), run),
                    {Text::tr("True class")}};
    const auto shares = sharesOf(confusion, unit);
    table.headers << QStringList(run.classes.begin(), run.classes.end());
    for (size_t truth = 0; truth < run.classes.size(); ++truth) {
        table.rows.push_back({{run.classes[truth]}});
        for (size_t label = 0; label < run.classes.size(); ++label) {
            table.rows.back().push_back(unit == ConfusionUnit::Counts
                                            ? TextCell::weightedCount(confusion.counts()[truth][label])
                                            : TextCell::percent(shares[truth][label]));
        }
    }
    return table;
}

TextTable rulesTable(const Run& run, const Appraisal& appraisal) {
    TextTable table{Text::tr("Combination rules"), {Text::tr("Rule"), Text::tr("Accuracy")}};
    for (const auto& [record, accuracy] : std::views::zip(run.rules, appraisal.ruleAccuracies)) {
        table.rows.push_back({{ruleId(record.rule)}, TextCell::percent(accuracy)});
    }
    return table;
}

TextTable membersTable(const Run& run, const Appraisal& appraisal) {
    TextTable table{Text::tr("Members"), {Text::tr("Model"), Text::tr("Accuracy")}};
    for (const auto& [record, accuracy] : std::views::zip(run.members, appraisal.memberAccuracies)) {
        table.rows.push_back({{memberTitle(record.member, run.experiment.settings)}, TextCell::percent(accuracy)});
    }
    return table;
}

TextTable calibrationTable(const Run& run, const Calibration& calibration) {
    TextTable table{titled(Text::tr("Calibration"), run),
                    {Text::tr("Probability"), Text::tr("Predictions"), Text::tr("Mean probability"),
                     Text::tr("Accuracy"), Text::tr("95 % interval")}};
    for (const Calibration::Bin& bin : calibration.bins) {
        table.rows.push_back({{intervalText(bin.range), bin.range.low},
                              TextCell::count(bin.predictions),
                              TextCell::percent(bin.meanConfidence),
                              TextCell::percent(bin.accuracy.value),
                              intervalCell(bin.accuracy)});
    }
    return table;
}

TextTable mistakesTable(const Run& run, const Appraisal& appraisal, size_t most) {
    TextTable table{titled(Text::tr("Most confident mistakes"), run),
                    {Text::tr("Name"), Text::tr("True class"), Text::tr("Predicted"), Text::tr("Probability")}};
    const bool repeated = run.predictions.size() > appraisal.scores.tracks;
    if (repeated) {
        table.headers << Text::tr("Times wrong");
    }
    std::vector<TrackCredit> credits;
    for (const Mistake& mistake : appraisal.mistakes | std::views::take(std::min(most, appraisal.mistakes.size()))) {
        const Prediction& prediction = run.predictions[mistake.prediction];
        const Verdict& verdict = prediction.verdict;
        credits.push_back(prediction.credit);
        table.rows.push_back({{prediction.id},
                              {run.classes[prediction.truth]},
                              {run.classes[verdict.label]},
                              TextCell::percent(verdict.confidence())});
        if (repeated) {
            table.rows.back().push_back(
                {Text::tr("%1 of %2").arg(mistake.timesWrong).arg(mistake.timesTested), mistake.timesWrong});
        }
    }
    insertCreditColumns(table, credits);
    return table;
}

TextTable publishedTable(const Run& run, const Estimate& accuracy, const GtzanStanding& standing) {
    const auto yesOrNo = [](bool holds) { return TextCell{holds ? Text::tr("yes") : Text::tr("no")}; };
    TextTable table{titled(Text::tr("Published accuracies on GTZAN"), run),
                    {Text::tr("Method"), Text::tr("Accuracy"), Text::tr("Protocol"), Text::tr("Comparable"),
                     Text::tr("Pretrained"), Text::tr("Source")}};
    table.rows.push_back({{Text::tr("This run")},
                          TextCell::percent(accuracy.value),
                          {standing.protocol ? protocolTitle(*standing.protocol) : run.evaluation},
                          {},
                          {},
                          {}});
    for (const PublishedResult& result : publishedOnGtzan()) {
        table.rows.push_back({{result.method},
                              TextCell::percent(result.accuracy),
                              {protocolTitle(result.protocol)},
                              yesOrNo(result.protocol == standing.protocol),
                              yesOrNo(result.pretrained),
                              {result.source}});
    }
    return table;
}

TextTable comparisonTable(const Comparison& comparison) {
    TextTable table{Text::tr("Runs against the baseline %1").arg(comparison.entries[comparison.baseline].named.name),
                    {Text::tr("Run"), Text::tr("Accuracy"), Text::tr("95 % interval"), Text::tr("Balanced"),
                     Text::tr("Majority"), Text::tr("Kappa"), Text::tr("Difference"), Text::tr("p (t-test)"),
                     Text::tr("p (McNemar)"), Text::tr("Finding")}};
    if (comparison.entries.size() > 2) {
        table.caption = Text::tr("%1, with Holm-adjusted p-values").arg(table.caption);
    }
    if (std::ranges::any_of(comparison.entries, [](const auto& entry) { return entry.named.run->synthetic; })) {
        table.caption += u" · " + Text::tr("Synthetic demo music");
    }
    const TextCell blank{"", NAN};
    const std::vector<TextCell> ofBaseline{blank, blank, blank, {Text::tr("Baseline")}};
    for (const auto& [named, scores, contrast] : comparison.entries) {
        table.rows.push_back({{marked(named.name, *named.run)},
                              TextCell::percent(scores.accuracy.value),
                              intervalCell(scores.accuracy),
                              TextCell::percent(scores.balancedAccuracy.value),
                              TextCell::percent(scores.majorityBaseline),
                              kappaCell(scores.kappa)});
        table.rows.back().append_range(contrast ? contrastCells(*contrast) : ofBaseline);
    }
    return table;
}

std::vector<QString> comparisonNotes(const Comparison& comparison) {
    std::vector<QString> notes{
        Text::tr("A finding is at the 5 % level, by the corrected resampled t-test where the folds are shared, and "
                 "else by McNemar's test, which cannot see the luck of the training sets.")};
    if (comparison.entries.size() > 2) {
        notes.front() += u' ' + Text::tr("The p-values are adjusted for the number of runs by Holm's method.");
    }
    // Runs to which the same thing applies are named together.
    std::vector<std::pair<QString, QStringList>> remarks;
    const auto remark = [&](const QString& text, const QString& name) {
        const auto found = std::ranges::find(remarks, text, [](const auto& one) { return one.first; });
        (found == remarks.end() ? remarks.emplace_back(text, QStringList()) : *found).second
            << Text::tr("“%1”").arg(name);
    };
    for (const auto& [named, scores, contrast] : comparison.entries) {
        if (named.run->optimistic) {
            remark(Text::tr("It has seen its test tracks, so a lead says nothing of unseen music."), named.name);
        }
        if (lacksItsGroups(*named.run)) {
            remark(Text::tr("It was stored without its groups, so intervals and p-values may be too small."),
                   named.name);
        }
        for (const QString& note : contrast ? contrast->notes : std::vector<QString>()) {
            remark(note, named.name);
        }
    }
    for (const Comparison::Entry& entry : comparison.entries) {
        if (!hasIndependentGroups(*entry.named.run)) {
            remark(Text::tr("Sources or artists may overlap between training and test, so the scores may be too high, "
                            "and the intervals and p-values too small."),
                   entry.named.name);
        }
    }
    for (const auto& [text, names] : remarks) {
        notes.push_back(Text::tr("%1: %2").arg(names.join(u", "), text));
    }
    return notes;
}

} // namespace bellbird
