#include "core/art/corner_art.h"

namespace tilewright {
namespace {

using namespace autotile;

/// The mean of some pixels, premultiplied, with alpha last.
using MeanColor = std::array<double, 4>;

MeanColor meanOf(const QImage& sheet, QRect part) {
    MeanColor mean{};
    part &= sheet.rect();
    const double count = 1.0 * part.width() * part.height();
    for (int y = part.top(); y <= part.bottom(); ++y) {
        for (int x = part.left(); x <= part.right(); ++x) {
            const QRgb pixel = qPremultiply(sheet.pixel(x, y));
            const std::array channels{qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel)};
            for (std::size_t channel = 0; channel < mean.size(); ++channel)
                mean[channel] += channels[channel] / count;
        }
    }
    return mean;
}

double distanceBetween(const MeanColor& a, const MeanColor& b) {
    return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/// A tile that is open on one side, as the means of its lines from that side inwards.
std::vector<MeanColor> linesInwards(const QImage& sheet, QRect tile, Mask open) {
    const bool areRows = open == north || open == south;
    std::vector<MeanColor> lines(areRows ? tile.height() : tile.width());
    for (int line = 0; line < std::ssize(lines); ++line)
        lines[line] = meanOf(sheet, areRows ? QRect(tile.x(), tile.y() + line, tile.width(), 1)
                                            : QRect(tile.x() + line, tile.y(), 1, tile.height()));
    if (open == south || open == east)
        std::ranges::reverse(lines);
    return lines;
}

} // namespace

bool isFullToEdges(const QImage& sheet, const SheetGrid& grid, const SheetLayout& corners,
                   TilePos origin) {
    // A border that leaves less of a tile than this to the outside hugs the tile's edge.
    constexpr double narrow = 0.2;
    // A rim of one colour may be this wide before it passes for the ground around the terrain.
    constexpr double widestRim = 0.3;

    constexpr double opaque = 250;

    std::vector<std::vector<MeanColor>> sides;
    for (const Mask open : {north, east, south, west}) {
        const auto slot = std::ranges::find_if(corners.tiles, [open](const LayoutSlot& each) {
            return each.role == SlotRole::Shape && (~cellMaskOf(each.mask) & allSides) == open;
        });
        if (slot != corners.tiles.end())
            sides.push_back(linesInwards(sheet, grid.tileRect(origin + slot->pos), open));
    }
    if (sides.empty())
        return false;

    MeanColor outside{};
    double clear = 0;
    for (const std::vector<MeanColor>& lines : sides) {
        for (std::size_t channel = 0; channel < outside.size(); ++channel)
            outside[channel] += lines.front()[channel] / std::ssize(sides);
        // Against the far side, which is inside the terrain and need not be opaque either.
        for (const MeanColor& line : lines)
            clear +=
                std::max(0.0, 1 - line[3] / std::max(1.0, lines.back()[3])) / std::ssize(lines);
    }
    if (outside[3] < opaque)
        return clear / std::ssize(sides) < narrow;

    // Opaque art that shows the outside alone, or both diagonals, was drawn to be matched by
    // corners.
    if (std::ranges::any_of(corners.tiles, [&](const LayoutSlot& slot) {
            return slot.role == SlotRole::Shape &&
                   (slot.mask == 0 || slot.mask == (northEast | southWest)) &&
                   meanOf(sheet, grid.tileRect(origin + slot.pos))[3] >= opaque;
        }))
        return false;
    // Otherwise the outside is what has the same colour at the edge of all four sides.
    return std::ranges::any_of(sides, [&](const std::vector<MeanColor>& lines) {
        const double contrast = distanceBetween(outside, lines.back());
        const auto border = std::ranges::find_if(lines, [&](const MeanColor& line) {
            return distanceBetween(line, outside) >= contrast / 2;
        });
        return border - lines.begin() <= widestRim * std::ssize(lines);
    });
}

Mask cellMaskOf(Mask corners) {
    Mask mask = 0;
    for (const Quarter& quarter : quarters) {
        if ((corners & quarter.diagonal) != 0)
            mask |= quarter.diagonal | quarter.vertical | quarter.horizontal;
    }
    return mask;
}

SheetLayout cellLayoutOf(SheetLayout corners) {
    corners.family = Family::Blob;
    corners.assembly = Assembly::Quarters;
    for (LayoutSlot& slot : corners.tiles) {
        slot.mask = cellMaskOf(slot.mask);
        if (slot.role == SlotRole::Shape && slot.mask == 0)
            slot.role = SlotRole::Background;
    }
    return corners;
}

} // namespace tilewright
