#pragma once

#include "core/base/task.h"
#include "core/formats/exporting/export_atlas.h"
#include "core/formats/exporting/variant_table.h"

#include <span>

namespace tilewright {

/// One grid of whole tiles. A grid layer needs several when its tiles overlap.
struct BakedPlane {
    enum class Kind { Corners, Cells, Overhangs };

    Kind kind = Kind::Cells;
    const Layer* layer = nullptr;
    /// The one dual-grid terrain that a `Corners` plane shows.
    const Terrain* terrain = nullptr;
    /// The layer's, with the terrain's or "overhangs" added.
    QString name;
    /// The map's; a `Corners` plane has one more column and row.
    CellSize size;
    /// In pixels, to add to the layer's own: half a tile up and left for `Corners`.
    QPoint offset;
    /// For `Corners`, by terrain id and then once for plain tiles: whether it fills a corner.
    std::vector<std::uint8_t> fillsCorner;
};

/// What to do when an image that the map shows cannot be read.
enum class MissingArt { Fail, Warn };

/// A map as atlases of whole tiles and rows of tile numbers. Sheets are numbered first and then
/// terrains, each by id, so painting, reordering the palette or adding a terrain changes no number.
class NumberedMap {
public:
    /// Reads the images. `task` must outlive the result, which warns through it.
    [[nodiscard]] static Result<NumberedMap> of(const Map& map, Task& task,
                                                MissingArt missingArt = MissingArt::Fail);

    const Map& map() const { return *m_map; }
    const TileAtlas& pictures() const { return *m_pictures; }
    /// In rising `firstNumber`, without gaps.
    const QList<ExportAtlas>& atlases() const { return m_atlases; }
    /// Null for an unknown id.
    const ExportAtlas* atlasOf(TerrainId id) const;
    const ExportAtlas* atlasOf(SheetId id) const;
    /// The highest tile number.
    TileNumber tileCount() const;

    /// The number that a cell shows at `pos`, with its flips. 0 for an empty cell, a dual-grid
    /// terrain, or (with a warning) a tile that its sheet lacks.
    TileNumber numberOf(Cell cell, CellPos pos = {}) const;

    /// Bottom first: each dual-grid terrain in use, the cells, and tables' overhangs if any.
    /// Empty unless `layer`, which must outlive the planes, is a grid layer.
    QList<BakedPlane> planesOf(const Layer& layer) const;
    /// Fills `row` from column 0; it may be shorter than the plane. Any thread may call this.
    void readRow(const BakedPlane& plane, int y, std::span<TileNumber> row) const;

private:
    struct ShapeEntry {
        TileNumber first = 0;
        /// Set when there is more than one variant.
        std::shared_ptr<const VariantTable> variants;
    };

    NumberedMap() = default;
    [[nodiscard]] Result<void> layOutAtlases();
    void tabulateShapes(const ExportAtlas& atlas);
    TileNumber shapeNumber(TerrainId id, int shape, CellPos pos) const;
    TileNumber plainNumber(Cell cell) const;
    void readCells(const CellGrid& cells, int y, std::span<TileNumber> row) const;
    void readCorners(const BakedPlane& plane, int y, std::span<TileNumber> row) const;
    void readOverhangs(const BakedPlane& plane, int y, std::span<TileNumber> row) const;

    std::shared_ptr<const Map> m_map;
    std::shared_ptr<const TileAtlas> m_pictures;
    Task* m_task = nullptr;
    QList<ExportAtlas> m_atlases;
    /// By id: the place in `m_atlases`, or -1.
    std::vector<int> m_terrainAtlases;
    std::vector<int> m_sheetAtlases;
    /// By terrain id, then shape.
    std::vector<std::array<ShapeEntry, autotile::maxShapeCount>> m_shapes;
};

} // namespace tilewright
