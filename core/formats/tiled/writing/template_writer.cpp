#include "core/formats/tiled/writing/template_writer.h"

namespace tilewright::tiled {

Result<void> writeTemplates(const Tileset& tileset, const QMap<QString, QJsonObject>& models,
                            TilesetWriter& tilesets, Companions& companions, Task& task) {
    UniqueNames names;
    for (const ClassType& type : tileset.classes) {
        QJsonObject object = models[type.name];
        if (!type.object || object.contains("template"))
            continue;
        for (const char* key : {"id", "x", "y"})
            object.remove(key);
        QJsonObject root{{"type", "template"}};
        if (object.contains("gid")) {
            TW_ASSIGN(const TilesetWriter::External file,
                      tilesets.fileOf(*tileset.sheet(type.object->model.tile.tile().sheet)));
            root["tileset"] = QJsonObject{{"firstgid", 1}, {"source", file.name}};
            object["gid"] = object.value("gid").toInteger() - file.first + 1;
        }
        root["object"] = object;
        const QString key = names.take(asciiIdentifier(type.name, "object").left(64));
        TW_TRY(companions.addDocument("type-" + key, "tx", root, task));
    }
    return {};
}

} // namespace tilewright::tiled
