#pragma once

#include "core/model/tileset.h"

#include <QImage>

namespace tilewright {

/// Which tiles of a sheet with a grid are worth offering.
class PaletteTiles {
public:
    PaletteTiles() = default;
    /// Offers every one of so many.
    explicit PaletteTiles(QSize count);
    /// Leaves out blank tiles, and those with the pixels and settings of an earlier one unless a
    /// stamp has them. `pixels` is the sheet's image as `loadImage` gives it.
    PaletteTiles(const TileSheet& sheet, const QImage& pixels, const QList<NamedStamp>& stamps);

    /// Those that have a tile to offer.
    const QList<int>& columns() const { return m_columns; }
    const QList<int>& rows() const { return m_rows; }
    bool isOffered(TilePos tile) const { return stateOf(tile) == State::Offered; }
    bool isBlank(TilePos tile) const { return stateOf(tile) == State::Blank; }

private:
    enum class State : std::uint8_t { Offered, Blank, Repeated };

    State stateOf(TilePos tile) const { return m_states[tile.row * m_count.width() + tile.column]; }
    void listLines();

    QSize m_count{0, 0};
    QList<State> m_states;
    QList<int> m_columns;
    QList<int> m_rows;
};

} // namespace tilewright
