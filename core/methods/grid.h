#pragma once

#include "core/base/parameters.h"
#include "core/dataset/dataset.h"
#include "core/methods/member.h"

// An ensemble's grid, which the settings `features`, `learners` and `without` spell. Its rows are the names in
// `featureChoices(dataset)` (feature_choice.h), and its columns the IDs in `allLearners()`.
namespace bellbird {

bool hasGrid(const Settings& settings);

/// The cells that the settings name for a surveyed dataset, subspace by subspace. Throws UsageError if they name a
/// subspace that the dataset does not offer, or leave no cell.
std::vector<Member> tickedCells(const Settings& settings, const Dataset& dataset);

/// Whether `features=auto` means the sets of `audio_features` for this dataset.
bool usesAudioFeatureSets(const Dataset& dataset);

/// The settings as they are or, where they name what this data lacks, with the automatic subspaces.
Settings withUsableGrid(Settings settings, const Dataset& dataset);

/// Makes the settings name exactly these cells. Throws UsageError if there are none.
void setTickedCells(Settings& settings, const Dataset& dataset, std::span<const Member> cells);

/// The members that a run on these cells has: the cells themselves or, with early fusion, each of their learners on
/// the subspace "fused"; then the K-SVD pipeline, if it joins, as the learner "ksvd" on the subspace "frames".
std::vector<Member> membersOf(const Settings& settings, std::span<const Member> cells);

/// The cells' subspaces, and their learners, each once and in order.
std::vector<QString> subspacesIn(std::span<const Member> cells);
std::vector<QString> learnersIn(std::span<const Member> cells);

/// The subspace of the members that early fusion makes.
inline constexpr QLatin1StringView fusedSubspace("fused");

Member ksvdMember();

/// For a k-NN learner it has the k of `settings`: "5-NN (Euclidean)".
QString learnerTitle(const QString& id, const Settings& settings);
/// "Random forest on ssd".
QString memberTitle(const Member& member, const Settings& settings);

} // namespace bellbird
