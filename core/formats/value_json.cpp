#include "core/formats/value_json.h"

#include "core/io/files.h"

#include <QColor>
#include <QJsonArray>

namespace tilewright {
namespace {

bool isUrl(const QString& path) {
    return path.contains(u"://");
}

Properties membersOfTile(Cell cell) {
    if (!cell.isTile())
        return {};
    const TileRef tile = cell.tile();
    Properties members{{"column", {tile.pos.column}},
                       {"row", {tile.pos.row}},
                       {"sheet", {static_cast<int>(tile.sheet)}}};
    if (const Flips flips = cell.flips(); flips.any())
        members += Properties{{"flip_diagonal", {flips.diagonal}},
                              {"flip_horizontal", {flips.horizontal}},
                              {"flip_vertical", {flips.vertical}}};
    return members;
}

} // namespace

QJsonValue plainJsonOf(const Value& value, const QString& owner) {
    switch (value.kind()) {
    case ValueKind::Text:
        return *value.as<QString>();
    case ValueKind::Int:
        return *value.as<qint64>();
    case ValueKind::Float:
        return *value.as<double>();
    case ValueKind::Bool:
        return *value.as<bool>();
    case ValueKind::Color: {
        const std::optional<QRgb> rgba = value.as<ColorValue>()->rgba;
        return rgba ? QColor::fromRgba(*rgba).name(QColor::HexArgb) : QString();
    }
    case ValueKind::File: {
        const QString& path = value.as<FileValue>()->path;
        return isUrl(path) ? path : pathToStore(path, owner);
    }
    case ValueKind::Object:
        return static_cast<int>(value.as<ObjectRef>()->id);
    case ValueKind::Class:
        return plainJsonOf(*value.as<Properties>(), owner);
    case ValueKind::List: {
        QJsonArray items;
        for (const Value& item : *value.as<ValueList>())
            items.append(plainJsonOf(item, owner));
        return items;
    }
    case ValueKind::Point:
    case ValueKind::Tile:
        return plainJsonOf(asClassIfPointOrTile(value), owner);
    case ValueKind::Null:
        break;
    }
    return QJsonValue::Null;
}

QJsonObject plainJsonOf(const Properties& properties, const QString& owner) {
    QJsonObject json;
    for (const Property& property : properties)
        json.insert(property.name, plainJsonOf(property.value, owner));
    return json;
}

Value valueOfPlainJson(const QJsonValue& json) {
    if (json.isString())
        return {json.toString()};
    if (json.isBool())
        return {json.toBool()};
    if (json.isDouble())
        return json.toInteger(0) == json.toInteger(1) ? Value{json.toInteger()}
                                                      : Value{json.toDouble()};
    if (json.isObject()) {
        const QJsonObject object = json.toObject();
        Properties members;
        for (auto member = object.begin(); member != object.end(); ++member)
            members.append({member.key(), valueOfPlainJson(member.value())});
        return {members};
    }
    if (!json.isArray())
        return Value::blank(ValueKind::Null);
    ValueList items;
    for (const QJsonValue item : json.toArray())
        items.append(valueOfPlainJson(item));
    return {items};
}

Value valueOfPlainJson(const QJsonValue& json, ValueKind kind, const QString& owner) {
    const QString text = json.toString();
    if (json.isUndefined() || (json.isString() && text.isEmpty()))
        return Value::blank(kind);
    if (kind == ValueKind::Float && json.isDouble())
        return {json.toDouble()};
    if (kind == ValueKind::Object && json.toInt(-1) >= 0)
        return {ObjectRef{ObjectId{json.toInt()}}};
    if (kind == ValueKind::Color && QColor::isValidColorName(text))
        return {ColorValue{QColor::fromString(text).rgba()}};
    if (kind == ValueKind::File && json.isString())
        return {FileValue{isUrl(text) ? text : pathFromStored(text, owner)}};
    return valueOfPlainJson(json);
}

Value asClassIfPointOrTile(const Value& value) {
    if (const auto* point = value.as<QPointF>())
        return {Properties{{"x", {point->x()}}, {"y", {point->y()}}}, value.typeName};
    return value.as<Cell>() ? Value{membersOfTile(*value.as<Cell>()), value.typeName} : value;
}

} // namespace tilewright
