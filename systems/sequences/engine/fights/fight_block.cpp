#include "systems/sequences/engine/fights/fight_block.h"

#include "engine/batches/block_dice.h"
#include "engine/combat/observer.h"
#include "engine/combat/plan.h"
#include "systems/sequences/engine/fights/bout.h"

namespace skillwright::sequences {

namespace {

class FightBlock final : public BlockRunner, private Bout
{
public:
    FightBlock(std::unique_ptr<Program> program, Profile *profile)
        : BlockRunner(program->fighterCount())
        , Bout(*program)
        , m_ownProgram(std::move(program))
        , m_profile(profile)
    {
        m_notesEveryStep = profile != nullptr;
    }

    std::uint64_t run(std::uint64_t seed, std::uint64_t first, int fights,
                      std::span<Counter> moves) override
    {
        const int lastRound = m_program.encounter().scenario.maxRounds;
        m_moves = moves;
        m_dice.open(seed, first, fights);
        m_fights = fights;
        m_ends.winner.fill(drawn);
        m_ends.rounds.fill(lastRound);
        Selection lanes = open(m_program.start(), fights);
        if (const int winner = m_program.winnerAt(m_program.start());
            winner != Program::undecided) {
            m_ends.winner.fill(winner);
            m_ends.rounds.fill(1);
            lanes.clear();
        }
        Selection ended;
        std::uint64_t rounds = 0;
        while (!lanes.empty() && m_round < lastRound) {
            rounds += lanes.size();
            for (beginRound(lanes); !lanes.empty() && !isRoundOver();) {
                playTurn(lanes, ended);
                for (const int lane : ended) {
                    m_ends.winner[lane] = m_program.winner(laneAt(lane));
                    m_ends.rounds[lane] = m_round;
                }
            }
        }
        for (int fighter = 0; Ends::Each & health : m_ends.health)
            std::ranges::transform(
                std::span(m_columns[Program::healthColumn(fighter++)]).first(fights),
                health.begin(), [](int left) { return std::max(left, 0); });
        return rounds;
    }

private:
    static_assert(drawn == Program::drawn);
    int rollInitiative(int lane, ActionKey action, int bonus) override
    {
        Unobserved nobody;
        return rollForInitiative(m_dice[lane], nobody, action, m_program.encounter().rules.die,
                                 bonus);
    }

    /// Calls `take` with each lane and its total. Most rolls are of one die, and the first of their
    /// name, so that all of their keys but the fight's is worked out once.
    void throwFor(const Instruction &roll, const DiceSum &dice, const Frame &frame,
                  const Selection &lanes, auto take)
    {
        const RollKey key = keyOf(roll, frame);
        const auto [times, isFirst] = countsOf(key.label);
        const KeyedDice *seeded = m_dice.data();
        // Throwing for every lane is quicker than picking out some, unless they are few.
        if (isFirst && 2 * countOf(lanes) >= m_fights) {
            m_dice.rollSums(m_fights, key, dice, m_totals.data());
            for (const int lane : lanes) {
                times[lane] = 1;
                take(lane, m_totals[lane]);
            }
            return;
        }
        if (isFirst && dice.dice.size() == 1 && dice.dice[0].sign == 1) {
            const int sides = dice.dice[0].sides;
            const int constant = dice.constant;
            for (const int lane : lanes) {
                times[lane] = 1;
                take(lane, constant + seeded[lane].roll(key, sides));
            }
            return;
        }
        for (const int lane : lanes)
            take(lane, rollSum(seeded[lane], {key.action.actor, key.action.round, times[lane]++},
                               key.purpose, dice, key.label));
    }

    void throwDice(const Instruction &roll, const DiceSum &dice, int column, const Frame &frame,
                   Selection &lanes) override
    {
        throwFor(
            roll, dice, frame, lanes,
            [totals = m_columns[column].data()](int lane, int total) { totals[lane] = total; });
    }

    void throwCheck(const Instruction &check, const Frame &frame, Selection &lanes) override
    {
        const std::optional<int> target = check.value.fixed;
        if (!target || contains(check.inUse, check.rollColumn))
            return Bout::throwCheck(check, frame, lanes);
        throwFor(check, check.dice, frame, lanes,
                 [results = m_columns[check.column].data(), most = *target](int lane, int total) {
                     results[lane] = total <= most ? 1 : 0;
                 });
    }

    void noteStart(const Instruction &instruction, const Frame &frame,
                   const Selection &lanes) override
    {
        m_profile->countStart(frame.routine, instruction, static_cast<double>(lanes.size()));
    }

    void noteResult(const Instruction &instruction, const Frame &frame,
                    const Selection &lanes) override
    {
        if (m_profile)
            m_profile->countResults(frame.routine, instruction, values(),
                                    [](size_t) { return 1.0; });
        if (m_moves.empty() || !isAttack(instruction))
            return;
        const Roles &roles = frame.routine.roles;
        Counter &results = m_moves[m_program.arena().fighters()[roles.self].firstMove + roles.move];
        const int least = resultOfAttack(instruction.step->countsAs != CountsAs::Miss,
                                         instruction.step->countsAs == CountsAs::Nothing, 0);
        for (const int amount : std::span(values()).first(lanes.size()))
            results.add(least + amount);
    }

    std::unique_ptr<Program> m_ownProgram;
    Profile *m_profile;
    BlockDice m_dice;
    int m_fights = 0;
    Ends::Each m_totals{};
    std::span<Counter> m_moves;
};

} // namespace

std::unique_ptr<BlockRunner> makeBlockRunner(Arena &arena, Profile *profile)
{
    const Encounter &encounter = arena.encounter();
    if (!isInSequences(encounter.scenario, encounter.rules) || encounter.scenario.learning)
        return nullptr;
    return std::make_unique<FightBlock>(
        std::make_unique<Program>(arena, openingOf(arena),
                                  Program::Needs{.everyStep = profile != nullptr}),
        profile);
}

} // namespace skillwright::sequences
