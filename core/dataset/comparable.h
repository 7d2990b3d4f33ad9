#pragma once

#include <QString>

#include <algorithm>
#include <span>

namespace bellbird {

/// Text as it is compared where case, surrounding blanks and Unicode composition do not count.
inline QString comparable(const QString& text) {
    return text.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

inline bool containsName(std::span<const QString> names, const QString& name) {
    return !names.empty() && std::ranges::contains(names, comparable(name), comparable);
}

} // namespace bellbird
