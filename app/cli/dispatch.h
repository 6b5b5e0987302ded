#pragma once

#include "app/cli/command.h"

namespace tilewright {

enum class ExitCode { Success, Failure, WrongUsage };

/// Runs the command that `arguments` name. They do not include the program's own name.
ExitCode dispatch(const Commands& commands, const QStringList& arguments);

} // namespace tilewright
