#include "core/art/palette_tiles.h"

#include "core/art/sheet_image.h"

#include <QMultiHash>

#include <set>

namespace tilewright {
namespace {

/// The colour under a transparent pixel does not count.
QList<QRgb> visiblePixelsOf(const QImage& image, QRect part) {
    QList<QRgb> pixels(qsizetype{part.width()} * part.height());
    QRgb* next = pixels.data();
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const QRgb* row = reinterpret_cast<const QRgb*>(image.constScanLine(y)) + part.x();
        next = std::transform(row, row + part.width(), next,
                              [](QRgb pixel) { return qAlpha(pixel) == 0 ? 0 : pixel; });
    }
    return pixels;
}

std::set<TilePos> tilesInStamps(const QList<NamedStamp>& stamps, SheetId sheet) {
    std::set<TilePos> tiles;
    for (const NamedStamp& stamp : stamps) {
        for (const QList<Cell>& row : stamp.rows) {
            for (const Cell cell : row) {
                if (cell.isTile() && cell.tile().sheet == sheet)
                    tiles.insert(cell.tile().pos);
            }
        }
    }
    return tiles;
}

} // namespace

PaletteTiles::PaletteTiles(QSize count)
    : m_count(count), m_states(qsizetype{count.width()} * count.height(), State::Offered) {
    listLines();
}

PaletteTiles::PaletteTiles(const TileSheet& sheet, const QImage& pixels,
                           const QList<NamedStamp>& stamps) {
    const QSize firstFrame(pixels.width(), pixels.height() / sheet.image.frames);
    m_count = sheet.grid.tilesIn(firstFrame).boundedTo({limits::sheetColumns, limits::sheetRows});
    const std::set<TilePos> inStamps = tilesInStamps(stamps, sheet.id);
    QMultiHash<size_t, TilePos> seen;
    const auto stateFor = [&](TilePos tile) {
        const TileData data = sheet.tiles.value(tile);
        if (data == TileData() && isTransparent(pixels, sheet.grid.tileRect(tile)))
            return State::Blank;
        const QList<QRgb> own = visiblePixelsOf(pixels, sheet.grid.tileRect(tile));
        const size_t hash = qHashBits(own.constData(), own.size() * sizeof(QRgb));
        const auto [first, last] = seen.equal_range(hash);
        const bool repeats = std::any_of(first, last, [&](TilePos earlier) {
            return sheet.tiles.value(earlier) == data &&
                   visiblePixelsOf(pixels, sheet.grid.tileRect(earlier)) == own;
        });
        if (!repeats && data.animation.isEmpty())
            seen.insert(hash, tile);
        return repeats && !inStamps.contains(tile) ? State::Repeated : State::Offered;
    };
    for (int row = 0; row < m_count.height(); ++row) {
        for (int column = 0; column < m_count.width(); ++column)
            m_states.append(stateFor({column, row}));
    }
    listLines();
}

void PaletteTiles::listLines() {
    QList<bool> hasOffer(m_count.width());
    for (int row = 0; row < m_count.height(); ++row) {
        for (int column = 0; column < m_count.width(); ++column) {
            if (!isOffered({column, row}))
                continue;
            hasOffer[column] = true;
            if (!m_rows.endsWith(row))
                m_rows.append(row);
        }
    }
    for (int column = 0; column < m_count.width(); ++column) {
        if (hasOffer[column])
            m_columns.append(column);
    }
}

} // namespace tilewright
