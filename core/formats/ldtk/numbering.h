#pragma once

#include "core/model/image_source.h"
#include "core/model/properties.h"

#include <QJsonValue>
#include <QMap>
#include <QVersionNumber>

namespace tilewright::ldtk {

// What the numbers in a project stand for.

inline constexpr int highestValue = 999;
/// In a rule's pattern.
inline constexpr int anyValue = 1000001;

constexpr int patternValueOfGroup(int uid) {
    return (uid + 1) * (highestValue + 1);
}

/// By uid, the name that each group of an IntGrid layer has as a group of terrains. Where there
/// are any, the values outside them are group 0.
QMap<int, QString> groupNamesOf(const QJsonValue& layerDefinition);

/// How a tileset's definition numbers its tiles.
struct TileNumbering {
    SheetGrid grid;
    /// A last column or row counts even if the image has only part of it.
    QSize count;

    static TileNumbering of(const QJsonValue& tilesetDefinition);

    TilePos posOf(int id) const { return {id % count.width(), id / count.width()}; }
    int idOf(TilePos pos) const { return pos.row * count.width() + pos.column; }
    /// The members of a stored tile that say which and where it is. It cannot be rotated.
    QJsonObject tileJson(Cell tile, QPoint pixel) const;
};

/// The tileset that a layer's definition names, under either of the names that this has had.
QJsonValue tilesetUidOf(const QJsonValue& layerDefinition);
/// That of a layer's definition or instance.
QPoint offsetOf(const QJsonValue& layer);
bool storesTileAlpha(const QVersionNumber& version);
/// The columns and rows of a layer in a level of this size.
QSize cellCountOf(QSize level, QPoint instanceOffset, int gridSize);

/// The largest cell that fits the grid of each of a project's layers.
int cellSideOf(const QJsonValue& project);

/// It is the same each time that a level is read, so that links from other levels hold.
ObjectId objectIdOf(const QString& iid);
/// For an object that has no iid yet: one that gives its id again.
QString iidForObject(const QString& levelIid, ObjectId id);

QJsonObject rectJson(int tileset, QRect rect);
/// A field's definition has its default in the editor's form, and this gives it as games get it.
/// Null if there is none.
QJsonValue defaultValueOf(const QJsonValue& fieldDefinition);

/// An enum may be named like an entity, and our types may not. Its name then gets this ending.
inline constexpr QLatin1String enumSuffix("_enum");
QString typeNameOfEnum(const QString& identifier, const QJsonValue& definitions);

} // namespace tilewright::ldtk
