#pragma once

#include "app/project/project_actions.h"

namespace tilewright {

/// New, Open and Close Project, the sample world, and the project of a map that is opened alone.
void installProjectFiles(Shell& shell);

/// The key of the settings for something that is remembered of the open project.
QString projectSettingsKey(const Project& project, const QString& name);

} // namespace tilewright
