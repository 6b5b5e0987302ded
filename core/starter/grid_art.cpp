#include "core/starter/grid_art.h"

#include "core/base/tr.h"
#include "core/starter/starter_art.h"

namespace tilewright {
namespace {

constexpr SheetId hexagonSheetId{1};
constexpr int hexagonColumns = 16;

/// Things that stand in the middle of one cell, whatever its shape.
TileSheet uprightSheet(const Lattice& lattice) {
    constexpr QPoint foot(32, -16);
    TileSheet sheet;
    sheet.id = starter::uprightSheetId;
    sheet.name = Tr::tr("Props");
    sheet.image.path = QStringLiteral(":/art/upright_props.png");
    sheet.grid.tileSize = {64, 96};
    sheet.tileCount = {8, 3};
    sheet.drawOffset = lattice.centreOf({}).toPoint() - lattice.originOf({}) -
                       QPoint(0, lattice.tileSize().height()) - foot;
    for (int index = 0; index < 16; ++index)
        sheet.tiles[{index % 8, index / 8}].solid = true;
    return sheet;
}

/// The places are those of resources/art_generator/hexagons.cpp.
class HexagonArt {
public:
    explicit HexagonArt(const Map& map) {
        m_sheet.id = hexagonSheetId;
        m_sheet.name = Tr::tr("Hexagons");
        m_sheet.image.path = map.gridShape.axis == StaggerAxis::Y
                                 ? QStringLiteral(":/art/hexagons_pointy.png")
                                 : QStringLiteral(":/art/hexagons_flat.png");
        m_sheet.grid.tileSize = starterTileSize(map.gridShape);
        m_sheet.tileCount = {hexagonColumns, 21};
        m_sheet.scaleToCell = map.tileSize != m_sheet.grid.tileSize;
        m_set.name = m_sheet.name;
        m_set.sheet = hexagonSheetId;
        m_set.sixSided = true;
        addColors();
        addTiles();
        m_tileset.sheets = {uprightSheet(map.lattice()), m_sheet};
        m_tileset.sets = {m_set};
    }

    const Tileset& tileset() const { return m_tileset; }

private:
    void addColors() {
        using namespace starter;
        const std::pair<TerrainId, QString> names[] = {
            {grass, Tr::tr("Grass")},       {sand, Tr::tr("Sand")},
            {water, Tr::tr("Water")},       {deepWater, Tr::tr("Deep water")},
            {road, Tr::tr("Road")},         {river, Tr::tr("River")},
            {forest, Tr::tr("Forest")},     {mountains, Tr::tr("Mountains")},
            {field, Tr::tr("Tilled field")}};
        for (const auto& [id, name] : names) {
            Terrain& terrain = m_tileset.terrains.emplaceBack();
            terrain.id = id;
            terrain.name = name;
            terrain.isSetColor = true;
            m_set.colors.emplaceBack().terrain = id;
        }
        m_tileset.editTerrain(river)->joins.terrains = {water};
        m_tileset.editTerrain(water)->joins.terrains = {river};
    }

    void addTiles() {
        using namespace starter;
        for (const auto& [own, around] :
             {std::pair(grass, sand), std::pair(water, sand), std::pair(deepWater, water),
              std::pair(road, grass), std::pair(river, grass)}) {
            for (int joined = 0; joined < 64; ++joined) {
                const Cell tile = addTile(own, around, joined, 1);
                if (joined == (around == grass ? 0b010100 : 63))
                    m_set.colors[m_set.labelOf(own) - 1].icon = tile;
            }
        }
        for (const TerrainId own : {sand, grass, water, forest, mountains}) {
            for (int variant = 0; variant < 3; ++variant)
                addTile(own, grass, own == forest || own == mountains ? 0 : 63,
                        own == grass || own == water ? 0.4 : 1);
        }
        addTile(field, grass, 0, 1);
    }

    Cell addTile(TerrainId own, TerrainId around, int joined, double weight) {
        using namespace starter;
        const auto index = static_cast<int>(m_set.tiles.size());
        const TilePos pos{index % hexagonColumns, index / hexagonColumns};
        LabelledTile tile{Cell::ofTile({hexagonSheetId, pos}), {}, m_set.labelOf(own)};
        for (int side = 0; side < 6; ++side)
            tile.labels[side] = m_set.labelOf((joined >> side & 1) != 0 ? own : around);
        m_set.tiles.append(tile);
        TileData data;
        data.weight = weight;
        data.solid = own == water || own == deepWater || own == mountains;
        if (data != TileData())
            m_sheet.tiles.insert(pos, data);
        return tile.tile;
    }

    Tileset m_tileset;
    TileSheet m_sheet;
    TransitionSet m_set;
};

} // namespace

QSize starterTileSize(const GridShape& grid) {
    if (grid.isHexagonal())
        return grid.axis == StaggerAxis::Y ? QSize(56, 64) : QSize(64, 56);
    return grid.isSquare() || grid.kind == GridKind::Oblique ? QSize(32, 32) : QSize(64, 32);
}

Tileset starterTilesetFor(const Map& map) {
    if (map.gridShape.isHexagonal())
        return HexagonArt(map).tileset();
    Tileset tileset = starterTileset();
    if (!map.gridShape.isSquare())
        tileset.sheets = {uprightSheet(map.lattice())};
    return tileset;
}

bool hasStarterHexagons(const Tileset& tileset) {
    const TileSheet* sheet = tileset.sheet(hexagonSheetId);
    return sheet && sheet->image.path.startsWith(u":/art/hexagons");
}

} // namespace tilewright
