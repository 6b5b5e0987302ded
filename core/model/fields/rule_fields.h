#pragma once

#include "core/model/fields/field_rule.h"

namespace tilewright {

template <>
struct Fields<Wanted> {
    static void each(auto field) {
        field("terrain", &Wanted::terrain, rules::terrainId);
        field("group", &Wanted::group, {});
        field("tile", &Wanted::tile, {});
    }
};

template <>
struct Fields<Probe> {
    static void each(auto field) {
        field("at", &Probe::at, {-Rule::longestReach, Rule::longestReach});
        field("wanted", &Probe::wanted, {});
        field("not", &Probe::negated, {});
    }
};

template <>
struct Fields<RuleChoice> {
    static void each(auto field) {
        field("rows", &RuleChoice::rows, {.required = true});
        field("weight", &RuleChoice::weight, rules::weight);
        field("stops", &RuleChoice::stops, {});
    }
};

template <>
struct Fields<RuleNoise> {
    static void each(auto field) {
        field("seed", &RuleNoise::seed, rules::seed);
        field("scale", &RuleNoise::scale, {0, 1e3});
        field("octaves", &RuleNoise::octaves, {1, 8});
    }
};

template <>
struct Fields<Rule> {
    static void each(auto field) {
        field("id", &Rule::id, rules::positiveId);
        field("name", &Rule::name, {});
        field("enabled", &Rule::enabled, {});
        field("probes", &Rule::probes, {});
        field("choices", &Rule::choices, {});
        field("pivot", &Rule::pivot, {0, 1});
        field("mirror_x", &Rule::mirrorX, {});
        field("mirror_y", &Rule::mirrorY, {});
        field("chance", &Rule::chance, {0, 1});
        field("every", &Rule::every, {1, limits::mapSide});
        field("first_cell", &Rule::firstCell, {});
        field("stagger", &Rule::stagger, {});
        field("noise", &Rule::noise, {});
        field("offset", &Rule::offset, rules::ruleOffset);
        field("least_jitter", &Rule::leastJitter, rules::ruleOffset);
        field("most_jitter", &Rule::mostJitter, rules::ruleOffset);
        field("opacity", &Rule::opacity, {0, 1});
        field("looks_outside", &Rule::looksOutside, {});
        field("outside", &Rule::outside, rules::terrainId);
        field("stops", &Rule::stops, {});
        field("foreign", &Rule::foreign, {});
    }
};

template <>
struct Fields<RuleGroup> {
    static void each(auto field) {
        field("id", &RuleGroup::id, rules::positiveId);
        field("name", &RuleGroup::name, {});
        field("enabled", &RuleGroup::enabled, {});
        field("rules", &RuleGroup::rules, rules::lines);
        field("foreign", &RuleGroup::foreign, {});
    }
};

template <>
struct Fields<RuleSet> {
    static void each(auto field) {
        field("id", &RuleSet::id, rules::positiveId);
        field("name", &RuleSet::name, {});
        field("dialect", &RuleSet::dialect, {});
        field("groups", &RuleSet::groups, rules::lines);
        field("foreign", &RuleSet::foreign, {});
    }
};

template <>
struct Fields<RuleSource> {
    static void each(auto field) {
        field("set", &RuleSource::set, rules::positiveId);
        field("watched", &RuleSource::watched, rules::positiveId);
        field("seed", &RuleSource::seed, rules::seed);
        field("switched", &RuleSource::switched, {0, rules::positiveId.most});
        field("mask", &RuleSource::mask, {0, rules::positiveId.most});
        field("margin", &RuleSource::margin, {0, limits::mapSide});
    }
};

} // namespace tilewright
