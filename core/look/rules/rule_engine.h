#pragma once

#include "core/grid/cell_set.h"
#include "core/look/rules/rule_matcher.h"
#include "core/model/map.h"

namespace tilewright {

/// One plain tile that a rule places.
struct RuleTile {
    /// The cell of the map that it lies in, or most nearly does.
    CellPos pos;
    /// In pixels, from where a plain tile in that cell is drawn.
    QPoint offset;
    Cell tile;
    RuleId rule{};
    /// The cell of the map where the rule matched. Divide by the layer's span for LDtk's.
    CellPos origin;
    double opacity = 1;

    bool operator==(const RuleTile&) const = default;
};

/// Why a rule does or does not show at one cell.
struct RuleVerdict {
    /// The first of these that applies, from the last upwards to `Matched`.
    enum class Outcome {
        Matched,
        /// It matched, but a person erased or replaced what it places here.
        Overridden,
        /// It would match, but `stoppedBy` matched first.
        Stopped,
        LostToNoise,
        LostToChance,
        /// The cell is not one of every so many.
        NotItsTurn,
        ProbeFailed,
        /// The layer's mask has a cell here.
        Masked,
        /// It has no choice of any weight.
        NothingToPlace,
        RuleOff,
        GroupOff,
    };

    RuleId rule{};
    Outcome outcome = Outcome::Matched;
    /// The mirror image that matched, or else came nearest.
    Flips mirror;
    /// For `ProbeFailed`: the index of a probe that did, and the cell of the map that it looked at,
    /// which may lie outside.
    int probe = -1;
    CellPos probed;
    RuleId stoppedBy{};
};

/// Works out what one rule layer shows. It keeps no results, so each call costs its area and
/// depends on nothing but the map, which must outlive it. Any thread may call it.
///
/// Of a rule layer that is watched, rules see the top tile in each cell. Every `CellRect` and
/// `CellPos` here is in the map's cells. A layer without rules gives nothing.
class RuleEngine {
public:
    /// `book` is that of the map's tileset. Without one, the rules are prepared anew.
    RuleEngine(const Map& map, LayerId layer, std::shared_ptr<const RuleBook> book = {});
    RuleEngine(const Map& map, const GridLayer& layer, std::shared_ptr<const RuleBook> book = {},
               int chain = 1);

    /// The tiles that show in `area`, bottom first: those whose `pos` is there, unless the layer
    /// has a cell of its own at it. A map that wraps repeats beyond its edges.
    std::vector<RuleTile> tilesIn(CellRect area) const;
    /// All that rules place by matching in `area`, bottom first, as LDtk stores it: also what is
    /// overridden or falls outside the map.
    std::vector<RuleTile> tilesFrom(CellRect area) const;
    /// As `tilesIn`, for a picture with one cell in `stride` a side. The rules run on those cells
    /// alone, so it is quick and only a likeness.
    std::vector<RuleTile> sketchOf(CellRect area, int stride) const;

    /// Where in `area` a rule matches and is not stopped.
    CellSet matchesOf(RuleId rule, CellRect area) const;
    /// One for each rule of the set, in its order. Empty outside the map.
    QList<RuleVerdict> verdictsAt(CellPos pos) const;

    /// The cells whose tiles may change when these cells of `changed` do. On a map that wraps, it
    /// may reach beyond the edge. Empty if the rules do not depend on that layer.
    CellRect cellsAffectedBy(LayerId changed, CellRect cells) const;
    /// Holds all that looks different for the tiles of `area` being these and not those of `other`.
    CellRect cellsDifferingFrom(const RuleEngine& other, CellRect area) const;
    /// How many cells beyond its `pos` a tile's offset can take it.
    int overlap() const;

private:
    RuleGrid gridOf(int step) const;
    int spread() const;
    RuleEngine engineOf(const GridLayer& watched) const;
    SeenCells see(LayerId layer, const RuleGrid& grid, CellRect area) const;
    void seeNeighbours(LayerId layer, const RuleGrid& grid, SeenCells& seen) const;
    std::vector<RuleMatch> matchesIn(const RuleGrid& grid, CellRect area) const;
    std::vector<RuleMatch> matchesIn(const RuleGrid& grid, CellRect area,
                                     const RuleSource& source) const;
    void addTilesOf(const RuleMatch& match, std::int32_t seed, std::vector<RuleTile>& tiles) const;
    /// What lies in a neighbour either stays there, or counts as jutting in from outside.
    std::vector<RuleTile> tilesIn(CellRect area, bool reachesNeighbours) const;
    bool isOverridden(CellPos pos) const;

    const Map& m_map;
    const GridLayer* m_layer = nullptr;
    std::shared_ptr<const RuleBook> m_book;
    /// Null if there is nothing to run.
    const ReadySet* m_set = nullptr;
    RuleSource m_source;
    RuleGrid m_grid;
    int m_chain = 1;
};

} // namespace tilewright
