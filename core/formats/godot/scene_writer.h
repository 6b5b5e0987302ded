#pragma once

#include "core/formats/exporting/effective_map.h"
#include "core/formats/exporting/export_job.h"
#include "core/formats/godot/scene.h"
#include "core/formats/godot/tile_sources.h"

namespace tilewright::godot {

/// A TileSet in a file of its own. Names are relative to the scenes, which lie beside it.
struct SharedTileSet {
    /// Empty where each scene has its own.
    QString file{};
    /// The first image of each source.
    QStringList images{};
};

/// Writes a scene's frame and its nodes. A subclass for each Godot adds the tile set and cells.
class SceneWriter {
public:
    SceneWriter(ExportJob& job, const TileSources& sources, Dialect dialect);
    virtual ~SceneWriter() = default;
    Q_DISABLE_COPY_MOVE(SceneWriter)

    /// The members of `place` become metadata of the root.
    [[nodiscard]] Result<void> write(bool mergesCollision, const SharedTileSet& shared = {},
                                     const QJsonObject& place = {});
    /// Writes only the tile set, as a resource.
    [[nodiscard]] Result<SharedTileSet> writeTileSetFile();

protected:
    /// The images of a source: one in all, or one for each frame.
    [[nodiscard]] virtual Result<QList<QImage>> imagesOf(const TileSource& source) const = 0;
    /// Writes the tile set and what it needs, and returns the reference to it.
    virtual QByteArray writeTileSet() = 0;
    [[nodiscard]] virtual Result<void> writeCells(const Plane& plane) = 0;
    virtual void writeMetadata(const Entries& entries) = 0;

    /// Such tiles need sorting by y, or Godot draws them block by block and column by column.
    bool hasOverlappingTiles(const Plane& plane) const;
    /// Whether they are sorted by their bottom edges among objects.
    static bool sortsAmongObjects(const Plane& plane);
    /// The tile set's metadata that names its physics layers, if it has any.
    Entries physicsLayerNames() const;

    QByteArray beginResource(const char* type) { return m_scene.beginResource(type); }
    void set(QByteArrayView key, QByteArrayView value) { m_scene.set(key, value); }
    TextOutput& out() { return m_scene.out(); }
    ExportJob& job() const { return m_job; }
    const TileSources& sources() const { return m_sources; }
    /// References to the images of the source at this place in `sources().all()`.
    const QByteArrayList& texturesOf(int source) const { return m_sourceTextures[source]; }

private:
    [[nodiscard]] Result<void> addAtlasImages();
    void nameImagesOfObjects(const SharedTileSet& shared);

    ExportJob& m_job;
    const TileSources& m_sources;
    Scene m_scene;
    QList<QByteArrayList> m_sourceTextures;
    QStringList m_firstImages;
};

/// The whole of an export, for either subclass.
template <typename Writer>
[[nodiscard]] Result<void> exportScene(const Map& map, const QString& path,
                                       const ExportOptions& options, Task& task) {
    TW_ASSIGN(ExportJob job, ExportJob::start(withEffectiveValues(map), path, options, task));
    TW_ASSIGN(const TileSources sources, TileSources::of(job.tiles()));
    TW_TRY(Writer(job, sources).write(options.mergedCollision));
    return job.commit();
}

} // namespace tilewright::godot
