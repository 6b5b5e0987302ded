#include "core/world/replacing.h"

#include "core/base/tr.h"
#include "core/edit/cells/bulk_painting.h"
#include "core/edit/cells/painting.h"
#include "core/edit/cells/set_painting.h"
#include "core/edit/types/value_conversion.h"
#include "core/grid/shapes/flood.h"
#include "core/model/typed_values.h"
#include "core/world/counterparts.h"

namespace tilewright {
namespace {

/// As this map numbers it. Empty if the map has no such terrain or sheet.
Cell soughtCellIn(const Map& map, const SoughtCell& sought) {
    const Cell cell = numberAlike(map.tileset, sought.tileset)
                          ? sought.cell
                          : counterpartsIn(map.tileset, sought.tileset).of(sought.cell);
    return cell == Counterparts::stranger ? Cell() : cell.kind();
}

bool isTileOf(Cell cell, Cell sought) {
    return cell.isTile() && sought.isTile() && cell.tile() == sought.tile();
}

CellSet cellsHolding(const Map& map, const CellGrid& grid, Cell sought) {
    CellSet stored;
    grid.forEachChunk([&](ChunkPos pos, const CellGrid::Chunk&) {
        stored.add(pos.cells().intersected(map.bounds()));
    });
    if (sought.isTerrain())
        return cellsPaintedWith(map.tileset, grid, stored, sought);
    return matchingCells(grid, stored, [sought](Cell cell) { return isTileOf(cell, sought); });
}

QString titleOf(const OwnedValues& owned) {
    if (owned.owner == ValueOwner::Map)
        return Tr::tr("The map");
    if (!owned.object)
        return Tr::tr("Layer “%1”").arg(owned.name);
    return Tr::tr("Object %1 “%2”")
        .arg(static_cast<int>(owned.object->id))
        .arg(owned.name.isEmpty() ? owned.className : owned.name);
}

bool readsAs(const Tileset& tileset, const Value& value, const QString& text) {
    if (value.as<Properties>() || value.as<ValueList>() || value.as<ObjectRef>())
        return false;
    const std::optional<Value> words = convertedValue(tileset, value, {QString()});
    return words && *words == Value{text};
}

/// Calls `visit(Property&)` for each value of that name at any depth, or for all with no name.
template <typename List, typename Visit>
void forEachNamed(List& properties, const QString& name, const Visit& visit) {
    for (auto& property : properties) {
        if (name.isEmpty() || property.name == name)
            visit(property);
        else if (auto* members = property.value.template as<Properties>())
            forEachNamed(*members, name, visit);
    }
}

QList<Occurrence> occurrencesOf(const Map& map, MapId id, const SoughtCell& sought) {
    QList<Occurrence> found;
    const Cell cell = soughtCellIn(map, sought);
    if (cell.isEmpty())
        return found;
    forEachPlacedOwner(map, id, [&](Place place, const OwnedValues& owned) {
        if (owned.object && isTileOf(owned.object->tile, cell))
            found.append({place, titleOf(owned)});
        const CellGrid* grid = map.grid(place.layer);
        const CellSet cells = grid ? cellsHolding(map, *grid, cell) : CellSet();
        if (cells.isEmpty())
            return;
        const auto& [chunk, bits] = *cells.chunks().begin();
        CellSet::forEach(chunk, bits, [&](CellPos pos) { place.cell = place.cell.value_or(pos); });
        found.append({place, titleOf(owned), cells.count()});
    });
    return found;
}

QList<Occurrence> occurrencesOf(const Map& map, MapId id, const SoughtType& sought) {
    QList<Occurrence> found;
    forEachPlacedOwner(map, id, [&](const Place& place, const OwnedValues& owned) {
        const QString name = owned.object ? classOf(map.tileset, *owned.object) : owned.className;
        if (!name.isEmpty() && name == sought.name)
            found.append({place, titleOf(owned)});
    });
    return found;
}

QList<Occurrence> occurrencesOf(const Map& map, MapId id, const SoughtValue& sought) {
    QList<Occurrence> found;
    forEachPlacedOwner(map, id, [&](const Place& place, const OwnedValues& owned) {
        forEachNamed(owned.properties, sought.property, [&](const Property& property) {
            long long count = 0;
            forEachValue(Properties{property}, [&](const Value& value) {
                count += readsAs(map.tileset, value, sought.text) ? 1 : 0;
            });
            if (count > 0)
                found.append(
                    {place, QStringLiteral("%1, “%2”").arg(titleOf(owned), property.name), count});
        });
    });
    return found;
}

void replaceTile(Map& map, Cell tile, Cell replacement) {
    const auto successorOf = [replacement](Cell cell) {
        return replacement.isTile() && cell.flips().any() ? replacement.withFlips(cell.flips())
                                                          : replacement;
    };
    for (const Layer& layer : QList(map.layers)) {
        if (const auto* content = layer.as<GridLayer>())
            writeCells(map, layer.id, cellsHolding(map, content->cells, tile),
                       [&](CellPos, Cell cell) { return successorOf(cell); });
        if (!layer.as<ObjectLayer>() || !replacement.isTile())
            continue;
        for (MapObject& object : map.editLayer(layer.id)->as<ObjectLayer>()->objects)
            object.tile = isTileOf(object.tile, tile) ? successorOf(object.tile) : object.tile;
    }
}

Result<void> replaceFound(Map& map, const SoughtCell& sought, Task& task) {
    const Cell cell = soughtCellIn(map, sought);
    TW_ASSIGN(const Cell replacement, adoptCell(map, sought.tileset, sought.replacement));
    if (cell.isTile()) {
        replaceTile(map, cell, replacement);
        return {};
    }
    QList<LayerId> layers;
    for (const Layer& layer : std::as_const(map.layers)) {
        if (layer.as<GridLayer>())
            layers.append(layer.id);
    }
    const double done = task.fraction();
    return replaceTerrain(map, layers, CellSet(map.bounds()), cell.terrain(), replacement,
                          TaskPart(task).part(done, done));
}

Result<void> replaceFound(Map& map, const SoughtType& sought, Task&) {
    const Tileset tileset = map.tileset;
    changeOwners(map, [&](QString& className, Properties&, Cell tile) {
        const TileData* data = className.isEmpty() ? tileDataOf(tileset, tile) : nullptr;
        if ((data ? data->className : className) == sought.name)
            className = sought.replacement;
    });
    return {};
}

Result<void> replaceFound(Map& map, const SoughtValue& sought, Task& task) {
    const Tileset tileset = map.tileset;
    const ValueChange change = [&](const Value& value) -> std::optional<Value::Data> {
        if (!readsAs(tileset, value, sought.text))
            return std::nullopt;
        if (std::optional<Value> next = convertedValue(tileset, {sought.replacement}, value))
            return std::move(next->data);
        task.warn(
            Tr::tr("Values that cannot hold “%1” were left as they are.").arg(sought.replacement));
        return std::nullopt;
    };
    changeOwners(map, [&](QString&, Properties& properties, Cell) {
        forEachNamed(properties, sought.property, [&](Property& property) {
            Properties single{property};
            changeValues(single, change);
            property = single.first();
        });
    });
    return {};
}

} // namespace

QList<Occurrence> findIn(const Map& map, MapId id, const Sought& sought) {
    return std::visit([&](const auto& what) { return occurrencesOf(map, id, what); }, sought);
}

Result<void> replaceIn(Map& map, const Sought& sought, Task& task) {
    if (findIn(map, noMap, sought).isEmpty())
        return {};
    return std::visit([&](const auto& what) { return replaceFound(map, what, task); }, sought);
}

} // namespace tilewright
