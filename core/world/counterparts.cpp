#include "core/world/counterparts.h"

#include "core/edit/tileset/tileset_adoption.h"
#include "core/io/files.h"
#include "core/model/find_by_id.h"

namespace tilewright {
namespace {

bool isSameImage(ImageSource one, const ImageSource& other) {
    const QString path = std::exchange(one.path, other.path);
    return one == other && (path == other.path || haveSameBytes(path, other.path));
}

/// Of several that are the same, the one with the same id is taken.
template <typename Item>
auto counterpartsAmong(const QList<Item>& own, const QList<Item>& others) {
    std::map<decltype(Item::id), decltype(Item::id)> found;
    for (const Item& other : others) {
        for (const Item& item : own) {
            if ((item.id == other.id || !found.contains(other.id)) && isSameArt(item, other))
                found[other.id] = item.id;
        }
    }
    return found;
}

int placeInPalette(const Tileset& own, const Tileset& source, TerrainId id,
                   const Counterparts& known, bool onTop) {
    const auto placeOf = [&](int index) {
        const auto found = known.terrains.find(source.terrains[index].id);
        return found == known.terrains.end() ? -1 : indexOfId(own.terrains, found->second);
    };
    const int index = indexOfId(source.terrains, id);
    int lowest = 0;
    int highest = static_cast<int>(own.terrains.size());
    for (int other = 0; other < source.terrains.size(); ++other) {
        if (const int place = placeOf(other); place >= 0 && other < index)
            lowest = std::max(lowest, place + 1);
        else if (place >= 0)
            highest = std::min(highest, place);
    }
    return onTop ? highest : lowest;
}

Result<void> adoptTerrain(Tileset& own, const Tileset& source, Terrain terrain,
                          const Counterparts& known, bool onTop) {
    const TerrainId former = terrain.id;
    const int place = placeInPalette(own, source, former, known, onTop);
    const QList<TerrainId> joins = std::exchange(terrain.joins.terrains, {});
    terrain.maker.underlay.reset();
    TW_ASSIGN(const TerrainId id, own.addTerrain(std::move(terrain)));
    for (const auto& [theirs, ours] : known.terrains) {
        if (joins.contains(theirs))
            own.editTerrain(id)->joins.terrains.append(ours);
        if (source.terrain(theirs)->joins.terrains.contains(former))
            own.editTerrain(ours)->joins.terrains.append(id);
    }
    own.terrains.move(indexOfId(own.terrains, id), place);
    return {};
}

/// Its transition sets come with it.
Result<void> adoptSheetOf(Map& map, const Tileset& source, Cell tile) {
    Map holder = Map::blank({1, 1}, map.tileSize);
    holder.tileset = source;
    holder.editGrid(holder.layers.first().id)->set({}, tile);
    TW_TRY(adoptTileset(map, holder));
    return {};
}

} // namespace

bool isSameArt(const Terrain& one, const Terrain& other) {
    if (one.name != other.name || one.family != other.family || one.isSetColor != other.isSetColor)
        return false;
    TerrainArt art = one.art;
    art.image = other.art.image;
    return art == other.art && isSameImage(one.art.image, other.art.image);
}

bool isSameArt(const TileSheet& one, const TileSheet& other) {
    return one.grid == other.grid && isSameImage(one.image, other.image) &&
           (!one.isCollection() || one.tiles == other.tiles);
}

bool numberAlike(const Tileset& one, const Tileset& other) {
    return (!one.file.isEmpty() && one.file == other.file) ||
           (one.terrains == other.terrains && one.sheets == other.sheets);
}

Counterparts counterpartsIn(const Tileset& own, const Tileset& other) {
    return {counterpartsAmong(own.terrains, other.terrains),
            counterpartsAmong(own.sheets, other.sheets)};
}

Result<Cell> adoptCell(Map& map, const Tileset& source, Cell cell, bool onTop) {
    if (numberAlike(map.tileset, source))
        return cell;
    const Counterparts known = counterpartsIn(map.tileset, source);
    if (known.of(cell) != Counterparts::stranger)
        return known.of(cell);
    const Terrain* terrain = cell.isTerrain() ? source.terrain(cell.terrain()) : nullptr;
    if (const int index = terrain ? source.setWithColor(terrain->id) : -1; index >= 0) {
        const TransitionSet& set = source.sets[index];
        TW_TRY(adoptSheetOf(map, source, set.pictureOf(set.labelOf(terrain->id))));
    } else if (terrain) {
        TW_TRY(adoptTerrain(map.tileset, source, *terrain, known, onTop));
    } else {
        TW_TRY(adoptSheetOf(map, source, cell));
    }
    const Cell adopted = counterpartsIn(map.tileset, source).of(cell);
    return adopted == Counterparts::stranger ? Cell() : adopted;
}

const Layer* namesakeIn(const Map& other, const Map& own, const Layer& layer) {
    const auto isNamesake = [&](const Layer& one) {
        return one.as<GridLayer>() && one.name == layer.name;
    };
    auto earlier = std::count_if(own.layers.begin(), own.layers.begin() + own.layerIndex(layer.id),
                                 isNamesake);
    for (const Layer& candidate : other.layers) {
        if (isNamesake(candidate) && earlier-- == 0)
            return &candidate;
    }
    return nullptr;
}

} // namespace tilewright
