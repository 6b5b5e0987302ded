#include "core/learn/starts.h"

#include "core/base/position_hash.h"
#include "core/base/tr.h"
#include "core/edit/rules/rule_edits.h"
#include "core/edit/rules/rule_layer_edits.h"

#include <QBuffer>
#include <QImage>

namespace tilewright {
namespace {

/// The tiles of the sheet of shades, from the left.
enum class Shade { Whole, TopAndLeft, Top, Left, Corner, Count };

QByteArray shadesImage(QSize tile) {
    QImage image(tile.width() * static_cast<int>(Shade::Count), tile.height(),
                 QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const bool isTop = y * 8 < tile.height() * 3;
            const bool isLeft = x % tile.width() * 4 < tile.width();
            const std::array shaded{true, isTop || isLeft, isTop, isLeft, isTop && isLeft};
            image.setPixel(x, y, shaded.at(x / tile.width()) ? qRgb(8, 8, 24) : 0);
        }
    }
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

Result<SheetId> shadeSheetOf(Map& map) {
    TileSheet sheet;
    sheet.name = Tr::tr("Shades");
    sheet.image.embedded = shadesImage(map.tileSize);
    sheet.grid.tileSize = map.tileSize;
    sheet.tileCount = {static_cast<int>(Shade::Count), 1};
    const auto known = std::ranges::find(map.tileset.sheets, sheet.image, &TileSheet::image);
    return known == map.tileset.sheets.end() ? map.tileset.addSheet(sheet) : known->id;
}

/// `probe` moved to `at`, and with `holds` false its opposite.
Probe probeAt(CellPos at, const Probe& probe, bool holds = true) {
    return {at, probe.wanted, probe.negated == holds};
}

Rule scatterRule(const StartSettings& settings) {
    Rule rule;
    rule.probes = {probeAt({}, settings.subject)};
    rule.choices = settings.choices;
    rule.chance = settings.strength;
    rule.pivot = footOf(settings.choices).value_or(QPointF());
    return rule;
}

QList<Rule> edgeRules(const StartSettings& settings) {
    QList<Rule> rules;
    for (const CellPos side : {CellPos{0, -1}, {0, 1}, {-1, 0}, {1, 0}}) {
        Rule& rule = rules.emplace_back(scatterRule(settings));
        rule.probes.append(
            probeAt(side, settings.beside.value_or(settings.subject), settings.beside.has_value()));
    }
    return rules;
}

Rule shadeRule(const StartSettings& settings, SheetId sheet, Shade shade, bool isOnSubject,
               const QList<CellPos>& places) {
    Rule rule;
    rule.probes = {probeAt({}, settings.subject, isOnSubject)};
    for (const CellPos at : places)
        rule.probes.append(probeAt(at, settings.subject));
    rule.choices = {{{{Cell::ofTile({sheet, {static_cast<int>(shade), 0}})}}}};
    rule.opacity = settings.strength;
    return rule;
}

/// The light comes from the top left.
QList<Rule> shadowRules(const StartSettings& settings, SheetId sheet) {
    return {shadeRule(settings, sheet, Shade::TopAndLeft, false, {{0, -1}, {-1, 0}}),
            shadeRule(settings, sheet, Shade::Top, false, {{0, -1}}),
            shadeRule(settings, sheet, Shade::Left, false, {{-1, 0}}),
            shadeRule(settings, sheet, Shade::Corner, false, {{-1, -1}})};
}

QList<Rule> depthRules(const StartSettings& settings, SheetId sheet) {
    constexpr int deepest = 3;
    QList<Rule> rules;
    for (int depth = deepest; depth > 0; --depth) {
        QList<CellPos> around;
        for (int y = -depth; y <= depth; ++y) {
            for (int x = -depth; x <= depth; ++x) {
                if ((x != 0 || y != 0) && x * x + y * y <= depth * depth + 1)
                    around.append({x, y});
            }
        }
        Rule& rule = rules.emplace_back(shadeRule(settings, sheet, Shade::Whole, true, around));
        rule.name = Tr::tr("Depth %1").arg(depth);
        rule.opacity = std::round(settings.strength * depth / deepest * 100) / 100;
        rule.looksOutside = true;
        rule.outside = settings.subject.wanted.terrain;
    }
    return rules;
}

} // namespace

QString nameOfStart(RuleStart start) {
    return QStringList{Tr::tr("Scatter"), Tr::tr("Along an Edge"), Tr::tr("Shadow"),
                       Tr::tr("Depth")}
        .at(static_cast<int>(start));
}

void seedRules(QList<Rule>& rules, std::uint32_t seed) {
    for (int index = 0; index < rules.size(); ++index)
        rules[index].id = RuleId{static_cast<int>(positionHash(seed, {index, 0}) >> 2)};
}

bool isStamp(const RuleChoice& choice) {
    return choice.rows.size() * choice.rows.value(0).size() > 1;
}

std::optional<QPointF> footOf(const QList<RuleChoice>& choices) {
    const auto stamp = std::ranges::find_if(choices, isStamp);
    if (stamp == choices.end())
        return std::nullopt;
    const qsizetype last = stamp->rows.first().size() - 1;
    const qsizetype middle = last / 2;
    return QPointF(last > 0 ? double(middle) / double(last) : 0, 1);
}

Result<LayerId> addLayerForRules(Map& map, LayerId current) {
    const RuleSource* own = ruleSourceOf(map.layer(current));
    LayerId watched = own ? own->watched : current;
    for (const Layer& layer : std::as_const(map.layers))
        watched = map.grid(watched) ? watched : layer.id;
    const QString name = Tr::tr("Decoration");
    Map result = map;
    TW_ASSIGN(const RuleSetId set, addRuleSet(result.tileset, {.name = name}));
    TW_ASSIGN(const LayerId added, addRuleLayer(result, name, set, watched));
    map = std::move(result);
    return added;
}

Result<RuleSource> ensureRuleLayer(Map& map, LayerId layer, LayerId current) {
    if (!ruleSourceOf(map.layer(layer))) {
        TW_ASSIGN(layer, addLayerForRules(map, current));
    }
    RuleSource source = *ruleSourceOf(map.layer(layer));
    if (!map.tileset.ruleSet(source.set)) {
        TW_ASSIGN(source.set, addRuleSet(map.tileset, {.name = map.layer(layer)->name}));
        TW_TRY(setRuleSource(map, layer, source));
    }
    return source;
}

Result<RuleGroupId> addStart(Map& map, RuleSetId set, const StartSettings& settings) {
    Map result = map;
    QList<Rule> rules;
    if (!needsTiles(settings.start)) {
        TW_ASSIGN(const SheetId sheet, shadeSheetOf(result));
        rules = settings.start == RuleStart::Shadow ? shadowRules(settings, sheet)
                                                    : depthRules(settings, sheet);
    } else if (settings.choices.isEmpty()) {
        return fail(ErrorCode::InvalidArgument, Tr::tr("Choose the tiles to place."));
    } else {
        rules = settings.start == RuleStart::Scatter ? QList{scatterRule(settings)}
                                                     : edgeRules(settings);
    }
    seedRules(rules, settings.seed);
    TW_ASSIGN(const RuleGroupId group,
              addRuleGroup(result.tileset, set,
                           {.name = nameOfStart(settings.start), .rules = rules},
                           needsTiles(settings.start) ? 0 : atTheEnd));
    map = std::move(result);
    return group;
}

} // namespace tilewright
