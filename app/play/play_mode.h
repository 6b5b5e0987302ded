#pragma once

#include "app/state/map_session.h"
#include "core/collision/walker.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace tilewright {

/// Steers a `Walker` with the keys and follows it with the view. It changes nothing in the map,
/// and puts the view back when it ends.
class PlayMode : public CanvasInput {
    Q_OBJECT

public:
    explicit PlayMode(MapSession& session);

    const Walker& walker() const { return m_walker; }

    void pointerPressed(MapSession& session, const CanvasPointer& pointer) override;
    bool claimsKey(const QKeyEvent& event) const override;
    bool keyPressed(MapSession& session, const QKeyEvent& event) override;
    void keyReleased(MapSession& session, const QKeyEvent& event) override;
    void focusLost(MapSession& session) override;
    QString prompt() const override;
    void paintOverlay(QPainter& painter, const MapSession& session,
                      const Viewport& viewport) override;

private:
    void advance();
    Steering steering() const;
    QPointF cameraTarget() const;
    /// The usual one first.
    QStringList physicsLayers() const;
    void chooseNextPhysicsLayer();

    MapSession& m_session;
    Walker m_walker;
    QImage m_sprites{QStringLiteral(":/art/hero.png")};
    QSet<int> m_held;
    /// Pressed since the last step, so that the shortest tap counts.
    QSet<int> m_tapped;
    QPoint m_facing{0, 1};
    /// The index of the only physics layer that blocks, or -1 for all.
    qsizetype m_blockingLayer = -1;
    QTimer m_timer;
    QElapsedTimer m_clock;
    qint64 m_steps = 0;
    /// For how many steps it has been walking.
    int m_stride = 0;
};

} // namespace tilewright
