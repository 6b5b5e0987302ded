#include "core/edit/tileset/set_edits.h"

namespace tilewright {
namespace {

bool hasNoLabels(const LabelledTile& tile) {
    return tile.labels == Labels{} && tile.center == 0;
}

void removeFromPalette(Tileset& tileset, TerrainId color) {
    const Tileset before = tileset;
    tileset.terrains.removeIf([color](const Terrain& terrain) { return terrain.id == color; });
    tileset.retireIdsOf(before);
}

} // namespace

void removeSetColor(Tileset& tileset, TerrainId color) {
    const int index = tileset.setWithColor(color);
    if (index < 0)
        return;
    removeFromPalette(tileset, color);
    TransitionSet& set = tileset.sets[index];
    const Label gone = set.labelOf(color);
    set.colors.removeAt(gone - 1);
    set.tiles.removeIf([gone](const LabelledTile& tile) {
        return tile.center == gone || std::ranges::count(tile.labels, gone) > 0;
    });
    const auto closeUp = [gone](Label& label) { label -= label > gone ? 1 : 0; };
    for (LabelledTile& tile : set.tiles) {
        std::ranges::for_each(tile.labels, closeUp);
        closeUp(tile.center);
    }
    if (set.colors.isEmpty())
        tileset.sets.removeAt(index);
}

void removeSet(Tileset& tileset, int index) {
    const TransitionSet set = tileset.sets.takeAt(index);
    for (const SetColor& color : set.colors)
        removeFromPalette(tileset, color.terrain);
}

void removeSheetFromSets(Tileset& tileset, SheetId sheet) {
    for (auto index = static_cast<int>(tileset.sets.size()) - 1; index >= 0; --index) {
        TransitionSet& set = tileset.sets[index];
        set.forEachTile([sheet](Cell& tile) { tile = tile.tile().sheet == sheet ? Cell() : tile; });
        set.tiles.removeIf([](const LabelledTile& labelled) { return labelled.tile.isEmpty(); });
        if (set.sheet == sheet && set.tiles.isEmpty())
            removeSet(tileset, index);
        else if (set.sheet == sheet)
            set.sheet = set.tiles.first().tile.tile().sheet;
    }
}

LabelledTile labelsOf(const TransitionSet& set, TileRef tile) {
    const auto found = std::ranges::find(set.tiles, Cell::ofTile(tile), &LabelledTile::tile);
    return found == set.tiles.end() ? LabelledTile{Cell::ofTile(tile)} : *found;
}

void setLabels(TransitionSet& set, const LabelledTile& labelled) {
    const auto found = std::ranges::find(set.tiles, labelled.tile, &LabelledTile::tile);
    if (found == set.tiles.end()) {
        const auto later = std::ranges::find_if(set.tiles, [&](const LabelledTile& other) {
            return other.tile.tile() > labelled.tile.tile();
        });
        if (!hasNoLabels(labelled))
            set.tiles.insert(later, labelled);
    } else if (hasNoLabels(labelled)) {
        set.tiles.erase(found);
    } else {
        *found = labelled;
    }
}

void setKind(TransitionSet& set, SetKind kind) {
    for (LabelledTile& tile : set.tiles) {
        const Labels had = tile.labels;
        for (int place = 0; place < 8; ++place) {
            const Label between =
                had[(place + 1) % 8] == had[(place + 7) % 8] ? had[(place + 1) % 8] : 0;
            tile.labels[place] = !hasPlace(kind, place)      ? 0
                                 : hasPlace(set.kind, place) ? had[place]
                                                             : between;
        }
    }
    set.tiles.removeIf(hasNoLabels);
    if (kind != set.kind)
        set.joinsCells = kind == SetKind::Edge;
    set.kind = kind;
}

} // namespace tilewright
