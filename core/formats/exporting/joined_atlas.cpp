#include "core/formats/exporting/joined_atlas.h"

#include <cmath>

namespace tilewright {

Result<JoinedAtlas> JoinedAtlas::addTo(ExportJob& job) {
    constexpr int columnStep = 8;
    const auto tileCount = static_cast<int>(job.tiles().tileCount());
    JoinedAtlas joined;
    joined.m_atlas = {.name = job.path(),
                      .tileSize = job.map().tileSize,
                      .columns =
                          (static_cast<int>(std::sqrt(tileCount)) / columnStep + 1) * columnStep,
                      .tiles = {ExportTile()}};
    int plainCount = 0;
    for (const ExportAtlas& atlas : job.tiles().atlases()) {
        joined.append(atlas, {});
        plainCount += atlas.sheet ? atlas.tileCount() : 0;
    }
    for (TileNumber bits = 1; bits < joined.m_blockStarts.size(); ++bits) {
        joined.m_blockStarts[bits] = tileCount + static_cast<int>(bits - 1) * plainCount;
        for (const ExportAtlas& atlas : job.tiles().atlases()) {
            if (atlas.sheet && job.usage().flips[bits])
                joined.append(atlas, flipsOf(bits << flipShift));
        }
    }
    TW_ASSIGN(const QImage image, joined.m_atlas.image(job.extrude()));
    TW_ASSIGN(joined.m_fileName, job.addImage(QStringLiteral("tiles"), image));
    return joined;
}

void JoinedAtlas::append(const ExportAtlas& source, Flips flips) {
    const int start = indexOf(source.firstNumber | flipBitsOf(flips));
    m_atlas.tiles.resize(std::max(m_atlas.tileCount(), start + source.tileCount()));
    for (int index = 0; index < source.tileCount(); ++index) {
        ExportTile& tile = m_atlas.tiles[start + index] = source.tiles[index];
        tile.image = flippedImage(tile.image, flips);
        for (ExportFrame& frame : tile.animation)
            frame.index += start;
        if (const TileData* data = source.describedTile(index))
            m_data.insert(start + index, data);
    }
}

} // namespace tilewright
