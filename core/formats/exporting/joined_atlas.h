#pragma once

#include "core/formats/exporting/export_job.h"

namespace tilewright {

/// All of a map's tiles in one image of cell-sized tiles, for targets that have a single atlas.
/// Tile number n is index n - 1. After those, each of the seven flips has room for a copy of every
/// plain tile, so indices stay the same whichever flips are in use.
class JoinedAtlas {
public:
    /// Adds the image to the export.
    [[nodiscard]] static Result<JoinedAtlas> addTo(ExportJob& job);

    const ExportAtlas& atlas() const { return m_atlas; }
    const QString& fileName() const { return m_fileName; }

    /// The tile that looks as `number` does with its flips; -1 for no tile.
    int indexOf(TileNumber number) const {
        return m_blockStarts[number >> flipShift] + static_cast<int>(withoutFlips(number)) - 1;
    }
    /// The class and properties of the plain tile that is shown at `index`, if it has any.
    const TileData* dataAt(int index) const { return m_data.value(index); }

private:
    void append(const ExportAtlas& source, Flips flips);

    ExportAtlas m_atlas;
    QString m_fileName;
    std::array<int, 8> m_blockStarts{};
    QHash<int, const TileData*> m_data;
};

} // namespace tilewright
