#include "core/edit/types/value_conversion.h"

#include "core/model/find_by_id.h"
#include "core/model/typed_values.h"

#include <QColor>
#include <QDir>
#include <QLocale>

#include <cmath>

namespace tilewright {
namespace {

/// Every simple kind converts by way of its text.
std::optional<QString> plainTextOf(const Tileset& tileset, const Value& value) {
    const EnumType* type = value.isEnum() ? tileset.enumType(value.typeName) : nullptr;
    if (type && enumValue(*type, chosenNames(*type, value)) == value)
        return chosenNames(*type, value).join(u',');
    if (const auto* text = value.as<QString>())
        return *text;
    if (const auto* number = value.as<qint64>())
        return QString::number(*number);
    if (const auto* number = value.as<double>())
        return QString::number(*number, 'f', QLocale::FloatingPointShortest);
    if (const auto* flag = value.as<bool>())
        return QString(*flag ? "true" : "false");
    if (const auto* color = value.as<ColorValue>())
        return color->rgba ? QColor::fromRgba(*color->rgba).name(QColor::HexArgb) : QString();
    if (const auto* file = value.as<FileValue>())
        return file->path;
    if (const auto* reference = value.as<ObjectRef>(); reference && !reference->isLink())
        return QString::number(static_cast<int>(reference->id));
    return std::nullopt;
}

std::optional<Value> choiceOfText(const EnumType& type, const QString& text) {
    const QStringList names = chosenNames(type, {text});
    const auto isChoice = [&](const QString& name) { return findByName(type.choices, name); };
    if (!std::ranges::all_of(names, isChoice) || (names.isEmpty() && !type.isFlags))
        return std::nullopt;
    return enumValue(type, names);
}

std::optional<Value> simpleValueOfText(const QString& text, ValueKind kind) {
    const QString word = text.trimmed().toLower();
    const QString digits = word == u"true" ? "1" : word == u"false" ? "0" : word;
    bool isWhole = false;
    bool isNumber = false;
    const qint64 whole = digits.toLongLong(&isWhole);
    const double number = digits.toDouble(&isNumber);
    if (kind == ValueKind::Text)
        return Value{text};
    if (kind == ValueKind::Int && isWhole)
        return Value{whole};
    if (kind == ValueKind::Float && isNumber && std::isfinite(number) &&
        (!isWhole || QString::number(number, 'f', 0) == QString::number(whole)))
        return Value{number};
    if (kind == ValueKind::Bool && isWhole && (whole == 0 || whole == 1))
        return Value{whole == 1};
    if (kind == ValueKind::Color && QColor::isValidColorName(word))
        return Value{ColorValue{QColor::fromString(word).rgba()}};
    if (kind == ValueKind::Object && isWhole && whole >= 0 && std::in_range<std::int32_t>(whole))
        return Value{ObjectRef{static_cast<ObjectId>(whole)}};
    if (kind == ValueKind::File && (text.contains(u"://") || QDir::isAbsolutePath(text)))
        return Value{FileValue{text}};
    if ((kind == ValueKind::Color || kind == ValueKind::File) && text.isEmpty())
        return Value::blank(kind);
    return std::nullopt;
}

} // namespace

bool hasKindOf(const Value& value, const Value& model) {
    return value.kind() == model.kind() && value.typeName == model.typeName;
}

std::optional<Value> convertedValue(const Tileset& tileset, const Value& value,
                                    const Value& model) {
    if (hasKindOf(value, model))
        return value;
    if (value.kind() == ValueKind::Null)
        return std::nullopt;
    if (model.as<ValueList>())
        return Value{value.as<ValueList>() ? *value.as<ValueList>() : ValueList{value}};
    if (const auto* items = value.as<ValueList>())
        return items->size() == 1 ? convertedValue(tileset, items->first(), model) : std::nullopt;
    if (value.as<Properties>() && model.as<Properties>())
        return Value{value.data, model.typeName};
    const std::optional<QString> text = plainTextOf(tileset, value);
    if (!text)
        return std::nullopt;
    const EnumType* type = model.isEnum() ? tileset.enumType(model.typeName) : nullptr;
    // A numbered choice and a whole number are each other's value.
    if (value.as<qint64>() && model.as<qint64>() && value.isEnum() != model.isEnum())
        return Value{value.data, model.typeName};
    return type ? choiceOfText(*type, *text) : simpleValueOfText(*text, model.kind());
}

Value blankOfType(const Tileset& tileset, const QString& typeName) {
    const EnumType* type = tileset.enumType(typeName);
    if (!type)
        return {Properties(), typeName};
    const bool startsEmpty = type->isFlags || type->choices.isEmpty();
    return enumValue(*type, startsEmpty ? QStringList() : QStringList{type->choices.first().name});
}

} // namespace tilewright
