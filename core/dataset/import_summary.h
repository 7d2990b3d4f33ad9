#pragma once

#include "core/base/json_fwd.h"

#include <QString>

#include <vector>

namespace bellbird {

/// One place that labels, groups, folds or features can come from.
struct ImportSource {
    /// The value of the `ColumnChoice` role that selects this source; empty for none.
    QString selector;
    /// Translated, such as "the column \"category\" of clips.csv".
    QString description;

    bool operator==(const ImportSource&) const = default;
};

struct ImportDecision {
    ImportSource selected;
    /// Every source that the user can select, including `selected`. A stored run has none.
    std::vector<ImportSource> candidates;
    /// Two or more equally plausible sources, of which `selected` is only provisional; otherwise empty.
    std::vector<ImportSource> ambiguous;
};

/// What import decided. The window shows and edits it, `inspect` prints it and a run stores it.
struct ImportSummary {
    ImportDecision labels;
    ImportDecision groups;
    ImportDecision folds;
    ImportDecision features;
};

/// The selected sources only.
Json toJson(const ImportSummary& summary);
ImportSummary parseImportSummary(const Json& json);

/// A translated heading, such as "Classes", and the description of the selected source, for each decision.
std::vector<std::pair<QString, QString>> describeImport(const ImportSummary& summary);

} // namespace bellbird
