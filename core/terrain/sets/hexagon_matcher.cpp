#include "core/terrain/sets/hexagon_matcher.h"

#include "core/model/hexagon_turn.h"
#include "core/terrain/resolver.h"

#include <set>

namespace tilewright {
namespace {

class HexagonMatcher {
public:
    HexagonMatcher(const Map& map, const LabelTable& table) : m_map(map), m_table(table) {
        for (const LabelTable::Combination& tiles : table.combinations()) {
            for (int side = 0; side < 6; ++side)
                m_borders.emplace(tiles.pattern[centerPlace], tiles.pattern[side]);
        }
    }

    Label centerOf(Cell cell) const {
        return m_table.patternOf(cell).value_or(Pattern{})[centerPlace];
    }

    /// The labels that a cell should have. `centerAt` gives what any cell of the map is painted.
    template <typename CenterAt>
    Pattern wantedAt(CellPos pos, CenterAt centerAt) const {
        const Label own = centerAt(pos);
        Pattern wanted = m_table.wholePattern(own);
        const std::span<const CellPos> sides = m_map.lattice().sides();
        for (std::size_t side = 0; m_map.gridShape.isHexagonal() && side < sides.size(); ++side) {
            const std::optional<CellPos> other = cellBeside(m_map, pos, sides[side]);
            const Label theirs = other                            ? centerAt(*other)
                                 : m_map.outside == Outside::Open ? 0
                                                                  : own;
            wanted[side] = joins(own, theirs) ? own : theirs;
        }
        return wanted;
    }

    /// The tiles that come nearest. Empty if the colour has none.
    const LabelTable::Combination& tilesFor(const Pattern& wanted) {
        const auto [entry, isNew] = m_nearest.try_emplace(wanted);
        if (isNew)
            entry->second = nearestTo(wanted);
        return entry->second;
    }

private:
    /// Of two colours that meet, the one that has a border for the other draws it.
    bool joins(Label own, Label theirs) const {
        if (own == theirs || own == 0 || theirs == 0)
            return own == theirs;
        const auto& colors = m_table.set().colors;
        const Terrain* terrain = m_map.tileset.terrain(colors[own - 1].terrain);
        return (terrain && terrain->isJoinedTo(Cell::ofTerrain(colors[theirs - 1].terrain))) ||
               (m_borders.contains({theirs, own}) && !m_borders.contains({own, theirs}));
    }

    int mismatch(const Pattern& shown, HexagonTurn turn, const Pattern& wanted) const {
        const Label own = wanted[centerPlace];
        int cost = 0;
        for (int side = 0; side < 6; ++side) {
            const Label want = wanted[turn.sideAfter(side, m_map.gridShape.axis)];
            // Where a tile has nothing, what lies beneath shows, and that suits any neighbour.
            if (shown[side] != want)
                cost += shown[side] == own || want == own ? 32 : shown[side] == 0 ? 2 : 4;
        }
        return cost;
    }

    LabelTable::Combination nearestTo(const Pattern& wanted) const {
        LabelTable::Combination best;
        int least = std::numeric_limits<int>::max();
        for (const LabelTable::Combination& known : m_table.combinations()) {
            if (known.pattern[centerPlace] != wanted[centerPlace])
                continue;
            for (std::size_t index = 0; index < known.tiles.size(); ++index) {
                const Cell tile = known.tiles[index];
                const TileTurns turns = m_map.gridShape.isHexagonal()
                                            ? m_map.tileset.sheet(tile.tile().sheet)->turns
                                            : TileTurns();
                const double weight =
                    known.weightSoFar[index] - (index > 0 ? known.weightSoFar[index - 1] : 0);
                for (const HexagonTurn turn : HexagonTurn::allowedBy(turns)) {
                    const int cost = mismatch(known.pattern, turn, wanted) +
                                     (turns.preferUnturned && turn.flips().any() ? 1 : 0);
                    if (cost < least)
                        best = {};
                    least = std::min(least, cost);
                    if (cost == least) {
                        best.weightSoFar.push_back(
                            weight + (best.tiles.empty() ? 0 : best.weightSoFar.back()));
                        best.tiles.push_back(
                            tile.withFlips(HexagonTurn::of(tile.flips()).then(turn).flips()));
                    }
                }
            }
        }
        return best;
    }

    const Map& m_map;
    const LabelTable& m_table;
    /// A colour, and one that some tile of it has on an edge.
    std::set<std::pair<Label, Label>> m_borders;
    std::map<Pattern, LabelTable::Combination> m_nearest;
};

} // namespace

void matchHexagons(const Map& map, CellGrid& grid, const LabelTable& table,
                   const SetStroke& stroke) {
    HexagonMatcher matcher(map, table);
    const LabelTable::Combination& whole = matcher.tilesFor(table.wholePattern(stroke.color));
    if (stroke.color != 0 && whole.tiles.empty())
        return;
    const CellGrid before = grid;
    const auto was = [&](CellPos pos) { return matcher.centerOf(before.at(pos)); };
    const auto isPainted = [&](CellPos pos) {
        return stroke.cells.contains(pos) && (stroke.replaced == 0 || was(pos) == stroke.replaced);
    };
    const auto is = [&](CellPos pos) { return isPainted(pos) ? stroke.color : was(pos); };

    CellSet rim = reachOf(map, stroke.cells);
    if (stroke.color != 0 && stroke.replaced == 0) {
        CellSet around = rim;
        around.subtract(stroke.cells);
        CellSet inside = stroke.cells;
        inside.subtract(reachOf(map, around));
        inside.intersect(map.bounds().grown(-1));
        rim.subtract(inside);
        for (const auto& [chunk, bits] : inside.chunks()) {
            CellGrid::Cells cells = CellGrid::cellsOf(grid.chunk(chunk));
            CellSet::forEach(chunk, bits, [&](CellPos pos) {
                cells[CellGrid::indexOf(pos)] = whole.tileAt(map.seed, map.inWorld(pos));
            });
            grid.setChunk(chunk, cells);
        }
    }
    rim.forEach([&](CellPos pos) {
        if (is(pos) == 0)
            return;
        // An eraser has emptied its cells already, so what they were is not known.
        const Pattern wanted = matcher.wantedAt(pos, is);
        if (stroke.color == 0 || isPainted(pos) || wanted != matcher.wantedAt(pos, was))
            grid.set(pos, matcher.tilesFor(wanted).tileAt(map.seed, map.inWorld(pos)));
    });
}

} // namespace tilewright
