#include "core/formats/godot/reading/atlas_source.h"

#include "core/art/sheet_image.h"
#include "core/base/tr.h"
#include "core/collision/clipping.h"
#include "core/collision/collision_edits.h"
#include "core/collision/polygons.h"
#include "core/formats/godot/peering_names.h"

#include <QRegularExpression>

namespace tilewright::godot {
namespace {

/// Its index in `Labels`, or -1 for a name that a square tile lacks.
int placeOfPeering(const QString& name) {
    const auto index = static_cast<int>(
        std::ranges::find_if(peeringNames,
                             [&](const char* known) { return name == QLatin1String(known); }) -
        peeringNames.begin());
    return index < std::ssize(peeringNames) ? index % 4 * 2 + index / 4 : -1;
}

Label labelOfTerrain(const Variant& terrain) {
    const int number = terrain.toInt(-1);
    return number >= 0 && number < mostSetColors ? static_cast<Label>(number + 1) : 0;
}

Value customValueOf(const Variant& variant) {
    const QList<Variant>& items = variant.items;
    switch (variant.kind) {
    case Variant::Kind::Null:
        return {std::monostate(), {}};
    case Variant::Kind::Bool:
        return {variant.number != 0, {}};
    case Variant::Kind::Int:
        return {qint64{variant.text.toLongLong()}, {}};
    case Variant::Kind::Real:
        return std::isfinite(variant.number) ? Value{variant.number, {}} : Value{variant.text, {}};
    case Variant::Kind::Text:
        return {variant.text, {}};
    case Variant::Kind::Dictionary: {
        Properties members;
        for (qsizetype index = 0; index + 1 < items.size(); index += 2) {
            if (!valueNamed(members, items[index].text))
                members.append({items[index].text, customValueOf(items[index + 1])});
        }
        return {members, {}};
    }
    case Variant::Kind::Array:
    case Variant::Kind::Call:
        break;
    }
    const bool isFinite =
        std::ranges::all_of(items, [](const Variant& item) { return std::abs(item.number) < 1e9; });
    if (variant.text.startsWith(u"Vector2") && items.size() == 2 && isFinite)
        return {QPointF(items[0].number, items[1].number), {}};
    if (variant.text == u"Color" && items.size() == 4 && isFinite)
        return {ColorValue{variant.toColor()}, {}};
    ValueList list;
    for (const Variant& item : items)
        list.append(customValueOf(item));
    return {list, {}};
}

/// Left out if a corner is absurd.
QPolygonF cornersOf(const Variant& points) {
    QPolygonF corners;
    for (qsizetype index = 0; index + 1 < points.items.size(); index += 2) {
        corners.append({points.items[index].number, points.items[index + 1].number});
        if (!(corners.last().manhattanLength() < 1e6))
            return {};
    }
    return corners;
}

/// Gives a tile the shapes, or just makes it solid if they are one plain square all over it. It is
/// solid too where they cover half, for formats that know whole tiles only.
void setCollision(TileData& data, const Collision& shapes, QSize size) {
    const double whole = 1.0 * size.width() * size.height();
    double covered = 0;
    for (const CollisionShape& shape : shapes) {
        if (!shape.oneWay && shape.physicsLayer.isEmpty())
            covered += std::abs(signedArea(shape.outline.points));
    }
    data.solid = covered >= whole / 2;
    const bool isBox = shapes.size() == 1 && covered == whole &&
                       shapes.first().outline.bounds() == QRectF({}, size);
    data.collision = isBox ? Collision() : shapes;
    numberShapes(data.collision);
}

/// What lies in one part of a large tile, from that part's top left.
Collision shapesWithin(const Collision& shapes, QRect part) {
    Collision within;
    for (const CollisionShape& shape : shapes) {
        for (const QPolygonF& piece : withoutHoles(
                 intersectionOf({polygonOf(shape.outline)}, {polygonOf(boxShape(part).outline)})))
            within.append({polygonShape(piece.translated(-part.topLeft())).outline, shape.oneWay,
                           shape.physicsLayer});
    }
    return within;
}

/// The keys beneath "X:Y/".
struct GodotTile {
    QSize size{1, 1};
    int columns = 0;
    QPoint separation;
    double speed = 1;
    QMap<int, double> durations;
    /// By the number of the alternative. The tile itself is 0.
    QMap<int, QList<Entry>> alternatives;
};

class AtlasReader {
public:
    AtlasReader(TileSheet sheet, const TileSetLayers& layers, QString file)
        : m_layers(layers), m_file(std::move(file)) {
        m_source.sheet = std::move(sheet);
    }

    Result<AtlasSource> read(const Section& section) {
        const QPoint size = section.value(u"texture_region_size").toPoint({16, 16});
        m_margins = section.value(u"margins").toPoint();
        m_separation = section.value(u"separation").toPoint();
        TileSheet& sheet = m_source.sheet;
        sheet.grid = {{size.x(), size.y()}, m_margins.x(), m_separation.x()};
        TW_TRY(checkGrid(sheet.grid, m_file));
        TW_TRY(checkGrid({sheet.grid.tileSize, m_margins.y(), m_separation.y()}, m_file));
        m_image = sheet.image;
        // Our grids have one margin and one spacing, so another is cut tile by tile.
        if (m_margins.x() != m_margins.y() || m_separation.x() != m_separation.y())
            sheet.image = {};
        else if (const Result<ImageFacts> facts = readImageFacts(m_image))
            sheet.tileCount = sheet.grid.tilesIn(facts->size).boundedTo(m_possible.size());
        for (const Entry& entry : section.entries)
            sort(entry);
        for (auto tile = m_tiles.cbegin(); tile != m_tiles.cend(); ++tile)
            TW_TRY(addTile(tile.key(), *tile));
        sheet.tiles.removeIf([](auto tile) { return tile.value() == TileData(); });
        return m_source;
    }

private:
    void sort(const Entry& entry) {
        static const QRegularExpression tileKey(
            R"(^(\d{1,6}):(\d{1,6})/(?:(\d{1,6})(?:/|$))?(.*))");
        static const QStringList understood{"texture",       "texture_region_size",
                                            "margins",       "separation",
                                            "resource_name", "use_texture_padding"};
        const QRegularExpressionMatch match = tileKey.match(entry.key);
        if (!match.hasMatch()) {
            if (!understood.contains(entry.key))
                noteLeftOut(m_source.leftOut, entry.key, entry.value);
            return;
        }
        GodotTile& tile = m_tiles[{match.captured(1).toInt(), match.captured(2).toInt()}];
        const QString key = match.captured(4);
        const Variant& value = entry.value;
        if (match.hasCaptured(3))
            tile.alternatives[match.captured(3).toInt()].append({key, value});
        else if (key == u"size_in_atlas")
            tile.size = QSize(value.toPoint().x(), value.toPoint().y()).expandedTo({1, 1});
        else if (key == u"animation_columns")
            tile.columns = value.toInt();
        else if (key == u"animation_separation")
            tile.separation = value.toPoint();
        else if (key == u"animation_speed" && value.number > 0)
            tile.speed = value.number;
        else if (key.startsWith(u"animation_frame_"))
            tile.durations[key.section(u'/', 0, 0).section(u'_', -1).toInt()] = value.number;
        else if (key != u"next_alternative_id")
            noteLeftOut(m_source.leftOut, key, value);
    }

    /// What Godot draws of a tile of this size.
    QRect pixelsOf(TilePos pos, QSize tiles) const {
        const QSize pitch =
            m_source.sheet.grid.tileSize + QSize(m_separation.x(), m_separation.y());
        return {m_margins.x() + pos.column * pitch.width(),
                m_margins.y() + pos.row * pitch.height(),
                tiles.width() * pitch.width() - m_separation.x(),
                tiles.height() * pitch.height() - m_separation.y()};
    }

    bool fits(TilePos pos, QSize size) const {
        return m_possible.contains(QRect(QPoint(pos.column, pos.row), size));
    }

    /// A frame that lies outside what a sheet can have ends the animation.
    QList<TileFrame> framesOf(TilePos pos, const GodotTile& tile) const {
        QList<TileFrame> frames;
        const QPoint step = QPoint(tile.size.width(), tile.size.height()) + tile.separation;
        for (int frame = 0; tile.durations.contains(frame) && frame < limits::sheetColumns;
             ++frame) {
            const int column = tile.columns > 0 ? frame % tile.columns : frame;
            const int row = tile.columns > 0 ? frame / tile.columns : 0;
            const TilePos at = pos + TilePos{column * step.x(), row * step.y()};
            const double milliseconds = 1000 * tile.durations[frame] / tile.speed;
            if (!fits(at, tile.size) || !(milliseconds >= 0))
                break;
            frames.append({at, qRound(std::clamp(milliseconds, 1.0, 1e9))});
        }
        return frames.size() > 1 ? frames : QList<TileFrame>();
    }

    Result<void> addTile(TilePos pos, const GodotTile& tile) {
        constexpr qint64 mostPlaces = 4 * limits::sheetColumns * limits::sheetRows;
        if (!tile.alternatives.contains(0))
            return {};
        const QList<TileFrame> frames = framesOf(pos, tile);
        const bool isSound = fits(pos, tile.size) && tile.size.height() <= NamedStamp::largestSide;
        if (isSound)
            m_places += (1 + frames.size()) * tile.size.width() * tile.size.height();
        if (!isSound || m_places > mostPlaces) {
            return fail(ErrorCode::TooLarge,
                        Tr::tr("A sheet has from 1x1 to %1x%2 tiles. Choose another tile size.")
                            .arg(limits::sheetColumns)
                            .arg(limits::sheetRows),
                        m_file);
        }
        TileSheet& sheet = m_source.sheet;
        TileData data;
        for (auto other = tile.alternatives.cbegin(); other != tile.alternatives.cend(); ++other) {
            TileData own;
            readAlternative(*other, {pos, other.key()}, pixelsOf(pos, tile.size).size(), own);
            // A flipped alternative has its own copy of the shapes, where ours flip with the tile.
            if (other.key() == 0)
                data = own;
            else if (m_source.alternatives[{pos, other.key()}].any() &&
                     own.collision.size() == data.collision.size())
                own.collision = data.collision;
            if (own != data && own != TileData())
                m_source.leftOut.insert(Tr::tr("the settings of alternative tiles"));
        }
        data.animation = frames;
        if (sheet.isCollection()) {
            sheet.tiles[pos] = data;
            for (const TileFrame& frame : frames + QList<TileFrame>{{pos}}) {
                sheet.tiles[frame.pos].image = m_image;
                sheet.tiles[frame.pos].imageRect = pixelsOf(frame.pos, tile.size);
            }
        } else {
            spreadOver(pos, tile.size, data);
        }
        return {};
    }

    /// Each part of a large tile gets its settings.
    void spreadOver(TilePos pos, QSize size, const TileData& data) {
        if (size != QSize(1, 1))
            m_source.largeTiles[pos] = size;
        for (int row = 0; row < size.height(); ++row) {
            for (int column = 0; column < size.width(); ++column) {
                TileData& part = m_source.sheet.tiles[pos + TilePos{column, row}] = data;
                if (size != QSize(1, 1) && !data.collision.isEmpty()) {
                    const QRect area = pixelsOf({column, row}, {1, 1}).translated(-m_margins);
                    setCollision(part, shapesWithin(data.collision, area), area.size());
                }
                for (TileFrame& frame : part.animation)
                    frame.pos = frame.pos + TilePos{column, row};
            }
        }
    }

    void readAlternative(const QList<Entry>& entries, std::pair<TilePos, int> which, QSize pixels,
                         TileData& data) {
        TerrainTile terrain;
        Flips flips;
        QMap<std::pair<int, int>, CollisionShape> polygons;
        const auto polygonAt = [&](const QString& key) -> CollisionShape& {
            const auto numberOf = [&](int part) {
                return key.section(u'/', part, part).section(u'_', -1).toInt();
            };
            return polygons[{numberOf(0), numberOf(1)}];
        };
        // Godot measures from the cell's middle, and draws the tile's middle this much before it.
        QPointF middle = QRectF({}, pixels).center();
        for (const auto& [key, value] : entries) {
            const int peering = placeOfPeering(key.section(u'/', 1));
            if (key == u"flip_h")
                flips.horizontal = value.number != 0;
            else if (key == u"flip_v")
                flips.vertical = value.number != 0;
            else if (key == u"transpose")
                flips.diagonal = value.number != 0;
            else if (key == u"probability")
                data.weight = value.number >= 0 ? std::min(value.number, 1e9) : 0;
            else if (key == u"terrain_set")
                terrain.terrainSet = value.toInt(-1);
            else if (key == u"terrain")
                terrain.labelled.center = labelOfTerrain(value);
            else if (key.startsWith(u"terrains_peering_bit/") && peering >= 0)
                terrain.labelled.labels[peering] = labelOfTerrain(value);
            else if (key.startsWith(u"physics_layer_") && key.endsWith(u"/points"))
                polygonAt(key).outline = polygonShape(cornersOf(value)).outline;
            else if (key.startsWith(u"physics_layer_") && key.endsWith(u"/one_way"))
                polygonAt(key).oneWay = value.number != 0;
            else if (key.startsWith(u"custom_data_"))
                addCustomData(data.properties, key.section(u'_', -1).toInt(), value);
            else if (!key.isEmpty() && !key.endsWith(u"one_way_margin"))
                noteLeftOut(m_source.leftOut,
                            key.startsWith(u"physics_layer_") ? key.section(u'/', -1) : key, value);
            if (key == u"texture_origin")
                middle += value.toPoint();
        }
        Collision shapes;
        for (auto [numbers, shape] : polygons.asKeyValueRange()) {
            shape.outline.points.translate(middle);
            shape.physicsLayer = m_layers.physics.value(numbers.first);
            if (hasArea(shape.outline))
                shapes.append(shape);
        }
        setCollision(data, shapes, pixels);
        m_source.alternatives[which] = flips;
        terrain.labelled.tile = Cell::ofTile({m_source.sheet.id, which.first}, flips);
        if (terrain.terrainSet >= 0)
            m_source.terrainTiles.append(terrain);
    }

    void addCustomData(Properties& properties, int number, const Variant& value) {
        const DataLayer layer = m_layers.data.value(number);
        const QString name =
            layer.name.isEmpty() ? QStringLiteral("custom_data_%1").arg(number) : layer.name;
        if (value.text.endsWith(u"Resource") && value.kind == Variant::Kind::Call)
            m_source.leftOut.insert(name);
        else if (!valueNamed(properties, name))
            properties.append({name, layer.holdsFloats && value.kind == Variant::Kind::Int
                                         ? Value{value.number, {}}
                                         : customValueOf(value)});
    }

    const TileSetLayers& m_layers;
    QString m_file;
    const QRect m_possible{0, 0, limits::sheetColumns, limits::sheetRows};
    AtlasSource m_source;
    ImageSource m_image;
    QPoint m_margins;
    QPoint m_separation;
    QMap<TilePos, GodotTile> m_tiles;
    qint64 m_places = 0;
};

} // namespace

Result<AtlasSource> readAtlasSource(const Section& section, TileSheet sheet,
                                    const TileSetLayers& layers, const QString& file) {
    return AtlasReader(std::move(sheet), layers, file).read(section);
}

void noteLeftOut(QSet<QString>& leftOut, QStringView key, const Variant& value) {
    const auto isZero = [](const Variant& part) {
        return part.number == 0 && part.kind != Variant::Kind::Text;
    };
    static const QRegularExpression numberAndRest(R"((_\d+)?(/.*)?$)");
    if (!isZero(value) || !std::ranges::all_of(value.items, isZero))
        leftOut.insert(key.toString().remove(numberAndRest));
}

} // namespace tilewright::godot
