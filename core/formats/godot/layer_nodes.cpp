#include "core/formats/godot/layer_nodes.h"

#include "core/base/tr.h"
#include "core/formats/godot/cell_layout.h"
#include "core/formats/godot/physics.h"
#include "core/formats/godot/project_settings.h"
#include "core/model/parallax.h"

#include <QPainter>

namespace tilewright::godot {
namespace {

void setStyle(Node& node, bool isShown, QRgb tint, double opacity) {
    if (!isShown)
        node.set("visible", "false");
    QColor modulation = QColor::fromRgba(tint);
    modulation.setAlphaF(modulation.alphaF() * static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    if (modulation != Qt::white)
        node.set("modulate", color(modulation));
}

/// How far a layer has fallen behind when the camera has moved by `distance`.
QPointF lagOf(QPointF distance, QPointF parallax) {
    return {distance.x() * (1 - parallax.x()), distance.y() * (1 - parallax.y())};
}

int copiesToFill(int length, int side) {
    return side <= 0 ? 1 : (length + side - 1) / side;
}

/// Godot 3 shows a repeating picture only twice, so it must be as large as the window.
QImage repeatedToFill(const QImage& picture, const ImageLayer& content, QSize window) {
    const QSize size = picture.size();
    QImage filled(size.width() * (content.repeatX ? copiesToFill(window.width(), size.width()) : 1),
                  size.height() *
                      (content.repeatY ? copiesToFill(window.height(), size.height()) : 1),
                  QImage::Format_ARGB32_Premultiplied);
    if (filled.isNull())
        throw std::bad_alloc();
    filled.fill(0);
    QPainter(&filled).fillRect(filled.rect(), QBrush(picture));
    return filled;
}

/// Godot's own multiplying ignores alpha, which would blacken all that is transparent.
QString multiplyingShader(bool isOld) {
    return QStringLiteral("shader_type canvas_item;\nrender_mode blend_mul;\n\nvoid fragment() {\n"
                          "\tvec4 ink = %1;\n"
                          "\tCOLOR = vec4(mix(vec3(1.0), ink.rgb, ink.a), 1.0);\n}\n")
        .arg(isOld ? "texture(TEXTURE, UV) * COLOR * MODULATE" : "COLOR");
}

} // namespace

LayerNodes::LayerNodes(Scene& scene, ExportJob& job, ObjectNodes& objects, bool mergesCollision)
    : m_scene(scene),
      m_job(job),
      m_map(job.map()),
      m_objects(objects),
      m_mergesCollision(mergesCollision),
      m_window(ProjectSettings(job.path()).windowSize(scene.dialect().version)) {}

Result<void> LayerNodes::addImages() {
    for (const Layer& layer : m_map.layers) {
        const auto* content = layer.as<ImageLayer>();
        QImage picture = m_job.tiles().pictures().layerImage(layer.id);
        if (!content || picture.isNull())
            continue;
        const bool isFilled = isOld() && (content->repeatX || content->repeatY);
        if (isFilled)
            picture = repeatedToFill(picture, *content, m_window);
        TW_ASSIGN(const QString file,
                  isFilled ? m_job.addImage(
                                 fileKey("image", static_cast<int>(layer.id), layer.name), picture)
                           : m_job.addImageOf(layer));
        m_pictures[layer.id] = {m_scene.addFile(m_scene.dialect().textureType, file),
                                picture.size()};
    }
    return {};
}

Result<void> LayerNodes::addAll(Node& root) {
    m_groups[noLayer] = &root;
    for (const Layer& layer : m_map.layers) {
        if (const auto* grid = layer.as<GridLayer>())
            TW_TRY(addGrid(layer, *grid));
        layer.visit([](const GridLayer&) {},
                    [&](const ObjectLayer& content) { addObjects(layer, content); },
                    [&](const ImageLayer&) { addPicture(layer); },
                    [&](const GroupLayer&) {
                        m_groups[layer.id] = &addLayer(layer, placeOf(layer), layer.name, "Node2D");
                    });
    }
    return {};
}

/// Zero along a side on which it does not repeat.
QSize LayerNodes::repeatOf(const Layer& layer) const {
    const auto* content = layer.as<ImageLayer>();
    const auto picture = m_pictures.find(layer.id);
    if (!content || picture == m_pictures.end())
        return {0, 0};
    return {content->repeatX ? picture->second.size.width() : 0,
            content->repeatY ? picture->second.size.height() : 0};
}

/// A group's parallax goes to its members, since Godot's does not multiply.
bool LayerNodes::scrolls(const Layer& layer) const {
    return !layer.as<GroupLayer>() &&
           (m_map.styleOf(layer).parallax != noParallax || !repeatOf(layer).isNull());
}

LayerNodes::Place LayerNodes::placeOf(const Layer& layer) {
    Node& parent = *(m_sorters.contains(layer.id) ? m_sorters[layer.id] : m_groups[layer.parent]);
    if (!scrolls(layer))
        return {&parent, layer.offset};
    return isOld() ? addParallaxBackground(parent, layer) : addParallax2D(parent, layer);
}

/// It goes by the camera's top left, and takes its parent to lie at the origin.
LayerNodes::Place LayerNodes::addParallax2D(Node& parent, const Layer& layer) {
    const LayerStyle style = m_map.styleOf(layer);
    const QPointF place = style.offset + m_map.pixelOrigin();
    const QPointF still =
        m_map.parallaxOrigin + m_map.pixelOrigin() - QRectF({}, m_window).center();
    Node& node = m_scene.add(parent, layer.name + " parallax", "Parallax2D");
    node.set("scroll_scale", vector(style.parallax));
    node.set("scroll_offset", vector(place - lagOf(still, style.parallax)));
    if (const QSize repeat = repeatOf(layer); !repeat.isNull()) {
        // The copies spread both ways from the window's top left.
        const int copies = std::max(copiesToFill(m_window.width(), repeat.width()),
                                    copiesToFill(m_window.height(), repeat.height()));
        node.set("repeat_size", vector(repeat));
        node.set("repeat_times", number(2 * copies + 1));
    }
    return {&node, layer.offset - place};
}

/// It goes by the camera's centre, and takes nothing from the nodes above it.
LayerNodes::Place LayerNodes::addParallaxBackground(Node& parent, const Layer& layer) {
    const LayerStyle style = m_map.styleOf(layer);
    Node& canvas = m_scene.add(parent, layer.name + " parallax", "ParallaxBackground");
    canvas.set("layer", number(canvasLayerOf(layer)));
    Node& node = m_scene.add(canvas, "Layer", "ParallaxLayer");
    if (const Layer* group = m_map.layer(layer.parent)) {
        const LayerStyle outer = m_map.styleOf(*group);
        setStyle(node, outer.visible, outer.tint, outer.opacity);
    }
    node.set("motion_scale", vector(style.parallax));
    node.set("motion_offset",
             vector(style.offset + m_map.pixelOrigin() -
                    lagOf(m_map.parallaxOrigin + m_map.pixelOrigin(), style.parallax)));
    if (const QSize repeat = repeatOf(layer); !repeat.isNull())
        node.set("motion_mirroring", vector(repeat));
    return {&node, {}};
}

/// The layers that do not scroll share canvas layer 0, so no other can lie among them.
int LayerNodes::canvasLayerOf(const Layer& layer) const {
    const auto isStill = [this](const Layer& other) {
        return !other.as<GroupLayer>() && m_map.styleOf(other).visible && !scrolls(other);
    };
    const int index = m_map.layerIndex(layer.id);
    const auto self = m_map.layers.begin() + index;
    const bool isAboveOne = std::any_of(m_map.layers.begin(), self, isStill);
    const bool isBelowOne = std::any_of(self, m_map.layers.end(), isStill);
    if (isAboveOne && isBelowOne)
        m_job.task().warn(Tr::tr("Godot 3 cannot draw “%1”, which has parallax or repeats, between "
                                 "other layers. It lies behind or before them all.")
                              .arg(layer.name));
    const bool isInFront = isAboveOne && (!isBelowOne || m_map.styleOf(layer).parallax.x() > 1);
    return isInFront ? index : index - static_cast<int>(m_map.layers.size());
}

/// Empty for a mode that needs none, or that Godot lacks.
QByteArray LayerNodes::materialFor(BlendMode blend) {
    QByteArray& material = m_materials[blend];
    if (material.isEmpty() && blend == BlendMode::Add) {
        material = m_scene.beginResource("CanvasItemMaterial");
        m_scene.set("blend_mode", "1");
    } else if (material.isEmpty() && blend == BlendMode::Multiply) {
        const QByteArray shader = m_scene.beginResource("Shader");
        m_scene.set("code", text(multiplyingShader(isOld())));
        material = m_scene.beginResource("ShaderMaterial");
        m_scene.set("shader", shader);
    }
    return material;
}

Node& LayerNodes::addLayer(const Layer& layer, Place place, const QString& name,
                           const QByteArray& type) {
    Node& node = m_scene.add(*place.parent, name, type);
    setStyle(node, ExportJob::isShown(layer), layer.tint.value_or(0xffffffff), layer.opacity);
    if (const QByteArray material = materialFor(m_map.styleOf(layer).blend); !material.isEmpty())
        node.set("material", material);
    if (!place.position.isNull())
        node.set("position", vector(place.position));
    m_objects.describe(node, name, layer.className, layer.properties);
    return node;
}

Result<void> LayerNodes::addGrid(const Layer& layer, const GridLayer& content) {
    const Dialect& dialect = m_scene.dialect();
    const Layer* above = &layer == &m_map.layers.last() ? nullptr : &layer + 1;
    const auto joinsIn = [](const Layer& other) {
        return other.as<ObjectLayer>() || (other.as<GridLayer>() && other.as<GridLayer>()->sortByY);
    };
    const bool isMixed = content.sortByY && above && joinsIn(*above) &&
                         above->parent == layer.parent && !scrolls(layer) && !scrolls(*above);
    if (isMixed && m_sorters.contains(layer.id))
        m_sorters[above->id] = m_sorters[layer.id];
    Place place = placeOf(layer);
    const QPointF first = CellLayout::of(m_map.lattice(), dialect.version).position;
    Node* cells = nullptr;
    for (const Plane& plane : m_job.planes(layer)) {
        if (isMixed && plane.stage >= Stage::Cells && !m_sorters.contains(above->id)) {
            place.parent = &m_scene.add(*place.parent, layer.name + " sorted", dialect.sortingType);
            place.parent->lines += dialect.sortingSettings;
            m_sorters[above->id] = place.parent;
        }
        // Scripts find nodes by name, so a terrain gives its number, which never changes.
        const QString name =
            plane.terrain
                ? layer.name + " terrain " + QString::number(static_cast<int>(plane.terrain->id))
                : plane.name;
        Node& node = addLayer(layer, {place.parent, place.position + plane.offset + first}, name,
                              dialect.tileMapType);
        node.plane = &plane;
        if (m_mergesCollision || scrolls(layer))
            node.lines += dialect.intangibleSettings;
        cells = plane.stage == Stage::Cells ? &node : cells;
    }
    // All tiles of a Godot 3 tile map are on one physics layer, so the others need bodies.
    const bool needsBodies =
        m_mergesCollision || (isOld() && !m_map.tileset.physicsLayers.isEmpty());
    if (!cells || !needsBodies || scrolls(layer))
        return {};
    TW_ASSIGN(QList<Outlines> merged,
              mergedOutlines(m_map, layer, m_job.tiles().pictures(), m_job.task()));
    if (!m_mergesCollision)
        merged.removeIf([](const Outlines& outlines) { return outlines.physicsLayer.isEmpty(); });
    for (Outlines& outlines : merged) {
        for (QList<QPolygonF>* polygons : {&outlines.rings, &outlines.lines}) {
            for (QPolygonF& polygon : *polygons)
                polygon.translate(-first);
        }
    }
    addMergedBodies(m_scene, *cells, merged, m_mergesCollision, m_map.tileset);
    return {};
}

void LayerNodes::addObjects(const Layer& layer, const ObjectLayer& content) {
    const Dialect& dialect = m_scene.dialect();
    const bool isSorted = content.sortByY || m_sorters.contains(layer.id);
    Node& node =
        addLayer(layer, placeOf(layer), layer.name, isSorted ? dialect.sortingType : "Node2D");
    if (isSorted)
        node.lines += dialect.sortingSettings;
    const bool isBlended = !materialFor(m_map.styleOf(layer).blend).isEmpty();
    for (const MapObject& object : content.objects)
        m_objects.add(node, object, isBlended);
}

void LayerNodes::addPicture(const Layer& layer) {
    Node& node = addLayer(layer, placeOf(layer), layer.name, m_scene.dialect().spriteType);
    if (m_pictures.contains(layer.id))
        node.set("texture", m_pictures[layer.id].texture);
    node.set("centered", "false");
}

} // namespace tilewright::godot
