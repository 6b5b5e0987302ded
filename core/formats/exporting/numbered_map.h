#pragma once

#include "core/formats/exporting/derived_tiles.h"
#include "core/formats/exporting/unused_art.h"
#include "core/formats/exporting/variant_table.h"
#include "core/look/look.h"

namespace tilewright {

/// One grid of whole tiles. A layer of cells needs several when its tiles overlap.
struct Plane {
    Stage stage = Stage::Cells;
    /// Which of the stage's tiles it has; see `PlacedTile::plane`.
    int index = 0;
    const Layer* layer = nullptr;
    /// The one terrain that a plane on the dual grid shows, and otherwise null.
    const Terrain* terrain = nullptr;
    /// The layer's, with the terrain's, "beneath" or "overhangs" added.
    QString name;
    /// The map's; on the dual grid, one more column and row.
    CellSize size;
    /// In pixels, to add to the layer's own.
    QPoint offset;
    /// Whether it has any of the map's `DerivedTiles`.
    bool hasDerivedTiles = false;
};

/// The one with the same stage and index. Null if there is none.
const Plane* findPlane(const QList<Plane>& planes, const Plane& like);

/// A map as atlases of whole tiles and rows of tile numbers. Sheets are numbered first and then
/// terrains, each by id, so painting, reordering the palette or adding a terrain changes none of
/// their numbers. Derived tiles come last.
class NumberedMap {
public:
    /// Reads the images. `task` must outlive the result, which warns through it.
    [[nodiscard]] static Result<NumberedMap> of(const Map& map, Task& task,
                                                MissingArt missingArt = MissingArt::Fail);

    // Several maps can share their atlases, if their tilesets have the numbers of one.

    /// The atlases of that tileset, without derived tiles. Each layer has one plane.
    [[nodiscard]] static Result<NumberedMap> common(const Map& model, Task& task);
    /// One of the maps with these atlases. Its rows can be read if they have its derived tiles.
    [[nodiscard]] Result<NumberedMap> numbering(const Map& map, Task& task) const;
    const DerivedTiles& derivedTiles() const { return m_derived; }
    void setDerivedTiles(const QList<DerivedTiles::Key>& keys);
    /// Gives one of the model's layers those of a map's planes that it lacks.
    void addPlanes(LayerId layer, const QList<Plane>& planes);
    /// The one that the atlases are of.
    const Tileset& tileset() const { return m_model->tileset; }

    /// Gives atlases their shared keys.
    void shareAllImages(const QString& exportPath, int extrude);
    /// For `ExportOptions::sharedImages`: the same, and leaves out those that the map does not
    /// show.
    void shareImages(const QString& exportPath, int extrude);
    bool sharesImages() const { return m_sharesImages; }

    const Map& map() const { return *m_map; }
    const TileAtlas& pictures() const { return *m_pictures; }

    /// In rising `firstNumber`, without gaps.
    const QList<ExportAtlas>& atlases() const { return m_atlases; }
    /// Null for an unknown id.
    const ExportAtlas* atlasOf(TerrainId id) const;
    const ExportAtlas* atlasOf(SheetId id) const;
    /// The highest tile number.
    TileNumber tileCount() const;

    /// The number of a plain tile, with its flips. 0 for any other cell, and (with a warning) for
    /// a tile that its sheet lacks.
    TileNumber numberOf(Cell cell) const;

    /// Bottom first. Empty for a layer that holds no cells.
    const QList<Plane>& planesOf(const Layer& layer) const { return m_planes.at(layer.id); }
    /// Fills `row` from column 0; it may be shorter than the plane. Any thread may call this.
    void readRow(const Plane& plane, int y, std::span<TileNumber> row) const;

private:
    struct ShapeEntry {
        TileNumber first = 0;
        /// Set when there is more than one variant.
        std::shared_ptr<const VariantTable> variants;
    };

    NumberedMap() = default;
    void takeMap(Map map, std::shared_ptr<const TileAtlas> pictures, Task& task);
    void sortPlanes(QList<Plane>& planes) const;
    [[nodiscard]] Result<void> findAllPlanes(MissingArt missingArt);
    [[nodiscard]] Result<void> layOutAtlases();
    void append(ExportAtlas atlas);
    void tabulateShapes(const ExportAtlas& atlas);
    [[nodiscard]] Result<QList<Plane>> findPlanes(const Layer& layer);
    [[nodiscard]] Result<QList<Plane>> findPlanesIn(const Layer& layer, Stage stage);
    int derivedVariantOf(const PlacedTile& placed) const;
    TileNumber wholeNumber(Cell cell, CellPos pos) const;
    TileNumber numberIn(Stage stage, const PlacedTile& placed) const;

    std::shared_ptr<const Map> m_map;
    std::shared_ptr<const Map> m_model;
    std::shared_ptr<const TileAtlas> m_pictures;
    std::shared_ptr<const Look> m_look;
    Task* m_task = nullptr;
    bool m_sharesImages = false;
    QList<ExportAtlas> m_atlases;
    DerivedTiles m_derived;
    std::map<LayerId, QList<Plane>> m_planes;
    /// By id: the place in `m_atlases`, or -1.
    std::vector<int> m_terrainAtlases;
    std::vector<int> m_sheetAtlases;
    /// By terrain id, then shape.
    std::vector<std::array<ShapeEntry, autotile::maxShapeCount>> m_shapes;
};

} // namespace tilewright
