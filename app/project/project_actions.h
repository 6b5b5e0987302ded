#pragma once

#include "app/state/project/project_session.h"

namespace tilewright {

inline constexpr QLatin1String projectMenu("file.project");

/// An action that is enabled while a project is open and `isPossible`, if given, agrees.
QAction* addProjectAction(Shell& shell, const ActionSpec& spec, std::function<void()> run,
                          std::function<bool()> isPossible = {});

/// Makes these keys mean something else while `widget` has the focus.
void claimKeys(QWidget& widget, const QMap<int, QAction*>& actions);

} // namespace tilewright
