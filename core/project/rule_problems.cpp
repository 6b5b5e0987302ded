#include "core/project/rule_problems.h"

#include "core/base/tr.h"
#include "core/edit/rules/rule_references.h"

namespace tilewright {

QStringList ruleProblems(const Map& map, const TileAtlas& atlas) {
    QStringList problems;
    for (const Layer& layer : map.layers) {
        const RuleSource* source = ruleSourceOf(&layer);
        if (!source)
            continue;
        if (!map.grid(source->watched))
            problems.append(Tr::tr("The rule layer “%1” watches no layer.").arg(layer.name));
        const RuleSet* set = map.tileset.ruleSet(source->set);
        if (!set) {
            problems.append(Tr::tr("The tileset lacks the rules of “%1”.").arg(layer.name));
            continue;
        }
        bool isKnown = true;
        forEachRuleCell(*set, [&](Cell cell) {
            isKnown = isKnown && (cell.isTerrain() ? map.tileset.terrain(cell.terrain()) != nullptr
                                                   : !atlas.tile(cell.tile()).isNull());
        });
        if (!isKnown)
            problems.append(Tr::tr("The rules “%1” name a terrain or tile that the tileset lacks.")
                                .arg(set->name));
    }
    problems.removeDuplicates();
    return problems;
}

} // namespace tilewright
