#pragma once

#include "core/formats/ldtk/project_file.h"

namespace tilewright::ldtk {

/// The "__neighbours" of one of `levels`, in the form of that version of LDtk.
QJsonArray neighboursJson(const LevelEntry& level, const QList<LevelEntry>& levels,
                          const QVersionNumber& version);

} // namespace tilewright::ldtk
