#include "core/edit/tileset/terrain_groups.h"

#include "core/edit/rules/rule_references.h"

namespace tilewright {

QString groupOf(const Tileset& tileset, const Terrain& terrain) {
    return terrain.group.isEmpty() && terrain.isSetColor
               ? tileset.sets.value(tileset.setWithColor(terrain.id)).name
               : terrain.group;
}

QStringList terrainGroups(const Tileset& tileset) {
    QStringList groups;
    for (const Terrain& terrain : tileset.terrains)
        groups.append(groupOf(tileset, terrain));
    groups.removeDuplicates();
    groups.removeAll(QString());
    return groups;
}

void setGroup(Tileset& tileset, const QList<TerrainId>& terrains, const QString& group) {
    const QList<Terrain> before = tileset.terrains;
    for (const TerrainId id : terrains) {
        if (Terrain* terrain = tileset.editTerrain(id))
            terrain->group = group.simplified();
    }
    followRenamedGroups(tileset, before);
}

bool matchesSearch(const Tileset& tileset, const Terrain& terrain, const QString& search) {
    const QString text = terrain.name + u' ' + groupOf(tileset, terrain);
    return std::ranges::all_of(search.simplified().split(u' '), [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive);
    });
}

QList<Terrain> withTerrainsMoved(const QList<Terrain>& palette, const QList<TerrainId>& moved,
                                 int gap) {
    QList<Terrain> before;
    QList<Terrain> carried;
    QList<Terrain> after;
    for (int place = 0; place < palette.size(); ++place) {
        QList<Terrain>& staying = place < gap ? before : after;
        (moved.contains(palette[place].id) ? carried : staying).append(palette[place]);
    }
    return before + carried + after;
}

} // namespace tilewright
