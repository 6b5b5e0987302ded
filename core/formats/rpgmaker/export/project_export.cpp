#include "core/formats/rpgmaker/export/project_export.h"

#include "core/base/tr.h"
#include "core/formats/exporting/export_names.h"
#include "core/formats/rpgmaker/conventions.h"
#include "core/formats/rpgmaker/events.h"
#include "core/formats/rpgmaker/export/export_sheets.h"
#include "core/formats/rpgmaker/map_list.h"
#include "core/formats/rpgmaker/map_writer.h"
#include "core/formats/rpgmaker/passages.h"
#include "core/formats/rpgmaker/planes.h"
#include "core/formats/rpgmaker/tile_ids.h"
#include "core/io/file_batch.h"
#include "core/io/files.h"
#include "core/terrain/neighbourhood.h"

#include <QDir>

namespace tilewright::rpgmaker {
namespace {

/// The shape that shows a cell's borders in the family of its kind.
int exportedShape(const Map& map, const CellGrid& cells, CellPos pos, const Terrain& terrain,
                  Family family) {
    const int shape = std::min(cells.at(pos).shape(), terrain.shapeCount() - 1);
    if (terrain.family == family)
        return shape;
    if (terrain.family == Family::Corner)
        return autotile::shapeOf(family, maskAt(map, cells, pos));
    const int vertical =
        terrain.family == Family::Waterfall ? autotile::north | autotile::south : 0;
    return autotile::shapeOf(family, autotile::maskOf(terrain.family, shape) | vertical |
                                         (autotile::surrounded ^ autotile::allSides));
}

/// Folders made for an export, which go again if it leaves them empty.
class NewFolders {
public:
    NewFolders() = default;
    ~NewFolders() {
        for (const QString& folder : std::as_const(m_made))
            QDir().rmdir(folder);
    }
    Q_DISABLE_COPY_MOVE(NewFolders)

    void makeFor(const QString& path) {
        const QString folder = QFileInfo(path).absolutePath();
        if (QFileInfo::exists(folder) || folder == path)
            return;
        makeFor(folder);
        if (QDir().mkdir(folder))
            m_made.prepend(folder);
    }

private:
    QStringList m_made;
};

class ProjectExport {
public:
    ProjectExport(const Map& map, const NewMap& target, Task& task)
        : m_map(map),
          m_target(target),
          m_task(task),
          m_maker(target.maker),
          m_project(Project::around(target.path, target.maker)),
          m_codec(Codec::of(target.maker)),
          m_stem(QFileInfo(target.path).completeBaseName()) {
        if (m_target.name.isEmpty())
            m_target.name = m_stem;
        m_tilesetName = m_target.name;
    }

    Result<QStringList> run() {
        const int tileSide = m_project.tileSide();
        m_plan = planExport(m_map, m_maker, tileSide);
        if (!m_plan.obstacles.isEmpty())
            return fail(ErrorCode::Unsupported, m_plan.obstacles.join(u' '), m_target.path);
        TW_ASSIGN(const DataFile tilesets, m_project.readData("Tilesets"));
        TW_TRY(takeOverEarlierExport(tilesets));
        TW_ASSIGN(const auto images, drawSheets(m_map, m_plan, m_maker, tileSide));
        TW_TRY(m_task.advance(0.5));

        TilesetRecord tileset{.name = m_tilesetName, .flags = flags()};
        tileset.images.resize(m_maker == Maker::Xp ? xpSlots + 1 : 9);
        for (const int slot : images.keys()) {
            const MakerFacts& facts = factsOf(m_maker);
            tileset.images[slot] = imagePrefix() + QString::number(slot + 1);
            const QString path = m_project.imagePath(
                slot < xpSlots ? facts.autotileFolder : facts.tilesetFolder, tileset.images[slot]);
            m_folders.makeFor(path);
            TW_TRY(m_batch.addPng(path, images[slot]));
        }
        m_folders.makeFor(m_target.path);
        TW_TRY(replace(tilesets, m_codec->withTileset(tilesets, m_record.tilesetId, tileset)));
        TW_TRY(replace(m_file, mapBytes()));
        TW_TRY(addToIndex());
        TW_TRY(m_task.advance(0.9));
        TW_TRY(m_batch.commit());
        return m_plan.notes;
    }

private:
    /// Names our images, and so tells a tileset that an export of this file made.
    QString imagePrefix() const {
        const int id = mapIdOf(m_target.path);
        const int number = id > 0 ? id : 10000 + qChecksum(m_stem.toUtf8());
        return fileKey("tilewright", number, id > 0 ? QString() : m_stem) + u'_';
    }

    Result<void> takeOverEarlierExport(const DataFile& tilesetFile) {
        TW_ASSIGN(const auto tilesets, m_codec->readTilesets(tilesetFile));
        m_record.tilesetId = tilesets.isEmpty() ? 1 : tilesets.lastKey() + 1;
        for (const int id : tilesets.keys()) {
            if (std::ranges::any_of(tilesets[id].images, [&](const QString& name) {
                    return name.startsWith(imagePrefix());
                }))
                m_record.tilesetId = id;
        }
        m_file.path = m_target.path;
        if (QFileInfo(m_file.path).size() == 0)
            return {};
        TW_ASSIGN(m_file.bytes, readFile(m_file.path, maxDataFileBytes));
        const Result<MapRecord> present = m_codec->readMap(m_file);
        if (present && present->tilesetId == m_record.tilesetId &&
            tilesets.contains(m_record.tilesetId)) {
            m_record = *present;
            m_tilesetName = tilesets[m_record.tilesetId].name;
            return {};
        }
        TW_ASSIGN(const int id, m_project.unusedMapId());
        return fail(
            ErrorCode::InvalidArgument,
            Tr::tr("The project has another map in this file. Export as a new map, such as %1.")
                .arg(QFileInfo(m_project.mapPath(id)).fileName()),
            m_file.path);
    }

    std::vector<int> flags() const {
        const int xpRows = std::max(1, static_cast<int>(m_plan.tileIds.size() + 7) / 8);
        std::vector<int> flags(m_maker == Maker::Xp ? autotile::xpFirstPlainTileId + 8 * xpRows
                                                    : vxTileIds);
        flags.front() = m_maker == Maker::Xp ? 0 : starFlag;
        const auto passage = [this](bool blocks, bool isWater) {
            const int vehicles =
                (isWater ? 0 : landFlags) | (blocks || isWater ? noLandingFlag : 0);
            return (blocks ? blockedFlags : 0) | (m_maker == Maker::Xp ? 0 : vehicles);
        };
        for (const TerrainId id : m_plan.kinds.keys()) {
            const Terrain& terrain = *m_map.tileset.terrain(id);
            const int kind = m_plan.kinds[id];
            const bool isWater =
                kind < autotileImages[1].firstKind && terrain.family != Family::Waterfall;
            std::fill_n(flags.begin() + autotileId(m_maker, kind, 0), autotile::maxShapeCount,
                        passage(m_map.tileset.isSolid(Cell::ofTerrain(id)), isWater) |
                            (terrain.maker.table ? tableFlag : 0));
        }
        for (const PlainUse& use : m_plan.tileIds.keys())
            flags[m_plan.tileIds[use]] = passage(use.second, false);
        return flags;
    }

    /// A map from the same maker brings its events and settings along.
    Result<QByteArray> mapBytes() {
        DataFile base = m_file;
        if (cameFrom(m_map, m_maker)) {
            TW_ASSIGN(const Origin origin, Origin::of(m_map, base.path));
            base.bytes = origin.bytes;
            TW_ASSIGN(const MapRecord stored, m_codec->readMap(base));
            m_record.scrollType = stored.scrollType;
            if (std::ranges::any_of(objectsOf(m_map), showsTile))
                m_task.warn(Tr::tr("Some events show a tile. Choose their pictures again in RPG "
                                   "Maker, as the map has a new tileset."));
            m_record.events = editedEvents(m_map, stored.events, origin, m_task);
        } else {
            storeObjects();
        }
        storeCells();
        return m_codec->writeMap(base, m_record);
    }

    void storeCells() {
        if (m_record.size != m_map.size || m_record.planes != factsOf(m_maker).planes) {
            m_record.size = m_map.size;
            m_record.planes = factsOf(m_maker).planes;
            m_record.values.assign(m_map.size.area() * m_record.planes, 0);
        }
        // Shadows and regions painted in the maker stay, unless the map brings its own.
        std::fill_n(m_record.values.begin(), m_map.size.area() * factsOf(m_maker).tilePlanes, 0);
        if (!layersWithRole(m_map, GridRole::Shadows).isEmpty())
            storeMarkers(m_record, m_map, m_maker);
        if (scrollTypeOf(m_map.outside) != 0)
            m_record.scrollType = scrollTypeOf(m_map.outside);
        for (int plane = 0; plane < m_plan.planes.size(); ++plane) {
            if (const std::optional<GroundPlane>& ground = m_plan.planes[plane].ground) {
                for (const auto [pos, terrain, mask] : *ground) {
                    const int kind = m_plan.kinds[terrain];
                    m_record.values[m_record.indexOf(plane, pos)] = autotileId(
                        m_maker, kind, autotile::shapeOf(familyOfKind(m_maker, kind), mask));
                }
                continue;
            }
            const CellGrid& cells = *m_map.grid(m_plan.planes[plane].layer);
            cells.forEachFilledCell([&](CellPos pos, Cell cell) {
                int& value = m_record.values[m_record.indexOf(plane, pos)];
                if (cell.isTile()) {
                    value = m_plan.tileIds[{cell.bits(), blocksAt(m_map, m_plan, plane, pos)}];
                } else if (const Terrain* terrain = m_map.tileset.terrain(cell.terrain())) {
                    const int kind = m_plan.kinds[terrain->id];
                    value = autotileId(
                        m_maker, kind,
                        exportedShape(m_map, cells, pos, *terrain, familyOfKind(m_maker, kind)));
                }
            });
        }
    }

    /// An object moves the event of its name, if an earlier export left one, or else adds one.
    void storeObjects() {
        QMap<int, EventRecord>& events = m_record.events;
        QMap<QString, QList<int>> unclaimed;
        for (const int id : events.keys())
            unclaimed[events[id].name].append(id);
        for (const MapObject& object : objectsOf(m_map)) {
            const EventRecord event = eventFor(object, m_map);
            if (!m_map.bounds().contains(event.pos))
                m_task.warn(Tr::tr("Objects outside the map are left out."));
            else if (QList<int>& ids = unclaimed[event.name]; !ids.isEmpty())
                events[ids.takeFirst()] = event;
            else
                events[events.isEmpty() ? 1 : events.lastKey() + 1] = event;
        }
    }

    Result<void> addToIndex() {
        const int id = mapIdOf(m_target.path);
        if (id == 0) {
            m_plan.notes += Tr::tr("RPG Maker lists only maps with names like Map001.%1.")
                                .arg(factsOf(m_maker).extension);
            return {};
        }
        TW_ASSIGN(const DataFile file, m_project.readData("MapInfos"));
        TW_ASSIGN(auto index, m_codec->readIndex(file));
        if (index.contains(id))
            return {};
        IndexRecord entry{.name = m_target.name, .order = 1};
        for (const IndexRecord& other : index)
            entry.order = std::max(entry.order, std::min(other.order, 1 << 29) + 1);
        index[id] = entry;
        return replace(file, m_codec->withIndex(file, index));
    }

    Result<void> replace(const DataFile& file, const Result<QByteArray>& bytes) {
        TW_TRY(bytes);
        return addWithBackup(m_batch, file, *bytes);
    }

    const Map& m_map;
    NewMap m_target;
    Task& m_task;
    Maker m_maker;
    Project m_project;
    std::unique_ptr<Codec> m_codec;
    QString m_stem;
    QString m_tilesetName;
    ExportPlan m_plan;
    DataFile m_file;
    MapRecord m_record;
    /// Outlives the batch, whose temporary files must go first.
    NewFolders m_folders;
    FileBatch m_batch;
};

} // namespace

bool fitsTilesetOf(const Project& project, const Map& map) {
    if (!cameFrom(map, project.maker) || map.tileSize.width() != project.tileSide())
        return false;
    const auto own = project.readData("Tilesets").and_then([&](const DataFile& file) {
        return ownTilesetIn(file, map);
    });
    Task trial;
    return own && own->has_value() && makerMapBytes(map, {}, trial).has_value();
}

Result<QStringList> exportIntoProject(const Map& map, const NewMap& target, Task& task) {
    const Project project = Project::around(target.path, target.maker);
    const int id = mapIdOf(target.path);
    if (id == 0 || QFileInfo::exists(target.path) || !fitsTilesetOf(project, map))
        return ProjectExport(map, target, task).run();
    TW_ASSIGN(const QByteArray bytes, makerMapBytes(map, target.path, task));
    TW_TRY(addingMap(project, {id, target.name.isEmpty() ? mapStem(id) : target.name}, bytes)
               .and_then(&ProjectEdit::apply));
    return QStringList();
}

} // namespace tilewright::rpgmaker
