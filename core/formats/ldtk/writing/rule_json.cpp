#include "core/formats/ldtk/writing/rule_json.h"

#include "core/base/tr.h"
#include "core/formats/ldtk/marks.h"
#include "core/formats/ldtk/writing/defaults.h"
#include "core/model/rule_layers.h"

#include <QJsonArray>

namespace tilewright::ldtk {
namespace {

tl::unexpected<Error> unfit(const QString& reason) {
    return fail(ErrorCode::Unsupported, reason);
}

Result<void> addPattern(QJsonObject& json, const Rule& rule, const RuleNaming& naming) {
    int reach = std::clamp(markOf(rule)["size"].toInt() / 2, 0, Rule::longestReach);
    for (const Probe& probe : rule.probes)
        reach = std::max({reach, std::abs(probe.at.x), std::abs(probe.at.y)});
    const int size = 2 * reach + 1;
    std::vector<int> pattern(static_cast<std::size_t>(size) * size);
    for (const Probe& probe : rule.probes) {
        int& place = pattern[(probe.at.y + reach) * size + probe.at.x + reach];
        if (place != 0)
            return unfit(Tr::tr("a rule asks two things of one cell"));
        place = (probe.negated ? -1 : 1) *
                (probe.wanted == Wanted() ? anyValue : naming.valueOf(probe.wanted));
        if (place == 0)
            return unfit(Tr::tr("a rule looks for something that is no IntGrid value"));
    }
    QJsonArray values;
    std::ranges::copy(pattern, std::back_inserter(values));
    json["size"] = size;
    json["pattern"] = values;
    json["outOfBoundsValue"] = rule.looksOutside
                                   ? QJsonValue(rule.outside ? naming.valueOf({rule.outside}) : 0)
                                   : QJsonValue();
    return {};
}

/// LDtk knows a stamp by its tiles alone: they lie as in the tileset, with no empty rim.
Result<QJsonArray> tileIdsOf(const RuleChoice& choice, const TileNumbering& tiles) {
    QJsonArray ids;
    QRect filled;
    QRect whole;
    std::optional<TilePos> corner;
    bool isAsInSheet = true;
    for (int y = 0; y < choice.rows.size(); ++y) {
        for (int x = 0; x < choice.rows[y].size(); ++x) {
            const Cell tile = choice.rows[y][x];
            whole |= QRect(x, y, 1, 1);
            if (!tile.isTile())
                continue;
            if (tile.flips().any())
                return unfit(Tr::tr("a rule places a flipped tile"));
            const TilePos implied = tile.tile().pos + TilePos{-x, -y};
            isAsInSheet &= std::exchange(corner, implied).value_or(implied) == implied;
            filled |= QRect(x, y, 1, 1);
            ids.append(tiles.idOf(tile.tile().pos));
        }
    }
    if (!isAsInSheet || (filled != whole && !ids.isEmpty()))
        return unfit(Tr::tr("a rule places a stamp that is not one piece of its sheet"));
    return ids;
}

Result<void> addTiles(QJsonObject& json, const Rule& rule, const RuleNaming& naming) {
    TW_ASSIGN(const QList<int> repeats, repeatsOf(rule));
    QJsonArray lists;
    QJsonArray all;
    bool hasStamp = false;
    bool areSingle = true;
    for (qsizetype index = 0; index < rule.choices.size(); ++index) {
        TW_ASSIGN(const QJsonArray ids, tileIdsOf(rule.choices[index], naming.tiles));
        hasStamp |= ids.size() > 1;
        areSingle &= ids.size() == 1;
        for (int count = 0; count < repeats[index]; ++count) {
            lists.append(ids);
            std::copy(ids.begin(), ids.end(), std::back_inserter(all));
        }
    }
    json["tileMode"] = hasStamp ? "Stamp" : "Single";
    // Later versions read the old form where there is one.
    const bool fitsOldForm = naming.hasOldForm && (areSingle || lists.size() == 1);
    if (naming.hasOldForm)
        json["tileIds"] = fitsOldForm ? QJsonValue(all) : QJsonValue();
    if (!fitsOldForm)
        json["tileRectsIds"] = lists;
    return {};
}

QJsonObject settingsJson(const Rule& rule, int idShift) {
    constexpr std::array checkers{"None", "Horizontal", "Vertical"};
    const RuleNoise noise = rule.noise.value_or(RuleNoise());
    return withDefaults("rule",
                        {{"uid", static_cast<int>(rule.id) + idShift},
                         {"active", rule.enabled},
                         {"alpha", rule.opacity},
                         {"chance", rule.chance},
                         {"breakOnMatch", rule.stops},
                         {"flipX", rule.mirrorX},
                         {"flipY", rule.mirrorY},
                         {"xModulo", rule.every.width},
                         {"yModulo", rule.every.height},
                         {"xOffset", rule.firstCell.x},
                         {"yOffset", rule.firstCell.y},
                         {"tileXOffset", rule.offset.x()},
                         {"tileYOffset", rule.offset.y()},
                         {"tileRandomXMin", std::min(rule.leastJitter.x(), rule.mostJitter.x())},
                         {"tileRandomXMax", std::max(rule.leastJitter.x(), rule.mostJitter.x())},
                         {"tileRandomYMin", std::min(rule.leastJitter.y(), rule.mostJitter.y())},
                         {"tileRandomYMax", std::max(rule.leastJitter.y(), rule.mostJitter.y())},
                         {"checker", checkers[static_cast<std::size_t>(rule.stagger)]},
                         {"pivotX", rule.pivot.x()},
                         {"pivotY", rule.pivot.y()},
                         {"perlinActive", rule.noise.has_value()},
                         {"perlinSeed", qint64{noise.seed} + idShift},
                         {"perlinScale", noise.scale},
                         {"perlinOctaves", noise.octaves}});
}

} // namespace

Result<QJsonArray> rulesJson(const RuleGroup& group, const RuleNaming& naming) {
    QJsonArray rules;
    for (const Rule& rule : group.rules) {
        QJsonObject json = settingsJson(rule, naming.idShift);
        TW_TRY(addPattern(json, rule, naming));
        TW_TRY(addTiles(json, rule, naming));
        rules.append(json);
    }
    return rules;
}

Result<std::optional<SheetId>> sheetOfRules(const RuleSet& set) {
    std::optional<SheetId> sheet;
    bool isOne = true;
    forEachRule(set, [&](const Rule& rule) {
        forEachPlacedTile(rule, [&](Cell tile) {
            const SheetId own = tile.tile().sheet;
            isOne &= std::exchange(sheet, own).value_or(own) == own;
        });
    });
    if (!isOne)
        return unfit(Tr::tr("its rules place tiles of several sheets"));
    return sheet;
}

Result<QList<int>> repeatsOf(const Rule& rule) {
    QList<int> repeats;
    double total = 0;
    for (const RuleChoice& choice : rule.choices) {
        const double weight = rule.choices.size() == 1 && choice.weight > 0 ? 1 : choice.weight;
        total += weight;
        if (weight != std::floor(weight) || total > limits::ruleChoices)
            return unfit(Tr::tr("a rule has weights that are not small whole numbers"));
        repeats.append(static_cast<int>(weight));
    }
    return repeats;
}

std::bitset<limits::terrains> terrainsNamedBy(const RuleSet& set) {
    std::bitset<limits::terrains> named;
    const auto note = [&](std::optional<TerrainId> id) {
        if (id)
            named.set(static_cast<std::size_t>(*id));
    };
    forEachRule(set, [&](const Rule& rule) {
        note(rule.outside);
        for (const Probe& probe : rule.probes)
            note(probe.wanted.terrain);
    });
    return named;
}

QJsonObject autoTileJson(const RuleTile& placed, AutoTileGrid grid, const TileNumbering& tiles) {
    QJsonObject json = tiles.tileJson(
        placed.tile, QPoint(placed.pos.x, placed.pos.y) * grid.cellSide + placed.offset);
    json["d"] =
        QJsonArray{static_cast<int>(placed.rule),
                   placed.origin.y / grid.span * grid.columns + placed.origin.x / grid.span};
    json["a"] = placed.opacity;
    return json;
}

} // namespace tilewright::ldtk
