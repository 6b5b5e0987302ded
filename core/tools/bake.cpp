#include "core/tools/bake.h"

#include "core/base/tr.h"
#include "core/edit/cells/cell_block.h"
#include "core/edit/cells/pins.h"
#include "core/grid/shapes/flood.h"
#include "core/terrain/neighbourhood.h"

#include <QBuffer>
#include <QPainter>

namespace tilewright {
namespace {

/// One of the pictures drawn on a cell, shifted by so many half cells.
struct LookPart {
    TerrainId terrain{};
    int shape = 0;
    int variant = 0;
    int halfX = 0;
    int halfY = 0;

    auto operator<=>(const LookPart&) const = default;
};
using CellLook = std::vector<LookPart>;

class Oven {
public:
    Oven(const Map& map, const TileAtlas& atlas) : m_map(map), m_atlas(atlas) {}

    /// The cells to bake, each holding its tile on sheet 0.
    CellGrid tilesFor(const CellGrid& grid, const CellSet& cells) {
        CellGrid tiles;
        cells.forEach([&](CellPos pos) {
            const CellLook look = lookAt(grid, pos);
            if (look.empty() || m_tileCount >= mostTiles)
                return;
            const auto [entry, isNew] = m_numbers.try_emplace(look, m_tileCount);
            if (isNew)
                m_tileCount += static_cast<int>(liveliestOf(look).playedFrames().size());
            tiles.set(pos, Cell::ofTile({{}, posOf(entry->second)}));
        });
        return tiles;
    }

    bool isEmpty() const { return m_numbers.empty(); }

    Result<TileSheet> sheet() const {
        TileSheet sheet{.name = Tr::tr("Baked"),
                        .grid = {m_map.tileSize},
                        .tileCount = {columns, (m_tileCount + columns - 1) / columns}};
        const QSize size(columns * m_map.tileSize.width(),
                         sheet.tileCount.height() * m_map.tileSize.height());
        TW_TRY(limits::checkImageSize(size.width(), size.height()));
        if (m_tileCount >= mostTiles)
            return fail(ErrorCode::TooLarge,
                        Tr::tr("That makes too many tiles. Select a smaller area."));
        QImage image(size, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        for (const auto& [look, number] : m_numbers)
            addTile(sheet, image, look, number);
        QBuffer buffer(&sheet.image.embedded);
        image.save(&buffer, "PNG");
        return sheet;
    }

private:
    static constexpr int columns = 16;
    static constexpr int mostTiles = columns * limits::sheetRows;

    static TilePos posOf(int number) { return {number % columns, number / columns}; }

    CellLook lookAt(const CellGrid& grid, CellPos pos) const {
        CellLook look;
        const auto add = [&](TerrainId id, int shape, CellPos picker, int halfX, int halfY) {
            if (const TerrainPictures* pictures = m_atlas.terrain(id);
                pictures && shape < pictures->shapes.size())
                look.push_back({id, shape, pictures->shapes[shape].variantAt(m_map.seed, picker),
                                halfX, halfY});
        };
        for (const autotile::Quarter& quarter : autotile::quarters) {
            const CellPos point = pos + CellPos{quarter.column, quarter.row};
            for (const CornerTile& tile : cornerTilesAt(m_map, grid, point))
                add(tile.terrain, tile.shape, point, 2 * quarter.column - 1, 2 * quarter.row - 1);
        }
        if (const Cell cell = grid.at(pos); canPin(m_map.tileset, cell))
            add(cell.terrain(), cell.shape(), pos, 0, 0);
        return look;
    }

    const Terrain& terrainOf(const LookPart& part) const {
        return *m_map.tileset.terrain(part.terrain);
    }

    const Terrain& liveliestOf(const CellLook& look) const {
        return terrainOf(std::ranges::max(
            look, {}, [&](const LookPart& part) { return terrainOf(part).playedFrames().size(); }));
    }

    void drawFrame(QImage& image, QRect rect, const CellLook& look, int step) const {
        QPainter painter(&image);
        painter.setClipRect(rect);
        const auto shift = [](int half, int side) {
            return half == 0 ? 0 : (half > 0 ? side : 0) - side / 2;
        };
        for (const LookPart& part : look) {
            const QList<int> played = terrainOf(part).playedFrames();
            const QList<QImage>& frames =
                m_atlas.terrain(part.terrain)->shapes[part.shape].variants[part.variant].frames;
            painter.setCompositionMode(look.size() == 1 ? QPainter::CompositionMode_Source
                                                        : QPainter::CompositionMode_SourceOver);
            painter.drawImage(rect.topLeft() + QPoint(shift(part.halfX, rect.width()),
                                                      shift(part.halfY, rect.height())),
                              frames[played[step % played.size()] % frames.size()]);
        }
    }

    void addTile(TileSheet& sheet, QImage& image, const CellLook& look, int number) const {
        const Terrain& liveliest = liveliestOf(look);
        const auto steps = static_cast<int>(liveliest.playedFrames().size());
        TileData data{.solid = terrainOf(look.back()).solid};
        for (int step = 0; step < steps; ++step) {
            drawFrame(image, sheet.grid.tileRect(posOf(number + step)), look, step);
            if (steps > 1)
                data.animation.append({posOf(number + step), liveliest.frameMilliseconds});
        }
        if (data != TileData())
            sheet.tiles.insert(posOf(number), data);
    }

    const Map& m_map;
    const TileAtlas& m_atlas;
    std::map<CellLook, int> m_numbers;
    int m_tileCount = 0;
};

/// The patches of corner terrain that `area` touches, with the cells that they spill over.
CellSet cornerPatchesAt(const Map& map, const CellGrid& grid, const CellSet& area) {
    if (std::ranges::count(map.tileset.terrains, Family::Corner, &Terrain::family) == 0)
        return {};
    CellSet zone = matchingCells(grid, CellSet(map.bounds()), [&](Cell cell) {
                       return cell.isTerrain() && !canPin(map.tileset, cell);
                   }).grown();
    zone.intersect(map.bounds());
    CellSet seeds = area;
    seeds.intersect(zone);
    CellSet patches;
    seeds.forEach([&](CellPos seed) {
        if (patches.contains(seed))
            return;
        patches.unite(floodFrom(seed, [&](ChunkPos pos) {
            return zone.chunks().contains(pos) ? zone.chunks().at(pos) : CellSet::Bits{};
        }));
    });
    return patches;
}

CellSet cellsToBake(const Map& map, const CellGrid& grid, const CellSet& area) {
    CellSet cells = matchingCells(grid, area, [](Cell cell) { return cell.isTerrain(); });
    cells.unite(cornerPatchesAt(map, grid, area));
    return matchingCells(grid, cells, [&](Cell cell) {
        const Terrain* terrain = cell.isTerrain() ? map.tileset.terrain(cell.terrain()) : nullptr;
        return terrain ? !terrain->maker.table : cell.isEmpty();
    });
}

} // namespace

Result<void> bakeToPlainTiles(Map& map, const QList<LayerId>& layers, const CellSet& area,
                              const TileAtlas& atlas) {
    const Map before = map;
    Oven oven(before, atlas);
    std::map<LayerId, CellGrid> baked;
    for (const LayerId layer : layers) {
        if (const CellGrid* grid = before.grid(layer))
            baked[layer] = oven.tilesFor(*grid, cellsToBake(before, *grid, area));
    }
    if (oven.isEmpty())
        return fail(ErrorCode::InvalidArgument, Tr::tr("There is no terrain here to bake."));
    TW_ASSIGN(TileSheet sheet, oven.sheet());
    TW_ASSIGN(const SheetId id, map.tileset.addSheet(std::move(sheet)));
    for (const auto& entry : baked) {
        const CellGrid& tiles = entry.second;
        writeWithoutReshaping(
            map, entry.first, filledCells(tiles, CellSet(map.bounds())),
            [&](CellPos pos) { return Cell::ofTile({id, tiles.at(pos).tile().pos}); });
    }
    return {};
}

} // namespace tilewright
