#include "core/generate/maze.h"

#include "core/generate/dice.h"
#include "core/generate/trail.h"

namespace tilewright {
namespace {

/// Walks at random over a lattice of junctions, and backs up at dead ends.
class MazeDigger {
public:
    MazeDigger(const BitPlane& inside, const GeneratorSettings& settings)
        : m_inside(inside),
          m_floor(inside.size()),
          m_dice(settings.seed),
          m_pitch(std::clamp(std::min(inside.size().width, inside.size().height) - 2, 1,
                             settings.featureSize) +
                  1),
          m_lattice{0, 0, (inside.size().width - 1) / m_pitch,
                    (inside.size().height - 1) / m_pitch},
          m_origin{1 + (inside.size().width - 1) % m_pitch / 2,
                   1 + (inside.size().height - 1) % m_pitch / 2},
          m_loopDensity((fullDensity - settings.density) / 2),
          m_trail(m_lattice.size()) {}

    Result<BitPlane> dig(TaskPart task) {
        for (int y = 0; y < m_lattice.height; ++y) {
            TW_TRY(task.advance(m_dug, m_lattice.size().area()));
            for (int x = 0; x < m_lattice.width; ++x) {
                if (!m_trail.isVisited({x, y}) && m_inside.hasAll(cellsOf({x, y})))
                    TW_TRY(walkFrom({x, y}, task));
                openLoops({x, y});
            }
        }
        return std::move(m_floor);
    }

private:
    CellRect cellsOf(CellPos junction) const {
        return CellRect::at(m_origin + CellPos{junction.x * m_pitch, junction.y * m_pitch},
                            {m_pitch - 1, m_pitch - 1});
    }

    CellRect passage(CellPos from, CellPos to) const { return cellsOf(from).united(cellsOf(to)); }

    std::optional<int> chooseStep(CellPos from) {
        std::array<int, sideSteps.size()> open{};
        int count = 0;
        for (int step = 0; step < std::ssize(sideSteps); ++step) {
            const CellPos to = from + sideSteps[step];
            if (m_lattice.contains(to) && !m_trail.isVisited(to) &&
                m_inside.hasAll(passage(from, to)))
                open[count++] = step;
        }
        return count > 0 ? std::optional(open[m_dice.below(count)]) : std::nullopt;
    }

    Result<void> walkFrom(CellPos start, TaskPart task) {
        constexpr int reportEvery = 1 << 14;
        m_trail.visit(start);
        m_floor.fill(cellsOf(start));
        for (CellPos at = start;;) {
            if (const std::optional<int> step = chooseStep(at)) {
                m_floor.fill(passage(at, at + sideSteps[*step]));
                at = at + sideSteps[*step];
                m_trail.visit(at, *step);
                if (++m_dug % reportEvery == 0)
                    TW_TRY(task.advance(m_dug, m_lattice.size().area()));
            } else if (at == start) {
                return {};
            } else {
                at = m_trail.before(at);
            }
        }
    }

    void openLoops(CellPos junction) {
        if (m_loopDensity == 0)
            return;
        for (const CellPos step : {CellPos{1, 0}, CellPos{0, 1}}) {
            const CellRect cells = passage(junction, junction + step);
            if (m_dice.below(fullDensity) < m_loopDensity && m_inside.hasAll(cells))
                m_floor.fill(cells);
        }
    }

    const BitPlane& m_inside;
    BitPlane m_floor;
    Dice m_dice;
    /// From one junction to the next: a passage and a wall.
    int m_pitch;
    CellRect m_lattice;
    CellPos m_origin;
    int m_loopDensity;
    Trail m_trail;
    int m_dug = 0;
};

} // namespace

Result<BitPlane> mazeFloor(const BitPlane& inside, const GeneratorSettings& settings,
                           TaskPart task) {
    return MazeDigger(inside, settings).dig(task);
}

} // namespace tilewright
