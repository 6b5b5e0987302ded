#pragma once

#include "core/render/frame_composer.h"
#include "core/render/map_painter.h"
#include "core/render/page_cache.h"

#include <QRegion>

#include <chrono>

namespace tilewright {

struct FrameRequest {
    QRect area;
    Placement placement;
    Backdrop backdrop;
    /// The time of animation. It never runs backwards without `invalidateAll`.
    qint64 milliseconds = 0;
    /// How long to spend on bringing pages up to date. One always is, unless it is new and a
    /// stand-in can take its place.
    std::chrono::nanoseconds budget{};
    /// Whether older, coarser or rough pictures fill what is unfinished. If not, it is left alone.
    bool standIns = true;
};

struct FrameReport {
    /// The parts that are rough or out of date, and should be drawn again soon.
    QRegion unfinished;
    /// The parts that hold animated tiles, and when the first of them changes.
    QRegion animated;
    qint64 nextChange = AnimationClock::never;
};

/// Draws any view of a map at a cost that depends on the frame's size, not the map's.
/// It serves one thread.
class ViewRenderer {
public:
    explicit ViewRenderer(std::size_t cacheBytes = PageCache::defaultByteLimit)
        : m_pages(cacheBytes) {}

    const Map& map() const { return m_map; }
    /// Notices a new size, tileset or atlas, and returns whether the pictures have changed.
    /// Other differences need one of the calls below.
    bool setMap(const Map& map, std::shared_ptr<const TileAtlas> atlas);
    /// The point that parallax goes by, if it is to be shown. Returns whether that changes the
    /// picture.
    bool setCamera(std::optional<QPointF> camera);
    /// Both return the map pixels that will look different.
    QRectF invalidateCells(LayerId layer, CellRect cells, const Map& before);
    QRectF invalidateObjects(LayerId layer, const Map& before);
    void invalidateAll() { m_pages.markAllStale(); }
    void dropPages() { m_pages.clear(); }

    /// The part of a frame that the map covers.
    QRect mapRectIn(const QImage& frame, const Placement& placement) const;
    /// Fills that part within `request.area`. The frame must have 32 bits a pixel.
    FrameReport draw(QImage& frame, const FrameRequest& request);

    std::size_t cachedBytes() const { return m_pages.bytes(); }

private:
    bool followBands();
    bool hasParallax() const;
    QRectF invalidateTiles(LayerId layer, CellRect cells);
    QRectF invalidatePixels(LayerId layer, const QRectF& pixels);
    Detail detailFor(const QImage& frame, const Placement& placement) const;
    FrameComposer composerFor(QImage& frame, QRect area, const FrameRequest& request,
                              const Detail& detail, int band) const;
    void composeBand(QImage& frame, const QRegion& clip, const FrameComposer& composer,
                     const FrameRequest& request, int level, int band);
    void refresh(Page& page, const Detail& detail, qint64 milliseconds);
    void updatePages(const std::vector<PageKey>& keys, const Detail& detail,
                     const FrameRequest& request);
    void drawStandIns(QImage& frame, QRegion missing, const FrameRequest& request, int level,
                      int band);

    Map m_map;
    std::shared_ptr<const TileAtlas> m_atlas;
    std::optional<MapPainter> m_painter;
    std::optional<QPointF> m_camera;
    QList<LayerBand> m_bands{LayerBand()};
    PageCache m_pages;
    /// What the last new page of each level took.
    std::map<int, std::chrono::nanoseconds> m_pageTimes;
};

} // namespace tilewright
