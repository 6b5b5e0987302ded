#include "core/formats/rpgmaker/auto_layers.h"

#include "core/edit/cells/painting.h"
#include "core/edit/layers/layer_access.h"
#include "core/formats/rpgmaker/conventions.h"
#include "core/formats/rpgmaker/marker_sheets.h"
#include "core/formats/rpgmaker/tile_ids.h"

namespace tilewright::rpgmaker {
namespace {

/// The first tile of sheet B has the ID 0, and so clears the upper planes.
constexpr Cell clearingTile = Cell::ofTile({});
constexpr SheetId groundSheet{4};
constexpr int leftQuarters = 5;

/// The ground, its overlays, and one or two planes for the sheets B to E. None if there are fewer.
QList<LayerId> automaticPlanes(const Map& map) {
    const QList<LayerId> planes = layersWithRole(map, GridRole::Tiles);
    return map.wallRule != WallRule::Neighbours && planes.size() >= 3 ? planes.mid(0, 4)
                                                                      : QList<LayerId>();
}

LayerId planeAmong(const QList<LayerId>& planes, const Map& map, Cell kind) {
    if (const GridRole role = roleFor(kind); role != GridRole::Tiles)
        return layersWithRole(map, role).value(0, noLayer);
    if (kind.isTile())
        return kind.tile().sheet == groundSheet ? planes.first() : planes.last();
    return planes[traitsOf(map, kind).overlay ? 1 : 0];
}

bool liesInWallShadow(const Map& map, const CellGrid& ground, CellPos pos) {
    const auto isWall = [&](CellPos at) {
        return map.bounds().contains(at) && traitsOf(map, ground.at(at)).wallRole != WallRole::None;
    };
    return !ground.at(pos).isEmpty() && !isWall(pos) && isWall(pos - CellPos{1, 0}) &&
           isWall(pos - CellPos{1, 1});
}

/// Gathers what goes on each layer, so that each is resolved once.
class Placer {
public:
    Placer(Map& map, const Placing& placing)
        : m_map(map),
          m_before(placing.before),
          m_floods(placing.floods),
          m_planes(automaticPlanes(map)),
          m_seen(layerSeenAt(m_before, placing.start)),
          m_sparesGround(topmostAt(placing.start) != m_planes.first()) {}

    void place(CellPos pos, Cell value) {
        const LayerId plane = planeAmong(m_planes, m_map, value);
        if (value.isEmpty())
            erase(pos);
        else if (plane == m_planes.first())
            layGround(pos, value);
        else if (plane == m_planes.last())
            stack(pos, value);
        else
            layOver(plane, pos, value);
    }

    void finish(CellSet cells) {
        const CellGrid formerGround = *m_map.grid(m_planes.first());
        write();
        const LayerId shadows = layersWithRole(m_map, GridRole::Shadows).value(0, noLayer);
        if (shadows == noLayer)
            return;
        const CellSet beside = cells.translated({1, 0});
        cells.unite(beside);
        cells.unite(beside.translated({0, 1}));
        cells.intersect(m_map.bounds());
        // Only a change of the walls counts, so that shadows drawn or removed by hand stay so.
        const CellGrid& ground = *m_map.grid(m_planes.first());
        cells.forEach([&](CellPos pos) {
            const bool isShaded = liesInWallShadow(m_map, ground, pos);
            if (isShaded == liesInWallShadow(m_map, formerGround, pos))
                return;
            const int others = quartersOfShadow(m_map.grid(shadows)->at(pos)) & ~leftQuarters;
            put(shadows, pos, shadowOfQuarters(others | (isShaded ? leftQuarters : 0)));
        });
        write();
    }

private:
    struct Writes {
        CellSet cells;
        CellGrid values;
    };

    LayerId topmostAt(CellPos pos) const { return layerSeenAt(m_before, pos, true); }

    void put(LayerId layer, CellPos pos, Cell value) {
        if (!m_map.grid(layer) || (value.isEmpty() && m_map.grid(layer)->at(pos).isEmpty()))
            return;
        m_writes[layer].cells.add(pos);
        m_writes[layer].values.set(pos, value);
    }

    void write() {
        for (const auto& [layer, writes] : std::exchange(m_writes, {})) {
            if (checkEditable(m_map, layer, LayerNeed::Cells))
                writeCells(m_map, layer, writes.cells,
                           [&values = writes.values](CellPos pos, Cell) { return values.at(pos); });
        }
    }

    /// A stroke that begins on something above the ground leaves no holes on its way.
    void erase(CellPos pos) {
        const LayerId layer = m_floods ? m_seen : topmostAt(pos);
        if (layer != m_planes.first() || !m_sparesGround || m_floods)
            put(layer, pos, {});
    }

    void layGround(CellPos pos, Cell value) {
        put(m_planes.first(), pos, value);
        for (const LayerId plane : m_planes.mid(1)) {
            if (!m_floods || plane == m_seen ||
                traitsOf(m_map, m_map.grid(plane)->at(pos)).underlay)
                put(plane, pos, {});
        }
    }

    void layOver(LayerId plane, CellPos pos, Cell value) {
        const std::optional<TerrainId> underlay = traitsOf(m_map, value).underlay;
        if (underlay && m_map.tileset.terrain(*underlay) &&
            !m_map.grid(m_planes.first())->at(pos).holds(*underlay))
            put(m_planes.first(), pos, Cell::ofTerrain(*underlay));
        put(plane, pos, isBlankMarker(value) ? Cell() : value);
    }

    static bool isBlankMarker(Cell value) { return value.isTile() && markerNumber(value) == 0; }

    /// The newest tile is on top, and the one before it moves down.
    void stack(CellPos pos, Cell value) {
        const LayerId lower = m_planes[2];
        const LayerId upper = m_planes.last();
        const Cell top = m_before.grid(upper)->at(pos);
        if (value == clearingTile) {
            put(lower, pos, {});
            put(upper, pos, {});
        } else if (m_floods && (m_seen == lower || m_seen == upper)) {
            put(m_seen, pos, value);
        } else if (!top.isEmpty() || m_before.grid(lower)->at(pos) != value) {
            if (!top.isEmpty() && top != value)
                put(lower, pos, top);
            put(upper, pos, value);
        }
    }

    Map& m_map;
    const Map& m_before;
    bool m_floods;
    QList<LayerId> m_planes;
    LayerId m_seen;
    bool m_sparesGround;
    std::map<LayerId, Writes> m_writes;
};

} // namespace

LayerId planeFor(const Map& map, Cell kind) {
    const QList<LayerId> planes = automaticPlanes(map);
    return planes.isEmpty() ? noLayer : planeAmong(planes, map, kind);
}

void placeOnPlanes(Map& map, const CellSet& cells, const Conventions::CellSource& valueAt,
                   const Placing& placing) {
    if (automaticPlanes(map).isEmpty())
        return;
    Placer placer(map, placing);
    cells.forEach([&](CellPos pos) { placer.place(pos, valueAt(pos)); });
    placer.finish(cells);
}

int quartersOfShadow(Cell shadow) {
    return roleFor(shadow) == GridRole::Shadows ? markerNumber(shadow) % shadowCount : 0;
}

Cell shadowOfQuarters(int quarters) {
    return quarters == 0 ? Cell() : markerCell(makerShadowSheet, quarters);
}

} // namespace tilewright::rpgmaker
