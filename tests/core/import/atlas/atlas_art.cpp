#include "tests/core/import/atlas/atlas_art.h"

#include "core/art/sheet_image.h"

#include <QPainter>
#include <QRandomGenerator>

#include <cmath>

namespace tilewright {

AtlasArt::AtlasArt(QSize tiles) : m_image(blankImage(tiles * side)) {}

/// `depth` says how far inside the terrain a pixel of a tile lies; its rim is from 0 to 2.
template <typename Depth>
AtlasArt::Masks AtlasArt::draw(TilePos origin, const QString& rows, Ground ground, int seed,
                               Depth depth) {
    Masks masks;
    for (int row = 0; const QString& line : rows.split(u'/')) {
        for (int column = 0; const QString& word : line.split(u' ', Qt::SkipEmptyParts)) {
            if (word != u".")
                masks[origin + TilePos{column, row}] = static_cast<autotile::Mask>(word.toInt());
            ++column;
        }
        ++row;
    }
    for (const auto& [pos, mask] : masks.asKeyValueRange()) {
        QRandomGenerator dice(seed);
        for (int pixel = 0; pixel < side * side; ++pixel) {
            const QPoint at(pixel % side, pixel / side);
            const double inside = depth(mask, at);
            const QColor color = inside > 2   ? QColor::fromRgba(ground.inside)
                                 : inside > 0 ? QColor(ground.inside).darker(260)
                                              : QColor::fromRgba(ground.outside);
            m_image.setPixelColor(QPoint(pos.column, pos.row) * side + at,
                                  color.lighter(100 + 6 * dice.bounded(3)));
        }
    }
    return masks;
}

AtlasArt::Masks AtlasArt::drawCorners(TilePos origin, const QString& rows, Ground ground,
                                      int seed) {
    return draw(origin, rows, ground, seed, [](autotile::Mask mask, QPoint at) {
        double share = 0;
        for (const autotile::Quarter& quarter : autotile::quarters) {
            if ((mask & quarter.diagonal) != 0)
                share += std::abs(1 - quarter.column - at.x() / (side - 1.0)) *
                         std::abs(1 - quarter.row - at.y() / (side - 1.0));
        }
        return (share - 0.4) * side;
    });
}

AtlasArt::Masks AtlasArt::drawCells(TilePos origin, const QString& rows, Ground ground) {
    return draw(origin, rows, ground, 7, [](autotile::Mask mask, QPoint at) {
        const autotile::Quarter& quarter =
            autotile::quarters[at.x() / (side / 2) + 2 * (at.y() / (side / 2))];
        const int x = std::min(at.x(), side - 1 - at.x());
        const int y = std::min(at.y(), side - 1 - at.y());
        const std::array<int, 5> byState{std::min(x, y), x, y, std::max(x, y), side};
        return byState[static_cast<int>(autotile::quarterState(mask, quarter))] - 2.5;
    });
}

void AtlasArt::scatterProps() {
    QRandomGenerator dice(3);
    const QImage before = m_image.copy();
    QPainter painter(&m_image);
    for (int y = 0; y < m_image.height(); y += side) {
        for (int x = 0; x < m_image.width(); x += side) {
            if (!isTransparent(before, {x, y, side, side}))
                continue;
            const QRect box(QPoint{x + dice.bounded(1, 6), y + dice.bounded(1, 6)},
                            QPoint{x + dice.bounded(9, 14), y + dice.bounded(9, 14)});
            painter.setBrush(QColor(dice.generate()));
            dice.bounded(2) == 0 ? painter.drawEllipse(box) : painter.drawRect(box);
        }
    }
}

AtlasArt::Masks masksOf(const FoundTerrain& terrain) {
    AtlasArt::Masks masks;
    for (const LayoutSlot& slot : terrain.tiles())
        masks[slot.pos] = slot.mask;
    return masks;
}

} // namespace tilewright
