#pragma once

#include "core/report/appraisal.h"
#include "core/report/comparison.h"
#include "core/report/text_table.h"

// The tables that the window, the command line and reports share.
namespace bellbird {

struct RunSummary;

/// What a figure must carry with it wherever it goes, or nothing.
QString captionOf(const Run& run);
/// The text, with a mark if the run is optimistic.
QString marked(const QString& text, const Run& run);
QString marked(const QString& text, const RunSummary& run);
/// "68.6–74.2 %", or a dash.
QString intervalText(const std::optional<Interval>& shares);
/// "Better", "No clear difference".
QString findingText(const Contrast& contrast);

/// Accuracy, balanced accuracy and kappa with their intervals, the majority baseline, and the other overall scores.
TextTable summaryTable(const Run& run, const Appraisal& appraisal);
/// A row for each class, and then their mean. `recalls` are those of `Scores`; without any there are no intervals.
TextTable classTable(const Run& run, const Confusion& confusion, std::span<const std::optional<Estimate>> recalls);
/// The same for the run's own predictions, with each class's AUC.
TextTable classTable(const Run& run, const Appraisal& appraisal);

enum class ConfusionUnit : uint8_t { Counts, ShareOfTrueClass, ShareOfPredictedClass };

/// Each count as a share of its column for `ShareOfPredictedClass`, and else of its row. Absent where that is empty.
std::vector<std::vector<std::optional<double>>> sharesOf(const Confusion& confusion, ConfusionUnit unit);
/// A row for each true class.
TextTable confusionTable(const Run& run, const Confusion& confusion, ConfusionUnit unit = ConfusionUnit::Counts);
TextTable rulesTable(const Run& run, const Appraisal& appraisal);
TextTable membersTable(const Run& run, const Appraisal& appraisal);
TextTable calibrationTable(const Run& run, const Calibration& calibration);
/// The `most` most confident.
TextTable mistakesTable(const Run& run, const Appraisal& appraisal, size_t most);
/// The run, and then `publishedOnGtzan()`.
TextTable publishedTable(const Run& run, const Estimate& accuracy, const GtzanStanding& standing);

/// A row for each run.
TextTable comparisonTable(const Comparison& comparison);
/// How to read that table, and then which tests do not apply to which runs, and why.
std::vector<QString> comparisonNotes(const Comparison& comparison);

} // namespace bellbird
