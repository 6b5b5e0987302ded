#include "core/formats/godot/scene_values.h"

#include "core/formats/exporting/exported_json.h"

#include <QLocale>
#include <QRegularExpression>

namespace tilewright::godot {
namespace {

QByteArray fromJson(const QJsonValue& value) {
    if (value.isBool())
        return value.toBool() ? "true" : "false";
    if (value.isDouble())
        return number(value.toDouble());
    if (value.isObject()) {
        const QJsonObject members = value.toObject();
        Entries entries;
        for (auto member = members.begin(); member != members.end(); ++member)
            entries.append({text(member.key()), fromJson(member.value())});
        return dictionary(entries);
    }
    if (value.isArray()) {
        QByteArrayList items;
        for (const auto& item : value.toArray())
            items.append(fromJson(item));
        return '[' + items.join(", ") + ']';
    }
    return value.isString() ? text(value.toString()) : "null";
}

QByteArray fromProperty(const Property& property, const QString& scenePath) {
    if (const QColor value(property.value.toString());
        property.type == PropertyType::Color && value.isValid())
        return color(value);
    const QByteArray spelt = fromJson(exportedValue(property, scenePath));
    const bool looksWhole = property.value.isDouble() && !spelt.contains('.');
    return property.type == PropertyType::Float && looksWhole ? spelt + ".0" : spelt;
}

} // namespace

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

QByteArray properties(const Properties& values, const QString& scenePath) {
    Entries entries;
    for (const Property& property : values)
        entries.append({text(property.name), fromProperty(property, scenePath)});
    return dictionary(entries);
}

QString nodeName(const QString& name, const QString& fallback) {
    static const QRegularExpression reserved(QStringLiteral(R"([.:@/"%\\\x00-\x1f])"));
    const QString cleaned = name.simplified().replace(reserved, QStringLiteral("_"));
    return cleaned.isEmpty() ? fallback : cleaned;
}

} // namespace tilewright::godot
