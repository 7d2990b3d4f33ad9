#pragma once

#include "core/report/text_table.h"
#include "core/sweep/sweep_result.h"

namespace bellbird {

/// A row for each point, whether or not it has been run. The last column says why a point has no figures.
TextTable sweepTable(const SweepResult& result);

} // namespace bellbird
