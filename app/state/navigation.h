#pragma once

#include <QPointF>

#include <optional>

class QEvent;
class QMouseEvent;
class QNativeGestureEvent;
class QWheelEvent;

namespace tilewright {

class Preferences;
class Viewport;

/// Turns the input that pans and zooms into changes of a viewport.
class Navigation {
public:
    Navigation(Viewport& viewport, const Preferences& preferences)
        : m_viewport(viewport), m_preferences(preferences) {}

    /// Returns whether the event was used, and so is not for a tool.
    bool handle(const QEvent& event);
    /// Set while a drag would pan, or does.
    std::optional<Qt::CursorShape> cursor() const;

private:
    bool press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    bool release(const QMouseEvent& event);
    void turnWheel(const QWheelEvent& event);
    bool pinch(const QNativeGestureEvent& event);

    Viewport& m_viewport;
    const Preferences& m_preferences;
    bool m_spaceIsDown = false;
    Qt::MouseButton m_panningButton = Qt::NoButton;
    QPointF m_lastPoint;
};

} // namespace tilewright
