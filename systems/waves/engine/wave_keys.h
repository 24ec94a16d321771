#pragma once

#include "systems/battlefield/engine/battlefield_keys.h"
#include "systems/upgrades/engine/upgrade_keys.h"
#include "systems/waves/engine/waves.h"

namespace skillwright::archive {

inline Words spellings(Tag<WaveEffect>)
{
    return {"damage", "haste", "push"};
}

inline Words spellings(Tag<DirectiveKind>)
{
    return {"summon", "boost", "recall", "cast"};
}

inline Words spellings(Tag<Spending>)
{
    return {"kept", "many", "few"};
}

void describe(auto &key, Tag<WaveSpell>)
{
    key("name", &WaveSpell::name, Key::Required);
    key("effect", &WaveSpell::effect, Key::Required);
    key("cost", &WaveSpell::cost);
    key("amount", &WaveSpell::amount);
    key("area", &WaveSpell::area);
    key("seconds", &WaveSpell::seconds);
}

void describe(auto &key, Tag<WaveRules>)
{
    key("boost_costs", &WaveRules::boostCosts);
    key("boost_percent", &WaveRules::boostPercent);
    key("recall_percent", &WaveRules::recallPercent);
    key("bleed_seconds", &WaveRules::bleedSeconds);
    key("hero_percent", &WaveRules::heroPercent);
    key("monster_percent", &WaveRules::monsterPercent);
    key("spells", &WaveRules::spells);
}

void describe(auto &key, Tag<Wave>)
{
    key("count", &Wave::count, Key::Required);
    key("path", &Wave::path);
    key("start", &Wave::start);
    key("gap", &Wave::gap);
}

void describe(auto &key, Tag<Directive>)
{
    key("time", &Directive::time, Key::Required);
    key("do", &Directive::kind, Key::Required);
    key("defender", &Directive::defender);
    key("spell", &Directive::spell);
    key("at", &Directive::at);
    key("waits", &Directive::waits);
}

void describe(auto &key, Tag<Siege>)
{
    key("energy", &Siege::energy);
    key("lives", &Siege::lives);
    key("spending", &Siege::spending);
    key("paths", &Siege::paths);
    key("reward", &Siege::reward);
    key("plan", &Siege::plan);
}

inline void addWaveKeys(Registry &registry)
{
    addKeysAfter<Rules>(registry, "combat", [](auto &key) { key("waves", wholePart<WaveRules>); });
    addKeysAfter<Fighter>(registry, "level", [](auto &key) { key("wave", &WaveFighter::wave); });
    addKeysAfter<Scenario>(registry, "map", [](auto &key) { key("defence", wholePart<Siege>); });
}

} // namespace skillwright::archive
