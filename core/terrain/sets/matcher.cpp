#include "core/terrain/sets/matcher.h"

#include "core/terrain/resolver.h"
#include "core/terrain/sets/hexagon_matcher.h"
#include "core/terrain/sets/label_patch.h"

namespace tilewright {
namespace {

/// Tried in turn on what is still unmatched. The steps are small, because a search that is given
/// more room than it needs tends to use it.
constexpr auto freedomLadder = std::to_array<Freedom>({{1},
                                                       {2},
                                                       {3},
                                                       {2, true},
                                                       {3, true},
                                                       {4, true},
                                                       {5, true},
                                                       {6, true},
                                                       {8, true},
                                                       {matcherReach, true},
                                                       {2, true, true},
                                                       {5, true, true}});

/// Mends a draft's unmatched cells, a patch at a time.
class PatchMender {
public:
    explicit PatchMender(LabelDraft& draft) : m_draft(draft), m_map(draft.map()) {
        for (const auto& [pos, pattern] : draft.unmatched()) {
            if (isHopeless(pattern))
                m_givenUp.add(pos);
        }
        m_effortLeft = 30'000'000 + 20'000 * std::ssize(draft.unmatched());
    }

    void run() {
        for (const Freedom freedom : freedomLadder)
            mendAll(freedom, false);
        // One cell that cannot be mended must not spoil the patch around it.
        mendAll({3, true}, true);
    }

private:
    /// The unmatched cells that one patch takes. Long borders are mended piece by piece.
    static constexpr std::size_t patchSeeds = 96;

    struct Outline {
        CellSet cells;
        CellSet open;
    };

    /// Painting over all of a colour that is unrelated to ours would mend it, but too dearly.
    bool isHopeless(const Pattern& pattern) const {
        const LabelTable& table = m_draft.table();
        return std::ranges::any_of(table.places(), [&](int place) {
            return pattern[place] != 0 && m_draft.stroke().color != 0 &&
                   table.distance(m_draft.stroke().color, pattern[place]) >= LabelTable::unrelated;
        });
    }

    template <typename Visit>
    void forEachWithin(CellPos pos, int reach, Visit visit) const {
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                if (const std::optional<CellPos> other = cellBeside(m_map, pos, {x, y}))
                    visit(*other, std::max(std::abs(x), std::abs(y)));
            }
        }
    }

    /// Takes from `waiting` the cells whose surroundings run together with those of `first`.
    Outline outlineFrom(CellPos first, int reach, CellSet& waiting) const {
        Outline outline;
        std::vector<CellPos> seeds{first};
        CellSet met(first);
        for (std::size_t next = 0; next < seeds.size(); ++next) {
            const bool isTaken = next < patchSeeds;
            if (isTaken)
                waiting.remove(seeds[next]);
            forEachWithin(seeds[next], reach + 1, [&](CellPos pos, int distance) {
                if (distance <= reach)
                    (isTaken ? outline.cells : outline.open).add(pos);
                if (isTaken && waiting.contains(pos) && !met.contains(pos) &&
                    m_draft.unmatched().contains(pos)) {
                    met.add(pos);
                    seeds.push_back(pos);
                }
            });
        }
        return outline;
    }

    /// What one patch passes on to the next must not carry the changes ever farther.
    void keepInReach(Outline& outline) {
        if (!m_inReach && !outline.open.isEmpty()) {
            m_inReach = m_draft.stroke().cells;
            for (int ring = 0; ring <= matcherReach; ++ring)
                m_inReach = reachOf(m_map, *m_inReach);
        }
        if (m_inReach) {
            outline.cells.intersect(*m_inReach);
            outline.open.intersect(*m_inReach);
        }
    }

    /// `spared` cells stay unmatched, and hold nothing up.
    std::optional<CellPos> mend(Outline outline, Freedom freedom, const CellSet& spared) {
        CellSet inTheWay = outline.cells;
        inTheWay.intersect(spared);
        outline.open.subtract(outline.cells);
        outline.cells.subtract(inTheWay);
        if (outline.cells.isEmpty())
            return std::nullopt;
        LabelPatch patch(m_draft, outline.cells, std::move(outline.open), freedom);
        const std::optional<CellPos> culprit = patch.mend();
        if (culprit)
            m_effortLeft -= patch.work();
        return culprit;
    }

    void mendAll(Freedom freedom, bool givesUp) {
        CellSet waiting;
        for (const auto& entry : m_draft.unmatched())
            waiting.add(entry.first);
        waiting.subtract(m_givenUp);
        CellSet(waiting).forEach([&](CellPos first) {
            if (m_effortLeft < 0 || !waiting.contains(first) ||
                !m_draft.unmatched().contains(first))
                return;
            Outline outline = outlineFrom(first, freedom.reach, waiting);
            keepInReach(outline);
            std::optional<CellPos> culprit = mend(outline, freedom, m_givenUp);
            while (givesUp && culprit && m_effortLeft >= 0) {
                m_givenUp.add(*culprit);
                culprit = mend(outline, freedom, m_givenUp);
            }
        });
    }

    LabelDraft& m_draft;
    const Map& m_map;
    CellSet m_givenUp;
    std::optional<CellSet> m_inReach;
    /// For searches that fail, so that a set in which little fits cannot hold up a stroke.
    long long m_effortLeft;
};

bool standsAlone(const LabelTable& table, Label color) {
    constexpr int side = 2 * matcherReach + 7;
    const Map field = Map::blank({side, side});
    CellGrid grid;
    const SetStroke dab{CellSet(CellPos{side / 2, side / 2}), color};
    LabelDraft draft(field, grid, table, dab, [](Label) { return true; });
    PatchMender(draft).run();
    return draft.unmatched().empty();
}

} // namespace

void matchStroke(const Map& map, CellGrid& grid, const LabelTable& table, const SetStroke& stroke) {
    if (table.placesOf(stroke.color) == 0)
        return;
    if (table.set().sixSided)
        return matchHexagons(map, grid, table, stroke);
    LabelDraft draft(map, grid, table, stroke, [&table](Label color) {
        return table.canStandAlone(color, [&] { return standsAlone(table, color); });
    });
    PatchMender(draft).run();
    draft.settleForNearest();
}

} // namespace tilewright
