#include "app/state/navigation.h"

#include "app/state/preferences.h"
#include "app/state/viewport.h"

#include <QKeyEvent>

#include <cmath>

namespace tilewright {

bool Navigation::handle(const QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        return press(static_cast<const QMouseEvent&>(event));
    case QEvent::MouseMove:
        return move(static_cast<const QMouseEvent&>(event));
    case QEvent::MouseButtonRelease:
        return release(static_cast<const QMouseEvent&>(event));
    case QEvent::Wheel:
        turnWheel(static_cast<const QWheelEvent&>(event));
        return true;
    case QEvent::NativeGesture:
        return pinch(static_cast<const QNativeGestureEvent&>(event));
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        const auto& key = static_cast<const QKeyEvent&>(event);
        if (key.key() == Qt::Key_Space && !key.isAutoRepeat())
            m_spaceIsDown = event.type() == QEvent::KeyPress;
        return key.key() == Qt::Key_Space;
    }
    case QEvent::FocusOut:
        m_spaceIsDown = false;
        return false;
    default:
        return false;
    }
}

std::optional<Qt::CursorShape> Navigation::cursor() const {
    if (m_panningButton != Qt::NoButton)
        return Qt::ClosedHandCursor;
    return m_spaceIsDown ? std::optional(Qt::OpenHandCursor) : std::nullopt;
}

bool Navigation::press(const QMouseEvent& event) {
    if (event.button() != Qt::MiddleButton && !(m_spaceIsDown && event.button() == Qt::LeftButton))
        return false;
    m_panningButton = event.button();
    m_lastPoint = event.position();
    return true;
}

bool Navigation::move(const QMouseEvent& event) {
    if (!event.buttons().testAnyFlag(m_panningButton))
        m_panningButton = Qt::NoButton;
    if (m_panningButton == Qt::NoButton)
        return false;
    m_viewport.panBy(event.position() - std::exchange(m_lastPoint, event.position()));
    return true;
}

bool Navigation::release(const QMouseEvent& event) {
    if (event.button() != m_panningButton)
        return false;
    m_panningButton = Qt::NoButton;
    return true;
}

void Navigation::turnWheel(const QWheelEvent& event) {
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    constexpr double pixelsPerNotch = 80;
    const bool byFingers = event.phase() != Qt::NoScrollPhase;
    const bool zoomsAlone = m_preferences.wheelAction() == WheelAction::Zoom && !byFingers;
    const int turn = event.angleDelta().y();
    if (event.modifiers().testFlag(Qt::ControlModifier) != zoomsAlone && turn != 0) {
        const double zoom = turn % notch == 0 ? m_viewport.steppedZoom(turn / notch)
                                              : m_viewport.zoom() * std::exp2(0.5 * turn / notch);
        return m_viewport.zoomAbout(zoom, event.position());
    }
    const QPointF delta = byFingers && !event.pixelDelta().isNull()
                              ? QPointF(event.pixelDelta())
                              : QPointF(event.angleDelta()) * pixelsPerNotch / notch;
    const bool sideways = event.modifiers().testFlag(Qt::ShiftModifier) && delta.x() == 0;
    m_viewport.panBy(sideways ? delta.transposed() : delta);
}

bool Navigation::pinch(const QNativeGestureEvent& event) {
    if (event.gestureType() == Qt::ZoomNativeGesture)
        m_viewport.zoomAbout(m_viewport.zoom() * (1 + event.value()), event.position());
    else if (event.gestureType() == Qt::PanNativeGesture)
        m_viewport.panBy(event.delta());
    else
        return false;
    return true;
}

} // namespace tilewright
