#pragma once

#include "core/formats/exporting/export_job.h"
#include "core/formats/godot/scene.h"
#include "core/formats/godot/tile_sources.h"

namespace tilewright::godot {

/// Makes the nodes of objects, and gives any node its name, class and values.
class ObjectNodes {
public:
    /// Adds the scenes of object types to `scene`, which must not be open yet. `textures` has the
    /// references to each source's images.
    ObjectNodes(Scene& scene, ExportJob& job, const TileSources& sources,
                const QList<QByteArrayList>& textures);

    /// With `isBlended`, it is drawn with the material of its parent.
    void add(Node& parent, const MapObject& object, bool isBlended);
    /// `values` must outlive this.
    void describe(Node& node, const QString& name, const QString& className,
                  const Properties& values);
    /// After the last of those: turns references to objects into paths of nodes.
    void link();

private:
    struct Described {
        Node* node;
        const Properties* values;
    };

    QByteArray addSceneOf(const ClassType& type, const QString& file);
    void addParts(Node& node, const MapObject& object, bool isBlended);
    Node* addSprite(Node& parent, const MapObject& object);

    Scene& m_scene;
    ExportJob& m_job;
    const TileSources& m_sources;
    const QList<QByteArrayList>& m_textures;
    /// By class.
    QHash<QString, QByteArray> m_scenes;
    std::map<ObjectId, const Node*> m_nodes;
    QList<Described> m_described;
    QList<Described> m_instances;
};

} // namespace tilewright::godot
