#pragma once

#include "app/export/export_presets.h"
#include "app/export/target_list.h"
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
/// write beside the map in the format that was used last. A path that is on the map's list of
/// exports changes that one, and any other adds to the list.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    ExportDialog(Shell& shell, MapSession& session);

    ExportTarget target() const;
    /// Asks before replacing a file that is none of this map's exports.
    void accept() override;

private:
    void addPresetList();
    void addTargetList();
    void addFileRow();
    void addOptionRows();
    void offerArea(const QString& label, std::optional<CellRect> area);
    void showTarget(const ExportTarget& shown);
    void choosePreset();
    void showPreset();
    void browse();
    void refresh();

    const ExportPreset& preset() const;
    const ExportTarget* listedAt(const QString& path) const;
    QString path() const;
    QString pathProblem() const;

    Shell& m_shell;
    QPointer<MapSession> m_session;
    Map m_map;
    const QString m_mapPath;
    const QList<ExportPreset> m_presets = exportPresets();
    /// What a relative path is taken from.
    QDir m_folder;
    /// Files that the user has already agreed to replace.
    QStringList m_replaceable;
    QList<std::optional<CellRect>> m_areas;

    TargetList* m_targets;
    QListWidget* m_list;
    QLabel* m_summary;
    QLineEdit* m_path;
    QSpinBox* m_extrusion;
    QComboBox* m_encoding;
    QSpinBox* m_scale;
    QComboBox* m_area;
    QCheckBox* m_sharedImages;
    QCheckBox* m_mergedCollision;
    QCheckBox* m_onEverySave;
    QLabel* m_outcome;
};

} // namespace tilewright
