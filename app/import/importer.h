#pragma once

#include "app/import/import_dialog.h"
#include "app/state/shell.h"

namespace tilewright {

/// Takes image files through detection and the import dialog, one after another.
class Importer : public QObject {
    Q_OBJECT

public:
    explicit Importer(Shell& shell) : QObject(&shell), m_shell(shell) {}

    /// Into the current map, or as the new pictures of one of its terrains.
    void open(const QString& path, std::optional<TerrainId> replaced = {});

private:
    struct Waiting {
        ExaminedSheet sheet;
        /// For a replacement.
        QPointer<MapSession> session;
        std::optional<TerrainId> replaced;
    };

    void showNext();
    void add(const ImportDialog& dialog);
    void replace(const ImportDialog& dialog, MapSession& session, TerrainId id);

    Shell& m_shell;
    QList<Waiting> m_waiting;
    bool m_isAsking = false;
};

} // namespace tilewright
