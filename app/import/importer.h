#pragma once

#include "app/import/import_dialog.h"
#include "app/state/shell.h"

namespace tilewright {

/// Takes images and folders through detection and the import dialog.
class Importer : public QObject {
    Q_OBJECT

public:
    explicit Importer(Shell& shell) : QObject(&shell), m_shell(shell) {}

    /// Into the current map. What is opened before the next event shares one dialog.
    void open(const QString& path);
    /// As the new pictures of a terrain of the current map.
    void openAsReplacement(const QString& path, TerrainId replaced);

private:
    struct Waiting {
        ExaminedPack pack;
        /// For a replacement.
        QPointer<MapSession> session;
        std::optional<TerrainId> replaced;
    };
    struct Addition {
        QString label;
        QList<ImportDialog::Part> parts;
        int currentTerrain = 0;
        QList<Tileset> tilesets;
    };

    void examineOpened();
    void examine(const QStringList& paths, std::optional<TerrainId> replaced);
    void showNext();
    void add(const Addition& addition, MapSession& session);
    void offerForPainting(const ImportedIds& ids, int terrain, MapSession& session);
    void replace(const ImportDialog::Part& part, MapSession& session, TerrainId id);

    Shell& m_shell;
    QStringList m_opened;
    QList<Waiting> m_waiting;
    bool m_isAsking = false;
};

} // namespace tilewright
