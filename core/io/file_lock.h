#pragma once

#include "core/base/task.h"

#include <QLockFile>

#include <memory>

namespace tilewright {

/// Keeps other Tilewrights, and other threads, from changing a file for as long as it lives.
using FileLock = std::unique_ptr<QLockFile>;

/// Waits for its turn, but not for ever. Where no lock can be made, as in a read-only folder, the
/// result is null, and it is left to the writing to say what is wrong.
[[nodiscard]] Result<FileLock> lockFile(const QString& path, Task& task);

} // namespace tilewright
