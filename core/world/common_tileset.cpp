#include "core/world/common_tileset.h"

#include "core/edit/cells/painting.h"
#include "core/edit/rules/rule_references.h"
#include "core/edit/types/type_transfer.h"
#include "core/model/find_by_id.h"
#include "core/model/value_walk.h"
#include "core/world/counterparts.h"

#include <set>

namespace tilewright {
namespace {

/// Whether a game could not tell their tiles apart.
bool areInterchangeable(Terrain one, const Terrain& other) {
    if (!isSameArt(one, other))
        return false;
    one.id = other.id;
    one.art = other.art;
    one.joins = other.joins;
    one.meeting = other.meeting;
    one.maker.underlay = other.maker.underlay;
    one.foreign = other.foreign;
    return one == other;
}

bool areInterchangeable(TileSheet one, const TileSheet& other) {
    if (!isSameArt(one, other))
        return false;
    one.id = other.id;
    one.name = other.name;
    one.image = other.image;
    one.foreign = other.foreign;
    return one == other;
}

/// No two get the same number, and each keeps its own where it can.
template <typename Item>
auto numbersAmong(const QList<Item>& common, const QList<Item>& own) {
    using Id = decltype(Item::id);
    std::map<Id, Id> numbers;
    std::set<Id> taken;
    for (const bool mustKeepId : {true, false}) {
        for (const Item& item : own) {
            for (const Item& other : common) {
                if ((item.id == other.id) == mustKeepId && !numbers.contains(item.id) &&
                    !taken.contains(other.id) && areInterchangeable(item, other))
                    taken.insert(numbers[item.id] = other.id);
            }
        }
    }
    return numbers;
}

bool changesNothing(const Counterparts& numbers) {
    const auto isKept = [](const auto& pair) { return pair.first == pair.second; };
    return std::ranges::all_of(numbers.terrains, isKept) &&
           std::ranges::all_of(numbers.sheets, isKept);
}

Cell cellIn(const Counterparts& numbers, Cell cell) {
    const Cell found = numbers.of(cell);
    return found == Counterparts::stranger ? Cell() : found;
}

Tileset inNumbers(Tileset tileset, const Counterparts& numbers) {
    const auto change = [&](Cell cell) { return cellIn(numbers, cell); };
    const auto follow = [&](TerrainId& id) { id = numbers.of(Cell::ofTerrain(id)).terrain(); };
    for (Terrain& terrain : tileset.terrains) {
        follow(terrain.id);
        std::ranges::for_each(terrain.joins.terrains, follow);
        if (terrain.maker.underlay)
            follow(*terrain.maker.underlay);
    }
    for (TileSheet& sheet : tileset.sheets)
        sheet.id = numbers.sheets.at(sheet.id);
    for (TransitionSet& set : tileset.sets) {
        set.forEachTile([&](Cell& tile) { tile = change(tile); });
        set.sheet = numbers.sheets.contains(set.sheet) ? numbers.sheets.at(set.sheet) : set.sheet;
        for (SetColor& color : set.colors)
            follow(color.terrain);
    }
    for (RuleSet& set : tileset.ruleSets)
        changeRuleCells(set, change);
    changeTypeTiles(tileset, change);
    tileset.stamps.clear();
    return tileset;
}

Surroundings inNumbers(Surroundings surroundings, const Counterparts& numbers) {
    const auto follow = [](auto& ids, const auto& further) {
        for (auto& [theirs, own] : ids)
            own = further.at(own);
    };
    for (Neighbour& neighbour : surroundings.neighbours) {
        if (std::exchange(neighbour.sharesTileset, false)) {
            neighbour.counterparts = numbers;
        } else {
            follow(neighbour.counterparts.terrains, numbers.terrains);
            follow(neighbour.counterparts.sheets, numbers.sheets);
        }
    }
    return surroundings;
}

Map inNumbers(Map map, const Counterparts& numbers) {
    for (Layer& layer : map.layers) {
        if (auto* grid = layer.as<GridLayer>()) {
            rewriteCells(grid->cells, CellSet(map.bounds()),
                         [&](CellPos, Cell cell) { return cellIn(numbers, cell); });
        } else if (auto* content = layer.as<ObjectLayer>()) {
            for (MapObject& object : content->objects)
                object.tile = cellIn(numbers, object.tile);
        }
    }
    changeValues(map, [&](const Value& value) {
        const auto* tile = value.as<Cell>();
        return tile ? std::optional<Value::Data>(cellIn(numbers, *tile)) : std::nullopt;
    });
    map.tileset = inNumbers(map.tileset, numbers);
    if (map.surroundings)
        map.surroundings =
            std::make_shared<const Surroundings>(inNumbers(*map.surroundings, numbers));
    return map;
}

void addMissingTypes(Tileset& common, const Tileset& own) {
    for (const EnumType& type : own.enums) {
        const auto known = std::ranges::find(common.enums, type.name, &EnumType::name);
        if (known == common.enums.end()) {
            if (!common.classType(type.name))
                common.enums.append(type);
            continue;
        }
        for (const EnumChoice& choice : type.choices) {
            if (!findByName(known->choices, choice.name))
                known->choices.append(choice);
        }
    }
    for (const ClassType& type : own.classes) {
        if (!common.classType(type.name) && !common.enumType(type.name))
            common.classes.append(type);
    }
}

} // namespace

Result<Counterparts> CommonTileset::include(const Tileset& own) {
    Tileset common = m_last ? m_tileset : own;
    Counterparts numbers{numbersAmong(common.terrains, own.terrains),
                         numbersAmong(common.sheets, own.sheets)};
    const Counterparts known = numbers;
    for (const Terrain& terrain : own.terrains) {
        if (!known.terrains.contains(terrain.id)) {
            TW_ASSIGN(numbers.terrains[terrain.id], common.addTerrain(terrain));
        }
    }
    for (const TileSheet& sheet : own.sheets) {
        if (!known.sheets.contains(sheet.id)) {
            TW_ASSIGN(numbers.sheets[sheet.id], common.addSheet(sheet));
        }
    }
    const Tileset renumbered = inNumbers(own, numbers);
    for (const auto& [former, id] : numbers.terrains) {
        if (!known.terrains.contains(former))
            *common.editTerrain(id) = *renumbered.terrain(id);
    }
    for (const TransitionSet& set : renumbered.sets) {
        if (std::ranges::none_of(std::as_const(common.sets), [&](const TransitionSet& other) {
                return other.name == set.name && other.tiles == set.tiles;
            }))
            common.sets.append(set);
    }
    addMissingTypes(common, renumbered);
    common.physicsLayers += own.physicsLayers;
    common.physicsLayers.removeDuplicates();
    common.file.clear();
    m_tileset = common;
    return numbers;
}

Result<Map> CommonTileset::adopt(Map map) {
    if (m_last != map.tileset) {
        TW_ASSIGN(m_lastNumbers, include(map.tileset));
        m_last = map.tileset;
    }
    if (!changesNothing(m_lastNumbers))
        map = inNumbers(std::move(map), m_lastNumbers);
    map.tileset.physicsLayers = m_tileset.physicsLayers;
    return map;
}

} // namespace tilewright
