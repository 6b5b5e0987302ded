#include "core/edit/cells/set_painting.h"

#include "core/edit/cells/painting.h"
#include "core/grid/shapes/flood.h"
#include "core/terrain/sets/matcher.h"

namespace tilewright {
namespace {

/// As `matchingCells`, for a test that is worth asking only once of each value.
template <typename Test>
CellSet cellsPassing(const CellGrid& grid, const CellSet& area, Test test) {
    std::array<std::pair<Cell, bool>, 64> known;
    known.fill({Cell(), test(Cell())});
    return matchingCells(grid, area, [&](Cell cell) {
        auto& entry = known[cell.bits() * 0x9e3779b1U >> 26];
        if (entry.first != cell)
            entry = {cell, test(cell)};
        return entry.second;
    });
}

/// Gives the cells that changed.
CellSet matched(const Map& map, CellGrid& grid, const LabelTable& table, const SetStroke& stroke) {
    const CellGrid before = grid;
    matchStroke(map, grid, table, stroke);
    return differingCells(grid, before);
}

Cell kindOfLabel(const LabelTable& table, Label label) {
    return Cell::ofTerrain(table.set().colors[label - 1].terrain);
}

} // namespace

bool isSetColor(const Tileset& tileset, Cell kind) {
    const Terrain* terrain = kind.isTerrain() ? tileset.terrain(kind.terrain()) : nullptr;
    return terrain && terrain->isSetColor;
}

CellSet paintSetColor(const Map& map, CellGrid& grid, CellSet cells, TerrainId color) {
    const std::shared_ptr<const SetTables> tables = SetTables::of(map.tileset);
    const LabelTable* table = tables->withColor(color);
    return table ? matched(map, grid, *table, {std::move(cells), table->set().labelOf(color)})
                 : CellSet();
}

std::optional<CellSet> replaceSetColor(const Map& map, CellGrid& grid, const CellSet& area,
                                       TerrainId color, Cell replacement) {
    const std::shared_ptr<const SetTables> tables = SetTables::of(map.tileset);
    const LabelTable* table = tables->withColor(color);
    if (!table || !replacement.isTerrain() || table != tables->withColor(replacement.terrain()))
        return std::nullopt;
    const Label replaced = table->set().labelOf(color);
    CellSet cells = cellsPassing(grid, area, [&](Cell cell) {
        return std::ranges::count(table->patternOf(cell).value_or(Pattern{}), replaced) > 0;
    });
    return matched(map, grid, *table,
                   {std::move(cells), table->set().labelOf(replacement.terrain()), replaced});
}

CellSet eraseWithSetBorders(const Map& map, CellGrid& grid, const CellSet& cells) {
    const CellGrid before = map.tileset.sets.isEmpty() ? CellGrid() : grid;
    fillCells(grid, cells, {});
    CellSet changed = cells;
    if (map.tileset.sets.isEmpty())
        return changed;
    const std::shared_ptr<const SetTables> tables = SetTables::of(map.tileset);
    for (const auto& table : tables->all()) {
        const auto isOwn = [&](Cell cell) { return tables->withTile(cell) == table.get(); };
        if (!cellsPassing(before, cells, isOwn).isEmpty())
            changed.unite(matched(map, grid, *table, {cells, 0}));
    }
    return changed;
}

Cell paintedKind(const Tileset& tileset, Cell cell) {
    if (!cell.isTile() || tileset.sets.isEmpty())
        return cell.kind();
    const std::shared_ptr<const SetTables> tables = SetTables::of(tileset);
    const LabelTable* table = tables->withTile(cell);
    return table ? kindOfLabel(*table, table->mainColor(*table->patternOf(cell))) : cell;
}

Cell paintedKindAt(const Tileset& tileset, Cell cell, QPointF point) {
    const std::shared_ptr<const SetTables> tables = SetTables::of(tileset);
    const LabelTable* table = tables->withTile(cell);
    if (!table || table->hasCenters())
        return paintedKind(tileset, cell);
    const Pattern pattern = *table->patternOf(cell);
    const int nearest = std::ranges::min(table->places(), {}, [&](int place) {
        const QPointF away = 2 * point - QPointF(placeSteps[place].x + 1, placeSteps[place].y + 1);
        return std::pair(pattern[place] == 0, QPointF::dotProduct(away, away));
    });
    return kindOfLabel(*table, pattern[nearest]);
}

CellSet cellsPaintedWith(const Tileset& tileset, const CellGrid& grid, const CellSet& area,
                         Cell kind) {
    if (!isSetColor(tileset, kind))
        return matchingCells(grid, area, [kind](Cell cell) { return cell.kind() == kind; });
    const std::shared_ptr<const SetTables> tables = SetTables::of(tileset);
    const LabelTable* table = tables->withColor(kind.terrain());
    if (!table)
        return {};
    const Label color = table->set().labelOf(kind.terrain());
    return cellsPassing(grid, area, [&](Cell cell) {
        const std::optional<Pattern> pattern = table->patternOf(cell);
        return pattern && (table->joinsCells(color) ? table->mainColor(*pattern) == color
                                                    : *pattern == table->wholePattern(color));
    });
}

} // namespace tilewright
