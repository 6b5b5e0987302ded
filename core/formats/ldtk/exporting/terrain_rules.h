#pragma once

#include "core/formats/ldtk/exporting/auto_layers.h"
#include "core/formats/ldtk/exporting/project.h"

namespace tilewright::ldtk {

/// One layer's terrains as IntGrid values, with a 3x3 rule for each shape.
///
/// A rule can ask for one value, one group of values or any value, and a value is in one group
/// at most. Joins that do not fit this are left out, so the rules may give a cell another shape
/// than it has; `ruleFor` tells.
class TerrainRules {
public:
    /// `watched` is null unless an auto layer watches it.
    TerrainRules(Project& project, const Layer& layer, const WatchedValues* watched);

    bool isEmpty() const { return m_terrains.empty(); }
    /// False if all its terrains are swatches. It then has no rules, and LDtk shows their colours.
    bool showsTiles() const { return m_showsTiles; }
    /// The members of the layer's definition that hold values and rules.
    const QJsonObject& definition() const { return m_definition; }
    /// Fills `values` from column -1 to one past the last. Outside the map it gives `outside`.
    void readValues(const CellGrid& cells, CellSize size, int y, std::vector<int>& values) const;
    /// The uid of the rule that draws `cell`, or 0 if the rules do not give its shape.
    /// `rows` are the values of the rows above, at and below it.
    int ruleFor(Cell cell, int x, const std::array<std::vector<int>, 3>& rows) const;

private:
    struct RuleTerrain {
        const Terrain* terrain = nullptr;
        /// What a pattern asks of a joined neighbour.
        int joined = 0;
        int group = 0;
        std::array<int, autotile::maxShapeCount> ruleOfShape{};
    };

    QJsonArray formGroups(const QStringList& named);
    QJsonObject ruleGroup(Project& project, int value);

    const Map& m_map;
    /// By value. Empty, or else entries without a terrain are values that are not in use.
    std::vector<RuleTerrain> m_terrains;
    QJsonObject m_definition;
    bool m_showsTiles = false;
};

} // namespace tilewright::ldtk
