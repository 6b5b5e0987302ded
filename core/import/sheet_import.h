#pragma once

#include "core/import/pack/things.h"
#include "core/import/terrain_habits.h"
#include "core/model/tileset.h"

namespace tilewright {

/// The nameless terrain of one block. A layout that is not built in is written out as tiles, so
/// that the map does not depend on it.
Terrain terrainOfBlock(const SheetBlock& block, const ImageSource& image, const SheetGrid& grid);

/// What was decided for one terrain of an import, over what holds for all.
struct TerrainChoice {
    /// Empty for the numbered one.
    QString name{};
    std::optional<ArtPlace> place{};
    bool addsGround = false;
};

struct SheetImport {
    /// Its colour key is replaced by the plan's.
    ImageSource image;
    SheetPlan plan;
    /// Empty for one made from the file's name. Several terrains are numbered after it.
    QString name;
    bool loneTile = false;
    /// Also add the sheet as plain tiles. A plan without blocks always does.
    bool plainTiles = false;
    /// By block.
    QList<TerrainChoice> choices{};
    /// Of the plain tiles. Empty for the image's own.
    QString sheetName{};
    /// Each becomes a stamp, and so needs the plain tiles.
    QList<FoundThing> things{};
    /// The whole image is one sprite. Of the plan only the colour key counts.
    bool isSprite = false;
    /// The terrains do not meet their neighbours.
    bool apart = false;
    /// For corner sets. Unset lets the art decide.
    std::optional<ArtPlace> place{};
    /// Also add the ground that terrains have drawn in, just below them in the palette.
    bool addsGround = false;
};

/// The named terrains of an import. `sheet` is its image, as `loadImage` gives it.
QList<Terrain> terrainsOf(const SheetImport& request, const QImage& sheet);

/// One of those as it will be painted: on cells or corners, and meeting as fits its art.
Terrain readyToPaint(Terrain terrain, const SheetImport& request, const QImage& sheet);

/// `terrainsOf` with the frames of an Aseprite file, which it reads.
[[nodiscard]] Result<QList<Terrain>> animatedTerrainsOf(const SheetImport& request,
                                                        const QImage& sheet);

struct ImportedIds {
    /// Without their grounds.
    QList<TerrainId> terrains;
    std::optional<SheetId> sheet;
    /// Indexes of the tileset's stamps.
    QList<int> stamps;
    QStringList warnings;
};

/// Adds everything or nothing. Names that the tileset has already are given a number. Plain
/// tiles, stamps and sprites that it has already are not added again.
[[nodiscard]] Result<ImportedIds> importSheet(Tileset& tileset, const SheetImport& request,
                                              const QImage& sheet);

/// Gives a terrain the pictures of another, and keeps its name and settings. Cells painted with
/// it need resolving if the family changes.
void takeArt(Terrain& terrain, const Terrain& from);

} // namespace tilewright
