#pragma once

#include "core/experiment/run.h"
#include "core/report/text_table.h"

// What a run records, as tables. The scores that follow from it are in run_tables.h.
namespace bellbird {

/// The method's name, or that of an ensemble's lone member.
QString titleOf(const Run& run);

/// A heading and a description for each import decision; empty for a run that was stored without them.
std::vector<std::pair<QString, QString>> describeImport(const Run& run);
/// Adds the columns Artist and Title after the first, unless all `credits` are empty. There is one for each row.
void insertCreditColumns(TextTable& table, std::span<const TrackCredit> credits);

/// The data with its hash, the import decisions, the seed and the release.
TextTable provenanceTable(const Run& run);
/// The settings that had an effect, with their keys.
TextTable settingsTable(const Run& run);
TextTable foldsTable(const Run& run);
TextTable problemsTable(std::span<const Problem> problems);
TextTable predictionsTable(const Run& run);

} // namespace bellbird
