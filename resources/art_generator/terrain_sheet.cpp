#include "terrain_sheet.h"

#include <cmath>

namespace art {
namespace {

constexpr int blockColumns = 3;
constexpr int blockRows = 4;

Spot cornerOfTile(int column, int row, int frame) {
    Spot spot;
    spot.frame = frame;
    if (row == 0 && column == 0) {
        spot.piece = Spot::Piece::Patch;
        spot.patch = {0, 0, tileSize, tileSize};
    } else if (row == 0 && column == 2) {
        spot.piece = Spot::Piece::InnerCorners;
    } else if (row > 0 && row < blockRows) {
        spot.piece = Spot::Piece::Patch;
        spot.patch = {-column * tileSize, (1 - row) * tileSize, 3 * tileSize, 3 * tileSize};
    }
    return spot;
}

} // namespace

double Spot::depth(double radius) const {
    if (depthAt)
        return (*depthAt)(x, y);
    if (piece == Piece::Fill)
        return 2 * tileSize;
    const QRect area = piece == Piece::Patch ? patch : QRect(0, 0, tileSize, tileSize);
    const double across = area.width() / 2.0 - std::abs(x + 0.5 - area.x() - area.width() / 2.0);
    const double along = area.height() / 2.0 - std::abs(y + 0.5 - area.y() - area.height() / 2.0);
    if (piece == Piece::InnerCorners)
        return length(std::max(across, 0.0), std::max(along, 0.0));
    if (across < radius && along < radius)
        return radius - length(radius - across, radius - along);
    return std::min(across, along);
}

double Spot::roughDepth(double amount, int seed) const {
    return depth() + (depthAt ? 0 : amount * smoothNoise(x, y, 8, seed));
}

double Spot::scallop() const {
    if (depthAt)
        return 0.5;
    constexpr double half = tileSize / 2.0;
    const auto fromSide = [](int position) { return half - std::abs(wrap(position) + 0.5 - half); };
    const double t = std::min(1.0, length(fromSide(x), fromSide(y)) / (half + 2));
    return t * t * (3 - 2 * t);
}

Spot Spot::moved(int right, int down) const {
    Spot other = *this;
    other.x += right;
    other.y += down;
    return other;
}

QImage drawTerrainSheet(const TerrainArt& terrain) {
    const int rows = terrain.decorate ? blockRows + 1 : blockRows;
    Canvas sheet(blockColumns * terrain.frames, rows);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < blockColumns * terrain.frames; ++column) {
            const Spot corner = cornerOfTile(column % blockColumns, row, column / blockColumns);
            Canvas tile(1, 1);
            tile.fill(0, 0, tileSize, tileSize,
                      [&](int x, int y) { return terrain.colourAt(corner.moved(x, y)); });
            if (row == blockRows)
                terrain.decorate(tile, column % blockColumns, corner.frame);
            sheet.paste(column * tileSize, row * tileSize, tile);
        }
    }
    return sheet.image();
}

} // namespace art
