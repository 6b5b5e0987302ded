#include "core/formats/godot/scene_writer.h"

#include "core/model/enum_names.h"

#include <QFileInfo>
#include <QtMath>

namespace tilewright::godot {
namespace {

/// The corners of an object that covers an area; empty for any other.
QPolygonF areaPolygonOf(const MapObject& object) {
    const QRectF box = object.localBounds();
    if (box.isEmpty())
        return {};
    if (object.shape == ObjectShape::Rectangle)
        return QList{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
    if (object.shape != ObjectShape::Ellipse)
        return object.shape == ObjectShape::Polygon ? object.points : QPolygonF();
    constexpr int stepDegrees = 15;
    const auto hundredths = [](double value) { return std::round(value * 100) / 100; };
    QPolygonF outline;
    for (int degrees = 0; degrees < 360; degrees += stepDegrees) {
        const double angle = qDegreesToRadians(degrees);
        outline.append({hundredths(box.center().x() + box.width() / 2 * std::cos(angle)),
                        hundredths(box.center().y() + box.height() / 2 * std::sin(angle))});
    }
    return outline;
}

} // namespace

SceneWriter::SceneWriter(ExportJob& job, const TileSources& sources, Dialect dialect)
    : m_job(job), m_sources(sources), m_dialect(std::move(dialect)) {}

Result<void> SceneWriter::write() {
    TW_TRY(addImages());
    TW_ASSIGN(QIODevice* const file, m_job.open(m_job.path()));
    m_out = std::make_unique<TextOutput>(*file);
    out() << "[gd_scene format=" << m_dialect.format << "]\n\n";
    for (int index = 0; index < m_textureFiles.size(); ++index)
        out() << "[ext_resource type=\"" << m_dialect.textureType
              << "\" path=" << text(m_textureFiles[index]) << " id=" << idText(index + 1) << "]\n";
    const QByteArray tileSet = writeTileSet();
    writeCurves();

    const Map& map = m_job.map();
    out() << "\n[node name=" << text(nodeName(QFileInfo(m_job.path()).completeBaseName(), "Map"))
          << " type=\"Node2D\"]\n"
          << m_dialect.rootSettings;
    if (!map.pixelOrigin().isNull())
        set("position", vector(map.pixelOrigin()));
    describe({}, map.className, map.properties);
    m_groups[noLayer].path = QStringLiteral(".");
    for (const Layer& layer : map.layers)
        TW_TRY(writeLayer(layer, tileSet));
    return {};
}

Result<void> SceneWriter::addImages() {
    for (const TileSource& source : m_sources.all()) {
        TW_ASSIGN(const QList<QImage> images, imagesOf(source));
        QByteArrayList& textures = m_sourceTextures.emplace_back();
        for (const QImage& image : images) {
            // A shared image without a frame's number is the whole atlas.
            const bool isNumbered =
                !textures.isEmpty() || (images.size() > 1 && m_job.tiles().sharesImages());
            const QString frame = isNumbered ? "_frame" + QString::number(textures.size()) : "";
            TW_ASSIGN(const QString file, m_job.addImage(source.atlas.key + frame, image));
            textures.append(addTexture(file));
        }
    }
    for (const Layer& layer : m_job.map().layers) {
        TW_ASSIGN(const QString file, m_job.addImageOf(layer));
        if (!file.isEmpty())
            m_layerTextures[layer.id] = addTexture(file);
    }
    return {};
}

QByteArray SceneWriter::addTexture(const QString& file) {
    m_textureFiles.append(file);
    return "ExtResource(" + idText(static_cast<int>(m_textureFiles.size())) + ')';
}

QByteArray SceneWriter::idText(int number) const {
    return m_dialect.idQuote + QByteArray::number(number) + m_dialect.idQuote;
}

QByteArray SceneWriter::beginResource(const char* type) {
    const QByteArray id = idText(++m_resourceCount);
    out() << "\n[sub_resource type=\"" << type << "\" id=" << id << "]\n";
    return "SubResource(" + id + ')';
}

void SceneWriter::writeCurves() {
    for (const Layer& layer : m_job.map().layers) {
        const auto* content = layer.as<ObjectLayer>();
        if (!content)
            continue;
        for (const MapObject& object : content->objects) {
            if (object.shape != ObjectShape::Polyline)
                continue;
            // Each point comes after its two control handles.
            QPolygonF triples;
            for (const QPointF point : object.points)
                triples << QPointF() << QPointF() << point;
            m_curves[&object] = beginResource("Curve2D");
            set("_data", dictionary({{text("points"), points(m_dialect.pointArrayType, triples)}}));
        }
    }
}

SceneWriter::Parent SceneWriter::beginNode(Parent& parent, const QString& name,
                                           const QByteArray& type) {
    const QString taken = parent.childNames.take(nodeName(name, QString::fromLatin1(type)));
    out() << "\n[node name=" << text(taken) << " type=\"" << type
          << "\" parent=" << text(parent.path) << "]\n";
    return {parent.path == u'.' ? taken : parent.path + u'/' + taken, {}};
}

SceneWriter::Parent SceneWriter::beginLayer(const Layer& layer, const QString& name,
                                            const QByteArray& type, QPoint offset) {
    Parent node = beginNode(m_groups[layer.parent], name, type);
    if (!ExportJob::isShown(layer))
        set("visible", "false");
    QColor modulation = QColor::fromRgba(layer.tint.value_or(0xffffffff));
    modulation.setAlphaF(modulation.alphaF() *
                         static_cast<float>(std::clamp(layer.opacity, 0.0, 1.0)));
    if (modulation != Qt::white)
        set("modulate", color(modulation));
    if (const QPointF position = layer.offset + offset; !position.isNull())
        set("position", vector(position));
    describe(name, layer.className, layer.properties);
    return node;
}

void SceneWriter::describe(const QString& name, const QString& className, const Properties& values,
                           Entries entries) {
    if (!name.isEmpty())
        entries.append({"name", text(name)});
    if (!className.isEmpty())
        entries.append({"class", text(className)});
    if (!values.isEmpty())
        entries.append({"properties", properties(values, m_job.path())});
    if (!entries.isEmpty())
        writeMetadata(entries);
}

bool SceneWriter::hasOverlappingTiles(const Plane& plane) const {
    return plane.stage == Stage::Cells &&
           std::ranges::any_of(m_sources.all(), [&](const TileSource& source) {
               const ExportAtlas& atlas = source.atlas;
               return atlas.sheet && !atlas.isDerived &&
                      m_job.usage(*plane.layer).holds(atlas.sheet->id) &&
                      !QRect({}, m_job.map().tileSize)
                           .contains({source.drawOffset, atlas.tileSize});
           });
}

Result<void> SceneWriter::writeLayer(const Layer& layer, const QByteArray& tileSet) {
    for (const Plane& plane : m_job.planes(layer)) {
        // Scripts find nodes by name, so a terrain gives its number, which never changes.
        const QString name =
            plane.terrain
                ? layer.name + " terrain " + QString::number(static_cast<int>(plane.terrain->id))
                : plane.name;
        beginLayer(layer, name, m_dialect.tileMapType, plane.offset);
        set("tile_set", tileSet);
        TW_TRY(writeCells(plane));
    }
    layer.visit(
        [](const GridLayer&) {}, [&](const ObjectLayer& content) { writeObjects(layer, content); },
        [&](const ImageLayer&) {
            beginLayer(layer, layer.name, m_dialect.spriteType);
            if (m_layerTextures.contains(layer.id))
                set("texture", m_layerTextures[layer.id]);
            set("centered", "false");
        },
        [&](const GroupLayer&) { m_groups[layer.id] = beginLayer(layer, layer.name, "Node2D"); });
    return {};
}

void SceneWriter::writeObjects(const Layer& layer, const ObjectLayer& content) {
    Parent node = beginLayer(layer, layer.name, content.sortByY ? m_dialect.sortingType : "Node2D");
    if (content.sortByY)
        out() << m_dialect.sortingSettings;
    for (const MapObject& object : content.objects)
        writeObject(node, object);
}

void SceneWriter::writeObject(Parent& parent, const MapObject& object) {
    const QPolygonF outline = areaPolygonOf(object);
    QByteArray type = outline.isEmpty() ? m_dialect.markerType : "Area2D";
    if (object.shape == ObjectShape::Polyline || object.shape == ObjectShape::Tile)
        type = object.shape == ObjectShape::Tile ? "Node2D" : "Path2D";
    Parent node = beginNode(parent, object.name.isEmpty() ? object.className : object.name, type);
    if (!object.visible)
        set("visible", "false");
    set("position", vector(object.position));
    if (object.rotation != 0)
        set("rotation", number(qDegreesToRadians(object.rotation)));
    if (object.shape == ObjectShape::Polyline)
        set("curve", m_curves[&object]);
    Entries entries{{"id", QByteArray::number(static_cast<int>(object.id))},
                    {"shape", text(nameOf(object.shape))}};
    if (!object.size.isEmpty())
        entries.append({"size", vector(QPointF(object.size.width(), object.size.height()))});
    if (object.shape == ObjectShape::Text)
        entries.append({"text", text(object.text)});
    describe(object.name, object.className, object.properties, entries);

    if (!outline.isEmpty()) {
        beginNode(node, "Shape", "CollisionPolygon2D");
        set("polygon", points(m_dialect.pointArrayType, outline));
    } else if (object.shape == ObjectShape::Tile) {
        writeSprite(node, object);
    }
}

void SceneWriter::writeSprite(Parent& parent, const MapObject& object) {
    const TileNumber tile = m_job.tiles().numberOf(object.tile);
    if (tile == 0)
        return;
    const TilePlace& place = m_sources.placeOf(tile);
    const ExportAtlas& atlas = m_sources.all()[place.source].atlas;
    const Flips flips = flipsOf(tile);
    const QSize shown = flips.diagonal ? atlas.tileSize.transposed() : atlas.tileSize;
    const QTransform stretch = QTransform::fromScale(object.size.width() / shown.width(),
                                                     object.size.height() / shown.height());
    const QPointF scale = stretch.map(QPointF(flips.horizontal ? -1 : 1, flips.vertical ? -1 : 1));
    const QPointF shift = stretch.map(QPointF(atlas.sheet ? atlas.sheet->drawOffset : QPoint()));
    beginNode(parent, "Sprite", m_dialect.spriteType);
    set("position", vector(object.localBounds().center() + shift));
    // Swapping x and y is a vertical mirror followed by a quarter turn.
    if (flips.diagonal)
        set("rotation", number(qDegreesToRadians(90.0)));
    set("scale", vector(flips.diagonal ? QPointF(scale.y(), -scale.x()) : scale));
    set("texture", texturesOf(place.source).first());
    set("region_enabled", "true");
    set("region_rect", rectangle(atlas.grid(m_job.extrude()).tileRect(place.pos)));
}

} // namespace tilewright::godot
