#pragma once

#include "app/export/export_presets.h"
#include "app/state/shell.h"
#include "app/widgets/form_dialog.h"

#include <QDir>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace tilewright {

/// Asks what to export to, and where. It opens ready to repeat the map's last export, or else to
/// write beside the map in the format that was used last.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    ExportDialog(Shell& shell, const MapSession& session);

    ExportTarget target() const;
    /// Asks before replacing a file that is not this map's last export.
    void accept() override;

private:
    void addPresetList();
    void addFileRow();
    void addOptionRows();
    void offerArea(const QString& label, std::optional<CellRect> area);
    void showTarget(const ExportTarget& shown);
    void showPreset();
    void browse();
    void refresh();

    const ExportPreset& preset() const;
    QString path() const;
    QString pathProblem() const;

    Shell& m_shell;
    const Map m_map;
    const QString m_mapPath;
    const QList<ExportPreset> m_presets = exportPresets();
    /// What a relative path is taken from.
    QDir m_folder;
    /// Files that the user has already agreed to replace.
    QStringList m_replaceable;
    QList<std::optional<CellRect>> m_areas;

    QListWidget* m_list;
    QLabel* m_summary;
    QLineEdit* m_path;
    QSpinBox* m_extrusion;
    QComboBox* m_encoding;
    QSpinBox* m_scale;
    QComboBox* m_area;
    QCheckBox* m_onEverySave;
    QLabel* m_outcome;
};

} // namespace tilewright
