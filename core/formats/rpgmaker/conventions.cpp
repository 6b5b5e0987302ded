#include "core/formats/rpgmaker/conventions.h"

#include "core/edit/cells/painting.h"
#include "core/formats/rpgmaker/auto_layers.h"
#include "core/formats/rpgmaker/events.h"
#include "core/formats/rpgmaker/passages.h"
#include "core/formats/rpgmaker/transfers.h"

namespace tilewright::rpgmaker {
namespace {

/// A locked layer is left alone, as it is when it is painted on directly.
void putOnPlane(Map& map, LayerId plane, const CellSet& cells, Cell kind) {
    if (!map.styleOf(*map.layer(plane)).locked)
        writeCells(map, plane, cells, [kind](CellPos, Cell) { return kind; });
}

template <typename Test>
CellSet cellsWhere(const CellGrid& grid, const CellSet& cells, Test test) {
    CellSet found;
    cells.forEach([&](CellPos pos) {
        if (test(grid.at(pos)))
            found.add(pos);
    });
    return found;
}

/// Even on a layer chosen by hand, overlays and markers go to their own.
bool paintOnPlanes(Map& map, LayerId layer, const CellSet& cells, Cell kind) {
    if (map.wallRule == WallRule::Neighbours || kind.isEmpty())
        return false;
    const GridRole role = roleFor(kind);
    const QList<LayerId> planes = layersWithRole(map, role);
    if (!planes.isEmpty() && !planes.contains(layer)) {
        paintCells(map, kind.isTerrain() ? planes.first() : planes.last(), cells, kind);
        return true;
    }
    if (!kind.isTerrain() || planes.size() < 2)
        return false;
    const MakerTraits traits = traitsOf(map, kind);
    if (traits.overlay && planes.indexOf(layer) < 2) {
        if (traits.underlay && map.tileset.terrain(*traits.underlay)) {
            const auto lacksIt = [&](Cell cell) { return !cell.holds(*traits.underlay); };
            putOnPlane(map, planes[0], cellsWhere(*map.grid(planes[0]), cells, lacksIt),
                       Cell::ofTerrain(*traits.underlay));
        }
        putOnPlane(map, planes[1], cells, kind);
        return true;
    }
    if (layer != planes[0])
        return false;
    // Deep sea and its like go with the ground that they were put on.
    const auto needsItsGround = [&](Cell cell) { return traitsOf(map, cell).underlay.has_value(); };
    putOnPlane(map, planes[1], cellsWhere(*map.grid(planes[1]), cells, needsItsGround), {});
    writeCells(map, layer, cells, [kind](CellPos, Cell) { return kind; });
    return true;
}

class MakerConventions : public Conventions {
public:
    QString editorName(const Map& map) const override {
        return makerOf(map) ? factsOf(*makerOf(map)).name : QString();
    }

    /// Most art comes from an RTP, which may not be installed.
    bool expectsMissingArt() const override { return true; }

    bool letsTerrainsMeet() const override { return false; }

    bool flipsTiles() const override { return false; }

    int paletteColumns() const override { return 8; }

    /// Its tileset names no image for it.
    bool isVacant(const Terrain& terrain) const override {
        return terrain.foreign[makerKey][u"vacant"].toBool();
    }

    /// Shadows come after the last tile plane, though they are drawn among the planes.
    QList<Layer> numberedLayers(const Map& map) const override {
        QList<Layer> layers = map.layers;
        const QList<LayerId> planes = layersWithRole(map, GridRole::Tiles);
        const QList<LayerId> shadows = layersWithRole(map, GridRole::Shadows);
        if (!planes.isEmpty() && !shadows.isEmpty()) {
            const int from = map.layerIndex(shadows.first());
            layers.move(from, std::max(from, map.layerIndex(planes.last())));
        }
        return layers;
    }

    bool paint(Map& map, LayerId layer, const CellSet& cells, Cell kind) const override {
        return paintOnPlanes(map, layer, cells, kind);
    }

    LayerId layerFor(const Map& map, Cell kind) const override { return planeFor(map, kind); }

    void place(Map& map, const CellSet& cells, const CellSource& valueAt,
               const Placing& placing) const override {
        placeOnPlanes(map, cells, valueAt, placing);
    }

    int shadedQuarters(Cell shadow) const override { return quartersOfShadow(shadow); }

    Cell shadowOver(int quarters) const override { return shadowOfQuarters(quarters); }

    QList<TileSetting> settingsOf(const Map& map, Cell kind) const override {
        return passageSettings(map, kind);
    }

    void changeSetting(Map& map, const QList<Cell>& kinds, int index, int value) const override {
        changePassageSetting(map, kinds, index, value);
    }

    QList<Passage> passagesIn(const Map& map, CellRect area) const override {
        return passagesOfCells(map, area);
    }

    std::optional<QString> eventContents(const MapObject& object) const override {
        return contentsOfEvent(object);
    }

    void noteMove(Map& map, CellMove move) const override {
        if (move.offset != CellPos())
            noteCellMove(map, 0, move);
    }
};

} // namespace

const Conventions* makerConventionsFor(const Map& map) {
    static const MakerConventions conventions;
    return map.foreign.contains(makerKey) ? &conventions : nullptr;
}

GridRole roleFor(Cell kind) {
    if (kind.isTile() && kind.tile().sheet == makerShadowSheet)
        return GridRole::Shadows;
    const bool isRegion = kind.isTile() && kind.tile().sheet == makerRegionSheet;
    return isRegion ? GridRole::Regions : GridRole::Tiles;
}

MakerTraits traitsOf(const Map& map, Cell cell) {
    const Terrain* terrain = cell.isTerrain() ? map.tileset.terrain(cell.terrain()) : nullptr;
    return terrain ? terrain->maker : MakerTraits();
}

QList<LayerId> layersWithRole(const Map& map, GridRole role) {
    QList<LayerId> ids;
    for (const Layer& layer : map.layers) {
        if (const auto* content = layer.as<GridLayer>(); content && content->role == role)
            ids.append(layer.id);
    }
    return ids;
}

} // namespace tilewright::rpgmaker
