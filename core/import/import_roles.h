#pragma once

#include "core/import/sources.h"

#include <array>

namespace bellbird {

/// Links one of import's decisions to the choice that overrides it.
struct ImportRole {
    ImportDecision ImportSummary::* decision;
    std::optional<QString> ColumnChoice::* choice;
    const char* option;
};

/// In the order of `describeImport`.
inline constexpr std::array importRoles{ImportRole{&ImportSummary::labels, &ColumnChoice::label, "--class-column"},
                                        ImportRole{&ImportSummary::groups, &ColumnChoice::group, "--group-column"},
                                        ImportRole{&ImportSummary::folds, &ColumnChoice::folds, "--fold-column"},
                                        ImportRole{&ImportSummary::features, &ColumnChoice::audio, "--audio-column"}};

/// The index in `importRoles` of the first decision with several plausible sources.
std::optional<size_t> findAmbiguousRole(const ImportSummary& summary);

/// Throws Error, naming each plausible source and the option that selects it, if a decision is ambiguous.
void requireUnambiguous(const ImportSummary& summary);

/// Sets one role, for one file or else for all. Edits name rows by their IDs and replace labels of one source, so
/// those that the change invalidates are dropped.
Sources selectColumn(Sources sources, std::optional<QString> ColumnChoice::* role, const QString& selector,
                     const std::optional<std::filesystem::path>& file = {});

} // namespace bellbird
