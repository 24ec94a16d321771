#pragma once

#include "engine/combat/resolver.h"
#include "engine/content/rules.h"
#include "engine/speed/any_dice.h"
#include "engine/speed/vitals.h"

namespace skillwright {

/// What the twists made of an attack. The amounts are what each added to its damage.
struct TwistReport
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

/// A skill check, unless fate has made it already.
CheckRoll checkUnlessFated(AnyDice &dice, ActionKey action, Purpose purpose, int die, int target,
                           Boons &boons);

/// Criticals, saves, aptitude and fate, as the steps of one attack. See NoTwists.
class Twists
{
public:
    struct Setting
    {
        AttackKind kind = AttackKind::Melee;
        bool heals = false;
        bool hasCriticals = false;
        bool hasWeapon = false;
        bool isHelpless = false; ///< the defender is stunned
        int wear = 0;
    };

    Twists(const Rules &rules, Setting setting, Boons &attacker, Boons &defender)
        : m_rules(rules)
        , m_setting(setting)
        , m_attacker(attacker)
        , m_defender(defender)
    {}

    CheckRoll hit(AnyDice &dice, ActionKey action, int die, int target);
    bool allowsDefence() const;
    CheckRoll defence(AnyDice &dice, ActionKey action, int die, int target);
    int amount(AnyDice &dice, ActionKey action, const Strike &strike, StrikeState state);

    const TwistReport &report() const { return m_report; }

private:
    void tryForCritical(AnyDice &dice, ActionKey action, int die, CheckRoll check);
    void drawEffect(AnyDice &dice, ActionKey action, bool isHit);

    const Rules &m_rules;
    const Setting m_setting;
    Boons &m_attacker;
    Boons &m_defender;
    bool m_isFated = false; ///< to land, so nothing averts it
    bool m_isAtFullEffect = false;
    TwistReport m_report;
};

} // namespace skillwright
