#include "core/terrain/sets/misfits.h"

#include "core/base/tr.h"
#include "core/terrain/sets/label_table.h"

namespace tilewright {
namespace {

struct Disagreement {
    const LabelTable* table = nullptr;
    Label own = 0;
    Label theirs = 0;
};

std::optional<Disagreement> disagreementOf(const SetTables& tables, Cell cell, Cell other,
                                           int toward) {
    std::optional<Disagreement> first;
    for (const auto& table : tables.all()) {
        const std::optional<Pattern> own = table->patternOf(cell);
        const std::optional<Pattern> theirs = own ? table->patternOf(other) : std::nullopt;
        if (!theirs || table->set().sixSided)
            continue;
        bool agrees = true;
        forEachSharedPlace(toward, [&](int place, int facing) {
            agrees = agrees && (*own)[place] == (*theirs)[facing];
            if (!agrees && !first)
                first = {table.get(), (*own)[place], (*theirs)[facing]};
        });
        if (agrees)
            return std::nullopt;
    }
    return first;
}

/// Whether some tile has the labels that the neighbours ask of this cell.
bool someTileFits(const Map& map, const CellGrid& grid, CellPos pos, const LabelTable& table) {
    return std::ranges::any_of(table.combinations(), [&](const LabelTable::Combination& tiles) {
        bool fits = true;
        forEachCellAround(map, pos, [&](int toward, CellPos other) {
            if (const auto theirs = fits ? table.patternOf(grid.at(other)) : std::nullopt)
                forEachSharedPlace(toward, [&](int own, int facing) {
                    fits = fits && tiles.pattern[own] == (*theirs)[facing];
                });
        });
        return fits;
    });
}

} // namespace

CellSet misfitCells(const Map& map, const CellGrid& grid, CellRect area) {
    CellSet misfits;
    if (map.tileset.sets.isEmpty())
        return misfits;
    const std::shared_ptr<const SetTables> tables = SetTables::of(map.tileset);
    // Most pairs of tiles are met again and again.
    struct Verdict {
        Cell cell;
        Cell other;
        bool differs = false;
    };
    constexpr std::uint32_t slotBits = 10;
    std::vector<Verdict> verdicts(8 << slotBits);
    const auto check = [&](CellPos pos, Cell cell) {
        bool isMisfit = false;
        forEachCellAround(map, pos, [&](int toward, CellPos at) {
            const Cell other = grid.at(at);
            const std::uint32_t slot =
                (cell.bits() * 0x9e3779b1U + other.bits()) * 0x85ebca6bU >> (32 - slotBits);
            Verdict& verdict = verdicts[slot * 8 + toward];
            if (verdict.cell != cell || verdict.other != other)
                verdict = {cell, other, disagreementOf(*tables, cell, other, toward).has_value()};
            isMisfit = isMisfit || verdict.differs;
        });
        if (isMisfit)
            misfits.add(pos);
        return isMisfit;
    };
    area = area.intersected(map.bounds());
    forEachChunkIn(area, [&](ChunkPos pos) {
        const CellGrid::Chunk* chunk = grid.chunk(pos);
        const CellRect cells = pos.cells().intersected(area);
        if (!chunk || (chunk->uniform && !tables->withTile(chunk->cells.front())))
            return;
        const CellRect inner = cells.grown(-1);
        const bool isEven =
            chunk->uniform && !inner.isEmpty() && !check(inner.topLeft(), chunk->cells.front());
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                if (isEven && inner.contains({x, y}))
                    x = inner.right();
                if (const Cell cell = chunk->cells[CellGrid::indexOf({x, y})]; cell.isTile())
                    check({x, y}, cell);
            }
        }
    });
    return misfits;
}

QString nameOfLabel(const Tileset& tileset, const TransitionSet& set, Label label) {
    const Terrain* terrain = label == 0 ? nullptr : tileset.terrain(set.colors[label - 1].terrain);
    return terrain ? terrain->name : Tr::tr("no terrain");
}

QString misfitReason(const Map& map, const CellGrid& grid, CellPos pos) {
    if (map.tileset.sets.isEmpty() || !map.bounds().contains(pos))
        return {};
    const std::shared_ptr<const SetTables> tables = SetTables::of(map.tileset);
    std::optional<Disagreement> found;
    forEachCellAround(map, pos, [&](int toward, CellPos other) {
        if (!found)
            found = disagreementOf(*tables, grid.at(pos), grid.at(other), toward);
    });
    if (!found)
        return {};
    const LabelTable& table = *found->table;
    const QString text =
        table.distance(found->own, found->theirs) >= LabelTable::unrelated
            ? Tr::tr("“%1” has no tiles that lead from %2 to %3.")
        : someTileFits(map, grid, pos, table)
            ? Tr::tr("This tile of “%1” has %2 where its neighbour has %3. Paint here to mend it.")
            : Tr::tr("“%1” has no tile for the way that %2 and %3 meet here.");
    return text.arg(table.set().name, nameOfLabel(map.tileset, table.set(), found->own),
                    nameOfLabel(map.tileset, table.set(), found->theirs));
}

} // namespace tilewright
