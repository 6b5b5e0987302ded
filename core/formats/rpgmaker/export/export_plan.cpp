#include "core/formats/rpgmaker/export/export_plan.h"

#include "core/base/tr.h"
#include "core/formats/losses.h"
#include "core/formats/registry.h"
#include "core/formats/rpgmaker/conventions.h"
#include "core/formats/rpgmaker/events.h"
#include "core/formats/rpgmaker/tile_ids.h"

#include <set>

namespace tilewright::rpgmaker {
namespace {

/// The kinds in `columns` of the rows of eight that start at `first`, `first + step` and so on.
QList<int> kindsInRows(int first, int end, int step, std::pair<int, int> columns = {0, 8}) {
    QList<int> kinds;
    for (int row = first; row < end; row += step) {
        for (int column = columns.first; column < columns.second; ++column)
            kinds.append(row + column);
    }
    return kinds;
}

/// The kinds that can show a terrain, best first, and what to call them.
struct Pool {
    QList<int> kinds;
    QString name;
};

Pool poolFor(const Terrain& terrain, Maker maker) {
    if (maker == Maker::Xp)
        return {kindsInRows(0, 1, 1, {0, xpSlots}), Tr::tr("autotiles")};
    if (terrain.family == Family::Waterfall)
        return {{5, 7, 9, 11, 13, 15}, Tr::tr("waterfalls")};
    const WallRole role = terrain.maker.wallRole;
    if (terrain.family == Family::Wall) {
        const QList<int> roofs = kindsInRows(48, 80, 16);
        const QList<int> walls = kindsInRows(56, 80, 16);
        const QList<int> sides = kindsInRows(88, 128, 16);
        return {role == WallRole::Roof   ? roofs + walls + sides
                : role == WallRole::Wall ? walls + sides + roofs
                                         : sides + walls + roofs,
                Tr::tr("walls and roofs")};
    }
    if (terrain.playedFrames().size() > 1)
        return {{0, 4, 6, 8, 10, 12, 14, 1}, Tr::tr("animated floors")};
    const QList<int> grounds = kindsInRows(16, 48, 8, {0, 4});
    const QList<int> overlays = kindsInRows(16, 48, 8, {4, 8});
    const QList<int> tops = kindsInRows(80, 128, 16);
    return {role == WallRole::Top   ? tops + grounds + overlays
            : terrain.maker.overlay ? overlays + grounds + tops
                                    : grounds + overlays + tops,
            Tr::tr("floors")};
}

class Planner {
public:
    Planner(const Map& map, Maker maker) : m_map(map), m_maker(maker), m_facts(factsOf(maker)) {}

    ExportPlan plan(int tileSide) {
        if (std::max(m_map.size.width, m_map.size.height) > m_facts.mapSide) {
            m_plan.obstacles += Tr::tr("%1 edits maps of up to %2x%2 cells.")
                                    .arg(m_facts.name)
                                    .arg(m_facts.mapSide);
            return m_plan;
        }
        if (m_map.tileSize != QSize(tileSide, tileSide))
            m_plan.notes += Tr::tr("Tiles are scaled to %1 pixels.").arg(tileSide);
        planLayers();
        planTerrains();
        planTiles();
        if (makerOf(m_map))
            m_plan.notes +=
                Tr::tr("The new tileset keeps only which tiles are blocked altogether.");
        if (!cameFrom(m_map, m_maker) && !objectsOf(m_map).isEmpty())
            m_plan.notes += Tr::tr("Objects become events with a name and a place only.");
        if (const QString losses = lossWarning(m_map, *formatWithId(m_facts.key));
            !losses.isEmpty())
            m_plan.notes += losses;
        m_plan.notes.removeDuplicates();
        return m_plan;
    }

private:
    void planLayers() {
        QList<LayerId> layers;
        for (const Layer& layer : m_map.layers) {
            const auto* grid = layer.as<GridLayer>();
            const LayerStyle style = m_map.styleOf(layer);
            const bool isTiles = grid && grid->role == GridRole::Tiles;
            const bool isFilled = grid && grid->cells != CellGrid();
            const bool isKept = isTiles ? style.visible : m_maker != Maker::Xp;
            if (isFilled && !isKept)
                m_plan.notes += Tr::tr("The layer “%1” is left out.").arg(layer.name);
            if (isTiles && isKept)
                layers.append(layer.id);
        }
        if (layers.size() > m_facts.tilePlanes)
            layers.removeIf([this](LayerId id) { return *m_map.grid(id) == CellGrid(); });
        if (layers.size() > m_facts.tilePlanes)
            m_plan.obstacles +=
                Tr::tr("%1 has %2 layers of tiles, and this map uses %3. Merge or remove some.")
                    .arg(m_facts.name)
                    .arg(m_facts.tilePlanes)
                    .arg(layers.size());
        planPlanes(layers);
    }

    void planPlanes(QList<LayerId> layers) {
        QMap<LayerId, QList<GroundPlane>> grounds;
        for (const LayerId layer : layers) {
            if (const QList<GroundPlane> found = groundPlanesOf(m_map, *m_map.grid(layer));
                !found.isEmpty())
                grounds[layer] = found;
        }
        if (!grounds.isEmpty()) {
            layers.removeIf([this](LayerId id) { return *m_map.grid(id) == CellGrid(); });
            m_plan.notes += Tr::tr("What lies beneath borders goes on lower layers in whole tiles, "
                                   "so it may show in more places.");
        }
        qsizetype spare = m_facts.tilePlanes - layers.size();
        for (const LayerId layer : layers) {
            for (const GroundPlane& ground : grounds.value(layer)) {
                if (spare-- > 0)
                    m_plan.planes.append({layer, ground});
                else
                    m_plan.notes += Tr::tr("No layer is left for some of what lies beneath "
                                           "borders. Merge or remove layers.");
            }
            m_plan.planes.append({layer});
            noteCellsOf(static_cast<int>(m_plan.planes.size()) - 1);
        }
    }

    void noteCellsOf(int plane) {
        bool coversSolid = false;
        m_map.grid(m_plan.planes[plane].layer)->forEachFilledCell([&](CellPos pos, Cell cell) {
            const bool blocks = blocksAt(m_map, m_plan, plane, pos);
            if (cell.isTerrain())
                m_usedTerrains.insert(cell.terrain());
            else
                m_usedTiles.emplace(cell.bits(), blocks);
            coversSolid = coversSolid || (!blocks && blocksAt(m_map, m_plan, plane - 1, pos));
        });
        if (coversSolid && !makerOf(m_map))
            m_plan.notes += Tr::tr("Terrain painted over solid cells can be walked on, as RPG "
                                   "Maker asks only the topmost tile.");
    }

    /// Returns the terrains that found no room, by pool.
    QMap<QString, QList<const Terrain*>> placeTerrains(const QList<Terrain>& terrains) {
        QMap<QString, QList<const Terrain*>> unplaced;
        QSet<int> taken;
        m_plan.kinds.clear();
        for (const Terrain& terrain : terrains) {
            Pool pool = poolFor(terrain, m_maker);
            pool.kinds.removeIf([&](int kind) { return taken.contains(kind); });
            if (pool.kinds.isEmpty())
                unplaced[pool.name].append(&terrain);
            else
                taken.insert(m_plan.kinds[terrain.id] = pool.kinds.first());
        }
        return unplaced;
    }

    void planTerrains() {
        QList<Terrain> terrains = m_map.tileset.terrains;
        std::ranges::sort(terrains, {}, &Terrain::id);
        const auto isUnused = [this](const Terrain& terrain) {
            return !m_usedTerrains.contains(terrain.id);
        };
        terrains.removeIf([&](const Terrain& terrain) {
            return m_map.conventions->isVacant(terrain) && isUnused(terrain);
        });
        if (!placeTerrains(terrains).isEmpty() && terrains.removeIf(isUnused) > 0)
            m_plan.notes += Tr::tr("Terrains that the map does not use are left out.");
        for (const QList<const Terrain*>& unplaced : placeTerrains(terrains)) {
            const Pool pool = poolFor(*unplaced.first(), m_maker);
            QStringList names;
            for (const Terrain* terrain : unplaced)
                names += terrain->name;
            m_plan.obstacles +=
                Tr::tr("%1 has room for %2 %3, and this map uses %4. There is none left for: %5.")
                    .arg(m_facts.name)
                    .arg(pool.kinds.size())
                    .arg(pool.name)
                    .arg(pool.kinds.size() + unplaced.size())
                    .arg(names.join(", "));
        }
        for (const Terrain& terrain : std::as_const(terrains)) {
            if (isUnused(terrain))
                continue;
            if (m_maker != Maker::Xp && terrain.art.frames > 1 &&
                (terrain.art.frames != 3 || terrain.family == Family::Wall))
                m_plan.notes += Tr::tr("Water and waterfalls get three frames, and walls one.");
            if (!QStringList{"xp", "single", "vx_floor", "vx_wall", "vx_waterfall"}.contains(
                    terrain.art.layout) ||
                (m_maker == Maker::Xp ? terrain.family != Family::Blob
                                      : terrain.art.layout == u"xp"))
                m_plan.notes += Tr::tr(
                    "Terrains are redrawn from quarter tiles, so some shapes may look different.");
        }
    }

    void planTiles() {
        // ID 0 is the empty cell.
        auto tile = m_usedTiles.begin();
        int room = 0;
        for (const PlainImage& image : plainImages(m_maker)) {
            // XP's image must stay within the height that an image may have.
            const int count = std::min(image.count(), 8 * (limits::imageSide / m_facts.tileSide));
            for (int id = std::max(1, image.firstId); id < image.firstId + count; ++id, ++room) {
                if (tile != m_usedTiles.end())
                    m_plan.tileIds[*tile++] = id;
            }
        }
        if (tile != m_usedTiles.end())
            m_plan.obstacles += Tr::tr("%1 has room for %2 plain tiles, and this map uses %3.")
                                    .arg(m_facts.name)
                                    .arg(room)
                                    .arg(m_usedTiles.size());
    }

    const Map& m_map;
    Maker m_maker;
    const MakerFacts& m_facts;
    ExportPlan m_plan;
    std::set<TerrainId> m_usedTerrains;
    std::set<PlainUse> m_usedTiles;
};

} // namespace

bool blocksAt(const Map& map, const ExportPlan& plan, int plane, CellPos pos) {
    for (; plane >= 0; --plane) {
        const Cell cell =
            plan.planes[plane].ground ? Cell() : map.grid(plan.planes[plane].layer)->at(pos);
        // A map from a maker was drawn with its rule in mind: a bridge over water can be crossed.
        if (const bool isSolid = map.tileset.isSolid(cell);
            isSolid || cell.isTerrain() || (cell.isTile() && makerOf(map)))
            return isSolid;
    }
    return false;
}

ExportPlan planExport(const Map& map, Maker maker, int tileSide) {
    return Planner(map, maker).plan(tileSide);
}

} // namespace tilewright::rpgmaker
