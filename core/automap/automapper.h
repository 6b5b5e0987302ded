#pragma once

#include "core/automap/rule_map.h"
#include "core/grid/cell_set.h"

namespace tilewright::automap {

struct Request {
    /// Where the map lies, for the links to tilesets that it gains. May be empty.
    QString mapPath;
    /// Rules are tried wherever their input touches these cells. Unset for the whole map, and an
    /// infinite map then grows to take what is put beyond it.
    std::optional<CellSet> cells{};
    /// While drawing: the names of the layers drawn on. Only rule maps that read one of them, or
    /// one that an earlier rule map changed, are applied, and as far around as their radius says.
    std::optional<QStringList> drawnLayers{};
    /// Decides every chance and choice, together with the place.
    std::uint32_t seed = 0;
};

/// Applies the rule maps in order, and adds the layers and tilesets that their results need.
/// After a failure the map is as it was.
[[nodiscard]] Result<void> applyRules(Map& map, const QList<RuleMap>& rules, const Request& request,
                                      Task& task);

/// What to ask for after an edit that changed cells and nothing else of note. Nothing otherwise.
std::optional<Request> requestAfterDrawing(const Map& before, const Map& after);

} // namespace tilewright::automap
