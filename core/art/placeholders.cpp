#include "core/art/placeholders.h"

#include "core/art/shape_recipe.h"
#include "core/art/sheet_image.h"

namespace tilewright {
namespace {

/// How far inside the terrain a point is, in tiles. `x` and `y` run from the tile's nearest
/// corner, 0 to 0.5.
double depthInCell(autotile::QuarterState state, double x, double y) {
    constexpr double inset = 0.09;
    constexpr double radius = 0.4;
    switch (state) {
    case autotile::QuarterState::Outer:
        return radius - std::hypot(std::max(0.0, radius - x), std::max(0.0, radius - y)) - inset;
    case autotile::QuarterState::Side:
        return x - inset;
    case autotile::QuarterState::Cap:
        return y - inset;
    case autotile::QuarterState::Inner:
        return std::hypot(x, y) - inset;
    default:
        return 1;
    }
}

double depthInShape(Family family, autotile::Mask mask, double x, double y) {
    const int index = (x < 0.5 ? 0 : 1) + (y < 0.5 ? 0 : 2);
    const double fromSide = std::min(x, 1 - x);
    const double fromTop = std::min(y, 1 - y);
    const autotile::Quarter& quarter = autotile::quarters[index];
    if (family != Family::Corner)
        return depthInCell(autotile::quarterState(mask, quarter), fromSide, fromTop);
    const auto filled = [&](int flip, autotile::Mask bit) {
        return (mask & autotile::quarters[index ^ flip].diagonal) != 0 ? bit : 0;
    };
    if (filled(0, 1) == 0)
        return -1;
    const auto joined = static_cast<autotile::Mask>(
        filled(1, quarter.horizontal) | filled(2, quarter.vertical) | filled(3, quarter.diagonal));
    return depthInCell(autotile::quarterState(joined, quarter), 0.5 - fromSide, 0.5 - fromTop);
}

QImage drawDiagram(Family family, int shape, QSize size, const QColor& color, QRgb hatch) {
    constexpr double rimWidth = 0.11;
    const autotile::Mask mask = pictureMask(family, shape);
    const QRgb rim = color.darker(170).rgb();
    const QRgb fill = color.rgb();
    QImage image = blankImage(size);
    for (int row = 0; row < size.height(); ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
        const double y = (row + 0.5) / size.height();
        for (int column = 0; column < size.width(); ++column) {
            const double x = (column + 0.5) / size.width();
            const double depth = depthInShape(family, mask, x, y);
            if (depth >= rimWidth)
                pixels[column] = static_cast<int>((x + y) * 8) % 4 == 0 ? hatch : fill;
            else if (depth >= 0)
                pixels[column] = rim;
        }
    }
    return image;
}

} // namespace

QImage shapeDiagram(Family family, int shape, QSize size, const QColor& color) {
    return drawDiagram(family, shape, size, color, color.rgb());
}

TerrainPictures placeholderPictures(Family family, QSize size, const QColor& color) {
    TerrainPictures pictures{{}, true};
    for (int shape = 0; shape < autotile::tableOf(family).shapeCount; ++shape) {
        const QImage diagram = drawDiagram(family, shape, size, color, color.darker(118).rgb());
        pictures.shapes.append({{Picture{{diagram}, 1}}, false, {}});
    }
    return pictures;
}

TerrainPictures swatchPictures(Family family, QSize size, QRgb color) {
    QImage whole = blankImage(size);
    whole.fill(color);
    TerrainPictures pictures;
    for (int shape = 0; shape < autotile::tableOf(family).shapeCount; ++shape) {
        QImage picture = family == Family::Corner ? blankImage(size) : whole;
        std::uint8_t opaque = 0;
        for (int quarter = 0; quarter < 4; ++quarter) {
            if (family == Family::Corner) {
                if ((pictureMask(family, shape) & autotile::quarters[quarter].diagonal) == 0)
                    continue;
                const QRect part = quarterRect(whole.rect(), quarter);
                copyPixels(whole, part, picture, part.topLeft());
            }
            opaque |= qAlpha(color) == 255 ? 1 << quarter : 0;
        }
        pictures.shapes.append({{Picture{{picture}, 1}}, false, {}, opaque});
    }
    return pictures;
}

QImage placeholderTile(QSize size) {
    QImage image = blankImage(size);
    const int right = size.width() - 1;
    const int bottom = size.height() - 1;
    for (int y = 0; y <= bottom; ++y) {
        const int across = y * right / std::max(1, bottom);
        for (int x = 0; x <= right; ++x) {
            const bool onLine =
                x == 0 || y == 0 || x == right || y == bottom || x == across || x == right - across;
            image.setPixel(x, y, onLine ? 0xffa8507c : 0xa0d9a0bd);
        }
    }
    return image;
}

} // namespace tilewright
