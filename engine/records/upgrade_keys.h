#pragma once

#include "engine/content/waves.h"
#include "engine/records/archive.h"

/// The keys that point-buy trees, towns and defence battles add to the rules and to records.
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

void describe(auto &key, Tag<Node>)
{
    key("skill", &Node::skill, Key::Required);
    key("parent", &Node::parent);
    key("level", &Node::level);
    key("steps", &Node::steps, Key::Required);
    key("needs", &Node::needs);
}

void describe(auto &key, Tag<Trait>)
{
    key("attack", &Trait::attack);
    key("defence", &Trait::defence);
    key("health", &Trait::health);
    key("range", &Trait::range);
    key("haste", &Trait::haste);
    key("bleed", &Trait::bleed);
}

void describe(auto &key, Tag<Technique>)
{
    key("dice", &Technique::dice, Key::Required);
    key("percent", &Technique::percent);
    key("percent_a_point", &Technique::percentAPoint);
    key("range", &Technique::range);
    key("area", &Technique::area);
    key("wait", &Technique::wait);
}

void describe(auto &key, Tag<UpgradeRules>)
{
    key("levels", &UpgradeRules::levels);
    key("parent_points", &UpgradeRules::parentPoints);
    key("allows_respec", &UpgradeRules::allowsRespec);
}

void describe(auto &key, Tag<Career>)
{
    key("experience", &Career::experience);
    key("points", &Career::points);
    key("hire", &Career::isHire);
    key("energy", &Career::energy);
}

void describe(auto &key, Tag<Purse>)
{
    key("money", &Purse::money);
    key("pack", &Purse::pack);
}

void describe(auto &key, Tag<Gear>)
{
    key("slot", &Gear::slot);
    key("price", &Gear::price);
    key("attack", &Gear::attack);
    key("defence", &Gear::defence);
    key("energy", &Gear::energy);
    key("level", &Gear::level);
    key("icon", &Gear::icon);
    key("classes", &Gear::classes);
}

void describe(auto &key, Tag<Service>)
{
    key("name", &Service::name, Key::Required);
    key("price", &Service::price, Key::Required);
    key("energy", &Service::energy);
    key("experience", &Service::experience);
}

void describe(auto &key, Tag<Town>)
{
    key("name", &Town::name, Key::Required);
    key("stock", &Town::stock);
    key("services", &Town::services);
}

void describe(auto &key, Tag<ShopRules>)
{
    key("slots", &ShopRules::slots);
    key("sell_percent", &ShopRules::sellPercent);
    key("hires_a_class", &ShopRules::hiresAClass);
    key("hire_price", &ShopRules::hirePrice);
    key("hire_rise_percent", &ShopRules::hireRisePercent);
    key("classes", &ShopRules::classes);
    key("towns", &ShopRules::towns);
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

void describe(auto &key, Tag<Reward>)
{
    key("money", &Reward::money);
    key("experience", &Reward::experience);
    key("items", &Reward::items);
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

} // namespace skillwright::archive
