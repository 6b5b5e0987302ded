#include "core/formats/ldtk/saving/layer_draft.h"

#include "core/base/tr.h"
#include "core/edit/tileset/swatches.h"
#include "core/formats/ldtk/marks.h"
#include "core/formats/ldtk/writing/defaults.h"
#include "core/formats/ldtk/writing/rule_json.h"
#include "core/look/layer_usage.h"
#include "core/model/rule_layers.h"

namespace tilewright::ldtk {
namespace {

tl::unexpected<Error> because(const QString& reason) {
    return fail(ErrorCode::Unsupported, reason);
}

tl::unexpected<Error> layerRefusal(const Layer& layer, const QString& reason) {
    return because(Tr::tr("LDtk cannot hold the layer “%1”: %2.").arg(layer.name, reason));
}

/// Whether the layer is one more part of the layer of LDtk's that lies beneath it.
bool continues(const LayerParts& below, const Layer& layer) {
    if (!markOf(layer).isObject() || markOf(layer)["uid"] != markOf(*below.first)["uid"] ||
        !layer.as<GridLayer>())
        return false;
    if (const RuleSource* source = ruleSourceOf(&layer))
        return below.values && !below.rules && source->watched == below.values->id;
    return !below.tiles.isEmpty();
}

bool holdsValues(const Layer& layer) {
    return markOf(layer)["part"] == part::values ||
           (markOf(layer)["part"] != part::tiles && usageOf(layer).terrains.any());
}

int afterHighest(const QList<int>& numbers, int least) {
    for (const int number : numbers)
        least = std::max(least, std::min(number, anyValue) + 1);
    return least;
}

} // namespace

Result<LayerDrafter> LayerDrafter::of(KnownNames& names) {
    LayerDrafter drafter(names);
    QList<LayerParts>& layers = drafter.m_layers;
    for (const Layer& layer : names.map().layers) {
        if (layer.as<GroupLayer>() || markOf(layer)["part"] == part::background)
            continue;
        if (layer.as<ImageLayer>())
            return layerRefusal(layer, Tr::tr("it is an image layer"));
        if (layers.isEmpty() || !continues(layers.first(), layer))
            layers.prepend({&layer});
        LayerParts& parts = layers.first();
        if (layer.as<ObjectLayer>())
            parts.entities = &layer;
        else if (ruleSourceOf(&layer))
            parts.rules = &layer;
        else if (parts.tiles.isEmpty() && holdsValues(layer))
            parts.values = &layer;
        else
            parts.tiles.append(&layer);
    }
    // Bottom first, since a copy lies above the layer whose mark it has.
    UniqueNames identifiers;
    for (qsizetype index = layers.size() - 1; index >= 0; --index) {
        LayerParts& parts = layers[index];
        parts.identifier = identifiers.take(identifierOf(parts.first->name, "Layer"));
        parts.uid = names.uidOf(Naming::Scope::Layer, parts.identifier, markOf(*parts.first), 0);
        names.noteLayer(parts.first->id, parts.uid);
    }
    TW_TRY(drafter.findSpareTerrains());
    return drafter;
}

Result<void> LayerDrafter::findSpareTerrains() {
    const LayerUsage usage = usageOf(map().layers);
    for (const Terrain& terrain : map().tileset.terrains) {
        if (!isSwatch(terrain))
            return because(Tr::tr("The terrain “%1” has art of its own, which a level of an LDtk "
                                  "project cannot hold.")
                               .arg(terrain.name));
        const auto isNamedIn = [&](const LayerParts& parts) {
            return itemWith(storedDefinition(parts)["intGridValues"], "identifier",
                            identifierOf(terrain.name, "Value"))
                .isObject();
        };
        if (markOf(terrain).isObject() || usage.holds(terrain.id) ||
            std::ranges::any_of(m_layers, isNamedIn))
            continue;
        if (std::ranges::none_of(m_layers, &LayerParts::values))
            return because(Tr::tr("The terrain “%1” is on no layer, and the project has no IntGrid "
                                  "layer to hold it.")
                               .arg(terrain.name));
        m_spareTerrains.append(terrain.id);
    }
    return {};
}

QJsonValue LayerDrafter::storedDefinition(const LayerParts& parts) const {
    return itemWith(m_names->project()["defs"]["layers"], "uid", parts.uid);
}

QJsonValue LayerDrafter::storedInstance(const LayerParts& parts) const {
    return itemWith(m_names->level().json["layerInstances"], "layerDefUid", parts.uid);
}

int LayerDrafter::gridSizeOf(const LayerParts& parts) const {
    const int side = map().tileSize.width();
    return parts.entities ? storedDefinition(parts)["gridSize"].toInt(side)
                          : side * parts.first->as<GridLayer>()->span;
}

const LayerParts* LayerDrafter::partsWith(LayerId id) const {
    const auto found = std::ranges::find(m_layers, id, [](auto& parts) { return parts.first->id; });
    return found == m_layers.end() ? nullptr : &*found;
}

Entities::Grids LayerDrafter::entityGrids() const {
    Entities::Grids grids;
    for (const LayerParts& parts : m_layers) {
        if (parts.entities)
            grids[parts.entities] = {gridSizeOf(parts), map().styleOf(*parts.entities).offset};
    }
    return grids;
}

Result<void> LayerDrafter::draft(const Entities& entities, QJsonObject& definitions,
                                 QJsonObject& level) const {
    QJsonArray layers;
    QJsonArray instances;
    for (const LayerParts& parts : m_layers) {
        TW_TRY(m_names->task().advance(m_names->task().fraction()));
        Draft draft = headOf(parts);
        if (const Result<void> added = addValues(draft, parts)
                                           .and_then([&] { return addRules(draft, parts); })
                                           .and_then([&] { return addTiles(draft, parts); });
            !added)
            return layerRefusal(*parts.first, added.error().text());
        addEntities(draft, parts, entities);
        layers.append(draft.definition);
        instances.append(draft.instance);
    }
    definitions["layers"] = layers;
    level["layerInstances"] = instances;
    return {};
}

LayerDrafter::Draft LayerDrafter::headOf(const LayerParts& parts) const {
    const QJsonValue stored = storedInstance(parts);
    const QPoint ownOffset = offsetOf(stored);
    LayerStyle style = map().styleOf(parts.rules ? *parts.rules : *parts.first);
    if (std::ranges::any_of(parts.tiles, [&](const Layer* layer) {
            const LayerStyle own = map().styleOf(*layer);
            return own.visible != style.visible || styleJson(own) != styleJson(style);
        }))
        m_names->task().warn(Tr::tr("The layers stacked on “%1” are one layer in LDtk, and are "
                                    "saved with its settings.")
                                 .arg(parts.first->name));
    style.offset -= ownOffset;
    const char* type = parts.values     ? "IntGrid"
                       : parts.rules    ? "AutoLayer"
                       : parts.entities ? "Entities"
                                        : "Tiles";
    const QJsonObject definition =
        withDefaults("layer", withMembers(styleJson(style), {{"uid", parts.uid},
                                                             {"identifier", parts.identifier},
                                                             {"type", type},
                                                             {"__type", type},
                                                             {"gridSize", gridSizeOf(parts)},
                                                             {"tilesetDefUid", QJsonValue()}}));
    const QJsonObject level =
        withMembers(m_names->level().json,
                    {{"pxWid", map().pixelSize().width()}, {"pxHei", map().pixelSize().height()}});
    return {definition,
            withMembers(blankInstanceOf(definition, level, ownOffset),
                        {{"iid", m_names->instanceIid(parts.uid)}, {"visible", style.visible}})};
}

LayerDrafter::IntGrid LayerDrafter::intGridOf(const LayerParts& parts) const {
    const QJsonValue stored = storedDefinition(parts);
    LayerUsage usage = usageOf(*parts.values);
    for (const LayerParts& other : m_layers) {
        const RuleSource* source = ruleSourceOf(other.rules);
        if (const RuleSet* set = source ? map().tileset.ruleSet(source->set) : nullptr;
            set && source->watched == parts.values->id)
            usage.terrains |= terrainsNamedBy(*set);
    }
    QList<int> taken;
    for (const QJsonValue value : stored["intGridValues"].toArray())
        taken.append(value["value"].toInt());
    const QMap<int, QString> groups = groupNamesOf(stored);
    int nextValue = afterHighest(taken, 1);
    int nextGroup = afterHighest(groups.keys(), 1);
    IntGrid grid;
    for (const auto [uid, name] : groups.asKeyValueRange())
        grid.groups[name] = uid;
    const bool isTopmost = &*std::ranges::find_if(m_layers, &LayerParts::values) == &parts;
    QSet<int> given;
    for (const Terrain& terrain : map().tileset.terrains) {
        const QJsonValue named =
            itemWith(stored["intGridValues"], "identifier", identifierOf(terrain.name, "Value"));
        const bool isOwn = markOf(terrain)["uid"] == parts.uid;
        const bool wasSavedHere = !markOf(terrain).isObject() && named.isObject();
        if (!isOwn && !usage.holds(terrain.id) && !wasSavedHere &&
            !(isTopmost && m_spareTerrains.contains(terrain.id)))
            continue;
        const int wanted = isOwn ? markOf(terrain)["value"].toInt() : named["value"].toInt();
        const int value = wanted > 0 && !given.contains(wanted) ? wanted : nextValue++;
        grid.values[terrain.id] = *given.insert(value);
        if (!terrain.group.isEmpty() && !grid.groups.contains(terrain.group))
            grid.groups[terrain.group] = nextGroup++;
    }
    return grid;
}

Result<void> LayerDrafter::addValues(Draft& draft, const LayerParts& parts) const {
    if (!parts.values)
        return {};
    if (usageOf(*parts.values).sheets.any())
        return because(Tr::tr("it has both terrains and plain tiles"));
    const IntGrid grid = intGridOf(parts);
    QJsonArray values;
    for (const Terrain& terrain : map().tileset.terrains) {
        if (!grid.values.contains(terrain.id))
            continue;
        if (grid.values[terrain.id] > highestValue && markOf(terrain)["uid"] != parts.uid)
            return because(Tr::tr("it has too many terrains"));
        values.append(QJsonObject{{"value", grid.values[terrain.id]},
                                  {"identifier", identifierOf(terrain.name, "Value")},
                                  {"color", colorText(terrain.swatch.value_or(0))},
                                  {"tile", QJsonValue()},
                                  {"groupUid", grid.groups.value(terrain.group)}});
    }
    QJsonArray groups;
    for (const auto [name, uid] : grid.groups.asKeyValueRange()) {
        if (uid != 0)
            groups.append(QJsonObject{{"uid", uid}, {"identifier", name}, {"color", QJsonValue()}});
    }
    const GridLayer& content = *parts.values->as<GridLayer>();
    const CellSize count{draft.instance["__cWid"].toInt(), draft.instance["__cHei"].toInt()};
    QJsonArray csv;
    for (int index = 0; index < count.area(); ++index) {
        const CellRect block = map().bounds().intersected({index % count.width * content.span,
                                                           index / count.width * content.span,
                                                           content.span, content.span});
        const Cell cell = block.isEmpty() ? Cell() : content.cells.at(block.topLeft()).kind();
        for (int part = 1; part < block.size().area(); ++part) {
            if (content.cells.at(block.topLeft() + CellPos{part % block.width, part / block.width})
                    .kind() != cell)
                return because(Tr::tr("some of its cells lie off its own grid"));
        }
        csv.append(cell.isTerrain() ? grid.values.value(cell.terrain()) : 0);
    }
    draft.definition["intGridValues"] = values;
    draft.definition["intGridValuesGroups"] = groups;
    draft.instance["intGridCsv"] = csv;
    return {};
}

Result<void> LayerDrafter::addRules(Draft& draft, const LayerParts& parts) const {
    const RuleSource* source = ruleSourceOf(parts.rules);
    if (!source)
        return {};
    const RuleSet* set = map().tileset.ruleSet(source->set);
    const LayerParts* watched = partsWith(source->watched);
    const LayerParts* mask = partsWith(source->mask);
    if (!set || !watched || !watched->values || gridSizeOf(*watched) != gridSizeOf(parts))
        return because(Tr::tr("its rules do not watch a layer of terrains on the same grid"));
    if (source->mask != noLayer && (!mask || mask->tiles.isEmpty()))
        return because(Tr::tr("its mask is no layer of plain tiles"));
    if (parts.rules->as<GridLayer>()->cells != CellGrid())
        return because(Tr::tr("some results of its rules are erased or replaced"));
    TW_ASSIGN(const std::optional<SheetId> sheet, sheetOfRules(*set));
    TW_ASSIGN(const TileNumbering tiles, addTileset(draft, parts, sheet));
    const IntGrid grid = intGridOf(*watched);
    const auto valueOf = [&grid](const Wanted& wanted) {
        if (wanted.terrain)
            return grid.values.value(*wanted.terrain);
        if (grid.groups.contains(wanted.group))
            return patternValueOfGroup(grid.groups[wanted.group]);
        return wanted.group.startsWith(lostValuePrefix) ? wanted.group.mid(1).toInt() : 0;
    };
    const RuleNaming naming{valueOf, tiles, 0,
                            versionOf(m_names->project()) < QVersionNumber(1, 5)};
    QJsonArray groups;
    QJsonArray switchedOn;
    for (const RuleGroup& group : set->groups) {
        const bool isSwitched =
            source->switched.contains(group.id) && !markOf(group)["biome"].toBool();
        if (isSwitched && group.enabled)
            return because(
                Tr::tr("the group “%1” is on in its rule set and off in this map").arg(group.name));
        if (isSwitched)
            switchedOn.append(static_cast<int>(group.id));
        const bool isOptional =
            !group.enabled && (isSwitched || markOf(group)["optional"].toBool());
        TW_ASSIGN(const QJsonArray rules, rulesJson(group, naming));
        groups.append(withDefaults("ruleGroup", {{"uid", static_cast<int>(group.id)},
                                                 {"name", group.name},
                                                 {"active", group.enabled || isOptional},
                                                 {"isOptional", isOptional},
                                                 {"rules", rules}}));
    }
    draft.definition["autoRuleGroups"] = groups;
    draft.definition["autoSourceLayerDefUid"] = parts.values ? QJsonValue() : watched->uid;
    draft.definition["autoTilesKilledByOtherLayerUid"] = mask ? mask->uid : QJsonValue();
    draft.instance["optionalRules"] = switchedOn;
    draft.instance["seed"] = source->seed;
    return {};
}

Result<void> LayerDrafter::addTiles(Draft& draft, const LayerParts& parts) const {
    if (parts.tiles.isEmpty())
        return {};
    const int span = parts.first->as<GridLayer>()->span;
    const CellSize count{draft.instance["__cWid"].toInt(), draft.instance["__cHei"].toInt()};
    // By LDtk's number of the cell, and within one from the bottom.
    std::multimap<int, Cell> stacks;
    std::optional<SheetId> sheet;
    QString reason;
    for (const Layer* layer : parts.tiles) {
        layer->as<GridLayer>()->cells.forEachFilledCell([&](CellPos pos, Cell cell) {
            if (!cell.isTile())
                reason = Tr::tr("it has both terrains and plain tiles");
            else if (cell.flips().diagonal)
                reason = Tr::tr("it has rotated tiles");
            else if (std::exchange(sheet, cell.tile().sheet).value_or(cell.tile().sheet) !=
                     cell.tile().sheet)
                reason = Tr::tr("it has tiles of several sheets");
            else if (pos.x % span != 0 || pos.y % span != 0)
                reason = Tr::tr("some of its cells lie off its own grid");
            else if (CellRect::at({}, count).contains({pos.x / span, pos.y / span}))
                stacks.emplace(pos.y / span * count.width + pos.x / span, cell);
        });
    }
    if (!reason.isEmpty())
        return because(reason);
    TW_ASSIGN(const TileNumbering numbering, addTileset(draft, parts, sheet));
    const int side = gridSizeOf(parts);
    QJsonArray tiles;
    for (const auto& [number, cell] : stacks) {
        QJsonObject json =
            numbering.tileJson(cell, {number % count.width * side, number / count.width * side});
        json["d"] = QJsonArray{number};
        if (storesTileAlpha(versionOf(m_names->project())))
            json["a"] = 1;
        tiles.append(json);
    }
    draft.instance["gridTiles"] = tiles;
    return {};
}

/// A level may use another tileset than its layer's usual one.
Result<TileNumbering> LayerDrafter::addTileset(Draft& draft, const LayerParts& parts,
                                               std::optional<SheetId> sheet) const {
    QJsonValue usual = tilesetUidOf(storedDefinition(parts));
    const QJsonValue stored = storedInstance(parts);
    QJsonValue used =
        stored["overrideTilesetUid"].isDouble() ? stored["overrideTilesetUid"] : usual;
    QJsonValue path = itemWith(m_names->project()["defs"]["tilesets"], "uid", used)["relPath"];
    TileNumbering numbering;
    if (sheet) {
        TW_ASSIGN(const KnownNames::KnownTileset tileset, m_names->tilesetOf(*sheet));
        const TileSheet& own = *map().tileset.sheet(*sheet);
        const int excess = own.grid.tileSize.height() - map().tileSize.height();
        if (own.drawOffset != QPoint(0, excess) || (own.scaleToCell && excess != 0))
            return because(Tr::tr("the tiles of “%1” are scaled or shifted").arg(own.name));
        if (std::exchange(used, tileset.uid) != tileset.uid || path.isString())
            path = tileset.relativePath;
        numbering = tileset.numbering;
    }
    if (usual.isNull())
        usual = used;
    draft.definition["tilesetDefUid"] = usual;
    draft.instance["overrideTilesetUid"] = used == usual ? QJsonValue() : used;
    draft.instance["__tilesetDefUid"] = used;
    draft.instance["__tilesetRelPath"] = path.isString() ? path : QJsonValue();
    return numbering;
}

void LayerDrafter::addEntities(Draft& draft, const LayerParts& parts,
                               const Entities& entities) const {
    if (!parts.entities)
        return;
    const LevelEntry& level = m_names->level();
    const bool isLinear = level.json["worldX"] == -1 && level.json["worldY"] == -1;
    const auto world = isLinear || versionOf(m_names->project()) < QVersionNumber(1, 3, 4)
                           ? std::nullopt
                           : std::optional<QPointF>(level.place.topLeft());
    QJsonArray instances;
    for (const MapObject& object : parts.entities->as<ObjectLayer>()->objects)
        instances.append(entities.instanceOf(object, *parts.entities, world));
    draft.instance["entityInstances"] = instances;
}

QJsonObject blankInstanceOf(const QJsonValue& definition, const QJsonValue& level, QPoint offset) {
    const int side = std::max(1, definition["gridSize"].toInt());
    const QSize count = cellCountOf({level["pxWid"].toInt(), level["pxHei"].toInt()}, offset, side);
    const QPoint total = offset + offsetOf(definition);
    return withDefaults("layerInstance", {{"iid", newIid(level["iid"].toString(), "layer",
                                                         definition["uid"].toInt())},
                                          {"levelId", level["uid"]},
                                          {"layerDefUid", definition["uid"]},
                                          {"__identifier", definition["identifier"]},
                                          {"__type", definition["type"]},
                                          {"__cWid", count.width()},
                                          {"__cHei", count.height()},
                                          {"__gridSize", side},
                                          {"__opacity", definition["displayOpacity"]},
                                          {"pxOffsetX", offset.x()},
                                          {"pxOffsetY", offset.y()},
                                          {"__pxTotalOffsetX", total.x()},
                                          {"__pxTotalOffsetY", total.y()},
                                          {"__tilesetDefUid", QJsonValue()},
                                          {"__tilesetRelPath", QJsonValue()}});
}

} // namespace tilewright::ldtk
