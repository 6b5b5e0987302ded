#include "core/project/shared_tilesets.h"

#include "core/edit/tileset/tileset_change.h"
#include "core/io/paths.h"
#include "core/merge/tileset_merge.h"

namespace tilewright {

SharedTileset::SharedTileset(const Tileset& onDisk, FileStamp stamp)
    : m_live(onDisk), m_onDisk(onDisk), m_stamp(stamp), m_realPath(realPath(onDisk.file)) {}

Tileset SharedTileset::spelledAsOurs(Tileset tileset) const {
    tileset.file = path();
    return tileset;
}

bool SharedTileset::isOwnerOf(const Tileset& tileset) const {
    return tileset.isShared() && (tileset.file == path() || realPath(tileset.file) == m_realPath);
}

bool SharedTileset::canTakeIn(const Tileset& onDisk) const {
    const Tileset read = spelledAsOurs(onDisk);
    return !isModified() || read == m_onDisk || read == m_live;
}

void SharedTileset::takeIn(const Tileset& onDisk, FileStamp stamp) {
    const Tileset merged = mergeTilesets(m_live, m_onDisk, onDisk);
    markSaved(onDisk, stamp);
    change(merged);
}

void SharedTileset::markSaved(const Tileset& written, FileStamp stamp) {
    m_onDisk = spelledAsOurs(written);
    m_stamp = stamp;
}

void SharedTileset::change(const Tileset& tileset, const Document* editor) {
    const Tileset before = std::exchange(m_live, spelledAsOurs(tileset));
    if (before == m_live)
        return;
    const auto update = [&](const Tileset& own) {
        return isOwnerOf(own) ? mergeTilesets(own, before, m_live) : own;
    };
    for (Document* user : QList(m_users)) {
        if (user != editor)
            user->noteTilesetChange(update, changeTileset);
    }
    for (Document* user : QList(m_users))
        user->catchUp();
}

void SharedTileset::followEdit(Document& document) {
    if (!m_users.contains(&document)) {
        m_users.append(&document);
        document.noteTilesetChange(
            [&](const Tileset& own) {
                Tileset live = m_live;
                live.file = own.file;
                return isOwnerOf(own) ? live : own;
            },
            changeTileset);
        document.catchUp();
        return;
    }
    if (document.history().current().newerTileset ||
        spelledAsOurs(document.map().tileset) == m_live)
        return;
    // Undo may take back a terrain that is in the file by now, or that another map has painted.
    Tileset edited = document.map().tileset;
    const Tileset before = m_live;
    const bool othersWorked = std::ranges::any_of(m_users, [&](const Document* user) {
        return user != &document && user->history().count() > 1;
    });
    change(edited, &document);
    edited.retireIdsOf(othersWorked ? before : m_onDisk);
    change(edited);
    if (isModified() && !document.isModified())
        document.markSaved(std::nullopt);
}

void SharedTileset::dropAbandonedEdits() {
    if (std::ranges::none_of(m_users, [this](const Document* user) {
            return user->isModified() && isOwnerOf(user->map().tileset);
        }))
        change(m_onDisk);
}

SharedTilesets::SharedTilesets() {
    m_tidying.setSingleShot(true);
    connect(&m_tidying, &QTimer::timeout, this, &SharedTilesets::tidyUp);
}

void SharedTilesets::add(Document& document) {
    connect(&document, &Document::historyChanged, this, [this, &document] { follow(document); });
    follow(document);
}

void SharedTilesets::remove(Document& document) {
    document.disconnect(this);
    for (const auto& owner : m_owners)
        owner->m_users.removeAll(&document);
    tidyUp();
}

SharedTileset* SharedTilesets::ownerOf(const Tileset& tileset) const {
    for (const auto& owner : m_owners) {
        if (owner->isOwnerOf(tileset))
            return owner.get();
    }
    return nullptr;
}

SharedTileset& SharedTilesets::noteRead(const Tileset& onDisk, FileStamp stamp) {
    SharedTileset* owner = ownerOf(onDisk);
    if (!owner) {
        owner = m_owners.emplace_back(std::make_unique<SharedTileset>(onDisk, stamp)).get();
        emit opened(owner);
    } else if (stamp != owner->stamp() && !stamp.isOutdatedFor(onDisk.file) &&
               owner->canTakeIn(onDisk)) {
        owner->takeIn(onDisk, stamp);
    }
    return *owner;
}

bool SharedTilesets::isInUseByUnsavedMap(const Document& besides) const {
    const SharedTileset* owner = ownerOf(besides.map().tileset);
    return owner && std::ranges::any_of(owner->m_users, [&](const Document* user) {
               return user != &besides && user->isModified() &&
                      owner->isOwnerOf(user->map().tileset);
           });
}

void SharedTilesets::follow(Document& document) {
    if (const Tileset& tileset = document.map().tileset; tileset.isShared()) {
        SharedTileset* owner = ownerOf(tileset);
        (owner ? *owner : noteRead(tileset, FileStamp::of(tileset.file))).followEdit(document);
    }
    // Later, since an edit may take several steps to leave its map marked as unsaved.
    if (!m_owners.empty())
        m_tidying.start();
}

void SharedTilesets::tidyUp() {
    std::erase_if(m_owners, [](const auto& owner) { return owner->m_users.isEmpty(); });
    for (const auto& owner : m_owners)
        owner->dropAbandonedEdits();
}

} // namespace tilewright
