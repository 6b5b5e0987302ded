#include "core/formats/tiled/parts/map_notes.h"

#include "core/formats/tiled/parts/collision_groups.h"
#include "core/model/enum_names.h"

#include <QJsonArray>

namespace tilewright::tiled {
namespace {

/// Appends x, y and length for each run of a chunk's cells that `matches`.
template <typename Matches>
void appendRuns(QJsonArray& runs, CellPos corner, const CellGrid::Cells& cells, Matches matches) {
    for (int y = 0; y < chunkSide; ++y) {
        for (int x = 0; x < chunkSide; ++x) {
            const int start = x;
            while (x < chunkSide && matches(cells[y * chunkSide + x]))
                ++x;
            if (x == start)
                continue;
            for (const int number : {corner.x + start, corner.y + y, x - start})
                runs.append(number);
        }
    }
}

template <typename Visit>
void forEachInRuns(const QJsonArray& runs, CellRect bounds, CellPos origin, Visit visit) {
    for (qsizetype index = 0; index + 2 < runs.size(); index += 3) {
        const qint64 left = qint64{runs[index].toInt()} - origin.x;
        const qint64 y = qint64{runs[index + 1].toInt()} - origin.y;
        const qint64 right = left + std::min(runs[index + 2].toInt(), chunkSide);
        if (y < 0 || y >= bounds.height)
            continue;
        for (qint64 x = std::max<qint64>(left, 0); x < std::min<qint64>(right, bounds.width); ++x)
            visit(CellPos{static_cast<int>(x), static_cast<int>(y)});
    }
}

/// Vectorises: the shift brings the terrain flag down to the pin flag.
bool holdsPins(const CellGrid::Cells& cells) {
    static_assert(Cell::terrainFlag >> 23 == Cell::pinFlag);
    std::uint32_t pins = 0;
    for (const Cell cell : cells)
        pins |= cell.bits() & cell.bits() >> 23;
    return (pins & Cell::pinFlag) != 0;
}

/// Whether another dual-grid terrain joins this one, and so may draw over its cells.
bool canBeHidden(const Tileset& tileset, const Terrain& terrain) {
    return std::ranges::any_of(tileset.terrains, [&](const Terrain& other) {
        return other.family == Family::Corner && other.isJoinedTo(Cell::ofTerrain(terrain.id)) &&
               std::pair(tileset.levelOf(other), &other) >
                   std::pair(tileset.levelOf(terrain), &terrain);
    });
}

QJsonObject hiddenCellsOf(const NumberedMap& tiles, const Layer& layer, CellPos origin) {
    const Tileset& tileset = tiles.map().tileset;
    const CellGrid& cells = layer.as<GridLayer>()->cells;
    const bool hasParts = std::ranges::any_of(tiles.planesOf(layer), [](const Plane& plane) {
        return plane.terrain && plane.hasDerivedTiles;
    });
    QJsonObject hidden;
    for (const Plane& plane : tiles.planesOf(layer)) {
        if (!plane.terrain || !(hasParts || canBeHidden(tileset, *plane.terrain)))
            continue;
        const TerrainId id = plane.terrain->id;
        QJsonArray runs;
        cells.forEachChunk([&](ChunkPos pos, const CellGrid::Chunk& chunk) {
            appendRuns(runs, pos.origin() + origin, chunk.cells,
                       [id](Cell cell) { return cell.holds(id); });
        });
        if (!runs.isEmpty())
            hidden[QString::number(static_cast<int>(id))] = runs;
    }
    return hidden;
}

void restoreHiddenCells(const QJsonObject& hidden, const Map& map, CellGrid& cells,
                        CellPos origin) {
    const auto isDualGrid = [&](TerrainId id) {
        const Terrain* terrain = map.tileset.terrain(id);
        return terrain && terrain->family == Family::Corner;
    };
    for (auto entry = hidden.begin(); entry != hidden.end(); ++entry) {
        const auto id = static_cast<TerrainId>(entry.key().toUShort());
        if (!isDualGrid(id))
            continue;
        forEachInRuns(entry->toArray(), map.bounds(), origin, [&](CellPos pos) {
            if (const Cell cell = cells.at(pos);
                cell.isTerrain() ? isDualGrid(cell.terrain()) : cell.isEmpty())
                cells.set(pos, Cell::ofTerrain(id));
        });
    }
}

} // namespace

QJsonObject layerNoteOf(const NumberedMap& tiles, const Layer& layer, CellPos origin) {
    const GridLayer& content = *layer.as<GridLayer>();
    QJsonObject note;
    if (content.role != GridRole::Tiles)
        note["role"] = nameOf(content.role);
    if (content.role == GridRole::Regions)
        note["visible"] = layer.visible;
    if (content.sortByY)
        note["sortByY"] = true;
    QJsonArray pins;
    content.cells.forEachChunk([&](ChunkPos pos, const CellGrid::Chunk& chunk) {
        if (holdsPins(chunk.cells))
            appendRuns(pins, pos.origin() + origin, chunk.cells, std::mem_fn(&Cell::isPinned));
    });
    if (!pins.isEmpty())
        note["pins"] = pins;
    if (const QJsonObject hidden = hiddenCellsOf(tiles, layer, origin); !hidden.isEmpty())
        note["dualGridCells"] = hidden;
    return note;
}

void applyLayerNote(const QJsonObject& note, const Map& map, Layer& layer, CellPos origin) {
    GridLayer& content = *layer.as<GridLayer>();
    content.role = enumNamed<GridRole>(note["role"].toString()).value_or(GridRole::Tiles);
    content.sortByY = note["sortByY"].toBool();
    layer.visible = layer.visible || note["visible"].toBool();
    restoreHiddenCells(note["dualGridCells"].toObject(), map, content.cells, origin);
    forEachInRuns(note["pins"].toArray(), map.bounds(), origin, [&](CellPos pos) {
        content.cells.set(pos, content.cells.at(pos).withPin(true));
    });
}

QJsonObject mapNoteOf(const Map& map) {
    QJsonObject note;
    if (map.seed != 0)
        note["seed"] = qint64{map.seed};
    if (map.outside != Outside::Joined)
        note["outside"] = nameOf(map.outside);
    if (map.wallRule != WallRule::Neighbours)
        note["wallRule"] = nameOf(map.wallRule);
    if (map.tileset.physicsLayers != physicsLayersNamedIn(map.tileset))
        note["physicsLayers"] = QJsonArray::fromStringList(map.tileset.physicsLayers);
    if (!std::ranges::is_sorted(map.tileset.terrains, {}, &Terrain::id)) {
        QJsonArray order;
        for (const Terrain& terrain : map.tileset.terrains)
            order.append(static_cast<int>(terrain.id));
        note["terrainOrder"] = order;
    }
    return note;
}

void applyMapNote(const QJsonObject& note, Map& map) {
    map.seed = static_cast<std::uint32_t>(note["seed"].toInteger());
    map.outside = enumNamed<Outside>(note["outside"].toString()).value_or(Outside::Joined);
    map.wallRule = enumNamed<WallRule>(note["wallRule"].toString()).value_or(WallRule::Neighbours);
    QHash<int, qsizetype> ranks;
    const QJsonArray order = note["terrainOrder"].toArray();
    for (qsizetype rank = 0; rank < order.size(); ++rank)
        ranks[order[rank].toInt()] = rank;
    std::ranges::sort(map.tileset.terrains, {}, [&](const Terrain& terrain) {
        return std::pair(ranks.value(static_cast<int>(terrain.id), order.size()), terrain.id);
    });
    QStringList& physicsLayers = map.tileset.physicsLayers;
    physicsLayers =
        note["physicsLayers"].toVariant().toStringList() + physicsLayersNamedIn(map.tileset);
    physicsLayers.removeAll(QString());
    physicsLayers.removeDuplicates();
}

} // namespace tilewright::tiled
