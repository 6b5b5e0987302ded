#include "app/state/canvas_questions.h"

#include "app/state/project/map_marks.h"
#include "app/state/project/project_session.h"
#include "core/base/tr.h"
#include "core/model/parallax.h"
#include "core/model/typed_values.h"
#include "core/tools/objects/object_geometry.h"
#include "core/tools/objects/object_picking.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QPalette>

namespace tilewright {
namespace {

class CanvasQuestion : public CanvasInput {
public:
    explicit CanvasQuestion(QString prompt) : m_prompt(std::move(prompt)) {}

    CanvasInput* startOn(MapSession& session) {
        session.startMode(this);
        return this;
    }
    void pointerPressed(MapSession& session, const CanvasPointer& pointer) override {
        pointerMoved(session, pointer);
        if (pointer.button == Qt::LeftButton)
            click(session, pointer);
        else if (pointer.button == Qt::RightButton)
            session.endMode();
    }
    void pointerMoved(MapSession& /*session*/, const CanvasPointer& pointer) override {
        m_pointer = pointer;
        emit repaintRequested();
    }
    void pointerLeft(MapSession& /*session*/) override {
        m_pointer.reset();
        emit repaintRequested();
    }
    QCursor cursor() const override { return Qt::CrossCursor; }
    QString prompt() const override { return m_prompt; }

protected:
    virtual void click(MapSession& session, const CanvasPointer& pointer) = 0;
    const std::optional<CanvasPointer>& restingPointer() const { return m_pointer; }

    static void highlight(QPainter& painter, const QPainterPath& path) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.strokePath(path, QPen(QColor(0, 0, 0, 130), 4.5));
        painter.strokePath(path, QPen(QGuiApplication::palette().highlight(), 2.5));
    }

private:
    QString m_prompt;
    std::optional<CanvasPointer> m_pointer;
};

class ClickQuestion : public CanvasQuestion {
public:
    ClickQuestion(const QString& prompt, std::function<void(QPointF)> answer)
        : CanvasQuestion(prompt), m_answer(std::move(answer)) {}

    QCursor cursor() const override { return Qt::WhatsThisCursor; }

private:
    void click(MapSession& session, const CanvasPointer& pointer) override {
        session.endMode();
        m_answer(pointer.position);
    }

    std::function<void(QPointF)> m_answer;
};

/// The objects of the maps that touch this one, in its pixels, and the map of each.
struct TargetsAround {
    QList<LinkTarget> targets;
    QList<MapId> maps;
};

TargetsAround targetsAround(const MapSession& session, const ProjectSession& project,
                            const QStringList& classes) {
    TargetsAround around;
    const ProjectMap* own = project.entryOf(&session);
    for (const MapId id : own ? project.project().mapsNear(own->id) : QList<MapId>()) {
        Task task;
        const QPoint shift = project.project().map(id)->rect().topLeft() - own->rect().topLeft();
        for (LinkTarget& target :
             linkTargetsIn(project.store()->mapAlone(id, task).value_or(Map()), classes)) {
            target.bounds.translate(shift);
            around.targets.append(target);
            around.maps.append(id);
        }
    }
    return around;
}

class ObjectQuestion : public CanvasQuestion {
public:
    ObjectQuestion(const QStringList& classes, TargetsAround around,
                   std::function<void(ObjectRef)> answer)
        : CanvasQuestion(
              classes.isEmpty()
                  ? Tr::tr("Click an object. Escape cancels.")
                  : Tr::tr("Click an object of type %1. Escape cancels.").arg(classes.join(u", "))),
          m_classes(classes),
          m_around(std::move(around)),
          m_answer(std::move(answer)) {}

    void paintOverlay(QPainter& painter, const MapSession& session, const Viewport&) override {
        const std::optional<CanvasPointer>& pointer = restingPointer();
        if (const ObjectHit hit = pointer ? hitAt(session, *pointer) : ObjectHit())
            highlight(painter, seenOutlineOf(*hit.object, session.layerToWidget(hit.layer), 9));
        paintLinkTargets(painter, m_around.targets, session.viewport().mapToWidget(),
                         pointer ? linkAt(session, *pointer) : nullptr);
    }

private:
    const LinkTarget* linkAt(const MapSession& session, const CanvasPointer& pointer) const {
        const Viewport& viewport = session.viewport();
        return linkTargetAt(m_around.targets, viewport.mapToWidget(),
                            viewport.toWidget(pointer.position));
    }
    ObjectHit hitAt(const MapSession& session, const CanvasPointer& pointer) {
        const auto suits = [&](const MapObject& object) {
            return m_classes.isEmpty() ||
                   m_classes.contains(classOf(session.map().tileset, object));
        };
        const ObjectPicking picking{.point = pointer.position,
                                    .tolerance = touchingDistance / session.viewport().zoom(),
                                    .camera = session.viewport().camera(),
                                    .takesLocked = true,
                                    .accepts = suits};
        return picking.find(session.map(), m_index);
    }
    void click(MapSession& session, const CanvasPointer& pointer) override {
        if (const ObjectHit hit = hitAt(session, pointer)) {
            const ObjectId id = hit.object->id;
            session.endMode();
            m_answer({id});
        } else if (const LinkTarget* target = linkAt(session, pointer)) {
            session.endMode();
            m_answer({target->id, m_around.maps[target - m_around.targets.constData()]});
        }
    }

    QStringList m_classes;
    TargetsAround m_around;
    std::function<void(ObjectRef)> m_answer;
    ObjectIndex m_index;
};

class PointsQuestion : public CanvasQuestion {
public:
    /// Without `start` it asks for one point.
    PointsQuestion(const std::optional<QList<QPointF>>& start,
                   std::function<void(QList<QPointF>)> answer)
        : CanvasQuestion(
              start ? Tr::tr("Click each point. Backspace removes the last; Enter finishes.")
                    : Tr::tr("Click a place. Ctrl picks a pixel; Escape cancels.")),
          m_isPath(start.has_value()),
          m_points(start.value_or(QList<QPointF>())),
          m_answer(std::move(answer)) {}

    void pointerDoubleClicked(MapSession& session, const CanvasPointer& pointer) override {
        pointerPressed(session, pointer);
        if (session.mode() == this)
            finish(session);
    }
    bool claimsKey(const QKeyEvent& event) const override {
        return event.key() == Qt::Key_Backspace || event.key() == Qt::Key_Delete;
    }
    bool keyPressed(MapSession& session, const QKeyEvent& event) override {
        if (m_isPath && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter))
            finish(session);
        else if (claimsKey(event) && !m_points.isEmpty())
            m_points.removeLast();
        else
            return false;
        emit repaintRequested();
        return true;
    }
    void paintOverlay(QPainter& painter, const MapSession& session,
                      const Viewport& viewport) override {
        QPolygonF points(m_points);
        if (const std::optional<CanvasPointer>& pointer = restingPointer())
            points << pointOf(session, *pointer);
        points = viewport.mapToWidget().map(points.translated(shiftOf(session)));
        QPainterPath path;
        path.addPolygon(points);
        for (const QPointF point : std::as_const(points))
            path.addEllipse(point, 4, 4);
        highlight(painter, path);
    }

private:
    /// A point is seen with the parallax of its object's layer.
    static QPointF shiftOf(const MapSession& session) {
        const Layer* layer = session.layer();
        return layer && layer->as<ObjectLayer>()
                   ? parallaxShift(session.viewport().camera(), session.map(),
                                   session.map().styleOf(*layer).parallax)
                   : QPointF();
    }
    static QPointF pointOf(const MapSession& session, const CanvasPointer& pointer) {
        return snappedToMiddle(pointer.position - shiftOf(session), session.map(),
                               !pointer.modifiers.testFlag(Qt::ControlModifier));
    }
    void click(MapSession& session, const CanvasPointer& pointer) override {
        if (const QPointF point = pointOf(session, pointer); !m_points.endsWith(point))
            m_points << point;
        if (!m_isPath)
            finish(session);
    }
    void finish(MapSession& session) {
        session.endMode();
        m_answer(m_points);
    }

    bool m_isPath;
    QList<QPointF> m_points;
    std::function<void(QList<QPointF>)> m_answer;
};

} // namespace

CanvasInput* askForClick(MapSession& session, const QString& prompt,
                         std::function<void(QPointF)> answer) {
    return (new ClickQuestion(prompt, std::move(answer)))->startOn(session);
}

CanvasInput* pickReference(MapSession& session, const ProjectSession& project,
                           const QStringList& classes, std::function<void(ObjectRef)> answer) {
    return (new ObjectQuestion(classes, targetsAround(session, project, classes),
                               std::move(answer)))
        ->startOn(session);
}

CanvasInput* pickPoint(MapSession& session, std::function<void(QPointF)> answer) {
    auto giveOne = [answer = std::move(answer)](const QList<QPointF>& points) {
        answer(points.first());
    };
    return (new PointsQuestion(std::nullopt, std::move(giveOne)))->startOn(session);
}

CanvasInput* drawPath(MapSession& session, const QList<QPointF>& start,
                      std::function<void(QList<QPointF>)> answer) {
    return (new PointsQuestion(start, std::move(answer)))->startOn(session);
}

} // namespace tilewright
