#include "app/sets/label_marks.h"

#include "app/widgets/theme.h"
#include "core/grid/shapes/cell_shift.h"

namespace tilewright {

QPolygonF labelledOutline(const TransitionSet& set, const TileSheet& sheet, const Map& map) {
    if (!set.sixSided && isUpright(map.gridShape))
        return {};
    const GridShape shape = !set.sixSided ? GridShape{GridKind::Isometric}
                            : map.gridShape.isHexagonal()
                                ? map.gridShape
                                : GridShape::usual(GridKind::Hexagonal, map.tileSize);
    const Lattice lattice(map.tileSize, shape);
    const QSizeF tile =
        sheet.scaleToCell || sheet.isCollection() ? map.tileSize : sheet.grid.tileSize;
    const QPointF corner = QPointF(0, tile.height() - map.tileSize.height()) - sheet.drawOffset;
    return QTransform::fromScale(1 / tile.width(), 1 / tile.height())
        .map(lattice.outlineOf(CellPos()).translated(corner - lattice.originOf({})));
}

QPointF pointOfPlace(const QRectF& tile, int place, const QPolygonF& outline) {
    if (!outline.isEmpty()) {
        const int side = outline.size() == 6 ? place : place / 2;
        const QPointF middle = outline.boundingRect().center();
        const QPointF next = outline[(side + 1) % outline.size()];
        const QPointF rim = place == centerPlace                    ? middle
                            : outline.size() == 4 && place % 2 == 1 ? next
                                                                    : (outline[side] + next) / 2;
        const QPointF point = middle + 0.75 * (rim - middle);
        return tile.topLeft() + QPointF(point.x() * tile.width(), point.y() * tile.height());
    }
    const CellPos step = place == centerPlace ? CellPos{} : placeSteps[place];
    return tile.center() + QPointF(step.x * tile.width(), step.y * tile.height()) / 3;
}

QPolygonF markOfPlace(const QRectF& tile, int place, const QPolygonF& outline) {
    if (const double reach = tile.width() / 11; !outline.isEmpty())
        return QPolygonF({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}})
            .translated(pointOfPlace(tile, place, outline));
    // Drawn for the north edge or the north-east corner, from -1 to 1, and turned into place.
    const QPolygonF corner({{1, -1}, {1, -0.45}, {0.45, -1}});
    const QPolygonF edge({{-0.35, -1}, {0.35, -1}, {0, -0.6}});
    const QPolygonF center({{0, -0.25}, {0.25, 0}, {0, 0.25}, {-0.25, 0}});
    const int quarterTurns = place / 2;
    return QTransform::fromTranslate(tile.center().x(), tile.center().y())
        .scale(tile.width() / 2, tile.height() / 2)
        .rotate(90.0 * quarterTurns)
        .map(place == centerPlace ? center
             : place % 2 == 1     ? corner
                                  : edge);
}

void paintPatternDiagram(QPainter& painter, const QRect& tile, const TransitionSet& set,
                         const Pattern& pattern, StaggerAxis axis) {
    const auto fill = [&](const QPolygonF& area, Label label) {
        painter.setBrush(label == 0 ? themeColors().canvas : QColor(set.swatchOf(label)));
        painter.drawPolygon(QTransform::fromTranslate(tile.x(), tile.y())
                                .scale(tile.width() / 6.0, tile.height() / 6.0)
                                .map(area));
    };
    painter.setPen(Qt::NoPen);
    if (set.sixSided) {
        const QPolygonF corners =
            Lattice({6, 6}, {GridKind::Hexagonal, axis, {}, 2}).outlineOf(CellPos());
        for (int side = 0; side < 6; ++side)
            fill(QPolygonF({{3, 3}, corners[side], corners[(side + 1) % 6]}), pattern[side]);
        return fill(QRectF(2, 2, 2, 2), pattern[centerPlace]);
    }
    const int edges = (pattern[0] == pattern[2] || pattern[0] == pattern[4]) ? 0 : 6;
    fill(QRectF(0, 0, 6, 6), hasCenters(set) ? pattern[centerPlace] : pattern[edges]);
    for (const int place : labelledPlaces(set)) {
        const CellPos step = place == centerPlace ? CellPos{} : placeSteps[place];
        const QPointF middle(3 + 3 * step.x, 3 + 3 * step.y);
        const QPointF along(3 * step.y, 3 * step.x);
        if (set.kind == SetKind::Corner)
            fill(QRectF(QPointF(3, 3), middle), pattern[place]);
        else if (set.kind == SetKind::Edge && place != centerPlace)
            fill(QPolygonF({{3, 3}, middle + along, middle - along}), pattern[place]);
        else
            fill(QRectF(2 + 2 * step.x, 2 + 2 * step.y, 2, 2), pattern[place]);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(themeColors().border);
    painter.drawRect(tile.adjusted(0, 0, -1, -1));
}

} // namespace tilewright
