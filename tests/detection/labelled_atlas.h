#pragma once

#include "core/import/atlas/finder/pieces.h"
#include "core/import/atlas/finder/tile_looks.h"

#include <QJsonObject>

namespace tilewright {

/// An atlas whose terrains are known, and that judges what the finder makes of it.
class LabelledAtlas {
public:
    /// `job` is a line from `fit.py`. Bits 0 and 1 of `turn` mirror the atlas, and bit 2 transposes
    /// it.
    LabelledAtlas(const QJsonObject& job, const QImage& image, int turn);

    const TileLooks& looks() const { return m_looks; }
    /// A corner set on opaque ground is here both ways round.
    const std::vector<Pieces>& terrains() const { return m_terrains; }
    bool isUnsure(TilePos pos) const { return pieceAt(m_unsure, pos) != nullptr; }

    /// Whether a piece belongs to a terrain. Nothing where the labels cannot tell.
    std::optional<bool> belongs(const Piece& piece, const Pieces& terrain) const;
    /// Whether all the pieces belong to one terrain.
    std::optional<bool> isRight(const Pieces& pieces) const;

private:
    bool couldFill(const TileLook& look, const Pieces& terrain) const;

    TileLooks m_looks;
    std::vector<Pieces> m_terrains;
    Pieces m_unsure;
};

} // namespace tilewright
