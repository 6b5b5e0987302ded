#include "core/formats/godot/scene_values.h"

#include "core/formats/value_json.h"

#include <QLocale>
#include <QRegularExpression>

namespace tilewright::godot {

QByteArray literalOf(const Value& value, const QString& scenePath,
                     const ReferenceSpelling& reference) {
    if (reference && value.as<ObjectRef>() && !value.as<ObjectRef>()->isLink())
        return reference(value.as<ObjectRef>()->id);
    switch (value.kind()) {
    case ValueKind::Color:
        if (const std::optional<QRgb> rgba = value.as<ColorValue>()->rgba)
            return color(QColor::fromRgba(*rgba));
        [[fallthrough]];
    case ValueKind::Text:
    case ValueKind::File:
        return text(plainJsonOf(value, scenePath).toString());
    case ValueKind::Int:
    case ValueKind::Object:
        return QByteArray::number(plainJsonOf(value, scenePath).toInteger());
    case ValueKind::Float: {
        const QByteArray digits = number(*value.as<double>());
        return digits.contains('.') ? digits : digits + ".0";
    }
    case ValueKind::Bool:
        return *value.as<bool>() ? "true" : "false";
    case ValueKind::Class:
        return properties(*value.as<Properties>(), scenePath, reference);
    case ValueKind::List: {
        QByteArrayList items;
        for (const Value& item : *value.as<ValueList>())
            items.append(literalOf(item, scenePath, reference));
        return '[' + items.join(", ") + ']';
    }
    case ValueKind::Point:
        return vector(*value.as<QPointF>());
    case ValueKind::Tile:
        return literalOf(asClassIfPointOrTile(value), scenePath);
    case ValueKind::Null:
        break;
    }
    return "null";
}

QByteArray literalOf(const QJsonValue& json) {
    return literalOf(valueOfPlainJson(json), {});
}

QByteArray number(double value) {
    return qIsFinite(value) && value != 0
               ? QByteArray::number(value, 'f', QLocale::FloatingPointShortest)
               : "0";
}

QByteArray text(const QString& value) {
    QByteArray escaped = value.toUtf8();
    escaped.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r");
    return '"' + escaped.replace('\0', "") + '"';
}

QByteArray call(const QByteArray& type, const QList<double>& numbers) {
    QByteArrayList arguments;
    for (const double value : numbers)
        arguments.append(number(value));
    return type + '(' + arguments.join(", ") + ')';
}

QByteArray vector(QPointF point, const QByteArray& type) {
    return call(type, {point.x(), point.y()});
}

QByteArray vector(QSize size, const QByteArray& type) {
    return vector(QPointF(size.width(), size.height()), type);
}

QByteArray rectangle(QRect rect) {
    const QRectF exact(rect);
    return call("Rect2", {exact.x(), exact.y(), exact.width(), exact.height()});
}

QByteArray color(const QColor& value) {
    const auto share = [](float part) { return std::round(part * 1e4) / 1e4; };
    return call("Color", {share(value.redF()), share(value.greenF()), share(value.blueF()),
                          share(value.alphaF())});
}

QByteArray points(const QByteArray& type, const QPolygonF& polygon) {
    QList<double> numbers;
    for (const QPointF point : polygon)
        numbers << point.x() << point.y();
    return call(type, numbers);
}

QByteArray dictionary(const Entries& entries) {
    QByteArrayList pairs;
    for (const auto& [key, value] : entries)
        pairs.append(key + ": " + value);
    return '{' + pairs.join(", ") + '}';
}

QByteArray properties(const Properties& values, const QString& scenePath,
                      const ReferenceSpelling& reference) {
    Entries entries;
    for (const Property& property : values)
        entries.append({text(property.name), literalOf(property.value, scenePath, reference)});
    return dictionary(entries);
}

QString nodeName(const QString& name, const QString& fallback) {
    static const QRegularExpression reserved(QStringLiteral(R"([.:@/"%\\\x00-\x1f])"));
    const QString cleaned = name.simplified().replace(reserved, QStringLiteral("_"));
    return cleaned.isEmpty() ? fallback : cleaned;
}

} // namespace tilewright::godot
