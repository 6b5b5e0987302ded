#include "app/project/world/neighbours.h"

#include "app/state/project/map_marks.h"
#include "app/state/project/project_session.h"
#include "app/widgets/theme.h"

#include <QPainter>

namespace tilewright {
namespace {

void paintNeighbours(QPainter& painter, const MapSession& session, const ProjectSession& project) {
    constexpr double smallestNamed = 120;
    const ProjectMap* own = project.entryOf(&session);
    if (!own || !own->position)
        return;
    const Viewport& viewport = session.viewport();
    const auto boxOf = [&](const ProjectMap& entry) {
        return viewport.toWidget(QRectF(entry.rect().translated(-own->rect().topLeft())));
    };
    const QRectF view({}, viewport.widgetSize());
    const auto pixelsOf = [&](const QRectF& box) {
        const QRectF seen = box & view;
        return QRect(seen.topLeft().toPoint(), seen.bottomRight().toPoint() - QPoint(1, 1));
    };
    QColor veil = themeColors().canvas;
    veil.setAlphaF(0.5F);
    painter.setClipRegion(QRegion(view.toRect()) - pixelsOf(boxOf(*own)), Qt::IntersectClip);
    for (const ProjectMap& entry : project.project().maps) {
        const QRectF box = boxOf(entry);
        if (&entry == own || !box.intersects(view) || !entry.sharesFloorWith(*own))
            continue;
        painter.fillRect(pixelsOf(box), themeColors().raised);
        project.pictures()->draw(painter, entry, box, view);
        painter.fillRect(pixelsOf(box), veil);
        if (const QRectF seen = box & view;
            seen.width() >= smallestNamed && seen.height() >= smallestNamed / 3)
            paintNameTag(painter, seen.topLeft() + QPointF(6, 6), entry.name, seen.width() - 12);
    }
}

void letViewRoam(MapSession& session, const ProjectSession& project) {
    const ProjectMap* own = project.entryOf(&session);
    session.viewport().setSurroundings(
        own && own->position
            ? project.project().bounds(own->floor, own->world).translated(-own->rect().topLeft())
            : QRect());
}

} // namespace

void installNeighbours(Shell& shell) {
    const ProjectSession* project = &shell.project();
    shell.addCanvasOverlay([project](QPainter& painter, const MapSession& session, const Map&) {
        paintNeighbours(painter, session, *project);
    });
    const auto follow = [&shell, project] {
        if (MapSession* session = shell.session()) {
            letViewRoam(*session, *project);
            emit session->repaintRequested();
        }
    };
    QObject::connect(project, &ProjectSession::changed, &shell, follow);
    QObject::connect(project, &ProjectSession::picturesChanged, &shell, follow);
    QObject::connect(&shell.workspace(), &Workspace::currentChanged, &shell, follow);
}

} // namespace tilewright
