#include "core/merge/map_merge.h"

#include "core/document/change_set.h"
#include "core/edit/map/relocation.h"
#include "core/edit/types/type_following.h"
#include "core/merge/alignment.h"
#include "core/merge/merge_checks.h"
#include "core/merge/renumbering.h"
#include "core/merge/tileset_merge.h"

namespace tilewright {
namespace {

/// Whether a branch did anything that depends on where the map's contents lie.
bool placedAnything(const Map& base, const Map& branch) {
    const ChangeSet changes = changesBetween(base, branch);
    const auto holdsNewContents = [&](const Layer& layer) {
        const Layer* former = base.layer(layer.id);
        return layer.visit(
            [&](const GridLayer& grid) { return !former && grid.cells != CellGrid(); },
            [&](const ObjectLayer& own) { return !former && !own.objects.isEmpty(); },
            [&](const ImageLayer&) { return !former || former->offset != layer.offset; },
            [](const GroupLayer&) { return false; });
    };
    return changes.geometry || !changes.cells.isEmpty() || !changes.objects.isEmpty() ||
           base.mergeNotes.moves != branch.mergeNotes.moves ||
           std::ranges::any_of(branch.layers, holdsNewContents);
}

/// Each edge goes where a branch put it, and to the outer place if both did.
CellRect mergeBounds(const Versions<CellRect>& bounds) {
    const auto& [base, ours, theirs] = bounds;
    const CellRect both = ours.united(theirs);
    const auto edge = [](int then, int own, int other, int outer) {
        return own == then ? other : other == then ? own : outer;
    };
    const CellRect merged = CellRect::fromEdges(
        edge(base.x, ours.x, theirs.x, both.x), edge(base.y, ours.y, theirs.y, both.y),
        edge(base.right(), ours.right(), theirs.right(), both.right()),
        edge(base.bottom(), ours.bottom(), theirs.bottom(), both.bottom()));
    return merged.isEmpty() ? both : merged;
}

class MapMerger {
public:
    MapMerger(ThreeWay& merging, Versions<Map> maps)
        : m_merging(merging), m_maps(std::move(maps)) {}

    /// Fails if the two cannot be brought together at all.
    Result<Map> merge() {
        for (Map* map : m_maps.all())
            changeGrids(*map, decidedCells);
        TW_TRY(renumberClashes(m_maps));
        const auto [base, ours, theirs] = m_maps;
        const std::optional<CellPos> ourShift = shiftBetween(base, ours);
        const std::optional<CellPos> theirShift = shiftBetween(base, theirs);
        if (ourShift && theirShift)
            return mergeShifted({base.bounds(), ours.bounds().translated(-*ourShift),
                                 theirs.bounds().translated(-*theirShift)});
        if (placedAnything(base, ourShift ? ours : theirs))
            return fail(ErrorCode::InvalidArgument,
                        Tr::tr("One branch flipped, wrapped or moved the map in a way that the "
                               "other's edits cannot follow."));
        TW_ASSIGN(Map merged, mergeInPlace());
        changeGrids(merged, shapedCells);
        merged.mergeNotes = (ourShift ? theirs : ours).mergeNotes;
        return merged;
    }

private:
    /// `bounds` are in the cells of the base.
    Result<Map> mergeShifted(const Versions<CellRect>& bounds) {
        const Moves then = m_maps.base.mergeNotes.moves;
        const int moves =
            m_maps.ours.mergeNotes.moves.count + m_maps.theirs.mergeNotes.moves.count - then.count;
        const CellRect all = bounds.base.united(bounds.ours).united(bounds.theirs);
        TW_ASSIGN(m_maps.base, reframed(m_maps.base, all.translated(-bounds.base.topLeft())));
        TW_ASSIGN(m_maps.ours, reframed(m_maps.ours, all.translated(-bounds.ours.topLeft())));
        TW_ASSIGN(m_maps.theirs, reframed(m_maps.theirs, all.translated(-bounds.theirs.topLeft())));
        TW_ASSIGN(Map merged, mergeInPlace());

        CellRect kept = mergeBounds(bounds);
        if (kept != all && holdsAnythingBeyond(merged, kept.translated(-all.topLeft()))) {
            m_merging.noteConflict(
                Tr::tr("One branch cut off a part of the map in which the other put something."));
            kept = all;
        }
        TW_ASSIGN(merged, reframed(merged, kept.translated(-all.topLeft())));
        changeGrids(merged, shapedCells);
        // Another program's resize left no count.
        const int least = then.count + (kept.topLeft() == CellPos() ? 0 : 1);
        merged.mergeNotes.moves = {std::max(moves, least), then.by - kept.topLeft(), then.turns};
        return merged;
    }

    static bool holdsAnythingBeyond(const Map& map, CellRect kept) {
        bool found = !objectsLost(map, Relocation::cropping(kept)).isEmpty();
        for (const Layer& layer : map.layers) {
            if (const auto* grid = layer.as<GridLayer>())
                grid->cells.forEachFilledCell(
                    [&](CellPos pos, Cell) { found = found || !kept.contains(pos); });
        }
        return found;
    }

    Result<Map> mergeInPlace() {
        const auto& [base, ours, theirs] = m_maps;
        Versions<Map> heads = m_maps;
        for (Map* head : heads.all()) {
            head->tileset = {};
            head->nextLayerId = 0;
        }
        Map merged = m_merging.mergeMembers(heads.base, heads.ours, heads.theirs);
        TW_ASSIGN(merged.tileset, mergeOwnTilesets());
        {
            const ThreeWay::Step step(m_merging, "layers");
            merged.layers = m_merging.mergeItems(base.layers, ours.layers, theirs.layers,
                                                 std::bind_front(&MapMerger::mergeLayers, this));
        }
        if (const LayerId next = std::max(ours.unusedLayerId(), theirs.unusedLayerId());
            merged.unusedLayerId() < next)
            merged.nextLayerId = std::min(static_cast<std::int32_t>(next), 1 << 30);
        TW_TRY(checkMerged(merged, m_maps, m_merging));
        // One may have renamed a type that the other has placed.
        if (merged.tileset.file.isEmpty() && (merged.tileset.classes != base.tileset.classes ||
                                              merged.tileset.enums != base.tileset.enums))
            followTypes(merged, {});
        return merged;
    }

    Result<Tileset> mergeOwnTilesets() {
        const Versions<Tileset> tilesets{m_maps.base.tileset, m_maps.ours.tileset,
                                         m_maps.theirs.tileset};
        const auto& [base, ours, theirs] = tilesets;
        const auto areSame = [](const Tileset& one, const Tileset& other) {
            return one.file.isEmpty() ? one == other : one.file == other.file;
        };
        if (areSame(theirs, base) || areSame(theirs, ours))
            return ours;
        if (areSame(ours, base))
            return theirs;
        if (!ours.file.isEmpty() || !theirs.file.isEmpty())
            return fail(ErrorCode::InvalidArgument,
                        Tr::tr("One branch linked the map to a tileset file, and the other changed "
                               "its tileset too."));
        const ThreeWay::Step step(m_merging, "tileset");
        Tileset merged = mergeTilesets(m_merging, tilesets);
        merged.retireIdsOf(ours);
        return merged;
    }

    Layer mergeLayers(const Layer& base, const Layer& ours, const Layer& theirs) {
        if (ours.content.index() != base.content.index() ||
            theirs.content.index() != base.content.index())
            return theirs == base ? ours : ours == base ? theirs : m_merging.settle(ours, theirs);
        Layer merged = m_merging.mergeMembers(base, ours, theirs);
        merged.visit([&]<typename Kind>(Kind& content) {
            const Kind& then = *base.as<Kind>();
            const Kind& own = *ours.as<Kind>();
            const Kind& other = *theirs.as<Kind>();
            content = m_merging.mergeMembers(then, own, other);
            if constexpr (std::is_same_v<Kind, GridLayer>)
                content.cells = mergeCells(then.cells, own.cells, other.cells);
            if constexpr (std::is_same_v<Kind, ObjectLayer>)
                content.objects = m_merging.merge(then.objects, own.objects, other.objects);
        });
        return merged;
    }

    CellGrid mergeCells(const CellGrid& base, const CellGrid& ours, const CellGrid& theirs) {
        constexpr int mostListed = 8;
        // Painting beside a cell takes back the shape that it was given.
        const auto onlyLostShape = [](Cell then, Cell now) {
            return then.isTerrain() && !then.isPinned() && now == then.withShape(ruledShape);
        };
        CellGrid merged = ours;
        QStringList places;
        long long count = 0;
        forEachDifference(base, theirs, [&](CellPos pos, Cell then, Cell other) {
            const Cell own = ours.at(pos);
            if (own == then || own == other || onlyLostShape(then, own))
                return merged.set(pos, other);
            if (onlyLostShape(then, other))
                return;
            merged.set(pos, m_merging.favoured(own, other));
            if (++count <= mostListed)
                places.append(QStringLiteral("(%1, %2)").arg(pos.x).arg(pos.y));
        });
        if (count > mostListed)
            places.append(Tr::tr("%1 in all").arg(count));
        if (count > 0)
            m_merging.noteConflict(
                Tr::tr("Both branches painted these cells: %1.").arg(places.join(", ")));
        return merged;
    }

    ThreeWay& m_merging;
    /// Their cells are decided ones.
    Versions<Map> m_maps;
};

} // namespace

Map mergeMaps(ThreeWay& merging, const Versions<Map>& maps) {
    if (maps.ours == maps.theirs)
        return maps.ours;
    Result<Map> merged = MapMerger(merging, maps).merge();
    return merged ? *std::move(merged)
                  : merging.settle(maps.ours, maps.theirs, merged.error().message);
}

} // namespace tilewright
