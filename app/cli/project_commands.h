#pragma once

#include "app/cli/command.h"
#include "core/model/export_settings.h"

#include <QJsonObject>

namespace tilewright {

/// `add` and `move`.
Commands projectCommands();

// What `new`, `export`, `info` and `check` do when their first argument is a project.

[[nodiscard]] Result<void> runNewProject(Invocation& call);
/// `format` may be empty.
[[nodiscard]] Result<void> runProjectExport(Invocation& call, const QString& format,
                                            const ExportOptions& options);
[[nodiscard]] Result<QJsonObject> describeProject(Invocation& call);
[[nodiscard]] Result<QList<Error>> problemsOfProject(Invocation& call);

} // namespace tilewright
