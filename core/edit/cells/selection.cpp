#include "core/edit/cells/selection.h"

#include "core/edit/cells/set_painting.h"
#include "core/grid/shapes/flood.h"

namespace tilewright {

Selection selectionOf(CellSet cells) {
    return cells.isEmpty() ? nullptr : std::make_shared<const CellSet>(std::move(cells));
}

CellSet selectedOrAll(const Map& map, const Selection& selection) {
    return selection ? *selection : CellSet(map.bounds());
}

CellRect frameOf(const Map& map, const Selection& selection) {
    return selection ? selection->bounds() : map.bounds();
}

Selection inverted(const Map& map, const Selection& selection) {
    CellSet rest(map.bounds());
    if (selection)
        rest.subtract(*selection);
    return selectionOf(std::move(rest));
}

Selection combined(const Selection& present, CellSet cells, SelectMode mode) {
    if (mode == SelectMode::Replace)
        return selectionOf(std::move(cells));
    CellSet result = present ? *present : CellSet();
    if (mode == SelectMode::Add)
        result.unite(cells);
    else if (mode == SelectMode::Subtract)
        result.subtract(cells);
    else
        result.intersect(cells);
    return selectionOf(std::move(result));
}

std::optional<CellSet> cellsOfKind(const Map& map, const KindSearch& search, int mostChunks) {
    const CellGrid* grid = map.grid(search.layer);
    const CellRect area = search.area.intersected(map.bounds());
    if (!grid || !area.contains(search.seed) ||
        (search.selection && !search.selection->contains(search.seed)))
        return CellSet();

    const Cell kind = paintedKind(map.tileset, grid->at(search.seed));
    int chunksRead = 0;
    const auto matchesIn = [&](ChunkPos pos) {
        CellSet allowed(pos.cells().intersected(area));
        if (search.selection)
            allowed.intersect(*search.selection);
        if (allowed.isEmpty() || ++chunksRead > mostChunks)
            return CellSet::Bits{};
        CellSet found = cellsPaintedWith(map.tileset, *grid, allowed, kind);
        // The seed may be a border tile, which its colour does not cover.
        if (pos.cells().contains(search.seed))
            found.add(search.seed);
        return found.isEmpty() ? CellSet::Bits{} : found.chunks().begin()->second;
    };

    CellSet found;
    if (search.spread == Spread::Connected) {
        found = floodFrom(search.seed, matchesIn, map.lattice().shape());
    } else if (search.selection) {
        for (auto it = search.selection->chunks().begin();
             it != search.selection->chunks().end() && chunksRead <= mostChunks; ++it)
            found.add(it->first, matchesIn(it->first));
    } else if (area.size().area() / chunkArea > mostChunks) {
        return std::nullopt;
    } else {
        forEachChunkIn(area, [&](ChunkPos pos) { found.add(pos, matchesIn(pos)); });
    }
    return chunksRead > mostChunks ? std::nullopt : std::optional(std::move(found));
}

} // namespace tilewright
