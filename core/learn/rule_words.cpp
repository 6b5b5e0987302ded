#include "core/learn/rule_words.h"

#include "core/base/tr.h"
#include "core/edit/rules/rule_edits.h"

namespace tilewright {
namespace {

QString placeText(CellPos at) {
    if (std::abs(at.x) > 1 || std::abs(at.y) > 1) {
        QStringList steps;
        if (at.y != 0)
            steps << (at.y < 0 ? Tr::tr("%1 up") : Tr::tr("%1 down")).arg(std::abs(at.y));
        if (at.x != 0)
            steps << (at.x < 0 ? Tr::tr("%1 left") : Tr::tr("%1 right")).arg(std::abs(at.x));
        return steps.join(u' ');
    }
    return QStringList{Tr::tr("above left"),  Tr::tr("above"), Tr::tr("above right"),
                       Tr::tr("to the left"), Tr::tr("here"),  Tr::tr("to the right"),
                       Tr::tr("below left"),  Tr::tr("below"), Tr::tr("below right")}
        .at((at.y + 1) * 3 + at.x + 1);
}

QString failedProbeText(const Map& map, LayerId layer, const Rule& rule,
                        const RuleVerdict& verdict) {
    const Probe probe = rule.probes.value(verdict.probe);
    const RuleSource* source = ruleSourceOf(map.layer(layer));
    const QString wanted = wantedText(map.tileset, probe.wanted, probe.negated);
    const QString place = placeText({verdict.mirror.horizontal ? -probe.at.x : probe.at.x,
                                     verdict.mirror.vertical ? -probe.at.y : probe.at.y});
    if (!source || !map.grid(source->watched) || !map.bounds().contains(verdict.probed))
        return Tr::tr("Wants %1 %2, which is outside the map.").arg(wanted, place);
    Cell seen = map.grid(source->watched)->at(verdict.probed);
    for (const RuleTile& placed :
         RuleEngine(map, source->watched).tilesIn(CellRect::at(verdict.probed)))
        seen = placed.tile;
    Wanted found;
    if (seen.isTerrain())
        found.terrain = seen.terrain();
    else if (seen.isTile())
        found.tile = seen;
    return Tr::tr("Wants %1 %2, but finds %3.")
        .arg(wanted, place, wantedText(map.tileset, found, found == Wanted()));
}

} // namespace

QString wantedText(const Tileset& tileset, const Wanted& wanted, bool negated) {
    QString name;
    if (wanted.terrain) {
        const Terrain* terrain = tileset.terrain(*wanted.terrain);
        name = terrain ? terrain->name : QStringLiteral("?");
    } else if (!wanted.group.isEmpty()) {
        name = Tr::tr("group “%1”").arg(wanted.group);
    } else if (wanted.tile.isTile()) {
        name =
            Tr::tr("tile %1,%2").arg(wanted.tile.tile().pos.column).arg(wanted.tile.tile().pos.row);
    } else {
        return negated ? Tr::tr("nothing") : Tr::tr("anything");
    }
    return negated ? Tr::tr("not %1").arg(name) : name;
}

QString ruleTitle(const Tileset& tileset, const Rule& rule) {
    constexpr qsizetype mostNamed = 4;
    if (!rule.name.isEmpty())
        return rule.name;
    QList<Probe> probes = rule.probes;
    std::ranges::sort(probes, {}, [](const Probe& probe) {
        return std::tuple(probe.at.x * probe.at.x + probe.at.y * probe.at.y, probe.at.y,
                          probe.at.x);
    });
    QStringList parts;
    for (const Probe& probe : probes.mid(0, mostNamed)) {
        const QString wanted = wantedText(tileset, probe.wanted, probe.negated);
        parts << (probe.at == CellPos() ? Tr::tr("on %1").arg(wanted)
                                        : QStringLiteral("%1 %2").arg(wanted, placeText(probe.at)));
    }
    if (probes.size() > mostNamed)
        parts << QStringLiteral("…");
    const QString title = parts.isEmpty() ? Tr::tr("everywhere") : parts.join(QStringLiteral(", "));
    return title.left(1).toUpper() + title.mid(1);
}

QString ruleSummary(const Rule& rule) {
    if (rule.choices.isEmpty())
        return Tr::tr("It has nothing to place yet.");
    QStringList parts{rule.chance < 1 ? Tr::tr("%1% of the time").arg(qRound(rule.chance * 100))
                                      : Tr::tr("Always")};
    if (rule.choices.size() > 1)
        parts << Tr::tr("one of %1").arg(rule.choices.size());
    if (rule.every != CellSize{1, 1})
        parts << Tr::tr("every %1 × %2").arg(rule.every.width).arg(rule.every.height);
    if (rule.noise)
        parts << Tr::tr("in patches");
    if (rule.mirrorX || rule.mirrorY)
        parts << Tr::tr("mirrored");
    return parts.join(QStringLiteral(" · "));
}

QString verdictText(const Map& map, LayerId layer, const Rule& rule, const RuleVerdict& verdict) {
    using enum RuleVerdict::Outcome;
    switch (verdict.outcome) {
    case Matched:
        return verdict.mirror.any() ? Tr::tr("It matches here, mirrored.")
                                    : Tr::tr("It matches here.");
    case Overridden:
        return Tr::tr("It matches, but its tile was erased or painted over.");
    case Stopped: {
        const Rule* first = findRule(map.tileset, verdict.stoppedBy);
        return Tr::tr("It would match, but “%1” comes first.")
            .arg(first ? ruleTitle(map.tileset, *first) : QString());
    }
    case LostToNoise:
        return Tr::tr("It fits, but this cell lies outside its patches.");
    case LostToChance:
        return Tr::tr("It fits, but lost its chance of %1%.").arg(qRound(rule.chance * 100));
    case NotItsTurn:
        return Tr::tr("It fits, but skips this column or row.");
    case ProbeFailed:
        return failedProbeText(map, layer, rule, verdict);
    case Masked:
        return Tr::tr("The layer to keep clear of has something here.");
    case NothingToPlace:
        return Tr::tr("It has nothing to place yet.");
    case RuleOff:
        return Tr::tr("It is switched off.");
    case GroupOff:
        break;
    }
    return Tr::tr("Its group is switched off.");
}

} // namespace tilewright
