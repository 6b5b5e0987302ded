#include "core/import/grids/rim_colors.h"

#include "core/art/sheet_image.h"

#include <QPolygonF>

namespace tilewright {
namespace {

std::optional<QVector3D> meanColorIn(const QImage& sheet, QRect patch) {
    patch &= sheet.rect();
    QVector3D sum;
    float count = 0;
    for (int y = patch.top(); y <= patch.bottom(); ++y) {
        for (int x = patch.left(); x <= patch.right(); ++x) {
            if (const QColor color = sheet.pixelColor(x, y); color.alpha() >= 128) {
                sum += QVector3D(color.redF(), color.greenF(), color.blueF());
                ++count;
            }
        }
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

std::optional<QVector3D> meanColorAround(const QImage& sheet, QPointF point, QSize cell) {
    const QPointF reach(std::max(0.6, cell.width() / 22.0), std::max(0.6, cell.height() / 22.0));
    return meanColorIn(sheet, QRectF(point - reach, point + reach).toRect());
}

} // namespace

std::vector<RimColors> rimColorsOf(const QImage& sheet, const ShapedGrid& grid) {
    constexpr std::size_t mostTiles = 4096;
    const Lattice lattice(grid.cell.size(), grid.shape);
    const QPolygonF corners = lattice.outlineOf(CellPos()).translated(-lattice.centreOf({}));
    std::array<QPointF, 9> points{};
    for (qsizetype side = 0; side < corners.size(); ++side) {
        const QPointF next = corners[(side + 1) % corners.size()];
        points[grid.shape.isHexagonal() ? side : 2 * side] = 0.86 * (corners[side] + next) / 2;
        if (!grid.shape.isHexagonal())
            points[2 * side + 1] = 0.78 * next;
    }
    std::vector<RimColors> tiles;
    const QSize count = grid.tiles.tilesIn(sheet.size());
    for (int index = 0; index < count.width() * count.height() && tiles.size() < mostTiles;
         ++index) {
        RimColors tile{{index % count.width(), index / count.width()}};
        const QPointF middle = grid.tiles.tileRect(tile.pos).topLeft() + QRectF(grid.cell).center();
        for (std::size_t place = 0; place < points.size(); ++place) {
            const auto color = meanColorAround(sheet, middle + points[place], grid.cell.size());
            tile.barePlaces += color ? 0 : 1;
            tile.colors[place] = color.value_or(QVector3D());
        }
        if (tile.barePlaces <= 3)
            tiles.push_back(tile);
    }
    return tiles;
}

std::vector<RimColors> withHuesOfTips(std::vector<RimColors> tiles, const QImage& sheet,
                                      const ShapedGrid& grid) {
    const int side = std::max(2, grid.cell.width() / 10);
    const int depth = (side + 1) / 2;
    for (RimColors& tile : tiles) {
        const QRect whole = grid.tiles.tileRect(tile.pos);
        const QRect cell = grid.cell.translated(whole.topLeft());
        const int middle = cell.center().x() + 1;
        const auto isSolid = [&](int y) {
            return y >= whole.top() && y <= whole.bottom() &&
                   isOpaque(sheet, QRect(middle - 1, y, 2, 1) & whole);
        };
        int top = cell.center().y();
        int bottom = top;
        while (top > cell.top() && isSolid(top - 1))
            --top;
        while (isSolid(bottom + 1))
            ++bottom;
        const QRect flank(cell.x(), cell.y() + cell.height() / 4, side, cell.height() * 9 / 16);
        const std::array tips{flank.translated(cell.width() - side, 0),
                              QRect(middle - side / 2, bottom - depth, side, depth + 1), flank,
                              QRect(middle - side / 2, top, side, depth)};
        for (std::size_t corner = 0; corner < tips.size(); ++corner) {
            QVector3D& color = tile.colors[2 * corner + 1];
            color = meanColorIn(sheet, tips[corner] & whole).value_or(color);
            color /= color.x() + color.y() + color.z() + 0.04F;
        }
    }
    return tiles;
}

} // namespace tilewright
