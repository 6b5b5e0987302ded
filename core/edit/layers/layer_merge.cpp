#include "core/edit/layers/layer_merge.h"

#include "core/base/tr.h"
#include "core/edit/cells/cell_block.h"
#include "core/edit/layers/layer_access.h"
#include "core/edit/layers/layer_list.h"
#include "core/edit/rules/rule_references.h"

namespace tilewright {

bool hasLayerToMergeInto(const Map& map, LayerId layer) {
    const Layer* lower = siblingBelow(map, layer);
    return lower &&
           map.layer(layer)->visit(
               [&](const GridLayer& grid) {
                   return lower->as<GridLayer>() && lower->as<GridLayer>()->role == grid.role;
               },
               [&](const ObjectLayer&) { return lower->as<ObjectLayer>() != nullptr; },
               [](const ImageLayer&) { return false; }, [](const GroupLayer&) { return false; });
}

Result<void> mergeDown(Map& map, LayerId layer) {
    if (!hasLayerToMergeInto(map, layer))
        return fail(ErrorCode::InvalidArgument, Tr::tr("The layer below is of another kind."));
    const Layer upper = *map.layer(layer);
    const Layer lower = *siblingBelow(map, layer);
    TW_TRY(checkEditable(map, upper.id, LayerNeed::CellsOrObjects));
    TW_TRY(checkEditable(map, lower.id, LayerNeed::CellsOrObjects));

    if (const auto* grid = upper.as<GridLayer>()) {
        if (grid->rules || ruleSourceOf(&lower))
            return fail(ErrorCode::InvalidArgument,
                        Tr::tr("A rule layer cannot be merged. Bake it to plain tiles first."));
        if (upper.offset != lower.offset)
            return fail(ErrorCode::InvalidArgument,
                        Tr::tr("Give both layers the same offset before merging them."));
        placeBlock(map, lower.id, {map.size, grid->cells, map.lattice().shape()}, {});
        redirectRuleLayers(map, upper.id, lower.id);
    } else {
        QList<MapObject>& merged = map.editLayer(lower.id)->as<ObjectLayer>()->objects;
        for (MapObject object : upper.as<ObjectLayer>()->objects) {
            object.position += upper.offset - lower.offset;
            merged.append(std::move(object));
        }
    }
    removeLayer(map, layer);
    return {};
}

} // namespace tilewright
