#include "core/look/rules/rule_engine.h"

#include "core/look/rules/rule_dice.h"
#include "core/model/rule_layers.h"
#include "core/model/surroundings.h"

namespace tilewright {
namespace {

const GridLayer& gridOrNothing(const Map& map, LayerId id) {
    static const GridLayer nothing;
    const Layer* layer = map.layer(id);
    return layer && layer->as<GridLayer>() ? *layer->as<GridLayer>() : nothing;
}

int jitterAt(std::int64_t seed, CellPos cell, int least, int most) {
    return least == most
               ? least
               : std::min(least, most) + ruleRandom(seed, cell, std::abs(most - least) + 1);
}

} // namespace

RuleEngine::RuleEngine(const Map& map, LayerId layer, std::shared_ptr<const RuleBook> book)
    : RuleEngine(map, gridOrNothing(map, layer), std::move(book)) {}

RuleEngine::RuleEngine(const Map& map, const GridLayer& layer, std::shared_ptr<const RuleBook> book,
                       int chain)
    : m_map(map), m_layer(&layer), m_book(std::move(book)), m_chain(chain) {
    if (layer.rules && chain <= longestRuleChain && map.grid(layer.rules->watched)) {
        if (!m_book)
            m_book = std::make_shared<const RuleBook>(map.tileset);
        m_source = *layer.rules;
        m_set = m_book->find(m_source.set, map.grows);
    }
    m_grid = gridOf(layer.span);
}

RuleGrid RuleEngine::gridOf(int step) const {
    RuleGrid grid{.step = step,
                  .wrapsX = autotile::wrapsHorizontally(m_map.outside),
                  .wrapsY = autotile::wrapsVertically(m_map.outside)};
    grid.size = grid.blocksOf({0, 0, m_map.size.width - m_source.margin.width,
                               m_map.size.height - m_source.margin.height})
                    .size();
    if (step == 1)
        grid.lattice = m_map.lattice();
    grid.worldOffset = grid.blocksOf(CellRect::at(m_map.inWorld({}))).topLeft();
    if (!m_map.surroundings || step != m_layer->span ||
        grid.cellsOf(grid.bounds()) != m_map.bounds())
        return grid;
    // Blocks join only where they line up.
    for (const Neighbour& neighbour : m_map.surroundings->neighbours) {
        const CellRect blocks = grid.blocksOf(neighbour.area);
        grid.around.push_back(grid.cellsOf(blocks) == neighbour.area ? blocks : CellRect());
    }
    return grid;
}

/// How many blocks from its match a tile may lie.
int RuleEngine::spread() const {
    if (!m_map.gridShape.isSquare())
        return m_grid.spanOf(m_set->stampReach);
    return m_set->stampReach + Lattice(m_map.tileSize * m_grid.step).cellsWithin(m_set->pixelReach);
}

int RuleEngine::overlap() const {
    if (m_set && !m_map.gridShape.isSquare())
        return m_map.lattice().cellsWithin(m_set->pixelReach);
    return m_set && spread() > 0 ? m_grid.step : 0;
}

RuleEngine RuleEngine::engineOf(const GridLayer& watched) const {
    return {m_map, watched, m_book, m_chain + 1};
}

void RuleEngine::seeNeighbours(LayerId layer, const RuleGrid& grid, SeenCells& seen) const {
    for (std::size_t index = grid.around.size(); index-- > 0;) {
        const Neighbour& neighbour = m_map.surroundings->neighbours[index];
        const CellRect part = grid.around[index].intersected(seen.area);
        for (int y = part.y; y < part.bottom(); ++y) {
            for (int x = part.x; x < part.right(); ++x) {
                const Cell cell = neighbour.at(layer, {x * grid.step, y * grid.step});
                seen.cells[seen.indexOf({x, y})] = cell.isErased() ? Cell() : cell;
            }
        }
    }
}

SeenCells RuleEngine::see(LayerId layer, const RuleGrid& grid, CellRect area) const {
    const GridLayer& content = gridOrNothing(m_map, layer);
    SeenCells seen(area);
    const auto cover = [&](const std::vector<RuleTile>& tiles, CellRect part, CellPos shift) {
        for (const RuleTile& placed : tiles) {
            const CellRect covered =
                grid.blocksOf(CellRect::at(placed.pos, {content.span, content.span}))
                    .intersected(part);
            for (int y = covered.y; y < covered.bottom(); ++y)
                std::fill_n(&seen.cells[seen.indexOf(CellPos{covered.x, y} + shift)], covered.width,
                            placed.tile);
        }
    };
    const bool seesAcross = !grid.around.empty() && content.span == grid.step;
    seeNeighbours(layer, grid, seen);
    grid.forEachPart(area, [&](CellRect part, CellPos shift) {
        for (int y = part.y; y < part.bottom(); ++y) {
            const auto row =
                std::span(seen.cells).subspan(seen.indexOf(CellPos{part.x, y} + shift), part.width);
            if (grid.step == 1)
                content.cells.readRow({part.x, y}, row);
            for (int x = 0; grid.step > 1 && x < part.width; ++x)
                row[x] = content.cells.at({(part.x + x) * grid.step, y * grid.step});
            std::ranges::replace(row, Cell::erased(), Cell());
        }
        if (content.rules && !seesAcross)
            cover(engineOf(content).sketchOf(grid.cellsOf(part), grid.step), part, shift);
    });
    if (content.rules && seesAcross)
        cover(engineOf(content).tilesIn(grid.cellsOf(area), true), area, {});
    return seen;
}

std::vector<RuleMatch> RuleEngine::matchesIn(const RuleGrid& grid, CellRect area) const {
    return matchesIn(grid, area.intersected(grid.bounds()), m_source);
}

std::vector<RuleMatch> RuleEngine::matchesIn(const RuleGrid& grid, CellRect area,
                                             const RuleSource& source) const {
    if (!m_set || area.isEmpty())
        return {};
    const SeenCells watched =
        see(m_source.watched, grid, area.grown(grid.spanOf(RuleMatcher::sightOf(*m_set))));
    const bool isMasked = m_source.mask != noLayer;
    const SeenCells mask = see(m_source.mask, grid, isMasked ? area : CellRect());
    return RuleMatcher{*m_set, source, grid, watched, isMasked ? &mask : nullptr}.matchesIn(area);
}

void RuleEngine::addTilesOf(const RuleMatch& match, std::int32_t seed,
                            std::vector<RuleTile>& tiles) const {
    const Rule& rule = *match.rule->rule;
    const QList<QList<Cell>>& rows = rule.choices[match.choice].rows;
    const int span = m_grid.step;
    const QSize block = m_map.tileSize * span;
    const CellPos inWorld = match.cell + m_grid.worldOffset;
    const QPoint moved =
        rule.offset + QPoint(jitterAt(choiceSeedOf(rule, match.mirror, m_set->set->dialect, seed),
                                      inWorld, rule.leastJitter.x(), rule.mostJitter.x()),
                             jitterAt(seedOf(rule, seed) + 1, inWorld, rule.leastJitter.y(),
                                      rule.mostJitter.y()));
    qsizetype width = 0;
    for (const QList<Cell>& row : rows)
        width = std::max(width, row.size());
    const auto fromPivot = [](qsizetype index, double pivot, qsizetype count, int side) {
        return static_cast<int>((double(index) - pivot * double(count - 1)) * side);
    };
    const CellPos sign = mirrored({1, 1}, match.mirror);
    const CellPos origin{match.cell.x * span, match.cell.y * span};
    const bool isSquare = m_map.gridShape.isSquare();
    // Column by column, as LDtk lists a stamp.
    for (qsizetype x = 0; x < width; ++x) {
        for (qsizetype y = 0; y < rows.size(); ++y) {
            const Cell tile = rows[y].value(x);
            if (!tile.isTile())
                continue;
            // Only on a square grid is an offset in pixels also one along the rows and columns.
            const QPoint shifted(sign.x * moved.x(), sign.y * moved.y());
            const QPoint away =
                (isSquare ? shifted : QPoint()) +
                QPoint(sign.x * fromPivot(x, rule.pivot.x(), width, block.width()),
                       sign.y * fromPivot(y, rule.pivot.y(), rows.size(), block.height()));
            const CellPos cells =
                away.isNull()
                    ? CellPos()
                    : CellPos{floorDiv(away.x() + block.width() / 2, block.width()) * span,
                              floorDiv(away.y() + block.height() / 2, block.height()) * span};
            const Flips flips = tile.flips();
            tiles.push_back(
                {m_grid.lattice.moved(origin, cells),
                 isSquare ? away - Lattice(m_map.tileSize).originOf(cells) : shifted,
                 tile.withFlips({flips.horizontal != (sign.x < 0), flips.vertical != (sign.y < 0),
                                 flips.diagonal, flips.thirdTurn}),
                 rule.id, origin, rule.opacity});
        }
    }
}

bool RuleEngine::isOverridden(CellPos pos) const {
    if (const std::optional<Cell> beyond = cellBeyond(m_map, m_layer->cells, pos))
        return !beyond->isEmpty();
    const CellSize period = m_grid.cellsOf(m_grid.bounds()).size();
    return !m_layer->cells
                .at({m_grid.wrapsX ? floorMod(pos.x, period.width) : pos.x,
                     m_grid.wrapsY ? floorMod(pos.y, period.height) : pos.y})
                .isEmpty();
}

std::vector<RuleTile> RuleEngine::tilesFrom(CellRect area) const {
    std::vector<RuleTile> tiles;
    for (const RuleMatch& match : matchesIn(m_grid, m_grid.blocksOf(area)))
        addTilesOf(match, m_source.seed, tiles);
    return tiles;
}

std::vector<RuleTile> RuleEngine::tilesIn(CellRect area) const {
    return tilesIn(area, false);
}

std::vector<RuleTile> RuleEngine::tilesIn(CellRect area, bool reachesNeighbours) const {
    std::vector<RuleTile> tiles;
    if (!m_set)
        return tiles;
    struct Part {
        std::vector<RuleMatch> matches;
        CellPos shift;
        std::int32_t seed = 0;
        std::size_t done = 0;
    };
    std::vector<Part> parts;
    const CellRect tried = m_grid.blocksOf(area).grown(spread());
    m_grid.forEachPart(tried, [&](CellRect part, CellPos shift) {
        parts.push_back({matchesIn(m_grid, part), shift, m_source.seed});
        tiles.reserve(tiles.capacity() + parts.back().matches.size());
    });
    // A neighbour's cells are tried with its own seed, so that both agree on what lies across.
    for (std::size_t index = 0; index < m_grid.around.size(); ++index) {
        const auto& layers = m_map.surroundings->neighbours[index].layers;
        const auto namesake = layers.find(layerWith(m_map, m_layer->cells));
        if (const auto seed = namesake == layers.end() ? std::nullopt : namesake->second.ruleSeed) {
            RuleSource source = m_source;
            source.seed = *seed;
            parts.push_back(
                {matchesIn(m_grid, tried.intersected(m_grid.around[index]), source), {}, *seed});
        }
    }
    const CellRect last = m_grid.cellsOf({m_grid.size.width - 1, m_grid.size.height - 1, 1, 1});
    const QSize block = m_map.tileSize * m_grid.step;
    // What juts into the map from outside counts as lying in the nearest cell.
    const auto settle = [&](RuleTile& placed) {
        const bool isInWorld = !m_grid.around.empty() &&
                               m_grid.isInside(m_grid.blocksOf(CellRect::at(placed.pos)).topLeft());
        if (isInWorld && isOverridden(placed.pos))
            return false;
        if (isInWorld && reachesNeighbours)
            return area.contains(placed.pos);
        const CellPos inside{m_grid.wrapsX ? placed.pos.x : std::clamp(placed.pos.x, 0, last.x),
                             m_grid.wrapsY ? placed.pos.y : std::clamp(placed.pos.y, 0, last.y)};
        if (!m_map.gridShape.isSquare())
            return placed.pos == inside && area.contains(inside) && !isOverridden(inside);
        placed.offset += Lattice(m_map.tileSize).originOf(placed.pos - inside);
        placed.pos = inside;
        return std::abs(placed.offset.x()) < block.width() &&
               std::abs(placed.offset.y()) < block.height() && area.contains(inside) &&
               (isInWorld || !isOverridden(inside));
    };
    const auto drawnBefore = [](const Part& one, const Part& other) {
        if (one.done == one.matches.size() || other.done == other.matches.size())
            return one.done < one.matches.size();
        const RuleMatch& a = one.matches[one.done];
        const RuleMatch& b = other.matches[other.done];
        return std::tuple(b.rule, a.cell.y + one.shift.y, a.cell.x + one.shift.x) <
               std::tuple(a.rule, b.cell.y + other.shift.y, b.cell.x + other.shift.x);
    };
    std::vector<RuleTile> fresh;
    while (!parts.empty()) {
        Part& next = *std::ranges::min_element(parts, drawnBefore);
        if (next.done == next.matches.size())
            break;
        fresh.clear();
        addTilesOf(next.matches[next.done++], next.seed, fresh);
        for (RuleTile& placed : fresh) {
            placed.pos = placed.pos + m_grid.cellsOf(CellRect::at(next.shift)).topLeft();
            if (settle(placed))
                tiles.push_back(placed);
        }
    }
    return tiles;
}

std::vector<RuleTile> RuleEngine::sketchOf(CellRect area, int stride) const {
    if (stride <= m_grid.step)
        return tilesIn(m_grid.cellsOf(m_grid.blocksOf(area)));
    const RuleGrid coarse = gridOf(stride);
    std::vector<RuleTile> tiles;
    for (const RuleMatch& match : matchesIn(coarse, coarse.blocksOf(area))) {
        const Rule& rule = *match.rule->rule;
        const CellPos pos{match.cell.x * stride, match.cell.y * stride};
        const QList<QList<Cell>>& rows = rule.choices[match.choice].rows;
        const QList<Cell> middle = rows.value(rows.size() / 2);
        if (const Cell tile = middle.value(middle.size() / 2); tile.isTile() && !isOverridden(pos))
            tiles.push_back({pos, {}, tile, rule.id, pos, rule.opacity});
    }
    return tiles;
}

CellSet RuleEngine::matchesOf(RuleId rule, CellRect area) const {
    CellSet cells;
    for (const RuleMatch& match : matchesIn(m_grid, m_grid.blocksOf(area))) {
        if (match.rule->rule->id == rule)
            cells.add(m_grid.cellsOf(CellRect::at(match.cell)).intersected(m_map.bounds()));
    }
    return cells;
}

CellRect RuleEngine::cellsAffectedBy(LayerId changed, CellRect cells) const {
    if (!m_set)
        return {};
    CellRect seen;
    for (const LayerId id : {m_source.watched, m_source.mask}) {
        seen = seen.united(id == changed ? cells : CellRect());
        if (const GridLayer& content = gridOrNothing(m_map, id); content.rules)
            seen = seen.united(engineOf(content).cellsAffectedBy(changed, cells));
    }
    return seen.isEmpty() ? seen
                          : m_grid.cellsOf(m_grid.blocksOf(seen).grown(
                                m_grid.spanOf(RuleMatcher::sightOf(*m_set)) + spread()));
}

CellRect RuleEngine::cellsDifferingFrom(const RuleEngine& other, CellRect area) const {
    // Comparing pays only for a dab, where most of what is within reach stays as it was.
    constexpr int mostCompared = 40 * 40;
    if (area.size().area() > mostCompared)
        return area.grown(overlap());
    const auto keyOf = [](const RuleTile& placed) {
        return std::tuple(placed.pos.y, placed.pos.x, placed.rule, placed.origin.y, placed.origin.x,
                          placed.tile.bits(), placed.offset.y(), placed.offset.x());
    };
    std::array sides{tilesIn(area), other.tilesIn(area)};
    for (std::vector<RuleTile>& tiles : sides)
        std::ranges::sort(tiles, {}, keyOf);
    std::vector<RuleTile> differing;
    std::ranges::set_symmetric_difference(sides[0], sides[1], std::back_inserter(differing), {},
                                          keyOf, keyOf);
    CellRect cells;
    for (const RuleTile& placed : differing)
        cells = cells.united(CellRect::at(placed.pos, {m_grid.step, m_grid.step})
                                 .grown(placed.offset.isNull() ? 0 : overlap()));
    return cells;
}

} // namespace tilewright
