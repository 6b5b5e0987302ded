#include "core/render/page_cache.h"

namespace tilewright {

PageCache::PageCache(std::size_t byteLimit)
    : m_capacity(std::max<std::size_t>(1, byteLimit / pageBytes)) {}

Page* PageCache::find(PageKey key) {
    const auto found = m_index.find(key);
    if (found == m_index.end())
        return nullptr;
    m_pages.splice(m_pages.begin(), m_pages, found->second);
    return &m_pages.front();
}

Page& PageCache::add(PageKey key, const Detail& detail) {
    QImage image;
    if (m_pages.size() == m_capacity) {
        image = std::move(m_pages.back().image);
        m_index.erase(m_pages.back().key);
        m_pages.pop_back();
    } else {
        image = QImage(pageSide, pageSide, QImage::Format_ARGB32_Premultiplied);
    }
    m_pages.push_front({key, detail.fromMap(), std::move(image), {0, 0, pageSide, pageSide}});
    m_index[key] = m_pages.begin();
    return m_pages.front();
}

void PageCache::markStale(int band, const QRectF& mapPixels) {
    // Reduced sprites and offsets are rounded to whole pixels.
    constexpr QMarginsF rounding(2, 2, 2, 2);
    for (Page& page : m_pages) {
        const QRectF touched = (page.fromMap.mapRect(mapPixels) + rounding) & page.key.rect();
        if (page.key.band == band && !touched.isEmpty())
            page.stale |= touched.toAlignedRect().translated(-page.key.rect().topLeft());
    }
}

void PageCache::markAllStale() {
    for (Page& page : m_pages)
        page.stale = page.image.rect();
}

void PageCache::clear() {
    m_pages.clear();
    m_index.clear();
}

} // namespace tilewright
