#include "app/sets/label_marks.h"

#include "app/widgets/theme.h"

namespace tilewright {

QPointF pointOfPlace(const QRectF& tile, int place) {
    const CellPos step = place == centerPlace ? CellPos{} : placeSteps[place];
    return tile.center() + QPointF(step.x * tile.width(), step.y * tile.height()) / 3;
}

QPolygonF markOfPlace(const QRectF& tile, int place) {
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
                         const Pattern& pattern) {
    const auto fill = [&](const QPolygonF& area, Label label) {
        painter.setBrush(label == 0 ? themeColors().canvas : QColor(set.swatchOf(label)));
        painter.drawPolygon(QTransform::fromTranslate(tile.x(), tile.y())
                                .scale(tile.width() / 6.0, tile.height() / 6.0)
                                .map(area));
    };
    painter.setPen(Qt::NoPen);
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
