#include "core/formats/ldtk/exporting/layers.h"

#include "core/formats/exporting/exported_json.h"
#include "core/formats/ldtk/project_file.h"
#include "core/formats/ldtk/writing/defaults.h"
#include "core/formats/ldtk/writing/rule_json.h"
#include "core/model/rule_layers.h"

namespace tilewright::ldtk {
namespace {

constexpr std::array layerTypeNames{"IntGrid", "Tiles", "Entities", "AutoLayer"};

} // namespace

Result<Layers> Layers::of(Project& project, const Entities& entities, const RulePlan& plan,
                          const Tilesets& tilesets) {
    Layers layers(project, entities);
    const QJsonValue joined = tilesets.definitions().first();
    for (const Layer& layer : project.map().layers) {
        if (layer.as<ObjectLayer>())
            layers.add(layer.name, {.type = Type::Entities, .layer = &layer});
        if (const auto found = plan.autoLayers.find(layer.id); found != plan.autoLayers.end()) {
            const AutoLayer& rules = found->second;
            TW_TRY(layers.addAutoLayer(layer, rules, plan.watched.at(rules.source().watched),
                                       tilesets.definitionFor(rules)));
            if (project.job().usage(layer).sheets.any())
                layers.addOverrides({.layer = &layer,
                                     .plane = &project.job().planes(layer).first(),
                                     .tileset = joined});
            continue;
        }
        const auto watched = plan.watched.find(layer.id);
        for (const Plane& plane : project.job().planes(layer))
            layers.addPlane(plane, watched == plan.watched.end() ? nullptr : &watched->second,
                            joined);
    }
    for (Entry& entry : layers.m_entries) {
        for (const Entry& other : std::as_const(layers.m_entries)) {
            if (entry.autoLayer && other.type == Type::IntGrid &&
                other.layer->id == entry.autoLayer->source().watched)
                entry.definition["autoSourceLayerDefUid"] = other.uid;
        }
    }
    return layers;
}

Layers::Entry& Layers::add(const QString& name, Entry entry) {
    entry.uid = m_project.takeUid();
    entry.identifier = m_names.take(identifierOf(name, "Layer"));
    m_entries.prepend(std::move(entry));
    return m_entries.first();
}

void Layers::addOverrides(Entry entry) {
    const QString name = entry.plane->name + " tiles";
    const int uid = add(name, std::move(entry)).uid;
    m_entries[1].definition["autoTilesKilledByOtherLayerUid"] = uid;
}

void Layers::addPlane(const Plane& plane, const WatchedValues* watched, const QJsonValue& tileset) {
    Entry entry{.layer = plane.layer, .plane = &plane, .tileset = tileset};
    if (plane.stage == Stage::Cells)
        entry.rules = std::make_shared<const TerrainRules>(m_project, *plane.layer, watched);
    if (!entry.rules || entry.rules->isEmpty()) {
        entry.rules.reset();
        add(plane.name, entry);
        return;
    }
    Entry& values = add(plane.name, entry);
    values.type = Type::IntGrid;
    values.definition = entry.rules->definition();
    if (!entry.rules->showsTiles())
        values.tileset = QJsonValue::Undefined;
    const LayerUsage& usage = m_project.job().usage(*plane.layer);
    if (entry.rules->showsTiles() || usage.sheets.any() || (usage.terrains >> highestValue).any())
        addOverrides(entry);
}

Result<void> Layers::addAutoLayer(const Layer& layer, const AutoLayer& rules,
                                  const WatchedValues& watched, const QJsonValue& tileset) {
    Entry& entry =
        add(layer.name,
            {.type = Type::AutoLayer, .layer = &layer, .autoLayer = &rules, .tileset = tileset});
    // A rule's uid and its layer's seed count only by their sum.
    QList<int> ids;
    forEachRule(rules.set(), [&](const Rule& rule) { ids.append(static_cast<int>(rule.id)); });
    entry.ruleShift = m_project.takeUids(ids);
    const RuleNaming naming{[&](const Wanted& wanted) { return watched.valueOf(wanted); },
                            TileNumbering::of(tileset), entry.ruleShift};
    QJsonArray groups;
    QJsonArray switchedOn;
    for (const RuleGroup& group : rules.set().groups) {
        const int uid = m_project.takeUid();
        const bool isSwitched = rules.source().switched.contains(group.id);
        if (isSwitched && !group.enabled)
            switchedOn.append(uid);
        TW_ASSIGN(const QJsonArray json, rulesJson(group, naming));
        groups.append(withDefaults("ruleGroup", {{"uid", uid},
                                                 {"name", group.name},
                                                 {"isOptional", isSwitched || !group.enabled},
                                                 {"rules", json}}));
    }
    entry.definition = {{"autoRuleGroups", groups}};
    entry.instance = {{"optionalRules", switchedOn},
                      {"seed", qint64{rules.source().seed} - entry.ruleShift}};
    return {};
}

QJsonArray Layers::definitions() const {
    QJsonArray all;
    for (const Entry& entry : m_entries) {
        QJsonObject json =
            withMembers(entry.definition, styleJson(m_project.map().styleOf(*entry.layer)));
        json["type"] = json["__type"] = layerTypeNames[static_cast<std::size_t>(entry.type)];
        json["uid"] = entry.uid;
        json["identifier"] = entry.identifier;
        json["doc"] = entry.identifier == entry.layer->name ? QJsonValue() : entry.layer->name;
        json["gridSize"] = m_project.gridSize();
        json["tilesetDefUid"] = entry.tileset.isObject() ? entry.tileset["uid"] : QJsonValue();
        all.append(withDefaults("layer", json));
    }
    return all;
}

/// LDtk derives it from the instance's offset, which gives a dual grid its extra column and row.
CellSize Layers::sizeOf(const Entry& entry) const {
    const QSize count =
        cellCountOf(m_project.map().pixelSize(), entry.plane ? entry.plane->offset : QPoint(),
                    m_project.gridSize());
    return {count.width(), count.height()};
}

QJsonObject Layers::instanceHead(const Entry& entry) const {
    const LayerStyle style = m_project.map().styleOf(*entry.layer);
    const QPoint offset = entry.plane ? entry.plane->offset : QPoint();
    const QPoint total = offset + style.offset.toPoint();
    const QJsonObject head{
        {"iid", entry.type != Type::Entities
                    ? m_project.iid("grid", entry.uid)
                    : m_project.iid("layer", static_cast<int>(entry.layer->id))},
        {"levelId", levelUid},
        {"layerDefUid", entry.uid},
        {"__identifier", entry.identifier},
        {"__type", layerTypeNames[static_cast<std::size_t>(entry.type)]},
        {"__cWid", sizeOf(entry).width},
        {"__cHei", sizeOf(entry).height},
        {"__gridSize", m_project.gridSize()},
        {"__opacity", style.opacity},
        {"pxOffsetX", offset.x()},
        {"pxOffsetY", offset.y()},
        {"__pxTotalOffsetX", total.x()},
        {"__pxTotalOffsetY", total.y()},
        {"__tilesetDefUid", entry.tileset.isObject() ? entry.tileset["uid"] : QJsonValue()},
        {"__tilesetRelPath", entry.tileset.isObject() ? entry.tileset["relPath"] : QJsonValue()},
        {"overrideTilesetUid", QJsonValue()},
        {"visible", style.visible && ExportJob::isShown(*entry.layer)},
        {"optionalRules", QJsonArray()},
        {"seed", 0}};
    return withMembers(head, entry.instance);
}

Result<void> Layers::writeInstances(TextOutput& out) const {
    Separator betweenLayers(",\n");
    for (const Entry& entry : m_entries) {
        out << betweenLayers() << openedJson(instanceHead(entry)) << ",\n\"intGridCsv\":[";
        if (entry.type == Type::IntGrid)
            TW_TRY(writeValues(out, entry));
        out << "],\n\"autoLayerTiles\":[";
        if (entry.type == Type::IntGrid && entry.rules->showsTiles())
            TW_TRY(writeTiles(out, entry));
        if (entry.type == Type::AutoLayer)
            writeAutoTiles(out, entry);
        out << "],\n\"gridTiles\":[";
        if (entry.type == Type::Tiles)
            TW_TRY(writeTiles(out, entry));
        out << "],\n\"entityInstances\":[";
        if (entry.type == Type::Entities)
            writeEntities(out, entry);
        out << "]}";
    }
    return {};
}

void Layers::writeEntities(TextOutput& out, const Entry& entry) const {
    const QPointF world =
        m_project.map().styleOf(*entry.layer).offset.toPoint() + m_project.map().pixelOrigin();
    Separator betweenEntities(",\n");
    for (const MapObject& object : entry.layer->as<ObjectLayer>()->objects)
        out << betweenEntities() << openedJson(m_entities.instanceOf(object, *entry.layer, world))
            << '}';
}

void Layers::writeAutoTiles(TextOutput& out, const Entry& entry) const {
    const Map& map = entry.autoLayer->asInLdtk;
    const TileNumbering numbering = TileNumbering::of(entry.tileset);
    const AutoTileGrid grid{m_project.gridSize(), 1, sizeOf(entry).width};
    Separator betweenTiles(",\n");
    for (RuleTile& placed : RuleEngine(map, entry.layer->id).tilesFrom(map.bounds())) {
        placed.rule = RuleId{static_cast<int>(placed.rule) + entry.ruleShift};
        out << betweenTiles() << openedJson(autoTileJson(placed, grid, numbering)) << '}';
    }
}

Result<void> Layers::writeValues(TextOutput& out, const Entry& entry) const {
    const CellSize count = sizeOf(entry);
    std::vector<int> values;
    for (int y = 0; y < count.height; ++y) {
        TW_TRY(m_project.job().advance(*entry.plane, y));
        entry.rules->readValues(y, values);
        out << (y == 0 ? "\n" : ",\n") << values[1];
        for (int x = 1; x < count.width; ++x)
            out << ',' << values[x + 1];
    }
    return {};
}

Result<void> Layers::writeTiles(TextOutput& out, const Entry& entry) const {
    const CellSize count = sizeOf(entry);
    std::vector<Cell> cells(count.width);
    std::array<std::vector<int>, 3> values;
    Separator betweenTiles(",\n");
    return m_project.job().forEachRow(*entry.plane, [&](int y, std::span<const TileNumber> row) {
        if (entry.rules) {
            entry.layer->as<GridLayer>()->cells.readRow({0, y}, cells);
            for (int line = 0; line < 3; ++line)
                entry.rules->readValues(y + line - 1, values[line]);
        }
        for (int x = 0; y < count.height && x < count.width; ++x) {
            const int rule = entry.rules ? entry.rules->ruleFor(cells[x], x, values) : 0;
            const bool isColor = entry.rules && !entry.rules->showsTiles() && values[1][x + 1] != 0;
            if (row[x] == 0 || isColor || (rule != 0) != (entry.type == Type::IntGrid))
                continue;
            out << betweenTiles();
            writeTile(out, {x, y}, row[x]);
            out << ",\"d\":[";
            if (rule != 0)
                out << rule << ',';
            out << y * count.width + x << "]}";
        }
    });
}

void Layers::writeTile(TextOutput& out, CellPos pos, TileNumber number) const {
    // LDtk mirrors tiles but cannot turn them, so turned ones are tiles of their own.
    const Flips flips = flipsOf(number).diagonal ? Flips() : flipsOf(number);
    const int index = m_project.atlas().indexOf(number ^ flipBitsOf(flips));
    const QRect source = m_project.tileRect(index);
    const int grid = m_project.gridSize();
    out << "{\"px\":[" << pos.x * grid << ',' << pos.y * grid << "],\"src\":[" << source.x() << ','
        << source.y() << "],\"f\":" << (flips.horizontal ? 1 : 0) + (flips.vertical ? 2 : 0)
        << ",\"t\":" << index << ",\"a\":1";
}

} // namespace tilewright::ldtk
