#include "core/formats/ldtk/reading/rule_reader.h"

#include "core/base/tr.h"
#include "core/formats/ldtk/marks.h"

namespace tilewright::ldtk {
namespace {

RuleDialect dialectOf(const QVersionNumber& version) {
    if (version < QVersionNumber(1, 3))
        return RuleDialect::Ldtk10;
    if (version < QVersionNumber(1, 3, 4))
        return RuleDialect::Ldtk13;
    return version < QVersionNumber(1, 5) ? RuleDialect::Own : RuleDialect::Ldtk15;
}

bool followsBiome(const QJsonValue& group, const QJsonValue& layer) {
    return layer["biomeFieldUid"].isDouble() && group["active"].toBool(true) &&
           !group["requiredBiomeValues"].toArray().isEmpty();
}

struct RuleReader {
    const QJsonValue& layer;
    const IntGridTerrains& watched;
    const QJsonValue& tilesetUid;
    SheetReader& sheets;
    const QVersionNumber& version;
    const QString& file;

    tl::unexpected<Error> refusal(ErrorCode code, const QString& text) const {
        return fail(code, text.arg(layer["identifier"].toString()), file);
    }

    Wanted wantedOf(int value) const {
        const int group = value / (highestValue + 1) - 1;
        if (value == anyValue || (group == 0 && watched.groups.isEmpty()))
            return {};
        if (value > highestValue && watched.groups.contains(group))
            return {.group = watched.groups[group]};
        if (watched.terrains.contains(value))
            return {.terrain = watched.terrains[value]};
        return {.group = lostValuePrefix + QString::number(value)};
    }

    Result<QList<Probe>> probesOf(const QJsonValue& json) const {
        const int size = json["size"].toInt();
        const QJsonArray pattern = json["pattern"].toArray();
        if (size % 2 != 1 || size / 2 > Rule::longestReach ||
            pattern.size() != qsizetype{size} * size)
            return refusal(
                ErrorCode::Malformed,
                Tr::tr("A rule of the layer “%1” has no square pattern from 1x1 to 9x9."));
        QList<Probe> probes;
        for (int place = 0; place < pattern.size(); ++place) {
            if (const int value = std::max(pattern[place].toInt(), -anyValue); value != 0)
                probes.append({{place % size - size / 2, place / size - size / 2},
                               wantedOf(std::abs(value)),
                               value < 0});
        }
        return probes;
    }

    /// A stamp's tiles lie as they do in their tileset.
    Result<RuleChoice> choiceOf(const QJsonArray& ids, bool stopsIfOpaque) const {
        RuleChoice choice;
        QList<Cell> tiles;
        QRect bounds;
        for (const QJsonValue id : ids) {
            const Cell tile = sheets.tile(tilesetUid, id.toInt(-1));
            if (tile.isEmpty())
                continue;
            tiles.append(tile);
            bounds |= QRect(tile.tile().pos.column, tile.tile().pos.row, 1, 1);
            choice.stops |= stopsIfOpaque && sheets.isOpaqueTile(tilesetUid, id.toInt());
        }
        if (std::max(bounds.width(), bounds.height()) > limits::ruleStampSide)
            return refusal(ErrorCode::TooLarge,
                           Tr::tr("A rule of the layer “%2” places more than %1 tiles a side.")
                               .arg(limits::ruleStampSide));
        choice.rows.fill(QList<Cell>(std::max(1, bounds.width())), std::max(1, bounds.height()));
        for (const Cell tile : std::as_const(tiles))
            choice.rows[tile.tile().pos.row - bounds.y()][tile.tile().pos.column - bounds.x()] =
                tile;
        return choice;
    }

    /// Before 1.5 a rule had one stamp, or single tiles to choose from.
    static QJsonArray tileListsOf(const QJsonValue& json) {
        if (!json["tileIds"].isArray())
            return json["tileRectsIds"].toArray();
        QJsonArray lists;
        for (const QJsonValue id : json["tileIds"].toArray())
            lists.push_back(QJsonArray{id});
        if (json["tileMode"] == "Stamp" && !lists.isEmpty())
            lists = {json["tileIds"]};
        return lists;
    }

    static Rule settingsOf(const QJsonValue& json) {
        const auto share = [&](const char* key, double usual) {
            return std::clamp(json[QLatin1String(key)].toDouble(usual), 0.0, 1.0);
        };
        const auto whole = [&](const char* key, int least, int most) {
            return std::clamp(json[QLatin1String(key)].toInt(), least, most);
        };
        const auto pixels = [&](const char* x, const char* y) {
            return QPoint(whole(x, -limits::tileSide, limits::tileSide),
                          whole(y, -limits::tileSide, limits::tileSide));
        };
        Rule rule{
            .id = RuleId{std::max(1, json["uid"].toInt())},
            .enabled = json["active"].toBool(true),
            .pivot = {share("pivotX", 0), share("pivotY", 0)},
            .mirrorX = json["flipX"].toBool(),
            .mirrorY = json["flipY"].toBool(),
            .chance = share("chance", 1),
            .every = {whole("xModulo", 1, limits::mapSide), whole("yModulo", 1, limits::mapSide)},
            .firstCell = {whole("xOffset", -limits::mapSide, limits::mapSide),
                          whole("yOffset", -limits::mapSide, limits::mapSide)},
            .offset = pixels("tileXOffset", "tileYOffset"),
            .leastJitter = pixels("tileRandomXMin", "tileRandomYMin"),
            .mostJitter = pixels("tileRandomXMax", "tileRandomYMax"),
            .opacity = share("alpha", 1),
            .looksOutside = json["outOfBoundsValue"].isDouble(),
            .stops = json["breakOnMatch"].toBool()};
        if (json["checker"] == "Horizontal" || json["checker"] == "Vertical")
            rule.stagger = json["checker"] == "Horizontal" ? Stagger::Rows : Stagger::Columns;
        if (json["perlinActive"].toBool())
            rule.noise = {json["perlinSeed"].toInt(),
                          std::clamp(json["perlinScale"].toDouble(0.2), 0.0, 1e3),
                          std::clamp(json["perlinOctaves"].toInt(2), 1, 8)};
        return rule;
    }

    Result<Rule> ruleOf(const QJsonValue& json) const {
        Rule rule = settingsOf(json);
        TW_ASSIGN(rule.probes, probesOf(json));
        rule.foreign = marked({{"size", json["size"]}});
        if (const int outside = json["outOfBoundsValue"].toInt();
            watched.terrains.contains(outside))
            rule.outside = watched.terrains[outside];
        const bool stopsIfOpaque = !rule.stops && rule.offset.isNull() &&
                                   rule.leastJitter.isNull() && rule.mostJitter.isNull() &&
                                   (rule.opacity == 1 || !storesTileAlpha(version));
        const QJsonArray lists = tileListsOf(json);
        if (lists.size() > limits::ruleChoices)
            return refusal(ErrorCode::TooLarge,
                           Tr::tr("A rule of the layer “%2” has more than %1 choices.")
                               .arg(limits::ruleChoices));
        for (const QJsonValue ids : lists) {
            TW_ASSIGN(rule.choices.emplace_back(), choiceOf(ids.toArray(), stopsIfOpaque));
        }
        if (json["tileMode"] == "Stamp") {
            const auto shifted = [&](int offset, const char* key) {
                const double pivot = std::clamp(layer[QLatin1String(key)].toDouble(), 0.0, 1.0);
                return std::min(offset + static_cast<int>(pivot * layer["gridSize"].toInt()),
                                limits::tileSide);
            };
            rule.offset = {shifted(rule.offset.x(), "tilePivotX"),
                           shifted(rule.offset.y(), "tilePivotY")};
        }
        return rule;
    }
};

} // namespace

Result<RuleSet> readRuleSet(const QJsonValue& layer, const IntGridTerrains& watched,
                            const QJsonValue& tilesetUid, SheetReader& sheets,
                            const QVersionNumber& version, const QString& file) {
    const RuleReader reader{layer, watched, tilesetUid, sheets, version, file};
    RuleSet set{.name = layer["identifier"].toString(),
                .foreign = marked({}),
                .dialect = dialectOf(version)};
    qsizetype count = 0;
    for (const QJsonValue json : layer["autoRuleGroups"].toArray()) {
        const QJsonArray rules = json["rules"].toArray();
        count += rules.size();
        if (std::max(count, set.groups.size()) > limits::rules)
            return reader.refusal(
                ErrorCode::TooLarge,
                Tr::tr("The layer “%2” has more than %1 rules.").arg(limits::rules));
        const bool isOptional = json["isOptional"].toBool();
        RuleGroup group{
            .id = RuleGroupId{std::max(1, json["uid"].toInt())},
            .name = json["name"].toString(),
            .enabled = json["active"].toBool(true) && !isOptional,
            .foreign = marked({{"optional", isOptional}, {"biome", followsBiome(json, layer)}})};
        for (const QJsonValue rule : rules) {
            TW_ASSIGN(group.rules.emplace_back(), reader.ruleOf(rule));
        }
        set.groups.append(group);
    }
    return set;
}

QList<RuleGroupId> switchedGroups(const RuleSet& set, const QJsonValue& layer,
                                  const QJsonValue& instance, const QJsonValue& level) {
    const QJsonValue field = itemWith(level["fieldInstances"], "defUid", layer["biomeFieldUid"]);
    const QJsonValue biome = field["__value"];
    const QJsonArray biomes = biome.isArray() ? biome.toArray() : QJsonArray{biome};
    QList<RuleGroupId> switched;
    for (qsizetype index = 0; index < set.groups.size(); ++index) {
        const RuleGroup& group = set.groups[index];
        const QJsonValue json = layer["autoRuleGroups"][index];
        bool isOn = group.enabled || instance["optionalRules"].toArray().contains(json["uid"]);
        if (followsBiome(json, layer) && field.isObject()) {
            const QJsonArray required = json["requiredBiomeValues"].toArray();
            const auto met =
                std::count_if(required.begin(), required.end(),
                              [&](const QJsonValue& one) { return biomes.contains(one); });
            isOn = met >= (json["biomeRequirementMode"] == 1 ? required.size() : 1);
        }
        if (isOn != group.enabled)
            switched.append(group.id);
    }
    return switched;
}

} // namespace tilewright::ldtk
