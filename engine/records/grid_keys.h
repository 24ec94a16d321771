#pragma once

#include "engine/content/battlefield.h"
#include "engine/content/grid_rules.h"
#include "engine/content/party.h"
#include "engine/records/archive.h"

/// The keys that grid tactics, luck and parties add to the rules and to records.
namespace skillwright::archive {

inline Words spellings(Tag<OrderKind>)
{
    return {"move", "attack", "cast", "use"};
}

void describe(auto &key, Tag<GridRules>)
{
    key("actions", &GridRules::actions);
    key("most_actions", &GridRules::mostActions);
    key("round_length", &GridRules::roundLength);
    key("order_die", &GridRules::orderDie);
    key("checks_defences", &GridRules::checksDefences);
    for (size_t guard = 0; guard < allGuards.size(); ++guard)
        key(std::string(guardNouns.at(guard)) + "_skill",
            [guard](auto &rules) -> auto & { return rules.guardSkills.at(guard); });
    key("wary_percent", &GridRules::waryPercent);
    key("potion_percent", &GridRules::potionPercent);
}

void describe(auto &key, Tag<LuckRules>)
{
    key("most", &LuckRules::most);
    key("percent", &LuckRules::percent);
    key("soft_percent", &LuckRules::softPercent);
    key("hard_percent", &LuckRules::hardPercent);
    key("longer_percent", &LuckRules::longerPercent);
}

void describe(auto &key, Tag<Milestone>)
{
    key("name", &Milestone::name, Key::Required);
    key("rank", &Milestone::rank, Key::Required);
}

void describe(auto &key, Tag<Fountain>)
{
    key("name", &Fountain::name, Key::Required);
    key("health", &Fountain::health);
    key("mana", &Fountain::mana);
}

void describe(auto &key, Tag<PartyRules>)
{
    key("health", &PartyRules::health);
    key("mana", &PartyRules::mana);
    key("milestones", &PartyRules::milestones);
    key("fountains", &PartyRules::fountains);
}

void describe(auto &key, Tag<Party>)
{
    key("name", &Party::name);
    key("power_level", &Party::powerLevel);
    key("milestones", &Party::milestones);
}

void describe(auto &key, Tag<Lasting>)
{
    key("rounds", &Lasting::rounds, Key::Required);
    key("actions", &Lasting::actions);
    key("speed", &Lasting::speed);
    key("luck", &Lasting::luck);
}

void describe(auto &key, Tag<Potion>)
{
    key("health", &Potion::health);
    key("mana", &Potion::mana);
    key("lasting", &Potion::lasting);
}

void describe(auto &key, Tag<Bonus>)
{
    key("actions", &Bonus::actions);
    key("slows", &Bonus::slows);
    key("luck", &Bonus::luck);
    key("health", &Bonus::health);
    key("mana", &Bonus::mana);
    key("locks", &Bonus::locks);
    key("disarm", &Bonus::disarm);
}

void describe(auto &key, Tag<Order>)
{
    key("do", &Order::kind, Key::Required);
    key("with", &Order::with);
    key("at", &Order::at);
}

void describe(auto &key, Tag<RoundOrders>)
{
    key("round", &RoundOrders::round, Key::Required);
    key("actions", &RoundOrders::actions, Key::Required);
}

} // namespace skillwright::archive
