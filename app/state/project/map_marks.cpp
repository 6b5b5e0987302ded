#include "app/state/project/map_marks.h"

#include "core/edit/objects/objects.h"
#include "core/model/typed_values.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

namespace tilewright {
namespace {

/// Large enough to click, even if it is a point.
QRectF boxOfTarget(const LinkTarget& target, const QTransform& toWidget) {
    QRectF box = toWidget.mapRect(target.bounds);
    const QPointF middle = box.center();
    box.setSize(box.size().expandedTo({14, 14}));
    box.moveCenter(middle);
    return box;
}

} // namespace

QRectF paintNameTag(QPainter& painter, QPointF topLeft, const QString& text, double room,
                    const QColor& plate) {
    constexpr int padding = 6;
    const QFontMetrics metrics = painter.fontMetrics();
    const QString shown =
        metrics.elidedText(text, Qt::ElideRight, int(std::min(room, 400.0)) - 2 * padding);
    const QRectF box(topLeft, metrics.size(Qt::TextSingleLine, shown) + QSize(2 * padding, 4));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, shown);
    painter.restore();
    return box;
}

QString titleOfObject(const Tileset& tileset, const MapObject& object) {
    const QString className = classOf(tileset, object);
    return !object.name.isEmpty() ? object.name
           : className.isEmpty()  ? QStringLiteral("#%1").arg(static_cast<int>(object.id))
                                  : className;
}

QList<LinkTarget> linkTargetsIn(const Map& map, const QStringList& classes) {
    QList<LinkTarget> targets;
    for (const Layer& layer : map.layers) {
        const QPointF offset = map.styleOf(layer).offset;
        for (const MapObject& object : objectsOn(map, layer.id)) {
            if (classes.isEmpty() || classes.contains(classOf(map.tileset, object)))
                targets.append({object.id, titleOfObject(map.tileset, object),
                                object.bounds().translated(offset)});
        }
    }
    return targets;
}

const LinkTarget* linkTargetAt(const QList<LinkTarget>& targets, const QTransform& toWidget,
                               QPointF point) {
    const auto found =
        std::find_if(targets.rbegin(), targets.rend(), [&](const LinkTarget& target) {
            return boxOfTarget(target, toWidget).contains(point);
        });
    return found == targets.rend() ? nullptr : &*found;
}

void paintLinkTargets(QPainter& painter, const QList<LinkTarget>& targets,
                      const QTransform& toWidget, const LinkTarget* lit) {
    constexpr qsizetype mostNamed = 30;
    const QColor accent = QGuiApplication::palette().highlight().color();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const LinkTarget& target : targets) {
        const QRectF box = boxOfTarget(target, toWidget);
        if (!box.intersects(painter.viewport()))
            continue;
        for (const QPen& pen :
             {QPen(QColor(0, 0, 0, 130), 4), QPen(&target == lit ? accent : Qt::white, 2)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(box, 3, 3);
        }
        if (&target == lit || targets.size() <= mostNamed)
            paintNameTag(painter, box.bottomLeft() + QPointF(0, 4), target.title, 160);
    }
}

} // namespace tilewright
