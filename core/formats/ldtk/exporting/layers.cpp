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
            TW_TRY(layers.addAutoLayer(layer, rules, plan.watched.at(rules.watched),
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
                other.layer->id == entry.autoLayer->watched)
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
    for (const RuleGroup& group : rules.set().groups) {
        const int uid = m_project.takeUid();
        const bool isOptional = rules.switchedSomewhere.contains(group.id) || !group.enabled;
        if (isOptional)
            entry.optionalGroups[group.id] = uid;
        TW_ASSIGN(const QJsonArray json, rulesJson(group, naming));
        groups.append(withDefaults(
            "ruleGroup",
            {{"uid", uid}, {"name", group.name}, {"isOptional", isOptional}, {"rules", json}}));
    }
    entry.definition = {{"autoRuleGroups", groups}};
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
CellSize Layers::sizeOf(const Instance& instance) const {
    const Plane* plane = instance.entry.plane;
    const QSize count = cellCountOf(instance.job.map().pixelSize(),
                                    plane ? plane->offset : QPoint(), m_project.gridSize());
    return {count.width(), count.height()};
}

QJsonObject Layers::instanceHead(const Instance& instance) const {
    const Entry& entry = instance.entry;
    const LayerStyle style = m_project.map().styleOf(*entry.layer);
    const QPoint offset = entry.plane ? entry.plane->offset : QPoint();
    const QPoint total = offset + style.offset.toPoint();
    // LDtk would draw by its rules in a level that lacks the layer too.
    const bool isVisible = instance.layer ? instance.job.map().styleOf(*instance.layer).visible &&
                                                ExportJob::isShown(*instance.layer)
                                          : !entry.autoLayer;
    QJsonArray switchedOn;
    qint64 seed = 0;
    if (const AutoLayer* rules = instance.autoLayer) {
        for (const RuleGroup& group : rules->set().groups) {
            if (entry.optionalGroups.contains(group.id) && isOn(group, rules->source()))
                switchedOn.append(entry.optionalGroups[group.id]);
        }
        seed = qint64{rules->source().seed} - entry.ruleShift;
    }
    return {
        {"iid", entry.type != Type::Entities
                    ? m_project.iidIn(instance.level, "grid", entry.uid)
                    : m_project.iidIn(instance.level, "layer", static_cast<int>(entry.layer->id))},
        {"levelId", instance.level.uid},
        {"layerDefUid", entry.uid},
        {"__identifier", entry.identifier},
        {"__type", layerTypeNames[static_cast<std::size_t>(entry.type)]},
        {"__cWid", sizeOf(instance).width},
        {"__cHei", sizeOf(instance).height},
        {"__gridSize", m_project.gridSize()},
        {"__opacity", style.opacity},
        {"pxOffsetX", offset.x()},
        {"pxOffsetY", offset.y()},
        {"__pxTotalOffsetX", total.x()},
        {"__pxTotalOffsetY", total.y()},
        {"__tilesetDefUid", entry.tileset.isObject() ? entry.tileset["uid"] : QJsonValue()},
        {"__tilesetRelPath", entry.tileset.isObject() ? entry.tileset["relPath"] : QJsonValue()},
        {"overrideTilesetUid", QJsonValue()},
        {"visible", isVisible},
        {"optionalRules", switchedOn},
        {"seed", seed}};
}

Result<void> Layers::writeInstances(TextOutput& out, const Level& level, ExportJob& job) const {
    Separator betweenLayers(",\n");
    for (const Entry& entry : m_entries) {
        Instance instance{entry, level, job};
        if (const auto own = level.layers.find(entry.layer->id); own != level.layers.end()) {
            instance.layer = job.map().layer(own->second);
            instance.plane =
                entry.plane ? findPlane(job.planes(*instance.layer), *entry.plane) : nullptr;
            instance.autoLayer = entry.autoLayer ? &level.plan.autoLayers.at(own->second) : nullptr;
        }
        out << betweenLayers() << openedJson(instanceHead(instance)) << ",\n\"intGridCsv\":[";
        if (entry.type == Type::IntGrid)
            TW_TRY(writeValues(out, instance));
        out << "],\n\"autoLayerTiles\":[";
        if (entry.type == Type::IntGrid && entry.rules->showsTiles() && instance.plane)
            TW_TRY(writeTiles(out, instance));
        if (instance.autoLayer)
            writeAutoTiles(out, instance);
        out << "],\n\"gridTiles\":[";
        if (entry.type == Type::Tiles && instance.plane)
            TW_TRY(writeTiles(out, instance));
        out << "],\n\"entityInstances\":[";
        if (entry.type == Type::Entities && instance.layer)
            writeEntities(out, instance);
        out << "]}";
    }
    return {};
}

void Layers::writeEntities(TextOutput& out, const Instance& instance) const {
    const Layer& common = *instance.entry.layer;
    const QPointF world =
        m_project.map().styleOf(common).offset.toPoint() + instance.level.position;
    Separator betweenEntities(",\n");
    for (const MapObject& object : instance.layer->as<ObjectLayer>()->objects)
        out << betweenEntities() << openedJson(m_entities.instanceOf(object, common, world)) << '}';
}

void Layers::writeAutoTiles(TextOutput& out, const Instance& instance) const {
    const Map& map = instance.autoLayer->asInLdtk;
    const TileNumbering numbering = TileNumbering::of(instance.entry.tileset);
    const AutoTileGrid grid{m_project.gridSize(), 1, sizeOf(instance).width};
    Separator betweenTiles(",\n");
    for (RuleTile& placed : RuleEngine(map, instance.layer->id).tilesFrom(map.bounds())) {
        placed.rule = RuleId{static_cast<int>(placed.rule) + instance.entry.ruleShift};
        out << betweenTiles() << openedJson(autoTileJson(placed, grid, numbering)) << '}';
    }
}

Result<void> Layers::writeValues(TextOutput& out, const Instance& instance) const {
    const CellSize count = sizeOf(instance);
    const CellGrid cells = instance.layer ? instance.layer->as<GridLayer>()->cells : CellGrid();
    std::vector<int> values;
    for (int y = 0; y < count.height; ++y) {
        if (instance.plane)
            TW_TRY(instance.job.advance(*instance.plane, y));
        instance.entry.rules->readValues(cells, instance.job.map().size, y, values);
        out << (y == 0 ? "\n" : ",\n") << values[1];
        for (int x = 1; x < count.width; ++x)
            out << ',' << values[x + 1];
    }
    return {};
}

Result<void> Layers::writeTiles(TextOutput& out, const Instance& instance) const {
    const Entry& entry = instance.entry;
    const CellSize count = sizeOf(instance);
    const CellGrid& grid = instance.layer->as<GridLayer>()->cells;
    std::vector<Cell> cells(count.width);
    std::array<std::vector<int>, 3> values;
    Separator betweenTiles(",\n");
    return instance.job.forEachRow(*instance.plane, [&](int y, std::span<const TileNumber> row) {
        if (entry.rules) {
            grid.readRow({0, y}, cells);
            for (int line = 0; line < 3; ++line)
                entry.rules->readValues(grid, instance.job.map().size, y + line - 1, values[line]);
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
