#include "core/formats/godot/project_scenes.h"

#include "core/base/tr.h"
#include "core/flatten/rules_as_tiles.h"
#include "core/formats/exporting/flipped_copies.h"
#include "core/formats/godot/godot3_export.h"
#include "core/formats/godot/godot4_export.h"
#include "core/formats/godot/scene_writer.h"
#include "core/formats/losses.h"
#include "core/formats/registry.h"
#include "core/world/common_tileset.h"

#include <QJsonArray>

#include <set>

namespace tilewright::godot {
namespace {

/// The scenes that share one TileSet.
///
/// That holds every map's terrains and sheets, and the border tiles that any of them shows. New
/// ones go at its end, so that scenes which have not changed need not be looked at.
class SceneGroup {
public:
    SceneGroup(ProjectExportJob& job, const Format& format, QString path, QList<ProjectMap> maps)
        : m_job(job),
          m_format(format),
          m_path(std::move(path)),
          m_maps(std::move(maps)),
          m_notes(job.notes().value(QFileInfo(m_path).fileName()).toObject()) {}

    Result<void> write() {
        QStringList digests;
        for (const ProjectMap& entry : std::as_const(m_maps))
            digests.append(m_job.digestOfMap(entry.id));
        if (!m_job.isUpToDate(m_path, digestOf(digests)) || !outdatedMaps().isEmpty()) {
            m_job.outdate(m_path);
            TW_TRY(gatherTilesets());
            TW_TRY(gatherBorders());
            m_job.notes()[QFileInfo(m_path).fileName()] = m_notes;
        }
        TW_TRY(m_job.write(m_path, digestOf(digests),
                           [this](Task& task) { return writeTileSet(task); }));
        for (const ProjectMap& entry : std::as_const(m_maps))
            TW_TRY(m_job.write(m_job.pathOf(entry.id), m_job.digestOfMap(entry.id),
                               [&](Task& task) { return writeScene(entry, task); }));
        return {};
    }

private:
    QList<MapId> outdatedMaps() const {
        QList<MapId> ids;
        for (const ProjectMap& entry : m_maps) {
            if (!m_job.isUpToDate(m_job.pathOf(entry.id), m_job.digestOfMap(entry.id)))
                ids.append(entry.id);
        }
        return ids;
    }

    void outdateAll() const {
        for (const ProjectMap& entry : m_maps)
            m_job.outdate(m_job.pathOf(entry.id));
    }

    static Result<Map> forScene(const Map& flat) {
        TW_ASSIGN(const Map map,
                  withTurnedHexagonsCopied(withoutUnusedSheets(withEffectiveValues(flat))));
        return map.conventions->expectsMissingArt()
                   ? withoutIdleTerrains(map, *TileAtlas::build(map))
                   : map;
    }

    Result<Map> sceneMap(MapId id) {
        TW_TRY(m_job.task().advance(m_job.task().fraction()));
        TW_ASSIGN(const Map map, m_job.exportedMap(id, m_unheard));
        TW_TRY(checkGridFits(map, m_format, m_job.pathOf(id)));
        return withRulesAsTiles(map, m_unheard).and_then(forScene);
    }

    /// Reads the maps that have changed, and of the others one for each different tileset.
    Result<void> gatherTilesets() {
        const QList<MapId> outdated = outdatedMaps();
        const QJsonObject known = m_notes.value("tilesets").toObject();
        QJsonObject ofMaps;
        QStringList seen;
        for (const ProjectMap& entry : std::as_const(m_maps)) {
            const QString key = QString::number(static_cast<int>(entry.id));
            QString art = known[key].toString();
            if (outdated.contains(entry.id) || !seen.contains(art)) {
                TW_ASSIGN(const Map map, sceneMap(entry.id));
                art = m_job.artOf(map);
                // One for which there is no room gets a TileSet of its own.
                if (!seen.contains(art)) {
                    seen.append(art);
                    std::ignore = m_common.adopt(map);
                    m_model.tileSize = map.tileSize;
                    m_model.gridShape = map.gridShape;
                }
            }
            ofMaps[key] = art;
        }
        m_model.tileset = m_common.tileset();
        const QString all = m_job.artOf(m_model);
        if (m_notes.value("common") != all) {
            outdateAll();
            m_notes = {{"common", all}};
        }
        m_notes["tilesets"] = ofMaps;
        TW_ASSIGN(NumberedMap tiles, NumberedMap::common(m_model, m_unheard));
        m_tiles = std::make_unique<NumberedMap>(std::move(tiles));
        return {};
    }

    Result<void> addBordersOf(const QList<MapId>& ids, const NumberedMap& bare) {
        std::set<DerivedTiles::Key> present(m_borders.cbegin(), m_borders.cend());
        for (const MapId id : ids) {
            TW_ASSIGN(const Map map, sceneMap(id));
            const Result<Map> adopted = m_common.adopt(map);
            if (!adopted)
                continue;
            TW_ASSIGN(const NumberedMap numbered, bare.numbering(*adopted, m_unheard));
            for (const DerivedTiles::Key& key : numbered.derivedTiles().keys()) {
                if (present.insert(key).second)
                    m_borders.append(key);
            }
        }
        return {};
    }

    Result<void> gatherBorders() {
        for (const QJsonValue json : m_notes.value("borders").toArray())
            m_borders.append(
                {ShownTile(Cell::fromBits(static_cast<std::uint32_t>(json[0].toInteger()))),
                 json[1].toInt()});
        const qsizetype formerCount = m_borders.size();
        NumberedMap& tiles = *m_tiles;
        TW_TRY(addBordersOf(outdatedMaps(), tiles));
        tiles.shareAllImages(m_path, m_job.options().extrude);
        tiles.setDerivedTiles(m_borders);
        TW_ASSIGN(m_sources, TileSources::of(tiles));
        if (m_notes.value("places") != placesOfBorders(formerCount))
            outdateAll();
        QJsonArray borders;
        for (const auto& [tile, variant] : std::as_const(m_borders))
            borders.append(QJsonArray{qint64{tile.bits()}, variant});
        m_notes["borders"] = borders;
        m_notes["places"] = placesOfBorders(m_borders.size());
        return {};
    }

    QString placesOfBorders(qsizetype count) const {
        const NumberedMap& tiles = *m_tiles;
        QStringList places;
        for (const auto& [tile, variant] : m_borders.first(count)) {
            const TilePlace& place = m_sources.placeOf(tiles.atlases().last().firstNumber +
                                                       tiles.derivedTiles().indexOf(tile, variant));
            places.append(
                QString::asprintf("%d %d %d", place.sourceId, place.pos.column, place.pos.row));
        }
        return digestOf(places);
    }

    std::unique_ptr<SceneWriter> writerFor(ExportJob& job) const {
        return m_format.id == u"godot3" ? godot3Writer(job, m_sources)
                                        : godot4Writer(job, m_sources);
    }

    Result<void> writeTileSet(Task& task) {
        ExportJob job(*m_tiles, m_path, m_job.options().extrude, task);
        TW_ASSIGN(m_shared, writerFor(job)->writeTileSetFile());
        return job.commit();
    }

    Result<void> writeScene(const ProjectMap& entry, Task& task) {
        const QString path = m_job.pathOf(entry.id);
        TW_ASSIGN(const Map map, m_job.exportedMap(entry.id, task));
        return writeMapBy(m_format, map, path, task, [&](const Map& flat) -> Result<void> {
            TW_ASSIGN(const Map ready, forScene(flat));
            const Result<Map> adopted = m_common.adopt(ready);
            if (!adopted) {
                task.warn(Tr::tr("“%1” has a TileSet of its own, since the shared one is full.")
                              .arg(entry.name));
                return m_format.write(flat, path, m_job.options(), task);
            }
            TW_ASSIGN(NumberedMap numbered, m_tiles->numbering(*adopted, task));
            ExportJob job(std::move(numbered), path, m_job.options().extrude, task);
            TW_TRY(writerFor(job)->write(m_job.options().mergedCollision, m_shared,
                                         m_job.placeJson(entry)));
            return job.commit();
        });
    }

    ProjectExportJob& m_job;
    const Format& m_format;
    QString m_path;
    QList<ProjectMap> m_maps;
    QJsonObject m_notes;
    /// What it would say is said when each scene is written.
    Task m_unheard;
    CommonTileset m_common;
    Map m_model;
    std::unique_ptr<NumberedMap> m_tiles;
    QList<DerivedTiles::Key> m_borders;
    TileSources m_sources;
    SharedTileSet m_shared;
};

} // namespace

Result<void> writeScenes(ProjectExportJob& job, const Format& format, const QString& name) {
    QMap<QString, QList<ProjectMap>> byLattice;
    for (const ProjectMap& entry : job.project().maps)
        byLattice[job.latticeOf(entry.id)].append(entry);
    for (const auto [lattice, maps] : std::as_const(byLattice).asKeyValueRange()) {
        const QString stem = byLattice.size() == 1 ? name : name + u'-' + lattice;
        const QString path = job.mapFolder().filePath(stem + ".tres");
        // With its notes gone, all scenes are written again, and name this file.
        if (!job.hasWritten(path))
            job.notes().remove(stem + ".tres");
        TW_TRY(SceneGroup(job, format, path, maps).write());
    }
    return {};
}

} // namespace tilewright::godot
