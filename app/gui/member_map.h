#pragma once

#include "core/base/parameters.h"
#include "core/methods/member.h"
#include "widgets/plots/heat_map.h"

#include <functional>
#include <optional>
#include <span>

namespace bellbird::gui {

/// Lays an ensemble's members out as subspaces by learners. `settings` are those that the learners were trained with.
void mapMembers(HeatMap& map, std::span<const Member> members, const Settings& settings,
                const std::function<std::optional<HeatMap::Cell>(size_t)>& cellOf);
/// The same, each shaded by its value among the others'.
void mapMembers(HeatMap& map, std::span<const Member> members, const Settings& settings,
                std::span<const std::optional<double>> values, const std::function<QString(double)>& textOf);

/// "62.8" for 0.628.
QString barePercent(double fraction);

} // namespace bellbird::gui
