#include "systems/sequences/engine/fights/step_log.h"

#include "engine/core/text.h"
#include "systems/sequences/engine/content/words.h"
#include "systems/sequences/engine/fights/sayings.h"

namespace skillwright::sequences {

namespace {

/// "5 (damage 4 + 1)", or "5" if the formula says no more.
std::string withWorking(int value, const std::string &working)
{
    return working == std::to_string(value) ? working : format("{} ({})", value, working);
}

const State &stateSetBy(const Step &set, const Rules &rules)
{
    return *std::ranges::find(rulesOf(rules).states, withoutRole(set.subject).second, &State::id);
}

} // namespace

void StepLog::open()
{
    const std::vector<State> &states = rulesOf(m_program.encounter().rules).states;
    for (m_actor = 0; m_actor < m_program.fighterCount(); ++m_actor) {
        std::vector<std::string> parts;
        for (size_t index = 0; index < states.size(); ++index) {
            const int value = m_program.start().states[m_actor][index];
            if (value == 0 && states[index].choices.empty())
                continue;
            parts.push_back(
                format("{} {}", states[index].title(), showState(states[index], value)));
            m_event.changes.push_back({m_actor, states[index].id, value});
        }
        m_event.foe = m_actor;
        if (!parts.empty())
            m_event.lines.push_back({.text = "Starts with " + joined(parts, ", ")});
        flush();
    }
}

void StepLog::start(const Instruction &instruction)
{
    m_formula = workedOut(instruction.value);
    m_upTo = workedOut(instruction.upTo);
    m_target = instruction.value.term.valueAt(m_numbers);
}

void StepLog::finish(const Instruction &instruction, const Routine &routine, int value)
{
    const Roles &roles = routine.roles;
    const Step &step = *instruction.step;
    const std::vector<Roll> rolls = m_recorder.takeThrown();
    if ((m_lineCount += std::max(countOf(rolls), 1)) > mostLinesInALog)
        throw Error(tr("This fight has over {} steps and dice, which is too many to log. Lower "
                       "the scenario's round limit",
                       mostLinesInALog));
    if (step.kind == StepKind::Set)
        value = m_numbers(instruction.column);
    if (m_actor != roles.self || m_event.foe != roles.foe
        || EventSoFar{m_event.told.has_value(), m_event.attempt.has_value()}.endsBefore(
            instruction))
        flush();
    m_actor = roles.self;
    m_event.foe = roles.foe;
    appendAll(m_rolls, rolls);

    StepLine line{roles.record ? roles.record->id : "",
                  instruction.number,
                  {},
                  givesName(step.kind) ? value : 0};
    if (step.kind == StepKind::Say) {
        line.text = filledIn(step.subject, routine);
        m_event.told = {line, filledIn(step.toSelf.value_or(step.subject), routine),
                        filledIn(step.toFoe.value_or(step.subject), routine)};
    } else if (line.text = lineFor(instruction, routine, value, rolls); !line.text.empty()) {
        m_event.lines.push_back(std::move(line));
    }
    if (isAttack(instruction)) {
        const Move &move = m_program.arena().fighters()[roles.self].moves[roles.move].move;
        m_event.attempt = {kindOfAttempt(step),
                           step.kind == StepKind::Heal ? instruction.fighter : roles.foe,
                           move.name,
                           move.skill,
                           value,
                           instruction.defence};
    }
    if (step.kind == StepKind::Harm || step.kind == StepKind::Heal)
        m_event.changes.push_back(
            {instruction.fighter, {}, std::max(m_numbers(instruction.column), 0)});
    else if (step.kind == StepKind::Set)
        m_event.changes.push_back(
            {instruction.fighter, stateSetBy(step, m_program.encounter().rules).id, value});
}

void StepLog::flush()
{
    if (m_event.told || !m_event.lines.empty())
        m_recorder.add(
            eventOf(m_numbers(Program::roundColumn), m_actor, std::exchange(m_event, {})),
            std::exchange(m_rolls, {}));
    for (const auto &add : std::exchange(m_later, {}))
        add(m_recorder);
}

/// The formula with its value after each name: "attack 14 + modifiers (-2)".
std::string StepLog::workedOut(const Calculation &calculation) const
{
    if (!calculation.text)
        return {};
    std::string text;
    size_t done = 0;
    for (const auto &[end, term] : calculation.names) {
        const double value = term.valueAt(m_numbers);
        text += calculation.text->substr(done, end - done);
        text += std::isnan(value) ? "" : value < 0 ? format(" ({})", value) : format(" {}", value);
        done = end;
    }
    return std::string(trimmed(text + calculation.text->substr(done)));
}

/// Empty for a step that needs no line.
std::string StepLog::lineFor(const Instruction &instruction, const Routine &routine, int value,
                             const std::vector<Roll> &rolls) const
{
    const Step &step = *instruction.step;
    const Roles &roles = routine.roles;
    const std::string owner =
        instruction.fighter == roles.self ? "" : whose(instruction.fighter) + ' ';
    switch (step.kind) {
    case StepKind::Roll:
    case StepKind::RollBetween:
        return format("{}{}: {}", owner, step.subject, showRoll(instruction, value, rolls));
    case StepKind::Check:
        return format("{}{}: {} vs {}: {}", owner, step.subject,
                      showRoll(instruction, m_numbers(instruction.rollColumn), rolls),
                      withWorking(static_cast<int>(roundedDown(m_target)), m_formula),
                      value != 0 ? "succeeds" : "fails");
    case StepKind::Exercise:
        return instruction.skill.empty()
                   ? ""
                   : format("{}{} is exercised by a {} ({})", owner,
                            m_program.encounter().catalogue.nameOf(instruction.skill),
                            value != 0 ? "success" : "failure", m_formula);
    case StepKind::Let:
        return format("{} is {}", step.subject, withWorking(value, m_formula));
    case StepKind::If:
        return format("If {}: {}", m_formula, value != 0 ? "yes" : "no");
    case StepKind::Harm:
    case StepKind::Heal:
        return format("{} {}; {} has {}", step.kind == StepKind::Harm ? "Harm" : "Heal",
                      withWorking(value, m_formula), nameOf(instruction.fighter),
                      std::max(m_numbers(instruction.column), 0));
    case StepKind::Set: {
        const State &state = stateSetBy(step, m_program.encounter().rules);
        return format("{}{} becomes {}", owner, state.title(),
                      state.choices.empty() ? withWorking(value, m_formula)
                                            : showState(state, value));
    }
    case StepKind::Do:
        return !roles.record && &step == &roles.steps->back() ? ""
                                                              : showCall(instruction, value != 0);
    case StepKind::Stop:
        return step.countsAs == CountsAs::Nothing ? ""
               : step.countsAs == CountsAs::Miss  ? "A miss"
                                                  : "Averted";
    case StepKind::Say:
    case StepKind::Flee:
        break;
    }
    return {};
}

/// "2d6+1 = 8 [3 4]". A pasted log is read by the faces in brackets.
std::string StepLog::showRoll(const Instruction &roll, int total,
                              const std::vector<Roll> &rolls) const
{
    const Step &step = *roll.step;
    std::string dice = roll.diceText;
    if (step.kind == StepKind::RollBetween)
        dice = format("{} to {}{}", m_formula, m_upTo,
                      rolls.empty() ? "" : format(" (by a d{})", rolls[0].sides));
    else if (step.kind == StepKind::Roll && !m_formula.empty())
        dice = format("({}) \u00d7 ({})", m_formula, dice);
    std::vector<std::string> faces;
    faces.reserve(rolls.size());
    for (const Roll &each : rolls)
        faces.push_back(std::to_string(each.face));
    return format("{} = {}{}", dice, total,
                  faces.empty() ? "" : format(" [{}]", joined(faces, " ")));
}

std::string StepLog::showCall(const Instruction &call, bool isDone) const
{
    const Roles &roles = call.calleeRoles;
    const Step &step = *call.step;
    std::string text = "Do " + roles.record->name;
    if (step.whose() == Who::Foe)
        text += ", by " + nameOf(roles.self);
    if (step.hand == Hand::Second)
        text += ", with the second weapon";
    if (isDone)
        return text;
    if (roles.depth > deepestCall)
        return format("{}: passed over, at depth {}", text, deepestCall);
    return text
           + (step.against == Against::OtherFoe ? ": passed over, with no other foe"
                                                : ": passed over, as one of the two is out");
}

std::string StepLog::filledIn(const std::string &words, const Routine &routine) const
{
    Placeholders values = namesInPlay(routine, m_program.encounter());
    for (int column = routine.firstColumn; const std::string &name : routine.names)
        values.emplace(values.begin(), name, std::to_string(m_numbers(column++)));
    return fillPlaceholders(words, values);
}

std::string StepLog::whose(int fighter) const
{
    return fillPlaceholders(m_program.encounter().rules.wording.possessive,
                            {{"name", nameOf(fighter)}});
}

} // namespace skillwright::sequences
