#include "core/render/view_renderer.h"

#include "core/render/placed_pictures.h"

namespace tilewright {
namespace {

using Clock = std::chrono::steady_clock;

/// A rough picture is this many levels coarser: a 64th of the pixels.
constexpr int roughLevels = 3;
/// Smaller cells stand still: nobody could see them move.
constexpr int smallestAnimatedCell = 6;

template <typename Visit>
void forEachPageIn(QRect source, int level, Visit visit) {
    for (int row = source.top() / pageSide; row <= source.bottom() / pageSide; ++row) {
        for (int column = source.left() / pageSide; column <= source.right() / pageSide; ++column)
            visit(PageKey{level, row, column});
    }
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
    const double reach = m_painter->overhang();
    // The dual grid of a wrapping map shows each edge's cells on the opposite edge too.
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
    const bool animates = detail.cellPixels.width() >= smallestAnimatedCell || detail.level == 0;
    const FrameComposer composer(frame, area, request.placement, detail, request.backdrop);
    FrameReport report;
    Clock::duration spent{};
    const auto drawPage = [&](const Page& page) {
        const QRect part = composer.partShowing(page.key.rect());
        composer.draw(part, page.image, page.key.rect().topLeft());
        if (!page.stale.isEmpty())
            report.unfinished += part;
        else if (animates && page.nextChange != AnimationClock::never) {
            report.animated += part;
            report.nextChange = std::min(report.nextChange, page.nextChange);
        }
    };
    const auto hasTime = [&] { return spent <= request.budget; };
    const auto refreshTimed = [&](Page& page) {
        const Clock::time_point start = Clock::now();
        refresh(page, detail, animates ? request.milliseconds : 0);
        spent += Clock::now() - start + Clock::duration(1);
    };

    // What was edited comes before what has just come into view.
    std::vector<PageKey> missing;
    forEachPageIn(composer.sourceOf(area), detail.level, [&](PageKey key) {
        if (composer.partShowing(key.rect()).isEmpty())
            return;
        Page* page = m_pages.find(key);
        if (!page)
            return missing.push_back(key);
        if (animates && page->nextChange <= request.milliseconds)
            page->stale = page->image.rect();
        if (!page->stale.isEmpty() && hasTime())
            refreshTimed(*page);
        drawPage(*page);
    });
    for (const PageKey key : missing) {
        if (hasTime()) {
            Page& page = m_pages.add(key, detail);
            refreshTimed(page);
            drawPage(page);
        } else {
            const QRect part = composer.partShowing(key.rect());
            drawRough(frame, part, request, detail.level + roughLevels);
            report.unfinished += part;
        }
    }
    return report;
}

void ViewRenderer::refresh(Page& page, const Detail& detail, qint64 milliseconds) {
    AnimationClock clock{milliseconds,
                         page.stale == page.image.rect() ? AnimationClock::never : page.nextChange};
    QImage part = windowInto(page.image, page.stale);
    m_painter->paint(part, page.key.rect().topLeft() + page.stale.topLeft(), m_map, detail, clock);
    page.stale = {};
    page.nextChange = clock.nextChange;
}

void ViewRenderer::drawRough(QImage& frame, QRect part, const FrameRequest& request, int level) {
    const Detail detail = Detail::atLevel(m_map.tileSize, level);
    const FrameComposer composer(frame, part, request.placement, detail, request.backdrop);
    const QRect source = composer.sourceOf(part);
    QImage image(source.size(), m_painter->format());
    AnimationClock clock{request.milliseconds};
    m_painter->paint(image, source.topLeft(), m_map, detail, clock);
    composer.draw(part, image, source.topLeft());
}

} // namespace tilewright
