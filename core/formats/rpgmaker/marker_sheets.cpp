#include "core/formats/rpgmaker/marker_sheets.h"

#include "core/art/sheet_image.h"
#include "core/base/tr.h"
#include "core/formats/rpgmaker/conventions.h"
#include "core/formats/rpgmaker/tile_ids.h"

#include <QBuffer>
#include <QPainter>

namespace tilewright::rpgmaker {
namespace {

ImageSource embeddedPng(QImage image) {
    // Without a resolution the bytes do not depend on the screen.
    constexpr int dotsPerMetre = 3780;
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    ImageSource source;
    QBuffer buffer(&source.embedded);
    image.save(&buffer, "PNG");
    return source;
}

/// `draw(painter, number)` draws one tile at the origin. Tile 0 stays empty.
template <typename Draw>
TileSheet markerSheet(SheetId id, const QString& name, int count, int side, Draw draw) {
    TileSheet sheet{.id = id,
                    .name = name,
                    .grid = {{side, side}},
                    .tileCount = {markerColumns, (count + markerColumns - 1) / markerColumns},
                    .scaleToCell = true,
                    .foreign = {{makerKey, QJsonObject()}}};
    QImage image = blankImage(sheet.tileCount * side);
    {
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        for (int number = 1; number < count; ++number) {
            painter.resetTransform();
            painter.translate(sheet.grid.tileRect(markerCell(id, number).tile().pos).topLeft());
            draw(painter, number);
        }
    }
    sheet.image = embeddedPng(image);
    return sheet;
}

/// Three by five pixels a digit, since the command line has no fonts.
void drawNumber(QPainter& painter, int number, QPoint centre, const QColor& color) {
    constexpr std::array rowsInOctal{075557, 026227, 071747, 071717, 055711,
                                     074717, 074757, 071111, 075757, 075717};
    const QByteArray digits = QByteArray::number(number);
    QPoint at = centre - QPoint(2 * static_cast<int>(digits.size()), 3);
    for (const char digit : digits) {
        for (int pixel = 0; pixel < 15; ++pixel) {
            if ((rowsInOctal[digit - '0'] >> (14 - pixel) & 1) != 0)
                painter.fillRect(at.x() + pixel % 3, at.y() + pixel / 3, 1, 1, color);
        }
        at.rx() += 4;
    }
}

} // namespace

TileSheet shadowTiles() {
    return markerSheet(
        makerShadowSheet, Tr::tr("Shadows"), shadowCount, 2, [](QPainter& painter, int bits) {
            for (int quarter = 0; quarter < 4; ++quarter) {
                if ((bits >> quarter & 1) != 0)
                    painter.fillRect(quarter % 2, quarter / 2, 1, 1, QColor(0, 0, 0, 128));
            }
        });
}

TileSheet regionTiles() {
    constexpr int side = 16;
    return markerSheet(
        makerRegionSheet, Tr::tr("Regions"), regionCount, side, [](QPainter& painter, int number) {
            painter.fillRect(0, 0, side, side,
                             QColor::fromHsv((number - 1) * 137 % 360, 210, 200, 130));
            drawNumber(painter, number, {side / 2 + 1, side / 2 + 1}, QColor(0, 0, 0, 170));
            drawNumber(painter, number, {side / 2, side / 2}, Qt::white);
        });
}

TileSheet blankTiles(int count) {
    return markerSheet(blankSheet, Tr::tr("Invisible tiles"), count, 1, [](QPainter&, int) {});
}

ImageSource blankBlocks() {
    static const ImageSource source = embeddedPng(blankImage({32, 32}));
    return source;
}

} // namespace tilewright::rpgmaker
