#include "core/base/tr.h"
#include "core/formats/native/envelope.h"
#include "core/formats/native/layer_rows.h"
#include "core/formats/native/map_text.h"
#include "core/formats/native/tileset_file.h"

#include <set>

namespace tilewright::native {
namespace {

Result<void> readLayerRows(const Map& map, Layer& layer, const QJsonValue& value,
                           FieldReader& reader) {
    const FieldReader::Step step(reader, "rows");
    TW_ASSIGN(const QJsonObject rows, reader.objectIn(value));
    if (auto* grid = layer.as<GridLayer>()) {
        TW_ASSIGN(grid->cells, readCellRows(map, rows, reader));
    } else {
        TW_ASSIGN(layer.as<ObjectLayer>()->objects, readObjectRows(rows, reader));
    }
    return {};
}

Result<Layer> emptyLayerOfKind(const QJsonValue& kind, FieldReader& reader) {
    const FieldReader::Step step(reader, "kind");
    TW_ASSIGN(const int index, reader.choiceIn(kind, {layerKinds.begin(), layerKinds.end()}));
    const std::array<decltype(Layer::content), layerKinds.size()> contents{
        GridLayer{}, ObjectLayer{}, ImageLayer{}, GroupLayer{}};
    return Layer{.content = contents[index]};
}

Result<Layer> readLayer(const Map& map, const QJsonValue& value, Extent extent,
                        FieldReader& reader) {
    TW_ASSIGN(QJsonObject json, reader.objectIn(value));
    TW_ASSIGN(Layer layer, emptyLayerOfKind(json.take(u"kind"), reader));
    TW_TRY(reader.take(json, layer));
    TW_TRY(std::visit([&](auto& content) { return reader.take(json, content); }, layer.content));
    if (map.layer(layer.id))
        return reader.refuse(Tr::tr("Two layers have the id %1.").arg(static_cast<int>(layer.id)));
    if (layer.as<ObjectLayer>() || (layer.as<GridLayer>() && extent == Extent::File))
        TW_TRY(readLayerRows(map, layer, json.take(u"rows"), reader));
    reader.warnOfUnread(json);
    return layer;
}

/// `groups` are those around the layer before this one, outermost first.
Result<void> enterGroups(QList<LayerId>& groups, const Layer& layer, const FieldReader& reader) {
    while (!groups.isEmpty() && groups.last() != layer.parent)
        groups.removeLast();
    if (groups.isEmpty() && layer.parent != noLayer)
        return reader.refuse(Tr::tr("A layer must follow the group that it names as its parent."));
    if (groups.size() > limits::groupDepth)
        return reader.refuse(
            Tr::tr("Groups can be nested at most %1 deep.").arg(limits::groupDepth));
    if (layer.as<GroupLayer>())
        groups.append(layer.id);
    return {};
}

Result<void> readLayers(Map& map, const QJsonValue& value, Extent extent, FieldReader& reader) {
    const FieldReader::Step step(reader, "layers");
    TW_ASSIGN(const QJsonArray layers, reader.arrayIn(value));
    TW_TRY(limits::checkLayerCount(layers.size(), reader.file()));
    QList<LayerId> groups;
    for (qsizetype index = 0; index < layers.size(); ++index) {
        const FieldReader::Step item(reader, QString::number(index));
        TW_TRY(
            reader.task().advance(static_cast<double>(index) / static_cast<double>(layers.size())));
        TW_ASSIGN(Layer layer, readLayer(map, layers[index], extent, reader));
        TW_TRY(enterGroups(groups, layer, reader));
        map.layers.append(std::move(layer));
    }
    return {};
}

/// An object that two branches moved to different rows is there twice after their merge.
void renumberRepeatedObjects(Map& map, const FieldReader& reader) {
    std::set<ObjectId> used;
    std::vector<MapObject*> repeated;
    for (Layer& layer : map.layers) {
        auto* content = layer.as<ObjectLayer>();
        for (qsizetype index = 0; content && index < content->objects.size(); ++index) {
            if (!used.insert(content->objects[index].id).second)
                repeated.push_back(&content->objects[index]);
        }
    }
    if (!repeated.empty())
        reader.warn(Tr::tr("Two objects had the id %1. Both are kept, one with a new id.")
                        .arg(static_cast<int>(repeated.front()->id)));
    std::int32_t next = 1;
    for (MapObject* object : repeated) {
        while (!used.insert(ObjectId{next}).second)
            ++next;
        object->id = ObjectId{next};
    }
}

Result<Tileset> readLinkedTileset(const QString& path, const QString& mapFile, Task& task) {
    return readTilesetFile(path, task).map_error([&](const Error& error) {
        return Error{error.code, Tr::tr("Its tileset cannot be used. %1").arg(error.text()),
                     mapFile};
    });
}

} // namespace

Result<Map> readMapText(QByteArray text, Extent extent, const QString& file, Task& task) {
    TW_ASSIGN(QJsonObject json, openEnvelope(text, mapFormatName, file));
    text.clear();
    FieldReader reader(file, task);
    Map map;
    TW_TRY(reader.take(json, map));
    TW_TRY(limits::checkMapSize(map.size.width, map.size.height, file));
    TW_TRY(limits::checkTileSize(map.tileSize.width(), map.tileSize.height(), file));
    TW_TRY(checkTilesetIds(map.tileset, file));
    if (extent == Extent::File && !map.tileset.file.isEmpty()) {
        TW_ASSIGN(map.tileset, readLinkedTileset(map.tileset.file, file, task));
    }
    TW_TRY(readLayers(map, json.take(u"layers"), extent, reader));
    reader.warnOfUnread(json);
    renumberRepeatedObjects(map, reader);
    return map;
}

} // namespace tilewright::native
