#pragma once

#include <QColor>
#include <QIcon>

namespace bellbird::theme {

/// Styles the application, and keeps it in step with the system's light or dark scheme.
void install();
/// Overrides the system's scheme; Unknown follows it again.
void choose(Qt::ColorScheme scheme);

/// The colour of a class, by its index in alphabetical order. It reads on both schemes.
QColor classColour(size_t index);
/// For text on this colour.
QColor inkOn(const QColor& background);
QColor blend(const QColor& from, const QColor& to, double share);

/// One of the line drawings in resources/icons, in the text colour of the moment.
QIcon icon(const QString& name);

} // namespace bellbird::theme
