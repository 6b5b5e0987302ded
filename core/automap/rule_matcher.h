#pragma once

#include "core/automap/rule_art.h"

namespace tilewright::automap {

/// The lowest layer of that name and kind, or null.
const Layer* targetLayer(const Map& map, const QString& name, bool isObjects = false);

/// One rule's inputs, in the cells of the map that they are tried on. It sees that map's cells as
/// they change, but must be made anew when the map gains a layer or art.
class RuleMatcher {
public:
    RuleMatcher(const PatternRule& rule, const RuleArt& art, const Map& map, Border border);

    /// False if it asks for art that the map lacks.
    bool canMatch() const { return !m_inputs.empty(); }
    bool matchesAt(CellPos topLeft) const;

private:
    struct Test {
        /// In the map's list, or -1 for a layer that it lacks.
        int layer = -1;
        CellPos at;
        std::vector<TileTest> anyOf;
        std::vector<TileTest> noneOf;
    };

    bool holds(const Test& test, CellPos topLeft) const;

    const Map* m_map;
    Border m_border;
    std::vector<std::vector<Test>> m_inputs;
};

} // namespace tilewright::automap
