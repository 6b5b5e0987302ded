#include "core/formats/ldtk/numbering.h"

#include "core/base/cell_geometry.h"
#include "core/base/limits.h"
#include "core/formats/exporting/export_names.h"

#include <QColor>
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QUuid>
#include <QtEndian>

#include <numeric>

namespace tilewright::ldtk {
namespace {

/// The version of UUID whose bits are free to choose, where it lies in the third field.
constexpr ushort customUuid = 0x8000;

int stepsOver(int length, int step) {
    return std::max(1, (length + step - 1) / step);
}

} // namespace

QMap<int, QString> groupNamesOf(const QJsonValue& layerDefinition) {
    QMap<int, QString> groups;
    UniqueNames names;
    const QString rest = names.take("Ungrouped");
    for (const QJsonValue group : layerDefinition["intGridValuesGroups"].toArray()) {
        const int uid = std::clamp(group["uid"].toInt(), 0, highestValue - 1);
        const QString name = group["identifier"].toString();
        groups[uid] = names.take(name.isEmpty() ? QStringLiteral("Group_%1").arg(uid) : name);
        groups[0] = rest;
    }
    return groups;
}

TileNumbering TileNumbering::of(const QJsonValue& tilesetDefinition) {
    const auto pixels = [&](const char* key, int least) {
        return std::clamp(tilesetDefinition[QLatin1String(key)].toInt(), least, limits::imageSide);
    };
    const int side = pixels("tileGridSize", 1);
    const SheetGrid grid{{side, side}, pixels("padding", 0), pixels("spacing", 0)};
    return {grid,
            {stepsOver(pixels("pxWid", 0) - 2 * grid.margin, side + grid.spacing),
             stepsOver(pixels("pxHei", 0) - 2 * grid.margin, side + grid.spacing)}};
}

QJsonObject TileNumbering::tileJson(Cell tile, QPoint pixel) const {
    const QRect source = grid.tileRect(tile.tile().pos);
    return {{"px", QJsonArray{pixel.x(), pixel.y()}},
            {"src", QJsonArray{source.x(), source.y()}},
            {"f", (tile.flips().horizontal ? 1 : 0) + (tile.flips().vertical ? 2 : 0)},
            {"t", idOf(tile.tile().pos)}};
}

QJsonValue tilesetUidOf(const QJsonValue& layerDefinition) {
    for (const char* key : {"tilesetDefUid", "autoTilesetDefUid"}) {
        if (layerDefinition[QLatin1String(key)].isDouble())
            return layerDefinition[QLatin1String(key)];
    }
    return {};
}

QPoint offsetOf(const QJsonValue& layer) {
    constexpr int farthest = 1 << 24;
    return {std::clamp(layer["pxOffsetX"].toInt(), -farthest, farthest),
            std::clamp(layer["pxOffsetY"].toInt(), -farthest, farthest)};
}

bool storesTileAlpha(const QVersionNumber& version) {
    return version >= QVersionNumber(1, 3, 1);
}

QSize cellCountOf(QSize level, QPoint instanceOffset, int gridSize) {
    return {stepsOver(level.width() - instanceOffset.x(), gridSize),
            stepsOver(level.height() - instanceOffset.y(), gridSize)};
}

int cellSideOf(const QJsonValue& project) {
    int side = 0;
    for (const QJsonValue layer : project["defs"]["layers"].toArray()) {
        if (layer["type"] != "Entities")
            side = std::gcd(side, std::max(0, layer["gridSize"].toInt()));
    }
    return side > 0 ? side : project["defaultGridSize"].toInt();
}

ObjectId objectIdOf(const QString& iid) {
    constexpr quint32 idCount = 1U << 30;
    if (const QUuid uuid(iid); uuid.data3 == customUuid && static_cast<qint32>(uuid.data1) > 0)
        return static_cast<ObjectId>(uuid.data1);
    const QByteArray hash = QCryptographicHash::hash(iid.toUtf8(), QCryptographicHash::Md5);
    return static_cast<ObjectId>(qFromBigEndian<quint32>(hash.constData()) % idCount + 1);
}

QString iidForObject(const QString& levelIid, ObjectId id) {
    QUuid uuid = QUuid::createUuidV5(QUuid(), levelIid);
    uuid.data1 = static_cast<uint>(id);
    uuid.data3 = customUuid;
    return uuid.toString(QUuid::WithoutBraces);
}

QJsonObject rectJson(int tileset, QRect rect) {
    return {{"tilesetUid", tileset},
            {"x", rect.x()},
            {"y", rect.y()},
            {"w", rect.width()},
            {"h", rect.height()}};
}

QJsonValue defaultValueOf(const QJsonValue& fieldDefinition) {
    const QJsonValue stored = fieldDefinition["defaultOverride"]["params"][0];
    if (stored.isUndefined())
        return {};
    if (fieldDefinition["type"] == "F_Color")
        return QColor(static_cast<QRgb>(stored.toInt())).name();
    if (fieldDefinition["type"] != "F_Tile")
        return fieldDefinition["defaultOverride"]["params"][0];
    const auto part = [&](int index) {
        return std::clamp(stored.toString().section(u',', index, index).toInt(), 0,
                          limits::imageSide);
    };
    return rectJson(fieldDefinition["tilesetUid"].toInt(), {part(0), part(1), part(2), part(3)});
}

QString typeNameOfEnum(const QString& identifier, const QJsonValue& definitions) {
    for (const QJsonValue entity : definitions["entities"].toArray()) {
        if (entity["identifier"].toString().compare(identifier, Qt::CaseInsensitive) == 0)
            return identifier + enumSuffix;
    }
    return identifier;
}

} // namespace tilewright::ldtk
