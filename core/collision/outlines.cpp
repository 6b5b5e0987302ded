#include "core/collision/outlines.h"

#include "core/collision/cell_covers.h"
#include "core/collision/polygons.h"
#include "core/collision/slanted_outlines.h"
#include "core/collision/tile_collision.h"
#include "core/look/rules/rule_engine.h"

#include <map>
#include <set>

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
          m_lattice(atlas.lattice()),
          m_look(tileset, atlas),
          m_rules(std::make_shared<RuleBook>(tileset)),
          m_covers(atlas.tileSize()),
          m_reach(std::min(
              furthestReach,
              m_lattice.cellsWithin(m_look.reach() + qCeil(overreachOf(tileset, atlas))))) {}

    int reach() const { return m_reach; }
    RuleEngine rulesOf(const Map& map, const GridLayer& layer) const {
        return {map, layer, m_rules};
    }

    Result<QList<Outlines>> merge(const Map& map, const Layer& layer, CellRect area, Task& task) {
        const auto* grid = layer.as<GridLayer>();
        if (!grid || grid->role != GridRole::Tiles)
            return {};
        if (!map.gridShape.isSquare())
            return mergeSlanted(map, layer, m_look, m_atlas,
                                area.grown(m_reach).intersected(map.bounds().grown(1)), task);
        for (auto& [key, group] : m_groups)
            group = {};
        const CellGrid& cells = grid->cells;
        const RuleEngine rules = rulesOf(map, *grid);
        std::vector<ChunkPos> blocks;
        forEachChunkIn(area, [&](ChunkPos pos) { blocks.push_back(pos); });
        std::set<const CellGrid::Chunk*> edgeless;
        std::size_t edges = 0;
        for (const ChunkPos block : blocks) {
            TW_TRY(task.advance(task.fraction()));
            const bool repeats = !grid->rules && liesInUniformArea(cells, block) &&
                                 area.intersected(block.cells().grown(1)) == block.cells().grown(1);
            if (repeats && edgeless.contains(cells.chunk(block)))
                continue;
            addBlock(map, cells, rules, block.cells().intersected(area), area);
            if (std::exchange(edges, edgeCount()) == edgeCount() && repeats)
                edgeless.insert(cells.chunk(block));
            if (edges > mostEdges)
                return tooManyEdges(layer);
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

    /// `shift` is from its place to where it is drawn.
    const CutTile& cut(ShownTile tile, QPoint shift) {
        const auto [entry, isNew] = m_cut.try_emplace({tile, shift.x(), shift.y()});
        CutTile& cut = entry->second;
        if (!isNew)
            return cut;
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
            cutIntoCells(cut, group, rings,
                         m_reach + m_lattice.cellsWithin(shift.manhattanLength()));
        return cut;
    }

    void cutIntoCells(CutTile& cut, Group* group, const Rings& rings, int reach) {
        QRectF bounds;
        for (const QPolygonF& ring : rings)
            bounds |= ring.boundingRect();
        const CellRect cells = CellRect::spanning(m_lattice.cellAt(bounds.topLeft()),
                                                  m_lattice.cellAt(bounds.bottomRight()))
                                   .intersected(CellRect::at({}).grown(reach));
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

    static int indexIn(CellRect rect, CellPos pos) {
        return (pos.y - rect.y) * rect.width + pos.x - rect.x;
    }

    /// Of the cells around `block`, only those in `counted` are covered.
    void place(const CutTile& tile, CellPos at, CellRect block, CellRect counted) {
        const CellRect padded = block.grown(1);
        for (const Part& part : tile.parts) {
            if (const CellPos pos = at + part.offset; counted.contains(pos)) {
                part.group->covers.resize(padded.size().area());
                CellCovers::Id& cover = part.group->covers[indexIn(padded, pos)];
                cover = m_covers.united(cover, part.cover);
            }
        }
        for (const auto& [group, line] : tile.lines) {
            if (block.contains(at))
                group->lines.append(line.translated(m_lattice.originOf(at)));
        }
    }

    void addBlock(const Map& map, const CellGrid& cells, const RuleEngine& rules, CellRect block,
                  CellRect area) {
        const CellRect padded = block.grown(1);
        const CellRect counted = padded.intersected(area);
        for (const RuleTile& placed :
             rules.tilesIn(padded.grown(m_reach + rules.overlap()).intersected(map.bounds())))
            place(cut(ShownTile(placed.tile), placed.offset), placed.pos, block, counted);
        for (const Stage stage : {Stage::LowCorners, Stage::Cells, Stage::HighCorners}) {
            // Dual-grid tiles are drawn only as far as the map goes.
            const CellRect drawn =
                isOnDualGrid(stage) ? counted.intersected(map.bounds()) : counted;
            const QPoint shift = isOnDualGrid(stage) ? m_lattice.dualGridOffset() : QPoint();
            ShownTile last;
            const CutTile* tile = nullptr;
            m_look.forEachTile(map, cells, stage, padded.grown(m_reach),
                               [&](const PlacedTile& placed) {
                                   if (std::exchange(last, placed.tile) != placed.tile || !tile)
                                       tile = &cut(placed.tile, shift);
                                   place(*tile, placed.pos, block, drawn);
                               });
        }
        for (auto& [key, group] : m_groups)
            collectEdges(group, block);
    }

    void collectEdges(Group& group, CellRect block) const {
        constexpr CellCovers::Id all = CellCovers::everything;
        const CellRect padded = block.grown(1);
        for (int y = block.y; y < block.bottom() && !group.covers.empty(); ++y) {
            const CellCovers::Id* cover = &group.covers[indexIn(padded, {block.x, y})];
            for (int x = block.x; x < block.right(); ++x, ++cover) {
                const CellCovers::Neighbours around{cover[-padded.width], cover[1],
                                                    cover[padded.width], cover[-1]};
                if (*cover != CellCovers::nothing &&
                    (*cover != all || around != CellCovers::Neighbours{all, all, all, all}))
                    m_covers.addEdges(group.edges, {x, y}, *cover, around);
            }
        }
        group.covers.clear();
    }

    const Tileset& m_tileset;
    const TileAtlas& m_atlas;
    Lattice m_lattice;
    Look m_look;
    std::shared_ptr<const RuleBook> m_rules;
    CellCovers m_covers;
    /// How many cells from its place a tile can block.
    int m_reach;
    std::map<std::pair<QString, bool>, Group> m_groups;
    std::map<std::tuple<ShownTile, int, int>, CutTile> m_cut;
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

CellRect OutlineMerger::cellsAffectedBy(const Map& map, const Layer& layer, LayerId changed,
                                        CellRect cells) const {
    const auto* grid = layer.as<GridLayer>();
    if (!grid)
        return {};
    const RuleEngine rules = m_work->rulesOf(map, *grid);
    const CellRect tiles = layer.id == changed ? cells : rules.cellsAffectedBy(changed, cells);
    if (tiles.isEmpty())
        return {};
    const CellRect reached = tiles.grown(m_work->reach() + rules.overlap());
    const bool wraps =
        autotile::wrapsHorizontally(map.outside) || autotile::wrapsVertically(map.outside);
    return wraps && reached.intersected(map.bounds()) != reached ? extentOf(map) : reached;
}

Result<QList<Outlines>> mergedOutlines(const Map& map, const Layer& layer, const TileAtlas& atlas,
                                       Task& task) {
    OutlineMerger merger(map.tileset, atlas);
    return merger.merge(map, layer, merger.extentOf(map), task);
}

} // namespace tilewright
