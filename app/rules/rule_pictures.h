#pragma once

#include "core/art/tile_atlas.h"

class QPainter;

namespace tilewright {

/// Draws the parts of rules. It borrows both.
struct RulePictures {
    const Tileset& tileset;
    const TileAtlas& atlas;

    /// Null for "anything".
    QImage of(const Wanted& wanted) const;
    QImage of(const RuleChoice& choice) const;

    /// One place of a pattern, with the probes that it has.
    void paintPlace(QPainter& painter, const QRectF& box, const QList<Probe>& probes) const;
    /// The pattern, and to its right the first choice. `box` is twice as wide as high.
    void paintRule(QPainter& painter, const QRect& box, const Rule& rule) const;
};

/// How many places the pattern reaches from its middle, and at least 1.
int reachOf(const Rule& rule);
QList<Probe> probesAt(const Rule& rule, CellPos at);

} // namespace tilewright
