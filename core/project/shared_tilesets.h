#pragma once

#include "core/base/file_stamp.h"
#include "core/document/document.h"

#include <QTimer>

namespace tilewright {

/// The one live state of a `.twtiles` file. An edit or undo in any map that links it changes this,
/// and every other such map follows at once, in all of its history.
class SharedTileset : public QObject {
    Q_OBJECT

public:
    SharedTileset(const Tileset& onDisk, FileStamp stamp);

    const QString& path() const { return m_live.file; }
    const Tileset& tileset() const { return m_live; }
    /// Of the file as it was last read or written.
    FileStamp stamp() const { return m_stamp; }
    bool isModified() const { return m_live != m_onDisk; }
    /// Whether taking in this content of the file would cost no unsaved edit.
    bool canTakeIn(const Tileset& onDisk) const;
    /// Whether this is a state of the same file, however its path is spelt.
    bool isOwnerOf(const Tileset& tileset) const;

    /// Follows what another program wrote. Unsaved edits to other terrains and sheets stay.
    void takeIn(const Tileset& onDisk, FileStamp stamp);
    void markSaved(const Tileset& written, FileStamp stamp);
    /// Lets the next save replace what the file holds now.
    void allowOverwriting() { m_stamp = FileStamp::of(path()); }
    /// Every map follows, except `editor`, which has it already.
    void change(const Tileset& tileset, const Document* editor = nullptr);

private:
    friend class SharedTilesets;

    Tileset spelledAsOurs(Tileset tileset) const;
    void followEdit(Document& document);
    void dropAbandonedEdits();

    Tileset m_live;
    Tileset m_onDisk;
    FileStamp m_stamp;
    QString m_realPath;
    /// Those that link it in any state of their history.
    QList<Document*> m_users;
};

/// The owners of the tilesets that open maps share. Each lasts as long as a map uses it.
class SharedTilesets : public QObject {
    Q_OBJECT

public:
    SharedTilesets();

    /// Follows the document until it is removed.
    void add(Document& document);
    void remove(Document& document);

    /// Null for a tileset that is embedded or missing.
    SharedTileset* ownerOf(const Tileset& tileset) const;
    /// Call it with what was read from a file, just before giving that to a map.
    SharedTileset& noteRead(const Tileset& onDisk, FileStamp stamp);
    /// Whether a map other than this one links the same tileset and has unsaved work.
    bool isInUseByUnsavedMap(const Document& besides) const;

signals:
    void opened(tilewright::SharedTileset* owner);

private:
    void follow(Document& document);
    void tidyUp();

    std::vector<std::unique_ptr<SharedTileset>> m_owners;
    QTimer m_tidying;
};

} // namespace tilewright
