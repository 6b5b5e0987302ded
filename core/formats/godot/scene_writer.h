#pragma once

#include "core/formats/exporting/export_job.h"
#include "core/formats/exporting/export_names.h"
#include "core/formats/exporting/text_output.h"
#include "core/formats/godot/scene_values.h"
#include "core/formats/godot/tile_sources.h"

namespace tilewright::godot {

/// The words in which Godot 3 and 4 differ.
struct Dialect {
    int format = 0;
    QByteArray textureType;
    QByteArray pointArrayType;
    QByteArray spriteType;
    QByteArray markerType;
    QByteArray tileMapType;
    QByteArray sortingType;
    /// Lines for the root node, and for a node that sorts its children by y.
    QByteArray rootSettings;
    QByteArray sortingSettings;
    /// Put around a resource's number to make its id.
    QByteArray idQuote;
};

/// Writes a scene's frame and its nodes. A subclass for each Godot adds the tile set and cells.
class SceneWriter {
public:
    SceneWriter(ExportJob& job, const TileSources& sources, Dialect dialect);
    virtual ~SceneWriter() = default;
    Q_DISABLE_COPY_MOVE(SceneWriter)

    [[nodiscard]] Result<void> write();

protected:
    /// The images of a source: one in all, or one for each frame.
    [[nodiscard]] virtual Result<QList<QImage>> imagesOf(const TileSource& source) const = 0;
    /// Writes the tile set and what it needs, and returns the reference to it.
    virtual QByteArray writeTileSet() = 0;
    [[nodiscard]] virtual Result<void> writeCells(const Plane& plane) = 0;
    virtual void writeMetadata(const Entries& entries) = 0;

    /// Such tiles need sorting by y, or Godot draws them block by block and column by column.
    bool hasOverlappingTiles(const Plane& plane) const;

    /// Starts a sub-resource, and returns the reference to it.
    QByteArray beginResource(const char* type);
    void set(QByteArrayView key, QByteArrayView value) { out() << key << " = " << value << '\n'; }
    TextOutput& out() { return *m_out; }
    ExportJob& job() const { return m_job; }
    const TileSources& sources() const { return m_sources; }
    /// References to the images of the source at this place in `sources().all()`.
    const QByteArrayList& texturesOf(int source) const { return m_sourceTextures[source]; }

private:
    /// A node that others are added to.
    struct Parent {
        QString path;
        UniqueNames childNames;
    };

    [[nodiscard]] Result<void> addImages();
    QByteArray addTexture(const QString& file);
    QByteArray idText(int number) const;
    void writeCurves();
    Parent beginNode(Parent& parent, const QString& name, const QByteArray& type);
    Parent beginLayer(const Layer& layer, const QString& name, const QByteArray& type,
                      QPoint offset = {});
    void describe(const QString& name, const QString& className, const Properties& values,
                  Entries entries = {});
    [[nodiscard]] Result<void> writeLayer(const Layer& layer, const QByteArray& tileSet);
    void writeObjects(const Layer& layer, const ObjectLayer& content);
    void writeObject(Parent& parent, const MapObject& object);
    void writeSprite(Parent& parent, const MapObject& object);

    ExportJob& m_job;
    const TileSources& m_sources;
    Dialect m_dialect;
    std::unique_ptr<TextOutput> m_out;
    QStringList m_textureFiles;
    QList<QByteArrayList> m_sourceTextures;
    std::map<LayerId, QByteArray> m_layerTextures;
    std::map<const MapObject*, QByteArray> m_curves;
    std::map<LayerId, Parent> m_groups;
    int m_resourceCount = 0;
};

/// The whole of an export, for either subclass.
template <typename Writer>
[[nodiscard]] Result<void> exportScene(const Map& map, const QString& path,
                                       const ExportOptions& options, Task& task) {
    TW_ASSIGN(ExportJob job, ExportJob::start(map, path, options, task));
    TW_ASSIGN(const TileSources sources, TileSources::of(job.tiles()));
    TW_TRY(Writer(job, sources).write());
    return job.commit();
}

} // namespace tilewright::godot
