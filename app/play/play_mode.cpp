#include "app/play/play_mode.h"

#include "core/base/tr.h"
#include "core/model/typed_values.h"

#include <QKeyEvent>
#include <QPainter>

namespace tilewright {
namespace {

struct ChosenPerspective {
    std::optional<Perspective> perspective;
};

constexpr std::array playKeys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
                              Qt::Key_A,    Qt::Key_D,     Qt::Key_W,  Qt::Key_S,
                              Qt::Key_V,    Qt::Key_Space, Qt::Key_L};

/// Under the pointer, or at an object called Player, or in the middle of the view.
QPointF startingPlace(const MapSession& session) {
    const Map& map = session.map();
    if (const std::optional<CellPos> cell = session.hoveredCell())
        return QRectF(map.pixelRect(CellRect::at(*cell))).center() +
               session.seenOffsetOf(session.currentLayer());
    for (const Layer& layer : map.layers) {
        const auto* content = layer.as<ObjectLayer>();
        for (const MapObject& object : content ? content->objects : QList<MapObject>()) {
            if (QStringList{object.name, classOf(map.tileset, object)}.contains(
                    u"player", Qt::CaseInsensitive))
                return QPointF(object.bounds().center().x(), object.bounds().bottom()) +
                       map.styleOf(layer).offset;
        }
    }
    return session.viewport().centre();
}

} // namespace

PlayMode::PlayMode(MapSession& session)
    : m_session(session),
      m_walker(session.map(), session.atlas(),
               session.data<ChosenPerspective>().perspective.value_or(
                   likelyPerspective(session.map()))) {
    m_walker.drop(startingPlace(session));
    Viewport& view = session.viewport();
    connect(this, &CanvasInput::ended, this,
            [this, &view, fits = view.isFitting(), zoom = view.zoom(), centre = view.centre()] {
                m_timer.stop();
                view.setZoom(zoom);
                view.setCentre(centre);
                if (fits)
                    view.fit();
            });
    constexpr double smallestTile = 32;
    if (const int tile = session.map().tileSize.height(); view.zoom() * tile < smallestTile)
        view.setZoom(tile < smallestTile ? std::ceil(smallestTile / tile) : smallestTile / tile);
    view.setCentre(cameraTarget());

    connect(&session.document(), &Document::historyChanged, this,
            [this] { m_walker.setMap(m_session.map(), m_session.atlas()); });
    connect(&m_timer, &QTimer::timeout, this, &PlayMode::advance);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.start(16);
    m_clock.start();
}

void PlayMode::pointerPressed(MapSession& /*session*/, const CanvasPointer& pointer) {
    if (pointer.button == Qt::LeftButton)
        m_walker.drop(pointer.position);
    emit repaintRequested();
}

bool PlayMode::claimsKey(const QKeyEvent& event) const {
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
           std::ranges::count(playKeys, event.key()) > 0;
}

bool PlayMode::keyPressed(MapSession& session, const QKeyEvent& event) {
    if (!claimsKey(event) || event.isAutoRepeat())
        return claimsKey(event);
    if (event.key() == Qt::Key_V) {
        m_walker.setPerspective(m_walker.perspective() == Perspective::SideOn
                                    ? Perspective::TopDown
                                    : Perspective::SideOn);
        session.data<ChosenPerspective>().perspective = m_walker.perspective();
    } else if (event.key() == Qt::Key_L) {
        chooseNextPhysicsLayer();
    }
    m_held.insert(event.key());
    m_tapped.insert(event.key());
    emit repaintRequested();
    return true;
}

void PlayMode::keyReleased(MapSession& /*session*/, const QKeyEvent& event) {
    if (!event.isAutoRepeat())
        m_held.remove(event.key());
}

void PlayMode::focusLost(MapSession& /*session*/) {
    m_held.clear();
}

QStringList PlayMode::physicsLayers() const {
    return QStringList{QString()} + m_session.map().tileset.physicsLayers;
}

void PlayMode::chooseNextPhysicsLayer() {
    QStringList others = physicsLayers();
    m_blockingLayer = m_blockingLayer + 1 < others.size() ? m_blockingLayer + 1 : -1;
    if (m_blockingLayer < 0)
        others.clear();
    else
        others.removeAt(m_blockingLayer);
    m_walker.setIgnoredLayers(others);
}

QString PlayMode::prompt() const {
    QString keys = m_walker.perspective() == Perspective::SideOn
                       ? Tr::tr("Arrows walk · Space jumps · V for top-down · Escape leaves")
                       : Tr::tr("Arrows walk · V for side-on · Escape leaves");
    if (const QStringList layers = physicsLayers(); layers.size() > 1)
        keys += QStringLiteral(" · L: ") + (m_blockingLayer < 0    ? Tr::tr("All physics layers")
                                            : m_blockingLayer == 0 ? Tr::tr("Default")
                                                                   : layers.value(m_blockingLayer));
    return keys;
}

Steering PlayMode::steering() const {
    const QSet<int> keys = m_held + m_tapped;
    const auto is = [&keys](Qt::Key key, Qt::Key other) {
        return keys.contains(key) || keys.contains(other) ? 1 : 0;
    };
    const QPoint way(is(Qt::Key_Right, Qt::Key_D) - is(Qt::Key_Left, Qt::Key_A),
                     is(Qt::Key_Down, Qt::Key_S) - is(Qt::Key_Up, Qt::Key_W));
    return {way, way.y() < 0 || keys.contains(Qt::Key_Space)};
}

QPointF PlayMode::cameraTarget() const {
    const auto along = [](double wanted, double view, double map) {
        return view >= map ? map / 2 : std::clamp(wanted, view / 2, map - view / 2);
    };
    const QSizeF view = m_session.viewport().visibleRect().size();
    const QSize map = m_session.map().pixelSize();
    return {along(m_walker.feet().x(), view.width(), map.width()),
            along(m_walker.box().top(), view.height(), map.height())};
}

void PlayMode::advance() {
    // After a stall it goes on from where it was.
    constexpr int mostSteps = Walker::stepsPerSecond / 10;
    const qint64 due = m_clock.elapsed() * Walker::stepsPerSecond / 1000;
    const QPointF before = m_walker.feet();
    const int strideBefore = m_stride;
    const Steering keys = steering();
    const QPoint way(keys.way.x(),
                     m_walker.perspective() == Perspective::TopDown ? keys.way.y() : 0);
    Viewport& view = m_session.viewport();
    QPointF camera = view.centre();
    for (m_steps = std::max(m_steps, due - mostSteps); m_steps < due; ++m_steps) {
        m_walker.step(keys);
        m_tapped.clear();
        m_stride = way.isNull() ? 0 : m_stride + 1;
        camera += (cameraTarget() - camera) / 12;
    }
    if (!way.isNull())
        m_facing = way;
    if ((cameraTarget() - view.centre()).manhattanLength() * view.zoom() > 1)
        view.setCentre(camera);
    if (m_walker.feet() != before || m_stride != strideBefore)
        emit repaintRequested();
}

void PlayMode::paintOverlay(QPainter& painter, const MapSession& session,
                            const Viewport& viewport) {
    // The sheet has a row each from the side, the front and the back: standing, four strides, a
    // jump.
    constexpr int side = 32;
    const bool isTopDown = m_walker.perspective() == Perspective::TopDown;
    const int row = !isTopDown || m_facing.x() != 0 ? 0 : m_facing.y() > 0 ? 1 : 2;
    const int column = m_walker.isInTheAir() ? 5 : m_stride == 0 ? 0 : 1 + m_stride / 12 % 4;
    const QSize tile = session.map().tileSize;
    const double scale = viewport.zoom() * std::min(tile.width(), tile.height()) / side;
    painter.translate(viewport.toWidget(m_walker.drawnFeet()).toPoint());
    painter.scale(m_facing.x() < 0 ? -scale : scale, scale);
    if (isTopDown) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(24, 30, 66, 72));
        painter.drawEllipse(QPointF(0, -2), 9, 4);
    }
    painter.drawImage(QPoint(-side / 2, -side), m_sprites,
                      QRect(column * side, row * side, side, side));
}

} // namespace tilewright
