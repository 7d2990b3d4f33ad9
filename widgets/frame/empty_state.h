#pragma once

#include "widgets/frame/parts.h"

namespace bellbird {

/// What a page shows while it has nothing: what to do next, and buttons that do it.
QWidget* emptyState(const QString& icon, const QString& title, const QString& advice,
                    std::initializer_list<parts::Item> buttons);

} // namespace bellbird
