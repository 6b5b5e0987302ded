#include "core/tools/paint/inking.h"

#include "core/edit/cells/coarse_cells.h"
#include "core/edit/cells/painting.h"
#include "core/edit/cells/pins.h"
#include "core/tools/paint/rule_results.h"

namespace tilewright {
namespace {

using Reflection = std::vector<Turn>;

/// The original comes last, so that it wins where images overlap.
std::vector<Reflection> reflectionsOf(const Symmetry& symmetry) {
    std::vector<Reflection> all;
    if (symmetry.horizontal && symmetry.vertical)
        all.push_back({Turn::FlipHorizontally, Turn::FlipVertically});
    if (symmetry.horizontal)
        all.push_back({Turn::FlipHorizontally});
    if (symmetry.vertical)
        all.push_back({Turn::FlipVertically});
    all.emplace_back();
    return all;
}

template <typename Cells>
Cells reflected(Cells cells, const Symmetry& symmetry, const Reflection& reflection) {
    for (const Turn flip : reflection)
        cells = CellTurn(Lattice({}, symmetry.grid), symmetry.frame, flip)(cells);
    return cells;
}

/// On a layer whose cells are blocks of the map's, each cell of the ink takes a block.
void inkBlocks(const Inking& inking, Map& map, const CellSet& cells, CellPos origin, int span) {
    const CellPos first{floorDiv(origin.x, span), floorDiv(origin.y, span)};
    const auto valueAt = [&](CellPos pos) {
        return inking.ink.at({floorDiv(pos.x, span), floorDiv(pos.y, span)}, first);
    };
    const CellBlock* stamp = inking.ink.pattern();
    const bool isOneStamp = stamp && cells.bounds() == CellRect::at(origin, stamp->size);
    const CellSet blocks =
        isOneStamp ? CellSet(CellRect{first.x * span, first.y * span, stamp->size.width * span,
                                      stamp->size.height * span})
                   : wholeBlocks(cells, span);
    writeCells(map, inking.layer, blocks, [&](CellPos pos, Cell present) {
        const Cell value = valueAt(pos);
        const bool isCorner = pos.x % span == 0 && pos.y % span == 0;
        return value.isEmpty() ? present : value.isTile() && !isCorner ? Cell() : value;
    });
}

void inkImage(const Inking& inking, Map& map, const Mark& mark, const Reflection& reflection) {
    const GridShape grid = map.lattice().shape();
    CellSet cells = reflected(mark.cells, inking.symmetry, reflection);
    cells.intersect(map.bounds());
    if (inking.selection)
        cells.intersect(*inking.selection);
    const bool flipsTiles = map.conventions->flipsTiles() &&
                            map.layer(inking.layer)->as<GridLayer>()->role == GridRole::Tiles;
    const auto valueAt = [&](CellPos pos) {
        Cell value = inking.ink.at(reflected(pos, inking.symmetry, reflection), mark.origin, grid);
        for (const Turn flip : reflection)
            value = flipsTiles ? turned(value, map.tileset, flip, grid) : value;
        return value;
    };

    const GridLayer& content = *map.layer(inking.layer)->as<GridLayer>();
    if (content.rules && inking.ink.solid() == Cell())
        return eraseRuleResults(map, inking.layer, cells);
    if (content.span > 1 && inking.ink.solid())
        return paintCells(map, inking.layer, std::move(cells), valueAt({}).kind());
    if (content.span > 1)
        return inkBlocks(inking, map, cells, mark.origin, content.span);
    if (inking.ink.pattern()) {
        CellSet(cells).forEach([&](CellPos pos) {
            if (valueAt(pos).isEmpty())
                cells.remove(pos);
        });
    }
    if (const auto& choosing = inking.choosing; choosing && !inking.pin) {
        map.conventions->place(map, cells, valueAt,
                               {choosing->before, choosing->start, choosing->floods});
        return;
    }
    if (inking.ink.solid() == Cell()) {
        for (const LayerId overlap : withOverlapLayers(map, inking.layer).mid(1))
            paintCells(map, overlap, cells, {});
    }
    if (inking.overlapping)
        inking.overlapping->put(map, inking.layer, cells, valueAt);
    else if (inking.pin)
        writeWithoutReshaping(map, inking.layer, cells, valueAt);
    else if (inking.ink.solid())
        paintCells(map, inking.layer, std::move(cells), valueAt({}).kind());
    else
        writeCells(map, inking.layer, std::move(cells),
                   [&](CellPos pos, Cell) { return valueAt(pos); });
}

} // namespace

void Inking::apply(Map& map, const Mark& mark) const {
    if (!map.grid(layer))
        return;
    for (const Reflection& reflection : reflectionsOf(symmetry))
        inkImage(*this, map, mark, reflection);
}

CellSet Inking::withImages(CellSet cells) const {
    const CellSet original = cells;
    for (const Reflection& reflection : reflectionsOf(symmetry))
        cells.unite(reflected(original, symmetry, reflection));
    return cells;
}

bool Inking::missesSelection(const CellSet& cells) const {
    if (!selection)
        return false;
    CellSet reached = withImages(cells);
    reached.intersect(*selection);
    return reached.isEmpty();
}

} // namespace tilewright
