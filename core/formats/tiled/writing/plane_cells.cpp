#include "core/formats/tiled/writing/plane_cells.h"

namespace tilewright::tiled {

void PlaneCells::put(QJsonObject& layer, const Plane& plane) {
    layer["width"] = plane.size.width;
    layer["height"] = plane.size.height;
    describeEncoding(m_encoding, layer);
    if (m_origin) {
        layer["startx"] = m_origin->x;
        layer["starty"] = m_origin->y;
        layer["chunks"] = chunksOf(plane);
    } else {
        layer["data"] = m_blocks.add(
            plane.size, [this, plane](int y, std::span<Gid> row) { readRow(plane, y, row); });
    }
}

BlockWriter PlaneCells::blockWriter() {
    return [this](int index, QIODevice& device) { return m_blocks.write(index, device); };
}

void PlaneCells::readRow(const Plane& plane, int y, std::span<Gid> row) const {
    m_tiles.readRow(plane, y, row);
    m_tilesets.renumber(row);
}

QJsonArray PlaneCells::chunksOf(const Plane& plane) {
    constexpr int side = 16;
    // Empty chunks are left out, but for two in one layer that keep the map's extent.
    const bool marksExtent = plane.stage == Stage::Cells && !std::exchange(m_hasMarkedExtent, true);
    const CellRect whole = CellRect::at({}, plane.size);
    std::vector<std::vector<Gid>> band(side, std::vector<Gid>(whole.width));
    QJsonArray chunks;
    for (int top = 0; top < whole.height; top += side) {
        for (int y = top; y < std::min(top + side, whole.height); ++y)
            readRow(plane, y, band[y - top]);
        for (int left = 0; left < whole.width; left += side) {
            const CellRect area = whole.intersected({left, top, side, side});
            QList<Gid> gids;
            for (int y = 0; y < area.height; ++y)
                std::copy_n(&band[y][left], area.width, std::back_inserter(gids));
            const bool isCorner =
                area.contains({}) || area.contains({whole.width - 1, whole.height - 1});
            if (gids.count(0) == gids.size() && !(marksExtent && isCorner))
                continue;
            const int block = m_blocks.add(area.size(), [gids](int y, std::span<Gid> row) {
                std::copy_n(gids.begin() + y * std::ssize(row), row.size(), row.begin());
            });
            chunks.append(QJsonObject{{"x", left + m_origin->x},
                                      {"y", top + m_origin->y},
                                      {"width", area.width},
                                      {"height", area.height},
                                      {"data", block}});
        }
    }
    return chunks;
}

} // namespace tilewright::tiled
