#include "systems/sequences/engine/fights/bout.h"

#include "engine/combat/plan.h"
#include "engine/core/text.h"

namespace skillwright::sequences {

namespace {

constexpr std::uint64_t labelOfSteps = 0;

std::uint64_t pathAfter(std::uint64_t path, std::uint64_t call)
{
    const std::uint64_t mixed = (path + call + 1) * 0x9e3779b97f4a7c15;
    return (mixed ^ (mixed >> 29)) * 0xbf58476d1ce4e5b9;
}

} // namespace

Bout::Bout(Program &program)
    : Interpreter(program)
    , m_hasInitiative(program.encounter().rules.combat.turnOrder == TurnOrder::Initiative)
    , m_initiative(initiativeFormula, program.encounter().rules, program.encounter().catalogue)
{}

Selection Bout::open(const Position &position, int lanes)
{
    const std::vector<int> shared = m_program.columnsAt(position);
    for (size_t column = 0; column < m_columns.size(); ++column) {
        if (column < shared.size())
            m_columns[column].assign(lanes, shared[column]);
        else
            m_columns[column].resize(lanes);
    }
    m_lanes = lanes;
    m_round = position.round;
    const int fighters = m_program.fighterCount();
    m_turn = fighters - countOf(position.waiting);
    m_order.resize(static_cast<size_t>(m_hasInitiative ? lanes : 1) * fighters);
    for (auto order = m_order.begin(); order != m_order.end(); order += fighters) {
        std::iota(order, order + fighters, 0);
        std::ranges::copy(position.waiting, order + m_turn);
    }
    Selection all(lanes);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

Position Bout::positionOf(int lane) const
{
    const int fighters = m_program.fighterCount();
    Position position = m_program.start();
    position.round = m_round;
    const auto order = m_order.begin() + std::ptrdiff_t{m_hasInitiative ? lane : 0} * fighters;
    position.waiting.assign(order + m_turn, order + fighters);
    for (int fighter = 0; fighter < fighters; ++fighter) {
        position.health[fighter] = std::max(m_columns[Program::healthColumn(fighter)][lane], 0);
        if (m_program.hasAbsences())
            position.absence[fighter] = m_columns[m_program.absenceColumn(fighter)][lane];
        for (int state = 0; state < countOf(position.states[fighter]); ++state) {
            if (const int column = m_program.stateColumn(fighter, state);
                column != Program::noColumn)
                position.states[fighter][state] = m_columns[column][lane];
        }
    }
    return position;
}

void Bout::beginRound(const Selection &lanes)
{
    ++m_round;
    m_turn = 0;
    int *rounds = m_columns[Program::roundColumn].data();
    for (const int round = m_round; const int lane : lanes)
        rounds[lane] = round;
    noteRoundStart();
    for (size_t place = 0; m_program.changesBetweenRounds() && place < lanes.size(); ++place)
        m_program.beginRound(m_round, laneAt(lanes[place]),
                             [this](int fighter) { noteJoining(fighter); });
    if (m_hasInitiative)
        orderByInitiative(lanes);
}

void Bout::orderByInitiative(const Selection &lanes)
{
    const int fighters = m_program.fighterCount();
    std::vector<int> bonuses(fighters);
    for (int fighter = 0; fighter < fighters; ++fighter)
        bonuses[fighter] = m_initiative.whole({.self = &m_program.arena().characterOf(fighter)});
    std::vector<std::tuple<bool, int, int>> places(fighters);
    for (const int lane : lanes) {
        for (int fighter = 0; fighter < fighters; ++fighter) {
            const bool stands = m_program.stands(fighter, laneAt(lane));
            places[fighter] = placeByInitiative(
                fighter, stands ? 1 : 0,
                stands ? rollInitiative(lane, {fighter, m_round}, bonuses[fighter]) : 0);
        }
        std::ranges::sort(places);
        std::ranges::copy(places | std::views::elements<2>,
                          m_order.begin() + std::ptrdiff_t{lane} * fighters);
    }
}

void Bout::playTurn(Selection &lanes, Selection &ended)
{
    if (m_hasInitiative)
        forEachGroup(
            lanes,
            [this](size_t, int lane) { return m_order[lane * m_program.fighterCount() + m_turn]; },
            [this](int fighter, Selection &group) { act(fighter, group); });
    else
        act(m_order[m_turn], lanes);
    ++m_turn;
    const int *first = m_columns[Program::healthColumn(0)].data();
    const int *second = m_columns[Program::healthColumn(1)].data();
    if (m_program.isDuel())
        split(lanes, ended,
              [=](size_t, int lane) { return std::min(first[lane], second[lane]) > 0; });
    else
        split(lanes, ended, [this](size_t, int lane) {
            return m_program.winner(laneAt(lane)) == Program::undecided;
        });
}

void Bout::act(int fighter, Selection &lanes)
{
    // Sequences that call each other can have a great many paths, few of which recur.
    constexpr size_t mostKept = 20'000;
    if (m_counts.size() > mostKept)
        m_counts.clear();
    ++m_turnsTaken;
    m_actor = fighter;
    const Spare idle(*this);
    if (!m_program.isDuel())
        split(lanes, idle.lanes,
              [&](size_t, int lane) { return m_program.stands(fighter, laneAt(lane)); });
    if (!lanes.empty())
        takeTurn(fighter, stepsOfTurn(fighter), lanes);
    appendAll(lanes, idle.lanes);
}

RollKey Bout::keyOf(const Instruction &roll, const Frame &frame) const
{
    return {{m_actor, m_round},
            roll.fighter == m_actor ? ownRollPurpose : foesRollPurpose,
            0,
            frame.path >> 32 << 32 | roll.hash};
}

std::pair<int *, bool> Bout::countsOf(std::uint64_t label)
{
    Counts &counts = m_counts[label];
    const bool isFirst = std::exchange(counts.turn, m_turnsTaken) != m_turnsTaken;
    if (isFirst) {
        // This way it is one memset, which assign() is not.
        counts.byLane.clear();
        counts.byLane.resize(m_lanes);
    }
    return {counts.byLane.data(), isFirst};
}

void Bout::enter(const Instruction &call, const Routine &callee, const Frame &frame,
                 Selection &lanes)
{
    // What the orders themselves do is bounded by their number, so light ones need no counting.
    if (frame.routine.roles.record || callee.cost > mostSteps) {
        int *steps = timesThrown(labelOfSteps);
        int most = 0;
        for (const int cost = callee.cost; const int lane : lanes)
            most = std::max(most, steps[lane] += cost);
        if (most > mostStepsInATurn)
            refuse(call, frame,
                   tr("This turn runs without end: the sequences that it has done have over {} "
                      "steps and dice, which is the limit",
                      mostStepsInATurn));
    }
    run(callee, pathAfter(frame.path, call.hash), lanes);
}

} // namespace skillwright::sequences
