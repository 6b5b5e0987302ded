#include "core/collision/outlines.h"

#include "core/base/tr.h"
#include "core/collision/cell_covers.h"
#include "core/collision/polygons.h"
#include "core/collision/tile_collision.h"

#include <map>
#include <set>
#include <unordered_map>

namespace tilewright {
namespace {

constexpr std::size_t mostEdges = 16'000'000;
/// In cells. What a shape has further from its tile than this is left out.
constexpr int furthestReach = chunkSide - 2;

/// How far, in pixels of the map, any shape sticks out of its tile.
double overreachOf(const Tileset& tileset, const TileAtlas& atlas) {
    double most = 0;
    const auto measure = [&](Cell cell, QSize size) {
        for (const CollisionShape& shape : collisionOf(ShownTile(cell), tileset, atlas)) {
            const QRectF box = shape.outline.bounds();
            most = std::max({most, -box.left(), -box.top(), box.right() - size.width(),
                             box.bottom() - size.height()});
        }
    };
    for (const Terrain& terrain : tileset.terrains) {
        for (const ShapeCollision& own : terrain.collision)
            measure(Cell::ofTerrain(terrain.id, own.shape), atlas.tileSize());
    }
    for (const TileSheet& sheet : tileset.sheets) {
        for (auto tile = sheet.tiles.begin(); tile != sheet.tiles.end(); ++tile) {
            if (const TileRef ref{sheet.id, tile.key()}; !tile->collision.isEmpty())
                measure(Cell::ofTile(ref), atlas.tile(ref).size());
        }
    }
    return std::min(most, 1e6);
}

/// Whether a chunk and all around it are filled with one and the same cell.
bool liesInUniformArea(const CellGrid& cells, ChunkPos pos) {
    const CellGrid::Chunk* middle = cells.chunk(pos);
    bool uniform = middle && middle->uniform;
    forEachChunkIn(pos.cells().grown(1),
                   [&](ChunkPos other) { uniform = uniform && cells.chunk(other) == middle; });
    return uniform;
}

} // namespace

class OutlineMerger::Work {
public:
    Work(const Tileset& tileset, const TileAtlas& atlas)
        : m_tileset(tileset),
          m_atlas(atlas),
          m_lattice(atlas.tileSize()),
          m_look(tileset, atlas),
          m_covers(atlas.tileSize()),
          m_reach(std::min(
              furthestReach,
              m_lattice.cellsWithin(m_look.reach() + qCeil(overreachOf(tileset, atlas))))) {}

    int reach() const { return m_reach; }

    Result<QList<Outlines>> merge(const Map& map, const Layer& layer, CellRect area, Task& task) {
        const auto* grid = layer.as<GridLayer>();
        if (!grid || grid->role != GridRole::Tiles)
            return {};
        for (auto& [key, group] : m_groups)
            group = {};
        const CellGrid& cells = grid->cells;
        std::vector<ChunkPos> blocks;
        forEachChunkIn(area, [&](ChunkPos pos) { blocks.push_back(pos); });
        std::set<const CellGrid::Chunk*> edgeless;
        std::size_t edges = 0;
        for (const ChunkPos block : blocks) {
            TW_TRY(task.advance(task.fraction()));
            const bool repeats = liesInUniformArea(cells, block) &&
                                 area.intersected(block.cells().grown(1)) == block.cells().grown(1);
            if (repeats && edgeless.contains(cells.chunk(block)))
                continue;
            addBlock(map, cells, block.cells().intersected(area), area);
            if (std::exchange(edges, edgeCount()) == edgeCount() && repeats)
                edgeless.insert(cells.chunk(block));
            if (edges > mostEdges)
                return fail(ErrorCode::TooLarge,
                            Tr::tr("The collision of the layer \"%1\" has too many edges to merge.")
                                .arg(layer.name));
        }
        QList<Outlines> all;
        for (auto& [key, group] : m_groups) {
            TW_ASSIGN(const Rings rings, ringsOf(std::move(group.edges), task));
            if (!rings.isEmpty() || !group.lines.isEmpty())
                all.append({key.first, key.second, rings, group.lines});
        }
        return all;
    }

private:
    /// What is found of one physics layer, one-way or not.
    struct Group {
        std::vector<UnitEdge> edges;
        QList<QPolygonF> lines;
        /// Of the block in hand and a cell around it. Empty while nothing blocks there.
        std::vector<CellCovers::Id> covers;
    };
    /// What a tile covers of one cell near its place.
    struct Part {
        Group* group;
        CellPos offset;
        CellCovers::Id cover;
    };
    struct CutTile {
        std::vector<Part> parts;
        std::vector<std::pair<Group*, QPolygonF>> lines;
    };

    std::size_t edgeCount() const {
        std::size_t count = 0;
        for (const auto& [key, group] : m_groups)
            count += group.edges.size() + group.lines.size();
        return count;
    }

    const CutTile& cut(ShownTile tile, bool isOnDualGrid) {
        const auto [entry, isNew] = m_cut.try_emplace(tile.bits());
        CutTile& cut = entry->second;
        if (!isNew)
            return cut;
        const QPoint shift = isOnDualGrid ? m_lattice.dualGridOffset() : QPoint();
        std::map<Group*, Rings> areas;
        for (const CollisionShape& shape : placedCollisionOf(tile, m_tileset, m_atlas)) {
            Group* group = &m_groups[{shape.physicsLayer, shape.oneWay}];
            const QPolygonF polygon = polygonOf(shape.outline).translated(shift);
            if (hasArea(shape.outline))
                areas[group] += unionOf({polygon});
            else if (!polygon.isEmpty())
                cut.lines.emplace_back(group, polygon);
        }
        for (const auto& [group, rings] : areas)
            cutIntoCells(cut, group, rings);
        return cut;
    }

    void cutIntoCells(CutTile& cut, Group* group, const Rings& rings) {
        QRectF bounds;
        for (const QPolygonF& ring : rings)
            bounds |= ring.boundingRect();
        const CellRect cells = CellRect::spanning(m_lattice.cellAt(bounds.topLeft()),
                                                  m_lattice.cellAt(bounds.bottomRight()))
                                   .intersected(CellRect::at({}).grown(m_reach));
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                Rings moved = rings;
                for (QPolygonF& ring : moved)
                    ring.translate(-m_lattice.originOf({x, y}));
                if (const CellCovers::Id cover = m_covers.add(moved); cover != CellCovers::nothing)
                    cut.parts.push_back({group, {x, y}, cover});
            }
        }
    }

    void addBlock(const Map& map, const CellGrid& cells, CellRect block, CellRect area) {
        const CellRect padded = block.grown(1);
        const CellRect counted = padded.intersected(area);
        const auto indexOf = [padded](CellPos pos) {
            return (pos.y - padded.y) * padded.width + pos.x - padded.x;
        };
        for (const Stage stage : {Stage::LowCorners, Stage::Cells, Stage::HighCorners}) {
            ShownTile last;
            const CutTile* tile = nullptr;
            m_look.forEachTile(
                map, cells, stage, padded.grown(m_reach), [&](const PlacedTile& placed) {
                    if (std::exchange(last, placed.tile) != placed.tile || !tile)
                        tile = &cut(placed.tile, isOnDualGrid(stage));
                    for (const Part& part : tile->parts) {
                        const CellPos pos = placed.pos + part.offset;
                        // Dual-grid tiles are drawn only as far as the map goes.
                        if (!counted.contains(pos) ||
                            (isOnDualGrid(stage) && !map.bounds().contains(pos)))
                            continue;
                        part.group->covers.resize(padded.size().area());
                        CellCovers::Id& cover = part.group->covers[indexOf(pos)];
                        cover = m_covers.united(cover, part.cover);
                    }
                    for (const auto& [group, line] : tile->lines) {
                        if (block.contains(placed.pos))
                            group->lines.append(line.translated(m_lattice.originOf(placed.pos)));
                    }
                });
        }
        for (auto& [key, group] : m_groups) {
            for (int y = block.y; y < block.bottom() && !group.covers.empty(); ++y) {
                const CellCovers::Id* cover = &group.covers[indexOf({block.x, y})];
                for (int x = block.x; x < block.right(); ++x, ++cover) {
                    constexpr CellCovers::Id all = CellCovers::everything;
                    const CellCovers::Neighbours around{cover[-padded.width], cover[1],
                                                        cover[padded.width], cover[-1]};
                    if (*cover != CellCovers::nothing &&
                        (*cover != all || around != CellCovers::Neighbours{all, all, all, all}))
                        m_covers.addEdges(group.edges, {x, y}, *cover, around);
                }
            }
            group.covers.clear();
        }
    }

    const Tileset& m_tileset;
    const TileAtlas& m_atlas;
    Lattice m_lattice;
    Look m_look;
    CellCovers m_covers;
    /// How many cells from its place a tile can block.
    int m_reach;
    std::map<std::pair<QString, bool>, Group> m_groups;
    std::unordered_map<std::uint32_t, CutTile> m_cut;
};

OutlineMerger::OutlineMerger(const Tileset& tileset, const TileAtlas& atlas)
    : m_work(std::make_unique<Work>(tileset, atlas)) {}

OutlineMerger::~OutlineMerger() = default;

Result<QList<Outlines>> OutlineMerger::merge(const Map& map, const Layer& layer, CellRect area,
                                             Task& task) {
    return m_work->merge(map, layer, area.intersected(extentOf(map)), task);
}

CellRect OutlineMerger::extentOf(const Map& map) const {
    return map.bounds().grown(m_work->reach());
}

Result<QList<Outlines>> mergedOutlines(const Map& map, const Layer& layer, const TileAtlas& atlas,
                                       Task& task) {
    OutlineMerger merger(map.tileset, atlas);
    return merger.merge(map, layer, merger.extentOf(map), task);
}

} // namespace tilewright
