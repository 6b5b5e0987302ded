#include "core/render/cell_art.h"

#include "core/render/picture_effects.h"

namespace tilewright {
namespace {

void addStep(CellArt& art, int milliseconds) {
    art.stepEnds.push_back((art.stepEnds.empty() ? 0 : art.stepEnds.back()) +
                           std::max(1, milliseconds));
}

CellArt terrainArtOf(Cell cell, const Tileset& tileset, const TileAtlas& atlas) {
    const Terrain* terrain = tileset.terrain(cell.terrain());
    const TerrainPictures* pictures = atlas.terrain(cell.terrain());
    if (!terrain || !pictures || cell.shape() >= pictures->shapes.size())
        return {};
    CellArt art;
    art.shape = &pictures->shapes[cell.shape()];
    const QList<int> played = terrain->playedFrames();
    while (std::ssize(art.stepEnds) < played.size())
        addStep(art, terrain->frameMilliseconds);
    for (const Picture& variant : art.shape->variants) {
        for (const int frame : played)
            art.pictures.append(variant.frames.value(frame, variant.frames.value(0)));
    }
    return art;
}

CellArt tileArtOf(Cell cell, const Tileset& tileset, const TileAtlas& atlas) {
    const TileSheet* sheet = tileset.sheet(cell.tile().sheet);
    if (!sheet)
        return {};
    QList<TileFrame> frames = sheet->tiles.value(cell.tile().pos).animation;
    if (frames.isEmpty())
        frames.append({cell.tile().pos});
    CellArt art;
    for (const TileFrame& frame : frames) {
        addStep(art, frame.milliseconds);
        art.pictures.append(flippedPicture(atlas.tile({sheet->id, frame.pos}), cell.flips()));
    }
    art.offset =
        sheet->drawOffset + QPoint(0, atlas.tileSize().height() - art.pictures.front().height());
    return art;
}

int longerSide(QSize size) {
    return std::max(size.width(), size.height());
}

} // namespace

CellArt artOf(Cell cell, const Tileset& tileset, const TileAtlas& atlas) {
    if (cell.isEmpty())
        return {};
    return cell.isTerrain() ? terrainArtOf(cell, tileset, atlas) : tileArtOf(cell, tileset, atlas);
}

int overhangOf(const Tileset& tileset, const TileAtlas& atlas) {
    const QSize cell = atlas.tileSize();
    int reach = 0;
    for (const TileSheet& sheet : tileset.sheets) {
        int side = longerSide(sheet.scaleToCell ? cell : sheet.grid.tileSize);
        if (sheet.isCollection()) {
            for (auto tile = sheet.tiles.keyBegin(); tile != sheet.tiles.keyEnd(); ++tile)
                side = std::max(side, longerSide(atlas.tile({sheet.id, *tile}).size()));
        }
        const int beyond = std::max(0, side - std::min(cell.width(), cell.height()));
        reach = std::max(reach, beyond + sheet.drawOffset.manhattanLength());
    }
    const auto overhangs = [](const Terrain& terrain) {
        return terrain.family == Family::Corner || terrain.maker.table;
    };
    return std::ranges::any_of(tileset.terrains, overhangs) ? std::max(reach, longerSide(cell))
                                                            : reach;
}

} // namespace tilewright
