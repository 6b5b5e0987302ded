#include "core/generate/floor_joining.h"

#include "core/base/position_hash.h"
#include "core/generate/trail.h"

#include <deque>

namespace tilewright {
namespace {

/// Meets the pieces of floor in reading order, and ties each to the nearest one met before.
class FloorJoiner {
public:
    FloorJoiner(BitPlane& floor, const BitPlane& area, const BitPlane& inside, Tunnels tunnels,
                TaskPart task)
        : m_floor(floor),
          m_area(area),
          m_inside(inside),
          m_tunnels(tunnels),
          m_task(task),
          m_looseFloor(floor),
          m_unmetArea(area) {}

    Result<void> join() {
        for (int y = 0; y < m_area.size().height; ++y) {
            const std::span<const BitPlane::Word> words = m_looseFloor.row(y);
            for (int index = 0; index < std::ssize(words); ++index) {
                while (words[index] != 0)
                    TW_TRY(joinPiece(
                        {index * BitPlane::wordBits + std::countr_zero(words[index]), y}));
            }
        }
        return {};
    }

private:
    Result<void> joinPiece(CellPos start) {
        if (m_unmetArea.has(start))
            TW_TRY(clearPiece(m_unmetArea, start));
        else
            TW_TRY(tunnelFrom(start));
        return clearPiece(m_looseFloor, start);
    }

    /// Lets the task be cancelled every so often. The area and its floor are each cleared once.
    Result<void> report() {
        constexpr int reportEvery = 1 << 12;
        if (++m_steps % reportEvery != 0)
            return {};
        return m_task.advance(m_cleared, 2 * m_area.size().area());
    }

    Result<void> clearPiece(BitPlane& plane, CellPos start) {
        std::deque<CellRect> runs;
        const auto take = [&](CellPos pos) {
            plane.fill(runs.emplace_back(plane.runAt(pos)), false);
            m_cleared += runs.back().width;
        };
        for (take(start); !runs.empty(); runs.pop_front()) {
            TW_TRY(report());
            const CellRect run = runs.front();
            for (const int y : {run.y - 1, run.y + 1}) {
                if (y < 0 || y >= plane.size().height)
                    continue;
                for (int index = run.x >> 6; index * BitPlane::wordBits < run.right(); ++index) {
                    while (const auto bits = plane.row(y)[index] & BitPlane::columnsOf(run, index))
                        take({index * BitPlane::wordBits + std::countr_zero(bits), y});
                }
            }
        }
        return {};
    }

    int costOf(CellPos pos) const {
        if (m_floor.has(pos))
            return 1;
        if (!m_inside.has(pos))
            return highestCost;
        if (m_tunnels == Tunnels::Straight)
            return 6;
        return positionHash(0, {pos.x / 2, pos.y / 2}) % 2 == 0 ? 3 : 16;
    }

    /// Searches outwards, cheapest first, for floor that is already joined. There is some: this
    /// part of the area has been met before.
    Result<void> tunnelFrom(CellPos start) {
        Trail& trail = m_trail ? *m_trail : m_trail.emplace(m_area.size());
        for (std::vector<CellPos>& cells : m_byCost)
            cells.clear();
        m_byCost.front().push_back(start);
        trail.visit(start);
        CellRect searched = CellRect::at(start);
        for (std::size_t cost = 0;; ++cost) {
            std::vector<CellPos>& cheapest = m_byCost[cost % m_byCost.size()];
            for (const CellPos from : cheapest) {
                TW_TRY(report());
                for (int step = 0; step < std::ssize(sideSteps); ++step) {
                    const CellPos to = from + sideSteps[step];
                    if (!m_area.has(to) || trail.isVisited(to))
                        continue;
                    if (m_floor.has(to) && !m_looseFloor.has(to)) {
                        digBack(trail, from, start);
                        trail.forget(searched);
                        return {};
                    }
                    trail.visit(to, step);
                    searched = searched.united(CellRect::at(to));
                    m_byCost[(cost + costOf(to)) % m_byCost.size()].push_back(to);
                }
            }
            cheapest.clear();
        }
    }

    void digBack(const Trail& trail, CellPos end, CellPos start) {
        std::vector<CellPos> rock;
        for (CellPos at = end; at != start; at = trail.before(at)) {
            if (!m_floor.has(at))
                rock.push_back(at);
        }
        for (const CellPos pos : rock) {
            open(pos);
            if (m_tunnels == Tunnels::Winding && m_inside.hasAll(CellRect::at(pos, {2, 2}))) {
                for (const CellPos beside : {CellPos{1, 0}, CellPos{0, 1}, CellPos{1, 1}})
                    open(pos + beside);
            }
        }
    }

    void open(CellPos pos) {
        if (!m_floor.has(pos))
            m_looseFloor.set(pos);
        m_floor.set(pos);
    }

    static constexpr int highestCost = 127;

    BitPlane& m_floor;
    const BitPlane& m_area;
    const BitPlane& m_inside;
    Tunnels m_tunnels;
    TaskPart m_task;
    /// The floor that is not yet known to be joined.
    BitPlane m_looseFloor;
    BitPlane m_unmetArea;
    std::optional<Trail> m_trail;
    /// The cells that a search has yet to leave, in a ring by the cost of reaching them.
    std::array<std::vector<CellPos>, highestCost + 1> m_byCost;
    qint64 m_steps = 0;
    qint64 m_cleared = 0;
};

} // namespace

Result<void> joinFloor(BitPlane& floor, const BitPlane& area, const BitPlane& inside,
                       Tunnels tunnels, TaskPart task) {
    if (!floor.first()) {
        const CellPos centre{area.size().width / 2, area.size().height / 2};
        const CellPos fallback = inside.first().value_or(area.first().value_or(centre));
        floor.set(inside.has(centre) ? centre : fallback);
    }
    return FloorJoiner(floor, area, inside, tunnels, task).join();
}

} // namespace tilewright
