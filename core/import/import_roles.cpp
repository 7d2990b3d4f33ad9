#include "core/import/import_roles.h"

#include "core/base/error.h"

#include <QStringList>

#include <ranges>

namespace bellbird {

std::optional<size_t> findAmbiguousRole(const ImportSummary& summary) {
    const auto* const role = std::ranges::find_if(
        importRoles, [&](const ImportRole& one) { return !(summary.*one.decision).ambiguous.empty(); });
    return role == importRoles.end() ? std::nullopt : std::optional<size_t>(role - importRoles.begin());
}

void requireUnambiguous(const ImportSummary& summary) {
    const std::optional<size_t> index = findAmbiguousRole(summary);
    if (!index) {
        return;
    }
    const ImportRole& role = importRoles[*index];
    QStringList lines{
        Text::tr("%1: the data has several plausible sources. Select one:").arg(describeImport(summary)[*index].first)};
    for (const ImportSource& source : (summary.*role.decision).ambiguous) {
        lines << QString("%1 \"%2\" (%3)").arg(role.option, source.selector, source.description);
    }
    throw Error(lines.join(u"\n  "));
}

Sources selectColumn(Sources sources, std::optional<QString> ColumnChoice::* role, const QString& selector,
                     const std::optional<std::filesystem::path>& file) {
    for (Edit& edit : std::views::values(sources.edits)) {
        edit.excluded = edit.excluded && role != &ColumnChoice::id;
        if (role == &ColumnChoice::id || role == &ColumnChoice::label) {
            edit.label.reset();
        }
    }
    std::erase_if(sources.edits, [](const auto& entry) { return entry.second == Edit(); });
    if (file) {
        sources.columnsByFile[*file].*role = selector;
        return sources;
    }
    for (ColumnChoice& choice : std::views::values(sources.columnsByFile)) {
        (choice.*role).reset();
    }
    sources.columns.*role = selector;
    return sources;
}

} // namespace bellbird
