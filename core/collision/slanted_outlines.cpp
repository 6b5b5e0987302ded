#include "core/collision/slanted_outlines.h"

#include "core/base/tr.h"
#include "core/collision/polygons.h"
#include "core/collision/tile_collision.h"

#include <map>

namespace tilewright {

tl::unexpected<Error> tooManyEdges(const Layer& layer) {
    return fail(
        ErrorCode::TooLarge,
        Tr::tr("The collision of the layer \"%1\" has too many edges to merge.").arg(layer.name));
}

Result<QList<Outlines>> mergeSlanted(const Map& map, const Layer& layer, const Look& look,
                                     const TileAtlas& atlas, CellRect area, Task& task) {
    constexpr qsizetype mostCorners = 2'000'000;
    using Kind = std::pair<QString, bool>;
    const GridLayer& grid = *layer.as<GridLayer>();
    const Lattice lattice = map.lattice();
    const RuleEngine rules = look.rulesOf(map, grid);
    std::map<ShownTile, Collision> known;
    std::map<Kind, Outlines> merged;
    std::map<Kind, Rings> ofBlock;
    const auto place = [&](ShownTile tile, QPoint at) {
        const auto [entry, isNew] = known.try_emplace(tile);
        if (isNew)
            entry->second = placedCollisionOf(tile, map.tileset, atlas);
        for (const CollisionShape& shape : std::as_const(entry->second)) {
            const Kind kind{shape.physicsLayer, shape.oneWay};
            if (const QPolygonF polygon = polygonOf(shape.outline); !polygon.isEmpty())
                (hasArea(shape.outline) ? ofBlock[kind] : merged[kind].lines)
                    .append(polygon.translated(at));
        }
    };
    std::vector<CellRect> blocks;
    forEachChunkIn(area, [&](ChunkPos pos) { blocks.push_back(pos.cells().intersected(area)); });
    qsizetype corners = 0;
    // Block by block first, which leaves few edges for the last union.
    for (const CellRect block : blocks) {
        TW_TRY(task.advance(task.fraction()));
        for (const RuleTile& placed : rules.tilesIn(block.intersected(map.bounds())))
            place(ShownTile(placed.tile), lattice.originOf(placed.pos) + placed.offset);
        for (const Stage stage : {Stage::LowCorners, Stage::Cells, Stage::HighCorners}) {
            const QPoint shift = isOnDualGrid(stage) ? lattice.dualGridOffset() : QPoint();
            look.forEachTile(map, grid.cells, stage, block, [&](const PlacedTile& placed) {
                place(placed.tile, lattice.originOf(placed.pos) + shift);
            });
        }
        for (const auto& [kind, rings] : std::exchange(ofBlock, {})) {
            for (const QPolygonF& ring : unionOf(rings)) {
                merged[kind].rings.append(ring);
                corners += ring.size();
            }
        }
        if (corners > mostCorners)
            return tooManyEdges(layer);
    }
    QList<Outlines> all;
    for (const auto& [kind, parts] : merged)
        all.append({kind.first, kind.second, unionOf(parts.rings), parts.lines});
    return all;
}

} // namespace tilewright
