#pragma once

#include "core/merge/file_merge.h"

namespace tilewright {

/// For a merge, rebase or cherry-pick that has stopped because both branches gave one id to what
/// they added to a shared tileset. It merges that tileset and their maps of it again from the
/// commits, with the new numbers, and stages each that has no conflict left. Gives those files.
[[nodiscard]] Result<std::map<QString, FileConflicts>> finishGitMerge(const QString& folder,
                                                                      Task& task);

} // namespace tilewright
