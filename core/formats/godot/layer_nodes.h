#pragma once

#include "core/formats/godot/object_nodes.h"

namespace tilewright::godot {

/// Makes the nodes of a map's layers, with their parallax, blending, sorting and merged collision.
class LayerNodes {
public:
    /// `scene` must not be open yet.
    LayerNodes(Scene& scene, ExportJob& job, ObjectNodes& objects, bool mergesCollision);

    /// Before the scene is opened.
    [[nodiscard]] Result<void> addImages();
    [[nodiscard]] Result<void> addAll(Node& root);

private:
    /// Where a layer's nodes go.
    struct Place {
        Node* parent;
        QPointF position;
    };
    struct Picture {
        QByteArray texture;
        QSize size;
    };

    bool isOld() const { return m_scene.dialect().version == 3; }
    bool scrolls(const Layer& layer) const;
    Place placeOf(const Layer& layer);
    QSize repeatOf(const Layer& layer) const;
    Place addParallax2D(Node& parent, const Layer& layer);
    Place addParallaxBackground(Node& parent, const Layer& layer);
    int canvasLayerOf(const Layer& layer) const;
    QByteArray materialFor(BlendMode blend);
    Node& addLayer(const Layer& layer, Place place, const QString& name, const QByteArray& type);
    [[nodiscard]] Result<void> addGrid(const Layer& layer, const GridLayer& content);
    void addObjects(const Layer& layer, const ObjectLayer& content);
    void addPicture(const Layer& layer);

    Scene& m_scene;
    ExportJob& m_job;
    const Map& m_map;
    ObjectNodes& m_objects;
    bool m_mergesCollision;
    QSize m_window;
    std::map<LayerId, Picture> m_pictures;
    std::map<LayerId, Node*> m_groups;
    /// By each layer that is sorted among the tiles beneath it.
    std::map<LayerId, Node*> m_sorters;
    std::map<BlendMode, QByteArray> m_materials;
};

} // namespace tilewright::godot
