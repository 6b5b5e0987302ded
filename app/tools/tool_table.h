#pragma once

#include "core/tools/tool_settings.h"

#include <QKeySequence>

namespace tilewright {

/// How a tool appears in the window.
struct ToolRow {
    ToolKind kind = ToolKind::Brush;
    QString actionId;
    QString name;
    QString icon;
    QKeySequence key;
    /// What its keys do, shown in the options row and the tooltip.
    QString hint;
};

/// In the order of `ToolKind`.
QList<ToolRow> toolRows();

} // namespace tilewright
