#pragma once

#include <QStringList>

namespace bellbird {

/// "a, b, …": the first `maxCount` names, and an ellipsis if there are more.
inline QString formatNameList(const QStringList& names, qsizetype maxCount) {
    return names.mid(0, maxCount).join(u", ") + (names.size() > maxCount ? ", …" : "");
}

} // namespace bellbird
