#pragma once

#include "core/formats/ldtk/exporting/project.h"

namespace tilewright::ldtk {

/// Writes the project's file, and adds its images to the job. `model` has the job's map.
[[nodiscard]] Result<void> writeLevels(ExportJob& job, const RulePlan& model, QList<Level>& levels);

} // namespace tilewright::ldtk
