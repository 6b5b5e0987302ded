#pragma once

#include "tests/support/scratch_folder.h"

namespace tilewright {

/// 12x10 cells of 8 px: the swatches "wall", "ore" and "water" on "Ground", the rule layer "Decor"
/// with random rules of most kinds, and on "Things" a "Door" that names a "Key".
Map typedRuleMap();

/// That map as a project with the levels "First" and "Second", which are alike but for their iids.
[[nodiscard]] Result<void> writeLdtkProject(const ScratchFolder& folder, const QString& name);

} // namespace tilewright
