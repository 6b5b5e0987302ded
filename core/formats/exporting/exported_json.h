#pragma once

#include "core/formats/exporting/export_atlas.h"

#include <QJsonArray>

namespace tilewright {

/// A property's value, with a file named relative to the export.
QJsonValue exportedValue(const Property& property, const QString& exportPath);
QJsonObject exportedProperties(const Properties& properties, const QString& exportPath);

/// `[{"tile": 3, "milliseconds": 250}, ...]`
QJsonArray framesJson(const ExportTile& tile);
/// `[[x, y], ...]`
QJsonArray pointsJson(const QPolygonF& points);

/// An object's text without its closing brace, so that streamed members can follow.
QByteArray openedJson(const QJsonObject& object);

} // namespace tilewright
