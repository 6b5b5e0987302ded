#pragma once

#include "core/model/image_source.h"
#include "core/model/properties.h"

#include <QJsonArray>

namespace tilewright::tiled {

// The pieces that maps, layers, objects, tilesets and tiles have in common. Each `take...` removes
// what it understands from an element; whatever is left at the end is kept to be written back.
// `owner` is the file that the element is in.

inline constexpr QLatin1String foreignKey("tiled");

Foreign keep(const QJsonObject& rest);
QJsonObject keptIn(const Foreign& foreign);
bool cameFromTiled(const Foreign& foreign);

/// Brought within what a `.twmap` file can hold.
double bounded(double number);
QPointF bounded(QPointF point);

std::optional<QRgb> takeColor(QJsonObject& element, const char* key);
void putColor(QJsonObject& element, const char* key, std::optional<QRgb> color);

/// Undefined for the usual value. That stays in the element, so that a file goes on stating it.
QJsonValue takeUnusual(QJsonObject& element, const char* key, const QJsonValue& usual);
void putUnusual(QJsonObject& element, const char* key, const QJsonValue& value,
                const QJsonValue& usual);

/// Objects and tiles have a "type", which Tiled 1.9 alone calls "class".
QString takeTypeName(QJsonObject& element);
void putUnlessEmpty(QJsonObject& element, const char* key, const QString& text);

/// Properties of a type that the model lacks stay in the element.
Properties takeProperties(QJsonObject& element, const QString& owner);
void putProperties(QJsonObject& element, const Properties& properties, const QString& owner);

/// What Tiled's format has no place for, as JSON in a string property that Tiled preserves.
QJsonObject takeNote(QJsonObject& element);
void putNote(QJsonObject& element, const QJsonObject& note);

/// The "image" itself stays in the element, which tells later how the file was named.
ImageSource takeImage(QJsonObject& element, const QString& owner);
/// Like Tiled, this goes by the image, and by what the element declares only if that is missing.
QSize imageSizeOf(const ImageSource& image, const QJsonObject& element);

} // namespace tilewright::tiled
