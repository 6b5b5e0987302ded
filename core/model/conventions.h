#pragma once

#include "core/grid/cell_set.h"
#include "core/model/layer.h"
#include "core/model/terrain.h"

namespace tilewright {

struct Map;

/// How maps behave where the editor that they come from has ways of its own. That editor's format
/// overrides these, so nothing else needs to know of it. They keep no state.
class Conventions {
public:
    static const Conventions* usual();
    virtual ~Conventions() = default;

    /// Whether art that is absent is usual, and so a reason for a warning and never for a refusal.
    virtual bool expectsMissingArt() const { return false; }
    /// Whether its files have a place for what lies beneath borders.
    virtual bool letsTerrainsMeet() const { return true; }
    /// Whether a terrain only keeps its number, and is not worth showing.
    virtual bool isVacant(const Terrain& /*terrain*/) const { return false; }
    /// The layers as the command line numbers them.
    virtual QList<Layer> numberedLayers(const Map& map) const;
    /// Paints `kind` where that editor would put it, which may be on other layers. False, with
    /// nothing done, when it would simply go on `layer`.
    virtual bool paint(Map& /*map*/, LayerId /*layer*/, const CellSet& /*cells*/,
                       Cell /*kind*/) const {
        return false;
    }
};

} // namespace tilewright
