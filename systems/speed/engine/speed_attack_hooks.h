#pragma once

#include "engine/combat/any_dice.h"
#include "engine/combat/resolver.h"
#include "engine/combat/share.h"
#include "engine/content/rules.h"
#include "engine/core/limits.h"
#include "systems/speed/engine/speed_formulas.h"
#include "systems/speed/engine/vitals.h"

namespace skillwright {

constexpr int twentieths = 20;

/// What the hooks made of an attack. The amounts are what each added to its damage.
struct SpeedAttackReport
{
    std::optional<Critical> critical;
    std::optional<CheckRoll> save;
    int rolled = 0;
    int byWear = 0;
    int byAptitude = 0;
    int byCritical = 0;
    int bySave = 0;
    int byIgnoredArmour = 0;

    bool has(CriticalEffect effect) const { return critical && critical->effect == effect; }
    bool isSaved() const { return save && save->succeeded(); }
};

/// The smallest of d100, d1000 and d10000 on which each chance of a critical is a whole number; 0
/// if the rules have no criticals.
inline int criticalDieOf(const Rules &rules)
{
    if (!rules.has(criticalsSystem))
        return 0;
    constexpr int finest = 10'000;
    int sides = 100;
    while (sides < finest
           && rules.parts.get<CriticalRules>().percent * twentieths * (sides / 100) % rules.die
                  != 0)
        sides *= 10;
    return sides;
}

/// A skill check, unless fate has made it already.
inline CheckRoll checkUnlessFated(AnyDice &dice, ActionKey action, Purpose purpose, int die,
                                  int target, Boons &boons)
{
    return boons.take(FateUse::SkillCheck) ? CheckRoll::fated(true)
                                           : rollCheck(dice, action, purpose, die, target);
}

/// Criticals, saves, aptitude and fate, as the steps of one attack. See PlainAttackHooks.
class SpeedAttackHooks
{
public:
    struct Setting
    {
        AttackKind kind = AttackKind::Melee;
        bool heals = false;
        int criticalDie = 0;
        bool hasWeapon = false;
        bool isHelpless = false; ///< the defender is stunned
        int wear = 0;
    };

    SpeedAttackHooks(const CriticalRules &criticals, const SaveRules &saves, Setting setting,
                     Boons &attacker, Boons &defender)
        : m_criticals(criticals)
        , m_saves(saves)
        , m_setting(setting)
        , m_attacker(attacker)
        , m_defender(defender)
    {}

    CheckRoll hit(AnyDice &dice, ActionKey action, int die, int target);
    bool allowsDefence() const;
    CheckRoll defence(AnyDice &dice, ActionKey action, int die, int target);
    int amount(AnyDice &dice, ActionKey action, const Strike &strike, StrikeState state);

    const SpeedAttackReport &report() const { return m_report; }

private:
    static int scale(int &damage, int percent);
    void tryForCritical(AnyDice &dice, ActionKey action, int die, CheckRoll check);
    void drawEffect(AnyDice &dice, ActionKey action, bool isHit);

    const CriticalRules &m_criticals;
    const SaveRules &m_saves;
    const Setting m_setting;
    Boons &m_attacker;
    Boons &m_defender;
    bool m_isFated = false; ///< to land, so nothing averts it
    bool m_isAtFullEffect = false;
    SpeedAttackReport m_report;
};

inline CheckRoll SpeedAttackHooks::hit(AnyDice &dice, ActionKey action, int die, int target)
{
    if (m_setting.kind == AttackKind::Trap)
        return CheckRoll::fated(true);
    const bool isBlessed = !m_setting.heals && m_attacker.take(FateUse::CriticalHit);
    const bool isCursed = !m_setting.heals && m_defender.take(FateUse::CriticalFailure);
    m_isAtFullEffect = m_setting.kind == AttackKind::Spell && (isBlessed || !isCursed)
                       && m_attacker.take(FateUse::FullSpell);
    // When both have called on fate, it does nothing for either.
    if (isBlessed != isCursed) {
        m_isFated = isBlessed;
        m_report.critical.emplace();
        drawEffect(dice, action, isBlessed);
        return CheckRoll::fated(isBlessed);
    }
    m_isFated = m_isAtFullEffect;
    if (m_isFated)
        return CheckRoll::fated(true);
    const CheckRoll check = checkUnlessFated(dice, action, Purpose::Hit, die, target, m_attacker);
    if (m_setting.criticalDie > 0 && !m_setting.heals)
        tryForCritical(dice, action, die, check);
    return check;
}

inline void SpeedAttackHooks::tryForCritical(AnyDice &dice, ActionKey action, int die,
                                             CheckRoll check)
{
    const int margin = std::abs(check.target - check.roll);
    const int sides = m_setting.criticalDie;
    // The chance times the die, so that no decision waits for a division.
    const long long scaled = 1LL * m_criticals.percent * twentieths * (sides / 100) * margin;
    if (scaled < die)
        return;
    Critical &critical = m_report.critical.emplace();
    critical.margin = margin;
    critical.sides = sides;
    critical.roll = dice.roll({action, criticalPurpose}, sides);
    critical.chance = static_cast<int>(std::min(scaled, 1LL * sides * die)) / die;
    if (1LL * critical.roll * die <= scaled)
        drawEffect(dice, action, check.succeeded());
}

inline void SpeedAttackHooks::drawEffect(AnyDice &dice, ActionKey action, bool isHit)
{
    const std::vector<CriticalRow> &table = isHit ? m_criticals.hits : m_criticals.failures;
    Critical &critical = *m_report.critical;
    for (const CriticalRow &row : table)
        critical.tableSides += row.weight;
    critical.tableRoll = dice.roll({action, criticalEffectPurpose}, critical.tableSides);
    auto row = table.begin();
    for (int left = critical.tableRoll; left > row->weight; ++row)
        left -= row->weight;
    const bool lacksWeapon = row->effect == CriticalEffect::DamageWeapon && !m_setting.hasWeapon;
    critical.effect = lacksWeapon ? CriticalEffect::HurtAttacker : row->effect;
}

inline bool SpeedAttackHooks::allowsDefence() const
{
    return !m_isFated && !m_setting.isHelpless && !m_report.has(CriticalEffect::IgnoreDodge);
}

inline CheckRoll SpeedAttackHooks::defence(AnyDice &dice, ActionKey action, int die, int target)
{
    return checkUnlessFated(dice, action, Purpose::Defence, die, target, m_defender);
}

inline int SpeedAttackHooks::amount(AnyDice &dice, ActionKey action, const Strike &strike,
                                    StrikeState state)
{
    const auto &numbers = strike.parts.get<SpeedStrike>();
    if (numbers.save && !m_isAtFullEffect)
        m_report.save = m_defender.take(FateUse::Save)
                            ? CheckRoll::fated(true)
                            : rollCheck(dice, action, savePurpose, strike.die,
                                        *numbers.save + state.defenderInjury);
    m_report.rolled = m_isAtFullEffect || m_report.has(CriticalEffect::MaximumDamage)
                          ? strike.dice.most()
                          : dice.sum(action, Purpose::Damage, strike.dice);
    m_report.byWear = -m_setting.wear;

    // Percentages are of the blow itself; armour comes off what is left.
    int damage = m_report.rolled + m_report.byWear + strike.offset + strike.armour;
    m_report.byAptitude = scale(damage, numbers.percent);
    if (m_report.has(CriticalEffect::BonusDamage))
        m_report.byCritical = scale(damage, 100 + m_criticals.bonusPercent);
    if (m_report.isSaved())
        m_report.bySave = scale(damage, m_saves.damagePercent);
    if (m_report.has(CriticalEffect::IgnoreArmour))
        m_report.byIgnoredArmour = std::max(strike.armour, 0);
    return std::max(damage - strike.armour + m_report.byIgnoredArmour, 0);
}

/// Takes damage to a percentage of itself, rounded down, and returns the change.
inline int SpeedAttackHooks::scale(int &damage, int percent)
{
    if (damage <= 0 || percent == 100)
        return 0;
    const int scaled = shareOf(damage, percent);
    return scaled - std::exchange(damage, scaled);
}

} // namespace skillwright
