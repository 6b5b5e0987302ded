#pragma once

#include "app/state/file_watcher.h"
#include "app/state/stamp.h"
#include "app/state/viewport.h"
#include "core/art/tile_atlas.h"
#include "core/document/document.h"
#include "core/project/map_file.h"

#include <QFutureWatcher>

#include <typeindex>

namespace tilewright {

/// One open map, with all that the editor knows of it beyond its content.
/// The layer, stamp, objects and atlas are mended before anyone else hears of a change to the map.
class MapSession : public QObject {
    Q_OBJECT

public:
    /// `atlas`, if given, was built for this map, such as by the job that read it.
    MapSession(Map map, MapFile file, std::shared_ptr<const TileAtlas> atlas = nullptr);

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    /// The committed map.
    const Map& map() const { return m_document.map(); }
    Viewport& viewport() { return m_viewport; }
    const Viewport& viewport() const { return m_viewport; }

    /// Its stamps leave out a shared tileset, whose owner has that; see `Workspace::stored`.
    const MapFile& file() const { return m_file; }
    const QString& path() const { return m_file.path; }
    QString title() const;
    void setFile(const MapFile& file);
    void setFileStamps(const FileStamps& stamps);

    /// The pictures of `Document::shownMap()`. Never null. Sheets are read again when they change.
    const std::shared_ptr<const TileAtlas>& atlas() const { return m_atlas; }

    /// `noLayer` only in a map without layers.
    LayerId currentLayer() const { return m_currentLayer; }
    /// Null only in a map without layers.
    const Layer* layer() const { return map().layer(m_currentLayer); }
    /// It becomes the only one that is selected, unless it is the current one already.
    void setCurrentLayer(LayerId layer);
    /// The current layer, and then any others that commands are to reach with it.
    QList<LayerId> selectedLayers() const;
    /// The first becomes the current one. Sends `currentLayerChanged` for any change.
    void selectLayers(const QList<LayerId>& layers);
    /// The layer or group that is shown alone, or `noLayer`.
    LayerId soloLayer() const { return m_soloLayer; }
    void setSoloLayer(LayerId layer);

    /// Holds only terrains and sheets that the map has.
    const Stamp& stamp() const { return m_stamps.first(); }
    void setStamp(const Stamp& stamp) { setStamps({stamp}); }
    /// That stamp, and then any others that are painted at random with it. Never empty.
    const QList<Stamp>& stamps() const { return m_stamps; }
    void setStamps(const QList<Stamp>& stamps);
    /// The stamp's terrain, if it is a single cell of one.
    std::optional<TerrainId> currentTerrain() const;
    void setCurrentTerrain(TerrainId terrain);
    /// The same of each stamp.
    QList<TerrainId> chosenTerrains() const;

    /// Objects that exist, on any layer.
    const QList<ObjectId>& selectedObjects() const { return m_selectedObjects; }
    void setSelectedObjects(const QList<ObjectId>& objects);

    /// The cell of the current layer that is under the pointer, if that is inside the map.
    std::optional<CellPos> hoveredCell() const { return m_hoveredCell; }
    void setHoveredCell(std::optional<CellPos> cell);

    /// Those of the warnings from writing to `path` that the last writing there did not give.
    QStringList unheardWarnings(const QString& path, QStringList warnings) {
        const QStringList heard = std::exchange(m_warnings[path], warnings);
        warnings.removeIf([&](const QString& warning) { return heard.contains(warning); });
        return warnings;
    }

    /// A feature's own data for this map, made on first use. Each feature uses a type of its own.
    template <typename Data>
    Data& data() const {
        std::shared_ptr<void>& slot = m_featureData[typeid(Data)];
        if (!slot)
            slot = std::make_shared<Data>();
        return *static_cast<Data*>(slot.get());
    }

signals:
    /// Its path, format or title.
    void fileChanged();
    void fileStampsChanged();
    void atlasChanged();
    void currentLayerChanged();
    void soloLayerChanged();
    /// Also sent when the same one is chosen again.
    void stampChanged();
    void selectedObjectsChanged();
    void hoveredCellChanged();

private:
    void followMap(const ChangeSet& changes);
    void rebuildAtlas();
    void reloadSheets(const QStringList& changedFiles);
    void keepLayersValid();
    void keepStampValid();

    Document m_document;
    MapFile m_file;
    Viewport m_viewport;
    std::shared_ptr<const TileAtlas> m_atlas;
    /// The image layers' sources when the atlas was built.
    QMap<LayerId, ImageSource> m_layerImages;
    FileWatcher m_sheetWatcher;
    /// Sheets that a worker is reading again. Only its latest run counts.
    QStringList m_reloading;
    QFutureWatcher<Result<std::shared_ptr<const TileAtlas>>> m_reload;
    LayerId m_currentLayer = noLayer;
    /// Where the current layer last stood, to choose its neighbour when it is deleted.
    int m_currentLayerIndex = 0;
    LayerId m_soloLayer = noLayer;
    QList<LayerId> m_otherLayers;
    QList<Stamp> m_stamps{Stamp()};
    QList<ObjectId> m_selectedObjects;
    std::optional<CellPos> m_hoveredCell;
    QMap<QString, QStringList> m_warnings;
    mutable std::map<std::type_index, std::shared_ptr<void>> m_featureData;
};

} // namespace tilewright
