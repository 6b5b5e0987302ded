#include "app/fields/type_icons.h"

#include "app/state/tile_icons.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"
#include "core/art/sheet_image.h"
#include "core/collision/polygons.h"

#include <QPainter>

namespace tilewright {
namespace {

constexpr int shapePictureSide = 48;

QImage shapePicture(const MapObject& model, const QColor& color) {
    QImage picture(shapePictureSide, shapePictureSide, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const QPolygonF outline = polygonOf(model);
    const QRectF bounds = outline.boundingRect();
    const double longest = std::max(bounds.width(), bounds.height());
    if (longest <= 0) {
        paintIcon(painter, picture.rect(), "object-point", color);
        return picture;
    }
    const double scale = (shapePictureSide - 8) / longest;
    const QPolygonF fitted = QTransform::fromScale(scale, scale)
                                 .map(outline.translated(-bounds.center()))
                                 .translated(QRectF(picture.rect()).center());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(color.red(), color.green(), color.blue(), 110));
    if (model.shape == ObjectShape::Polyline)
        painter.drawPolyline(fitted);
    else
        painter.drawPolygon(fitted);
    return picture;
}

QImage colorPicture(QRgb color) {
    return shapePicture({.shape = ObjectShape::Ellipse, .size = {32, 32}}, QColor(color));
}

} // namespace

QImage typePicture(const TileAtlas& atlas, const ClassType& type) {
    const MapObject model = type.object ? type.object->model : MapObject();
    if (const QImage tile = model.tile.isTile() ? atlas.tile(model.tile.tile()) : QImage();
        !tile.isNull())
        return flippedImage(tile, model.tile.flips());
    return shapePicture(model, type.color ? QColor(*type.color) : themeColors().accent);
}

QIcon typeIcon(const TileAtlas& atlas, const ClassType& type) {
    return type.object ? pictureIcon(typePicture(atlas, type)) : themedIcon("type-class");
}

QIcon choiceIcon(const TileAtlas& atlas, const EnumChoice& choice) {
    if (choice.icon.isTile())
        return pictureIcon(atlas.tile(choice.icon.tile()));
    return choice.color ? pictureIcon(colorPicture(*choice.color)) : QIcon();
}

} // namespace tilewright
