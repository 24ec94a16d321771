#include "systems/sequences/engine/reading/listener.h"

#include "engine/combat/presence.h"
#include "systems/sequences/engine/fights/sayings.h"

#include <numeric>
#include <ranges>
#include <utility>

namespace skillwright::sequences {

namespace {

/// Stands for the news of a fighter's fall, if it has fallen. Most lanes say the wrong thing before
/// that is told, and by not asking they hold for any health.
Said askingAfter(int fighter)
{
    return {.topic = -1 - fighter};
}

std::optional<int> askedAfter(const Said &said)
{
    return said.topic < 0 ? std::optional(-1 - said.topic) : std::nullopt;
}

} // namespace

int NewsLists::with(int number, const std::vector<Said> &more)
{
    if (more.empty())
        return number;
    std::vector<Said> all = (*this)[number];
    appendAll(all, more);
    const auto [found, isNew] = m_numbers.try_emplace(std::move(all), countOf(m_lists));
    if (isNew)
        m_lists.push_back(&found->first);
    return found->second;
}

Listener::Listener(OutcomeCache &cache, Reading &reading, NewsLists &news)
    : EveryWay(cache)
    , m_reading(reading)
    , m_news(news)
{
    m_ownColumns = {countOf(m_columns), countOf(m_columns) + 1};
    m_columns.resize(m_columns.size() + m_ownColumns.size());
}

void Listener::throwDice(const Instruction &roll, const DiceSum &dice, int column,
                         const Frame &frame, Selection &lanes)
{
    // A roll that nothing reads is not thrown, but the real fight will want its dice.
    for (const int lane : lanes)
        m_columns[column][lane] = std::midpoint(dice.least(), dice.most());
    // Lanes that came here by a condition may differ in nothing that is still read.
    if (roll.kind != StepKind::Check)
        merge(roll.inUse, lanes);
    EveryWay::throwDice(roll, dice, column, frame, lanes);
    for (const int lane : lanes)
        trailOf(lane) = m_reading.trails.withTotal(trailOf(lane), m_columns[column][lane]);
}

/// One that falls only two ways leaves a roll from the middle of each on the trail.
void Listener::throwCheck(const Instruction &check, const Frame &frame, Selection &lanes)
{
    evaluate(check, check.value, frame, lanes);
    for (size_t place = 0; place < lanes.size(); ++place)
        targetOf(lanes[place]) =
            std::clamp(values()[place], check.dice.least() - 1, check.dice.most());
    EveryWay::throwCheck(check, frame, lanes);
    if (contains(check.inUse, check.rollColumn))
        return;
    for (const int lane : lanes) {
        const int roll = m_columns[check.column][lane] != 0
                             ? std::midpoint(check.dice.least(), targetOf(lane))
                             : std::midpoint(targetOf(lane) + 1, check.dice.most());
        trailOf(lane) = m_reading.trails.withTotal(trailOf(lane), roll);
    }
}

void Listener::enter(const Instruction &call, const Routine &callee, const Frame &frame,
                     Selection &lanes)
{
    const bool isSamePair = callee.roles.self == frame.routine.roles.self
                            && callee.roles.foe == frame.routine.roles.foe;
    endEvents(lanes, [&](EventSoFar soFar) { return !isSamePair || soFar.endsBefore(call); });
    EveryWay::enter(call, callee, frame, lanes);
}

void Listener::noteLane(int lane)
{
    if (m_program.encounter().scenario.learning)
        m_reading.lessons.recall(at(Program::Learned, lane));
}

std::vector<int> Listener::inputsOf(const Term &term) const
{
    std::vector<int> columns = term.columns();
    columns.push_back(m_program.columnOf(Program::Learned));
    return columns;
}

void Listener::noteStart(const Instruction &instruction, const Frame &frame, const Selection &lanes)
{
    EveryWay::noteStart(instruction, frame, lanes);
    if (instruction.kind == StepKind::Harm) {
        noteHealthRead(instruction.fighter, lanes);
        for (const int lane : lanes)
            at(Program::WaitingNews, lane) =
                m_news.with(0, withFallsTold(m_news[at(Program::WaitingNews, lane)], lane));
    }
    m_before.clear();
    if (instruction.kind == StepKind::Harm || instruction.kind == StepKind::Flee)
        std::ranges::transform(lanes, std::back_inserter(m_before),
                               [&](int lane) { return m_columns[instruction.column][lane]; });
}

void Listener::noteEnd(const Instruction &instruction, const Frame &frame, Selection &lanes)
{
    const bool mayTell = instruction.kind == StepKind::Say || instruction.kind == StepKind::Harm
                         || instruction.kind == StepKind::Flee || isAttack(instruction)
                         || !instruction.skill.empty();
    const auto endsEvent = [&](int lane) {
        return EventSoFar{at(Program::HasSaid, lane) != 0, at(Program::HasAttack, lane) != 0}
            .endsBefore(instruction);
    };
    if (instruction.kind != StepKind::If && (mayTell || std::ranges::any_of(lanes, endsEvent))) {
        // The step's own news belongs to the next event, if the step ends this one.
        std::vector<std::pair<int, int>> earlier;
        for (const int lane : lanes)
            earlier.emplace_back(lane, std::exchange(at(Program::WaitingNews, lane), 0));
        gatherNews(instruction, frame.routine, lanes);
        lanes.clear();
        for (const auto &[lane, waiting] : earlier) {
            const int own = at(Program::WaitingNews, lane);
            const bool ends = endsEvent(lane);
            const bool isSay = instruction.kind == StepKind::Say;
            at(Program::WaitingNews, lane) = ends ? own : m_news.with(waiting, m_news[own]);
            at(Program::HasSaid, lane) = isSay || (!ends && at(Program::HasSaid, lane) != 0);
            at(Program::HasAttack, lane) =
                isAttack(instruction) || (!ends && at(Program::HasAttack, lane) != 0);
            std::vector<Said> all = m_news[ends ? waiting : 0];
            if (isSay)
                appendAll(all, wordsOf(instruction, frame.routine, lane));
            say(lane, all, lanes);
        }
    }
    EveryWay::noteEnd(instruction, frame, lanes);
}

void Listener::gatherNews(const Instruction &instruction, const Routine &routine,
                          const Selection &lanes)
{
    const int fighter = instruction.fighter;
    for (size_t place = 0; place < lanes.size(); ++place) {
        const int lane = lanes[place];
        if (instruction.kind == StepKind::Harm && m_before[place] > 0) {
            at(Program::WaitingNews, lane) =
                m_news.with(at(Program::WaitingNews, lane), {askingAfter(fighter)});
            if (m_program.encounter().scenario.learning && fighter == routine.roles.foe) {
                noteHealthRead(fighter, {lane});
                if (m_columns[instruction.column][lane] <= 0)
                    learn(lane, routine.roles.self, routine.weapon.skill, true, fighter);
            }
        }
        if (instruction.kind == StepKind::Flee && m_before[place] == isThere)
            addNews(lane, {0, fighter, PresenceEvent{.flees = true}});
        if (!instruction.skill.empty())
            learn(lane, fighter, instruction.skill, values()[place] != 0, std::nullopt);
    }
}

void Listener::addNews(int lane, const Event &event)
{
    if (const std::optional<Said> said = m_reading.hearing.newsOf(event))
        at(Program::WaitingNews, lane) = m_news.with(at(Program::WaitingNews, lane), {*said});
}

void Listener::learn(int lane, int fighter, const std::string &skill, bool succeeded,
                     std::optional<int> felled)
{
    const int round = m_columns[Program::roundColumn][lane];
    int &learned = at(Program::Learned, lane);
    if (m_reading.lessons.hangsOnTime(learned, fighter, skill))
        pin(Program::roundColumn);
    const auto [found, isNew] =
        m_lessons.try_emplace({learned, round, fighter, skill, succeeded, felled});
    auto &[next, news] = found->second;
    if (isNew) {
        Arena &arena = m_reading.arena;
        m_reading.budget.spend(2'000);
        m_reading.lessons.recall(learned);
        m_reading.lessons.note(felled ? arena.learnFromFelling(fighter, skill, *felled)
                                      : arena.learnFromCheck({fighter, round}, skill, succeeded),
                               round, news);
        next = m_reading.lessons.current();
    }
    learned = next;
    at(Program::WaitingNews, lane) = m_news.with(at(Program::WaitingNews, lane), news);
}

void Listener::endEvents(Selection &lanes, const auto &ends)
{
    for (const int lane : std::exchange(lanes, {})) {
        if (!ends(EventSoFar{at(Program::HasSaid, lane) != 0, at(Program::HasAttack, lane) != 0})) {
            lanes.push_back(lane);
            continue;
        }
        at(Program::HasSaid, lane) = at(Program::HasAttack, lane) = 0;
        say(lane, m_news[std::exchange(at(Program::WaitingNews, lane), 0)], lanes);
    }
}

std::vector<Said> Listener::withFallsTold(const std::vector<Said> &all, int lane)
{
    std::vector<Said> told;
    for (const Said &said : all) {
        const std::optional<int> fighter = askedAfter(said);
        if (!fighter) {
            told.push_back(said);
            continue;
        }
        noteHealthRead(*fighter, {lane});
        if (m_columns[Program::healthColumn(*fighter)][lane] > 0)
            continue;
        if (const std::optional<Said> fall = m_reading.hearing.newsOf({0, *fighter, OutEvent{}}))
            told.push_back(*fall);
    }
    return told;
}

void Listener::say(int lane, const std::vector<Said> &all, Selection &onward)
{
    if (all.empty()) {
        onward.push_back(lane);
        return;
    }
    const auto isHurt = [&](int fighter) {
        const int column = Program::healthColumn(fighter);
        return m_columns[column][lane] != m_outcomes->start[column];
    };
    for (const int place : m_reading.hearing.afterAll(
             at(Program::Place, lane), withFallsTold(all, lane), m_chances[lane], m_deadEnds)) {
        if (place == Hearing::notBegun && m_reading.startsQuietly
            && std::ranges::any_of(std::views::iota(0, m_program.fighterCount()), isHurt))
            continue;
        at(Program::Place, onward.emplace_back(copy(lane, 1))) = place;
    }
}

const std::vector<Said> &Listener::wordsOf(const Instruction &say, const Routine &routine, int lane)
{
    std::vector<int> numbers;
    std::ranges::transform(say.filledIn, std::back_inserter(numbers),
                           [&](int column) { return m_columns[column][lane]; });
    const auto [found, isNew] = m_words.try_emplace({&say, numbers});
    if (!isNew)
        return found->second;

    const std::string &wording = wordingFor(m_reading.hearing.viewer(), *say.step, routine.roles);
    Placeholders values = namesInPlay(routine, m_program.encounter());
    Placeholders blanks = values;
    std::optional<int> first;
    for (const std::string &name : placeholdersIn(wording)) {
        const auto given = std::ranges::find(routine.names, name);
        if (given == routine.names.end())
            continue;
        const int number = m_columns[routine.firstColumn + (given - routine.names.begin())][lane];
        values.emplace(values.begin(), *given, std::to_string(number));
        blanks.emplace(blanks.begin(), *given, "\u2026");
        first = first.value_or(number);
    }
    if (const std::string text = fillPlaceholders(wording, values); !trimmed(text).empty())
        found->second = {m_reading.hearing.said(
            text, {asSentence(fillPlaceholders(wording, blanks)), routine.roles.self}, first)};
    return found->second;
}

void Listener::noteCall(const Outcomes &inner, int from, int first)
{
    const auto &heard = std::any_cast<const Heard &>(inner.notes);
    for (int lane = first; const int trail : heard.trails)
        trailOf(lane++) = m_reading.trails.joined(trailOf(from), trail);
    for (const auto &[where, chance] : heard.deadEnds)
        m_deadEnds[where] += m_chances[from] * chance;
}

/// Either trail is kept by its chance, so that the dice of the fight look like real ones.
void Listener::noteMerging(int lane, int into)
{
    constexpr int sides = 1 << 30;
    static const KeyedDice luck(1, 0);
    if (luck.roll({.label = ++m_merges}, sides) * (m_chances[lane] + m_chances[into])
        <= m_chances[lane] * sides)
        trailOf(into) = trailOf(lane);
}

void Listener::finish(Selection &lanes)
{
    endEvents(lanes, [](EventSoFar) { return true; });
    for (int column = m_program.columnOf(Program::Place); column < m_shared; ++column)
        pin(column);
    merge({}, lanes);
    Heard heard{.deadEnds = std::exchange(m_deadEnds, {})};
    std::ranges::transform(lanes, std::back_inserter(heard.trails),
                           [&](int lane) { return trailOf(lane); });
    m_outcomes->notes = std::move(heard);
}

} // namespace skillwright::sequences
