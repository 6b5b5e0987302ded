#pragma once

#include "core/import/atlas/finder/pieces.h"
#include "core/import/atlas/finder/tile_looks.h"

namespace tilewright {

/// Measurements of how well a tile suits a shape. They are the inputs of `FinderNets::piece`, so
/// a change to them needs new weights.
using FitMeasures = std::array<float, 84>;

/// From -1 to 1: by how much a distance that should be small is less than one that should not.
inline float leadOf(float alike, float unlike) {
    return (unlike - alike) / (unlike + alike + 1);
}

/// One tile, compared with the known pieces of a terrain as they are added.
class PieceFit {
public:
    PieceFit(const TileLooks& looks, TilePos pos);

    TilePos pos() const { return m_pos; }
    void compareWith(const Piece& piece);
    /// A quick test that spares most shapes their `measures`.
    bool couldShow(autotile::Mask mask) const;
    FitMeasures measures(autotile::Mask mask) const;

private:
    static constexpr float unseen = 1000;

    /// Against the pieces whose side, or facing side, is of one kind.
    struct SideRecord {
        float leastSeam = unseen;
        float seamSum = 0;
        float bandSum = 0;
        float grainSum = 0;
        float seams = 0;
        float leastRim = unseen;
        float leastBand = unseen;
    };
    /// Against the pieces whose quarter is in one state.
    struct QuarterRecord {
        float leastPicture = unseen;
        float leastColors = unseen;
        float leastTip = unseen;
        /// Artists copy and paste, so the share of samples that are just the same says much.
        float leastChanged = unseen;
    };
    class Writer;

    void measureJoinedSides(autotile::Mask mask, Writer& out) const;
    void measureOpenSides(autotile::Mask mask, Writer& out) const;
    void measureQuarters(autotile::Mask mask, Writer& out) const;
    void measureTile(autotile::Mask mask, Writer& out) const;
    void measureTwins(autotile::Mask mask, Writer& out) const;
    void measureAgainstFill(autotile::Mask mask, Writer& out) const;
    void measureGuess(autotile::Mask mask, Writer& out) const;
    void measurePlace(autotile::Mask mask, Writer& out) const;

    std::optional<TilePos> placeOf(autotile::Mask mask) const {
        return m_shapes[autotile::shapeOf(autotile::Family::Blob, mask)];
    }

    const TileLooks* m_looks;
    const TileLook* m_look;
    TilePos m_pos;
    SideRecord m_sides[4][sideKinds];
    QuarterRecord m_quarters[4][5];
    /// The first piece of each blob shape, and the pieces that touch this tile in the sheet.
    std::array<std::optional<TilePos>, autotile::maxShapeCount> m_shapes;
    std::array<std::optional<autotile::Mask>, 4> m_touching;
    ColorSet m_colors;
    float m_leastPicture = unseen;
    int m_leastSteps = 1000;
    int m_stepSum = 0;
    int m_count = 0;
};

} // namespace tilewright
