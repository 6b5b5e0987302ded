#include "core/formats/godot/godot3_export.h"

#include "core/base/tr.h"
#include "core/formats/godot/cell_layout.h"
#include "core/formats/godot/physics.h"
#include "core/formats/godot/scene_writer.h"
#include "core/formats/godot/set_tiles.h"

namespace tilewright::godot {
namespace {

/// In the order of `autotile::neighbours`.
constexpr std::array bitmaskBits{2, 32, 128, 8, 4, 256, 64, 1};
constexpr int centreBit = 16;
constexpr int ignoreShift = 16;
constexpr int mostAnimatedFrames = 256;

int bitmaskOf(Family family, autotile::Mask mask) {
    int bitmask = family == Family::Corner ? 0 : centreBit;
    for (std::size_t side = 0; side < bitmaskBits.size(); ++side) {
        const autotile::Mask bit = autotile::neighbours[side].bit;
        const bool isIgnored = family != Family::Blob && family != Family::Corner &&
                               autotile::shapeOf(family, 0) == autotile::shapeOf(family, bit);
        if (isIgnored)
            bitmask |= bitmaskBits[side] << ignoreShift;
        else if ((mask & bit) != 0)
            bitmask |= bitmaskBits[side];
    }
    return bitmask;
}

QByteArray subtileOf(const ExportAtlas& atlas, int index) {
    return vector(QPointF(atlas.placeOf(index).column, atlas.placeOf(index).row));
}

QByteArray listOf(const QByteArrayList& items) {
    return '[' + items.join(", ") + ']';
}

/// The script through which Godot's autotiler learns which terrains join. Empty if none do.
QString joinScript(const Tileset& tileset) {
    QString tests;
    for (const Terrain& terrain : tileset.terrains) {
        const JoinRule joins = tileset.joinsOf(terrain);
        QStringList joined;
        for (const TerrainId other : joins.terrains)
            joined.append(QString::number(static_cast<int>(other)));
        if (joins != JoinRule{})
            tests += QStringLiteral("\tif drawn == %1:\n\t\treturn neighbor %2\n")
                         .arg(static_cast<int>(terrain.id))
                         .arg(terrain.joins.anything ? "!= -1" : "in [" + joined.join(", ") + ']');
    }
    if (tests.isEmpty())
        return {};
    return "tool\nextends TileSet\n\nfunc _is_tile_bound(drawn, neighbor):\n" + tests +
           "\treturn false\n";
}

class Godot3Writer : public SceneWriter {
public:
    Godot3Writer(ExportJob& job, const TileSources& sources)
        : SceneWriter(job, sources,
                      {.version = 3,
                       .format = 2,
                       .textureType = "Texture",
                       .pointArrayType = "PoolVector2Array",
                       .spriteType = "Sprite",
                       .markerType = "Position2D",
                       .tileMapType = "TileMap",
                       .sortingType = "YSort",
                       .intangibleSettings = "collision_layer = 0\ncollision_mask = 0\n"}),
          m_setTiles(job.tiles(), sources) {}

protected:
    Result<QList<QImage>> imagesOf(const TileSource& source) const override {
        TW_ASSIGN(const QImage all, source.atlas.image(job().extrude()));
        if (source.atlas.frameCount > mostAnimatedFrames)
            job().task().warn(Tr::tr("Godot 3 plays only the first 256 frames of an animation."));
        const int height = all.height() / source.atlas.frameCount;
        QList<QImage> frames;
        for (int frame = 0; frame < std::min(source.atlas.frameCount, mostAnimatedFrames); ++frame)
            frames.append(all.copy(0, frame * height, all.width(), height));
        return frames;
    }

    QByteArray writeTileSet() override {
        const QList<TileSource>& all = sources().all();
        QByteArrayList textures;
        QByteArrayList shapes;
        for (int index = 0; index < all.size(); ++index) {
            textures.append(writeTexture(all[index], texturesOf(index)));
            shapes.append(writeShapes(all[index]));
        }
        QByteArray script;
        if (const QString code = joinScript(job().map().tileset); !code.isEmpty()) {
            script = beginResource("GDScript");
            set("script/source", text(code));
        }
        const QByteArray tileSet = beginResource("TileSet");
        for (int index = 0; index < all.size(); ++index) {
            writeSource(all[index], nullptr, textures[index], shapes[index]);
            for (const SetAutotile& ofSet : m_setTiles.autotilesOf(all[index]))
                writeSource(all[index], &ofSet, textures[index], shapes[index]);
        }
        if (!script.isEmpty())
            set("script", script);
        writeMetadata(Entries{{"tiles", tileDescriptions()}} + physicsLayerNames());
        return tileSet;
    }

    Result<void> writeCells(const Plane& plane) override {
        const Lattice lattice = job().map().lattice();
        for (const auto& [key, value] : CellLayout::of(lattice, 3).settings)
            set(key, value);
        if (hasOverlappingTiles(plane) || sortsAmongObjects(plane))
            set("cell_y_sort", "true");
        if (sortsAmongObjects(plane))
            set("cell_tile_origin",
                lattice.isSquare() || lattice.shape().kind == GridKind::Oblique ? "2" : "1");
        // Godot misreads the cells unless their format comes first.
        out() << "format = 1\ntile_data = PoolIntArray(";
        Separator betweenRows(",\n");
        TW_TRY(job().forEachRow(plane, [&](int y, std::span<const TileNumber> row) {
            bool isFirst = true;
            for (int x = 0; x < std::ssize(row); ++x) {
                if (row[x] == 0)
                    continue;
                const TilePlace& place = sources().placeOf(row[x]);
                const Flips flips = flipsOf(row[x]);
                const std::uint32_t flipBits = (flips.horizontal ? 1U << 29 : 0) |
                                               (flips.vertical ? 1U << 30 : 0) |
                                               (flips.diagonal ? 1U << 31 : 0);
                out() << (std::exchange(isFirst, false) ? betweenRows() : ",") << (y << 16 | x)
                      << ','
                      << (static_cast<std::int32_t>(flipBits) |
                          m_setTiles.autotileIdOf(row[x], place.sourceId))
                      << ',' << (place.pos.row << 16 | place.pos.column);
            }
        }));
        out() << ")\n";
        return {};
    }

    void writeMetadata(const Entries& entries) override {
        Entries quoted = entries;
        for (auto& [key, value] : quoted)
            key = text(QString::fromLatin1(key));
        set("__meta__", dictionary(quoted));
    }

private:
    QByteArray writeTexture(const TileSource& source, const QByteArrayList& frames) {
        if (frames.size() == 1)
            return frames.first();
        const QByteArray reference = beginResource("AnimatedTexture");
        // Without a rate, each frame lasts for its own delay.
        out() << "frames = " << frames.size() << "\nfps = 0.0\n";
        for (int frame = 0; frame < frames.size(); ++frame)
            out() << "frame_" << frame << "/texture = " << frames[frame] << "\nframe_" << frame
                  << "/delay_sec = " << number(source.frameMilliseconds[frame] / 1000.0) << '\n';
        return reference;
    }

    /// Returns the list that gives them to the tiles. Godot cuts up those that are not convex.
    QByteArray writeShapes(const TileSource& source) {
        QMap<QByteArray, QByteArray> references;
        QByteArrayList entries;
        const auto add = [&](int index, const QPolygonF& polygon, bool oneWay) {
            const QByteArray corners =
                points("PoolVector2Array", polygon.translated(source.drawOffset));
            if (!references.contains(corners)) {
                references[corners] = beginResource("ConvexPolygonShape2D");
                set("points", corners);
            }
            entries.append(
                dictionary({{text("autotile_coord"), subtileOf(source.atlas, index)},
                            {text("one_way"), oneWay ? "true" : "false"},
                            {text("one_way_margin"), "1.0"},
                            {text("shape"), references[corners]},
                            {text("shape_transform"), "Transform2D(1, 0, 0, 1, 0, 0)"}}));
        };
        for (const int index : source.placeableTiles()) {
            for (const CollisionShape& shape : source.atlas.tiles[index].collision) {
                if (!shape.physicsLayer.isEmpty())
                    continue;
                for (const QPolygonF& polygon : filledPolygonsOf(shape.outline))
                    add(index, polygon, shape.oneWay);
            }
        }
        return listOf(entries);
    }

    /// A set's autotile is a second tile over the same texture.
    void writeSource(const TileSource& source, const SetAutotile* ofSet, const QByteArray& texture,
                     const QByteArray& shapes) {
        const ExportAtlas& atlas = source.atlas;
        const QByteArray key = QByteArray::number(ofSet ? ofSet->id : source.id) + '/';
        const SheetGrid grid = atlas.grid(job().extrude());
        const TilePos last{atlas.columns - 1, atlas.rows() / atlas.frameCount - 1};
        set(key + "name", text(ofSet ? ofSet->name : atlas.name));
        set(key + "texture", texture);
        set(key + "tex_offset", vector(source.drawOffset));
        set(key + "region", rectangle(grid.tileRect({}) | grid.tileRect(last)));
        set(key + "tile_mode", atlas.terrain || ofSet ? "1" : "2");
        set(key + "autotile/tile_size", vector(atlas.tileSize));
        set(key + "autotile/spacing", QByteArray::number(grid.spacing));
        if (ofSet)
            writeAutotile(key + "autotile/", atlas, ofSet->family, ofSet->masks);
        else if (atlas.terrain)
            writeAutotile(key + "autotile/", atlas, atlas.terrain->family, masksOf(source));
        set(key + "shapes", shapes);
    }

    static TileMasks masksOf(const TileSource& source) {
        TileMasks masks;
        for (const int index : source.placeableTiles()) {
            if (const std::optional<autotile::Mask> mask = source.atlas.tiles[index].mask)
                masks[index] = *mask;
        }
        return masks;
    }

    void writeAutotile(const QByteArray& key, const ExportAtlas& atlas, Family family,
                       const TileMasks& masks) {
        QByteArrayList flags;
        QByteArrayList priorities;
        std::array<int, 256> variantCounts{};
        for (const auto& [index, mask] : masks)
            ++variantCounts[mask];
        for (const auto& [index, mask] : masks) {
            flags << subtileOf(atlas, index) << QByteArray::number(bitmaskOf(family, mask));
            // Priorities are whole numbers from 1.
            const TilePos pos = atlas.placeOf(index);
            if (variantCounts[mask] > 1)
                priorities << call(
                    "Vector3", {1.0 * pos.column, 1.0 * pos.row,
                                std::clamp(std::round(atlas.tiles[index].weight * 100), 1.0, 1e6)});
        }
        const auto fullest = std::ranges::max_element(
            masks, {}, [](const auto& entry) { return std::popcount(entry.second); });
        set(key + "bitmask_mode", family == Family::Corner ? "0" : "1");
        set(key + "bitmask_flags", listOf(flags));
        set(key + "icon_coordinate",
            subtileOf(atlas, atlas.terrain ? autotile::shapeOf(family, autotile::surrounded)
                                           : fullest->first));
        set(key + "priority_map", listOf(priorities));
    }

    /// Tiles have no data of their own in Godot 3, so this goes by tile id, column and row.
    QByteArray tileDescriptions() const {
        Entries tiles;
        for (const TileSource& source : sources().all()) {
            for (const int index : source.placeableTiles()) {
                Entries entries;
                if (const QString* className = source.classOf(index))
                    entries.append({text("class"), text(*className)});
                if (const Properties* values = source.propertiesOf(index))
                    entries.append({text("properties"), properties(*values, job().path())});
                const TilePos pos = source.atlas.placeOf(index);
                const auto describe = [&](int id) {
                    if (!entries.isEmpty())
                        tiles.append({call("Vector3", {1.0 * id, 1.0 * pos.column, 1.0 * pos.row}),
                                      dictionary(entries)});
                };
                describe(source.id);
                for (const SetAutotile& ofSet : m_setTiles.autotilesOf(source)) {
                    if (ofSet.masks.contains(index))
                        describe(ofSet.id);
                }
            }
        }
        return dictionary(tiles);
    }

    SetTiles m_setTiles;
};

} // namespace

std::unique_ptr<SceneWriter> godot3Writer(ExportJob& job, const TileSources& sources) {
    return std::make_unique<Godot3Writer>(job, sources);
}

} // namespace tilewright::godot

namespace tilewright {

Result<void> exportGodot3(const Map& map, const QString& path, const ExportOptions& options,
                          Task& task) {
    return godot::exportScene<godot::Godot3Writer>(map, path, options, task);
}

} // namespace tilewright
