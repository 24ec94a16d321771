#include "systems/sequences/engine/program/program.h"

#include "engine/core/text.h"
#include "systems/sequences/engine/content/words.h"
#include "systems/sequences/engine/program/compiler.h"

namespace skillwright::sequences {

namespace {

/// Hangs the steps on the condition, if there is one.
Steps onlyIf(const std::string &condition, Steps steps, std::optional<int> power = {},
             const std::string &skill = {})
{
    if (trimmed(condition).empty())
        return steps;
    return {{.kind = StepKind::If,
             .formula = condition,
             .skill = skill,
             .power = power,
             .then = std::move(steps)}};
}

/// "round >= 3 && health * 100 < 50 * max_health", without a part that always holds.
std::string conditionFor(int fromRound, std::optional<int> belowPercent, std::string_view whose)
{
    std::vector<std::string> parts;
    if (fromRound > 1)
        parts.push_back(format("round >= {}", fromRound));
    if (belowPercent)
        parts.push_back(format("{0}health * 100 < {1} * {0}max_health", whose, *belowPercent));
    return joined(parts, " && ");
}

std::vector<Order> ordersOf(const Combatant &fighter, const Encounter &encounter)
{
    std::vector<Order> orders = fighter.orders.parts.get<SequenceFighter>().orders;
    for (const PlanStep &step : fighter.orders.plan) {
        const Move move = plannedMove(step, fighter.character, encounter);
        const SystemRecord *record =
            sequenceForSkill(step.skill, encounter.systemRecords[sequenceKind]);
        if (!record)
            throw Error(tr("{} plans to use {}, but no sequence stands for that skill",
                           fighter.character.name, move.name));
        orders.push_back(
            {record->id, conditionFor(step.fromRound, move.belowPercent, move.heals ? "ally." : ""),
             step.power, true});
    }
    return orders;
}

Steps stepsFor(const Order &order, const Character &character, const Library &library)
{
    const SystemRecord *record = library.find(order.sequence);
    if (!record)
        throw Error(tr("{} is ordered to do '{}', but there is no such sequence", character.name,
                       order.sequence));
    const Sequence &sequence = sequenceIn(*record);
    const SkillRow *row = character.skills.find(sequence.skill);
    const int power = order.power.value_or(row ? row->highestPower() : 1);
    Steps steps{{.kind = StepKind::Do, .subject = order.sequence, .power = power}};
    if (order.instead)
        steps.push_back({.kind = StepKind::Stop});
    steps = onlyIf(sequence.ready, std::move(steps), power, sequence.skill);
    steps = onlyIf(sequence.skill.empty() ? "" : "knows." + sequence.skill, std::move(steps));
    return onlyIf(order.when, std::move(steps), power);
}

} // namespace

Position openingOf(const Arena &arena)
{
    Position position;
    for (int fighter = 0; const Combatant &combatant : arena.encounter().fighters) {
        position.health.push_back(
            healthAtStart(combatant.orders, arena.fighters()[fighter].maxHealth));
        position.absence.push_back(absenceAtStart(combatant.orders));
        std::vector<int> &states = position.states.emplace_back();
        for (const State &state : rulesOf(arena.encounter().rules).states)
            states.push_back(startOf(state, fighter, arena));
        ++fighter;
    }
    return position;
}

std::vector<std::string> sequencesIn(const Encounter &encounter)
{
    const Library &library = encounter.systemRecords[sequenceKind];
    std::vector<std::string> ordered;
    for (const Combatant &fighter : encounter.fighters)
        appendAll(ordered, sequencesOrderedBy(fighter.orders, encounter.rules, library));
    return reachedFrom(std::move(ordered), library);
}

std::vector<Move> movesInSequences(const Combatant &fighter, const Encounter &encounter)
{
    Combatant planless = fighter;
    planless.orders.plan.clear();
    std::vector<Move> moves = usualMoves(planless, encounter);
    const Library &library = encounter.systemRecords[sequenceKind];
    for (const std::string &id :
         reachedFrom(sequencesOrderedBy(fighter.orders, encounter.rules, library), library)) {
        const SystemRecord *record = library.find(id);
        if (!record || sequenceIn(*record).skill.empty())
            continue;
        std::set<StepKind> kinds;
        forEachStep(sequenceIn(*record).steps,
                    [&](const Step &step, const StepPlace &) { kinds.insert(step.kind); });
        moves.push_back(
            {.name = record->name,
             .skill = sequenceIn(*record).skill,
             .heals = kinds.contains(StepKind::Heal) && !kinds.contains(StepKind::Harm)});
    }
    return moves;
}

std::uint32_t hashOfName(std::string_view name)
{
    // FNV-1a. It is part of what a seed means, so std::hash will not do.
    std::uint32_t hash = 2166136261;
    for (const char letter : name)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619;
    // A die's number is added to this, so names that are nearly alike must not have hashes that
    // are.
    hash = (hash ^ hash >> 16) * 0x85ebca6b;
    return hash ^ hash >> 13;
}

Program::Program(const Arena &arena, Position start, Needs needs)
    : m_arena(arena)
    , m_start(std::move(start))
    , m_needs(needs)
{
    for (int fighter = 0; fighter < fighterCount(); ++fighter)
        turnWith(fighter, {});
    const std::vector<State> &states = rulesOf(encounter().rules).states;
    std::vector<bool> changes(states.size(), needs.anyOrder);
    survey(changes);
    m_sharedColumns = 1 + fighterCount() * (m_hasAbsences ? 2 : 1);
    for (size_t state = 0; state < states.size(); ++state) {
        const bool hasColumn =
            changes[state]
            || (states[state].countsDown
                && std::ranges::any_of(
                    m_start.states, [&](const std::vector<int> &own) { return own[state] > 0; }));
        m_stateColumns.push_back(hasColumn ? m_sharedColumns : noColumn);
        for (int fighter = 0; hasColumn && fighter < fighterCount(); ++fighter) {
            if (states[state].countsDown)
                m_counters.push_back(m_sharedColumns);
            ++m_sharedColumns;
        }
    }
    m_sharedColumns += needs.listening ? ListeningColumns : 0;
}

/// Finds what the steps that may be run can change, and what they need.
void Program::survey(std::vector<bool> &changes)
{
    const std::vector<State> &states = rulesOf(encounter().rules).states;
    m_hasAbsences = std::ranges::count(m_start.absence, isThere) < fighterCount();
    bool usesAlly = false;
    const auto look = [&](const Step &step, const StepPlace &) {
        const auto [who, id] = withoutRole(step.subject);
        if (const auto state = std::ranges::find(states, id, &State::id);
            step.kind == StepKind::Set && state != states.end())
            changes[state - states.begin()] = true;
        m_hasAbsences |= step.kind == StepKind::Flee;
        usesAlly |=
            who == Who::Ally || step.whose() == Who::Ally
            || (step.formula + step.upTo).find("ally.") != std::string::npos
            || (step.subject + step.toSelf.value_or("") + step.toFoe.value_or("")).find("{ally")
                   != std::string::npos;
    };
    // Many fighters have the same orders.
    std::map<std::vector<std::string>, bool> byOrders;
    for (const Combatant &fighter : encounter().fighters) {
        const auto [known, isNew] = byOrders.try_emplace(
            m_needs.anyOrder ? library().ids()
                             : sequencesOrderedBy(fighter.orders, encounter().rules, library()));
        usesAlly = known->second;
        for (const std::string &id :
             isNew ? reachedFrom(known->first, library()) : std::vector<std::string>()) {
            if (const SystemRecord *record = library().find(id)) {
                forEachStep(sequenceIn(*record).steps, look);
                look({.formula = sequenceIn(*record).ready}, {});
                m_mostNames =
                    std::max(m_mostNames, countOf(namesGivenBy(sequenceIn(*record).steps)));
            }
        }
        known->second = usesAlly;
        forEachStep(m_turns[m_usesAlly.size()], look);
        m_usesAlly.push_back(usesAlly);
    }
}

int Program::stateColumn(int fighter, int state) const
{
    return m_stateColumns[state] == noColumn ? noColumn : m_stateColumns[state] + fighter;
}

std::vector<int> Program::columnsAt(const Position &position) const
{
    std::vector<int> columns(m_sharedColumns);
    columns[roundColumn] = position.round;
    for (int fighter = 0; fighter < fighterCount(); ++fighter) {
        columns[healthColumn(fighter)] = position.health[fighter];
        if (m_hasAbsences)
            columns[absenceColumn(fighter)] = position.absence[fighter];
        for (int state = 0; state < countOf(m_stateColumns); ++state) {
            if (const int column = stateColumn(fighter, state); column != noColumn)
                columns[column] = position.states[fighter][state];
        }
    }
    return columns;
}

bool Program::serves(const Position &position) const
{
    for (int fighter = 0; fighter < fighterCount(); ++fighter) {
        for (int state = 0; state < countOf(m_stateColumns); ++state) {
            if (m_stateColumns[state] == noColumn
                && position.states[fighter][state] != m_start.states[fighter][state])
                return false;
        }
    }
    return m_hasAbsences || position.absence == m_start.absence;
}

const Steps &Program::turnWith(int fighter, const std::vector<Order> &first)
{
    const Combatant &combatant = encounter().fighters[fighter];
    Steps steps;
    const auto add = [&](const std::vector<Order> &orders) {
        for (const Order &order : orders)
            appendAll(steps, stepsFor(order, combatant.character, library()));
    };
    add(first);
    if (const std::optional<Flight> &flight = combatant.orders.flees)
        appendAll(steps, onlyIf(conditionFor(flight->fromRound, flight->belowPercent, ""),
                                {{.kind = StepKind::Flee}, {.kind = StepKind::Stop}}));
    add(ordersOf(combatant, encounter()));
    steps.push_back({.kind = StepKind::Do, .subject = rulesOf(encounter().rules).turn});
    return m_turns.emplace_back(std::move(steps));
}

const Routine &Program::routineFor(const Roles &roles)
{
    auto found = m_routines.find(roles);
    if (found == m_routines.end())
        found = m_routines.emplace(roles, compile(roles, *this)).first;
    return found->second;
}

} // namespace skillwright::sequences
