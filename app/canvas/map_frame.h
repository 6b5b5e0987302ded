#pragma once

#include "core/document/change_set.h"
#include "core/render/view_renderer.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace tilewright {

struct GridStyle {
    QRgb colour = 0;
    /// In map pixels.
    QPointF offset;

    bool operator==(const GridStyle&) const = default;
};

/// A widget's picture of a map, kept between paints so that only what changed is drawn again.
/// It asks the widget to repaint whenever part of it is out of date.
class MapFrame : public QObject {
    Q_OBJECT

public:
    explicit MapFrame(QWidget& widget, std::size_t cacheBytes = PageCache::defaultByteLimit);

    /// `changes` tells how `map` differs from the last one.
    void showMap(const Map& map, std::shared_ptr<const TileAtlas> atlas, const ChangeSet& changes);
    const Map& map() const { return m_renderer.map(); }
    void setGrid(const std::optional<GridStyle>& grid);
    /// The point that parallax goes by. Without one, no layer is moved.
    void setCamera(std::optional<QPointF> camera);
    void setAnimated(bool animated);
    /// Gives back the memory of its pictures, which the next paint makes anew.
    void release();

    /// Call from the widget's paint event. `origin` and `zoom` are in the widget's pixels.
    void paint(QPainter& painter, QPointF origin, double zoom);
    /// Whether what was last painted is sharp and up to date.
    bool isSettled() const { return m_stale.isEmpty() && m_unfinished.isEmpty(); }
    std::size_t cachedBytes() const { return m_renderer.cachedBytes(); }

private:
    void follow(QPointF origin, double zoom);
    void scroll(QPoint by);
    void redraw(QRect area, std::chrono::nanoseconds budget, bool standIns);
    void finishSome();
    void scheduleWork();
    void repaint(const QRegion& framePixels);
    void markStale(const QRegion& framePixels);
    void markMapPixelsStale(const QRectF& pixels);
    void invalidateCells(const QList<ChangeSet::Cells>& changed, const Map& before);
    Backdrop backdrop() const;
    qint64 now() const { return m_clock.isValid() ? m_clock.elapsed() : 0; }

    QWidget& m_widget;
    ViewRenderer m_renderer;
    QImage m_image;
    Placement m_placement;
    QRgb m_surround = 0;
    std::optional<GridStyle> m_grid;
    /// What the next paint must draw again, and what shows a stand-in until there is time for it.
    QRegion m_stale;
    QRegion m_unfinished;
    QRegion m_animated;
    qint64 m_nextChange = AnimationClock::never;
    QElapsedTimer m_clock;
    QTimer m_animationTimer;
    QTimer m_idleTimer;
};

} // namespace tilewright
