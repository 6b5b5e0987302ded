#pragma once

#include "core/formats/project_format.h"

namespace tilewright::native {

/// The `.twproject` at `path`, whose text this is.
[[nodiscard]] Result<Project> readProjectText(const QByteArray& text, const QString& path,
                                              Task& task);
[[nodiscard]] Result<QByteArray> projectText(const Project& project);

ProjectFormat projectFormat();

} // namespace tilewright::native
