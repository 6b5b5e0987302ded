#pragma once

#include <QCursor>
#include <QObject>
#include <QRect>

#include <functional>

class QKeyEvent;
class QPainter;

namespace tilewright {

class MapSession;
class Viewport;
struct Map;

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

/// What a canvas passes its input to once it has taken panning and zooming for itself: the tools,
/// of which one object serves every map, or a mode; see `MapSession::startMode`.
/// The session given is always the workspace's current one.
class CanvasInput : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual void pointerPressed(MapSession&, const CanvasPointer&) {}
    /// Also comes with no button down, and when the view moves under a resting pointer.
    virtual void pointerMoved(MapSession&, const CanvasPointer&) {}
    virtual void pointerReleased(MapSession&, const CanvasPointer&) {}
    /// Comes in place of the second press, and is followed by a release.
    virtual void pointerDoubleClicked(MapSession& session, const CanvasPointer& pointer) {
        pointerPressed(session, pointer);
    }
    virtual void pointerLeft(MapSession&) {}

    /// Whether this key is to come here even if it is an action's shortcut, or pans.
    virtual bool claimsKey(const QKeyEvent&) const { return false; }
    /// Returns whether the key was used. An Escape that a mode does not use ends it.
    virtual bool keyPressed(MapSession&, const QKeyEvent&) { return false; }
    virtual void keyReleased(MapSession&, const QKeyEvent&) {}
    /// Keys that are down will send no release.
    virtual void focusLost(MapSession&) {}

    virtual QCursor cursor() const { return {}; }
    /// A line at the top of the canvas that says what to do, if any.
    virtual QString prompt() const { return {}; }
    /// Draws over the map. The painter works in widget pixels; `viewport` converts.
    virtual void paintOverlay(QPainter&, const MapSession&, const Viewport&) {}

signals:
    /// The overlay, the prompt or the cursor has changed.
    void repaintRequested();
    /// The same, where the overlay changed only within these pixels of the widget.
    void partRepaintRequested(QRect area);
    /// A mode gets no more input, and is destroyed soon.
    void ended();
};

/// Draws over every map, beneath the tools' hints, in widget pixels. `map` is the one on show: with
/// any draft, and with the layers hidden or dimmed that the view hides or dims.
using CanvasOverlay = std::function<void(QPainter&, const MapSession&, const Map& map)>;

} // namespace tilewright
