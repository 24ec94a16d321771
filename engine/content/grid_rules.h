#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

/// The numbers of grid tactics and of luck, and what they add to items and spells.
namespace skillwright {

/// The ways to defend, in the order in which they are tried.
enum class Guard { Parry, Block, Dodge };
inline constexpr std::array allGuards{Guard::Parry, Guard::Block, Guard::Dodge};
inline constexpr std::array<std::string_view, 3> guardNouns{"parry", "block", "dodge"};

/// The stats that rate a class for melee, for ranged attacks and for casting.
inline constexpr std::array<std::string_view, 3> speedStats{"melee_speed", "ranged_speed",
                                                            "casting_speed"};
/// The flags that give one defence a round for nothing, in the order of Guard.
inline constexpr std::array<std::string_view, 3> freeGuardFlags{"free_parry", "free_block",
                                                                "free_dodge"};
constexpr std::string_view spellParryFlag = "parry_spells";
/// A damage type follows it, to make a flag.
constexpr std::string_view immunityPrefix = "immune_";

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

/// What an item adds for as long as it is carried. Two of one item count once.
struct Bonus
{
    int actions = 0;
    int slows = 0; ///< moves, and nothing else
    int luck = 0;
    int health = 0; ///< to the maximum, as is the mana
    int mana = 0;
    int locks = 0;
    int disarm = 0;

    bool operator==(const Bonus &) const = default;
};

} // namespace skillwright
