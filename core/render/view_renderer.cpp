#include "core/render/view_renderer.h"

#include "core/art/sheet_image.h"
#include "core/base/parallel.h"
#include "core/render/placed_pictures.h"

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

std::vector<PageKey> keysShownBy(const FrameComposer& composer, QRect area, int level) {
    const QRect source = composer.sourceOf(area);
    std::vector<PageKey> keys;
    for (int row = source.top() / pageSide; row <= source.bottom() / pageSide; ++row) {
        for (int column = source.left() / pageSide; column <= source.right() / pageSide; ++column) {
            if (const PageKey key{level, row, column}; !composer.partShowing(key.rect()).isEmpty())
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
    if (map.size != m_map.size || map.tileSize != m_map.tileSize)
        m_pages.clear();
    const bool artChanged =
        atlas != m_atlas || map.tileSize != m_map.tileSize || map.tileset != m_map.tileset;
    if (artChanged) {
        m_painter.emplace(map.tileset, *atlas, PaintPurpose::Editor);
        m_atlas = std::move(atlas);
        invalidateAll();
    }
    m_map = map;
    return artChanged;
}

QRectF ViewRenderer::invalidateObjects(LayerId layer, const Map& before) {
    const Layer& now = *m_map.layer(layer);
    const QList<MapObject>& present = now.as<ObjectLayer>()->objects;
    const QList<MapObject>& former = before.layer(layer)->as<ObjectLayer>()->objects;
    QRectF pixels;
    for (qsizetype index = 0; index < std::max(present.size(), former.size()); ++index) {
        if (index < std::min(present.size(), former.size()) && present[index] == former[index])
            continue;
        pixels |= pictureBoundsOf(present.value(index), m_map.tileset) |
                  pictureBoundsOf(former.value(index), m_map.tileset);
    }
    pixels.translate(m_map.styleOf(now).offset);
    if (!pixels.isEmpty())
        m_pages.markStale(pixels);
    return pixels;
}

QRectF ViewRenderer::invalidateCells(LayerId layer, CellRect cells) {
    const Layer* changed = m_map.layer(layer);
    const double reach = m_painter->reach();
    // The borders of a wrapping map show each edge's cells on the opposite edge too.
    if (reach > 0 && autotile::wrapsHorizontally(m_map.outside) &&
        (cells.x == 0 || cells.right() == m_map.size.width))
        cells = {0, cells.y, m_map.size.width, cells.height};
    if (reach > 0 && autotile::wrapsVertically(m_map.outside) &&
        (cells.y == 0 || cells.bottom() == m_map.size.height))
        cells = {cells.x, 0, cells.width, m_map.size.height};
    const QRectF pixels = (QRectF(m_map.pixelRect(cells)) + QMarginsF(reach, reach, reach, reach))
                              .translated(changed ? m_map.styleOf(*changed).offset : QPointF());
    m_pages.markStale(pixels);
    return pixels;
}

QRect ViewRenderer::mapRectIn(const QImage& frame, const Placement& placement) const {
    const QSize size = (QSizeF(m_map.pixelSize()) * placement.zoom).toSize().expandedTo({1, 1});
    return QRect(placement.origin, size) & frame.rect();
}

FrameReport ViewRenderer::draw(QImage& frame, const FrameRequest& request) {
    const QRect area = request.area & mapRectIn(frame, request.placement);
    if (area.isEmpty())
        return {};
    const Detail detail = Detail::forZoom(m_map.tileSize, request.placement.zoom);
    const FrameComposer composer(frame, area, request.placement, detail, request.backdrop);
    const std::vector<PageKey> keys = keysShownBy(composer, area, detail.level);
    updatePages(keys, detail, request);

    FrameReport report;
    std::vector<const Page*> pages;
    QRegion missing;
    for (const PageKey key : keys) {
        const QRect part = composer.partShowing(key.rect());
        const Page* page = m_pages.find(key);
        const bool finished = page && page->stale.isEmpty();
        if (!finished)
            report.unfinished += part;
        if (!finished && !request.standIns)
            continue;
        if (page)
            pages.push_back(page);
        else
            missing += part;
        if (finished && animatesAt(detail) && page->nextChange != AnimationClock::never) {
            report.animated += part;
            report.nextChange = std::min(report.nextChange, page->nextChange);
        }
    }
    composePages(composer, pages, area);
    drawStandIns(frame, missing, request, detail.level);
    return report;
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
    m_painter->paint(part, page.key.rect().topLeft() + page.stale.topLeft(), m_map, detail, clock);
    page.opaque = (whole || page.opaque) && isOpaque(part, part.rect());
    page.stale = {};
    page.nextChange = clock.nextChange;
}

void ViewRenderer::drawStandIns(QImage& frame, QRegion missing, const FrameRequest& request,
                                int level) {
    for (const int other : {level + 1, level - 1}) {
        if (other < 0 || missing.isEmpty())
            continue;
        const QRect area = missing.boundingRect();
        const FrameComposer composer(frame, area, request.placement,
                                     Detail::atLevel(m_map.tileSize, other), request.backdrop);
        std::vector<const Page*> pages;
        QRegion covered;
        for (const PageKey key : keysShownBy(composer, area, other)) {
            if (const Page* page = m_pages.find(key); page && page->stale.isEmpty()) {
                pages.push_back(page);
                covered += composer.partShowing(key.rect());
            }
        }
        composePages(composer, pages, missing);
        missing -= covered;
    }
    const Detail rough = Detail::forZoom(m_map.tileSize, request.placement.zoom / roughPixelSide);
    for (const QRect part : missing) {
        const FrameComposer composer(frame, part, request.placement, rough, request.backdrop);
        const QRect source = composer.sourceOf(part);
        QImage image(source.size(), m_painter->format());
        AnimationClock clock{request.milliseconds};
        m_painter->paint(image, source.topLeft(), m_map, rough, clock);
        composer.draw(part, image, source.topLeft());
    }
}

} // namespace tilewright
