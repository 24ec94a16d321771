#pragma once

#include "engine/combat/any_dice.h"
#include "engine/combat/arena.h"
#include "engine/combat/share.h"
#include "systems/grid/engine/grid_rules.h"
#include "systems/grid/engine/grid_setup.h"
#include "systems/grid/engine/stance.h"

namespace skillwright {

/// None for one who has no luck, good or bad.
inline std::optional<LuckRoll> tryLuck(AnyDice &dice, ActionKey action, Purpose purpose, int luck,
                                       const LuckRules &rules)
{
    if (luck == 0)
        return std::nullopt;
    return LuckRoll{luck, dice.roll({action, purpose}, 100),
                    std::min(rules.percent * std::abs(luck), 100)};
}

/// The rounds for which a debilitating spell holds its victim.
inline int roundsByLuck(int rounds, const std::optional<LuckRoll> &luck, const LuckRules &rules)
{
    if (!luck || !luck->tells())
        return rounds;
    return luck->isGood() ? 1 : rounds + (rounds * rules.longerPercent + 99) / 100;
}

/// A certain hit, the guard that was chosen, and luck, as the steps of one attack. See
/// PlainAttackHooks.
class GridAttackHooks
{
public:
    struct Setting
    {
        int dealersLuck = 0;
        int takersLuck = 0;
        int takersHealth = 0;
    };

    GridAttackHooks(const LuckRules &rules, const PreparedAttack &attack, Setting setting,
                    BlowReport &report)
        : m_rules(rules)
        , m_attack(attack)
        , m_setting(setting)
        , m_report(report)
    {}

    static CheckRoll hit(AnyDice &, ActionKey, int, int) { return CheckRoll::fated(true); }
    bool allowsDefence() const { return m_report.blow.guard.has_value(); }

    /// The strike's own target is only the defender's injuries, since it cannot know the guard.
    CheckRoll defence(AnyDice &dice, ActionKey action, int die, int injury) const
    {
        if (m_attack.parts.get<GridAttack>().guards.empty())
            return CheckRoll::fated(true);
        return rollCheck(dice, action, Purpose::Defence, die,
                         m_attack.parts.get<GridAttack>()
                                 .guards[static_cast<size_t>(*m_report.blow.guard)]
                                 .target
                             + injury);
    }

    int amount(AnyDice &dice, ActionKey action, const Strike &strike, StrikeState)
    {
        const int plain =
            std::max(dice.sum(action, Purpose::Damage, strike.dice) + strike.offset, 0);
        GridBlow &blow = m_report.blow;

        int dealt = plain;
        blow.dealing = tryLuck(dice, action, luckInDealingPurpose, m_setting.dealersLuck, m_rules);
        if (blow.dealing && blow.dealing->tells())
            dealt = blow.dealing->isGood() ? std::max(plain, m_setting.takersHealth)
                                           : shareOf(plain, m_rules.softPercent);

        int taken = dealt;
        blow.taking = tryLuck(dice, action, luckInTakingPurpose, m_setting.takersLuck, m_rules);
        if (blow.taking && blow.taking->tells())
            taken =
                shareOf(dealt, blow.taking->isGood() ? m_rules.softPercent : m_rules.hardPercent);

        m_report.byDealing = dealt - plain;
        m_report.byTaking = taken - dealt;
        return taken;
    }

private:
    const LuckRules &m_rules;
    const PreparedAttack &m_attack;
    const Setting m_setting;
    BlowReport &m_report;
};

} // namespace skillwright
