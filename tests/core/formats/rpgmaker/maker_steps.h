#pragma once

#include "core/edit/cells/painting.h"
#include "core/formats/rpgmaker/conventions.h"
#include "core/formats/rpgmaker/project.h"
#include "tests/support/maker_samples.h"
#include "tests/support/programs.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace tilewright {

inline QString makerSample(const QString& relative) {
    return sharedPath("data/rpgmaker/" + relative);
}

inline void paintKind(Map& map, int kind, CellRect area, int plane = 0) {
    paintCells(map, map.conventions->numberedLayers(map)[plane].id, CellSet(area),
               Cell::ofTerrain(static_cast<TerrainId>(kind)));
}

inline QList<MapObject>& eventsOf(Map& map) {
    return map.layers.last().as<ObjectLayer>()->objects;
}

/// Of a map as `judgedData` gives it.
inline int storedId(const QJsonValue& map, int plane, CellPos pos) {
    return map["data"][(plane * map["height"].toInt() + pos.y) * map["width"].toInt() + pos.x]
        .toInt();
}

/// The entry with this id in a Ruby hash or a JSON list.
inline QJsonValue entryWithId(const QJsonValue& entries, int id) {
    return entries.isArray() ? entries[id] : entries[QString::number(id)];
}

/// A string with or without an encoding.
inline QString judgedText(const QJsonValue& value) {
    return value.isObject() ? value["bytes"].toString() : value.toString();
}

/// An MV map of this size with only these values, by index.
inline QByteArray mvMapText(CellSize size, const QMap<int, QByteArray>& values = {}) {
    QByteArrayList data;
    for (int index = 0; index < 6 * size.area(); ++index)
        data.append(values.value(index, "0"));
    return QStringLiteral("{\n\"height\":%1,\"scrollType\":0,\"tilesetId\":1,\"width\":%2,"
                          "\n\"data\":[%3],\n\"events\":[\n]\n}")
        .arg(size.height)
        .arg(size.width)
        .arg(data.join(','))
        .toUtf8();
}

} // namespace tilewright
