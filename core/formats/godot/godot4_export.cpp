#include "core/formats/godot/godot4_export.h"

#include "core/collision/tile_collision.h"
#include "core/formats/godot/cell_layout.h"
#include "core/formats/godot/peering_names.h"
#include "core/formats/godot/physics.h"
#include "core/formats/godot/scene_writer.h"
#include "core/formats/godot/set_tiles.h"

#include <QtEndian>

namespace tilewright::godot {
namespace {

constexpr int terrainModeCount = 3;

/// Godot's match mode. There is one terrain set for each, with the same number.
int terrainModeOf(Family family) {
    if (family == Family::Blob)
        return 0;
    return family == Family::Corner ? 1 : 2;
}

class Godot4Writer : public SceneWriter {
public:
    Godot4Writer(ExportJob& job, const TileSources& sources)
        : SceneWriter(job, sources,
                      {.version = 4,
                       .format = 4,
                       .textureType = "Texture2D",
                       .pointArrayType = "PackedVector2Array",
                       .spriteType = "Sprite2D",
                       .markerType = "Marker2D",
                       .tileMapType = "TileMapLayer",
                       .sortingType = "Node2D",
                       .rootSettings = "texture_filter = 1\n",
                       .sortingSettings = "y_sort_enabled = true\n",
                       .intangibleSettings = "collision_enabled = false\n",
                       .idQuote = "\""}),
          m_setTiles(job.tiles(), sources) {}

protected:
    Result<QList<QImage>> imagesOf(const TileSource& source) const override {
        TW_ASSIGN(const QImage image, source.atlas.image(job().extrude()));
        return QList{image};
    }

    QByteArray writeTileSet() override {
        QByteArrayList references;
        for (int index = 0; index < sources().all().size(); ++index)
            references.append(writeSource(sources().all()[index], texturesOf(index).first()));
        const QByteArray tileSet = beginResource("TileSet");
        for (const auto& [key, value] : CellLayout::of(job().map().lattice(), 4).settings)
            set(key, value);
        for (int index = 0; index <= job().map().tileset.physicsLayers.size(); ++index)
            out() << "physics_layer_" << index << "/collision_layer = " << (1U << index) << '\n';
        for (int mode = 0; mode < terrainModeCount; ++mode)
            writeTerrainSet(mode);
        for (int index = 0; index < job().map().tileset.sets.size(); ++index)
            writeTransitionSet(index);
        // The types are Variant's Dictionary and String.
        out() << "custom_data_layer_0/name = \"properties\"\ncustom_data_layer_0/type = 27\n"
                 "custom_data_layer_1/name = \"class\"\ncustom_data_layer_1/type = 4\n";
        for (int index = 0; index < references.size(); ++index)
            out() << "sources/" << sources().all()[index].id << " = " << references[index] << '\n';
        writeMetadata(physicsLayerNames());
        return tileSet;
    }

    Result<void> writeCells(const Plane& plane) override {
        if (hasOverlappingTiles(plane) || sortsAmongObjects(plane))
            set("y_sort_enabled", "true");
        if (sortsAmongObjects(plane) && job().map().gridShape.isSquare())
            set("y_sort_origin", number(std::floor(job().map().tileSize.height() / 2.0)));
        // Starts with the data's version. Base64 is written three whole bytes at a time.
        QByteArray pending(2, 0);
        bool isOpen = false;
        TW_TRY(job().forEachRow(plane, [&](int y, std::span<const TileNumber> row) {
            if (appendCells(pending, y, row) == 0)
                return;
            if (!std::exchange(isOpen, true))
                out() << "tile_map_data = PackedByteArray(\"";
            const qsizetype whole = pending.size() / 3 * 3;
            out() << QByteArray::fromRawData(pending.constData(), whole).toBase64();
            pending = pending.mid(whole);
        }));
        if (isOpen)
            out() << pending.toBase64() << "\")\n";
        return {};
    }

    void writeMetadata(const Entries& entries) override {
        for (const auto& [key, value] : entries)
            set("metadata/" + key, value);
    }

private:
    /// Returns how many cells were not empty.
    qsizetype appendCells(QByteArray& bytes, int y, std::span<const TileNumber> row) const {
        constexpr int cellBytes = 12;
        const qsizetype count = std::ssize(row) - std::ranges::count(row, 0U);
        bytes.resize(bytes.size() + count * cellBytes);
        char* next = bytes.data() + bytes.size() - count * cellBytes;
        for (int x = 0; x < std::ssize(row); ++x) {
            if (row[x] == 0)
                continue;
            const TilePlace& place = sources().placeOf(row[x]);
            const Flips flips = flipsOf(row[x]);
            const int alternative = (flips.horizontal ? 0x1000 : 0) |
                                    (flips.vertical ? 0x2000 : 0) | (flips.diagonal ? 0x4000 : 0);
            for (const int field :
                 {x, y, place.sourceId, place.pos.column, place.pos.row, alternative}) {
                qToLittleEndian(static_cast<quint16>(field), next);
                next += sizeof(quint16);
            }
        }
        return count;
    }

    QByteArray writeSource(const TileSource& source, const QByteArray& texture) {
        const ExportAtlas& atlas = source.atlas;
        const SheetGrid grid = atlas.grid(job().extrude());
        const QByteArray reference = beginResource("TileSetAtlasSource");
        set("resource_name", text(atlas.name));
        set("texture", texture);
        set("margins", vector(QSize(grid.margin, grid.margin), "Vector2i"));
        set("separation", vector(QSize(grid.spacing, grid.spacing), "Vector2i"));
        set("texture_region_size", vector(atlas.tileSize, "Vector2i"));
        if (atlas.terrain)
            m_terrainSets[terrainModeOf(atlas.terrain->family)].append(&atlas);
        for (const int index : source.placeableTiles()) {
            const TilePos pos = atlas.placeOf(index);
            const QByteArray key =
                QByteArray::number(pos.column) + ':' + QByteArray::number(pos.row);
            writeAnimation(key, source);
            writeTileAndAlternatives(key, source, index);
        }
        return reference;
    }

    void writeAnimation(const QByteArray& key, const TileSource& source) {
        if (source.frameMilliseconds.isEmpty())
            return;
        const int blockRows = source.atlas.rows() / source.atlas.frameCount;
        set(key + "/animation_columns", "1");
        set(key + "/animation_separation", vector(QSize(0, blockRows - 1), "Vector2i"));
        for (int frame = 0; frame < source.frameMilliseconds.size(); ++frame)
            out() << key << "/animation_frame_" << frame
                  << "/duration = " << number(source.frameMilliseconds[frame] / 1000.0) << '\n';
    }

    /// A tile is in one terrain set at most, so it takes an alternative for each further role.
    void writeTileAndAlternatives(const QByteArray& key, const TileSource& source, int index) {
        const QList<SetRole> roles = m_setTiles.rolesOf(source, index);
        int alternative = 0;
        const auto writeNext = [&](Flips flips) {
            const QByteArray own = key + '/' + QByteArray::number(alternative);
            set(own, QByteArray::number(alternative++));
            writeTile(own, source, index, flips);
            return own;
        };
        if (roles.isEmpty() || roles.first().flips.any())
            writeNext({});
        for (const SetRole& role : roles)
            writeRole(writeNext(role.flips), role);
        if (alternative > 1)
            set(key + "/next_alternative_id", QByteArray::number(alternative));
    }

    void writeRole(const QByteArray& key, const SetRole& role) {
        for (const auto& [name, isOn] : {std::pair("/flip_h", role.flips.horizontal),
                                         {"/flip_v", role.flips.vertical},
                                         {"/transpose", role.flips.diagonal}}) {
            if (isOn)
                set(key + name, "true");
        }
        set(key + "/terrain_set", QByteArray::number(terrainModeCount + role.set));
        set(key + "/terrain", QByteArray::number(role.pattern[centerPlace] - 1));
        const GridShape& grid = job().map().gridShape;
        const bool isSixSided = job().map().tileset.sets[role.set].sixSided;
        for (std::size_t side = 0; side < peeringNames.size(); ++side) {
            const char* name = isSixSided ? hexagonSideName(grid, side) : peeringNameOn(grid, side);
            const Label label = isSixSided ? role.pattern[side]
                                           : labelToward(role.pattern, autotile::neighbours[side]);
            if (name && label != 0)
                set(key + "/terrains_peering_bit/" + name, QByteArray::number(label - 1));
        }
    }

    /// These follow the terrain sets of the families.
    void writeTransitionSet(int index) {
        const Tileset& tileset = job().map().tileset;
        const TransitionSet& transitions = tileset.sets[index];
        const QByteArray key = "terrain_set_" + QByteArray::number(terrainModeCount + index);
        set(key + "/mode",
            QByteArray::number(
                terrainModeOf(transitions.sixSided ? Family::Edge : familyLike(transitions.kind))));
        for (int number = 0; number < transitions.colors.size(); ++number) {
            const QByteArray terrain = key + "/terrain_" + QByteArray::number(number);
            set(terrain + "/name", text(tileset.terrain(transitions.colors[number].terrain)->name));
            set(terrain + "/color",
                color(QColor(transitions.swatchOf(static_cast<Label>(number + 1)))));
        }
    }

    void writePolygons(const QByteArray& key, const Collision& shapes, QPointF corner) {
        std::array<int, mostNamedPhysicsLayers + 1> counts{};
        for (const CollisionShape& shape : shapes) {
            const int layer = physicsIndexOf(job().map().tileset, shape.physicsLayer);
            for (const QPolygonF& corners : filledPolygonsOf(shape.outline)) {
                const QByteArray polygon = key + "/physics_layer_" + QByteArray::number(layer) +
                                           "/polygon_" + QByteArray::number(counts[layer]++);
                set(polygon + "/points", points("PackedVector2Array", corners.translated(corner)));
                if (shape.oneWay)
                    set(polygon + "/one_way", "true");
            }
        }
    }

    /// Godot flips the polygons of a flipped cell, but not those of a flipped alternative.
    void writeTile(const QByteArray& key, const TileSource& source, int index, Flips flips) {
        const ExportTile& tile = source.atlas.tiles[index];
        const QSize cell = job().map().tileSize;
        // Godot centres a tile on its cell, and measures from there.
        QRectF box(source.drawOffset, source.atlas.tileSize);
        box.translate(-cell.width() / 2.0, -cell.height() / 2.0);
        if (!box.center().isNull())
            set(key + "/texture_origin", vector(-box.center().toPoint(), "Vector2i"));
        if (tile.mask)
            writePeeringBits(key, source.atlas.terrain->family, *tile.mask);
        if (tile.weight != 1)
            set(key + "/probability", number(std::max(0.0, tile.weight)));
        const QSize size = source.atlas.tileSize;
        writePolygons(key, flippedCollision(tile.collision, flips, size, size), box.topLeft());
        if (const Properties* values = source.propertiesOf(index))
            set(key + "/custom_data_0", properties(*values, job().path()));
        if (const QString* className = source.classOf(index))
            set(key + "/custom_data_1", text(*className));
    }

    void writePeeringBits(const QByteArray& key, Family family, autotile::Mask mask) {
        const int mode = terrainModeOf(family);
        const QByteArray terrain = QByteArray::number(m_terrainSets[mode].size() - 1);
        set(key + "/terrain_set", QByteArray::number(mode));
        set(key + "/terrain", terrain);
        for (std::size_t side = 0; side < peeringNames.size(); ++side) {
            if (const char* name = peeringNameOn(job().map().gridShape, side);
                name && (mask & autotile::neighbours[side].bit) != 0)
                set(key + "/terrains_peering_bit/" + name, terrain);
        }
    }

    void writeTerrainSet(int mode) {
        const QByteArray key = "terrain_set_" + QByteArray::number(mode);
        set(key + "/mode", QByteArray::number(mode));
        for (int index = 0; index < m_terrainSets[mode].size(); ++index) {
            const ExportAtlas& atlas = *m_terrainSets[mode][index];
            const QByteArray terrain = key + "/terrain_" + QByteArray::number(index);
            set(terrain + "/name", text(atlas.name));
            set(terrain + "/color", color(terrainColor(atlas)));
        }
    }

    SetTiles m_setTiles;
    std::array<QList<const ExportAtlas*>, terrainModeCount> m_terrainSets;
};

} // namespace

std::unique_ptr<SceneWriter> godot4Writer(ExportJob& job, const TileSources& sources) {
    return std::make_unique<Godot4Writer>(job, sources);
}

} // namespace tilewright::godot

namespace tilewright {

Result<void> exportGodot4(const Map& map, const QString& path, const ExportOptions& options,
                          Task& task) {
    return godot::exportScene<godot::Godot4Writer>(map, path, options, task);
}

} // namespace tilewright
