#include "core/formats/ldtk/writing/value_writer.h"

#include "core/base/tr.h"
#include "core/formats/exporting/export_names.h"
#include "core/formats/ldtk/marks.h"
#include "core/formats/ldtk/numbering.h"
#include "core/formats/ldtk/project_file.h"
#include "core/formats/ldtk/writing/defaults.h"
#include "core/formats/value_json.h"
#include "core/model/typed_values.h"

#include <QJsonDocument>

namespace tilewright::ldtk {
namespace {

bool isOpaqueColor(const Value& value) {
    const auto* color = value.as<ColorValue>();
    return color && qAlpha(color->rgba.value_or(0)) == 255;
}

QJsonValue wrappedForEditor(const QJsonValue& value, ValueKind kind) {
    using enum ValueKind;
    if (value.isNull())
        return {};
    const char* wrapper = kind == Int || kind == Color ? "V_Int"
                          : kind == Float              ? "V_Float"
                          : kind == Bool               ? "V_Bool"
                                                       : "V_String";
    return QJsonObject{{"id", wrapper}, {"params", QJsonArray{value}}};
}

} // namespace

ValueWriter::ValueWriter(Naming& naming, const QStringList& reserved) : m_naming(naming) {
    UniqueNames identifiers;
    for (const QString& name : reserved)
        identifiers.take(name);
    for (const EnumType& type : naming.map().tileset.enums) {
        const QString former = markOf(type)["identifier"].toString();
        const QString identifier = identifiers.take(
            identifierOf(type.name == former + enumSuffix ? former : type.name, "Enum"));
        EnumNames& names = m_enums[&type];
        names = {naming.uidOf(Naming::Scope::Enum, identifier, markOf(type), 0), identifier};
        UniqueNames ids;
        for (const EnumChoice& choice : type.choices)
            names.ids[choice.name] = ids.take(identifierOf(choice.name, "Value"));
    }
}

QString ValueWriter::idOf(const EnumType& type, const QString& name) const {
    return m_enums.at(&type).ids.value(name);
}

QJsonArray ValueWriter::enumDefinitions(bool external) const {
    QJsonArray definitions;
    for (const EnumType& type : m_naming.map().tileset.enums) {
        if (markOf(type)["external"].toBool() != external)
            continue;
        QJsonObject json{{"uid", uidOf(type)}, {"identifier", m_enums.at(&type).identifier}};
        QJsonArray values;
        for (const EnumChoice& choice : type.choices) {
            constexpr QRgb grey = 0x8c8c8c;
            const QJsonValue icon = m_naming.rectOf(choice.icon.withFlips({}));
            if (icon.isObject())
                json["iconTilesetUid"] = icon["tilesetUid"];
            values.append(
                QJsonObject{{"id", idOf(type, choice.name)},
                            {"color", static_cast<int>(choice.color.value_or(grey) & RGB_MASK)},
                            {"tileRect", icon}});
        }
        json["values"] = values;
        definitions.append(withDefaults("enum", json));
    }
    return definitions;
}

FieldKind ValueWriter::itemKindOf(const Value& value, bool isDeclared) const {
    using enum ValueKind;
    if (const EnumType* type =
            value.isEnum() ? m_naming.map().tileset.enumType(value.typeName) : nullptr)
        return {Text, type, type->isFlags};
    switch (value.kind()) {
    case Class:
    case List:
    case Null:
        return {};
    // LDtk's points are whole cells, and its colours opaque and never unset.
    case Point:
    case Tile:
        return {isDeclared ? value.kind() : Text};
    case Color:
        return {isDeclared || isOpaqueColor(value) ? Color : Text};
    default:
        return {value.kind()};
    }
}

FieldKind ValueWriter::kindOf(const FieldType& field) const {
    if (!field.initial.as<ValueList>())
        return itemKindOf(field.initial, true);
    FieldKind kind = itemKindOf(field.item.value_or(Value()), true);
    return std::exchange(kind.isArray, true) ? FieldKind() : kind;
}

FieldKind ValueWriter::kindOf(const Value& value) const {
    const auto* items = value.as<ValueList>();
    FieldKind kind = itemKindOf(items ? items->value(0) : value, false);
    if (items && (kind.isArray || std::ranges::any_of(*items, [&](const Value& item) {
                      return item.as<ValueList>() || itemKindOf(item, false) != kind;
                  })))
        return {};
    kind.isArray |= items != nullptr;
    if (kind.enumType && !stored(value, kind))
        return kindOf(items ? Value() : Value{value.data});
    return kind;
}

QJsonObject ValueWriter::typeJson(FieldKind kind) const {
    using enum ValueKind;
    static const std::map<ValueKind, std::pair<const char*, const char*>> names{
        {Text, {"Text", "String"}},  {Int, {"Int", "Int"}},
        {Float, {"Float", "Float"}}, {Bool, {"Bool", "Bool"}},
        {Color, {"Color", "Color"}}, {File, {"Path", "FilePath"}},
        {Point, {"Point", "Point"}}, {Object, {"EntityRef", "EntityRef"}},
        {Tile, {"Tile", "Tile"}}};
    QString own = names.at(kind.item).first;
    QString shown = names.at(kind.item).second;
    if (kind.enumType) {
        own = QStringLiteral("Enum(%1)").arg(uidOf(*kind.enumType));
        shown = (markOf(*kind.enumType)["external"].toBool() ? "ExternEnum." : "LocalEnum.") +
                m_enums.at(kind.enumType).identifier;
    }
    return {{"type", "F_" + own},
            {"__type", kind.isArray ? "Array<" + shown + u'>' : shown},
            {"isArray", kind.isArray}};
}

std::optional<StoredValue> ValueWriter::stored(const Value& value, FieldKind kind,
                                               PointGrid grid) const {
    ValueList items{value};
    if (kind.enumType && kind.enumType->isFlags && value.isEnum()) {
        items.clear();
        for (const QString& name : chosenNames(*kind.enumType, value))
            items.append({name});
    } else if (kind.isArray) {
        if (!value.as<ValueList>())
            return std::nullopt;
        items = *value.as<ValueList>();
    }
    QJsonArray values;
    QJsonArray editorValues;
    for (const Value& item : std::as_const(items)) {
        const std::optional<Pair> pair = storedItem(item, kind, grid);
        if (!pair)
            return std::nullopt;
        values.append(pair->first);
        editorValues.append(wrappedForEditor(pair->second, kind.item));
    }
    return StoredValue{kind.isArray ? QJsonValue(values) : values.at(0), editorValues};
}

std::optional<ValueWriter::Pair> ValueWriter::storedItem(const Value& value, FieldKind kind,
                                                         PointGrid grid) const {
    using enum ValueKind;
    if (value.kind() == Null || (kind.enumType && value.data == Value().data))
        return Pair();
    if (kind.enumType) {
        const QString id = idOf(*kind.enumType, chosenNames(*kind.enumType, value).value(0));
        return id.isEmpty() ? std::nullopt : std::optional(Pair(id, id));
    }
    if (kind.item == Text)
        return storedText(value);
    if (kind.item == Object)
        return storedReference(value);
    if (value.kind() != kind.item && !(kind.item == Float && value.kind() == Int))
        return std::nullopt;
    if (value.data == Value::blank(kind.item).data && (kind.item == File || kind.item == Tile))
        return Pair();
    if (const auto* point = value.as<QPointF>())
        return storedPoint(*point, grid);
    if (const auto* color = value.as<ColorValue>()) {
        const QRgb rgb = color->rgba.value_or(0) & RGB_MASK;
        return isOpaqueColor(value) ? std::optional(Pair(colorText(rgb), static_cast<int>(rgb)))
                                    : std::nullopt;
    }
    if (const auto* tile = value.as<Cell>()) {
        const QJsonValue rect = m_naming.rectOf(*tile);
        QStringList parts;
        for (const char* key : {"x", "y", "w", "h"})
            parts.append(QString::number(rect[QLatin1String(key)].toInt()));
        return rect.isObject() ? std::optional(Pair(rect, parts.join(u','))) : std::nullopt;
    }
    const QJsonValue plain = plainJsonOf(value, m_naming.path());
    return Pair(plain, plain);
}

std::optional<ValueWriter::Pair> ValueWriter::storedText(const Value& value) const {
    QJsonValue json = plainJsonOf(value, m_naming.path());
    if (json.isObject() || json.isArray()) {
        const auto document =
            json.isArray() ? QJsonDocument(json.toArray()) : QJsonDocument(json.toObject());
        json = QString::fromUtf8(document.toJson(QJsonDocument::Compact));
    }
    return json.isString() ? std::optional(Pair(json, json)) : std::nullopt;
}

std::optional<ValueWriter::Pair> ValueWriter::storedReference(const Value& value) const {
    const auto* reference = value.as<ObjectRef>();
    if (!reference)
        return std::nullopt;
    const QJsonObject iids = m_naming.targetOf(*reference);
    return iids.isEmpty() ? Pair() : Pair(iids, iids["entityIid"]);
}

ValueWriter::Pair ValueWriter::storedPoint(QPointF point, PointGrid grid) const {
    const QPointF inCells = (point - grid.offset) / grid.side;
    const QPointF cell(std::floor(inCells.x()), std::floor(inCells.y()));
    if (inCells != cell + QPointF(0.5, 0.5))
        m_naming.task().warn(Tr::tr("LDtk's points are whole cells, so each point moved to the "
                                    "middle of its cell."));
    return {QJsonObject{{"cx", cell.x()}, {"cy", cell.y()}},
            QStringLiteral("%1,%2").arg(cell.x(), 0, 'f', 0).arg(cell.y(), 0, 'f', 0)};
}

} // namespace tilewright::ldtk
