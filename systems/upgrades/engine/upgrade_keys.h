#pragma once

#include "engine/records/archive.h"
#include "systems/upgrades/engine/upgrades.h"

/// The keys that point-buy trees and towns add to the rules and to records.
namespace skillwright::archive {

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

void describe(auto &key, Tag<Reward>)
{
    key("money", &Reward::money);
    key("experience", &Reward::experience);
    key("items", &Reward::items);
}

inline void addUpgradeKeys(Registry &registry)
{
    addKeysAfter<Rules>(registry, "combat", [](auto &key) {
        key("upgrades", wholePart<UpgradeRules>);
        key("shops", wholePart<ShopRules>);
    });
    addKeysAfter<SkillDefinition>(registry, "spell", [](auto &key) {
        key("trait", &UpgradeSkill::trait);
        key("technique", &UpgradeSkill::technique);
    });
    addKeysAfter<Item>(registry, "bonus", [](auto &key) { key("gear", wholePart<Gear>); });
    addKeysAfter<Template>(registry, "flags",
                           [](auto &key) { key("nodes", &UpgradeTemplate::nodes); });
    addKeysAfter<Character>(registry, "fountains",
                            [](auto &key) { key("career", wholePart<Career>); });
    addKeysAfter<Fighter>(registry, "growth", [](auto &key) {
        key("level", &UpgradeFighter::level);
        key("points", &UpgradeFighter::points);
    });
}

} // namespace skillwright::archive
