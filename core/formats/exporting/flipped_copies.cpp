#include "core/formats/exporting/flipped_copies.h"

#include "core/art/cell_projection.h"
#include "core/art/sheet_image.h"
#include "core/collision/tile_collision.h"
#include "core/formats/map_survey.h"
#include "core/look/layer_usage.h"
#include "core/model/typed_values.h"

#include <QPainter>

#include <set>

namespace tilewright {
namespace {

/// By a cell's bits.
using CellCopies = QHash<std::uint32_t, Cell>;

QImage pictureOfCopy(Cell cell, const TileAtlas& atlas) {
    const QImage tile = atlas.tile(cell.tile());
    if (!atlas.lattice().shape().isHexagonal() || !turnsHexagon(cell.flips()))
        return flippedImage(tile, cell.flips());
    const QImage turned = turnedHexagon(tile, cell.flips());
    const QSize margin = (turned.size() - tile.size()) / 2;
    return turned.copy({QPoint(margin.width(), margin.height()), tile.size()});
}

/// Flipped tiles of one sheet and size, and the frames that they show.
Result<void> addCopies(Tileset& tileset, const std::set<std::uint32_t>& flipped,
                       const TileAtlas& atlas, CellCopies& copies) {
    const Tileset given = tileset;
    const TileRef first = Cell::fromBits(*flipped.begin()).tile();
    const TileSheet& source = *given.sheet(first.sheet);
    const QSize size = atlas.tile(first).size();
    QList<Cell> pictures;
    const int columns =
        std::min(static_cast<int>(std::sqrt(flipped.size())) + 1, limits::sheetColumns);
    const auto append = [&](Cell cell) {
        const auto index = static_cast<int>(pictures.size());
        pictures.append(cell);
        return TilePos{index % columns, index / columns};
    };
    TW_ASSIGN(const SheetId id, tileset.addSheet({.name = source.name + " flipped",
                                                  .grid = {size},
                                                  .drawOffset = source.drawOffset}));
    TileSheet& sheet = *tileset.editSheet(id);
    for (const std::uint32_t bits : flipped) {
        const Cell cell = Cell::fromBits(bits);
        const TilePos pos = append(cell);
        TileData& data = sheet.tiles[pos] = source.tiles[cell.tile().pos];
        data.foreign = {};
        data.image = {};
        data.imageRect = {};
        data.collision = collisionOf(ShownTile(cell), given, atlas);
        for (TileFrame& frame : data.animation)
            frame.pos = append(Cell::ofTile({source.id, frame.pos}, cell.flips()));
        copies[bits] = Cell::ofTile({id, pos});
    }
    sheet.tileCount = {columns, static_cast<int>((pictures.size() + columns - 1) / columns)};
    TW_TRY(limits::checkImageSize(qint64{columns} * size.width(),
                                  qint64{sheet.tileCount.height()} * size.height(), sheet.name));
    QImage image(columns * size.width(), sheet.tileCount.height() * size.height(),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    for (int index = 0; index < pictures.size(); ++index)
        painter.drawImage(sheet.grid.tileRect({index % columns, index / columns}),
                          pictureOfCopy(pictures[index], atlas));
    painter.end();
    sheet.image = embeddedImage(image);
    return {};
}

/// `needsCopy` is asked of flipped tiles.
Result<Map> withCopies(Map map, const std::function<bool(const Layer&, Cell)>& needsCopy) {
    std::set<std::uint32_t> flipped;
    for (const Layer& layer : std::as_const(map.layers)) {
        forEachValueOn(layer, [&](Cell cell) {
            if (cell.isTile() && cell.flips().any() && needsCopy(layer, cell))
                flipped.insert(cell.bits());
        });
    }
    if (flipped.empty())
        return map;
    const auto atlas = TileAtlas::build(map);
    // Without its art a sheet stays as it is, so that the export can say what is missing.
    if (!atlas->problems().isEmpty())
        return map;
    std::map<std::tuple<SheetId, int, int>, std::set<std::uint32_t>> alike;
    for (const std::uint32_t bits : flipped) {
        const TileRef tile = Cell::fromBits(bits).tile();
        if (const QSize size = atlas->tile(tile).size(); !size.isEmpty())
            alike[{tile.sheet, size.width(), size.height()}].insert(bits);
    }
    CellCopies copies;
    for (const auto& [kind, cells] : alike)
        TW_TRY(addCopies(map.tileset, cells, *atlas, copies));
    for (Layer& layer : map.layers) {
        if (auto* grid = layer.as<GridLayer>()) {
            CellGrid(grid->cells).forEachFilledCell([&](CellPos pos, Cell cell) {
                if (cell.isTile() && cell.flips().any())
                    grid->cells.set(pos, copies.value(cell.bits(), cell));
            });
        } else if (auto* content = layer.as<ObjectLayer>()) {
            for (MapObject& object : content->objects) {
                if (needsCopy(layer, object.tile))
                    object.tile = copies.value(object.tile.bits(), object.tile);
            }
        }
    }
    return map;
}

} // namespace

Result<Map> withFlippedCopies(Map map) {
    if (!surveyOf(map)(Feature::CollisionShapes))
        return map;
    const Tileset tileset = map.tileset;
    return withCopies(std::move(map), [&](const Layer& layer, Cell cell) {
        const TileData* data = layer.as<GridLayer>() ? tileDataOf(tileset, cell) : nullptr;
        return data && (data->solid || !data->collision.isEmpty()) && data->image.isNull();
    });
}

Result<Map> withTurnedHexagonsCopied(Map map) {
    if (!map.gridShape.isHexagonal())
        return map;
    return withCopies(std::move(map),
                      [](const Layer&, Cell cell) { return turnsHexagon(cell.flips()); });
}

} // namespace tilewright
