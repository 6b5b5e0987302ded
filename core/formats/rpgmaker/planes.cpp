#include "core/formats/rpgmaker/planes.h"

#include "core/base/tr.h"
#include "core/formats/rpgmaker/conventions.h"
#include "core/formats/rpgmaker/marker_sheets.h"
#include "core/formats/rpgmaker/tile_ids.h"
#include "core/grid/grid_builder.h"

namespace tilewright::rpgmaker {
namespace {

/// Where a map file keeps its shadows or regions.
struct MarkerField {
    GridRole role;
    SheetId sheet;
    int plane;
    int shift;
    int count;

    int numberIn(int value) const { return value >> shift & (count - 1); }
    int withNumber(int value, int number) const {
        return (value & ~((count - 1) << shift)) | number << shift;
    }
    bool holds(Cell cell) const {
        return cell.isTile() && cell.tile().sheet == sheet && markerNumber(cell) < count;
    }
};

QList<MarkerField> markerFieldsOf(Maker maker) {
    if (maker == Maker::Xp)
        return {};
    const bool isAce = maker == Maker::VxAce;
    return {{GridRole::Shadows, makerShadowSheet, isAce ? 3 : 4, 0, shadowCount},
            {GridRole::Regions, makerRegionSheet, isAce ? 3 : 5, isAce ? 8 : 0, regionCount}};
}

/// Scripts give some XP maps more than three layers.
int tilePlanesOf(const MapRecord& record, Maker maker) {
    return maker == Maker::Xp ? record.planes : factsOf(maker).tilePlanes;
}

bool isDrawn(const Tileset& tileset, Cell cell) {
    if (!cell.isTile())
        return true;
    const TileRef tile = cell.tile();
    const TileSheet* sheet = tileset.sheet(tile.sheet);
    return sheet && QRect({}, sheet->tileCount).contains(tile.pos.column, tile.pos.row);
}

template <typename CellOf>
Layer layerOfPlane(const MapRecord& record, int plane, CellOf cellOf) {
    GridBuilder<Cell> builder(record.size.width);
    std::vector<Cell> row(record.size.width);
    for (int y = 0; y < record.size.height; ++y) {
        const auto values =
            std::span(record.values).subspan(record.indexOf(plane, {0, y}), row.size());
        std::ranges::transform(values, row.begin(), cellOf);
        builder.appendRow(row);
    }
    return {.content = GridLayer{builder.finish()}};
}

/// The IDs of the cells that a map's own tileset gives.
class IdTable {
public:
    IdTable(const Map& map, const Origin& origin) : m_tileset(map.tileset), m_origin(origin) {}

    std::optional<int> idOf(Cell cell) const {
        if (cell.isTerrain()) {
            const Terrain* terrain = m_tileset.terrain(cell.terrain());
            if (!terrain || !terrain->foreign.contains(makerKey) ||
                terrain->family != familyOfKind(m_origin.maker, static_cast<int>(terrain->id)))
                return std::nullopt;
            return idOfCell(m_origin.maker, cell);
        }
        const TileSheet* sheet = m_tileset.sheet(cell.tile().sheet);
        if (!sheet || !sheet->foreign.contains(makerKey) || cell.flips().any())
            return std::nullopt;
        if (sheet->id == blankSheet)
            return m_origin.blankValues.value(markerNumber(cell));
        return idOfCell(m_origin.maker, cell);
    }

private:
    const Tileset& m_tileset;
    const Origin& m_origin;
};

tl::unexpected<Error> unsavableCell(const Layer& layer, CellPos pos, const QString& file) {
    const Cell cell = layer.as<GridLayer>()->cells.at(pos);
    const QString text =
        cell.isTile() && cell.flips().any()
            ? Tr::tr("The tile at %1,%2 on “%3” is flipped or turned, which RPG Maker cannot do. "
                     "Change it, or export into a project as a new map.")
            : Tr::tr("The cell at %1,%2 on “%3” holds something that the RPG Maker tileset does "
                     "not have for that layer. Change it, or export into a project as a new map.");
    return fail(ErrorCode::Unsupported, text.arg(pos.x).arg(pos.y).arg(layer.name), file);
}

/// The first filled cell for which `accept(pos, cell)` is false makes the error.
template <typename Accept>
Result<void> acceptCells(const Layer& layer, const QString& file, Accept accept) {
    std::optional<CellPos> refused;
    layer.as<GridLayer>()->cells.forEachFilledCell([&](CellPos pos, Cell cell) {
        if (!refused && !accept(pos, cell))
            refused = pos;
    });
    if (refused)
        return unsavableCell(layer, *refused, file);
    return {};
}

} // namespace

Result<void> addPlaneLayers(Map& map, const MapRecord& record, Origin& origin,
                            const QString& file) {
    constexpr int mostBlankValues = markerColumns * limits::sheetRows;
    QHash<int, Cell> blankCells;
    const auto tileOf = [&](int id) {
        if (const std::optional<Cell> cell = cellOfId(origin.maker, id);
            cell && isDrawn(map.tileset, *cell))
            return *cell;
        if (!blankCells.contains(id) && blankCells.size() <= mostBlankValues) {
            blankCells[id] = markerCell(blankSheet, static_cast<int>(origin.blankValues.size()));
            origin.blankValues.append(id);
        }
        return blankCells.value(id);
    };
    for (int plane = 0; plane < tilePlanesOf(record, origin.maker); ++plane) {
        map.layers.append(layerOfPlane(record, plane, tileOf));
        map.layers.last().name = Tr::tr("Layer %1").arg(plane + 1);
    }
    if (blankCells.size() > mostBlankValues)
        return badField("data", {{}, file});
    if (!blankCells.isEmpty())
        map.tileset.sheets.append(blankTiles(static_cast<int>(blankCells.size())));
    for (const MarkerField& field : markerFieldsOf(origin.maker)) {
        Layer layer = layerOfPlane(record, field.plane, [&](int value) {
            return field.numberIn(value) == 0 ? Cell()
                                              : markerCell(field.sheet, field.numberIn(value));
        });
        layer.name = map.tileset.sheet(field.sheet)->name;
        layer.as<GridLayer>()->role = field.role;
        map.layers.insert(field.role == GridRole::Shadows ? 2 : map.layers.size(), layer);
    }
    for (Layer& layer : map.layers)
        layer.id = map.unusedLayerId();
    return {};
}

Result<void> storePlanes(MapRecord& record, const Map& map, const Origin& origin,
                         const QString& file) {
    const int tilePlanes = tilePlanesOf(record, origin.maker);
    if (record.size != map.size)
        record.values.assign(map.size.area() * record.planes, 0);
    record.size = map.size;
    std::fill_n(record.values.begin(), map.size.area() * tilePlanes, 0);

    QList<LayerId> layers = layersWithRole(map, GridRole::Tiles);
    for (qsizetype index = layers.size() - 1; index >= 0 && layers.size() > tilePlanes; --index) {
        if (*map.grid(layers[index]) == CellGrid())
            layers.removeAt(index);
    }
    if (layers.size() > tilePlanes)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("%1 has %2 layers of tiles, and this map uses %3. Merge or remove some.")
                        .arg(factsOf(origin.maker).name)
                        .arg(tilePlanes)
                        .arg(layers.size()),
                    file);
    const IdTable ids(map, origin);
    for (int plane = 0; plane < layers.size(); ++plane) {
        TW_TRY(acceptCells(*map.layer(layers[plane]), file, [&](CellPos pos, Cell cell) {
            const std::optional<int> id = ids.idOf(cell);
            record.values[record.indexOf(plane, pos)] = id.value_or(0);
            return id.has_value();
        }));
    }
    for (const MarkerField& field : markerFieldsOf(origin.maker)) {
        for (const LayerId layer : layersWithRole(map, field.role))
            TW_TRY(acceptCells(*map.layer(layer), file,
                               [&](CellPos, Cell cell) { return field.holds(cell); }));
    }
    storeMarkers(record, map, origin.maker);
    return {};
}

Result<void> checkCells(const Map& map, const Layer& layer, const CellSet& cells) {
    const Origin origin{*makerOf(map)};
    const IdTable ids(map, origin);
    const GridLayer& grid = *layer.as<GridLayer>();
    std::optional<Cell> refused;
    cells.forEach([&](CellPos pos) {
        const Cell cell = grid.cells.at(pos);
        if (!cell.isEmpty() &&
            (roleFor(cell) != grid.role || (grid.role == GridRole::Tiles && !ids.idOf(cell))))
            refused = cell;
    });
    if (!refused)
        return {};
    return fail(ErrorCode::Unsupported,
                refused->isTile() && refused->flips().any()
                    ? Tr::tr("RPG Maker cannot flip or turn tiles.")
                    : Tr::tr("RPG Maker cannot keep that on “%1”.").arg(layer.name));
}

void storeMarkers(MapRecord& record, const Map& map, Maker maker) {
    for (const MarkerField& field : markerFieldsOf(maker)) {
        const auto values =
            std::span(record.values).subspan(record.indexOf(field.plane, {}), record.size.area());
        for (int& value : values)
            value = field.withNumber(value, 0);
        for (const LayerId layer : layersWithRole(map, field.role)) {
            map.grid(layer)->forEachFilledCell([&](CellPos pos, Cell cell) {
                if (int& value = values[record.indexOf(0, pos)]; field.holds(cell))
                    value = field.withNumber(value, markerNumber(cell));
            });
        }
    }
}

} // namespace tilewright::rpgmaker
