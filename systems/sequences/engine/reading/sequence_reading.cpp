#include "systems/sequences/engine/reading/sequence_reading.h"

#include "engine/replays/standings.h"
#include "systems/sequences/engine/content/steps.h"
#include "systems/sequences/engine/content/words.h"
#include "systems/sequences/engine/fights/sequence_events.h"
#include "systems/sequences/engine/reading/listener.h"
#include "systems/sequences/engine/reading/unreached.h"

#include <set>
#include <tuple>

namespace skillwright::sequences {

namespace {

/// The first place whose line had no bearing on the turn.
int placeReachedBy(const TurnWays &turn)
{
    int place = turn.deadEnds.empty() ? 0 : turn.deadEnds.rbegin()->first.first + 1;
    for (const TurnWays::Way &way : turn.ways)
        place = std::max(place, way.state.place);
    return place;
}

TurnWays movedOn(TurnWays turn, int places)
{
    for (TurnWays::Way &way : turn.ways)
        way.state.place += places;
    for (const auto &[where, chance] : std::exchange(turn.deadEnds, {}))
        turn.deadEnds[{where.first + places, where.second}] = chance;
    return turn;
}

/// TurnState::own has the columns of the states.
class SequenceReader : public TurnReader
{
public:
    explicit SequenceReader(Reading &reading)
        : m_hearing(reading.hearing)
        , m_program(reading.arena, openingOf(reading.arena),
                    {.anyOrder = reading.hasCommands, .everyStep = true, .listening = true})
        , m_cache(m_program, reading.budget,
                  [&reading, this](OutcomeCache &cache) {
                      return std::make_unique<Listener>(cache, reading, m_news);
                  })
        , m_firstState(1 + m_program.fighterCount() * (m_program.hasAbsences() ? 2 : 1))
    {
        // The parts of an ordinary turn are nothing that a player types.
        const std::vector<std::string> ordinary =
            reachedFrom({rulesOf(m_program.encounter().rules).turn}, m_program.library());
        for (const std::string &id : m_program.library().ids()) {
            if (!contains(ordinary, id))
                m_commands.insert(m_commands.end(),
                                  {{.sequence = id, .instead = true}, {.sequence = id}});
        }
    }

    std::vector<int> opening() override { return statesIn(m_program.columnsAt(m_program.start())); }

    int lastRoundThatMatters() const override
    {
        bool isRead = false;
        const auto look = [&](const Step &step, const StepPlace &) {
            isRead |= (step.formula + ' ' + step.upTo).find("round") != std::string::npos;
        };
        for (int fighter = 0; fighter < m_program.fighterCount(); ++fighter)
            forEachStep(m_program.turnOf(fighter), look);
        for (const SystemRecord &record : m_program.library()) {
            forEachStep(sequenceIn(record).steps, look);
            look({.formula = sequenceIn(record).ready}, {});
        }
        return isRead ? INT_MAX : 1;
    }

    void beginRound(TurnState &state) override
    {
        std::vector<int> columns = columnsOf(state, std::vector<int>(m_program.fighterCount()));
        m_program.beginRound(
            state.round, [&](int column) -> int & { return columns[column]; }, [](int) {});
        state.own = statesIn(columns);
    }

    /// A turn goes alike wherever the same lines come next, so it is worked out at the first such
    /// place. How many lines it reads is known only afterwards.
    TurnWays turn(int fighter, const TurnState &state, const std::vector<int> &healths,
                  std::optional<int> command) override
    {
        const int place = state.place;

        TurnState earlier = state;
        earlier.place = Hearing::notBegun;
        for (int alike = 1; place != Hearing::notBegun && place + alike < m_hearing.end();
             ++alike) {
            const int first =
                m_firstPlaces
                    .try_emplace({earlier.place, alike, m_hearing.textAt(place + alike - 1)}, place)
                    .first->second;
            if (first == place)
                break;
            earlier.place = first;
            if (TurnWays ways = waysOf(fighter, earlier, healths, command);
                placeReachedBy(ways) <= first + alike)
                return movedOn(std::move(ways), place - first);
        }
        return waysOf(fighter, state, healths, command);
    }

    std::vector<Parts> commands(int round) const override
    {
        std::vector<Parts> all;
        std::ranges::transform(m_commands, std::back_inserter(all), [round](const Order &order) {
            return Parts::of(GivenOrder{round, order.sequence, order.instead});
        });
        return all;
    }

private:
    TurnWays waysOf(int fighter, const TurnState &state, const std::vector<int> &healths,
                    std::optional<int> command)
    {
        const std::vector<int> start = columnsOf(state, healths);
        const Outcomes &outcomes =
            m_cache.of({nullptr, fighter, command ? &turnWith(fighter, *command) : nullptr}, start);
        const auto &heard = std::any_cast<const Heard &>(outcomes.notes);
        TurnWays found{.deadEnds = heard.deadEnds};
        for (int each = 0; each < countOf(healths); ++each) {
            const Interval box = outcomes.box[Program::healthColumn(each)];
            found.box.push_back({box.least, box.most});
        }
        std::vector<int> end(start.size());
        for (size_t index = 0; index < outcomes.chances.size(); ++index) {
            const std::span<const int> changes = outcomes.changesOf(index);
            std::ranges::transform(start, changes, end.begin(), std::plus());
            const auto ofHealths = changes.subspan(Program::healthColumn(0), healths.size());
            TurnWays::Way way{outcomes.chances[index],
                              {state.round, end[m_program.columnOf(Program::Place)],
                               end[m_program.columnOf(Program::Learned)], state.absence,
                               statesIn(end)},
                              {ofHealths.begin(), ofHealths.end()},
                              heard.trails[index]};
            for (int each = 0; m_program.hasAbsences() && each < countOf(healths); ++each)
                way.state.absence[each] = end[m_program.absenceColumn(each)];
            found.ways.push_back(std::move(way));
        }
        return found;
    }

    std::vector<int> statesIn(const std::vector<int> &columns) const
    {
        return {columns.begin() + m_firstState,
                columns.begin() + m_program.columnOf(Program::Place)};
    }

    std::vector<int> columnsOf(const TurnState &state, const std::vector<int> &healths) const
    {
        std::vector<int> columns{state.round};
        appendAll(columns, healths);
        if (m_program.hasAbsences())
            appendAll(columns, state.absence);
        appendAll(columns, state.own);
        columns.resize(m_program.sharedColumns());
        columns[m_program.columnOf(Program::Place)] = state.place;
        columns[m_program.columnOf(Program::Learned)] = state.lessons;
        return columns;
    }

    const Steps &turnWith(int fighter, int command)
    {
        const Steps *&turn = m_turns[{fighter, command}];
        if (!turn)
            turn = &m_program.turnWith(fighter, {m_commands[command]});
        return *turn;
    }

    const Hearing &m_hearing;
    Program m_program;
    NewsLists m_news;
    OutcomeCache m_cache;
    const int m_firstState;
    std::vector<Order> m_commands;
    std::map<std::pair<int, int>, const Steps *> m_turns;
    /// Where each run of lines first came, by where all but its last did, its length, and that
    /// line.
    std::map<std::tuple<int, int, int>, int> m_firstPlaces;
};

class SequenceReading : public ModeReading
{
    bool applies(const Scenario &scenario, const Rules &rules) const override
    {
        return isInSequences(scenario, rules);
    }

    std::vector<Phrase> phrases(const Encounter &encounter, int /*viewer*/) const override
    {
        std::map<std::string, Blank> common =
            blanksForFighters({"self", "foe", "ally"}, encounter, false);
        common["blow"] = blankForBlows(encounter);
        Blank &weapons = common["weapon"] = {Blank::Kind::Word};
        for (const Combatant &fighter : encounter.fighters) {
            for (const Move &move : usualMoves(fighter, encounter))
                appendOnce(weapons.choices, move.name);
        }
        const Library &library = encounter.systemRecords[sequenceKind];
        for (const SystemRecord &record : library) {
            if (const std::string &skill = sequenceIn(record).skill; !skill.empty())
                appendOnce(weapons.choices, encounter.catalogue.nameOf(skill));
        }

        std::vector<Phrase> all;
        for (const SystemRecord &record : library) {
            std::map<std::string, Blank> blanks = common;
            for (const std::string &name : namesGivenBy(sequenceIn(record).steps))
                blanks[name] = {Blank::Kind::Number};
            forEachStep(sequenceIn(record).steps, [&](const Step &step, const StepPlace &) {
                if (step.kind != StepKind::Say)
                    return;
                for (const std::string &wording :
                     std::set{step.subject, step.toSelf.value_or(""), step.toFoe.value_or("")})
                    all.push_back({wording, blanks});
            });
        }
        return all;
    }

    std::unique_ptr<TurnReader> makeReader(Reading &reading) const override
    {
        return std::make_unique<SequenceReader>(reading);
    }

    void startAs(Fighter &fighter, const Standing &standing, int round,
                 const Rules &rules) const override
    {
        const auto &kept = standing.parts.get<StandingStates>();
        for (const State &state : rulesOf(rules).states) {
            // One that counts down does not do so as round 1 begins.
            if (kept.states.valueOr(state.id, {}).round > 0)
                fighter.parts.get<SequenceFighter>().states[state.id] = {
                    showState(state, kept.valueIn(round + 1, state))};
        }
    }

    std::string whyNeverSaid(const std::string &line, const Encounter &encounter,
                             int viewer) const override
    {
        return whyUnsaid(line, encounter, viewer);
    }
};

} // namespace

void addSequenceReading(Registry &registry)
{
    registry.implement<ModeReading, SequenceReading>();
}

} // namespace skillwright::sequences
