#include "core/edit/map/relocation.h"

#include "core/edit/map/rule_changes.h"
#include "core/edit/objects/objects.h"
#include "core/edit/objects/point_values.h"
#include "core/edit/objects/references.h"
#include "core/edit/rules/rule_layer_edits.h"
#include "core/grid/shapes/cell_shift.h"
#include "core/model/parallax.h"
#include "core/terrain/resolver.h"

namespace tilewright {
namespace {

/// A rectangle of the new map whose cells all came the same way.
struct MovedPiece {
    CellRect target;
    CellPos offset;
};

QList<MovedPiece> piecesOf(const Map& map, const Relocation& move) {
    const auto offsets = [](int offset, int side, bool wraps) {
        return wraps ? QList{floorMod(offset, side), floorMod(offset, side) - side} : QList{offset};
    };
    QList<MovedPiece> pieces;
    for (const int y : offsets(move.offset.y, map.size.height, move.wrapY)) {
        for (const int x : offsets(move.offset.x, map.size.width, move.wrapX)) {
            const CellRect target =
                map.bounds().translated({x, y}).intersected(CellRect::at({}, move.size));
            if (!target.isEmpty())
                pieces.append({target, {x, y}});
        }
    }
    return pieces;
}

void copyPiece(const CellGrid& source, const MovedPiece& piece, ChunkPos pos,
               CellGrid::Cells& cells) {
    const CellRect part = piece.target.intersected(pos.cells());
    for (int y = part.y; y < part.bottom(); ++y) {
        const CellPos start{part.x, y};
        source.readRow(start - piece.offset,
                       std::span(cells).subspan(CellGrid::indexOf(start), part.width));
    }
}

bool holdsAnything(const CellGrid& source, const MovedPiece& piece, ChunkPos pos) {
    bool found = false;
    forEachChunkIn(piece.target.intersected(pos.cells()).translated(-piece.offset),
                   [&](ChunkPos from) { found = found || source.chunk(from); });
    return found;
}

Result<CellGrid> movedCells(const CellGrid& source, const QList<MovedPiece>& pieces,
                            CellRect touched, TaskPart task) {
    // Starting from the source lets chunks that stay in place be shared with the undo history.
    CellGrid moved = source;
    for (int top = 0; top < touched.height; top += chunkSide) {
        TW_TRY(task.advance(top, touched.height));
        forEachChunkIn({0, top, touched.width, 1}, [&](ChunkPos pos) {
            if (std::ranges::none_of(pieces, [&](const MovedPiece& piece) {
                    return holdsAnything(source, piece, pos);
                }))
                return moved.fillChunk(pos, {});
            CellGrid::Cells cells{};
            for (const MovedPiece& piece : pieces)
                copyPiece(source, piece, pos, cells);
            moved.setChunk(pos, cells);
        });
    }
    return moved;
}

void resolveSeams(const Map& before, const CellGrid& source, const Map& after, CellGrid& moved,
                  const QList<MovedPiece>& pieces) {
    CellSet seams;
    for (const MovedPiece& piece : pieces)
        seams.unite(rimOf(piece.target));
    if (after.gridShape.alternates())
        seams = reachOf(after, seams);
    seams = withWallRuns(after, moved, std::move(seams));
    CellGrid resolvedBefore;
    for (const MovedPiece& piece : pieces) {
        CellSet origins = seams;
        origins.intersect(piece.target);
        origins = origins.translated(-piece.offset);
        CellGrid resolved = source;
        resolveWithin(before, resolved, origins);
        origins.forEach(
            [&](CellPos pos) { resolvedBefore.set(pos + piece.offset, resolved.at(pos)); });
    }
    resolveWhereRulesDiffer(after, moved, seams, resolvedBefore);
}

/// Edges that only touch do not count, but a point on the top or left edge does.
bool liesOn(QSize pixels, const QRectF& bounds) {
    return bounds.left() < pixels.width() && bounds.top() < pixels.height() &&
           (bounds.right() > 0 || bounds.left() >= 0) && (bounds.bottom() > 0 || bounds.top() >= 0);
}

/// When a whole map moves by an odd number of lines, the others become the shifted ones, so that
/// everything keeps its shape.
Lattice latticeAfter(const Map& map, const Relocation& move) {
    const GridShape before = map.lattice().shape();
    return {map.tileSize, move.onlyLayer ? before : before.seenFrom(move.offset), move.size};
}

QPointF pixelsOf(const Map& map, const Relocation& move, CellPos offset) {
    return latticeAfter(map, move).centreOf(offset) - map.lattice().centreOf({});
}

/// A single layer keeps its shape in another way: every other line of it goes a cell farther.
CellGrid movedCellByCell(const Map& map, const CellGrid& source, const Relocation& move) {
    const CellShift step(map.lattice(), map.lattice().stepBetween({}, move.offset));
    CellGrid moved;
    source.forEachFilledCell([&](CellPos pos, Cell cell) {
        pos = step(pos);
        pos = {move.wrapX ? floorMod(pos.x, map.size.width) : pos.x,
               move.wrapY ? floorMod(pos.y, map.size.height) : pos.y};
        if (map.bounds().contains(pos))
            moved.set(pos, cell);
    });
    resolveAll(map, moved);
    return moved;
}

/// Nothing when the object is lost. One that was outside the map to begin with is kept.
std::optional<QPointF> objectOffset(const Map& map, const Relocation& move, const Layer& layer,
                                    const MapObject& object) {
    const QRectF bounds = object.bounds().translated(map.styleOf(layer).offset);
    if (!liesOn(map.pixelSize(), bounds))
        return pixelsOf(map, move, move.offset);
    const CellPos home = map.cellAt(bounds.center());
    const auto along = [](int cell, int offset, int side, bool wraps) {
        cell = std::clamp(cell, 0, side - 1);
        return wraps ? floorMod(cell + offset, side) - cell : offset;
    };
    const QPointF offset = pixelsOf(map, move,
                                    {along(home.x, move.offset.x, map.size.width, move.wrapX),
                                     along(home.y, move.offset.y, map.size.height, move.wrapY)});
    const QSize pixels = latticeAfter(map, move).pixelsOf(CellRect::at({}, move.size)).size();
    return liesOn(pixels, bounds.translated(offset)) ? std::optional(offset) : std::nullopt;
}

QList<MapObject> movedObjects(const Map& map, const Relocation& move, const Layer& layer) {
    QList<MapObject> kept;
    for (const MapObject& object : layer.as<ObjectLayer>()->objects) {
        if (const std::optional<QPointF> offset = objectOffset(map, move, layer, object))
            moveObject(kept.emplace_back(object), *offset);
    }
    return kept;
}

/// The first index, and the one after the last, of the layers that move.
std::pair<int, int> movingLayers(const Map& map, const Relocation& move) {
    if (!move.onlyLayer)
        return {0, static_cast<int>(map.layers.size())};
    const int first = map.layerIndex(*move.onlyLayer);
    return {first, first < 0 ? first : map.subtreeEnd(first)};
}

void moveMapPoints(Map& map, QPointF by) {
    movePoints(map.properties, by);
    if (std::ranges::any_of(std::as_const(map.layers),
                            [](const Layer& layer) { return layer.parallax != noParallax; }))
        map.parallaxOrigin += by;
}

void moveExportRegion(Map& map, CellPos offset) {
    for (ExportTarget& target : map.exports) {
        std::optional<CellRect>& region = target.options.region;
        const CellRect moved =
            region.value_or(CellRect{}).translated(offset).intersected(map.bounds());
        region = moved.isEmpty() ? std::nullopt : std::optional(moved);
    }
}

} // namespace

Relocation Relocation::resizing(CellSize from, CellSize to, Qt::Alignment anchor) {
    const auto offset = [&](int growth, Qt::Alignment start, Qt::Alignment end) {
        if (anchor & start)
            return 0;
        return anchor & end ? growth : growth / 2;
    };
    return {to,
            {offset(to.width - from.width, Qt::AlignLeft, Qt::AlignRight),
             offset(to.height - from.height, Qt::AlignTop, Qt::AlignBottom)}};
}

QList<MapObject> objectsLost(const Map& map, const Relocation& relocation) {
    QList<MapObject> lost;
    const auto [first, end] = movingLayers(map, relocation);
    for (int index = first; index < end; ++index) {
        const Layer& layer = map.layers[index];
        if (!layer.as<ObjectLayer>())
            continue;
        for (const MapObject& object : layer.as<ObjectLayer>()->objects) {
            if (!objectOffset(map, relocation, layer, object))
                lost.append(object);
        }
    }
    return lost;
}

Result<Map> relocated(const Map& map, const Relocation& relocation, TaskPart task) {
    TW_TRY(limits::checkMapSize(relocation.size.width, relocation.size.height));
    Map result = map;
    result.size = relocation.size;
    if (result.size != map.size) {
        result.trim = {0, 0};
        forEachRuleSource(result, [](RuleSource& source) { source.margin = {}; });
        if (map.origin)
            result.origin = *map.origin - relocation.offset;
    }
    result.gridShape =
        latticeAfter(map, relocation).shape().seenFrom(result.origin.value_or(CellPos()));
    const bool changesLines =
        relocation.onlyLayer && map.gridShape.seenFrom(relocation.offset) != map.gridShape;
    const QList<MovedPiece> pieces = piecesOf(map, relocation);
    const auto [first, end] = movingLayers(map, relocation);
    for (int index = first; index < end; ++index) {
        const Layer& source = map.layers[index];
        Layer& layer = result.layers[index];
        movePoints(layer.properties, pixelsOf(map, relocation, relocation.offset));
        if (auto* grid = layer.as<GridLayer>(); grid && changesLines) {
            grid->cells = movedCellByCell(map, grid->cells, relocation);
        } else if (grid) {
            const double count = end - first;
            const CellGrid& cells = source.as<GridLayer>()->cells;
            TW_ASSIGN(grid->cells,
                      movedCells(cells, pieces, map.bounds().united(result.bounds()),
                                 task.part((index - first) / count, (index - first + 1) / count)));
            if (!relocation.keepsShapes)
                resolveSeams(map, cells, result, grid->cells, pieces);
        } else if (auto* objects = layer.as<ObjectLayer>()) {
            objects->objects = movedObjects(map, relocation, source);
        } else if (layer.as<ImageLayer>()) {
            layer.offset += pixelsOf(map, relocation, relocation.offset);
        }
    }
    if (!relocation.onlyLayer)
        moveMapPoints(result, pixelsOf(map, relocation, relocation.offset));
    if (result.size != map.size)
        moveExportRegion(result, relocation.offset);
    if (!relocation.onlyLayer)
        map.conventions->noteMove(result, {relocation.offset,
                                           {relocation.wrapX ? map.size.width : 0,
                                            relocation.wrapY ? map.size.height : 0}});
    if (relocation.onlyLayer ||
        ((relocation.wrapX || relocation.wrapY) && relocation.offset != CellPos()))
        result.mergeNotes.noteTurn();
    else if (relocation.offset == CellPos() && !pixelsOf(map, relocation, {}).isNull())
        ++result.mergeNotes.moves.count; // A slanted map's objects move even when its cells stay.
    else
        result.mergeNotes.noteShift(relocation.offset);
    if (map.grows && !relocation.onlyLayer)
        result.chanceOrigin = map.chanceOrigin + relocation.offset;
    dropLostReferences(result, map);
    return result;
}

Result<Map> reframed(const Map& map, CellRect frame) {
    if (frame == map.bounds())
        return map;
    Relocation relocation = Relocation::cropping(frame);
    relocation.keepsShapes = true;
    Task task;
    return relocated(map, relocation, task);
}

} // namespace tilewright
