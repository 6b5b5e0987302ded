#include "core/model/typed_values.h"

namespace tilewright {
namespace {

class DefaultFiller {
public:
    explicit DefaultFiller(const Tileset& tileset) : m_tileset(tileset) {}

    /// `given` is the part of `members` that the owner set, and null where it set nothing.
    void fillMembers(Properties& members, const QString& className, const Properties* given) {
        const ClassType* type = m_tileset.classType(className);
        if (type && !given && (m_open.contains(className) || m_defaultsLeft <= 0))
            return;
        if (type) {
            Properties defaults;
            for (const FieldType& field : type->fields)
                defaults.append({field.name, field.initial});
            m_defaultsLeft -= defaults.size();
            members = overlaidValues(std::move(defaults), members);
        }
        m_open.append(className);
        for (Property& member : members)
            fill(member.value, given ? valueNamed(*given, member.name) : nullptr);
        m_open.removeLast();
    }

private:
    void fill(Value& value, const Value* given) {
        if (auto* members = value.as<Properties>()) {
            fillMembers(*members, value.typeName, given ? given->as<Properties>() : nullptr);
        } else if (auto* items = value.as<ValueList>()) {
            const ValueList* own = given ? given->as<ValueList>() : nullptr;
            for (qsizetype index = 0; index < items->size(); ++index)
                fill((*items)[index], own ? &own->at(index) : nullptr);
        }
    }

    const Tileset& m_tileset;
    QStringList m_open;
    /// A few classes that each hold several of the next would otherwise come to billions of values.
    qsizetype m_defaultsLeft = 100'000;
};

/// The bits of a whole number that flags can use.
constexpr qsizetype flagBits = 63;

} // namespace

const TileData* tileDataOf(const Tileset& tileset, Cell tile) {
    const TileSheet* sheet = tile.isTile() ? tileset.sheet(tile.tile().sheet) : nullptr;
    if (!sheet)
        return nullptr;
    const auto found = sheet->tiles.constFind(tile.tile().pos);
    return found == sheet->tiles.cend() ? nullptr : &*found;
}

const FieldType* fieldOf(const Tileset& tileset, const QString& className, const QString& name) {
    const ClassType* type = tileset.classType(className);
    if (!type)
        return nullptr;
    const auto found = std::ranges::find(type->fields, name, &FieldType::name);
    return found == type->fields.end() ? nullptr : &*found;
}

Properties overlaidValues(Properties under, const Properties& over) {
    if (under.isEmpty())
        return over;
    for (const auto& [name, value] : over) {
        Value* present = editValueNamed(under, name);
        if (!present)
            under.append({name, value});
        else if (present->as<Properties>() && value.as<Properties>() &&
                 (value.typeName.isEmpty() || value.typeName == present->typeName))
            present->data = overlaidValues(*present->as<Properties>(), *value.as<Properties>());
        else
            *present = value;
    }
    return under;
}

Properties effectiveValues(const Tileset& tileset, const QString& className,
                           const Properties& own) {
    Properties values = own;
    if (!tileset.classes.isEmpty())
        DefaultFiller(tileset).fillMembers(values, className, &own);
    return values;
}

QString classOf(const Tileset& tileset, const MapObject& object) {
    const TileData* tile = object.className.isEmpty() ? tileDataOf(tileset, object.tile) : nullptr;
    return tile ? tile->className : object.className;
}

Properties effectiveValues(const Tileset& tileset, const MapObject& object) {
    const TileData* tile = tileDataOf(tileset, object.tile);
    return effectiveValues(tileset, classOf(tileset, object),
                           tile ? overlaidValues(tile->properties, object.properties)
                                : object.properties);
}

std::optional<QRgb> objectColor(const Tileset& tileset, const MapObject& object,
                                const ObjectLayer& layer) {
    const ClassType* type = tileset.classType(classOf(tileset, object));
    return type && type->color ? type->color : layer.color;
}

QStringList chosenNames(const EnumType& type, const Value& value) {
    if (const auto* text = value.as<QString>()) {
        if (type.isFlags)
            return text->split(u',', Qt::SkipEmptyParts);
        return text->isEmpty() ? QStringList() : QStringList{*text};
    }
    QStringList names;
    const auto* number = value.as<qint64>();
    for (qsizetype index = 0; number && index < type.choices.size(); ++index) {
        if (type.isFlags ? index < flagBits && (*number >> index & 1) != 0 : *number == index)
            names.append(type.choices[index].name);
    }
    return names;
}

Value enumValue(const EnumType& type, const QStringList& names) {
    if (!type.isNumbered)
        return {type.isFlags ? names.join(u',') : names.value(0), type.name};
    qint64 number = 0;
    for (qsizetype index = 0; index < type.choices.size(); ++index) {
        if (!names.contains(type.choices[index].name))
            continue;
        if (!type.isFlags)
            return {qint64{index}, type.name};
        if (index < flagBits)
            number |= qint64{1} << index;
    }
    return {number, type.name};
}

MapObject objectOfType(const ClassType& type) {
    MapObject object = type.object ? type.object->model : MapObject();
    object.id = {};
    object.position = {};
    // A second template of one class is a type of its own, but its objects are of that class.
    if (object.className.isEmpty())
        object.className = type.name;
    return object;
}

QList<ObjectPlace> objectsOfClass(const Map& map, const QString& className) {
    QList<ObjectPlace> found;
    for (const Layer& layer : map.layers) {
        const auto* content = layer.as<ObjectLayer>();
        if (!content)
            continue;
        for (const MapObject& object : content->objects) {
            if (classOf(map.tileset, object) == className)
                found.append({layer.id, object.id});
        }
    }
    return found;
}

bool isAtLimit(const Map& map, const ClassType& type) {
    return type.object && type.object->limit > 0 &&
           objectsOfClass(map, type.name).size() >= type.object->limit;
}

} // namespace tilewright
