#include "core/formats/tiled/reading/layer_cells.h"

#include "core/base/tr.h"
#include "core/grid/grid_builder.h"
#include "core/look/look.h"

namespace tilewright::tiled {
namespace {

Result<StoredCells::Block> blockFrom(const QJsonObject& element, const Document& document) {
    constexpr int farthest = 1 << 28;
    const qint64 width = element["width"].toInteger();
    const qint64 height = element["height"].toInteger();
    // A layer of dual-grid tiles is one larger than its map.
    if (std::max(width, height) != limits::mapSide + 1 || std::min(width, height) < 1)
        TW_TRY(limits::checkMapSize(width, height));
    const auto along = [&](const char* key) {
        return static_cast<int>(std::clamp<double>(element[key].toDouble(), -farthest, farthest));
    };
    return StoredCells::Block{
        {along("x"), along("y"), static_cast<int>(width), static_cast<int>(height)},
        document.blocks.value(element["data"].toInt(-1))};
}

/// Decodes one layer.
class LayerDecoder {
public:
    LayerDecoder(const StoredCells& stored, CellRect area, const TileIndex& tiles, Task& task)
        : m_stored(stored), m_area(area), m_tiles(tiles), m_task(task) {}

    Result<CellGrid> decode() const {
        if (m_stored.blocks.size() == 1 && m_stored.blocks[0].area.topLeft() == m_area.topLeft()) {
            GridBuilder<Cell> builder(std::min(m_area.width, m_stored.blocks[0].area.width));
            TW_TRY(forEachRow(m_stored.blocks[0],
                              [&](CellPos, std::span<const Cell> row) { builder.appendRow(row); }));
            return builder.finish();
        }
        CellGrid grid;
        for (const StoredCells::Block& block : m_stored.blocks) {
            TW_TRY(forEachRow(block, [&](CellPos pos, std::span<const Cell> row) {
                for (const Cell cell : row)
                    grid.set({pos.x++, pos.y}, cell);
            }));
        }
        return grid;
    }

private:
    /// Calls `visit(start, cells)` with the part of each row that is inside the map.
    template <typename Visit>
    Result<void> forEachRow(const StoredCells::Block& block, Visit visit) const {
        const bool isDualGrid = m_stored.cornersOf != noLayer;
        const CellRect place = block.area.translated(-m_area.topLeft());
        const CellRect inside = place.intersected(CellRect::at({}, m_area.size()));
        std::vector<Cell> row(place.width);
        const auto takeRow = [&](int index, std::span<const Gid> gids) -> Result<void> {
            if (m_task.isCancelled())
                return m_task.advance(0);
            const int y = place.y + index;
            TW_TRY(m_tiles.convertRow(gids, {place.x, y}, isDualGrid, row));
            std::span<const Cell> kept;
            if (inside.contains({inside.x, y})) {
                kept = std::span(row).subspan(inside.x - place.x, inside.width);
                visit(CellPos{inside.x, y}, kept);
            }
            const auto isLost = [&](Cell cell) {
                return isDualGrid ? cell.isTile() : !cell.isEmpty();
            };
            if (kept.size() < row.size() &&
                std::ranges::count_if(row, isLost) > std::ranges::count_if(kept, isLost))
                m_task.warn(Tr::tr("Tiles outside the map were left out."));
            return {};
        };
        return decodeBlock(block.text, m_stored.encoding, place.size(), takeRow);
    }

    const StoredCells& m_stored;
    CellRect m_area;
    const TileIndex& m_tiles;
    Task& m_task;
};

/// Spares most dual-grid tiles the full rules: those whose corners are just their terrain's cells.
bool plainlyFits(Cell tile, const CellGrid::Cells& cells, int index) {
    if (index < chunkSide || index % chunkSide == 0)
        return false;
    unsigned own = 0;
    for (const autotile::Quarter& quarter : autotile::quarters) {
        const Cell cell = cells[index + (quarter.row - 1) * chunkSide + quarter.column - 1];
        own |= quarter.diagonal * unsigned{cell == tile.kind()};
    }
    return own == autotile::maskOf(Family::Corner, tile.shape());
}

} // namespace

qint64 StoredCells::cellCount() const {
    qint64 count = 0;
    for (const Block& block : blocks)
        count += block.area.size().area();
    return count;
}

Result<StoredCells> takeStoredCells(QJsonObject& layer, const Document& document, bool isInfinite) {
    const std::optional<Encoding> encoding = encodingOf(layer);
    if (!encoding)
        return fail(ErrorCode::Unsupported,
                    Tr::tr("Its encoding is none of csv, base64, zlib, gzip and zstd."));
    QJsonArray blocks = layer.value("chunks").toArray();
    const QByteArray data = document.blocks.value(layer.value("data").toInt(-1));
    if (blocks.isEmpty() && !(isInfinite && QByteArrayView(data).trimmed().isEmpty()))
        blocks.append(layer);
    StoredCells stored{*encoding};
    for (const QJsonValue block : std::as_const(blocks)) {
        TW_ASSIGN(stored.blocks.emplace_back(), blockFrom(block.toObject(), document));
    }
    for (const char* key :
         {"width", "height", "startx", "starty", "encoding", "compression", "data", "chunks"})
        layer.remove(key);
    return stored;
}

Result<CellGrid> decodeCells(const StoredCells& stored, CellRect area, const TileIndex& tiles,
                             Task& task) {
    constexpr qint64 harmless = 4 << 20;
    if (stored.cellCount() > area.size().area() + harmless)
        return fail(ErrorCode::TooLarge, Tr::tr("It is far larger than the map."));
    return LayerDecoder(stored, area, tiles, task).decode();
}

CellGrid absorbDualGrid(const CellGrid& tiles, CellGrid& cells) {
    CellGrid others;
    tiles.forEachChunk([&](ChunkPos pos, const CellGrid::Chunk& chunk) {
        CellGrid::Cells filled = CellGrid::cellsOf(cells.chunk(pos));
        CellGrid::Cells plain{};
        for (int index = 0; index < chunkArea; ++index) {
            // The tile at a cell's place has that cell as its south-east corner.
            const Cell tile = chunk.cells[index];
            if (tile.isTile())
                plain[index] = tile;
            else if (tile.isTerrain() &&
                     (filled[index].isEmpty() || filled[index].holds(tile.terrain())) &&
                     (autotile::maskOf(Family::Corner, tile.shape()) & autotile::southEast) != 0)
                filled[index] = tile.kind().withVariant(tile.variant());
        }
        cells.setChunk(pos, filled);
        others.setChunk(pos, plain);
    });
    return others;
}

bool showsSameBorders(const Map& map, const CellGrid& tiles, const CellGrid& cells) {
    const Stacking stacking(map.tileset);
    bool same = true;
    tiles.forEachChunk([&](ChunkPos pos, const CellGrid::Chunk& chunk) {
        const CellGrid::Cells& beneath = CellGrid::cellsOf(cells.chunk(pos));
        for (int index = 0; same && index < chunkArea; ++index) {
            const Cell tile = chunk.cells[index];
            // Only the cell to a tile's south-east can hold a variant for it.
            if (tile.isTerrain() && tile.variant() >= 0 && !beneath[index].holds(tile.terrain()))
                same = false;
            if (!same || !tile.isTerrain() || plainlyFits(tile, beneath, index))
                continue;
            const CellPos point = pos.origin() + CellPos{index % chunkSide, index / chunkSide};
            const auto at = [&](int dx, int dy) {
                return cellSeenAt(map, cells, point + CellPos{dx, dy});
            };
            same = std::ranges::any_of(
                stacking.cornerTiles({at(-1, -1), at(0, -1), at(-1, 0), at(0, 0)}),
                [tile](ShownTile shown) {
                    return shown.terrain() == tile.terrain() && shown.shape() == tile.shape();
                });
        }
    });
    return same;
}

} // namespace tilewright::tiled
