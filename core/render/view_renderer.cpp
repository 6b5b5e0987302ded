#include "core/render/view_renderer.h"

#include "core/art/sheet_image.h"
#include "core/base/parallel.h"

namespace tilewright {
namespace {

using Clock = std::chrono::steady_clock;

/// About how many of the frame's pixels one pixel of a rough picture is wide.
constexpr double roughPixelSide = 12;

/// Small cells stand still: nobody could see them move.
bool animatesAt(const Detail& detail) {
    constexpr int smallestAnimatedCell = 6;
    return detail.cellPixels.width() >= smallestAnimatedCell || detail.level == 0;
}

std::vector<PageKey> keysShownBy(const FrameComposer& composer, QRect area, int level, int band) {
    const QRect source = composer.sourceOf(area);
    const auto pageOf = [](int pixel) { return floorDiv(pixel, pageSide); };
    std::vector<PageKey> keys;
    for (int row = pageOf(source.top()); row <= pageOf(source.bottom()); ++row) {
        for (int column = pageOf(source.left()); column <= pageOf(source.right()); ++column) {
            if (const PageKey key{level, row, column, band};
                !composer.partShowing(key.rect()).isEmpty())
                keys.push_back(key);
        }
    }
    return keys;
}

void composePages(const FrameComposer& composer, const std::vector<const Page*>& pages,
                  const QRegion& clip) {
    constexpr std::size_t worthThreads = 12;
    const auto compose = [&composer,
                          parts = QList<QRect>(clip.begin(), clip.end())](const Page* page) {
        const QRect shown = composer.partShowing(page->key.rect());
        for (const QRect part : parts) {
            if (part.intersects(shown))
                composer.draw(part & shown, page->image, page->key.rect().topLeft(), page->opaque);
        }
    };
    forEachInParallel(std::span(pages), worthThreads, compose);
}

} // namespace

bool ViewRenderer::setMap(const Map& map, std::shared_ptr<const TileAtlas> atlas) {
    if (map.lattice() != m_map.lattice())
        m_pages.clear();
    const bool artChanged = atlas != m_atlas || map.tileSize != m_map.tileSize ||
                            map.gridShape != m_map.gridShape || map.tileset != m_map.tileset;
    if (artChanged) {
        m_painter.emplace(map.tileset, *atlas, PaintPurpose::Editor);
        m_atlas = std::move(atlas);
        invalidateAll();
    }
    m_map = map;
    return followBands() || artChanged;
}

bool ViewRenderer::setCamera(std::optional<QPointF> camera) {
    const std::optional<QPointF> former = std::exchange(m_camera, camera);
    return former.has_value() != camera.has_value() ? followBands()
                                                    : former != camera && hasParallax();
}

bool ViewRenderer::followBands() {
    const QList<LayerBand> former = std::exchange(m_bands, bandsOf(m_map, m_camera.has_value()));
    if (former.size() != m_bands.size())
        m_pages.clear();
    else if (former != m_bands)
        m_pages.markAllStale();
    return former != m_bands;
}

bool ViewRenderer::hasParallax() const {
    return m_bands.size() > 1 || m_bands.first().parallax != noParallax;
}

QRectF ViewRenderer::invalidatePixels(LayerId layer, const QRectF& pixels) {
    const int index = m_map.layerIndex(layer);
    const auto band = std::ranges::upper_bound(std::as_const(m_bands), index, {}, &LayerBand::end);
    const QRectF placed = pixels.translated(offsetSeenFrom(std::nullopt, m_map, layer));
    if (!pixels.isEmpty())
        m_pages.markStale(static_cast<int>(band - m_bands.cbegin()), placed);
    return placed.translated(parallaxShift(m_camera, m_map, band->parallax));
}

QRectF ViewRenderer::invalidateObjects(LayerId layer, const Map& before) {
    std::span present(m_map.layer(layer)->as<ObjectLayer>()->objects);
    std::span former(before.layer(layer)->as<ObjectLayer>()->objects);
    // Removing one object moves all later ones in the list, but changes none of them.
    while (present.size() != former.size() && !present.empty() && !former.empty() &&
           present.back() == former.back()) {
        present = present.first(present.size() - 1);
        former = former.first(former.size() - 1);
    }
    QRectF pixels;
    for (std::size_t index = 0; index < std::max(present.size(), former.size()); ++index) {
        if (index < std::min(present.size(), former.size()) && present[index] == former[index])
            continue;
        for (const auto objects : {present, former}) {
            if (index < objects.size() && ObjectPainter::draws(objects[index]))
                pixels |= m_painter->objectPainter().extentOf(objects[index]);
        }
    }
    return invalidatePixels(layer, pixels);
}

QRectF ViewRenderer::invalidateCells(LayerId layer, CellRect cells, const Map& before) {
    QRectF pixels;
    for (const auto& [showing, part] : m_painter->look().cellsShowing(m_map, before, layer, cells))
        pixels |= invalidateTiles(showing, part);
    return pixels;
}

QRectF ViewRenderer::invalidateTiles(LayerId layer, CellRect cells) {
    const double reach = m_painter->reach();
    // The borders of a wrapping map show each edge's cells on the opposite edge too.
    if (reach > 0 && autotile::wrapsHorizontally(m_map.outside) &&
        (cells.x == 0 || cells.right() == m_map.size.width))
        cells = {0, cells.y, m_map.size.width, cells.height};
    if (reach > 0 && autotile::wrapsVertically(m_map.outside) &&
        (cells.y == 0 || cells.bottom() == m_map.size.height))
        cells = {cells.x, 0, cells.width, m_map.size.height};
    return invalidatePixels(layer,
                            QRectF(m_map.pixelRect(cells)) + QMarginsF(reach, reach, reach, reach));
}

QRect ViewRenderer::mapRectIn(const QImage& frame, const Placement& placement) const {
    const QSize size = (QSizeF(m_map.pixelSize()) * placement.zoom).toSize().expandedTo({1, 1});
    return QRect(placement.origin, size) & frame.rect();
}

Detail ViewRenderer::detailFor(const QImage& frame, const Placement& placement) const {
    Detail detail = Detail::forZoom(m_map, placement.zoom);
    const QSizeF shown = QSizeF(mapRectIn(frame, placement).size()) / placement.zoom / pageSide;
    const auto pagesNeeded = [&] {
        return (shown.width() * detail.scaleX() + 2) * (shown.height() * detail.scaleY() + 2) *
               static_cast<double>(m_bands.size());
    };
    // Bands that push each other's pages out of the cache would never be finished.
    while (m_bands.size() > 1 && !detail.isSampled() &&
           pagesNeeded() > static_cast<double>(m_pages.capacity()))
        detail = Detail::atLevel(m_map, detail.level + 1);
    return detail;
}

FrameComposer ViewRenderer::composerFor(QImage& frame, QRect area, const FrameRequest& request,
                                        const Detail& detail, int band) const {
    if (!hasParallax())
        return {frame, area, request.placement, detail, request.backdrop};
    const QPointF shift = parallaxShift(m_camera, m_map, m_bands[band].parallax);
    const auto inFrame = [&](double pixels) {
        constexpr double farthest = 1 << 28;
        return qRound(qBound(-farthest, pixels * request.placement.zoom, farthest));
    };
    const BandLaying laying{{inFrame(shift.x()), inFrame(shift.y())}, m_bands[band].blend};
    return {frame, area, request.placement, detail, request.backdrop, laying};
}

FrameReport ViewRenderer::draw(QImage& frame, const FrameRequest& request) {
    const QRect area = request.area & mapRectIn(frame, request.placement);
    if (area.isEmpty())
        return {};
    const Detail detail = detailFor(frame, request.placement);
    std::vector<FrameComposer> composers;
    std::vector<PageKey> keys;
    for (int band = 0; band < m_bands.size(); ++band) {
        composers.push_back(composerFor(frame, area, request, detail, band));
        std::ranges::copy(keysShownBy(composers.back(), area, detail.level, band),
                          std::back_inserter(keys));
    }
    updatePages(keys, detail, request);

    FrameReport report;
    for (const PageKey key : keys) {
        const QRect part = composers[key.band].partShowing(key.rect());
        if (const Page* page = m_pages.find(key); !page || !page->stale.isEmpty()) {
            report.unfinished += part;
        } else if (animatesAt(detail) && page->nextChange != AnimationClock::never) {
            report.animated += part;
            report.nextChange = std::min(report.nextChange, page->nextChange);
        }
    }
    const QRegion drawn = request.standIns ? area : QRegion(area) - report.unfinished;
    const QRegion layered = hasParallax() ? drawn : QRegion();
    for (const QRect part : layered)
        composers.front().clear(part);
    for (int band = 0; band < m_bands.size() && !drawn.isEmpty(); ++band)
        composeBand(frame, drawn, composers[band], request, detail.level, band);
    for (const QRect part : layered)
        composers.front().putOnBackdrop(part);
    return report;
}

void ViewRenderer::composeBand(QImage& frame, const QRegion& clip, const FrameComposer& composer,
                               const FrameRequest& request, int level, int band) {
    std::vector<const Page*> pages;
    QRegion missing;
    for (const PageKey key : keysShownBy(composer, clip.boundingRect(), level, band)) {
        if (const Page* page = m_pages.find(key); !page)
            missing += composer.partShowing(key.rect());
        else if (!page->blank || !hasParallax())
            pages.push_back(page);
    }
    composePages(composer, pages, clip);
    drawStandIns(frame, missing & clip, request, level, band);
}

void ViewRenderer::updatePages(const std::vector<PageKey>& keys, const Detail& detail,
                               const FrameRequest& request) {
    const qint64 milliseconds = animatesAt(detail) ? request.milliseconds : 0;
    const Clock::time_point end = Clock::now() + request.budget;
    bool first = true;
    const auto hasTime = [&] { return std::exchange(first, false) || Clock::now() < end; };
    // Edits come first and animation last, or on a slow machine it would take all the time.
    for (const PageKey key : keys) {
        Page* page = m_pages.find(key);
        if (page && !page->stale.isEmpty() && page->nextChange > milliseconds && hasTime())
            refresh(*page, detail, milliseconds);
    }
    std::size_t added = 0;
    std::chrono::nanoseconds& pageTime = m_pageTimes[detail.level];
    for (const PageKey key : keys) {
        if (m_pages.find(key) || added++ >= m_pages.capacity())
            continue;
        const Clock::time_point start = Clock::now();
        if ((request.standIns && start + pageTime > end) || !hasTime())
            break;
        refresh(m_pages.add(key, detail), detail, milliseconds);
        pageTime = Clock::now() - start;
    }
    for (const PageKey key : keys) {
        if (Page* page = m_pages.find(key); page && page->nextChange <= milliseconds) {
            page->stale = page->image.rect();
            if (hasTime())
                refresh(*page, detail, milliseconds);
        }
    }
}

void ViewRenderer::refresh(Page& page, const Detail& detail, qint64 milliseconds) {
    const bool whole = page.stale == page.image.rect();
    AnimationClock clock{milliseconds, whole ? AnimationClock::never : page.nextChange};
    QImage part = windowInto(page.image, page.stale);
    m_painter->paint(part, page.key.rect().topLeft() + page.stale.topLeft(), m_map, detail, clock,
                     m_bands[page.key.band]);
    page.opaque = (whole || page.opaque) && isOpaque(part, part.rect());
    page.blank = hasParallax() && (whole || page.blank) && isTransparent(part, part.rect());
    page.stale = {};
    page.nextChange = clock.nextChange;
}

void ViewRenderer::drawStandIns(QImage& frame, QRegion missing, const FrameRequest& request,
                                int level, int band) {
    for (const int other : {level + 1, level - 1}) {
        if (other < 0 || missing.isEmpty())
            continue;
        const QRect area = missing.boundingRect();
        const FrameComposer composer =
            composerFor(frame, area, request, Detail::atLevel(m_map, other), band);
        std::vector<const Page*> pages;
        QRegion covered;
        for (const PageKey key : keysShownBy(composer, area, other, band)) {
            if (const Page* page = m_pages.find(key); page && page->stale.isEmpty()) {
                pages.push_back(page);
                covered += composer.partShowing(key.rect());
            }
        }
        composePages(composer, pages, missing);
        missing -= covered;
    }
    const Detail rough = Detail::forZoom(m_map, request.placement.zoom / roughPixelSide);
    for (const QRect part : missing) {
        const FrameComposer composer = composerFor(frame, part, request, rough, band);
        const QRect source = composer.sourceOf(part);
        QImage image(source.size(), m_painter->format());
        AnimationClock clock{request.milliseconds};
        m_painter->paint(image, source.topLeft(), m_map, rough, clock, m_bands[band]);
        composer.draw(part, image, source.topLeft());
    }
}

} // namespace tilewright
