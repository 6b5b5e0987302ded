#include "core/terrain/wall_runs.h"

#include <QHash>

namespace tilewright {
namespace {

/// An unbroken vertical stretch of one terrain, from `top` to `bottom` inclusive.
struct WallRun {
    const Terrain* terrain = nullptr;
    int x = 0;
    int top = 0;
    int bottom = -1;
};

class WallRules {
public:
    WallRules(const Map& map, const CellGrid& cells) : m_map(map), m_cells(cells) {}

    /// Calls `visit(run, y)` for each wall cell among `targets`, each column from the top down.
    template <typename Visit>
    void forEachWall(const CellSet& targets, Visit visit) const {
        QHash<int, WallRun> lastInColumn;
        for (const auto& [chunkPos, bits] : targets.chunks()) {
            const CellGrid::Chunk* chunk = m_cells.chunk(chunkPos);
            if (!chunk || (chunk->uniform && !wallIn(chunk->cells.front())))
                continue;
            CellSet::forEach(chunkPos, bits, [&](CellPos pos) {
                if (const Terrain* terrain = wallIn(chunk->cells[CellGrid::indexOf(pos)])) {
                    WallRun& run = lastInColumn[pos.x];
                    if (pos.y > run.bottom)
                        run = runAt(*terrain, pos);
                    visit(run, pos.y);
                }
            });
        }
    }

    /// The runs side by side that start on the same row as this one, which is among them.
    QList<WallRun> groupOf(const WallRun& run) const {
        int x = run.x;
        while (hasSameTop(run, x - 1))
            --x;
        QList<WallRun> group;
        for (; hasSameTop(run, x); ++x)
            group.append(runAt(*run.terrain, {x, run.top}));
        return group;
    }

    autotile::Mask maskOf(const WallRun& run, int y) {
        const auto key = std::pair(run.x, run.top);
        if (!m_sides.contains(key))
            m_sides[key] = (joins(run, run.x - 1) ? autotile::west : 0) |
                           (joins(run, run.x + 1) ? autotile::east : 0);
        return m_sides[key] | (y > run.top ? autotile::north : 0) |
               (y < run.bottom || y < lowestRowBeside(run) ? autotile::south : 0);
    }

private:
    const Terrain* terrainOf(Cell cell) const {
        return cell.isTerrain() ? m_map.tileset.terrain(cell.terrain()) : nullptr;
    }

    const Terrain* wallIn(Cell cell) const {
        const Terrain* terrain = terrainOf(cell);
        return terrain && goesByRuns(m_map, *terrain) ? terrain : nullptr;
    }

    WallRun runAt(const Terrain& terrain, CellPos pos) const {
        WallRun run{&terrain, pos.x, pos.y, pos.y};
        while (m_cells.at({pos.x, run.top - 1}).holds(terrain.id))
            --run.top;
        while (m_cells.at({pos.x, run.bottom + 1}).holds(terrain.id))
            ++run.bottom;
        return run;
    }

    bool hasSameTop(const WallRun& run, int x) const {
        return m_cells.at({x, run.top}).holds(run.terrain->id) &&
               !m_cells.at({x, run.top - 1}).holds(run.terrain->id);
    }

    template <typename Test>
    bool allRows(int x, int top, int bottom, Test test) const {
        for (int y = top; y <= bottom; ++y) {
            const Terrain* terrain = terrainOf(m_cells.at({x, y}));
            if (!terrain || !test(*terrain))
                return false;
        }
        return true;
    }

    bool joins(const WallRun& run, int x) const {
        const bool isRoof = run.terrain->maker.wallRole == WallRole::Roof;
        const auto isSame = [&](const Terrain& other) { return other.id == run.terrain->id; };
        const auto isBuiltExcept = [&](WallRole excluded) {
            return [=](const Terrain& other) {
                return other.maker.wallRole == WallRole::None ? other.family == Family::Wall
                                                              : other.maker.wallRole != excluded;
            };
        };
        if (m_map.wallRule == WallRule::VxAce) {
            return x < 0 || x >= m_map.size.width || hasSameTop(run, x) ||
                   (isRoof ? allRows(x, run.top, run.bottom, isSame)
                           : allRows(x, run.top, run.bottom, isBuiltExcept(WallRole::Roof)));
        }
        if (hasSameTop(run, x) && runAt(*run.terrain, {x, run.top}).bottom == run.bottom)
            return true;
        const bool isEarly = m_map.wallRule == WallRule::MvEarly;
        return !isRoof && allRows(x, run.top - 1, run.bottom + 1,
                                  isBuiltExcept(isEarly ? WallRole::Top : WallRole::None));
    }

    /// In VX Ace only the longest runs of a group get a bottom edge.
    int lowestRowBeside(const WallRun& run) {
        if (m_map.wallRule != WallRule::VxAce)
            return run.bottom;
        if (!m_lowestRows.contains({run.x, run.top})) {
            const QList<WallRun> group = groupOf(run);
            const int lowest = std::ranges::max(group, {}, &WallRun::bottom).bottom;
            for (const WallRun& member : group)
                m_lowestRows[{member.x, member.top}] = lowest;
        }
        return m_lowestRows[{run.x, run.top}];
    }

    const Map& m_map;
    const CellGrid& m_cells;
    /// Both by a run's column and top row.
    QHash<std::pair<int, int>, autotile::Mask> m_sides;
    QHash<std::pair<int, int>, int> m_lowestRows;
};

} // namespace

CellSet wallReachOf(const Map& map, const CellGrid& cells, const CellSet& changed) {
    const WallRules rules(map, cells);
    CellSet reach;
    CellSet seenTops;
    CellSet groupedTops;
    rules.forEachWall(changed.grown(), [&](const WallRun& run, int) {
        const CellPos top{run.x, run.top};
        if (seenTops.contains(top))
            return;
        seenTops.add(top);
        reach.add(CellRect::spanning(top, {run.x, run.bottom}));
        if (map.wallRule != WallRule::VxAce || groupedTops.contains(top))
            return;
        for (const WallRun& member : rules.groupOf(run)) {
            groupedTops.add(CellPos{member.x, member.top});
            reach.add(CellPos{member.x, member.bottom});
        }
    });
    return reach;
}

void resolveWallRuns(const Map& map, CellGrid& cells, const CellSet& targets) {
    const CellGrid before = cells;
    WallRules rules(map, before);
    rules.forEachWall(targets, [&](const WallRun& run, int y) {
        if (const Cell cell = before.at({run.x, y}); !cell.isPinned())
            cells.set({run.x, y}, cell.withShape(run.terrain->storedShape(rules.maskOf(run, y))));
    });
}

} // namespace tilewright
