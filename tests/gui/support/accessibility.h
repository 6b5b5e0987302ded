#pragma once

#include <QWidget>

namespace tilewright {

/// A line for each control on show in a window that has no accessible name, no tooltip, or no way
/// to be reached by keyboard. Lists and large surfaces need no tooltip, which would cover them.
QStringList accessibilityFaults(const QWidget& window);

} // namespace tilewright
