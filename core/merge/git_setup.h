#pragma once

#include "core/base/result.h"

namespace tilewright {

/// Makes `cli`, the path of `tilewright-cli`, the merge driver and the difftool "tilewright" of the
/// git repository around `folder`. Doing it again changes nothing. Gives the repository's top
/// folder.
[[nodiscard]] Result<QString> setUpGit(const QString& folder, const QString& cli);

} // namespace tilewright
