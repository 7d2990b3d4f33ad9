#pragma once

#include "core/audit/audit.h"
#include "core/audit/grouping.h"
#include "core/experiment/model.h"
#include "core/experiment/run.h"

// The commands' results as text for people.
namespace bellbird::cli {

QString datasetReport(const Dataset& dataset, const Grouping& grouping);
/// The members of the findings are rows of `examined`.
QString auditReport(const Dataset& examined, std::span<const Finding> findings);
QString runReport(const Run& run);
QString answersReport(std::span<const Answer> answers, const std::vector<QString>& classes);

} // namespace bellbird::cli
