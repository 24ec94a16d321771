#include "engine/speed/twists.h"

#include "engine/core/limits.h"

namespace skillwright {
namespace {

/// Takes damage to a percentage of itself, rounded down, and returns the change.
int scale(int &damage, int percent)
{
    if (damage <= 0 || percent == 100)
        return 0;
    const auto scaled =
        static_cast<int>(std::min(1LL * damage * percent / 100, 100LL * limits::number));
    return scaled - std::exchange(damage, scaled);
}

} // namespace

CheckRoll checkUnlessFated(AnyDice &dice, ActionKey action, Purpose purpose, int die, int target,
                           Boons &boons)
{
    return boons.take(FateUse::SkillCheck) ? CheckRoll::fated(true)
                                           : rollCheck(dice, action, purpose, die, target);
}

CheckRoll Twists::hit(AnyDice &dice, ActionKey action, int die, int target)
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
    if (m_setting.hasCriticals && !m_setting.heals)
        tryForCritical(dice, action, die, check);
    return check;
}

void Twists::tryForCritical(AnyDice &dice, ActionKey action, int die, CheckRoll check)
{
    constexpr int twentieths = 20;
    constexpr int finest = 10'000;
    const int margin = std::abs(check.target - check.roll);
    // The smallest of d100, d1000 and d10000 on which the chance is a whole number.
    const long long perPercent = 1LL * m_rules.criticals.percent * twentieths;
    int sides = 100;
    while (sides < finest && perPercent * (sides / 100) % die != 0)
        sides *= 10;
    const auto chance =
        static_cast<int>(std::min<long long>(perPercent * (sides / 100) * margin / die, sides));
    if (chance == 0)
        return;
    m_report.critical = {margin, sides, dice.roll({action, Purpose::Critical}, sides), chance};
    if (m_report.critical->roll <= chance)
        drawEffect(dice, action, check.succeeded());
}

void Twists::drawEffect(AnyDice &dice, ActionKey action, bool isHit)
{
    const std::vector<CriticalRow> &table =
        isHit ? m_rules.criticals.hits : m_rules.criticals.failures;
    Critical &critical = *m_report.critical;
    for (const CriticalRow &row : table)
        critical.tableSides += row.weight;
    critical.tableRoll = dice.roll({action, Purpose::CriticalEffect}, critical.tableSides);
    auto row = table.begin();
    for (int left = critical.tableRoll; left > row->weight; ++row)
        left -= row->weight;
    const bool lacksWeapon = row->effect == CriticalEffect::DamageWeapon && !m_setting.hasWeapon;
    critical.effect = lacksWeapon ? CriticalEffect::HurtAttacker : row->effect;
}

bool Twists::allowsDefence() const
{
    return !m_isFated && !m_setting.isHelpless && !m_report.has(CriticalEffect::IgnoreDodge);
}

CheckRoll Twists::defence(AnyDice &dice, ActionKey action, int die, int target)
{
    return checkUnlessFated(dice, action, Purpose::Defence, die, target, m_defender);
}

int Twists::amount(AnyDice &dice, ActionKey action, const Strike &strike, StrikeState state)
{
    if (strike.save && !m_isAtFullEffect)
        m_report.save = m_defender.take(FateUse::Save)
                            ? CheckRoll::fated(true)
                            : rollCheck(dice, action, Purpose::Save, strike.die,
                                        *strike.save + state.defenderInjury);
    m_report.rolled = m_isAtFullEffect || m_report.has(CriticalEffect::MaximumDamage)
                          ? strike.dice.most()
                          : dice.sum(action, Purpose::Damage, strike.dice);
    m_report.byWear = -m_setting.wear;

    // Percentages are of the blow itself; armour comes off what is left.
    int damage = m_report.rolled + m_report.byWear + strike.offset + strike.armour;
    m_report.byAptitude = scale(damage, strike.percent);
    if (m_report.has(CriticalEffect::BonusDamage))
        m_report.byCritical = scale(damage, 100 + m_rules.criticals.bonusPercent);
    if (m_report.isSaved())
        m_report.bySave = scale(damage, m_rules.saves.damagePercent);
    if (m_report.has(CriticalEffect::IgnoreArmour))
        m_report.byIgnoredArmour = std::max(strike.armour, 0);
    return std::max(damage - strike.armour + m_report.byIgnoredArmour, 0);
}

} // namespace skillwright
