#pragma once

#include "engine/core/translation.h"
#include "engine/formulas/formula_specs.h"
#include "systems/speed/engine/speed_rules.h"

namespace skillwright {

/// What speed combat adds to formulas, to the wording and to records.

struct SpeedFormulaTexts
{
    std::string speed = "dex";
    std::string actionCost = "8 - weapon.speed / 3";
    std::string fatigue = "3 * con";
    std::string recovery = "con / 3";
    std::string carrying = "5 * str";
    std::string statHelp = "(stat - 10) / 2";
    std::string save = "wil / 2";
    std::string damagePercent =
        "100 + weapon.aptitude * (aptitude + place.aptitude + foe.aptitude) / 300";

    bool operator==(const SpeedFormulaTexts &) const = default;
};

inline constexpr FormulaSpec speedFormula{
    "speed", trNoop("Speed"), formulaAt<&SpeedFormulaTexts::speed>, {}, &speedSystem};
inline constexpr FormulaSpec actionCostFormula{"action_cost",
                                               trNoop("Cost of an attack"),
                                               formulaAt<&SpeedFormulaTexts::actionCost>,
                                               {.skillInUse = true, .weapon = true},
                                               &speedSystem};
inline constexpr FormulaSpec fatigueFormula{
    "fatigue", trNoop("Fatigue"), formulaAt<&SpeedFormulaTexts::fatigue>, {}, &fatigueSystem};
inline constexpr FormulaSpec recoveryFormula{
    "recovery", trNoop("Recovery"), formulaAt<&SpeedFormulaTexts::recovery>, {}, &fatigueSystem};
inline constexpr FormulaSpec carryingFormula{
    "carrying", trNoop("Easy load"), formulaAt<&SpeedFormulaTexts::carrying>, {}, &fatigueSystem};
inline constexpr FormulaSpec statHelpFormula{
    "stat_help",    trNoop("A stat's help"), formulaAt<&SpeedFormulaTexts::statHelp>,
    {.stat = true}, &skillStatsSystem,       true};
inline constexpr FormulaSpec saveFormula{"save",
                                         trNoop("Save against magic"),
                                         formulaAt<&SpeedFormulaTexts::save>,
                                         {.foe = true, .power = true},
                                         &savesSystem,
                                         true};
inline constexpr FormulaSpec damagePercentFormula{"damage_percent",
                                                  trNoop("Damage by aptitude"),
                                                  formulaAt<&SpeedFormulaTexts::damagePercent>,
                                                  {.skillInUse = true, .foe = true, .weapon = true},
                                                  &aptitudeSystem};

/// Each reads as well with "you" as with a name.
struct SpeedWording
{
    std::string walks = "{name's} steps close the gap.";

    std::string runs = "{name's} charge closes the gap.";

    std::string faints = "Darkness takes {name}.";

    std::string wakes = "{name's} eyes open.";

    std::string trapped = "{trap} catches {name}.";

    std::string trapDodged = "{trap} springs, and misses {name}.";

    std::string stunned = "{name's} head reels.";

    std::string poisoned = "Poison enters {name's} blood.";

    std::string poisonHurts = "Poison gnaws at {name}.";

    std::string saved = "{name's} will blunts the spell.";

    std::string critical = "A critical hit!";

    std::string fumble = "A critical failure!";

    std::string hurtsSelf = "{name's} own attack does the harm.";

    std::string damagesWeapon = "{name's} weapon is damaged.";

    std::string fate = "Fate favours {name}.";

    std::string deed = "Fate will remember {name's} deed.";

    bool operator==(const SpeedWording &) const = default;
};

struct SpeedSkill
{
    std::string stat; ///< that helps it; empty for none

    bool operator==(const SpeedSkill &) const = default;
};

struct SpeedItem
{
    int weight = 0;

    bool operator==(const SpeedItem &) const = default;
};

struct SpeedCharacter
{
    int fatePoints = 0;

    bool operator==(const SpeedCharacter &) const = default;
};

/// A fate point to spend before an action, once, as soon as it can be and the conditions hold.
struct FateOrder
{
    FateUse use = FateUse::CriticalHit;
    int fromRound = 1;
    std::optional<int> belowPercent; ///< of the fighter's own health

    bool operator==(const FateOrder &) const = default;
};

struct SpeedFighter
{
    std::optional<int> position;   ///< absent: its side's
    bool runs = false;             ///< to close in, or else it walks
    std::optional<int> fatePoints; ///< absent: the character's own
    std::vector<FateOrder> fate;
    std::string deed; ///< what it is to kill this fighter; empty for nothing of note

    bool operator==(const SpeedFighter &) const = default;
};

struct SpeedSide
{
    int position = 0; ///< in paces, along the one line on which a fight takes place

    bool operator==(const SpeedSide &) const = default;
};

/// It is sprung once, by the first who steps on it.
struct Trap
{
    std::string name;
    int position = 0;
    std::string damage = "1d6";
    std::string type = "piercing";
    int poison = 0;
    int stun = 0;
    std::string setBy; ///< the side that knows to step round it; empty for none

    bool operator==(const Trap &) const = default;
};

struct ModeSwitch
{
    int round = 2; ///< the first in the new mode
    CombatMode mode = realTimeMode;

    bool operator==(const ModeSwitch &) const = default;
};

struct SpeedScenario
{
    std::vector<ModeSwitch> switches;
    int aptitude = 0; ///< the place's
    std::vector<Trap> traps;

    bool operator==(const SpeedScenario &) const = default;
};

/// It spends a fighter's fate point, or else switches the mode.
struct SpeedIntervention
{
    std::optional<FateUse> fate;
    std::optional<CombatMode> mode;

    bool operator==(const SpeedIntervention &) const = default;
};

} // namespace skillwright
