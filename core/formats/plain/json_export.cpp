#include "core/formats/plain/json_export.h"

#include "core/collision/outlines.h"
#include "core/formats/exporting/effective_map.h"
#include "core/formats/exporting/exported_json.h"
#include "core/formats/exporting/text_output.h"
#include "core/formats/plain/json_tileset.h"
#include "core/model/enum_names.h"
#include "core/model/parallax.h"

namespace tilewright {
namespace {

QString plainColor(QRgb color) {
    return QColor::fromRgba(color).name(QColor::HexArgb);
}

class PlainJsonWriter {
public:
    PlainJsonWriter(ExportJob& job, const JoinedAtlas& atlas, bool mergesCollision, QIODevice& file)
        : m_job(job),
          m_map(job.map()),
          m_atlas(atlas),
          m_mergesCollision(mergesCollision),
          m_out(file) {}

    Result<void> write(const QJsonObject& members, const QHash<int, QString>& layerImages) {
        m_out << openedJson(header()) << ",\n";
        if (!members.isEmpty())
            m_out << openedJson(members).mid(1) << ",\n";
        m_out << openedJson(plainTilesetJson(m_job, m_atlas)).mid(1) << ",\n\"layers\":[\n";
        for (const Layer& layer : m_map.layers)
            TW_TRY(writeLayer(layer, layerImages[static_cast<int>(layer.id)]));
        m_out << "\n]}\n";
        return {};
    }

private:
    QJsonObject header() const {
        QJsonObject json{{"format", "tilewright-export"},
                         {"version", 1},
                         {"width", m_map.size.width},
                         {"height", m_map.size.height},
                         {"tile_width", m_map.tileSize.width()},
                         {"tile_height", m_map.tileSize.height()},
                         {"outside", nameOf(m_map.outside)},
                         {"class", m_map.className},
                         {"properties", plainJsonOf(m_map.properties, m_job.path())}};
        if (!m_map.gridShape.isSquare())
            json["grid"] = gridJson();
        if (m_map.origin) {
            json["origin_x"] = m_map.origin->x;
            json["origin_y"] = m_map.origin->y;
        }
        if (!m_map.parallaxOrigin.isNull()) {
            json["parallax_origin_x"] = m_map.parallaxOrigin.x();
            json["parallax_origin_y"] = m_map.parallaxOrigin.y();
        }
        if (m_map.background)
            json["background"] = plainColor(*m_map.background);
        return json;
    }

    QJsonObject gridJson() const {
        const Lattice lattice = m_map.lattice();
        const GridShape& shape = lattice.shape();
        QJsonObject json{{"kind", nameOf(shape.kind)},
                         {"first_x", lattice.originOf({}).x()},
                         {"first_y", lattice.originOf({}).y()}};
        if (shape.alternates()) {
            json["stagger_axis"] = nameOf(shape.axis);
            json["stagger_index"] = nameOf(shape.index);
        }
        if (shape.isHexagonal())
            json["side_length"] = shape.sideLength;
        if (shape.kind == GridKind::Oblique)
            json["skew"] = QJsonArray{shape.skew.x(), shape.skew.y()};
        if (m_map.renderOrder != RenderOrder::RightDown && shape.kind == GridKind::Oblique)
            json["render_order"] = nameOf(m_map.renderOrder);
        return json;
    }

    QJsonObject layerHead(const Layer& layer, const char* type, QPoint offset = {}) const {
        const LayerStyle style = m_map.styleOf(layer);
        QJsonObject json{{"type", type},
                         {"id", static_cast<int>(layer.id)},
                         {"parent", static_cast<int>(layer.parent)},
                         {"name", layer.name},
                         {"class", layer.className},
                         {"visible", style.visible && ExportJob::isShown(layer)},
                         {"opacity", style.opacity},
                         {"tint", plainColor(style.tint)},
                         {"offset_x", style.offset.x() + offset.x()},
                         {"offset_y", style.offset.y() + offset.y()},
                         {"properties", plainJsonOf(layer.properties, m_job.path())}};
        if (style.parallax != noParallax) {
            json["parallax_x"] = style.parallax.x();
            json["parallax_y"] = style.parallax.y();
        }
        if (style.blend != BlendMode::Normal)
            json["blend"] = nameOf(style.blend);
        return json;
    }

    QJsonObject objectJson(const MapObject& object) const {
        QJsonObject json{{"id", static_cast<int>(object.id)},
                         {"shape", nameOf(object.shape)},
                         {"name", object.name},
                         {"class", object.className},
                         {"x", object.position.x()},
                         {"y", object.position.y()},
                         {"width", object.size.width()},
                         {"height", object.size.height()},
                         {"anchor", QJsonArray{object.anchor.x(), object.anchor.y()}},
                         {"rotation", object.rotation},
                         {"visible", object.visible},
                         {"properties", plainJsonOf(object.properties, m_job.path())}};
        if (object.isSlanted()) {
            json["across"] = QJsonArray{object.across.x(), object.across.y()};
            json["down"] = QJsonArray{object.down.x(), object.down.y()};
        }
        if (!object.points.isEmpty())
            json["points"] = pointsJson(object.points);
        if (object.shape == ObjectShape::Tile)
            json["tile"] = m_atlas.indexOf(m_job.tiles().numberOf(object.tile));
        if (object.shape == ObjectShape::Text)
            json["text"] = object.text;
        if (object.shape == ObjectShape::Text && object.textStyle != TextStyle())
            json["text_style"] = textStyleJson(object.textStyle);
        if (object.opacity != 1)
            json["opacity"] = object.opacity;
        return json;
    }

    Result<QJsonArray> outlinesJson(const Layer& layer) const {
        TW_ASSIGN(const QList<Outlines> merged,
                  mergedOutlines(m_map, layer, m_job.tiles().pictures(), m_job.task()));
        const auto listOf = [](const QList<QPolygonF>& polygons) {
            QJsonArray list;
            for (const QPolygonF& polygon : polygons)
                list.append(pointsJson(polygon));
            return list;
        };
        QJsonArray all;
        for (const Outlines& outlines : merged)
            all.append(QJsonObject{{"physics_layer", outlines.physicsLayer},
                                   {"one_way", outlines.oneWay},
                                   {"rings", listOf(outlines.rings)},
                                   {"lines", listOf(outlines.lines)}});
        return all;
    }

    Result<void> writeLayer(const Layer& layer, const QString& image) {
        const auto put = [&](const char* type, const QJsonObject& content) -> Result<void> {
            QJsonObject json = layerHead(layer, type);
            for (auto member = content.begin(); member != content.end(); ++member)
                json.insert(member.key(), member.value());
            m_out << m_betweenLayers() << openedJson(json) << '}';
            return {};
        };
        return layer.visit(
            [&](const GridLayer&) -> Result<void> {
                for (const Plane& plane : m_job.planes(layer)) {
                    if (plane.stage != Stage::Beneath)
                        TW_TRY(writePlane(plane));
                }
                return {};
            },
            [&](const ObjectLayer& content) {
                QJsonArray objects;
                for (const MapObject& object : content.objects)
                    objects.append(objectJson(object));
                return put("objects", {{"objects", objects}, {"sort_by_y", content.sortByY}});
            },
            [&](const ImageLayer& content) {
                return put("image", {{"image", image},
                                     {"repeat_x", content.repeatX},
                                     {"repeat_y", content.repeatY}});
            },
            [&](const GroupLayer&) { return put("group", {}); });
    }

    Result<void> writeTiles(const Plane& plane) {
        m_out << "[\n";
        TW_TRY(m_job.forEachRow(plane, [&](int y, std::span<const TileNumber> row) {
            writeRow(y, row, [this](TileNumber number) { return m_atlas.indexOf(number); });
        }));
        m_out << ']';
        return {};
    }

    /// These go inside the painted layer, so that no layer changes its place in the list.
    Result<void> writePlanesBeneath(const Layer& layer) {
        bool isOpen = false;
        for (const Plane& plane : m_job.planes(layer)) {
            if (plane.stage != Stage::Beneath)
                continue;
            m_out << (std::exchange(isOpen, true) ? "," : ",\n\"beneath\":[");
            TW_TRY(writeTiles(plane));
        }
        m_out << (isOpen ? "]" : "");
        return {};
    }

    Result<void> writePlane(const Plane& plane) {
        const bool isCells = plane.stage == Stage::Cells;
        QJsonObject head = layerHead(*plane.layer, "tiles", plane.offset);
        head["name"] = plane.name;
        head["role"] = isCells ? "cells" : plane.terrain ? "corners" : "overhangs";
        head["width"] = plane.size.width;
        head["height"] = plane.size.height;
        if (plane.terrain)
            head["corner_terrain"] = static_cast<int>(plane.terrain->id);
        if (plane.stage >= Stage::Cells && plane.layer->as<GridLayer>()->sortByY)
            head["sort_by_y"] = true;
        if (isCells && m_mergesCollision) {
            TW_ASSIGN(head["outlines"], outlinesJson(*plane.layer));
        }
        m_out << m_betweenLayers() << openedJson(head) << ",\n\"tiles\":";
        TW_TRY(writeTiles(plane));
        if (isCells && m_job.usage(*plane.layer).terrains.any()) {
            TW_TRY(writePlanesBeneath(*plane.layer));
            TW_TRY(writeTerrainGrid(plane));
        }
        m_out << '}';
        return {};
    }

    Result<void> writeTerrainGrid(const Plane& plane) {
        const CellGrid& cells = plane.layer->as<GridLayer>()->cells;
        std::vector<Cell> row(plane.size.width);
        m_out << ",\n\"terrain\":[\n";
        for (int y = 0; y < plane.size.height; ++y) {
            TW_TRY(m_job.advance(plane, y));
            cells.readRow({0, y}, row);
            writeRow(y, std::span(row), [](Cell cell) {
                return cell.isTerrain() ? static_cast<int>(cell.terrain()) : -1;
            });
        }
        m_out << "],\n\"pins\":[";
        Separator comma(",");
        for (int y = 0; m_job.usage(*plane.layer).pins && y < plane.size.height; ++y) {
            cells.readRow({0, y}, row);
            for (int x = 0; x < plane.size.width; ++x) {
                if (row[x].isPinned())
                    m_out << comma() << y * plane.size.width + x;
            }
        }
        m_out << ']';
        return {};
    }

    template <typename Item, typename ToNumber>
    void writeRow(int y, std::span<Item> row, ToNumber toNumber) {
        m_out << (y == 0 ? "" : ",\n") << toNumber(row.front());
        for (const Item item : row.subspan(1))
            m_out << ',' << toNumber(item);
    }

    ExportJob& m_job;
    const Map& m_map;
    const JoinedAtlas& m_atlas;
    bool m_mergesCollision;
    TextOutput m_out;
    Separator m_betweenLayers{",\n"};
};

} // namespace

Result<void> exportJson(const Map& map, const QString& path, const ExportOptions& options,
                        Task& task) {
    return exportJsonWith({}, map, path, options, task);
}

Result<void> exportJsonWith(const QJsonObject& members, const Map& map, const QString& path,
                            const ExportOptions& options, Task& task) {
    TW_ASSIGN(ExportJob job, ExportJob::start(withEffectiveValues(map), path, options, task));
    TW_ASSIGN(
        const JoinedAtlas atlas,
        JoinedAtlas::addTo(job, JoinedAtlas::Mirrors::No,
                           members.isEmpty() ? JoinedAtlas::Shared::No : JoinedAtlas::Shared::Yes));
    QHash<int, QString> layerImages;
    for (const Layer& layer : map.layers) {
        TW_ASSIGN(layerImages[static_cast<int>(layer.id)], job.addImageOf(layer));
    }
    TW_ASSIGN(QIODevice* const file, job.open(path));
    TW_TRY(PlainJsonWriter(job, atlas, options.mergedCollision, *file).write(members, layerImages));
    return job.commit();
}

} // namespace tilewright
