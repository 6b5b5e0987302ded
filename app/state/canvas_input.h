#pragma once

#include <QCursor>
#include <QObject>
#include <QPointF>

class QKeyEvent;
class QPainter;

namespace tilewright {

class MapSession;
class Viewport;

/// A mouse or pen event on a map.
struct CanvasPointer {
    /// In the map's pixels, before any layer's offset. It may lie outside the map.
    QPointF position{};
    /// The button that went down or up; `Qt::NoButton` for a move.
    Qt::MouseButton button = Qt::NoButton;
    /// Those that are down after the event.
    Qt::MouseButtons buttons{};
    Qt::KeyboardModifiers modifiers{};
};

/// What a canvas passes its input to once it has taken panning and zooming for itself.
/// One object serves every map; the session given is always the workspace's current one.
class CanvasInput : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual void pointerPressed(MapSession& session, const CanvasPointer& pointer) = 0;
    /// Also comes with no button down, and when the view moves under a resting pointer.
    virtual void pointerMoved(MapSession& session, const CanvasPointer& pointer) = 0;
    virtual void pointerReleased(MapSession& session, const CanvasPointer& pointer) = 0;
    /// Comes in place of the second press, and is followed by a release.
    virtual void pointerDoubleClicked(MapSession& session, const CanvasPointer& pointer) = 0;
    virtual void pointerLeft(MapSession& session) = 0;
    /// Returns whether the key was used. Keys that are an action's shortcut do not come here.
    virtual bool keyPressed(MapSession& session, const QKeyEvent& event) = 0;

    virtual QCursor cursor() const = 0;
    /// Draws over the map. The painter works in widget pixels; `viewport` converts.
    virtual void paintOverlay(QPainter& painter, const MapSession& session,
                              const Viewport& viewport) = 0;

signals:
    /// The overlay or the cursor has changed.
    void repaintRequested();
};

} // namespace tilewright
