#pragma once

#include "core/document/document.h"
#include "core/project/maps/project_store.h"

#include <QPointer>

namespace tilewright {

/// The open maps of one project. It keeps the store told of their states and each joined to its
/// neighbours, and makes one undo step of an edit that changes several.
class WorldDocuments : public QObject {
    Q_OBJECT

public:
    /// Opens a map that an edit reaches, `add`s it and gives it. Null if it cannot.
    using Opener = std::function<Document*(MapId)>;

    WorldDocuments(std::shared_ptr<ProjectStore> store, Opener open);
    ~WorldDocuments() override;

    const std::shared_ptr<ProjectStore>& store() const { return m_store; }

    void add(MapId id, Document& document);
    /// The document is then on its own again. Destroying it needs no call.
    void remove(MapId id);
    /// Null unless it is open.
    Document* documentOf(MapId id) const;
    /// The same, but opens it if need be.
    Document* open(MapId id);
    /// Call it after `ProjectStore::setProject`, or when a closed map has changed on disk.
    void rejoin();

    /// One step in each map's history. Undoing or redoing it in one does so in all that have not
    /// been edited since.
    void commitTogether(const QString& label, const QMap<MapId, Map>& maps);

signals:
    /// After a commit, undo or redo: its picture, and those of its neighbours, may be outdated.
    void mapChanged(tilewright::MapId id);

private:
    struct Opened {
        QPointer<Document> document;
        Revision revision;
        /// A higher one is a new edit, and no redo.
        std::uint64_t newestEdit = 0;
    };
    /// The edits that one map was at before and after a step that it shares with others.
    struct StepPart {
        QPointer<Document> document;
        std::uint64_t before = 0;
        std::uint64_t after = 0;
    };

    void follow(MapId id);
    void rejoin(MapId id);
    void rejoinAround(MapId changed);
    void moveAlong(const Document& moved, std::uint64_t from);

    std::shared_ptr<ProjectStore> m_store;
    Opener m_open;
    QMap<MapId, Opened> m_opened;
    QList<QList<StepPart>> m_steps;
    bool m_isMovingAlong = false;
};

} // namespace tilewright
