#include "engine/batches/duel_block.h"

#include "engine/batches/block_dice.h"
#include "engine/combat/plan.h"
#include "engine/combat/presence.h"
#include "engine/core/vectorised.h"
#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>
#include <numeric>

namespace skillwright {

namespace {

/// One number for each fight that is still in the block. A fight's place in it is its lane.
struct alignas(64) Column : std::array<int, BlockRunner::mostFights>
{};

/// Hands the resolver one lane's dice, which have been thrown already.
struct ThrownDice
{
    static constexpr bool rollsAhead = true;

    int hit;
    int defence;
    int damage;

    int roll(const RollKey &key, int /*sides*/) const
    {
        return key.purpose == Purpose::Hit ? hit : defence;
    }
    friend int rollSum(ThrownDice &dice, ActionKey, Purpose, const DiceSum &)
    {
        return dice.damage;
    }
};

struct Lanes
{
    int count = 0;
    std::array<Column, 2> health{};
    std::array<Column, 2> injury{};
    Column fight{};
    Column rounds{};
    // These last for a round at most.
    Column leader{}; ///< who has the initiative
    Column acts{};   ///< 1 where the blow in hand is struck, if both still stand
    Column hit{};
    Column defence{};
    Column damage{};
    alignas(64) std::array<std::uint16_t, BlockRunner::mostFights> results{};

    int bothStand(int lane) const { return std::min(health[0][lane], health[1][lane]) > 0 ? 1 : 0; }
};

/// In `results`, for a lane in which no blow was struck.
constexpr int noBlow = UINT16_MAX;

/// Leaves each resultOfAttack() in `results`, which holds the small ones, and in `damage`.
SKILLWRIGHT_VECTORISED void strikeEach(Lanes &lanes, int actor, const Strike &numbers)
{
    // With the dice thrown, only these count. A defence that always fails saves a branch.
    const Strike strike{.toHit = numbers.toHit,
                        .defence = numbers.defence.value_or(INT_MIN / 2),
                        .offset = numbers.offset};
    const int count = BlockDice::padded(lanes.count);
    const int *own = lanes.health[actor].data();
    int *foes = lanes.health[1 - actor].data();
    const int *ownInjury = lanes.injury[actor].data();
    const int *foesInjury = lanes.injury[1 - actor].data();
    SKILLWRIGHT_INDEPENDENT
    for (int lane = 0; lane < count; ++lane) {
        ThrownDice dice{lanes.hit[lane], lanes.defence[lane], lanes.damage[lane]};
        const StrikeResult result =
            resolveStrike(strike, {ownInjury[lane], foesInjury[lane]}, dice, {});
        const int isStruck =
            -(lanes.acts[lane] & static_cast<int>(std::min(own[lane], foes[lane]) > 0));
        foes[lane] -= result.amount & isStruck;
        lanes.damage[lane] =
            resultOfAttack(result.hit.succeeded(), result.landed, result.amount) | ~isStruck;
        lanes.results[lane] = static_cast<std::uint16_t>(lanes.damage[lane]);
    }
}

/// A pass for each value is quicker than a counter for each lane, while the values are few.
SKILLWRIGHT_VECTORISED int lanesWithResult(const Lanes &lanes, std::uint16_t result)
{
    const int count = BlockDice::padded(lanes.count);
    std::uint16_t found = 0;
    for (int lane = 0; lane < count; ++lane)
        found += lanes.results[lane] == result ? 1 : 0;
    return found;
}

/// Returns in how many lanes it begins.
SKILLWRIGHT_VECTORISED int beginRoundInEach(Lanes &lanes)
{
    const int count = BlockDice::padded(lanes.count);
    int goingOn = 0;
    for (int lane = 0; lane < count; ++lane) {
        lanes.rounds[lane] += lanes.bothStand(lane);
        goingOn += lanes.bothStand(lane);
    }
    return goingOn;
}

/// Calls `act` with each lane.
template<class Act>
SKILLWRIGHT_VECTORISED void inEachLane(int lanes, Act act)
{
    const int count = BlockDice::padded(lanes);
    SKILLWRIGHT_INDEPENDENT
    for (int lane = 0; lane < count; ++lane)
        act(lane);
}

class DuelBlock final : public BlockRunner
{
public:
    explicit DuelBlock(const Arena &arena)
        : BlockRunner(2)
        , m_encounter(arena.encounter())
        , m_fighters(arena.fighters())
    {}

    std::uint64_t run(std::uint64_t seed, std::uint64_t first, int fights,
                      std::span<Counter> moves) override
    {
        m_moves = moves;
        open(seed, first, fights);
        std::uint64_t rounds = 0;
        for (int round = 1; round <= m_encounter.scenario.maxRounds; ++round) {
            const int goingOn = beginRoundInEach(m_lanes);
            if (goingOn == 0)
                break;
            if (2 * BlockDice::padded(goingOn) <= BlockDice::padded(m_lanes.count))
                squeeze(false);
            rounds += goingOn;
            playRound(round);
        }
        squeeze(true);
        return rounds;
    }

private:
    void open(std::uint64_t seed, std::uint64_t first, int fights)
    {
        m_dice.open(seed, first, fights);
        m_lanes.count = fights;
        std::iota(m_lanes.fight.begin(), m_lanes.fight.end(), 0);
        m_lanes.rounds.fill(0);
        m_readyIn.clear();
        for (int index = 0; const PreparedFighter &fighter : m_fighters) {
            m_lanes.health[index].fill(
                healthAtStart(m_encounter.fighters[index].orders, fighter.maxHealth));
            m_pools[index] = fighter.pools;
            for (const PreparedMove &each : fighter.moves)
                m_readyIn.push_back(firstRoundOf(each.move));
            findInjuries(index++);
        }
        closePadding();
    }

    void closePadding()
    {
        std::fill(m_lanes.health[0].begin() + m_lanes.count,
                  m_lanes.health[0].begin() + BlockDice::padded(m_lanes.count), 0);
    }

    void playRound(int round)
    {
        const std::array moves{chooseMove(0, round), chooseMove(1, round)};
        if (m_encounter.rules.combat.turnOrder != TurnOrder::Initiative) {
            for (const int actor : {0, 1}) {
                inEachLane(m_lanes.count, [&lanes = m_lanes](int lane) { lanes.acts[lane] = 1; });
                takeTurn({actor, round}, moves[actor]);
            }
            return;
        }
        rollInitiative(round);
        // The first fighter's turn comes before the second's in some lanes, and after it in the
        // rest.
        for (const auto &[actor, leader] : {std::pair(0, 0), {1, -1}, {0, 1}}) {
            inEachLane(m_lanes.count, [&lanes = m_lanes, leader = leader](int lane) {
                lanes.acts[lane] = leader < 0 || lanes.leader[lane] == leader ? 1 : 0;
            });
            takeTurn({actor, round}, moves[actor]);
        }
    }

    void rollInitiative(int round)
    {
        m_dice.roll(m_lanes.count, {{0, round}, Purpose::Initiative}, m_encounter.rules.die,
                    m_lanes.hit.data());
        m_dice.roll(m_lanes.count, {{1, round}, Purpose::Initiative}, m_encounter.rules.die,
                    m_lanes.leader.data());
        inEachLane(m_lanes.count, [&lanes = m_lanes, first = m_fighters[0].initiative,
                                   second = m_fighters[1].initiative](int lane) {
            lanes.leader[lane] = lanes.leader[lane] + second > lanes.hit[lane] + first ? 1 : 0;
        });
    }

    /// The first step of the plan that is ready, or else the main hand.
    int chooseMove(int actor, int round)
    {
        const PreparedFighter &fighter = m_fighters[actor];
        for (int index = 0; index < fighter.mainHand; ++index) {
            const PreparedMove &prepared = fighter.moves[index];
            if (int &pool = m_pools[actor][prepared.move.pool];
                isReady(prepared, round, m_readyIn[fighter.firstMove + index], pool)) {
                pool -= prepared.cost;
                startWait(fighter, prepared.move, round, m_readyIn);
                return index;
            }
        }
        return fighter.mainHand;
    }

    void takeTurn(ActionKey action, int move)
    {
        const PreparedFighter &fighter = m_fighters[action.actor];
        attack(action, move);
        if (move < fighter.mainHand || !fighter.hasOffHand)
            return;
        action.step = 1;
        m_dice.roll(m_lanes.count, {action, Purpose::OffHand}, m_encounter.rules.die,
                    m_lanes.hit.data());
        inEachLane(m_lanes.count, [&lanes = m_lanes, injury = m_lanes.injury[action.actor].data(),
                                   target = fighter.offHandTarget](int lane) {
            lanes.acts[lane] &=
                CheckRoll{lanes.hit[lane], target + injury[lane]}.succeeded() ? 1 : 0;
        });
        attack(action, move + 1);
    }

    void attack(ActionKey action, int move)
    {
        const PreparedFighter &fighter = m_fighters[action.actor];
        const Strike &strike = fighter.moves[move].against[1 - action.actor].strike;
        m_dice.roll(m_lanes.count, {action, Purpose::Hit}, strike.die, m_lanes.hit.data());
        if (strike.defence)
            m_dice.roll(m_lanes.count, {action, Purpose::Defence}, strike.die,
                        m_lanes.defence.data());
        m_dice.rollSums(m_lanes.count, {action, Purpose::Damage}, strike.dice,
                        m_lanes.damage.data());
        strikeEach(m_lanes, action.actor, strike);
        findInjuries(1 - action.actor);
        if (!m_moves.empty())
            countResults(m_moves[fighter.firstMove + move], strike);
    }

    void findInjuries(int index)
    {
        const std::vector<Injury> &injuries = m_encounter.rules.combat.injuries;
        if (injuries.empty())
            return;
        for (const int floor : m_fighters[index].bands) {
            inEachLane(
                m_lanes.count,
                [floor, modifier = injuryModifier(injuries, floor, m_fighters[index].maxHealth),
                 health = m_lanes.health[index].data(), injury = m_lanes.injury[index].data()](
                    int lane) { injury[lane] = health[lane] >= floor ? modifier : injury[lane]; });
        }
    }

    void countResults(Counter &counter, const Strike &strike) const
    {
        constexpr int fewValues = 32;
        const int least = resultOfAttack(true, true, strike.damages().least);
        const int most = resultOfAttack(true, true, strike.damages().most);
        if (most - least > fewValues || most >= noBlow) {
            for (const int result : std::span(m_lanes.damage).first(m_lanes.count)) {
                if (result >= 0)
                    counter.add(result);
            }
            return;
        }
        const auto count = [&](int result) {
            counter.add(result, lanesWithResult(m_lanes, static_cast<std::uint16_t>(result)));
        };
        count(resultOfAttack(false, false, 0));
        if (strike.defence)
            count(resultOfAttack(true, false, 0));
        for (int result = least; result <= most; ++result)
            count(result);
    }

    /// Takes out the fights that have ended, or all of them, and notes how they did.
    void squeeze(bool endsAll)
    {
        Column &kept = m_lanes.hit;
        Column &ended = m_lanes.defence;
        int keptCount = 0;
        // No branch, since the processor could not foresee it.
        for (int lane = 0; lane < m_lanes.count; ++lane) {
            kept[keptCount] = ended[lane - keptCount] = lane;
            keptCount += endsAll ? 0 : m_lanes.bothStand(lane);
        }
        for (const int lane : std::span(ended).first(m_lanes.count - keptCount)) {
            const int first = std::max(m_lanes.health[0][lane], 0);
            const int second = std::max(m_lanes.health[1][lane], 0);
            const int fight = m_lanes.fight[lane];
            m_ends.health[0][fight] = first;
            m_ends.health[1][fight] = second;
            m_ends.winner[fight] =
                static_cast<int>(second == 0) + 2 * static_cast<int>(first == 0) + drawn;
            m_ends.rounds[fight] = m_lanes.rounds[lane];
        }
        for (int place = 0; place < keptCount; ++place) {
            const int lane = kept[place];
            m_dice[place] = m_dice[lane];
            m_lanes.health[0][place] = m_lanes.health[0][lane];
            m_lanes.health[1][place] = m_lanes.health[1][lane];
            m_lanes.fight[place] = m_lanes.fight[lane];
            m_lanes.rounds[place] = m_lanes.rounds[lane];
        }
        m_lanes.count = keptCount;
        closePadding();
        findInjuries(0);
        findInjuries(1);
    }

    const Encounter &m_encounter;
    const std::vector<PreparedFighter> &m_fighters;
    BlockDice m_dice;
    Lanes m_lanes;
    std::array<std::vector<int>, 2> m_pools;
    std::vector<int> m_readyIn;
    std::span<Counter> m_moves;
};

} // namespace

std::unique_ptr<BlockRunner> makeDuelBlock(Arena &arena)
{
    const Encounter &encounter = arena.encounter();
    const auto choosesAlike = [](const PreparedFighter &fighter) {
        return std::ranges::none_of(fighter.moves, [](const PreparedMove &each) {
            return each.move.heals || each.move.belowPercent;
        });
    };
    const bool serves = encounter.mode().isPlainRounds() && !encounter.scenario.learning
                        && encounter.fighters.size() == 2
                        && std::ranges::none_of(encounter.fighters, comesOrGoes, &Combatant::orders)
                        && std::ranges::all_of(arena.fighters(), choosesAlike);
    return serves ? std::make_unique<DuelBlock>(arena) : nullptr;
}

} // namespace skillwright
