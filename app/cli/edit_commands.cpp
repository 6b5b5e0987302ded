#include "app/cli/edit_commands.h"

#include "app/cli/map_arguments.h"
#include "app/cli/project_commands.h"
#include "core/base/tr.h"
#include "core/edit/cells/painting.h"
#include "core/edit/map/growth.h"
#include "core/formats/project_format.h"
#include "core/formats/registry.h"
#include "core/io/file_lock.h"
#include "core/io/write_guard.h"
#include "core/model/rule_layers.h"
#include "core/project/maps/project_wide.h"
#include "core/tools/paint/rule_results.h"

namespace tilewright {
namespace {

Result<QSize> tileSizeOf(Invocation& call, GridKind grid) {
    if (call.text("tile-size").contains(u'x', Qt::CaseInsensitive)) {
        TW_ASSIGN(const auto given, call.size("tile-size"));
        const CellSize sides = given.value_or(CellSize());
        return QSize(sides.width, sides.height);
    }
    TW_ASSIGN(const auto side, call.integer("tile-size", 1));
    const bool hasDiamonds = grid == GridKind::Isometric || grid == GridKind::Staggered;
    return side ? QSize(*side, *side) : QSize(hasDiamonds ? 64 : 32, 32);
}

Result<void> runNew(Invocation& call) {
    if (projectFormatOf(call.argument(0)) == projectFormatWithId(ownProjectFormat))
        return runNewProject(call);
    TW_TRY(call.requireOneOf({"size"}));
    TW_ASSIGN(const auto givenSize, call.size("size"));
    TW_ASSIGN(const auto kind, call.enumerator<GridKind>("grid"));
    TW_ASSIGN(const auto axis, call.enumerator<StaggerAxis>("stagger-axis"));
    TW_ASSIGN(const auto index, call.enumerator<StaggerIndex>("stagger-index"));
    TW_ASSIGN(const auto sideLength, call.integer("side-length", 0, limits::tileSide));
    TW_ASSIGN(const auto skew, call.position("skew"));
    TW_ASSIGN(const QSize tile, tileSizeOf(call, kind.value_or(GridKind::Square)));
    GridShape grid =
        GridShape::usual(kind.value_or(GridKind::Square), tile, axis.value_or(StaggerAxis::Y));
    if (((axis || index) && !grid.alternates()) || (sideLength && !grid.isHexagonal()) ||
        (skew && grid.kind != GridKind::Oblique))
        return call.misuse(
            Tr::tr("--stagger-axis and --stagger-index are for staggered and hexagonal grids, "
                   "--side-length for hexagonal ones, and --skew for oblique ones."));
    grid.index = index.value_or(grid.index);
    grid.sideLength = sideLength.value_or(grid.sideLength);
    grid.skew = skew ? QPoint(skew->x, skew->y) : grid.skew;
    TW_ASSIGN(const auto outside, call.enumerator<Outside>("outside"));
    const QString path = call.argument(0);
    const CellSize size = givenSize.value_or(CellSize{});
    TW_TRY(limits::checkMapSize(size.width, size.height, path));
    TW_TRY(limits::checkTileSize(tile.width(), tile.height(), path));
    TW_TRY(grid.check(tile, path));
    Map map = Map::blank(size, tile, grid);
    setGrows(map, call.has("grows"));
    map.outside = outside.value_or(map.outside);
    TW_ASSIGN(const FileLock lock, lockFile(path, call.task()));
    WriteGuard guard(call.task());
    guard.backUp(path);
    return writeMap(map, path, call.task());
}

/// Gives how far the map's contents have moved.
CellPos growForPaint(Invocation& call, Map& map, CellRect area) {
    const CellPos moved = call.has("erase") ? CellPos() : growToHold(map, area);
    if (moved != CellPos())
        call.task().warn(Tr::tr("The map grew to %1x%2. What was cell 0,0 is now %3,%4.")
                             .arg(map.size.width)
                             .arg(map.size.height)
                             .arg(moved.x)
                             .arg(moved.y));
    return moved;
}

Result<CellSet> cellsToPaint(Invocation& call, Map& map, std::optional<CellRect> area) {
    CellSet cells;
    if (area) {
        area = area->translated(growForPaint(call, map, *area));
        cells.add(area->intersected(map.bounds()));
    } else {
        TW_ASSIGN(CellPattern pattern, readGridArgument(call.text("grid")));
        cells = std::move(pattern.cells);
        area = cells.bounds();
        growForPaint(call, map, *area);
        cells.intersect(map.bounds());
    }
    if (area->intersected(map.bounds()) == *area)
        return cells;
    const QString size = QStringLiteral("%1x%2").arg(map.size.width).arg(map.size.height);
    if (cells.isEmpty())
        return fail(
            ErrorCode::InvalidArgument,
            Tr::tr("That lies outside the map, which has %1 cells counted from 0,0.").arg(size),
            call.argument(0));
    call.task().warn(Tr::tr("Cells beyond the map's %1 were left out.").arg(size));
    return cells;
}

Result<Cell> kindToPaint(const Invocation& call, const Map& map) {
    if (!call.has("terrain"))
        return Cell();
    return chosenTerrain(call, map).map([](TerrainId id) { return Cell::ofTerrain(id); });
}

Result<void> runPaint(Invocation& call) {
    TW_TRY(call.requireOneOf({"terrain", "erase"}));
    TW_TRY(call.requireOneOf({"grid", "cell", "rect"}));
    TW_ASSIGN(const auto cell, call.position("cell"));
    TW_ASSIGN(const auto rect, call.rectangle("rect"));
    const std::optional<CellRect> area = cell ? CellRect::at(*cell) : rect;
    // The tiles of a transition set are stored, so those of the maps beside it must be changed too.
    if (const std::optional<Project> project =
            projectAround(call.argument(0), call.text("level"))) {
        ProjectStore store(*project);
        const MapId id = project->mapAt(call.argument(0), call.text("level"))->id;
        TW_ASSIGN(Map map, store.mapAlone(id, call.task()));
        TW_ASSIGN(const LayerId layer, chosenLayer(call, map));
        if (!map.grows && !map.tileset.sets.isEmpty() && !ruleSourceOf(map.layer(layer)) &&
            store.joinedMap(id, map, call.task()).surroundings) {
            TW_ASSIGN(const Cell kind, kindToPaint(call, map));
            TW_ASSIGN(const CellSet cells, cellsToPaint(call, map, area));
            TW_ASSIGN(const ProjectChange change,
                      paintInProject(store, id, layer, cells, kind, call.task()));
            TW_TRY(saveChange(change, call.task()));
            return {};
        }
    }
    return changeMap(call, [&](Map& map) -> Result<void> {
        TW_ASSIGN(const LayerId layer, chosenLayer(call, map));
        TW_ASSIGN(const Cell kind, kindToPaint(call, map));
        TW_ASSIGN(CellSet cells, cellsToPaint(call, map, area));
        if (kind.isEmpty() && ruleSourceOf(map.layer(layer)))
            eraseRuleResults(map, layer, cells);
        else
            paintCells(map, layer, std::move(cells), kind);
        return {};
    });
}

} // namespace

Command newCommand() {
    return {
        "new",
        Tr::tr("Writes an empty map with one layer and no terrains, or an empty .twproject."),
        {{"MAP", Tr::tr("The file to write. One that exists is kept as a backup.")}},
        {{"size", Tr::tr("Width and height in cells."), "WxH"},
         {"tile-size",
          Tr::tr("A tile's side, or its width and height, in pixels; 32 by default, and 64x32 for "
                 "diamonds."),
          "N|WxH"},
         {"grid", Tr::tr("square (the default), isometric, staggered, hexagonal or oblique."),
          "KIND"},
         {"stagger-axis",
          Tr::tr("y shifts every other row (the default), and x every other column."), "y|x"},
         {"stagger-index", Tr::tr("Which of them are shifted; odd by default."), "odd|even"},
         {"side-length",
          Tr::tr("A hexagon's side along that axis, in pixels; half the tile by default."), "N"},
         {"skew", Tr::tr("How far an oblique grid moves each row across and each column down."),
          "X,Y"},
         outsideOption(),
         {"grows", Tr::tr("The map has no edges, and grows as you paint beyond it")}},
        "level.twmap --size 40x30",
        runNew};
}

Command paintCommand() {
    return {"paint",
            Tr::tr("Paints or erases cells, and mends the borders around them."),
            {mapArgument()},
            {terrainOption(),
             {"erase", Tr::tr("Empties the cells.")},
             {"grid", Tr::tr("The terrain cells of a grid, as resolve reads it."), "GRID"},
             {"cell", Tr::tr("One cell, counted from 0,0 at the top left."), "X,Y"},
             {"rect", Tr::tr("A rectangle of cells."), "X,Y,W,H"},
             layerOption()},
            "level.twmap --terrain grass --rect 2,2,10,6",
            runPaint};
}

} // namespace tilewright
