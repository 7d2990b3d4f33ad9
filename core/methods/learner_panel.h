#pragma once

#include "core/methods/panel.h"

// The panels that have subspaces: an encoder, perhaps a choice of features, and a classifier for each member.
namespace bellbird {

double learnerPanelCost(const PanelDesign& design, const TrainingSet& training, const Settings& settings);

/// For the panels that are fitted side by side, in one fold or several.
inline constexpr size_t panelBudgetBytes = 2560 * mebibyte;
/// Roughly the most memory that fitting any one of the panels takes, given all the instances of these subspaces.
size_t largestPanelBytes(std::span<const PanelDesign> panels, std::span<const Subspace> subspaces);

FittedPanel fitLearnerPanel(const PanelDesign& design, const TrainingSet& training, const Settings& settings, Seed seed,
                            const Context& context);

std::shared_ptr<const Panel> learnerPanelFromJson(const PanelDesign& design, const Json& json,
                                                  const std::vector<QString>& classes);

} // namespace bellbird
