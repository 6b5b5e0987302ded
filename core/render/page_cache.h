#pragma once

#include "core/render/animation_clock.h"
#include "core/render/detail.h"

#include <QImage>

#include <list>
#include <map>

namespace tilewright {

inline constexpr int pageSide = 256;

struct PageKey {
    int level = 0;
    int row = 0;
    int column = 0;
    int band = 0;

    /// In the level's pixels.
    QRect rect() const { return {column * pageSide, row * pageSide, pageSide, pageSide}; }
    auto operator<=>(const PageKey&) const = default;
};

/// A square of the map with all the layers of one `LayerBand` drawn.
struct Page {
    PageKey key;
    /// From the map's pixels to this level's.
    QTransform fromMap;
    QImage image;
    /// The part of `image` that is out of date.
    QRect stale;
    bool opaque = false;
    bool blank = false;
    qint64 nextChange = AnimationClock::never;
};

/// Keeps the pages that were last used, within a cap in bytes.
class PageCache {
public:
    static constexpr std::size_t defaultByteLimit = std::size_t{192} << 20;

    explicit PageCache(std::size_t byteLimit = defaultByteLimit);

    /// Null if there is none. A page lasts until `add` has replaced all others, or `clear`.
    Page* find(PageKey key);
    /// A page that is stale all over.
    Page& add(PageKey key, const Detail& detail);
    void markStale(int band, const QRectF& mapPixels);
    void markAllStale();
    void clear();

    std::size_t capacity() const { return m_capacity; }
    std::size_t bytes() const { return m_pages.size() * pageBytes; }

private:
    static constexpr std::size_t pageBytes = std::size_t{pageSide} * pageSide * sizeof(QRgb);

    /// Most recently used first.
    std::list<Page> m_pages;
    std::map<PageKey, std::list<Page>::iterator> m_index;
    std::size_t m_capacity;
};

} // namespace tilewright
