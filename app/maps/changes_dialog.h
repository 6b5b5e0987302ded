#pragma once

#include "app/state/shell.h"
#include "app/widgets/form_dialog.h"
#include "core/merge/map_changes.h"

namespace tilewright {

/// Shows another version of a map beside the open one. It closes when that changes.
class ChangesDialog : public FormDialog {
    Q_OBJECT

public:
    ChangesDialog(Shell& shell, MapSession& session, const MapChanges& changes,
                  const QImage& picture, const QString& otherTitle);
};

} // namespace tilewright
