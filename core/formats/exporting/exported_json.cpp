#include "core/formats/exporting/exported_json.h"

#include <QJsonDocument>

namespace tilewright {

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
