#include "core/formats/exporting/shared_images.h"

#include "core/formats/exporting/export_names.h"
#include "core/formats/native/field_writer.h"

#include <QCryptographicHash>
#include <QDir>

namespace tilewright {
namespace {

/// `description` has paths relative to the export, so it is the same in every copy of a project.
QString sharedKey(const QString& imagePath, const QByteArray& description) {
    const QByteArray hash = QCryptographicHash::hash(description, QCryptographicHash::Sha1);
    const QString name = fileKey("", 0, QFileInfo(imagePath).completeBaseName()).mid(2);
    return sharedImageFolder + u'/' + (name.isEmpty() ? QStringLiteral("art") : name) + u'-' +
           QString::fromLatin1(hash.toHex().left(10));
}

/// All that decides its atlas's pixels, and no more.
Terrain artAlone(const Terrain& terrain) {
    Terrain art{.family = terrain.family,
                .art = terrain.art,
                .frameOrder = terrain.frameOrder,
                .maker = {.table = terrain.maker.table}};
    art.art.weight = 1;
    art.swatch = terrain.art.image.isNull() ? terrain.swatch : std::nullopt;
    return art;
}

TileSheet artAlone(const TileSheet& sheet) {
    TileSheet art{.image = sheet.image, .grid = sheet.grid, .scaleToCell = sheet.scaleToCell};
    for (const auto [pos, tile] : sheet.tiles.asKeyValueRange()) {
        if (!tile.image.isNull() || !tile.animation.isEmpty())
            art.tiles[pos] = {
                .image = tile.image, .imageRect = tile.imageRect, .animation = tile.animation};
    }
    return art;
}

} // namespace

QString sharedKeyOf(const ExportAtlas& atlas, const QString& exportPath, int extrude) {
    native::FieldWriter writer(exportPath);
    QByteArray description = atlas.terrain ? writer.jsonOf(artAlone(*atlas.terrain))
                                           : writer.jsonOf(artAlone(*atlas.sheet));
    for (const int number : {atlas.tileSize.width(), atlas.tileSize.height(), atlas.columns,
                             atlas.tileCount(), extrude})
        description += ' ' + QByteArray::number(number);
    return sharedKey(atlas.terrain ? atlas.terrain->art.image.path : atlas.sheet->image.path,
                     description);
}

QString sharedKeyOf(const ImageSource& image, const QString& exportPath) {
    return sharedKey(image.path, native::FieldWriter(exportPath).jsonOf(image));
}

QString sharedKeyOf(const QImage& atlas) {
    return sharedKey(QStringLiteral("tiles"),
                     QByteArray::number(atlas.width()) +
                         QByteArray::fromRawData(reinterpret_cast<const char*>(atlas.constBits()),
                                                 atlas.sizeInBytes()));
}

void makeFolderFor(const QString& key, const QString& exportPath) {
    if (isSharedKey(key))
        QFileInfo(exportPath).dir().mkdir(sharedImageFolder);
}

} // namespace tilewright
