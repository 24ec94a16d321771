#include "systems/sequences/engine/fights/sequence_scheduler.h"

#include "engine/combat/plan.h"
#include "systems/sequences/engine/fights/bout.h"
#include "systems/sequences/engine/fights/step_log.h"

namespace skillwright::sequences {

namespace {

/// A step of the scheduler is the start of a round, or a turn.
class SequenceScheduler final : public ModeScheduler, private Bout
{
public:
    SequenceScheduler(std::unique_ptr<Program> program, Arena &arena, AnyObserver &observer)
        : Bout(*program)
        , m_ownProgram(std::move(program))
        , m_arena(arena)
        , m_observer(observer)
    {
        m_notesEveryStep = true;
        if (observer.recorder)
            m_log.emplace(m_program, *observer.recorder, laneAt(0));
        load(m_program.start());
    }

    void start() override
    {
        if (m_arena.encounter().scenario.learning)
            m_arena.forget();
        load(m_program.start());
    }

    void step(AnyDice &dice, std::span<const Intervention> interventions) override
    {
        m_dice = &dice;
        m_interventions = interventions;
        if (isRoundOver()) {
            beginRound(m_lane);
        } else {
            playTurn(m_lane, m_ended);
            flush();
        }
    }

    FightOutcome finish(AnyDice &dice) override
    {
        while (!isOver())
            step(dice, {});
        return outcome();
    }

    bool isOver() const override
    {
        return winner() != Program::undecided
               || (isRoundOver() && m_round >= m_arena.encounter().scenario.maxRounds);
    }

    FightOutcome outcome() const override
    {
        return Program::outcomeOf(std::max(winner(), Program::drawn), m_round);
    }
    int healthOf(int fighter) const override
    {
        return std::max(m_columns[Program::healthColumn(fighter)][0], 0);
    }
    std::any save() const override { return positionOf(0); }
    void restore(const std::any &state) override { load(std::any_cast<const Position &>(state)); }
    void stamp(Event &, const FightLog &) const override {}
    void complete(AttackEvent &, const AttackReport &, const PreparedAttack &) const override {}

private:
    void load(const Position &position) { m_lane = open(position, 1); }
    int winner() const
    {
        return m_program.winner([this](int column) { return m_columns[column][0]; });
    }

    int rollInitiative(int, ActionKey action, int bonus) override
    {
        return rollForInitiative(*m_dice, m_observer, action, m_arena.encounter().rules.die, bonus);
    }

    void noteRoundStart() override
    {
        if (m_log && m_round == 1)
            m_log->open();
    }

    void noteJoining(int fighter) override { m_observer.cameOrWent(m_round, fighter, {}); }

    const Steps &stepsOfTurn(int fighter) override
    {
        std::vector<Order> given;
        for (const Intervention &each : m_interventions) {
            if (const auto &order = each.parts.get<GivenOrder>();
                each.fighter == fighter && order.round == m_round && order.sequence)
                given.push_back(
                    {.sequence = *order.sequence, .instead = order.instead.value_or(false)});
        }
        return given.empty() ? m_program.turnOf(fighter) : m_program.turnWith(fighter, given);
    }

    void throwDice(const Instruction &roll, const DiceSum &dice, int column, const Frame &frame,
                   Selection &) override
    {
        RollKey key = keyOf(roll, frame);
        key.action.step = timesThrown(key.label)[0]++;
        m_columns[column][0] = m_dice->sum(key.action, key.purpose, dice, key.label);
    }

    void enter(const Instruction &call, const Routine &callee, const Frame &frame,
               Selection &lanes) override
    {
        Bout::enter(call, callee, frame, lanes);
        flush();
    }

    void noteStart(const Instruction &instruction, const Frame &, const Selection &) override
    {
        m_before = instruction.column >= 0 ? m_columns[instruction.column][0] : 0;
        if (m_log)
            m_log->start(instruction);
    }

    void noteResult(const Instruction &instruction, const Frame &frame, const Selection &) override
    {
        const int value = values()[0];
        const int fighter = instruction.fighter;
        if (const Roles &roles = frame.routine.roles; m_tellsSteps && roles.record)
            m_observer.took({m_round, roles.self, roles.foe, roles.record->id, instruction.number,
                             value, instruction.kind == StepKind::Say});
        if (m_log)
            m_log->finish(instruction, frame.routine, value);
        else if (isAttack(instruction))
            report(instruction, frame.routine.roles, value);
        if (instruction.kind == StepKind::Harm && m_before > 0 && healthOf(fighter) == 0)
            noteFelling(frame.routine, fighter);
        if (instruction.kind == StepKind::Flee && m_before == isThere)
            tell([fighter, round = m_round](auto &observer) {
                observer.cameOrWent(round, fighter, {.flees = true});
            });
        if (!instruction.skill.empty())
            tell([gains = m_arena.learnFromCheck({fighter, m_round}, instruction.skill, value != 0),
                  round = m_round](auto &observer) { observer.learned(round, gains); });
    }

    void noteFelling(const Routine &routine, int fighter)
    {
        tell([fighter, round = m_round](auto &observer) { observer.fell(round, fighter); });
        if (m_arena.encounter().scenario.learning && fighter == routine.roles.foe)
            tell([gains =
                      m_arena.learnFromFelling(routine.roles.self, routine.weapon.skill, fighter),
                  round = m_round](auto &observer) { observer.learned(round, gains); });
    }

    /// In a log, it follows the words of the step that led to it.
    void tell(const auto &news)
    {
        if (m_log)
            m_log->addLater(news);
        else
            news(m_observer);
    }

    void report(const Instruction &attack, const Roles &roles, int amount)
    {
        const bool heals = attack.kind == StepKind::Heal;
        const int target = heals ? attack.fighter : roles.foe;
        const CountsAs countsAs = attack.step->countsAs;
        m_observer.attack({.action = {roles.self, m_round},
                           .move = roles.move,
                           .moveNumber = m_arena.fighters()[roles.self].firstMove + roles.move,
                           .foe = roles.foe,
                           .target = target,
                           .heals = heals,
                           .result = {.hit = CheckRoll::fated(countsAs != CountsAs::Miss),
                                      .landed = countsAs == CountsAs::Nothing,
                                      .amount = amount},
                           .healthAfter = healthOf(target),
                           .defence = attack.defence});
    }

    void flush()
    {
        if (m_log)
            m_log->flush();
    }

    std::unique_ptr<Program> m_ownProgram;
    Arena &m_arena;
    AnyObserver &m_observer;
    const bool m_tellsSteps = m_observer.wantsSteps();
    std::optional<StepLog> m_log;
    Selection m_lane;
    Selection m_ended;
    AnyDice *m_dice = nullptr;
    std::span<const Intervention> m_interventions;
    int m_before = 0; ///< in the column that the step in hand writes
};

} // namespace

std::unique_ptr<ModeScheduler> makeSequenceScheduler(Arena &arena, AnyObserver &observer)
{
    const bool isLogged = observer.recorder != nullptr;
    auto program = std::make_unique<Program>(
        arena, openingOf(arena),
        Program::Needs{
            .anyOrder = true, .everyStep = isLogged || observer.wantsSteps(), .terms = isLogged});
    return std::make_unique<SequenceScheduler>(std::move(program), arena, observer);
}

} // namespace skillwright::sequences
