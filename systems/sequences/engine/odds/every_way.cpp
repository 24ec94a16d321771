#include "systems/sequences/engine/odds/every_way.h"

#include "engine/core/translation.h"
#include "engine/odds/every_roll.h"

namespace skillwright::sequences {

namespace {

/// Numbers in all the lanes of one interpreter.
constexpr size_t mostCellsInLanes = 16'000'000;

} // namespace

EveryWay::EveryWay(OutcomeCache &cache)
    : Interpreter(cache.m_program)
    , m_cache(cache)
    , m_shared(m_program.sharedColumns())
{
    m_notesEveryStep = true;
}

void EveryWay::workOut(Outcomes &outcomes, Profile *profile)
{
    const auto [routine, fighter, turn] = outcomes.callable;
    m_outcomes = &outcomes;
    m_profile = profile;
    m_carried.resize(m_shared);
    std::iota(m_carried.begin(), m_carried.end(), 0);
    for (int name = 0; routine && name < countOf(routine->names); ++name)
        m_carried.push_back(routine->firstColumn + name);
    appendAll(m_carried, m_ownColumns);
    for (const int column : m_carried)
        m_columns[column].assign(1, column < m_shared ? outcomes.start[column] : 0);
    m_chances = {1};
    outcomes.box.assign(m_shared, {});
    outcomes.steps = 0;

    Selection lanes{0};
    if (routine)
        run(*routine, 0, lanes);
    else
        takeTurn(fighter, turn ? *turn : m_program.turnOf(fighter), lanes);
    finish(lanes);
    merge({}, lanes);

    outcomes.chances.clear();
    outcomes.changes.clear();
    // This is for the room that they take, as much as for the time.
    m_cache.m_budget.spend(500 + 10 * lanes.size() * m_shared);
    for (const int lane : lanes) {
        outcomes.chances.push_back(m_chances[lane]);
        for (int column = 0; column < m_shared; ++column)
            outcomes.changes.push_back(m_columns[column][lane] - outcomes.start[column]);
    }
}

int EveryWay::copy(int lane, size_t count)
{
    const size_t first = m_chances.size();
    if ((first + count) * m_carried.size() > mostCellsInLanes)
        Budget::giveUp();
    m_cache.m_budget.spend((10 + count) * m_carried.size());
    for (const int column : m_carried)
        m_columns[column].resize(first + count, int{m_columns[column][lane]});
    m_chances.resize(first + count, double{m_chances[lane]});
    return static_cast<int>(first);
}

void EveryWay::merge(const std::vector<int> &names, Selection &lanes)
{
    if (lanes.size() < 2)
        return;
    // Most columns are the same in every lane.
    std::vector<const int *> columns;
    const auto addIfVaried = [&](int column) {
        const int *numbers = m_columns[column].data();
        if (std::ranges::any_of(
                lanes, [&, first = numbers[lanes[0]]](int lane) { return numbers[lane] != first; }))
            columns.push_back(numbers);
    };
    std::ranges::for_each(std::views::iota(0, m_shared), addIfVaried);
    std::ranges::for_each(names, addIfVaried);
    m_cache.m_budget.spend(100 + lanes.size() * (15 + m_shared));
    m_rows.clear(columns.size(), lanes.size());
    m_row.resize(columns.size());
    size_t kept = 0;
    for (const int lane : lanes) {
        std::ranges::transform(columns, m_row.begin(),
                               [lane](const int *numbers) { return numbers[lane]; });
        if (const size_t same = m_rows.numberOf(m_row); same < kept) {
            noteMerging(lane, lanes[same]);
            m_chances[lanes[same]] += m_chances[lane];
        } else {
            lanes[kept++] = lane;
        }
    }
    lanes.resize(kept);
}

void EveryWay::throwDice(const Instruction &roll, const DiceSum &dice, int column, const Frame &,
                         Selection &lanes)
{
    if (!m_profile && roll.kind != StepKind::Check && !contains(roll.inUse, column))
        return;
    const EveryRoll::Totals totals = EveryRoll::totalsOf(dice, m_cache.m_budget);
    const Spare before(*this);
    before.lanes.swap(lanes);
    for (const int from : before.lanes) {
        int lane = copy(from, totals.chances.size());
        for (int total = totals.least; const double chance : totals.chances) {
            m_columns[column][lane] = total++;
            m_chances[lane] *= chance;
            lanes.push_back(lane++);
        }
    }
}

/// It falls two ways, unless its roll is read.
void EveryWay::throwCheck(const Instruction &check, const Frame &frame, Selection &lanes)
{
    if (contains(check.inUse, check.rollColumn)) {
        Interpreter::throwCheck(check, frame, lanes);
        return;
    }
    evaluate(check, check.value, frame, lanes);
    EveryRoll::Totals atMost = EveryRoll::totalsOf(check.dice, m_cache.m_budget);
    std::partial_sum(atMost.chances.begin(), atMost.chances.end(), atMost.chances.begin());
    for (size_t place = 0, count = lanes.size(); place < count; ++place) {
        const int lane = lanes[place];
        const int above = values()[place] - atMost.least;
        m_columns[check.column][lane] = above >= 0 ? 1 : 0;
        if (above < 0 || above >= countOf(atMost.chances) - 1)
            continue;
        const int failure = lanes.emplace_back(copy(lane, 1));
        m_columns[check.column][failure] = 0;
        m_chances[failure] *= std::max(1 - atMost.chances[above], 0.0);
        m_chances[lane] *= atMost.chances[above];
    }
}

void EveryWay::enter(const Instruction &, const Routine &callee, const Frame &, Selection &lanes)
{
    const Spare before(*this);
    before.lanes.swap(lanes);
    std::vector<int> start(m_shared);
    int steps = 0;
    for (const int from : before.lanes) {
        for (int column = 0; column < m_shared; ++column)
            start[column] = m_columns[column][from];
        Outcomes &inner = m_cache.of({&callee}, start);
        steps = std::max(steps, inner.steps);
        if (m_profile)
            inner.weight += m_outcomes->weight * m_chances[from];
        const int first = copy(from, inner.chances.size());
        for (int column = 0; column < m_shared; ++column) {
            narrow(column, start[column], inner.box[column]);
            for (size_t way = 0; way < inner.chances.size(); ++way)
                m_columns[column][first + way] += inner.changes[way * m_shared + column];
        }
        noteCall(inner, from, first);
        for (int lane = first; const double chance : inner.chances) {
            m_chances[lane] *= chance;
            lanes.push_back(lane++);
        }
    }
    // Only a real fight can tell whether it passes the limit.
    if ((m_outcomes->steps += callee.cost + steps) > mostStepsInATurn)
        throw Unsolvable(tr("a turn may take too many steps"));
}

void EveryWay::noteStart(const Instruction &instruction, const Frame &frame, const Selection &lanes)
{
    m_cache.m_budget.spend(100
                           + lanes.size()
                                 * (3
                                    + (instruction.value.text && !instruction.value.term.isSum()
                                           ? instruction.value.text->size() / 2
                                           : 0)));
    if (instruction.kind == StepKind::Set)
        noteSetting(instruction, lanes);
    else
        noteReading(instruction.value.term, lanes);
    noteReading(instruction.upTo.term, lanes);
    if (instruction.kind == StepKind::Flee)
        pin(instruction.column);
    for (size_t place = 0; m_profile && place < lanes.size(); ++place)
        m_profile->countStart(frame.routine, instruction,
                              m_outcomes->weight * m_chances[lanes[place]]);
}

void EveryWay::noteResult(const Instruction &instruction, const Frame &frame,
                          const Selection &lanes)
{
    if (m_profile)
        m_profile->countResults(frame.routine, instruction, values(), [&](size_t place) {
            return m_outcomes->weight * m_chances[lanes[place]];
        });
}

void EveryWay::noteEnd(const Instruction &instruction, const Frame &, Selection &lanes)
{
    // Health stops falling at the limit, which no other start would come to in the same way.
    if (instruction.kind == StepKind::Harm && std::ranges::any_of(lanes, [&](int lane) {
            return m_columns[instruction.column][lane] == -limits::number;
        }))
        pin(instruction.column);
    if (instruction.freesName || instruction.kind == StepKind::Do)
        merge(instruction.inUse, lanes);
}

void EveryWay::noteHealthRead(int fighter, const Selection &lanes)
{
    const int column = Program::healthColumn(fighter);
    if (m_program.hasAbsences())
        pin(m_program.absenceColumn(fighter));
    for (const int lane : lanes) {
        const int health = m_columns[column][lane];
        narrow(column, health, health > 0 ? Interval{.least = 1} : Interval{.most = 0});
    }
}

/// The worst hurt stays so if it has less, and the others have more.
void EveryWay::noteHealthCompared(int fighter, bool isWorst, const Selection &lanes)
{
    const int column = Program::healthColumn(fighter);
    for (const int lane : lanes) {
        if (const int health = m_columns[column][lane]; health > 0)
            narrow(column, health, isWorst ? Interval{.most = health} : Interval{.least = health});
    }
}

void EveryWay::noteHealing(int fighter, const Selection &lanes)
{
    noteHealthRead(fighter, lanes);
    const int column = Program::healthColumn(fighter);
    for (size_t place = 0; place < lanes.size(); ++place) {
        const int health = m_columns[column][lanes[place]];
        const int room =
            m_program.arena().fighters()[fighter].maxHealth - std::max(values()[place], 0);
        if (health > 0)
            narrow(column, health,
                   health <= room ? Interval{.most = room} : Interval{health, health});
    }
}

void EveryWay::noteReading(const Term &term, const Selection &lanes)
{
    if (term.isConstant())
        return;
    const std::vector<int> columns = term.columns();
    if (columns.size() == 1 && columns[0] < m_shared) {
        std::optional<int> last;
        for (const int lane : lanes) {
            if (const int value = m_columns[columns[0]][lane]; std::exchange(last, value) != value)
                narrow(columns[0], value, m_cache.runAround(term, columns[0], value));
        }
        return;
    }
    for (const Term::Addend &addend : term.addends) {
        if (addend.column < m_shared)
            pin(addend.column);
    }
    for (const Term &operand : term.operands)
        noteReading(operand, lanes);
}

/// "max(stamina - 2, 0)" changes any stamina of 2 or more alike.
void EveryWay::noteSetting(const Instruction &set, const Selection &lanes)
{
    const Term &term = set.value.term;
    const auto own = std::ranges::find(term.addends, set.column, &Term::Addend::column);
    if (term.kind != Term::Kind::Sum || own == term.addends.end() || own->factor != 1) {
        pin(set.column);
        noteReading(term, lanes);
        return;
    }
    for (const Term::Addend &addend : term.addends) {
        if (addend.column < m_shared && addend.column != set.column)
            pin(addend.column);
    }
    const auto withinLimit = [](std::int64_t end) {
        return static_cast<int>(std::clamp<std::int64_t>(end, -limits::number, limits::number));
    };
    const Interval free{withinLimit(term.least), withinLimit(term.most)};
    for (const int lane : lanes) {
        if (const std::int64_t sum = term.sumAt(laneAt(lane));
            sum >= free.least && sum <= free.most)
            narrow(set.column, static_cast<int>(sum), free);
        else
            pin(set.column);
    }
}

void EveryWay::narrow(int column, int value, Interval holds)
{
    Interval &box = m_outcomes->box[column];
    const int shift = m_outcomes->start[column] - value;
    // An open end stays open, so that boxes which differ only in where they began are one.
    if (holds.least != Interval().least)
        box.least = std::max(box.least, holds.least + shift);
    if (holds.most != Interval().most)
        box.most = std::min(box.most, holds.most + shift);
}

} // namespace skillwright::sequences
