#pragma once

#include "core/automap/rule_map.h"
#include "core/grid/cell_set.h"

namespace tilewright::automap {

/// An input or output layer of a rule map.
struct NamedLayer {
    const Layer* layer = nullptr;
    /// What stands before and after the first underscore, less "input", "not" and "output".
    QString index;
    QString target;
    bool negated = false;
};

/// Where one rule lies in its rule map.
struct RuleRegion {
    CellSet input;
    CellSet output;
    CellRect bounds;
};

/// A rule map's layers by what their names make of them. It borrows from the map.
struct RuleLayers {
    QList<NamedLayer> inputs;
    QList<NamedLayer> outputs;
    /// The "regions" layers of rule maps from before Tiled 1.9.
    QList<const CellGrid*> inputRegions;
    QList<const CellGrid*> outputRegions;
    QList<MapObject> optionAreas;

    bool isLegacy() const { return !inputRegions.isEmpty() || !outputRegions.isEmpty(); }
};

// Errors name no file.
[[nodiscard]] Result<RuleLayers> sortLayers(const Map& map, const QString& path, Task& task);
/// In the order in which the rules apply.
[[nodiscard]] Result<QList<RuleRegion>> findRegions(const Map& map, const RuleLayers& layers);

/// The cells that an object counts as lying on. Rotation and the corners of polygons do not count.
CellRect cellsUnder(const Map& map, const MapObject& object);

} // namespace tilewright::automap
