#include "tests/support/set_samples.h"

#include "core/art/sheet_image.h"
#include "core/base/position_hash.h"

#include <QColor>

namespace tilewright {
namespace {

QList<Labels> tilesOfPairs(const QList<std::pair<Label, Label>>& pairs, int firstPlace) {
    QList<Labels> tiles;
    for (const auto& [one, other] : pairs) {
        for (int bits = 0; bits < 16; ++bits) {
            Labels labels{};
            for (int bit = 0; bit < 4; ++bit)
                labels[2 * bit + firstPlace] = (bits >> bit & 1) != 0 ? other : one;
            if (labels != Labels{} && !tiles.contains(labels))
                tiles.append(labels);
        }
    }
    return tiles;
}

} // namespace

QList<Labels> cornerTilesOf(const QList<std::pair<Label, Label>>& pairs) {
    return tilesOfPairs(pairs, 1);
}

QList<Labels> edgeTilesOf(const QList<std::pair<Label, Label>>& pairs) {
    return tilesOfPairs(pairs, 0);
}

QImage setSheetImage(const QList<Labels>& tiles) {
    const auto rows = static_cast<int>(tiles.size() + setSheetColumns - 1) / setSheetColumns;
    QImage image = blankImage(QSize(setSheetColumns, rows) * 16);
    for (int index = 0; index < tiles.size(); ++index) {
        const Labels& labels = tiles[index];
        const bool hasCorners = labels[1] + labels[3] + labels[5] + labels[7] > 0;
        const QPoint origin = QPoint(index % setSheetColumns, index / setSheetColumns) * 16;
        for (int y = 0; y < 16; ++y) {
            for (int x = 0; x < 16; ++x) {
                const int corner = y < 8 ? (x < 8 ? 7 : 1) : (x < 8 ? 5 : 3);
                const int edge = x > y ? (x + y < 15 ? 0 : 2) : (x + y < 15 ? 6 : 4);
                const QPoint pixel = origin + QPoint(x, y);
                const auto speckle = static_cast<int>(positionHash(0, {pixel.x(), pixel.y()}) % 3);
                if (const Label label = labels[hasCorners ? corner : edge])
                    image.setPixelColor(pixel,
                                        QColor::fromHsv(label * 67 % 360, 150, 150 + speckle * 25));
            }
        }
    }
    return image;
}

Map mapWithSet(CellSize size, SetKind kind, const QList<Labels>& tiles) {
    Map map = Map::blank(size, {16, 16});
    const QImage image = setSheetImage(tiles);
    const SheetId sheet = *map.tileset.addSheet({.name = "Ground",
                                                 .image = embeddedImage(image),
                                                 .grid = {{16, 16}},
                                                 .tileCount = image.size() / 16});
    TransitionSet set{.name = "Land", .kind = kind, .joinsCells = kind == SetKind::Edge};
    Label colors = 0;
    for (int index = 0; index < tiles.size(); ++index) {
        set.tiles.append({Cell::ofTile({sheet, {index % setSheetColumns, index / setSheetColumns}}),
                          tiles[index]});
        colors = std::max(colors, std::ranges::max(tiles[index]));
    }
    map.tileset.sets.append(set);
    for (int label = 1; label <= colors; ++label)
        map.tileset.addSetColor(0, {.name = u'C' + QString::number(label)}).value();
    return map;
}

Labels labelsAt(const Map& map, CellPos pos) {
    const Cell cell = map.grid(map.layers.first().id)->at(pos);
    for (const LabelledTile& tile : map.tileset.sets.first().tiles) {
        if (cell.isTile() && tile.tile == cell.withFlips({}))
            return flipped(tile.labels, cell.flips());
    }
    return {};
}

int countDisagreements(CellSize size,
                       const std::function<std::optional<Labels>(CellPos)>& labelsAt) {
    int count = 0;
    std::vector<std::optional<Labels>> above(size.width);
    for (int y = 0; y < size.height; ++y) {
        std::optional<Labels> left;
        for (int x = 0; x < size.width; ++x) {
            const std::optional<Labels> own = labelsAt({x, y});
            const auto differs = [&](const std::optional<Labels>& other, std::array<int, 6> at) {
                return own && other &&
                       ((*own)[at[0]] != (*other)[at[1]] || (*own)[at[2]] != (*other)[at[3]] ||
                        (*own)[at[4]] != (*other)[at[5]]);
            };
            count +=
                int{differs(left, {7, 1, 6, 2, 5, 3})} + int{differs(above[x], {7, 5, 0, 4, 1, 3})};
            left = above[x] = own;
        }
    }
    return count;
}

int countDisagreements(const Map& map) {
    return countDisagreements(map.size, [&](CellPos pos) { return labelsAt(map, pos); });
}

} // namespace tilewright
