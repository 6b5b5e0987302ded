#include "core/formats/exporting/numbered_map.h"

#include "core/base/tr.h"
#include "core/look/layer_usage.h"
#include "core/model/maker_map.h"
#include "core/terrain/neighbourhood.h"

namespace tilewright {
namespace {

/// Dual-grid cells store shape 0 and show nothing themselves, so their tiles are tabled from here.
constexpr int firstCornerEntry = 16;

template <typename Item>
std::vector<const Item*> sortedById(const QList<Item>& items) {
    std::vector<const Item*> sorted;
    for (const Item& item : items)
        sorted.push_back(&item);
    std::ranges::sort(sorted, {}, &Item::id);
    return sorted;
}

QSet<QString> imagePathsInUse(const Map& map) {
    const LayerUsage usage = usageOf(map.layers);
    QSet<QString> paths;
    for (const Terrain& terrain : map.tileset.terrains) {
        if (usage.holds(terrain.id))
            paths.insert(terrain.art.image.path);
    }
    for (const TileSheet& sheet : map.tileset.sheets) {
        if (!usage.holds(sheet.id))
            continue;
        paths.insert(sheet.image.path);
        for (const TileData& tile : sheet.tiles)
            paths.insert(tile.image.path);
    }
    for (const Layer& layer : map.layers) {
        if (const auto* content = layer.as<ImageLayer>())
            paths.insert(content->image.path);
    }
    return paths;
}

Result<void> reportMissingArt(const Map& map, const QList<Error>& problems, MissingArt missingArt,
                              Task& task) {
    const QSet<QString> needed =
        missingArt == MissingArt::Fail && !isMakerMap(map) && !problems.isEmpty()
            ? imagePathsInUse(map)
            : QSet<QString>();
    for (const Error& problem : problems) {
        if (needed.contains(problem.file))
            return tl::make_unexpected(problem);
        task.warn(problem.text());
    }
    return {};
}

/// An RPG Maker map has up to 128 terrains. Those with neither art nor cells are not worth a file.
Map withoutIdleSlots(Map map, const TileAtlas& pictures) {
    if (!isMakerMap(map))
        return map;
    const LayerUsage usage = usageOf(map.layers);
    Tileset& tileset = map.tileset;
    tileset.terrains.removeIf([&](const Terrain& terrain) {
        return !usage.holds(terrain.id) &&
               (isVacantSlot(terrain) || pictures.terrain(terrain.id)->missing);
    });
    for (Terrain& terrain : tileset.terrains)
        terrain.joins.terrains.removeIf([&](TerrainId other) { return !tileset.terrain(other); });
    return map;
}

BakedPlane cornerPlane(const Map& map, const Layer& layer, const Terrain& terrain) {
    BakedPlane plane{.kind = BakedPlane::Kind::Corners,
                     .layer = &layer,
                     .terrain = &terrain,
                     .name = layer.name + u' ' + terrain.name,
                     .size = {map.size.width + 1, map.size.height + 1},
                     .offset = {-map.tileSize.width() / 2, -map.tileSize.height() / 2}};
    const auto fills = [&](Cell other) {
        const CornerTiles tiles = cornerTilesOf(map.tileset, {Cell::ofTerrain(terrain.id), other});
        const int shape = std::ranges::find(tiles, terrain.id, &CornerTile::terrain)->shape;
        return (autotile::maskOf(Family::Corner, shape) & autotile::northEast) != 0;
    };
    plane.fillsCorner.assign(limits::terrains + 1, terrain.joins.anything);
    for (const Terrain& other : map.tileset.terrains)
        plane.fillsCorner[static_cast<std::size_t>(other.id)] = fills(Cell::ofTerrain(other.id));
    return plane;
}

} // namespace

Result<NumberedMap> NumberedMap::of(const Map& map, Task& task, MissingArt missingArt) {
    TW_TRY(task.advance(0));
    NumberedMap numbered;
    numbered.m_pictures = TileAtlas::build(map);
    numbered.m_map = std::make_shared<const Map>(withoutIdleSlots(map, *numbered.m_pictures));
    numbered.m_task = &task;
    TW_TRY(reportMissingArt(map, numbered.m_pictures->problems(), missingArt, task));
    TW_TRY(numbered.layOutAtlases());
    return numbered;
}

Result<void> NumberedMap::layOutAtlases() {
    const auto append = [this](ExportAtlas atlas, std::vector<int>& places, auto id) {
        atlas.firstNumber = tileCount() + 1;
        places.resize(static_cast<std::size_t>(id), -1);
        places.push_back(static_cast<int>(m_atlases.size()));
        m_atlases.append(std::move(atlas));
    };
    for (const TileSheet* sheet : sortedById(m_map->tileset.sheets))
        append(layOutSheet(*sheet, *m_pictures), m_sheetAtlases, sheet->id);
    for (const Terrain* terrain : sortedById(m_map->tileset.terrains)) {
        TW_ASSIGN(ExportAtlas atlas, layOutTerrain(*terrain, *m_pictures));
        append(std::move(atlas), m_terrainAtlases, terrain->id);
    }
    m_shapes.resize(m_terrainAtlases.size());
    for (const ExportAtlas& atlas : std::as_const(m_atlases)) {
        if (atlas.terrain)
            tabulateShapes(atlas);
    }
    return {};
}

void NumberedMap::tabulateShapes(const ExportAtlas& atlas) {
    const TerrainId id = atlas.terrain->id;
    const int firstEntry = atlas.terrain->family == Family::Corner ? firstCornerEntry : 0;
    for (int shape = 0; shape < atlas.variants.size(); ++shape) {
        ShapeEntry& entry = m_shapes[static_cast<std::size_t>(id)][firstEntry + shape];
        QList<TileNumber> numbers;
        for (const int index : atlas.variants[shape])
            numbers.append(atlas.firstNumber + index);
        entry.first = numbers.first();
        if (numbers.size() > 1)
            entry.variants =
                std::make_shared<VariantTable>(m_pictures->terrain(id)->shapes[shape], numbers);
    }
}

const ExportAtlas* NumberedMap::atlasOf(TerrainId id) const {
    const auto index = static_cast<std::size_t>(id);
    const int place = index < m_terrainAtlases.size() ? m_terrainAtlases[index] : -1;
    return place < 0 ? nullptr : &m_atlases[place];
}

const ExportAtlas* NumberedMap::atlasOf(SheetId id) const {
    const auto index = static_cast<std::size_t>(id);
    const int place = index < m_sheetAtlases.size() ? m_sheetAtlases[index] : -1;
    return place < 0 ? nullptr : &m_atlases[place];
}

TileNumber NumberedMap::tileCount() const {
    return m_atlases.isEmpty() ? 0
                               : m_atlases.last().firstNumber + m_atlases.last().tileCount() - 1;
}

inline TileNumber NumberedMap::shapeNumber(TerrainId id, int shape, CellPos pos) const {
    const auto index = static_cast<std::size_t>(id);
    if (index >= m_shapes.size() || shape >= autotile::maxShapeCount)
        return 0;
    const ShapeEntry& entry = m_shapes[index][shape];
    return entry.variants ? entry.variants->numberAt(m_map->seed, pos) : entry.first;
}

TileNumber NumberedMap::plainNumber(Cell cell) const {
    const auto [sheet, pos] = cell.tile();
    if (const ExportAtlas* atlas = atlasOf(sheet)) {
        const int index = atlas->indexOf(pos);
        if (index >= 0)
            return (atlas->firstNumber + index) | flipBitsOf(cell.flips());
    }
    m_task->warn(Tr::tr("Tiles that their sheet no longer has were left out."));
    return 0;
}

TileNumber NumberedMap::numberOf(Cell cell, CellPos pos) const {
    if (cell.isTile())
        return plainNumber(cell);
    return cell.isEmpty() ? 0 : shapeNumber(cell.terrain(), cell.shape(), pos);
}

QList<BakedPlane> NumberedMap::planesOf(const Layer& layer) const {
    if (!layer.as<GridLayer>())
        return {};
    QList<BakedPlane> planes;
    bool hasTables = false;
    std::optional<LayerUsage> usage;
    for (const Terrain& terrain : m_map->tileset.terrains) {
        if (terrain.family != Family::Corner && !terrain.maker.table)
            continue;
        if (!usage)
            usage = usageOf(layer);
        if (usage->holds(terrain.id) && terrain.family == Family::Corner)
            planes.append(cornerPlane(*m_map, layer, terrain));
        else if (usage->holds(terrain.id))
            hasTables = true;
    }
    planes.append({.layer = &layer, .name = layer.name, .size = m_map->size});
    if (hasTables)
        planes.append({.kind = BakedPlane::Kind::Overhangs,
                       .layer = &layer,
                       .name = layer.name + QStringLiteral(" overhangs"),
                       .size = m_map->size});
    return planes;
}

void NumberedMap::readRow(const BakedPlane& plane, int y, std::span<TileNumber> row) const {
    switch (plane.kind) {
    case BakedPlane::Kind::Cells:
        return readCells(plane.layer->as<GridLayer>()->cells, y, row);
    case BakedPlane::Kind::Corners:
        return readCorners(plane, y, row);
    case BakedPlane::Kind::Overhangs:
        return readOverhangs(plane, y, row);
    }
}

void NumberedMap::readCells(const CellGrid& cells, int y, std::span<TileNumber> row) const {
    const int width = static_cast<int>(row.size());
    for (int left = 0; left < width; left += chunkSide) {
        const int count = std::min(chunkSide, width - left);
        const CellGrid::Chunk* chunk = cells.chunk(ChunkPos::of({left, y}));
        if (!chunk) {
            std::fill_n(&row[left], count, 0);
            continue;
        }
        const Cell* from = &chunk->cells[CellGrid::indexOf({0, y})];
        for (int x = 0; x < count; ++x) {
            const Cell cell = from[x];
            if (cell.isTerrain())
                row[left + x] = shapeNumber(cell.terrain(), cell.shape(), {left + x, y});
            else
                row[left + x] = cell.isEmpty() ? 0 : plainNumber(cell);
        }
    }
}

void NumberedMap::readCorners(const BakedPlane& plane, int y, std::span<TileNumber> row) const {
    const CellGrid& cells = plane.layer->as<GridLayer>()->cells;
    const TerrainId id = plane.terrain->id;
    const auto cellsBeside = [&](int cellY) {
        std::vector<Cell> padded(row.size() + 1);
        cells.readRow({-1, cellY}, padded);
        const int width = m_map->size.width;
        const bool inside = cellY >= 0 && cellY < m_map->size.height;
        for (int x = -1; x < std::ssize(row); x += inside ? width + 1 : 1)
            padded[x + 1] = dualGridCell(*m_map, cells, {x, cellY});
        return padded;
    };
    const auto bitIfFilled = [&](Cell cell, int bit) {
        const int kind = cell.isTerrain() ? static_cast<int>(cell.terrain()) : limits::terrains;
        return !cell.isEmpty() && plane.fillsCorner[kind] != 0 ? bit : 0;
    };
    const std::vector<Cell> above = cellsBeside(y - 1);
    const std::vector<Cell> below = cellsBeside(y);
    for (int x = 0; x < std::ssize(row); ++x) {
        const int mask = bitIfFilled(above[x], autotile::northWest) |
                         bitIfFilled(above[x + 1], autotile::northEast) |
                         bitIfFilled(below[x], autotile::southWest) |
                         bitIfFilled(below[x + 1], autotile::southEast);
        const bool shown = mask != 0 && (above[x].holds(id) || above[x + 1].holds(id) ||
                                         below[x].holds(id) || below[x + 1].holds(id));
        const int shape = autotile::shapeOf(Family::Corner, static_cast<autotile::Mask>(mask));
        row[x] = shown ? shapeNumber(id, firstCornerEntry + shape, {x, y}) : 0;
    }
}

void NumberedMap::readOverhangs(const BakedPlane& plane, int y, std::span<TileNumber> row) const {
    const CellGrid& cells = plane.layer->as<GridLayer>()->cells;
    const auto overhangOf = [&](Cell cell) -> TileNumber {
        const ExportAtlas* atlas = cell.isTerrain() ? atlasOf(cell.terrain()) : nullptr;
        const int index = atlas ? atlas->overhangs.value(cell.shape(), -1) : -1;
        return index < 0 ? 0 : atlas->firstNumber + index;
    };
    for (int x = 0; x < std::ssize(row); ++x) {
        const Cell above = cells.at({x, y - 1});
        const Cell below = cells.at({x, y});
        const bool shown =
            overhangOf(above) != 0 && below.kind() != above.kind() && overhangOf(below) == 0;
        row[x] = shown ? overhangOf(above) : 0;
    }
}

} // namespace tilewright
