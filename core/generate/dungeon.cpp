#include "core/generate/dungeon.h"

#include "core/generate/dice.h"

namespace tilewright {
namespace {

constexpr CellRect transposed(CellRect rect) {
    return {rect.y, rect.x, rect.height, rect.width};
}

/// A plot cut in two, with a lane one cell wide left between the halves for corridors.
struct PlotCut {
    CellRect first;
    CellRect second;
    bool sideBySide = true;

    /// Turns a rectangle so that the halves lie side by side, or back.
    CellRect turned(CellRect rect) const { return sideBySide ? rect : transposed(rect); }
};

/// Cuts the area into ever smaller plots, puts a room on each, and joins the halves of every cut.
/// A plot's cut and room depend only on its place, so no tree is stored.
class DungeonDigger {
public:
    DungeonDigger(const BitPlane& inside, const GeneratorSettings& settings)
        : m_inside(inside),
          m_settings(settings),
          m_floor(inside.size()),
          m_leastPlot(std::clamp(std::max(inside.size().width, inside.size().height) / 5, 5,
                                 settings.featureSize + 2)) {}

    Result<BitPlane> dig(TaskPart task) {
        TW_TRY(digPlot(m_inside.bounds(), task));
        return std::move(m_floor);
    }

private:
    Dice diceFor(CellRect plot) const {
        return Dice(
            positionHash(positionHash(m_settings.seed, plot.topLeft()), {plot.width, plot.height}));
    }

    std::optional<PlotCut> cutOf(CellRect plot) const {
        PlotCut cut{.sideBySide = plot.width >= plot.height};
        const CellRect wide = cut.turned(plot);
        if (wide.width <= 2 * m_leastPlot)
            return std::nullopt;
        const int least = std::max(m_leastPlot, wide.width / 3);
        const int width = diceFor(plot).between(least, wide.width - 1 - least);
        cut.first = cut.turned({wide.x, wide.y, width, wide.height});
        cut.second = cut.turned({wide.x + width + 1, wide.y, wide.width - width - 1, wide.height});
        return cut;
    }

    int roomSide(int space, Dice& dice) const {
        const int percent = 130 - m_settings.density / (fullDensity / 100) - dice.below(30);
        return std::min(space, std::max(3, space * percent / 100));
    }

    /// Empty where too little of it would lie inside.
    CellRect roomOn(CellRect plot) const {
        const CellRect space = plot.grown(-1);
        if (space.isEmpty())
            return {};
        Dice dice = diceFor(plot);
        CellRect room;
        room.width = roomSide(space.width, dice);
        room.height = roomSide(space.height, dice);
        room.x = dice.between(space.x, space.right() - room.width);
        room.y = dice.between(space.y, space.bottom() - room.height);
        while (!m_inside.hasAll(room) && std::min(room.width, room.height) > 3)
            room = room.grown(-1);
        return m_inside.hasAll(room) ? room : CellRect{};
    }

    CellRect roomNear(CellRect plot, CellPos pos) const {
        while (const std::optional<PlotCut> cut = cutOf(plot)) {
            const bool inFirst = cut->turned(CellRect::at(pos)).x < cut->turned(cut->second).x;
            plot = inFirst ? cut->first : cut->second;
        }
        return roomOn(plot);
    }

    /// Joins the two rooms that face each other across the lane at `along`.
    void digCorridor(const PlotCut& cut, int along) {
        const int lane = cut.turned(cut.first).right();
        const CellPos crossing = cut.turned({lane, along, 1, 1}).topLeft();
        const CellRect from = cut.turned(roomNear(cut.first, crossing));
        const CellRect to = cut.turned(roomNear(cut.second, crossing));
        if (from.isEmpty() || to.isEmpty())
            return;
        // Doors depend only on the two rooms, so a pair that is met twice gets one corridor.
        Dice dice = diceFor(from.united(to));
        const auto doorBetween = [&](int top, int bottom) {
            return bottom - top > 2 ? dice.between(top + 1, bottom - 2) : top;
        };
        const int top = std::max(from.y, to.y);
        const int bottom = std::min(from.bottom(), to.bottom());
        const int exit =
            top < bottom ? doorBetween(top, bottom) : doorBetween(from.y, from.bottom());
        const int entry = top < bottom ? exit : doorBetween(to.y, to.bottom());
        const std::array legs{cut.turned(CellRect::spanning({from.right(), exit}, {lane, exit})),
                              cut.turned(CellRect::spanning({lane, exit}, {lane, entry})),
                              cut.turned(CellRect::spanning({lane, entry}, {to.x, entry}))};
        if (!std::ranges::all_of(legs, [&](CellRect leg) { return m_inside.hasAll(leg); }))
            return;
        for (const CellRect leg : legs)
            m_floor.fill(leg);
    }

    Result<void> digPlot(CellRect plot, TaskPart task) {
        const std::optional<PlotCut> cut = cutOf(plot);
        if (!cut) {
            m_floor.fill(roomOn(plot));
            m_done += plot.size().area();
            return task.advance(m_done, m_inside.size().area());
        }
        TW_TRY(digPlot(cut->first, task));
        TW_TRY(digPlot(cut->second, task));
        // A long cut is crossed several times, which makes loops.
        const CellRect wide = cut->turned(plot);
        const int crossings = std::max(1, wide.height * 2 / (m_leastPlot * 5));
        Dice dice = diceFor(cut->first.grown(1));
        for (int index = 0; index < crossings; ++index)
            digCorridor(*cut, wide.y + (index * wide.height + dice.below(wide.height)) / crossings);
        return {};
    }

    const BitPlane& m_inside;
    GeneratorSettings m_settings;
    BitPlane m_floor;
    int m_leastPlot;
    qint64 m_done = 0;
};

} // namespace

Result<BitPlane> dungeonFloor(const BitPlane& inside, const GeneratorSettings& settings,
                              TaskPart task) {
    return DungeonDigger(inside, settings).dig(task);
}

} // namespace tilewright
