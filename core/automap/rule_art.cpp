#include "core/automap/rule_art.h"

#include "core/art/tile_atlas.h"
#include "core/formats/tiled/moved_sheet.h"
#include "core/io/paths.h"

namespace tilewright::automap {
namespace {

ShapePictures listedVariants(const Terrain* terrain, int shape) {
    ShapePictures listed;
    for (const ShapeTile& tile : terrain ? terrain->art.tiles : QList<ShapeTile>()) {
        if (tile.shape == shape)
            listed.variants.append({{}, tile.weight});
    }
    return listed;
}

bool isSameImage(const ImageSource& one, const ImageSource& other) {
    return one.embedded == other.embedded &&
           (one.path == other.path || realPath(one.path) == realPath(other.path));
}

bool isSameSheet(const TileSheet& one, const TileSheet& other) {
    if (one.isCollection() != other.isCollection())
        return false;
    if (!one.isCollection())
        return one.grid == other.grid && isSameImage(one.image, other.image);
    return std::ranges::equal(one.tiles, other.tiles, isSameImage, &TileData::image,
                              &TileData::image);
}

template <typename Item, typename Likeness>
const Item* mostAlike(const QList<Item>& items, Likeness likeness) {
    const auto best = std::ranges::max_element(items, {}, likeness);
    return best != items.end() && likeness(*best) > 0 ? &*best : nullptr;
}

} // namespace

Cell comparable(const Map& map, Cell cell, CellPos pos) {
    if (!cell.isTerrain())
        return cell;
    const Cell plain = Cell::ofTerrain(cell.terrain(), cell.shape());
    const ShapePictures listed = listedVariants(map.tileset.terrain(cell.terrain()), cell.shape());
    if (listed.variants.size() < 2)
        return plain;
    return plain.withVariant(
        cell.variant() >= 0
            ? cell.variant()
            : std::min(listed.variantAt(map.seed, map.inWorld(pos)), Cell::chosenVariants - 1));
}

RuleArt::RuleArt(const RuleMap& rules, Map& map, const QString& mapPath)
    : m_rules(rules), m_map(map), m_mapPath(mapPath) {
    findCounterparts();
}

void RuleArt::findCounterparts() {
    for (const TileSheet& sheet : m_rules.art.sheets) {
        const TileSheet* same = mostAlike(m_map.tileset.sheets, [&](const TileSheet& other) {
            return isSameSheet(sheet, other) ? 1 + int{sheet.name == other.name} : 0;
        });
        if (same)
            m_known.sheets.emplace(sheet.id, same->id);
    }
    // An exported terrain has an atlas of its own, so that only its name may tell it.
    for (const Terrain& terrain : m_rules.art.terrains) {
        const Terrain* same = mostAlike(m_map.tileset.terrains, [&](const Terrain& other) {
            return other.isSetColor || other.family != terrain.family
                       ? 0
                       : 2 * int{!other.art.image.isNull() && other.art == terrain.art} +
                             int{other.name == terrain.name};
        });
        if (same)
            m_known.terrains.emplace(terrain.id, same->id);
    }
}

std::optional<Cell> RuleArt::find(Cell cell) const {
    const Cell found = m_known.of(cell);
    if (found.isEmpty())
        return cell.isEmpty() ? std::optional(cell) : std::nullopt;
    const bool keepsVariant =
        cell.isTerrain() && cell.variant() >= 0 &&
        listedVariants(m_map.tileset.terrain(found.terrain()), cell.shape()).variants.size() > 1;
    return keepsVariant ? found.withVariant(cell.variant()) : found;
}

Result<Cell> RuleArt::adopt(Cell cell) {
    if (const std::optional<Cell> found = find(cell))
        return *found;
    Map source = Map::blank({1, 1}, m_map.tileSize);
    source.tileset = m_rules.art;
    source.editGrid(source.layers.first().id)->set({}, cell);
    for (TileSheet& sheet : source.tileset.sheets)
        tiled::moveSheetLink(sheet, m_rules.path, m_mapPath);
    TW_ASSIGN(Renumbering added, adoptTileset(m_map, source));
    m_known.sheets.merge(added.sheets);
    m_known.terrains.merge(added.terrains);
    return find(cell).value_or(Cell());
}

} // namespace tilewright::automap
