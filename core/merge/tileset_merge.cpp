#include "core/merge/tileset_merge.h"

#include "core/formats/native/tileset_file.h"
#include "core/model/rule_layers.h"

namespace tilewright {

Tileset mergeTilesets(ThreeWay& merging, Versions<Tileset> tilesets) {
    auto& [base, ours, theirs] = tilesets;
    for (const auto next : {&Tileset::nextTerrainId, &Tileset::nextSheetId}) {
        if (ours.*next != base.*next && theirs.*next != base.*next)
            ours.*next = theirs.*next = std::max(ours.*next, theirs.*next);
    }
    base.file = theirs.file = ours.file;
    Tileset merged = merging.mergeMembers(base, ours, theirs);
    if (const Result<void> whole =
            checkTransitionSets(merged, {}).and_then([&] { return checkRuleSets(merged); });
        !whole)
        merged = merging.settle(ours, theirs, whole.error().message);
    merged.retireIdsOf(theirs);
    return merged;
}

Tileset mergeTilesets(const Tileset& ours, const Tileset& base, const Tileset& theirs) {
    ThreeWay merging(Branch::Theirs);
    return mergeTilesets(merging, {base, ours, theirs});
}

} // namespace tilewright
