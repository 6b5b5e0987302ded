#include "app/canvas/passage_marks.h"

#include "app/state/viewport.h"

#include <QPainter>

namespace tilewright {
namespace {

constexpr QColor blockedColour(0xff, 0x6b, 0x5e);
constexpr QColor passageShadow(16, 18, 24, 190);

QList<QLineF> linesOfPassage(autotile::Mask blocked, const QRectF& cell) {
    const auto inset = [&](double share) {
        return cell - QMarginsF(1, 1, 1, 1) * (cell.width() * share);
    };
    if (const QRectF cross = inset(0.33); blocked == autotile::allSides)
        return {{cross.topLeft(), cross.bottomRight()}, {cross.topRight(), cross.bottomLeft()}};
    const QRectF box = inset(0.1);
    QList<QLineF> lines;
    for (const auto& [side, line] :
         {std::pair(autotile::north, QLineF(box.topLeft(), box.topRight())),
          {autotile::south, {box.bottomLeft(), box.bottomRight()}},
          {autotile::west, {box.topLeft(), box.bottomLeft()}},
          {autotile::east, {box.topRight(), box.bottomRight()}}}) {
        if ((blocked & side) != 0)
            lines.append(line);
    }
    return lines;
}

void paintPriority(QPainter& painter, int priority, const QRectF& cell) {
    QRectF badge(0, 0, 12, 14);
    badge.moveTopRight(cell.topRight());
    painter.fillRect(badge, passageShadow);
    painter.setPen(QColor(0xff, 0xd1, 0x66));
    painter.drawText(badge, Qt::AlignCenter, QString::number(priority));
}

} // namespace

void paintPassages(QPainter& painter, const Map& map, const Viewport& viewport) {
    constexpr double smallestMarkedCell = 8;
    constexpr double smallestNumberedCell = 20;
    const double side = map.tileSize.width() * viewport.zoom();
    if (side < smallestMarkedCell)
        return;
    const QRectF visible = viewport.visibleRect();
    const CellRect area =
        CellRect::spanning(map.cellAt(visible.topLeft()), map.cellAt(visible.bottomRight()))
            .intersected(map.bounds());
    const QList<Passage> passages = map.conventions->passagesIn(map, area);
    painter.save();
    QList<QLineF> lines;
    for (int index = 0; index < passages.size(); ++index) {
        const CellPos pos = area.topLeft() + CellPos{index % area.width, index / area.width};
        const QRectF cell =
            viewport.mapToWidget().mapRect(QRectF(map.pixelRect(CellRect::at(pos))));
        lines += linesOfPassage(passages[index].blocked, cell);
        if (passages[index].priority > 0 && side >= smallestNumberedCell)
            paintPriority(painter, passages[index].priority, cell);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(passageShadow, 4), QPen(blockedColour, 2)}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
    painter.restore();
}

} // namespace tilewright
