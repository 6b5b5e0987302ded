#pragma once

#include "app/state/shell.h"
#include "app/widgets/form_dialog.h"
#include "core/formats/rpgmaker/export/project_export.h"

#include <QLineEdit>

namespace tilewright {

/// Asks for a project, and says what the map will become there before anything is written.
class ProjectExportDialog : public FormDialog {
    Q_OBJECT

public:
    ProjectExportDialog(Shell& shell, const MapSession& session, const QString& folder);

    /// As it was when the dialog opened.
    const Map& map() const { return m_map; }
    QString folder() const;
    /// Valid once the dialog is accepted.
    rpgmaker::NewMap target() const;

private:
    void examineProject();
    [[nodiscard]] Result<void> planFor(const QString& folder);

    Map m_map;
    QLineEdit* m_folder;
    QLineEdit* m_name;
    QLabel* m_outcome;
    QLabel* m_notes;
    rpgmaker::NewMap m_target;
};

} // namespace tilewright
