#include "core/tools/paint/overlap.h"

#include "core/art/sheet_image.h"
#include "core/document/change_set.h"
#include "core/edit/cells/painting.h"
#include "core/edit/layers/layer_access.h"
#include "core/edit/layers/layer_list.h"

namespace tilewright {
namespace {

constexpr int mostOverlapLayers = 4;

QString overlapLayerName(const Layer& base, qsizetype level) {
    return base.name + QStringLiteral(" +%1").arg(level);
}

/// Locked and hidden ones too.
QList<LayerId> pileOfLayers(const Map& map, LayerId layer) {
    QList<LayerId> pile{layer};
    const int index = map.layerIndex(layer);
    for (int above = index + 1; index >= 0 && above < map.layers.size(); ++above) {
        const Layer& next = map.layers[above];
        if (!next.as<GridLayer>() || next.name != overlapLayerName(map.layers[index], pile.size()))
            break;
        pile.append(next.id);
    }
    return pile;
}

/// Gives `noLayer` when there can be no more.
LayerId addOverlapLayer(Map& map, LayerId layer) {
    const QList<LayerId> pile = pileOfLayers(map, layer);
    Layer added = *map.layer(layer);
    added.name = overlapLayerName(added, pile.size());
    added.content = GridLayer{.sortByY = added.as<GridLayer>()->sortByY};
    if (pile.size() > mostOverlapLayers ||
        std::ranges::find(map.layers, added.name, &Layer::name) != map.layers.end())
        return noLayer;
    return addLayer(map, added, {LayerPlace::Side::Above, pile.last()}).value_or(noLayer);
}

/// In rows, by the first stamp that has the tile. 0 if none does.
int heightAboveFoot(Cell tile, const QList<NamedStamp>& stamps) {
    const auto isSame = [tile](Cell cell) { return cell.isTile() && cell.tile() == tile.tile(); };
    for (const NamedStamp& stamp : stamps) {
        for (qsizetype row = 0; row < stamp.rows.size(); ++row) {
            if (std::ranges::any_of(stamp.rows[row], isSame))
                return static_cast<int>(stamp.rows.size() - 1 - row);
        }
    }
    return 0;
}

/// What one cell shows once `tile` has joined it, hindmost first.
QList<Cell> pileWith(QList<Cell> pile, Cell tile, const QList<NamedStamp>& stamps,
                     const TileAtlas& atlas) {
    pile.removeAll(Cell());
    pile.removeAll(tile);
    qsizetype place = pile.size();
    while (place > 0 && pile[place - 1].isTile() &&
           heightAboveFoot(pile[place - 1], stamps) > heightAboveFoot(tile, stamps))
        --place;
    pile.insert(place, tile);
    // Terrain stays even where it is hidden, or its neighbours would grow borders.
    while (atlas.coversCell(tile.tile()) && place > 0 && pile[place - 1].isTile())
        pile.removeAt(--place);
    return pile;
}

bool isOpaqueCell(Cell cell, const Tileset& tileset, const TileAtlas& atlas) {
    if (!cell.isTerrain())
        return cell.isTile() && atlas.coversCell(cell.tile());
    const Terrain* terrain = tileset.terrain(cell.terrain());
    const TerrainPictures* pictures = atlas.terrain(cell.terrain());
    constexpr std::uint8_t allQuarters = 0xf;
    return terrain && pictures && terrain->family != Family::Corner &&
           cell.shape() < pictures->shapes.size() &&
           pictures->shapes[cell.shape()].opaqueQuarters == allQuarters;
}

} // namespace

QList<LayerId> withOverlapLayers(const Map& map, LayerId layer) {
    QList<LayerId> pile = pileOfLayers(map, layer);
    pile.removeIf(
        [&](LayerId id) { return id != layer && !checkEditable(map, id, LayerNeed::Cells); });
    return pile;
}

CellBlock withoutBlankTiles(const CellBlock& stamp, const Tileset& tileset,
                            const TileAtlas& atlas) {
    std::map<TileRef, bool> blanks;
    const auto isBlank = [&](TileRef tile) {
        const auto [known, isNew] = blanks.try_emplace(tile, false);
        const TileSheet* sheet = isNew ? tileset.sheet(tile.sheet) : nullptr;
        if (sheet && sheet->tiles.value(tile.pos) == TileData()) {
            const QImage picture = atlas.tile(tile);
            known->second = !picture.isNull() && isTransparent(picture, picture.rect());
        }
        return known->second;
    };
    CellBlock result = stamp;
    bool showsAnything = false;
    stamp.cells.forEachFilledCell([&](CellPos pos, Cell cell) {
        if (cell.isTile() && isBlank(cell.tile()))
            result.cells.set(pos, {});
        else
            showsAnything = true;
    });
    return showsAnything ? result : stamp;
}

bool isProp(const CellBlock& stamp, const TileAtlas& atlas) {
    // Anything larger is a piece of a map, and too slow to lay cell by cell under the pointer.
    constexpr int largestPropSide = 32;
    if (std::max(stamp.size.width, stamp.size.height) > largestPropSide)
        return false;
    bool hasTerrain = false;
    bool showsGround = false;
    stamp.cells.forEachFilledCell([&](CellPos, Cell cell) {
        hasTerrain = hasTerrain || cell.isTerrain();
        showsGround = showsGround || (cell.isTile() && !atlas.coversCell(cell.tile()));
    });
    return !stamp.isSingle() && showsGround && !hasTerrain;
}

void Overlapping::put(Map& map, LayerId layer, const CellSet& cells,
                      const std::function<Cell(CellPos)>& tileAt) const {
    QList<NamedStamp> known;
    for (const CellBlock& stamp : stamps)
        known.append(stamp.named({}));
    known += map.tileset.stamps;

    QList<LayerId> layers = withOverlapLayers(map, layer);
    std::map<LayerId, std::pair<CellSet, CellGrid>> writes;
    cells.forEach([&](CellPos pos) {
        QList<Cell> before;
        for (const LayerId id : std::as_const(layers))
            before.append(map.grid(id)->at(pos));
        QList<Cell> pile = pileWith(before, tileAt(pos), known, *atlas);
        if (const LayerId added =
                pile.size() > layers.size() ? addOverlapLayer(map, layer) : noLayer;
            added != noLayer)
            layers.append(added);
        // The hindmost but for the ground gives way.
        if (pile.size() > layers.size())
            pile.removeAt(layers.size() > 1 ? 1 : 0);
        for (qsizetype level = 0; level < layers.size(); ++level) {
            if (pile.value(level) == before.value(level))
                continue;
            writes[layers[level]].first.add(pos);
            writes[layers[level]].second.set(pos, pile.value(level));
        }
    });
    for (const auto& write : writes) {
        writeCells(map, write.first, write.second.first,
                   [&](CellPos pos, Cell) { return write.second.second.at(pos); });
    }
}

const Layer* layerHidingChange(const Map& before, const Map& after, LayerId layer,
                               const TileAtlas& atlas) {
    constexpr long long mostCells = 128LL * 128;
    CellSet changed;
    long long examined = 0;
    for (const ChangeSet::Cells& part : changesBetween(before, after).cells) {
        examined += part.rect.size().area();
        if (part.layer != layer || examined > mostCells)
            return nullptr;
        CellSet(part.rect).forEach([&](CellPos pos) {
            if (before.grid(layer)->at(pos).kind() != after.grid(layer)->at(pos).kind())
                changed.add(pos);
        });
    }
    for (qsizetype index = after.layers.size() - 1;
         !changed.isEmpty() && index > after.layerIndex(layer); --index) {
        const Layer& above = after.layers[index];
        const auto* grid = above.as<GridLayer>();
        const LayerStyle style = after.styleOf(above);
        if (!grid || !style.visible || style.opacity < 1 || style.blend != BlendMode::Normal ||
            style.offset != offsetOf(after, layer) ||
            style.parallax != after.styleOf(*after.layer(layer)).parallax)
            continue;
        CellSet(changed).forEach([&](CellPos pos) {
            if (isOpaqueCell(grid->cells.at(pos), after.tileset, atlas))
                changed.remove(pos);
        });
        if (changed.isEmpty())
            return &above;
    }
    return nullptr;
}

} // namespace tilewright
