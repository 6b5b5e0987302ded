#pragma once

#include "core/formats/exporting/numbered_map.h"
#include "core/io/file_batch.h"
#include "core/look/layer_usage.h"

namespace tilewright {

/// One export under way: the numbered map, its files and its progress.
class ExportJob {
public:
    [[nodiscard]] static Result<ExportJob> start(const Map& map, const QString& path,
                                                 const ExportOptions& options, Task& task);
    ExportJob(NumberedMap numbered, QString path, int extrude, Task& task);

    const NumberedMap& tiles() const { return m_tiles; }
    const Map& map() const { return m_tiles.map(); }
    const QString& path() const { return m_path; }
    int extrude() const { return m_extrude; }
    Task& task() const { return *m_task; }
    const LayerUsage& usage() const { return m_usage; }
    /// `layer` must be one of `map()`'s, here and below.
    const LayerUsage& usage(const Layer& layer) const;
    const QList<Plane>& planes(const Layer& layer) const { return m_tiles.planesOf(layer); }
    /// Whether the layer's own eye is open. Regions are notes for the game, and never shown.
    static bool isShown(const Layer& layer);

    /// Adds a picture beside the export, and returns its name relative to the export.
    [[nodiscard]] Result<QString> addImage(const QString& key, const QImage& image);
    /// The same for an image layer. The name is empty if the layer has no picture.
    [[nodiscard]] Result<QString> addImageOf(const Layer& layer);
    /// Files are put in place in the order given, so open the export itself last.
    [[nodiscard]] Result<QIODevice*> open(const QString& path) { return m_files.open(path); }
    [[nodiscard]] Result<void> commit();

    /// Calls `visit(int y, std::span<const TileNumber>)` for each row. Fails when cancelled.
    template <typename Visit>
    [[nodiscard]] Result<void> forEachRow(const Plane& plane, Visit visit) {
        std::vector<TileNumber> row(plane.size.width);
        for (int y = 0; y < plane.size.height; ++y) {
            TW_TRY(advance(plane, y));
            m_tiles.readRow(plane, y, row);
            visit(y, std::span<const TileNumber>(row));
        }
        return {};
    }
    /// Reports having reached this row. Progress never goes back, so a plane may be read again.
    [[nodiscard]] Result<void> advance(const Plane& plane, int y);

private:
    NumberedMap m_tiles;
    QString m_path;
    int m_extrude;
    Task* m_task;
    FileBatch m_files;
    LayerUsage m_usage;
    /// By the layer's place in the map.
    QList<LayerUsage> m_layerUsages;
    const Plane* m_currentPlane = nullptr;
    int m_planesBegun = 0;
    int m_planeCount = 0;
};

} // namespace tilewright
