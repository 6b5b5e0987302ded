#pragma once

#include "core/model/properties.h"

#include <QColor>
#include <QPolygonF>

#include <functional>

/// Values as Godot's text scenes spell them.
namespace tilewright::godot {

QByteArray number(double value);
QByteArray text(const QString& value);
/// Such as `Vector2(1, 2)`.
QByteArray call(const QByteArray& type, const QList<double>& numbers);
QByteArray vector(QPointF point, const QByteArray& type = "Vector2");
QByteArray vector(QSize size, const QByteArray& type = "Vector2");
QByteArray rectangle(QRect rect);
QByteArray color(const QColor& value);
QByteArray points(const QByteArray& type, const QPolygonF& polygon);

/// Keys and their values, both already spelt.
using Entries = QList<std::pair<QByteArray, QByteArray>>;
QByteArray dictionary(const Entries& entries);

/// Spells a reference to an object. Without one, that is the object's id.
using ReferenceSpelling = std::function<QByteArray(ObjectId)>;
QByteArray literalOf(const Value& value, const QString& scenePath,
                     const ReferenceSpelling& reference = {});
QByteArray literalOf(const QJsonValue& json);
/// A dictionary by name, which unlike Godot's metadata takes any text as a key.
QByteArray properties(const Properties& values, const QString& scenePath,
                      const ReferenceSpelling& reference = {});

/// `name` without the characters that node paths reserve, or `fallback` if it is blank.
QString nodeName(const QString& name, const QString& fallback);

} // namespace tilewright::godot
