#pragma once

#include "core/sweep/sweep.h"
#include "widgets/views/facts.h"

namespace bellbird {
struct Run;
}

// The data and the settings that matter, under their sections' headings. Those for audio are left out where the data
// has none.
namespace bellbird::gui {

std::vector<Fact> factsOf(const Run& run);
std::vector<Fact> factsOf(const Sweep& sweep, const Dataset& dataset);

} // namespace bellbird::gui
