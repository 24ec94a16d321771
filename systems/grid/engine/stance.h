#pragma once

#include "engine/content/scenario.h"
#include "systems/grid/engine/grid_rules.h"

/// What grid tactics add to a fight's events.
namespace skillwright {

/// How a unit stands.
struct Stance
{
    Square square;
    int health = 0;
    int mana = 0;
    int spare = 0; ///< actions that it can still defend with in this round
    int luck = 0;

    bool operator==(const Stance &) const = default;
};

/// Which action an event is part of, and how its unit stood afterwards.
struct GridStamp
{
    static constexpr int noAction = -1;

    int action = noAction; ///< among its unit's in that round, from 0
    Stance after;

    bool operator==(const GridStamp &) const = default;
};

/// One action of a round, and why it comes when it does.
struct TimedAction
{
    OrderKind kind = OrderKind::Move;
    std::string name; ///< of the weapon, the skill or the potion
    Square at;
    int base = 0;
    std::vector<Modifier> speed;
    int roll = 0;
    int time = 0;

    /// Whether it was put off until the unit's action before it.
    bool waits() const { return time > base - sumOf(speed) - roll; }
    bool operator==(const TimedAction &) const = default;
};

/// What a unit sets out to do in a round.
struct PlanEvent
{
    bool isByHand = false;
    int actions = 0; ///< that it has; those that are not planned are held back
    std::vector<TimedAction> planned;

    bool operator==(const PlanEvent &) const = default;
};

/// Why an action comes to nothing.
enum class Hindrance {
    NoAction,
    OffTheMap,
    Wall,
    NoWay,
    AlreadyThere,
    FriendInTheWay,
    OutOfReach,
    OutOfSight,
    Unknown,
    NotReady,
    CannotPay,
    NoPotion
};

/// Whatever a unit does or undergoes, other than a plan or an attack.
enum class GridEventKind { RollsLuck, Steps, Wasted, Drinks, WearsOff };

struct GridEvent
{
    GridEventKind what = GridEventKind::Steps;
    Square from;
    Square at;
    std::string name; ///< of a potion or a spell
    int amount = 0;   ///< the luck that was rolled, or the health that was restored
    int lasts = 0;    ///< rounds
    std::optional<Hindrance> why;

    bool operator==(const GridEvent &) const = default;
};

/// The d100 that decides whether luck, good or bad, has a say in one event.
struct LuckRoll
{
    int luck = 0;
    int roll = 0;
    int chance = 0;

    bool tells() const { return roll <= chance; }
    bool isGood() const { return luck > 0; }
    bool operator==(const LuckRoll &) const = default;
};

/// What an attack did to one unit. An area spell has one for each that it catches.
struct GridBlow
{
    Square aimed;
    int area = 0;
    bool isCharge = false;    ///< a move into a foe
    bool findsNobody = false; ///< the attack's target is then the attacker, to whom nothing happens
    bool isOnOwnSide = false;
    bool isImmune = false;
    Square stood; ///< the target, before any dodge
    std::optional<Guard> guard;
    bool isFree = false;
    bool isHemmedIn = false; ///< it would have dodged, had there been room
    std::optional<LuckRoll> dealing;
    std::optional<LuckRoll> taking;
    std::optional<LuckRoll> suffering;
    int lasts = 0; ///< rounds
    Stance targetAfter;

    bool isLucky() const
    {
        return (dealing && dealing->tells()) || (taking && taking->tells())
               || (suffering && suffering->tells());
    }
    bool operator==(const GridBlow &) const = default;
};

constexpr bool isFriendlyFire(const GridBlow &blow, bool landed, bool heals)
{
    return blow.isOnOwnSide && landed && !heals;
}

/// A blow as the scheduler tells it, with what each side's luck added to the damage.
struct BlowReport
{
    GridBlow blow;
    int byDealing = 0;
    int byTaking = 0;
};

/// What the grid adds to a fighter's Standing.
struct GridStanding
{
    Stance stance;
    OrderedMap<int> charms; ///< by spell or potion, its last round

    bool operator==(const GridStanding &) const = default;
};

} // namespace skillwright
