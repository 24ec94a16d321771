#pragma once

#include "engine/combat/moves.h"
#include "engine/content/scenario.h"
#include "engine/core/translation.h"
#include "engine/design/uses.h"
#include "systems/battlefield/engine/battlefield.h"
#include <array>
#include <optional>
#include <string>
#include <string_view>

/// The numbers of grid tactics and of luck, and what they add to items and spells.
namespace skillwright {

namespace limits {
constexpr int luck = 20;
} // namespace limits

/// The ways to defend, in the order in which they are tried.
enum class Guard { Parry, Block, Dodge };
inline constexpr std::array allGuards{Guard::Parry, Guard::Block, Guard::Dodge};
inline constexpr std::array<std::string_view, 3> guardNouns{trNoop("parry"), trNoop("block"),
                                                            trNoop("dodge")};

/// The stats that rate a class for melee, for ranged attacks and for casting.
inline constexpr std::array<std::string_view, 3> speedStats{"melee_speed", "ranged_speed",
                                                            "casting_speed"};
/// The flags that give one defence a round for nothing, in the order of Guard.
inline constexpr std::array<std::string_view, 3> freeGuardFlags{"free_parry", "free_block",
                                                                "free_dodge"};
constexpr std::string_view spellParryFlag = "parry_spells";
/// A damage type follows it, to make a flag.
constexpr std::string_view immunityPrefix = "immune_";

inline constexpr SystemSwitch gridSystem{"grid", trNoop("Grid tactics"), nullptr, byMap,
                                         [] { return ratings(speedStats); }};
inline constexpr SystemSwitch luckSystem{"luck", trNoop("Luck"), &gridSystem};

inline constexpr ModeSpec simultaneousMode{"simultaneous", &gridSystem, true, true};

inline bool isOnGrid(const Scenario &scenario, const Rules &rules)
{
    return rules.has(gridSystem) && modeOf(scenario, rules) == simultaneousMode;
}

constexpr Purpose orderPurpose{10};
constexpr Purpose luckPurpose{11};
constexpr Purpose luckInDealingPurpose{12};
constexpr Purpose luckInTakingPurpose{13};
constexpr Purpose luckInSufferingPurpose{14};

struct GridRules
{
    int actions = 2;
    int mostActions = 4;
    int roundLength = 120;
    int orderDie = 20;
    bool checksDefences = false; ///< or else they always succeed
    std::array<std::string, 3> guardSkills{"parry", "block", "dodge"};
    // Units without orders go by these shares of their health.
    int waryPercent = 50;
    int potionPercent = 35;

    const std::string &skillFor(Guard guard) const
    {
        return guardSkills.at(static_cast<size_t>(guard));
    }
    bool operator==(const GridRules &) const = default;
};

struct LuckRules
{
    int most = 2;
    int percent = 5; ///< for each point, and each event
    int softPercent = 25;
    int hardPercent = 200;
    int longerPercent = 50;

    bool operator==(const LuckRules &) const = default;
};

/// What a spell or a potion does for a while: for the rest of the round, and so many more.
struct Lasting
{
    int rounds = 3;
    int actions = 0;
    int speed = 0;
    int luck = 0;

    bool operator==(const Lasting &) const = default;
};

/// It is used up.
struct Potion
{
    int health = 0;
    int mana = 0;
    std::optional<Lasting> lasting;

    bool operator==(const Potion &) const = default;
};

struct GridBonus
{
    int actions = 0;
    int slows = 0; ///< moves, and nothing else
    int luck = 0;

    bool operator==(const GridBonus &) const = default;
};

struct GridItem
{
    std::optional<Potion> potion;

    bool operator==(const GridItem &) const = default;
};

struct GridSkill
{
    int rating = 0; ///< the speed of the spell, or of the skill's weapons

    bool operator==(const GridSkill &) const = default;
};

struct GridSpell
{
    int area = 0; ///< how many squares it reaches around the one that it is aimed at
    std::optional<Lasting> lasting;

    bool operator==(const GridSpell &) const = default;
};

enum class OrderKind { Move, Attack, Cast, Use };

/// One action, given by hand.
struct Order
{
    OrderKind kind = OrderKind::Move;
    std::string with; ///< a spell, an attack skill or a potion; empty for the weapon in hand
    Square at;        ///< a potion needs none

    bool operator==(const Order &) const = default;
};

/// All that a unit does in one round. Any action that is left over is held back, to defend with.
struct RoundOrders
{
    int round = 1;
    std::vector<Order> actions;

    bool operator==(const RoundOrders &) const = default;
};

struct GridFighter
{
    std::vector<RoundOrders> byHand;

    bool operator==(const GridFighter &) const = default;
};

struct GridWording
{
    std::string findsNobody = "{attacker's} {blow} finds nobody.";

    std::string dodged = "{attacker's} {blow} falls where {defender} just stood.";

    std::string immune = "{attacker's} {blow} cannot harm {defender}.";

    std::string charmed = "{attacker's} {blow} takes hold of {defender}.";

    std::string friendlyFire = "Friendly fire!";

    std::string lucky = "Luck is with {name}.";

    std::string unlucky = "Luck deserts {name}.";

    std::string drinks = "{name's} {item} is drained.";

    bool operator==(const GridWording &) const = default;
};

} // namespace skillwright
