#pragma once

#include "app/state/file_request.h"

#include <optional>

class QWidget;

/// The system's file dialogs, which start in the folder that was last used.
namespace tilewright::choosers {

enum class Existing { File, Files, Folder };

QStringList chooseExisting(QWidget* parent, const FileRequest& request, Existing kind);
std::optional<SaveTarget> chooseSaveTarget(QWidget* parent, const FileRequest& request);

} // namespace tilewright::choosers
