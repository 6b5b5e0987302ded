#include "core/import/pack/things.h"

#include "core/art/sheet_image.h"
#include "core/import/pack/opaque_ground.h"

#include <map>
#include <numeric>

namespace tilewright {
namespace {

/// Soft shadows belong to a thing; fainter pixels are left over from erasing.
constexpr int leastAlphaOfThing = 24;
constexpr int largestThingSide = 16;

bool isInked(QRgb pixel) {
    return qAlpha(pixel) >= leastAlphaOfThing;
}

int colorGap(QRgb a, QRgb b) {
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) +
           std::abs(qBlue(a) - qBlue(b)) + std::abs(qAlpha(a) - qAlpha(b));
}

/// The pixels in a line from a tile's edge inwards.
using EdgePixels = std::array<QRgb, 3>;

/// What the pixels on both sides of the line between two tiles say.
struct ThingSeam {
    /// Places along it: all, those where both tiles have ink, and where either has.
    int length = 0;
    int shared = 0;
    int either = 0;
    /// Of the shared places, those where each side ends in a line darker than what it encloses.
    int outlined = 0;
    /// For each side, how much more ink it has within than at its edge.
    std::array<int, 2> widening{};
    /// Steps in colour, summed over the shared places: across the seam, and beside it.
    int across = 0;
    int beside = 0;

    void add(const EdgePixels& before, const EdgePixels& after) {
        ++length;
        either += isInked(before[0]) || isInked(after[0]) ? 1 : 0;
        widening[0] += (isInked(before[2]) ? 1 : 0) - (isInked(before[0]) ? 1 : 0);
        widening[1] += (isInked(after[2]) ? 1 : 0) - (isInked(after[0]) ? 1 : 0);
        if (!isInked(before[0]) || !isInked(after[0]))
            return;
        const auto isOutline = [](const EdgePixels& line) {
            constexpr int darker = 20;
            return isInked(line[1]) && qGray(line[0]) + darker < qGray(line[1]);
        };
        const auto firstStep = [](const EdgePixels& line) {
            return isInked(line[1]) ? colorGap(line[0], line[1]) : 0;
        };
        ++shared;
        outlined += isOutline(before) && isOutline(after) ? 1 : 0;
        across += colorGap(before[0], after[0]);
        beside += std::max(firstStep(before), firstStep(after));
    }

    /// Two things that merely touch differ there in outline or colour, or both curve away.
    bool continues() const {
        constexpr int slack = 24;
        const bool hasOneOutline = either < length && 5 * shared >= 4 * either;
        const bool isPinched = 8 * std::ranges::min(widening) >= std::max(shared, 9);
        return shared > 0 && 2 * shared >= either && 3 * outlined < 2 * shared && !isPinched &&
               (hasOneOutline || across <= 2 * beside + slack * shared);
    }
};

/// Two neighbouring tiles whose ink meets.
struct TileContact {
    int first = 0;
    int second = 0;
    int shared = 0;
    bool joins = false;
};

class ThingFinder {
public:
    ThingFinder(const QImage& sheet, const SheetGrid& grid, const QList<TilePos>& taken)
        : m_pixels(reinterpret_cast<const QRgb*>(sheet.constBits())),
          m_width(sheet.width()),
          m_grid(grid),
          m_tiles({}, grid.tilesIn(sheet.size())),
          m_ink(m_tiles.width() * m_tiles.height()),
          m_leader(m_ink.size()) {
        for (int index = 0; index < m_ink.size(); ++index)
            m_ink[index] = inkOf(posOf(index));
        for (const TilePos tile : taken) {
            if (m_tiles.contains(tile.column, tile.row))
                m_ink[indexOf(tile)] = 0;
        }
    }

    QList<FoundThing> find() {
        listContacts();
        cutWeakLines();
        cutWeakLines();
        takeInTips();
        QList<FoundThing> things = groups().values();
        things.removeIf([this](const FoundThing& thing) { return !isThing(thing); });
        return things;
    }

    /// Whether it is more than specks in the ground, and little of it reaches its outermost pixels.
    /// A border or a wall runs on there.
    bool standsOnGround(const FoundThing& thing) const {
        qint64 ink = 0;
        int inked = 0;
        int all = 0;
        for (const TilePos pos : thing.tiles) {
            ink += m_ink[indexOf(pos)];
            const QRect tile = m_grid.tileRect(pos);
            const std::array corners{tile.topLeft(), tile.topRight(), tile.bottomRight(),
                                     tile.bottomLeft()};
            for (int side = 0; side < 4; ++side) {
                const auto [dx, dy] =
                    std::array{TilePos{0, -1}, TilePos{1, 0}, TilePos{0, 1}, TilePos{-1, 0}}[side];
                if (thing.tiles.contains(pos + TilePos{dx, dy}))
                    continue;
                for (QPoint at = corners[side]; tile.contains(at); at += {-dy, dx}, ++all)
                    inked += isInked(*pixelAt(at)) ? 1 : 0;
            }
        }
        return 4 * inked < all && 4 * ink > thing.tiles.size() * tileArea();
    }

private:
    int indexOf(TilePos pos) const { return pos.row * m_tiles.width() + pos.column; }
    TilePos posOf(int index) const { return {index % m_tiles.width(), index / m_tiles.width()}; }
    int tileArea() const { return m_grid.tileSize.width() * m_grid.tileSize.height(); }
    const QRgb* pixelAt(QPoint point) const {
        return m_pixels + qsizetype{point.y()} * m_width + point.x();
    }

    int inkOf(TilePos pos) const {
        const QRect tile = m_grid.tileRect(pos);
        qsizetype count = 0;
        for (int y = tile.top(); y <= tile.bottom(); ++y)
            count += std::count_if(pixelAt({tile.x(), y}), pixelAt({tile.x(), y}) + tile.width(),
                                   isInked);
        return static_cast<int>(count);
    }

    ThingSeam seamAfter(TilePos pos, bool toTheRight) const {
        const QRect tile = m_grid.tileRect(pos);
        const qsizetype inward = toTheRight ? 1 : m_width;
        const qsizetype along = toTheRight ? m_width : 1;
        const QRgb* before = pixelAt(toTheRight ? tile.topRight() : tile.bottomLeft());
        ThingSeam seam;
        for (int place = 0; place < (toTheRight ? tile.height() : tile.width()); ++place) {
            const QRgb* edge = before + place * along;
            const QRgb* after = edge + (1 + m_grid.spacing) * inward;
            seam.add({*edge, edge[-inward], edge[-2 * inward]},
                     {*after, after[inward], after[2 * inward]});
        }
        return seam;
    }

    int leaderOf(int index) {
        while (m_leader[index] != index)
            index = m_leader[index] = m_leader[m_leader[index]];
        return index;
    }

    void listContacts() {
        for (int index = 0; index < m_ink.size(); ++index) {
            for (const TilePos way : {TilePos{1, 0}, TilePos{0, 1}}) {
                const TilePos next = posOf(index) + way;
                if (m_ink[index] == 0 || !m_tiles.contains(next.column, next.row) ||
                    m_ink[indexOf(next)] == 0)
                    continue;
                if (const ThingSeam seam = seamAfter(posOf(index), way.column == 1);
                    seam.shared > 0)
                    m_contacts.append({index, indexOf(next), seam.shared, seam.continues()});
            }
        }
        regroup();
    }

    void regroup() {
        std::iota(m_leader.begin(), m_leader.end(), 0);
        for (const TileContact& contact : std::as_const(m_contacts)) {
            const std::array leaders{leaderOf(contact.first), leaderOf(contact.second)};
            if (contact.joins)
                m_leader[std::ranges::max(leaders)] = std::ranges::min(leaders);
        }
    }

    /// Two houses wall to wall may seem joined at one tile. The whole line between them decides.
    void cutWeakLines() {
        const auto lineOf = [this](const TileContact& contact) {
            const TilePos pos = posOf(contact.first);
            const bool isUpright = posOf(contact.second).row == pos.row;
            return std::tuple(leaderOf(contact.first), isUpright, isUpright ? pos.column : pos.row);
        };
        std::map<std::tuple<int, bool, int>, int> votes;
        for (const TileContact& contact : std::as_const(m_contacts)) {
            if (leaderOf(contact.first) == leaderOf(contact.second))
                votes[lineOf(contact)] += contact.joins ? 3 * contact.shared : -contact.shared;
        }
        for (TileContact& contact : m_contacts)
            contact.joins = contact.joins && votes[lineOf(contact)] > 0;
        regroup();
    }

    /// The tip of a branch or a shadow crosses a seam by a pixel or two, with no likeness.
    void takeInTips() {
        QList<bool> isTip(m_ink.size());
        for (const FoundThing& thing : groups()) {
            const int index = indexOf(thing.tiles[0]);
            isTip[index] = thing.tiles.size() == 1 && 6 * m_ink[index] < tileArea();
        }
        for (TileContact& contact : m_contacts) {
            if (isTip[contact.first] != isTip[contact.second]) {
                contact.joins = true;
                isTip[contact.first] = isTip[contact.second] = false;
            }
        }
        regroup();
    }

    QMap<int, FoundThing> groups() {
        QMap<int, FoundThing> byLeader;
        for (int index = 0; index < m_ink.size(); ++index) {
            if (m_ink[index] > 0)
                byLeader[leaderOf(index)].tiles.append(posOf(index));
        }
        return byLeader;
    }

    /// Ground has no outline, and tiles that join by chance sprawl.
    bool isThing(const FoundThing& thing) const {
        const QRect extent = thing.extent();
        qint64 ink = 0;
        for (const TilePos tile : thing.tiles)
            ink += m_ink[indexOf(tile)];
        return thing.tiles.size() > 1 &&
               std::max(extent.width(), extent.height()) <= largestThingSide &&
               5 * thing.tiles.size() >= 3 * extent.width() * extent.height() &&
               100 * ink < 98 * thing.tiles.size() * tileArea();
    }

    const QRgb* m_pixels;
    int m_width;
    SheetGrid m_grid;
    QRect m_tiles;
    /// The inked pixels of each tile; none for a terrain's.
    QList<int> m_ink;
    /// Tiles that belong together lead to the first of them.
    QList<int> m_leader;
    QList<TileContact> m_contacts;
};

/// Clears the inked pixels that are connected with `start`, and counts them.
qint64 eraseFigure(QImage& picture, QPoint start) {
    auto* pixels = reinterpret_cast<QRgb*>(picture.bits());
    const int width = picture.width();
    const int height = picture.height();
    qint64 count = 0;
    std::vector<int> open{start.y() * width + start.x()};
    for (pixels[open[0]] = 0; !open.empty(); ++count) {
        const int x = open.back() % width;
        const int y = open.back() / width;
        open.pop_back();
        for (int row = std::max(0, y - 1); row <= std::min(height - 1, y + 1); ++row) {
            for (int column = std::max(0, x - 1); column <= std::min(width - 1, x + 1); ++column) {
                if (isInked(std::exchange(pixels[row * width + column], 0)))
                    open.push_back(row * width + column);
            }
        }
    }
    return count;
}

} // namespace

QRect FoundThing::extent() const {
    QRect extent;
    for (const TilePos tile : tiles)
        extent |= QRect(tile.column, tile.row, 1, 1);
    return extent;
}

QList<FoundThing> findThings(const QImage& sheet, const SheetPlan& plan) {
    constexpr int leastTileSide = 4;
    if (std::min(plan.grid.tileSize.width(), plan.grid.tileSize.height()) < leastTileSide)
        return {};
    QList<TilePos> taken = tilesOfBlocks(plan.blocks);
    QList<FoundThing> things = ThingFinder(sheet, plan.grid, taken).find();
    const QImage onGround = thingsOnGround(sheet, plan.grid);
    if (onGround.isNull())
        return things;
    for (const FoundThing& thing : things)
        taken += thing.tiles;
    ThingFinder finder(onGround, plan.grid, taken);
    std::ranges::copy_if(finder.find(), std::back_inserter(things),
                         [&](const FoundThing& thing) { return finder.standsOnGround(thing); });
    return things;
}

QImage thingImage(const QImage& sheet, const SheetGrid& grid, const FoundThing& thing) {
    const QRect extent = thing.extent();
    const SheetGrid tight{grid.tileSize};
    QImage image = blankImage(pixelsOfTiles(tight, extent).size());
    for (const TilePos tile : thing.tiles) {
        copyPixels(sheet, grid.tileRect(tile), image,
                   tight.tileRect(tile + TilePos{-extent.x(), -extent.y()}).topLeft());
    }
    return image;
}

bool isOneFigure(const QImage& picture) {
    const QRect box = picture.rect();
    if (std::ranges::count_if(
            std::array{box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()},
            [&](QPoint corner) { return isInked(picture.pixel(corner)); }) > 2)
        return false;
    QImage rest = picture.copy();
    qint64 all = 0;
    qint64 largest = 0;
    for (int y = 0; y < rest.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(rest.constScanLine(y));
        for (int x = 0; x < box.width(); ++x) {
            const qint64 size = isInked(row[x]) ? eraseFigure(rest, {x, y}) : 0;
            all += size;
            largest = std::max(largest, size);
        }
    }
    return all > 0 && 10 * largest >= 9 * all;
}

} // namespace tilewright
