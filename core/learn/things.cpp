#include "core/learn/things.h"

#include <QHash>

namespace tilewright::learn {
namespace {

constexpr std::array<CellPos, 4> fourWays{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
/// Tiles that are no neighbours in their sheet must come together so often.
constexpr int oftenTogether = 4;
constexpr int largestThing = 8;

class ThingFinder {
public:
    ThingFinder(const CellGrid& tiles, const QList<CellPos>& cells, int step)
        : m_tiles(tiles), m_step(step) {
        for (const CellPos pos : cells) {
            const Cell tile = tiles.at(pos);
            if (!tile.isTile())
                continue;
            m_left.add(pos);
            Company& company = m_company[tile.bits()];
            for (std::size_t side = 0; side < fourWays.size(); ++side) {
                const Cell next = tiles.at(beside(pos, side));
                company.always[side] =
                    company.count == 0 || company.always[side] == next ? next : Cell();
            }
            ++company.count;
        }
    }

    /// The cells of the thing that `start` is part of, unless that has been taken.
    QList<CellPos> takeParts(CellPos start) {
        if (!m_left.contains(start))
            return {};
        m_left.remove(start);
        QList<CellPos> parts{start};
        CellRect box = CellRect::at(start);
        for (qsizetype done = 0; done < parts.size(); ++done) {
            for (std::size_t side = 0; side < fourWays.size(); ++side) {
                const CellPos next = beside(parts[done], side);
                const CellRect grown = box.united(CellRect::at(next));
                if (!m_left.contains(next) || !areBound(parts[done], side) ||
                    std::max(grown.width, grown.height) > largestThing * m_step)
                    continue;
                m_left.remove(next);
                parts.append(next);
                box = grown;
            }
        }
        return parts;
    }

    bool goesOnBeyond(CellPos pos, const CellSet& patch) const {
        for (std::size_t side = 0; side < fourWays.size(); ++side) {
            if (!patch.contains(beside(pos, side)) && areBound(pos, side) &&
                followsInSheet(m_tiles.at(pos), m_tiles.at(beside(pos, side)), fourWays[side]))
                return true;
        }
        return false;
    }

    /// The thing in these cells, and the one that it stands on.
    std::pair<Thing, CellPos> thingOf(const QList<CellPos>& parts) const {
        CellRect box;
        for (const CellPos pos : parts)
            box = box.united(CellRect::at(pos));
        const auto within = [&](CellPos pos) {
            return CellPos{(pos.x - box.x) / m_step, (pos.y - box.y) / m_step};
        };
        const CellPos last = within({box.right() - 1, box.bottom() - 1});
        // The middle of its foot, chosen so that a mirrored copy stands on the same tile.
        const Flips flips = m_tiles.at(parts.first()).flips();
        const CellPos foot = std::ranges::min(parts, {}, [&](CellPos pos) {
            const CellPos at = within(pos);
            return std::tuple(flips.vertical ? at.y : -at.y, std::abs(2 * at.x - last.x),
                              flips.horizontal ? -at.x : at.x);
        });
        Thing thing{QList<QList<Cell>>(last.y + 1, QList<Cell>(last.x + 1)), within(foot)};
        for (const CellPos pos : parts)
            thing.rows[within(pos).y][within(pos).x] = m_tiles.at(pos);
        return {thing, foot};
    }

private:
    struct Company {
        int count = 0;
        /// On each side, the tile that is there every time.
        std::array<Cell, 4> always{};
    };

    CellPos beside(CellPos pos, std::size_t side) const {
        return pos + CellPos{fourWays[side].x * m_step, fourWays[side].y * m_step};
    }

    bool areBound(CellPos pos, std::size_t side) const {
        const Cell tile = m_tiles.at(pos);
        const Cell next = m_tiles.at(beside(pos, side));
        const Company own = m_company.value(tile.bits());
        const Company other = m_company.value(next.bits());
        return tile != next && own.always[side] == next &&
               (other.count == 0 || other.always[(side + 2) % 4] == tile) &&
               (own.count >= oftenTogether || followsInSheet(tile, next, fourWays[side]));
    }

    const CellGrid& m_tiles;
    int m_step;
    CellSet m_left;
    QHash<std::uint32_t, Company> m_company;
};

} // namespace

bool followsInSheet(Cell tile, Cell next, CellPos way) {
    const Flips flips = tile.flips();
    way = {flips.horizontal ? -way.x : way.x, flips.vertical ? -way.y : way.y};
    if (flips.diagonal)
        std::swap(way.x, way.y);
    return next.isTile() && next.flips() == flips &&
           next.tile() == TileRef{tile.tile().sheet, tile.tile().pos + TilePos{way.x, way.y}};
}

Thing Thing::mirrored(Flips mirror) const {
    Thing image = *this;
    if (mirror.vertical) {
        std::ranges::reverse(image.rows);
        image.anchor.y = size().height - 1 - anchor.y;
    }
    if (mirror.horizontal)
        image.anchor.x = size().width - 1 - anchor.x;
    for (QList<Cell>& row : image.rows) {
        if (mirror.horizontal)
            std::ranges::reverse(row);
        for (Cell& tile : row) {
            const Flips flips = tile.flips();
            if (tile.isTile())
                tile = tile.withFlips({flips.horizontal != mirror.horizontal,
                                       flips.vertical != mirror.vertical, flips.diagonal});
        }
    }
    return image;
}

CellSet cutThings(const CellGrid& tiles, const QList<CellPos>& cells, int step) {
    CellSet patch;
    for (const CellPos pos : cells)
        patch.add(pos);
    CellSet cut;
    ThingFinder finder(tiles, cells, step);
    for (const CellPos start : cells) {
        const QList<CellPos> parts = finder.takeParts(start);
        if (std::ranges::any_of(parts,
                                [&](CellPos pos) { return finder.goesOnBeyond(pos, patch); }))
            std::ranges::for_each(parts, [&](CellPos pos) { cut.add(pos); });
    }
    return cut;
}

Decoration findThings(const CellGrid& tiles, const QList<CellPos>& cells, int step) {
    Decoration found{{}, QList<int>(cells.size(), -1), {}};
    ThingFinder finder(tiles, cells, step);
    for (qsizetype index = 0; index < cells.size(); ++index) {
        found.isCovered.append(tiles.at(cells[index]).isTile());
        const QList<CellPos> parts = finder.takeParts(cells[index]);
        if (parts.isEmpty())
            continue;
        const auto [thing, foot] = finder.thingOf(parts);
        if (!found.things.contains(thing))
            found.things.append(thing);
        found.standing[foot == cells[index] ? index : cells.indexOf(foot)] =
            static_cast<int>(found.things.indexOf(thing));
    }
    return found;
}

} // namespace tilewright::learn
