#include "core/formats/tiled/parts/wang_sets.h"

#include "core/formats/tiled/parts/fields.h"
#include "core/formats/tiled/parts/sheet_entry.h"

#include <bit>

namespace tilewright::tiled {
namespace {

using autotile::Mask;

constexpr std::array<Mask, 8> wangOrder{
    autotile::north, autotile::northEast, autotile::east, autotile::southEast,
    autotile::south, autotile::southWest, autotile::west, autotile::northWest};
constexpr Mask allCorners = autotile::surrounded & ~autotile::allSides;

/// The places of a tile that a set of this type colours.
Mask placesOf(const QString& type) {
    return type == "corner" ? allCorners
           : type == "edge" ? autotile::allSides
                            : autotile::surrounded;
}

int wangDistance(Mask a, Mask b) {
    constexpr int sideWeight = 3;
    const auto differing = static_cast<unsigned>(a ^ b);
    return sideWeight * std::popcount(differing & autotile::allSides) +
           std::popcount(differing & allCorners);
}

/// Turns one terrain set into terrains.
class WangSetReader {
public:
    WangSetReader(const TileSheet& sheet, const QJsonObject& set)
        : m_sheet(sheet),
          m_set(set),
          m_places(placesOf(set["type"].toString())),
          m_family(m_places == autotile::allSides ? Family::Edge : Family::Blob) {}

    QList<WangTerrain> read() {
        const qsizetype colours = m_set["colors"].toArray().size();
        if (colours < 1 || colours > 2)
            return {};
        for (const QJsonValue tile : m_set["wangtiles"].toArray())
            addTile(tile);
        const int main = colours == 2 && shapesMatched(1) > shapesMatched(0) ? 1 : 0;
        if (m_tiles[main].isEmpty() || m_tiles[main].lastKey() == 0)
            return {};
        QList<WangTerrain> terrains{bordered(main)};
        if (const auto ground = m_tiles[1 - main].value(m_places); !ground.isEmpty()) {
            WangTerrain plain = started(1 - main);
            for (int shape = 0; shape < plain.terrain.shapeCount(); ++shape)
                addPictures(plain, shape, ground);
            for (const TilePos pos : ground) {
                terrains[0].shapes.remove(pos);
                plain.shapes[pos] = plain.terrain.storedShape(autotile::surrounded);
            }
            terrains.insert(1 - main, plain);
        }
        return terrains;
    }

private:
    /// A terrain's tiles all change at one pace, so those that keep another stay plain tiles.
    bool keepsPace(const QList<TileFrame>& animation) {
        if (animation.isEmpty())
            return true;
        const int pace = animation.first().milliseconds;
        if (pace < 1 || animation.size() > limits::frames ||
            std::ranges::count(animation, pace, &TileFrame::milliseconds) != animation.size())
            return false;
        if (m_pace.isEmpty())
            m_pace = animation;
        return animation.size() == m_pace.size() && pace == m_pace.first().milliseconds;
    }

    void addTile(const QJsonValue& tile) {
        const QJsonArray colours = tile["wangid"].toArray();
        const TilePos pos = placeWhenRead(m_sheet, tile["tileid"].toInt(-1));
        const QList<TileFrame> animation = m_sheet.tiles.value(pos).animation;
        const auto exists = [this](TilePos place) {
            return QRect({}, m_sheet.tileCount).contains(place.column, place.row);
        };
        if (colours.size() != std::ssize(wangOrder) || !exists(pos) ||
            !std::ranges::all_of(animation, exists, &TileFrame::pos) || !keepsPace(animation))
            return;
        for (int colour = 0; colour < 2; ++colour) {
            Mask mask = 0;
            for (int place = 0; place < colours.size(); ++place)
                mask |= colours[place] == colour + 1 ? wangOrder[place] & m_places : 0;
            m_tiles[colour][mask].append(pos);
        }
    }

    Mask wanted(int shape) const { return autotile::maskOf(m_family, shape) & m_places; }

    int shapesMatched(int colour) const {
        int count = 0;
        for (int shape = 0; shape < autotile::tableOf(m_family).shapeCount; ++shape)
            count += m_tiles[colour].contains(wanted(shape)) ? 1 : 0;
        return count;
    }

    Mask nearest(int colour, Mask mask) const {
        const QList<Mask> present = m_tiles[colour].keys();
        // With no corner of its own and no ground to show, a cell is drawn as a full tile.
        if (mask == 0 && m_places == allCorners && !present.contains(0))
            mask = allCorners;
        return std::ranges::min(present, {}, [mask](Mask had) { return wangDistance(had, mask); });
    }

    WangTerrain started(int colour) const {
        WangTerrain made;
        Terrain& terrain = made.terrain;
        terrain.name = m_set["colors"][colour]["name"].toString();
        if (terrain.name.isEmpty())
            terrain.name = m_set["name"].toString();
        terrain.family = m_family;
        terrain.art = {.image = m_sheet.image, .grid = m_sheet.grid, .layout = "custom"};
        if (!m_pace.isEmpty()) {
            terrain.art.frames = static_cast<int>(m_pace.size());
            terrain.frameMilliseconds = m_pace.first().milliseconds;
        }
        return made;
    }

    void addPictures(WangTerrain& made, int shape, const QList<TilePos>& variants) const {
        for (const TilePos pos : variants) {
            const TileData data = m_sheet.tiles.value(pos);
            ShapeTile& tile =
                made.terrain.art.tiles.emplace_back(ShapeTile{shape, pos, data.weight});
            for (const TileFrame& frame : data.animation)
                tile.frames.append(frame.pos);
        }
    }

    WangTerrain bordered(int colour) const {
        WangTerrain made = started(colour);
        QMap<Mask, int> closestShape;
        for (int shape = 0; shape < made.terrain.shapeCount(); ++shape) {
            const Mask mask = nearest(colour, wanted(shape));
            addPictures(made, shape, m_tiles[colour][mask]);
            if (!closestShape.contains(mask) ||
                wangDistance(mask, wanted(shape)) < wangDistance(mask, wanted(closestShape[mask])))
                closestShape[mask] = shape;
        }
        for (auto entry = closestShape.cbegin(); entry != closestShape.cend(); ++entry) {
            for (const TilePos pos : m_tiles[colour][entry.key()])
                made.shapes[pos] = entry.value();
        }
        return made;
    }

    const TileSheet& m_sheet;
    const QJsonObject m_set;
    Mask m_places;
    Family m_family;
    /// For each colour, the tiles by the places that have it.
    std::array<QMap<Mask, QList<TilePos>>, 2> m_tiles;
    QList<TileFrame> m_pace;
};

QJsonObject wangColour(const QString& name, const char* colour, int tile) {
    return {{"name", name}, {"color", colour}, {"tile", tile}, {"probability", 1}};
}

} // namespace

QJsonObject wangSetOf(const ExportAtlas& atlas) {
    const Family family = atlas.terrain->family;
    const QString type = family == Family::Blob     ? "mixed"
                         : family == Family::Corner ? "corner"
                                                    : "edge";
    const int fullTile = autotile::shapeOf(family, autotile::surrounded);
    QJsonArray colours{wangColour(atlas.name, "#2ea043", fullTile)};
    // Tiled drops a tile with no colour at all, which a lone cell would be without a second one.
    const int outside = family == Family::Corner ? 0 : 2;
    if (outside != 0)
        colours.append(wangColour("Not " + atlas.name, "#8b949e", -1));
    QJsonArray tiles;
    for (int index = 0; index < atlas.tileCount(); ++index) {
        const std::optional<Mask> mask = atlas.tiles[index].mask;
        if (!mask)
            continue;
        QJsonArray id;
        for (const Mask place : wangOrder)
            id.append((place & placesOf(type)) == 0 ? 0 : (*mask & place) != 0 ? 1 : outside);
        tiles.append(QJsonObject{{"tileid", index}, {"wangid", id}});
    }
    return {{"name", atlas.name},
            {"type", type},
            {"tile", fullTile},
            {"colors", colours},
            {"wangtiles", tiles}};
}

QList<WangTerrain> wangTerrainsOf(const TileSheet& sheet, QSize cellSize) {
    if (sheet.isCollection() || sheet.grid.tileSize != cellSize || !sheet.drawOffset.isNull())
        return {};
    QList<WangTerrain> terrains;
    for (const QJsonValue set : keptIn(sheet.foreign).value("wangsets").toArray()) {
        if (terrains.size() < limits::terrains)
            terrains += WangSetReader(sheet, set.toObject()).read();
    }
    return terrains;
}

} // namespace tilewright::tiled
