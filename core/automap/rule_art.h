#pragma once

#include "core/automap/rule_map.h"
#include "core/edit/tileset/tileset_adoption.h"

namespace tilewright::automap {

/// A cell as the one tile that Tiled sees there. Tiles of terrains that we exported are read as
/// terrain cells, so those lose their pin, and name their variant if their shape has several.
Cell comparable(const Map& map, Cell cell, CellPos pos);

/// Turns the cells of a rule map into those of the map that it is applied to.
class RuleArt {
public:
    /// All three must outlive it.
    RuleArt(const RuleMap& rules, Map& map, const QString& mapPath);

    /// Nothing if the map lacks its sheet or terrain.
    std::optional<Cell> find(Cell cell) const;
    /// Adds to the map what it lacks.
    [[nodiscard]] Result<Cell> adopt(Cell cell);
    /// Grows whenever `find` has learned of something.
    std::size_t knownCount() const { return m_known.sheets.size() + m_known.terrains.size(); }

private:
    void findCounterparts();

    const RuleMap& m_rules;
    Map& m_map;
    const QString& m_mapPath;
    Renumbering m_known;
};

} // namespace tilewright::automap
