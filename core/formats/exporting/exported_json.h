#pragma once

#include "core/formats/exporting/export_atlas.h"
#include "core/formats/value_json.h"

#include <QJsonArray>

namespace tilewright {

/// `[{"tile": 3, "milliseconds": 250}, ...]`
QJsonArray framesJson(const ExportTile& tile);
/// `[[x, y, width, height], ...]`
QJsonArray boxesJson(const QList<QRect>& boxes);
/// `[[x, y], ...]`
QJsonArray pointsJson(const QPolygonF& points);
QJsonObject textStyleJson(const TextStyle& style);
/// Each enumeration and class by its name. Files are named relative to `owner`.
QJsonObject typesJson(const Tileset& tileset, const QString& owner);

/// An object's text without its closing brace, so that streamed members can follow.
QByteArray openedJson(const QJsonObject& object);

} // namespace tilewright
