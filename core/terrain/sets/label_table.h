#pragma once

#include "core/terrain/sets/places.h"

#include <QHash>

#include <atomic>
#include <functional>
#include <memory>
#include <span>

namespace tilewright {

/// What the matcher knows of one transition set. Any thread may read it.
class LabelTable {
public:
    /// The tiles that show one pattern.
    struct Combination {
        Pattern pattern{};
        std::vector<Cell> tiles;
        std::vector<double> weightSoFar;
        /// The product of its colours' weights, or 0 if none of its tiles has any weight.
        double weight = 1;

        Cell tileAt(std::uint32_t seed, CellPos pos) const;
    };

    /// The distance of colours that no tiles lead between.
    static constexpr int unrelated = 1 << 14;

    LabelTable(const TransitionSet& set, const Tileset& tileset);

    const TransitionSet& set() const { return m_set; }
    /// The places that count in this set.
    std::span<const int> places() const { return m_places; }
    PlaceMask placeMask() const { return m_placeMask; }
    /// Those at which a colour can be. A river among lakes has no corners.
    PlaceMask placesOf(Label color) const { return m_colorPlaces[color]; }
    /// See `TransitionSet::joinsCells`, which a colour without corners does in any mixed set.
    bool joinsCells(Label color) const;
    bool hasCenters() const { return hasBit(m_placeMask, centerPlace); }

    /// What a cell shows, flips applied unless the set is six-sided. Unset unless it is one of the
    /// set's tiles.
    std::optional<Pattern> patternOf(Cell cell) const;
    Pattern wholePattern(Label color) const;
    bool shows(const Pattern& pattern, Label color) const;
    /// The colour that a tile is a tile of, which is mostly the one that it has most of.
    Label mainColor(const Pattern& pattern) const;

    std::span<const Combination> combinations() const { return m_combinations; }
    /// Null if no tile shows this.
    const Combination* find(const Pattern& pattern) const;
    /// 1 for colours with a border of their own, and more the more lie between. The way through
    /// label 0, which leaves a gap, counts as a long one.
    int distance(Label a, Label b) const { return m_distances[a * m_labelCount + b]; }
    int labelCount() const { return m_labelCount; }

    /// Whether a patch of this colour can be bordered all round on an empty layer. The matcher
    /// tries that once, with `tryIt`.
    bool canStandAlone(Label color, const std::function<bool()>& tryIt) const;

private:
    struct PatternKey {
        Pattern pattern;
        bool operator==(const PatternKey&) const = default;
        friend std::size_t qHash(const PatternKey& key, std::size_t seed = 0) {
            return qHashBits(key.pattern.data(), key.pattern.size(), seed);
        }
    };

    Pattern patternFrom(const LabelledTile& tile) const;
    void addTile(Cell tile, double weight);
    void addTurnedTiles(const Tileset& tileset);
    void weighCombinations();
    void findColorPlaces();
    void measureDistances();

    TransitionSet m_set;
    std::vector<int> m_places;
    PlaceMask m_placeMask = 0;
    int m_labelCount;
    std::array<PlaceMask, mostSetColors + 1> m_colorPlaces{};
    /// By `Cell::bits`.
    QHash<std::uint32_t, Pattern> m_patterns;
    std::vector<Combination> m_combinations;
    QHash<PatternKey, int> m_combinationIndex;
    std::vector<int> m_distances;
    enum class Verdict : std::uint8_t { Untried, No, Yes };
    mutable std::array<std::atomic<Verdict>, mostSetColors + 1> m_standsAlone{};
};

/// A table for each of a tileset's sets, in their order.
class SetTables {
public:
    /// The last few are remembered, so a stroke does not build them again.
    static std::shared_ptr<const SetTables> of(const Tileset& tileset);
    explicit SetTables(const Tileset& tileset);

    std::span<const std::unique_ptr<const LabelTable>> all() const { return m_tables; }
    /// The first set that has this tile, or this colour. Null if none has.
    const LabelTable* withTile(Cell tile) const;
    const LabelTable* withColor(TerrainId terrain) const;

private:
    QList<TransitionSet> m_sets;
    QList<TileSheet> m_sheets;
    std::vector<std::unique_ptr<const LabelTable>> m_tables;
};

} // namespace tilewright
