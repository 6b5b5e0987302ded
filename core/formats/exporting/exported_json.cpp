#include "core/formats/exporting/exported_json.h"

#include <QJsonDocument>

namespace tilewright {

QJsonArray framesJson(const ExportTile& tile) {
    QJsonArray frames;
    for (const ExportFrame& frame : tile.animation)
        frames.append(QJsonObject{{"tile", frame.index}, {"milliseconds", frame.milliseconds}});
    return frames;
}

QJsonArray boxesJson(const QList<QRect>& boxes) {
    QJsonArray all;
    for (const QRect box : boxes)
        all.append(QJsonArray{box.x(), box.y(), box.width(), box.height()});
    return all;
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
