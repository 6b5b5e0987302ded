#pragma once

#include "core/formats/tiled/writing/tileset_writer.h"

namespace tilewright::tiled {

/// Gives tile layers their data, whole or in the chunks of an infinite map.
class PlaneCells {
public:
    PlaneCells(const NumberedMap& numbered, const TilesetWriter& tilesets, Encoding encoding,
               Task& task)
        : m_tiles(numbered), m_tilesets(tilesets), m_encoding(encoding), m_blocks(encoding, task) {}

    /// `origin` is where the map's first cell lies in the file.
    void useChunks(CellPos origin) { m_origin = origin; }
    /// Layers must be put in the order of the file.
    void put(QJsonObject& layer, const Plane& plane);
    BlockWriter blockWriter();

private:
    void readRow(const Plane& plane, int y, std::span<Gid> row) const;
    QJsonArray chunksOf(const Plane& plane);

    const NumberedMap& m_tiles;
    const TilesetWriter& m_tilesets;
    Encoding m_encoding;
    BlockEncoder m_blocks;
    std::optional<CellPos> m_origin;
    bool m_hasMarkedExtent = false;
};

} // namespace tilewright::tiled
