#pragma once

#include <QAction>

#include <functional>

namespace bellbird::gui {

/// `owner` deletes it. Without help, its tool tip is its text.
inline QAction* makeAction(QObject* owner, const QString& text, const QString& help, const std::function<void()>& act,
                           const QKeySequence& keys = {}) {
    auto* action = new QAction(text, owner);
    action->setToolTip(help);
    action->setShortcut(keys);
    QObject::connect(action, &QAction::triggered, owner, act);
    return action;
}

} // namespace bellbird::gui
