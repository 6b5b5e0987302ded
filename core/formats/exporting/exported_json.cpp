#include "core/formats/exporting/exported_json.h"

#include "core/io/files.h"

#include <QJsonDocument>

namespace tilewright {

QJsonValue exportedValue(const Property& property, const QString& exportPath) {
    return property.type == PropertyType::File ? pathToStore(property.value.toString(), exportPath)
                                               : property.value;
}

QJsonObject exportedProperties(const Properties& properties, const QString& exportPath) {
    QJsonObject values;
    for (const Property& property : properties)
        values.insert(property.name, exportedValue(property, exportPath));
    return values;
}

QJsonArray framesJson(const ExportTile& tile) {
    QJsonArray frames;
    for (const ExportFrame& frame : tile.animation)
        frames.append(QJsonObject{{"tile", frame.index}, {"milliseconds", frame.milliseconds}});
    return frames;
}

QJsonArray pointsJson(const QPolygonF& points) {
    QJsonArray pairs;
    for (const QPointF point : points)
        pairs.append(QJsonArray{point.x(), point.y()});
    return pairs;
}

QByteArray openedJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact).chopped(1);
}

} // namespace tilewright
