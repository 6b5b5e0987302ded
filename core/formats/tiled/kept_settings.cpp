#include "core/formats/tiled/kept_settings.h"

#include "core/formats/tiled/document/document.h"
#include "core/formats/tiled/parts/fields.h"
#include "core/formats/tiled/parts/templates.h"

namespace tilewright::tiled {
namespace {

/// An undefined value removes the key.
void changeKept(Foreign& foreign, const QString& key, const QJsonValue& value) {
    QJsonObject kept = keptIn(foreign);
    kept.insert(key, value);
    foreign.insert(foreignKey, kept.isEmpty() ? QJsonValue::Undefined : QJsonValue(kept));
}

QJsonObject sizeElement(QSize size) {
    return {{"width", size.width()}, {"height", size.height()}};
}

} // namespace

QString templateNameOf(const MapObject& object) {
    return keptIn(object.foreign).value("template").toString();
}

void detachFromTemplate(MapObject& object) {
    for (const char* key : {"template", overridesKey})
        changeKept(object.foreign, key, QJsonValue::Undefined);
}

std::optional<QSize> savedChunkSizeOf(const Map& map) {
    const QJsonObject kept = keptIn(map.foreign);
    const bool hasChunks = kept["editorsettings"]["chunksize"].isObject() ||
                           (map.origin && cameFromTiled(map.foreign));
    return hasChunks ? std::optional(chunkSizeOf(kept)) : std::nullopt;
}

void setSavedChunkSize(Map& map, QSize size) {
    QJsonObject settings = keptIn(map.foreign).value("editorsettings").toObject();
    settings["chunksize"] = sizeElement(size);
    changeKept(map.foreign, "editorsettings", settings);
}

std::optional<EditingGrid> editingGridOf(const TileSheet& sheet) {
    const QJsonValue grid = keptIn(sheet.foreign).value("grid");
    if (!grid.isObject())
        return std::nullopt;
    return EditingGrid{grid["orientation"] == "isometric",
                       {grid["width"].toInt(), grid["height"].toInt()}};
}

void setEditingGrid(TileSheet& sheet, EditingGrid grid) {
    QJsonObject element = sizeElement(grid.size);
    element["orientation"] = grid.isIsometric ? "isometric" : "orthogonal";
    changeKept(sheet.foreign, "grid", element);
}

} // namespace tilewright::tiled
