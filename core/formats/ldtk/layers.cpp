#include "core/formats/ldtk/layers.h"

#include "core/formats/exporting/exported_json.h"

namespace tilewright::ldtk {
namespace {

constexpr std::array layerTypeNames{"IntGrid", "Tiles", "Entities"};

} // namespace

Layers::Layers(Project& project, const Entities& entities)
    : m_project(project), m_entities(entities) {
    UniqueNames names;
    const auto add = [&](const QString& name, Entry entry) {
        entry.uid = project.takeUid();
        entry.identifier = names.take(asciiIdentifier(name, "Layer"));
        m_entries.prepend(std::move(entry));
    };
    for (const Layer& layer : project.map().layers) {
        if (layer.as<ObjectLayer>())
            add(layer.name, {.type = Type::Entities, .layer = &layer});
        for (const Plane& plane : project.job().planes(layer)) {
            const auto rules = plane.stage == Stage::Cells
                                   ? std::make_shared<const TerrainRules>(project, layer)
                                   : nullptr;
            if (rules && !rules->isEmpty()) {
                add(plane.name,
                    {.type = Type::IntGrid, .layer = &layer, .plane = &plane, .rules = rules});
                add(plane.name + " tiles", {.layer = &layer, .plane = &plane, .rules = rules});
            } else {
                add(plane.name, {.layer = &layer, .plane = &plane});
            }
        }
    }
}

QJsonArray Layers::definitions() const {
    QJsonArray all;
    for (qsizetype index = 0; index < m_entries.size(); ++index) {
        const Entry& entry = m_entries[index];
        const LayerStyle style = m_project.map().styleOf(*entry.layer);
        QJsonObject json;
        if (entry.type == Type::IntGrid) {
            json = entry.rules->definition();
            json["autoTilesKilledByOtherLayerUid"] = m_entries[index - 1].uid;
        }
        json["type"] = json["__type"] = layerTypeNames[static_cast<std::size_t>(entry.type)];
        json["uid"] = entry.uid;
        json["identifier"] = entry.identifier;
        json["doc"] = entry.identifier == entry.layer->name ? QJsonValue() : entry.layer->name;
        json["gridSize"] = m_project.gridSize();
        json["displayOpacity"] = style.opacity;
        json["pxOffsetX"] = qRound(style.offset.x());
        json["pxOffsetY"] = qRound(style.offset.y());
        json["tilesetDefUid"] = entry.plane ? tilesetUid : QJsonValue();
        all.append(withDefaults("layer", json));
    }
    return all;
}

/// LDtk derives it from the instance's offset, which gives a dual grid its extra column and row.
CellSize Layers::cellCountOf(const Entry& entry) const {
    return entry.plane && !entry.plane->offset.isNull() ? entry.plane->size : m_project.map().size;
}

QJsonObject Layers::instanceHead(const Entry& entry) const {
    const LayerStyle style = m_project.map().styleOf(*entry.layer);
    const QPoint offset = entry.plane ? entry.plane->offset : QPoint();
    const QPoint total = offset + style.offset.toPoint();
    return {{"iid", entry.plane ? m_project.iid("grid", entry.uid)
                                : m_project.iid("layer", static_cast<int>(entry.layer->id))},
            {"levelId", levelUid},
            {"layerDefUid", entry.uid},
            {"__identifier", entry.identifier},
            {"__type", layerTypeNames[static_cast<std::size_t>(entry.type)]},
            {"__cWid", cellCountOf(entry).width},
            {"__cHei", cellCountOf(entry).height},
            {"__gridSize", m_project.gridSize()},
            {"__opacity", style.opacity},
            {"pxOffsetX", offset.x()},
            {"pxOffsetY", offset.y()},
            {"__pxTotalOffsetX", total.x()},
            {"__pxTotalOffsetY", total.y()},
            {"__tilesetDefUid", entry.plane ? tilesetUid : QJsonValue()},
            {"__tilesetRelPath", entry.plane ? m_project.atlas().fileName() : QJsonValue()},
            {"overrideTilesetUid", QJsonValue()},
            {"visible", style.visible && ExportJob::isShown(*entry.layer)},
            {"optionalRules", QJsonArray()},
            {"seed", 0}};
}

Result<void> Layers::writeInstances(TextOutput& out) const {
    Separator betweenLayers(",\n");
    for (const Entry& entry : m_entries) {
        out << betweenLayers() << openedJson(instanceHead(entry)) << ",\n\"intGridCsv\":[";
        if (entry.type == Type::IntGrid)
            TW_TRY(writeValues(out, entry));
        out << "],\n\"autoLayerTiles\":[";
        if (entry.type == Type::IntGrid)
            TW_TRY(writeTiles(out, entry));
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
    const QPoint offset = m_project.map().styleOf(*entry.layer).offset.toPoint();
    Separator betweenEntities(",\n");
    for (const MapObject& object : entry.layer->as<ObjectLayer>()->objects)
        out << betweenEntities() << openedJson(m_entities.instanceOf(object, offset)) << '}';
}

Result<void> Layers::writeValues(TextOutput& out, const Entry& entry) const {
    std::vector<int> values;
    for (int y = 0; y < entry.plane->size.height; ++y) {
        TW_TRY(m_project.job().advance(*entry.plane, y));
        entry.rules->readValues(y, values);
        out << (y == 0 ? "\n" : ",\n") << values[1];
        for (int x = 1; x < entry.plane->size.width; ++x)
            out << ',' << values[x + 1];
    }
    return {};
}

Result<void> Layers::writeTiles(TextOutput& out, const Entry& entry) const {
    const CellSize count = cellCountOf(entry);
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
            if (row[x] == 0 || (rule != 0) != (entry.type == Type::IntGrid))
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
