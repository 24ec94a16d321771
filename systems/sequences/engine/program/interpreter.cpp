#include "systems/sequences/engine/program/interpreter.h"

#include "engine/combat/plan.h"
#include "systems/sequences/engine/program/compiler.h"

namespace skillwright::sequences {

namespace {

constexpr int nobody = -1;

/// A Within or an Outside, as one comparison with no branch.
class RangeTest
{
public:
    RangeTest(std::int64_t least, std::int64_t most, bool isOutside)
        : m_least(least)
        , m_span(most - least)
        , m_isOutside(isOutside)
    {}
    explicit RangeTest(const Term &term)
        : RangeTest(term.least, term.most, term.kind == Term::Kind::Outside)
    {}

    bool operator()(std::int64_t sum) const
    {
        return (static_cast<std::uint64_t>(sum - m_least) <= m_span) != m_isOutside;
    }

private:
    std::int64_t m_least;
    std::uint64_t m_span;
    bool m_isOutside;
};

} // namespace

/// Calls `use` with a function from a lane to the sum, which has no loop if the sum is short.
void Interpreter::withSum(const Term &sum, const auto &use)
{
    const auto addend = [&](const Term::Addend &each) {
        return [factor = each.factor, column = m_columns[each.column].data()](int lane) {
            return factor * column[lane];
        };
    };
    if (sum.addends.size() == 1)
        use([constant = sum.constant, one = addend(sum.addends[0])](int lane) {
            return constant + one(lane);
        });
    else if (sum.addends.size() == 2)
        use([constant = sum.constant, one = addend(sum.addends[0]), other = addend(sum.addends[1])](
                int lane) { return constant + one(lane) + other(lane); });
    else
        use([&](int lane) { return sum.sumAt(laneAt(lane)); });
}

Interpreter::Spare::Spare(Interpreter &owner)
    : lanes(owner.m_sparesInUse < owner.m_spares.size() ? owner.m_spares[owner.m_sparesInUse]
                                                        : owner.m_spares.emplace_back())
    , m_owner(owner)
{
    ++owner.m_sparesInUse;
    lanes.clear();
}

void Interpreter::takeTurn(int fighter, const Steps &turn, Selection &lanes)
{
    const auto act = [&](std::pair<int, int> others, Selection &group) {
        run(m_program.routineFor(
                {.steps = &turn, .self = fighter, .foe = others.first, .ally = others.second}),
            0, group);
    };
    if (m_program.isDuel()) {
        act({1 - fighter, fighter}, lanes);
        return;
    }
    const std::vector<PreparedFighter> &fighters = m_program.arena().fighters();
    const bool weighsAllies =
        m_program.usesAlly(fighter) && fighters[fighter].foes.size() + 1 < fighters.size();
    for (int other = 0; m_notesEveryStep && other < countOf(fighters); ++other) {
        if (fighters[other].side != fighters[fighter].side || weighsAllies)
            noteHealthRead(other, lanes);
    }
    forEachGroup(
        lanes,
        [&](size_t, int lane) {
            return std::pair(firstFoeOf(fighter, lane, nobody),
                             weighsAllies ? allyOf(fighter, lane) : fighter);
        },
        [&](std::pair<int, int> others, Selection &group) {
            for (int other = 0; m_notesEveryStep && weighsAllies && other < countOf(fighters);
                 ++other) {
                if (fighters[other].side == fighters[fighter].side)
                    noteHealthCompared(other, other == others.second, group);
            }
            act(others, group);
        });
}

int Interpreter::firstFoeOf(int fighter, int lane, int except)
{
    for (const int foe : m_program.arena().fighters()[fighter].foes) {
        if (foe != except && m_program.stands(foe, laneAt(lane)))
            return foe;
    }
    return nobody;
}

int Interpreter::allyOf(int fighter, int lane)
{
    return mostHurtAlly(m_program.arena().fighters(), fighter, [&](int ally) {
        return m_program.stands(ally, laneAt(lane)) ? m_columns[Program::healthColumn(ally)][lane]
                                                    : 0;
    });
}

void Interpreter::run(const Routine &routine, std::uint64_t path, Selection &lanes)
{
    for (const int column : routine.zeroed) {
        for (const int lane : lanes)
            m_columns[column][lane] = 0;
    }
    const Spare stopped(*this);
    execute(routine.instructions, {routine, path, stopped.lanes}, lanes);
    appendAll(lanes, stopped.lanes);
}

void Interpreter::execute(const std::vector<Instruction> &instructions, const Frame &frame,
                          Selection &lanes)
{
    for (const Instruction &instruction : instructions) {
        if (lanes.empty())
            return;
        if (m_notesEveryStep)
            noteStart(instruction, frame, lanes);
        switch (instruction.kind) {
        case StepKind::Roll:
        case StepKind::RollBetween:
            roll(instruction, frame, lanes);
            break;
        case StepKind::Check:
            throwCheck(instruction, frame, lanes);
            tellColumn(instruction, frame, lanes);
            break;
        case StepKind::Let:
        case StepKind::Set:
        case StepKind::Exercise:
            evaluate(instruction, instruction.value, frame, lanes);
            if (instruction.readsOwnState && m_notesEveryStep)
                storeForChanges(instruction.column, lanes);
            else if (instruction.kind != StepKind::Exercise)
                store(instruction.column, lanes);
            if (m_notesEveryStep)
                noteResult(instruction, frame, lanes);
            break;
        case StepKind::If:
            branch(instruction, frame, lanes);
            break;
        case StepKind::Harm:
        case StepKind::Heal:
            changeHealth(instruction, frame, lanes);
            break;
        case StepKind::Do:
            call(instruction, frame, lanes);
            break;
        case StepKind::Flee:
            m_values.assign(lanes.size(), hasFled);
            store(instruction.column, lanes);
            tellColumn(instruction, frame, lanes);
            break;
        case StepKind::Say:
        case StepKind::Stop:
            if (m_notesEveryStep || instruction.step->countsAs != CountsAs::Nothing) {
                m_values.assign(lanes.size(), 0);
                noteResult(instruction, frame, lanes);
            }
            if (instruction.kind == StepKind::Stop) {
                appendAll(frame.stopped, lanes);
                lanes.clear();
            }
            break;
        }
        if (m_notesEveryStep)
            noteEnd(instruction, frame, lanes);
    }
}

void Interpreter::roll(const Instruction &roll, const Frame &frame, Selection &lanes)
{
    if (roll.hasFixedDice) {
        throwDice(roll, roll.dice, roll.column, frame, lanes);
    } else {
        evaluate(roll, roll.upTo, frame, lanes);
        const std::vector<int> upTo = m_values;
        evaluate(roll, roll.value, frame, lanes);
        forEachGroup(
            lanes, [&](size_t place, int) { return std::pair(m_values[place], upTo[place]); },
            [&](std::pair<int, int> ends, Selection &group) {
                DiceSum dice;
                try {
                    dice = diceFor(roll, ends.first, ends.second);
                } catch (const Error &error) {
                    refuse(roll, frame, error.what());
                }
                throwDice(roll, dice, roll.column, frame, group);
            });
    }
    tellColumn(roll, frame, lanes);
}

void Interpreter::throwCheck(const Instruction &check, const Frame &frame, Selection &lanes)
{
    evaluate(check, check.value, frame, lanes);
    store(check.column, lanes);
    throwDice(check, check.dice, check.rollColumn, frame, lanes);
    int *results = m_columns[check.column].data();
    const int *rolls = m_columns[check.rollColumn].data();
    for (const int lane : lanes)
        results[lane] = rolls[lane] <= results[lane] ? 1 : 0;
}

void Interpreter::branch(const Instruction &condition, const Frame &frame, Selection &lanes)
{
    const Spare others(*this);
    const Term &term = condition.value.term;
    if (!m_notesEveryStep && (term.isName() || (term.isSum() && term.kind != Term::Kind::Sum))) {
        const RangeTest holds = term.isName() ? RangeTest{0, 0, true} : RangeTest(term);
        withSum(term, [&](const auto &sumIn) {
            split(lanes, others.lanes, [=](size_t, int lane) { return holds(sumIn(lane)); });
        });
    } else {
        evaluate(condition, condition.value, frame, lanes);
        if (m_notesEveryStep)
            noteResult(condition, frame, lanes);
        split(lanes, others.lanes,
              [holds = m_values.data()](size_t place, int) { return holds[place] != 0; });
    }
    execute(condition.then, frame, lanes);
    execute(condition.otherwise, frame, others.lanes);
    appendAll(lanes, others.lanes);
}

/// Health is let fall below 0, so that a blow does the same whatever was left.
void Interpreter::changeHealth(const Instruction &blow, const Frame &frame, Selection &lanes)
{
    evaluate(blow, blow.value, frame, lanes);
    int *healths = m_columns[blow.column].data();
    const int most = m_program.arena().fighters()[blow.fighter].maxHealth;
    const bool heals = blow.kind == StepKind::Heal;
    if (heals)
        noteHealing(blow.fighter, lanes);
    for (size_t place = 0; place < lanes.size(); ++place) {
        int &health = healths[lanes[place]];
        int &amount = m_values[place];
        amount = heals && health <= 0 ? 0 : std::max(amount, 0);
        health =
            heals ? std::min(health + amount, most) : std::max(health - amount, -limits::number);
    }
    noteResult(blow, frame, lanes);
}

void Interpreter::call(const Instruction &call, const Frame &frame, Selection &lanes)
{
    const Roles &roles = call.calleeRoles;
    const Against against = call.step->against;
    const bool hasRoom = roles.depth <= deepestCall;
    if (m_notesEveryStep) {
        noteHealthRead(roles.self, lanes);
        for (const int foe : against == Against::Foe
                                 ? std::span(&roles.foe, 1)
                                 : m_program.arena().fighters()[roles.self].foes)
            noteHealthRead(foe, lanes);
    }
    const auto tell = [&](const Selection &group, bool isDone) {
        if (m_notesEveryStep && !group.empty()) {
            m_values.assign(group.size(), isDone ? 1 : 0);
            noteResult(call, frame, group);
        }
    };
    if (against != Against::Foe) {
        const auto foeIn = [&](size_t, int lane) {
            return hasRoom && m_program.stands(roles.self, laneAt(lane))
                       ? firstFoeOf(roles.self, lane,
                                    against == Against::OtherFoe ? roles.foe : nobody)
                       : nobody;
        };
        forEachGroup(lanes, foeIn, [&](int foe, Selection &group) {
            Roles chosen = roles;
            chosen.foe = foe;
            tell(group, foe != nobody);
            if (foe != nobody)
                enter(call, m_program.routineFor(chosen), frame, group);
        });
        return;
    }
    const Spare passedOver(*this);
    const int *own = m_columns[Program::healthColumn(roles.self)].data();
    const int *foes = m_columns[Program::healthColumn(roles.foe)].data();
    if (hasRoom && !m_program.hasAbsences())
        split(lanes, passedOver.lanes,
              [=](size_t, int lane) { return std::min(own[lane], foes[lane]) > 0; });
    else
        split(lanes, passedOver.lanes, [&](size_t, int lane) {
            return hasRoom && m_program.stands(roles.self, laneAt(lane))
                   && m_program.stands(roles.foe, laneAt(lane));
        });
    tell(passedOver.lanes, false);
    tell(lanes, true);
    if (!lanes.empty()) {
        if (!call.callee)
            call.callee = &m_program.routineFor(roles);
        enter(call, *call.callee, frame, lanes);
    }
    appendAll(lanes, passedOver.lanes);
}

void Interpreter::evaluate(const Instruction &instruction, const Calculation &calculation,
                           const Frame &frame, const Selection &lanes)
{
    const Term &term = calculation.term;
    if (calculation.fixed) {
        m_values.assign(lanes.size(), *calculation.fixed);
        return;
    }
    m_values.resize(lanes.size());
    if (term.isSum() && evaluateSum(term, lanes))
        return;
    if (!m_notesEveryStep && lanes.size() > 8) {
        const std::span<const double> values = m_termLanes.valuesOf(term, m_columns, lanes);
        if (std::ranges::all_of(values,
                                [](double value) { return std::abs(value) <= limits::number; })) {
            std::ranges::transform(values, m_values.begin(), [](double value) {
                return static_cast<int>(roundedDown(value));
            });
            return;
        }
    }
    // The ways of one turn differ mostly in their dice, which a long formula seldom reads.
    const bool mayRepeat = m_notesEveryStep && lanes.size() > 8;
    const std::vector<int> inputs = mayRepeat ? inputsOf(term) : std::vector<int>();
    for (size_t place = 0; place < lanes.size(); ++place) {
        const auto isAsBefore = [&](int column) {
            return m_columns[column][lanes[place]] == m_columns[column][lanes[place - 1]];
        };
        if (mayRepeat && place > 0 && std::ranges::all_of(inputs, isAsBefore)) {
            m_values[place] = m_values[place - 1];
            continue;
        }
        if (m_notesEveryStep)
            noteLane(lanes[place]);
        const double value = term.valueAt(laneAt(lanes[place]));
        if (!(std::abs(value) <= limits::number))
            refuse(instruction, frame,
                   faultInValue(*calculation.text, value,
                                m_program.encounter().nameOf(frame.routine.roles.self)));
        m_values[place] = static_cast<int>(roundedDown(value));
    }
}

/// Returns false if any value is beyond the limit.
bool Interpreter::evaluateSum(const Term &sum, const Selection &lanes)
{
    bool isBeyond = false;
    withSum(sum, [&](const auto sumIn) {
        int *into = m_values.data();
        if (sum.kind != Term::Kind::Sum) {
            for (const RangeTest holds(sum); const int lane : lanes)
                *into++ = holds(sumIn(lane));
            return;
        }
        const std::int64_t least = sum.least;
        const std::int64_t most = sum.most;
        const RangeTest isTooLarge(-limits::number, limits::number, true);
        bool isAnyTooLarge = false;
        for (const int lane : lanes) {
            const std::int64_t value = std::min(std::max(sumIn(lane), least), most);
            isAnyTooLarge |= isTooLarge(value);
            *into++ = static_cast<int>(value);
        }
        isBeyond = isAnyTooLarge;
    });
    return !isBeyond;
}

void Interpreter::store(int column, const Selection &lanes)
{
    int *into = m_columns[column].data();
    const int *value = m_values.data();
    for (const int lane : lanes)
        into[lane] = *value++;
}

/// Leaves in values() what each lane's number changed by.
void Interpreter::storeForChanges(int column, const Selection &lanes)
{
    for (size_t place = 0; place < lanes.size(); ++place) {
        const int old = std::exchange(m_columns[column][lanes[place]], m_values[place]);
        m_values[place] -= old;
    }
}

void Interpreter::tellColumn(const Instruction &instruction, const Frame &frame,
                             const Selection &lanes)
{
    if (!m_notesEveryStep)
        return;
    m_values.clear();
    for (const int lane : lanes)
        m_values.push_back(m_columns[instruction.column][lane]);
    noteResult(instruction, frame, lanes);
}

void Interpreter::refuse(const Instruction &instruction, const Frame &frame,
                         const std::string &cause) const
{
    throw errorAt(frame.routine.roles, instruction.number, m_program.encounter(), cause);
}

} // namespace skillwright::sequences
