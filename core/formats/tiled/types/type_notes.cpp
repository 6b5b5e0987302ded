#include "core/formats/tiled/types/type_notes.h"

#include "core/formats/exporting/tile_number.h"
#include "core/formats/tiled/document/property_elements.h"
#include "core/formats/tiled/parts/fields.h"
#include "core/io/paths.h"

#include <QFileInfo>

namespace tilewright::tiled {
namespace {

/// By its sheet's name, since Tiled gives tilesets other numbers as it likes.
void putNotedTile(QJsonObject& note, Cell cell, const Tileset& tileset) {
    const TileRef tile = cell.tile();
    if (const TileSheet* sheet = cell.isTile() ? tileset.sheet(tile.sheet) : nullptr)
        note["tile"] = QJsonArray{sheet->name, tile.pos.column, tile.pos.row,
                                  qint64{flipBitsOf(cell.flips())}};
}

Cell notedTile(const QJsonValue& note, const Tileset& tileset) {
    const QJsonValue tile = note["tile"];
    const TilePos pos{std::clamp(tile[1].toInt(), 0, limits::sheetColumns - 1),
                      std::clamp(tile[2].toInt(), 0, limits::sheetRows - 1)};
    for (const TileSheet& sheet : tileset.sheets) {
        if (tile[0] == sheet.name && sheet.has(pos))
            return Cell::ofTile({sheet.id, pos},
                                flipsOf(static_cast<TileNumber>(tile[3].toInteger())));
    }
    return {};
}

void putUnlessBare(QJsonObject& note, const QString& key, const QJsonObject& part) {
    if (!part.isEmpty())
        note[key] = part;
}

QJsonObject fieldNoteOf(const FieldType& field, const QString& owner) {
    QJsonObject note;
    if (field.least)
        note["least"] = *field.least;
    if (field.most)
        note["most"] = *field.most;
    if (field.item)
        note["item"] = propertyElements({{"item", *field.item}}, owner)[0];
    putUnusual(note, "required", field.required, false);
    putUnusual(note, "path", field.isPath, false);
    putUnusual(note, "targets", QJsonArray::fromStringList(field.targets), QJsonArray());
    putUnlessEmpty(note, "description", field.description);
    return note;
}

void applyFieldNote(const QJsonValue& note, FieldType& field, const QString& owner) {
    if (note["least"].isDouble())
        field.least = note["least"].toDouble();
    if (note["most"].isDouble())
        field.most = note["most"].toDouble();
    if (note["item"].isObject())
        field.item = valueOfElement(note["item"].toObject(), owner);
    field.required = note["required"].toBool();
    field.isPath = note["path"].toBool();
    field.targets = note["targets"].toVariant().toStringList();
    field.description = note["description"].toString();
}

/// Whether opening the map gives this type again from its template alone.
bool isToldByTemplate(const ClassType& type, const QJsonObject& model) {
    const QString name = QFileInfo(model["template"].toString()).completeBaseName();
    const qsizetype told = model.contains("type") && type.name == name ? 2 : 1;
    return model.contains("template") && model.size() == told;
}

void putObjectType(QJsonObject& note, const ClassType& type, const ObjectType& placed,
                   QJsonObject model, const Tileset& tileset, const QString& owner) {
    for (const char* key : {"id", "x", "y"})
        model.remove(key);
    putUnusual(note, "limit", placed.limit, 0);
    putUnlessEmpty(note, "scene", pathToStore(placed.scene, owner));
    if (note.isEmpty() && isToldByTemplate(type, model))
        return;
    model.remove("gid");
    note["object"] = model;
    note["anchor"] = QJsonArray{placed.model.anchor.x(), placed.model.anchor.y()};
    putNotedTile(note, placed.model.tile, tileset);
}

ObjectType placedAs(const QString& name, MapObject model) {
    model.id = {};
    if (model.className == name)
        model.className.clear();
    return {.model = model};
}

/// Null if an enumeration has the name.
ClassType* findOrAddClass(Tileset& tileset, const QString& name) {
    if (name.isEmpty() || tileset.enumType(name))
        return nullptr;
    const auto found = std::ranges::find(tileset.classes, name, &ClassType::name);
    return found == tileset.classes.end() ? &tileset.classes.emplace_back(ClassType{.name = name})
                                          : &*found;
}

} // namespace

QJsonObject typeNoteOf(const Tileset& tileset, const QMap<QString, QJsonObject>& models,
                       const QString& owner) {
    QJsonObject notes;
    for (const EnumType& type : tileset.enums) {
        QJsonObject choices;
        for (const EnumChoice& choice : type.choices) {
            QJsonObject note;
            putColor(note, "color", choice.color);
            putNotedTile(note, choice.icon, tileset);
            putUnlessBare(choices, choice.name, note);
        }
        if (!choices.isEmpty())
            notes[type.name] = QJsonObject{{"choices", choices}};
    }
    for (const ClassType& type : tileset.classes) {
        QJsonObject note;
        if (type.object)
            putObjectType(note, type, *type.object, models[type.name], tileset, owner);
        QJsonObject fields;
        for (const FieldType& field : type.fields)
            putUnlessBare(fields, field.name, fieldNoteOf(field, owner));
        putUnlessBare(note, "fields", fields);
        putUnlessBare(notes, type.name, note);
    }
    return notes;
}

Result<void> applyTypeNote(const QJsonObject& notes, Tileset& tileset, const ModelReader& readModel,
                           const QString& owner) {
    for (EnumType& type : tileset.enums) {
        for (EnumChoice& choice : type.choices) {
            QJsonObject note = notes[type.name]["choices"][choice.name].toObject();
            choice.color = takeColor(note, "color");
            choice.icon = notedTile(note, tileset);
        }
    }
    for (ClassType& type : tileset.classes) {
        for (FieldType& field : type.fields)
            applyFieldNote(notes[type.name]["fields"][field.name], field, owner);
    }
    for (auto entry = notes.begin(); entry != notes.end(); ++entry) {
        const QJsonValue note = *entry;
        if (!note["object"].isObject())
            continue;
        TW_ASSIGN(MapObject model, readModel(note["object"].toObject(), notedTile(note, tileset)));
        model.anchor = bounded({note["anchor"][0].toDouble(), note["anchor"][1].toDouble()});
        if (ClassType* type = findOrAddClass(tileset, entry.key())) {
            type->object = placedAs(entry.key(), model);
            type->object->limit = std::clamp(note["limit"].toInt(), 0, 1'000'000'000);
            type->object->scene = pathFromStored(note["scene"].toString(), owner);
        }
    }
    return {};
}

void addTemplateType(Tileset& tileset, MapObject model, const QString& file) {
    const auto isLinkedAlike = [&](const ClassType& type) {
        return type.object && keptIn(type.object->model.foreign).value("template") == file;
    };
    if (std::ranges::any_of(tileset.classes, isLinkedAlike))
        return;
    for (const QString& name : {model.className, QFileInfo(file).completeBaseName()}) {
        if (ClassType* type = findOrAddClass(tileset, name); type && !type->object) {
            type->object = placedAs(name, std::move(model));
            return;
        }
    }
}

} // namespace tilewright::tiled
