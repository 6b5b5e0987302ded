#include "tests/support/sheet_samples.h"

#include "core/edit/cells/painting.h"
#include "core/import/sheet_import.h"
#include "core/io/files.h"
#include "tests/support/suite.h"

#include <QBuffer>

namespace tilewright {

ImageSource LabelledSheet::source() const {
    return {sharedPath("data/sheets/" + file), {}, colorKey};
}

QList<QStringList> sharedTable(const QString& relative) {
    QList<QStringList> rows;
    for (QString line :
         QString::fromUtf8(readFile(sharedPath(relative)).value()).split(u'\n', Qt::SkipEmptyParts))
        rows.append(line.remove(u'\r').split(u'\t'));
    return rows.sliced(1);
}

QList<LabelledSheet> labelledSheets() {
    QList<LabelledSheet> sheets;
    for (const QStringList& row : sharedTable("data/sheets/manifest.tsv")) {
        const QStringList gutters = row[4].split(u'/');
        const int side = row[2].toInt();
        LabelledSheet sheet{
            row[0],         row[1], {{side, side}, gutters[0].toInt(), gutters[1].toInt()},
            row[3].toInt(), {},     {}};
        if (!row[13].isEmpty())
            sheet.colorKey = 0xff000000 | row[13].toUInt(nullptr, 16);
        for (QString block : row[14].split(u' ', Qt::SkipEmptyParts)) {
            const QStringList parts = block.replace(u'@', u',').split(u',');
            sheet.blocks.append(
                {*findLayout(parts[0]), {parts[1].toInt(), parts[2].toInt()}, sheet.frames});
        }
        sheets.append(sheet);
    }
    return sheets;
}

Map mapOfEveryShape(Terrain terrain) {
    constexpr int across = 7;
    constexpr int pitch = 4;
    Map map = Map::blank({across * pitch + 1, across * pitch + 1}, terrain.art.grid.tileSize);
    terrain.id = {};
    map.tileset.terrains = {terrain};
    CellSet cells;
    for (int shape = 0; shape < autotile::loneTileShape; ++shape) {
        const CellPos centre{2 + shape % across * pitch, 2 + shape / across * pitch};
        cells.add(CellRect::at(centre));
        for (const autotile::Neighbour& neighbour : autotile::neighbours) {
            if ((autotile::maskOf(Family::Blob, shape) & neighbour.bit) != 0)
                cells.add(CellRect::at({centre.x + neighbour.dx, centre.y + neighbour.dy}));
        }
    }
    paintCells(map, map.layers[0].id, cells, Cell::ofTerrain(terrain.id));
    return map;
}

ImageSource embeddedPng(const QImage& image) {
    ImageSource source;
    QBuffer buffer(&source.embedded);
    image.save(&buffer, "PNG");
    return source;
}

Terrain terrainOfImage(const QImage& image, const QString& layout, int tileSide, int frames) {
    return terrainOfBlock({*findLayout(layout), {}, frames}, embeddedPng(image),
                          {{tileSide, tileSide}});
}

QImage numberedImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, qRgb(x % 256, y % 256, x / 256 + 16 * (y / 256)));
    }
    return image;
}

} // namespace tilewright
