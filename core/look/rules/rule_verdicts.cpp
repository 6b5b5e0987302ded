#include "core/look/rules/rule_dice.h"
#include "core/look/rules/rule_engine.h"
#include "core/model/rule_layers.h"

namespace tilewright {
namespace {

using Outcome = RuleVerdict::Outcome;

/// Fills in the mirror image with the fewest failing probes, and the first of those.
void tryPattern(const RuleMatcher& matcher, const ReadyRule& ready, CellPos cell,
                RuleVerdict& verdict) {
    auto fewest = std::numeric_limits<std::ptrdiff_t>::max();
    for (const Mirror mirror : ready.mirrors) {
        const auto fails = [&](const ReadyProbe& probe) {
            const bool isOutside = !matcher.grid.isInside(
                matcher.grid.lattice.moved(cell, mirrored(probe.at, mirror)));
            return !matcher.passes(probe, cell, mirror) ||
                   (isOutside && !matcher.findsWantedNearby(ready, cell));
        };
        const auto count = std::ranges::count_if(ready.probes, fails);
        if (count >= fewest)
            continue;
        fewest = count;
        const auto first = std::ranges::find_if(ready.probes, fails);
        const CellPos probed =
            count == 0 ? cell : matcher.grid.lattice.moved(cell, mirrored(first->at, mirror));
        verdict.mirror = {(mirror & 1) != 0, (mirror & 2) != 0};
        verdict.probe = count == 0 ? -1 : static_cast<int>(first - ready.probes.begin());
        verdict.probed = matcher.grid.cellsOf(CellRect::at(probed)).topLeft();
    }
}

/// What the rule would do if it were the only one.
RuleVerdict verdictAlone(const RuleMatcher& matcher, const ReadyRule& ready, CellPos cell) {
    const Rule& rule = *ready.rule;
    RuleVerdict verdict{.rule = rule.id};
    if (rule.enabled)
        tryPattern(matcher, ready, cell, verdict);
    const CellPos inWorld = cell + matcher.grid.worldOffset;
    verdict.outcome = !isOn(*ready.group, matcher.source)               ? Outcome::GroupOff
                      : !rule.enabled                                   ? Outcome::RuleOff
                      : ready.weightEnds.empty()                        ? Outcome::NothingToPlace
                      : !matcher.mask->at(cell).isEmpty()               ? Outcome::Masked
                      : verdict.probe >= 0                              ? Outcome::ProbeFailed
                      : !hasTurnAt(rule, inWorld)                       ? Outcome::NotItsTurn
                      : !winsChance(rule, matcher.source.seed, inWorld) ? Outcome::LostToChance
                      : !isInPatch(rule, matcher.source.seed, inWorld)  ? Outcome::LostToNoise
                                                                        : Outcome::Matched;
    return verdict;
}

} // namespace

QList<RuleVerdict> RuleEngine::verdictsAt(CellPos pos) const {
    const CellRect block = m_grid.blocksOf(CellRect::at(pos));
    if (!m_set || !m_grid.bounds().contains(block.topLeft()))
        return {};
    const SeenCells watched =
        see(m_source.watched, m_grid, block.grown(m_grid.spanOf(RuleMatcher::sightOf(*m_set))));
    const SeenCells mask = see(m_source.mask, m_grid, block);
    const RuleMatcher matcher{*m_set, m_source, m_grid, watched, &mask};
    const std::vector<RuleMatch> matches = matcher.matchesIn(block);
    QList<RuleVerdict> verdicts;
    for (const ReadyRule& ready : m_set->rules) {
        RuleVerdict& verdict = verdicts.emplace_back(verdictAlone(matcher, ready, block.topLeft()));
        if (verdict.outcome != Outcome::Matched)
            continue;
        if (std::ranges::count(matches, &ready, &RuleMatch::rule) == 0) {
            verdict.outcome = Outcome::Stopped;
            verdict.stoppedBy = matches.front().rule->rule->id;
        } else if (isOverridden(m_grid.cellsOf(block).topLeft())) {
            verdict.outcome = Outcome::Overridden;
        }
    }
    return verdicts;
}

} // namespace tilewright
