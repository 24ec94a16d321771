#include "systems/sequences/engine/program/compiler.h"

#include "engine/combat/health.h"
#include "engine/core/text.h"
#include "systems/sequences/engine/content/words.h"
#include "systems/sequences/engine/program/calls.h"

namespace skillwright::sequences {

namespace {

void requireWithinLimit(const DiceSum &dice, std::int64_t times)
{
    if (times * countOf(dice.dice) > mostDice)
        throw Error(tr("It would roll {} times, which is too many. A step may throw {} dice", times,
                       mostDice));
    if (times * std::max(dice.most(), -dice.least()) > limits::number)
        throw Error(tr("Its dice could come to more than the limit of {}", limits::number));
}

Term lookedUp(const TableValues &table, std::vector<Term> places)
{
    return Term::of(
        [&table](double first, double second) {
            const auto at = [](const auto &list, double place) -> auto & {
                return list[static_cast<size_t>(
                    std::clamp(roundedDown(place), 0.0, countOf(list) - 1.0))];
            };
            return table.isList ? at(table.rows[0], first) : at(at(table.rows, first), second);
        },
        std::move(places));
}

/// `termOfWord` gives what each name is, and `note` is told of it and of each reading of a table.
Term termOf(const Expression &expression, const Vocabulary &words, const auto &termOfWord,
            const auto &note)
{
    if (expression.kind == Expression::Kind::Number)
        return Term::of(expression.number);
    std::vector<Term> operands;
    operands.reserve(expression.operands.size());
    for (const Expression &operand : expression.operands)
        operands.push_back(termOf(operand, words, termOfWord, note));
    if (expression.kind == Expression::Kind::Operation)
        return Term::of(expression.operation, std::move(operands));
    Term term = expression.kind == Expression::Kind::Name
                    ? termOfWord(words.meaningOf(expression.name))
                    : lookedUp(words.tableFor(expression), std::move(operands));
    note(expression.to, term);
    return term;
}

class Compiler
{
public:
    Compiler(const Roles &roles, const Program &program)
        : m_roles(roles)
        , m_program(program)
        , m_encounter(program.encounter())
        , m_words{m_encounter.rules, m_encounter.catalogue, namesGivenBy(*roles.steps)}
        , m_firstColumn(program.firstColumnAt(roles.depth))
        , m_self(Standpoint::of(program.arena(), roles.self, roles.hand, roles.skill, roles.power))
    {}

    Routine compile()
    {
        Routine routine{.roles = m_roles,
                        .names = m_words.given,
                        .firstColumn = m_firstColumn,
                        .weapon = m_self.weapon,
                        .cost = 1};
        Known known(m_words.given.size(), 0);
        addSteps(*m_roles.steps, 1, known, routine.instructions);
        forEachStep(*m_roles.steps,
                    [&](const Step &step, const StepPlace &) { routine.cost += costOf(step); });
        findNamesInUse(routine, !m_program.needs().everyStep);
        if (m_program.needs().terms) {
            routine.zeroed.resize(known.size());
            std::iota(routine.zeroed.begin(), routine.zeroed.end(), m_firstColumn);
        }
        return routine;
    }

private:
    /// The value of each name, where that is the same on every way to a step.
    using Known = std::vector<std::optional<int>>;

    /// Returns false if no way leads past them.
    bool addSteps(const Steps &steps, int number, Known &known, std::vector<Instruction> &into)
    {
        for (const Step &step : steps) {
            Instruction instruction = prepared(step, number++, known);
            if (step.kind == StepKind::If) {
                if (!addBranches(std::move(instruction), known, into))
                    return false;
                number +=
                    countSteps(step.then) + (step.otherwise ? countSteps(*step.otherwise) : 0);
                continue;
            }
            for (const int column : {instruction.column, instruction.rollColumn}) {
                if (column >= m_firstColumn)
                    known[column - m_firstColumn] =
                        step.kind == StepKind::Let ? instruction.value.fixed : std::nullopt;
            }
            into.push_back(std::move(instruction));
            if (step.kind == StepKind::Stop)
                return false;
        }
        return true;
    }

    bool addBranches(Instruction condition, Known &known, std::vector<Instruction> &into)
    {
        const Step &step = *condition.step;
        const int first = condition.number + 1;
        const auto addBranch = [&](bool holds, Known &there, std::vector<Instruction> &list) {
            return holds ? addSteps(step.then, first, there, list)
                         : !step.otherwise
                               || addSteps(*step.otherwise, first + countSteps(step.then), there,
                                           list);
        };
        if (const std::optional<int> fixed = condition.value.fixed) {
            if (m_program.needs().everyStep)
                into.push_back(std::move(condition));
            return addBranch(*fixed != 0, known, into);
        }
        Known ifNot = known;
        const bool leavesThen = addBranch(true, known, condition.then);
        const bool leavesOtherwise = addBranch(false, ifNot, condition.otherwise);
        for (size_t name = 0; leavesOtherwise && name < known.size(); ++name)
            known[name] = !leavesThen || known[name] == ifNot[name] ? ifNot[name] : std::nullopt;
        into.push_back(std::move(condition));
        return leavesThen || leavesOtherwise;
    }

    Instruction prepared(const Step &step, int number, const Known &known) const
    try {
        Instruction instruction{.step = &step,
                                .kind = step.kind,
                                .number = number,
                                .fighter = m_roles.fighter(step.whose())};
        for (std::string Step::*formula : formulasOf(step))
            (formula == &Step::upTo ? instruction.upTo : instruction.value) =
                calculationOf(step.*formula, step, known);
        if (givesName(step.kind)) {
            instruction.column = columnOf(step.subject);
            instruction.hash = hashOfName(step.subject);
        }
        if (m_encounter.scenario.learning && step.kind != StepKind::If)
            instruction.skill =
                step.skill == weaponWord ? standpointOf(step.whose()).weapon.skill : step.skill;
        if (step.countsAs == CountsAs::Averted) {
            const std::string skill = defenceBefore(*m_roles.steps, number);
            instruction.defence = skill == weaponWord ? standpointOf(Who::Foe).weapon.skill : skill;
        }
        if (step.kind == StepKind::Say && m_program.needs().listening)
            prepareSaying(instruction);
        else if (step.kind == StepKind::Set)
            prepareSet(instruction);
        else if (step.kind == StepKind::Do)
            prepareCall(instruction);
        else if (step.kind == StepKind::Harm || step.kind == StepKind::Heal)
            instruction.column = Program::healthColumn(instruction.fighter);
        else if (step.kind == StepKind::Flee)
            instruction.column = m_program.absenceColumn(m_roles.self);
        else if (givesName(step.kind) && step.kind != StepKind::Let)
            prepareDice(instruction);
        return instruction;
    } catch (const Error &error) {
        throw errorAt(m_roles, number, m_encounter, asSentence(error.what()));
    }

    void prepareSaying(Instruction &say) const
    {
        const Step &step = *say.step;
        for (const std::string &name :
             placeholdersIn(step.subject + step.toSelf.value_or("") + step.toFoe.value_or(""))) {
            if (contains(m_words.given, name))
                appendOnce(say.filledIn, columnOf(name));
        }
    }

    void prepareDice(Instruction &roll) const
    {
        const Step &step = *roll.step;
        if (step.kind == StepKind::Check)
            roll.rollColumn = columnOf(step.subject + ".roll");
        if (step.dice == weaponWord) {
            const Move weapon = standpointOf(step.whose()).weapon;
            roll.diceText = weapon.diceText;
            roll.dice = weapon.dice;
        } else if (step.kind != StepKind::RollBetween) {
            roll.diceText = step.dice.empty() && step.kind == StepKind::Check
                                ? format("1d{}", m_encounter.rules.die)
                                : step.dice;
            roll.dice = DiceSum::parse(roll.diceText);
        }
        if (step.kind == StepKind::Check || !roll.value.text) {
            requireWithinLimit(roll.dice, 1);
            return;
        }
        const std::optional<int> value = roll.value.fixed;
        const std::optional<int> upTo = roll.upTo.fixed;
        roll.hasFixedDice =
            value && upTo && (step.kind == StepKind::RollBetween || *value <= limits::powerLevel);
        if (roll.hasFixedDice)
            roll.dice = diceFor(roll, *value, *upTo);
    }

    void prepareSet(Instruction &set) const
    {
        const auto [who, id] = withoutRole(set.step->subject);
        const int state = m_words.stateCalled(id);
        set.fighter = m_roles.fighter(who);
        set.column = m_program.stateColumn(set.fighter, state);
        set.readsOwnState = contains(set.value.term.columns(), set.column);
        if (!set.step->choice.empty()) {
            set.value.fixed =
                valueFor(rulesOf(m_encounter.rules).states[state], {set.step->choice});
            set.value.term = Term::of(*set.value.fixed);
        }
    }

    void prepareCall(Instruction &call) const
    {
        const Step &step = *call.step;
        call.calleeRoles = rolesForCall(step, m_roles, m_program);
        call.hash = hashOfName(format("{} {} {} {}", step.subject, static_cast<int>(step.whose()),
                                      static_cast<int>(step.hand), static_cast<int>(step.against)));
    }

    int columnOf(const std::string &name) const
    {
        return m_firstColumn + m_words.meaningOf(name).index;
    }

    /// Any other fighter has its main weapon in use.
    Standpoint standpointOf(Who who) const
    {
        Standpoint at = who == Who::Self
                            ? m_self
                            : Standpoint::of(m_program.arena(), m_roles.fighter(who), Hand::Main);
        at.damageType = m_self.damageType;
        at.foe = who == Who::Foe ? m_roles.self : m_roles.foe;
        return at;
    }

    Calculation calculationOf(const std::string &text, const Step &step, const Known &known) const
    {
        Calculation calculation{&text};
        calculation.term = termOf(
            Expression::parse(text), m_words,
            [&](const Word &word) { return termOfWord(word, step, known); },
            [&](size_t end, const Term &term) {
                if (m_program.needs().terms)
                    calculation.names.emplace_back(end, term);
            });
        calculation.fixed = calculation.term.fixed();
        return calculation;
    }

    Term termOfWord(const Word &word, const Step &step, const Known &known) const
    {
        const int fighter = m_roles.fighter(word.who);
        const auto health = [&] {
            return Term::of(Operator::Max, {Term::ofColumn(Program::healthColumn(fighter)), {}});
        };
        const auto state = [&] {
            const int column = m_program.stateColumn(fighter, word.index);
            return column == Program::noColumn
                       ? Term::of(m_program.start().states[fighter][word.index])
                       : Term::ofColumn(column);
        };
        const std::vector<Injury> &injuries = m_encounter.rules.combat.injuries;
        switch (word.kind) {
        case Word::Kind::Given:
            return known[word.index] ? Term::of(*known[word.index])
                                     : Term::ofColumn(m_firstColumn + word.index);
        case Word::Kind::Round:
            return Term::ofColumn(Program::roundColumn);
        case Word::Kind::Depth:
            return Term::of(std::max(m_roles.depth, 0));
        case Word::Kind::Power:
            return Term::of(step.power.value_or(m_roles.power));
        case Word::Kind::Health:
            return health();
        case Word::Kind::Injury:
            if (injuries.empty())
                return {};
            return Term::of(
                [&injuries, most = m_program.arena().fighters()[fighter].maxHealth](double left,
                                                                                    double) {
                    return injuryModifier(injuries, static_cast<int>(left), most);
                },
                {health()});
        case Word::Kind::State:
            return state();
        case Word::Kind::Choice:
            return Term::of(Operator::Equal, {state(), Term::of(word.choice)});
        case Word::Kind::Figure:
            break;
        }
        // Whether a sequence is ready is asked with its own skill in hand.
        const bool isOfReadiness =
            step.kind == StepKind::If && !step.skill.empty() && word.who == Who::Self;
        const Standpoint at = isOfReadiness ? Standpoint::of(m_program.arena(), fighter, Hand::Main,
                                                             step.skill, step.power.value_or(1))
                                            : standpointOf(word.who);
        return m_encounter.scenario.learning
                   ? Term::of([at, read = word.read](double, double) { return read(at); }, {})
                   : Term::of(word.read(at));
    }

    const Roles &m_roles;
    const Program &m_program;
    const Encounter &m_encounter;
    const Vocabulary m_words;
    const int m_firstColumn;
    const Standpoint m_self;
};

} // namespace

Routine compile(const Roles &roles, const Program &program)
{
    return Compiler(roles, program).compile();
}

int startOf(const State &state, int fighter, const Arena &arena)
{
    const Encounter &encounter = arena.encounter();
    const StateValue given =
        encounter.fighters[fighter].orders.parts.get<SequenceFighter>().states.valueOr(state.id,
                                                                                       {});
    if (!given.text.empty())
        return valueFor(state, given);
    if (state.start.empty())
        return 0;
    const Standpoint at = Standpoint::of(arena, fighter, Hand::Main);
    const Term start = termOf(
        Expression::parse(state.start), {encounter.rules, encounter.catalogue, {}, true},
        [&](const Word &word) { return Term::of(word.read(at)); }, [](size_t, const Term &) {});
    if (const std::optional<int> value = start.fixed())
        return *value;
    throw Error(tr("The start of {}: {}", state.title(),
                   faultInValue(state.start, start.value, encounter.nameOf(fighter))));
}

StepError errorAt(const Roles &roles, int number, const Encounter &encounter,
                  const std::string &cause)
{
    if (!roles.record)
        return {tr("{}'s orders: {}", encounter.nameOf(roles.self), cause), {}, 0};
    return {tr("{} > Step {}: {}", roles.record->name, number, cause), roles.record->id, number};
}

std::string faultInValue(const std::string &formula, double value, const std::string &fighter)
{
    const std::string fault = !std::isnan(value)
                                  ? tr("gives a number beyond the limit of {}", limits::number)
                              : contains(formula, '^') ? tr("gives no finite number")
                                                       : tr("divides by zero");
    return tr("The formula '{}' {} for {}", formula, fault, fighter);
}

DiceSum diceFor(const Instruction &roll, int value, int upTo)
{
    if (roll.kind == StepKind::RollBetween)
        return upTo > value ? DiceSum{{{upTo - value + 1}}, value - 1} : DiceSum{{}, value};
    const int times = std::max(value, 0);
    requireWithinLimit(roll.dice, times);
    return roll.dice.times(times);
}

} // namespace skillwright::sequences
