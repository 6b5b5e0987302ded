#include "core/merge/merge_checks.h"

#include "core/model/rule_layers.h"

#include <set>

namespace tilewright {
namespace {

void appendMembers(const Map& map, LayerId group, int depth, QList<Layer>& ordered) {
    for (const Layer& layer : map.layers) {
        if (layer.parent != group || depth > limits::groupDepth)
            continue;
        ordered.append(layer);
        appendMembers(map, layer.id, depth + 1, ordered);
    }
}

Result<void> regroupLayers(Map& map) {
    for (Layer& layer : map.layers) {
        if (const Layer* group = map.layer(layer.parent); !group || !group->as<GroupLayer>())
            layer.parent = noLayer;
    }
    QList<Layer> ordered;
    appendMembers(map, noLayer, 0, ordered);
    if (ordered.size() != map.layers.size())
        return fail(ErrorCode::InvalidArgument,
                    Tr::tr("Together, the branches put groups into each other, or too deep."));
    map.layers = ordered;
    return limits::checkLayerCount(ordered.size());
}

/// All that a map's contents name.
struct NamedThings {
    std::set<TerrainId> terrains;
    std::set<SheetId> sheets;
    std::set<RuleSetId> ruleSets;
    std::set<LayerId> layers;
    std::set<ObjectId> objects;

    explicit NamedThings(Map map) {
        Cell last;
        forEachPart(map, Overloads{[&](Cell& cell) {
                                       if (std::exchange(last, cell) == cell)
                                           return;
                                       if (cell.isTerrain())
                                           terrains.insert(cell.terrain());
                                       else if (cell.isTile())
                                           sheets.insert(cell.tile().sheet);
                                   },
                                   [&](TerrainId& id) { terrains.insert(id); },
                                   [&](RuleSetId& id) { ruleSets.insert(id); },
                                   [&](LayerId& id) { layers.insert(id); },
                                   [&](ObjectRef& reference) {
                                       if (!reference.isLink())
                                           objects.insert(reference.id);
                                   }});
    }
};

/// Calls `lost(item)` for what is `named` and not in `merged`, though a branch has it.
template <typename Item>
void forEachRemoved(const std::set<decltype(Item::id)>& named, const QList<Item>& merged,
                    const QList<Item>& ofBranches, ThreeWay& merging, const auto& lost) {
    const ItemIndex<Item> present = indexed(merged);
    for (const auto& [id, item] : indexed(ofBranches)) {
        if (named.contains(id) && !present.contains(id)) {
            merging.noteConflict(
                Tr::tr("One branch removed “%1”, which the other uses.").arg(titleOf(*item)));
            lost(*item);
        }
    }
}

} // namespace

Result<void> checkMerged(Map& merged, const Versions<Map>& maps, ThreeWay& merging) {
    TW_TRY(regroupLayers(merged));
    TW_TRY(checkRuleChains(merged));
    const QList<MapObject> objects = allObjectsOf(merged);
    if (std::ssize(indexed(objects)) != objects.size())
        return fail(ErrorCode::InvalidArgument,
                    Tr::tr("Both branches changed an object, and one moved it to another layer."));

    const NamedThings named(merged);
    const auto keepIfUsed = [&](const auto& ids, auto list) {
        const auto present = merged.tileset.*list;
        forEachRemoved(ids, present, maps.ours.tileset.*list + maps.theirs.tileset.*list, merging,
                       [&](const auto& item) { (merged.tileset.*list).append(item); });
    };
    if (merged.tileset.file.isEmpty()) {
        keepIfUsed(named.terrains, &Tileset::terrains);
        keepIfUsed(named.sheets, &Tileset::sheets);
        keepIfUsed(named.ruleSets, &Tileset::ruleSets);
    }
    forEachRemoved(named.layers, merged.layers, maps.ours.layers + maps.theirs.layers, merging,
                   [](const Layer&) {});
    forEachRemoved(named.objects, objects, allObjectsOf(maps.ours) + allObjectsOf(maps.theirs),
                   merging, [](const MapObject&) {});
    return {};
}

} // namespace tilewright
