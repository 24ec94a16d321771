#include "engine/live/live_fight.h"

#include "engine/combat/fight_recording.h"
#include "engine/combat/presence.h"
#include "engine/core/text.h"
#include "engine/live/handing_back.h"
#include "engine/narration/narration.h"

#include <map>

namespace skillwright {

std::pair<Encounter, std::vector<int>> encounterOf(const LiveStory &story, Content content,
                                                   const Ladders &ladders)
{
    // Nearly an hour of play. A fight that nobody can win must end while its replay is still of
    // use.
    constexpr int mostRounds = 1'000;
    Scenario scenario{.id = liveScenarioId,
                      .name = "Live Fight",
                      .learning = story.learning,
                      .startTime = story.start,
                      .maxRounds = mostRounds};
    std::vector<std::string> sides;
    for (const LiveStory::Entrant &entrant : story.entrants)
        appendOnce(sides, entrant.side);
    std::vector<int> places(story.entrants.size());
    std::map<std::string, const Character *> cast;
    for (const std::string &name : sides) {
        Side &side = scenario.sides.emplace_back(Side{name});
        for (size_t seat = 0; seat < places.size(); ++seat) {
            const LiveStory::Entrant &entrant = story.entrants[seat];
            if (entrant.side != name)
                continue;
            places[seat] = countOf(cast);
            // Namesakes may fight, and one who has fled may come back.
            const std::string key = format("{} ({})", entrant.character.name, seat + 1);
            cast[key] = &entrant.character;
            side.fighters.push_back({.name = entrant.character.name,
                                     .character = key,
                                     .startHealth = entrant.health,
                                     .joinsIn = entrant.joinsIn,
                                     .flees = entrant.fleesIn
                                                  ? std::optional(Flight{*entrant.fleesIn})
                                                  : std::nullopt});
        }
    }
    if (sides.size() < 2)
        throw Error(tr("A fight needs two sides, each with a fighter"));
    content.scenarios.put(scenario);
    return {
        makeEncounter(
            content, scenario.id, [&](const std::string &key) { return *cast.at(key); }, ladders),
        places};
}

/// The story, fought up to some round.
struct LiveFight::Run
{
    Run(const LiveStory &story, std::pair<Encounter, std::vector<int>> staged)
        : places(std::move(staged.second))
        , fight{std::move(staged.first), scriptOf(story, places)}
        , handed(places.size())
    {
        takeCommands(story);
        for (int round = 0; round <= story.round; ++round) {
            fightThrough(round);
            for (size_t seat = 0; seat < places.size(); ++seat) {
                if (story.entrants[seat].handedBack == round)
                    handed[seat] = recording.arena().characterOf(places[seat]);
            }
        }
    }

    static FightScript scriptOf(const LiveStory &story, const std::vector<int> &places)
    {
        FightScript script{.seed = story.seed};
        script.seats.resize(std::ranges::is_sorted(places) ? 0 : places.size());
        for (int seat = 0; seat < countOf(script.seats); ++seat)
            script.seats[places[seat]] = seat;
        return script;
    }

    void takeCommands(const LiveStory &story)
    {
        std::vector<Intervention> &given = fight.script.interventions;
        given.clear();
        for (const LiveStory::Command &each : story.commands)
            given.push_back({countOf(given), places[each.seat],
                             mode.order(each.id, each.round, fight.encounter)});
    }

    void fightThrough(int round)
    {
        const std::vector<Event> &events = fight.log.events;
        const auto roundsDone = [&] {
            return mode.roundsDone(recording.scheduler().state())
                .value_or(events.empty() ? 0 : events.back().round - 1);
        };
        while (!recording.scheduler().isOver() && roundsDone() < round)
            recording.step();
        told = static_cast<int>(std::ranges::upper_bound(events, round, {}, &Event::round)
                                - events.begin());
    }

    std::vector<int> places; ///< by seat
    LoggedFight fight;
    const LiveMode &mode = inModeOf<LiveMode>(fight.encounter.scenario, fight.encounter.rules);
    FightRecording recording{fight.encounter, fight.script, fight.log};
    int told = 0;                  ///< events
    std::vector<Character> handed; ///< by seat, as it was when it was last handed back
};

LiveFight::LiveFight(const Content &content, const Ladders &ladders, LiveStory story)
    : m_content(content)
    , m_ladders(ladders)
    , m_story(std::move(story))
{
    rewrite([](LiveStory &) {});
}

LiveFight::~LiveFight() = default;

void LiveFight::rewrite(const std::function<void(LiveStory &)> &change)
{
    LiveStory story = m_story;
    change(story);
    auto staged = encounterOf(story, m_content, m_ladders);
    for (const LiveStory::Entrant &each : story.entrants) {
        if (each.health && !staged.first.mode().traits().hasPresence)
            throw Error(tr("{} is wounded, and in this mode of combat must recover before a fight",
                           each.character.name));
    }
    m_run = std::make_unique<Run>(story, std::move(staged));
    m_story = std::move(story);
}

bool LiveFight::isOver() const
{
    return m_run->recording.scheduler().isOver() && m_run->told == countOf(m_run->fight.log.events);
}

std::optional<std::string> LiveFight::winner() const
{
    const std::optional<int> side =
        isOver() ? m_run->recording.scheduler().outcome().winner : std::nullopt;
    return side ? std::optional(m_run->fight.encounter.sideName(*side)) : std::nullopt;
}

std::vector<Standing> LiveFight::standings() const
{
    const std::vector<Standing> listed = standingsAfter(m_run->fight, m_run->told);
    std::vector<Standing> bySeat;
    std::ranges::transform(m_run->places, std::back_inserter(bySeat),
                           [&](int place) { return listed[place]; });
    return bySeat;
}

int LiveFight::maxHealthOf(int seat) const
{
    return m_run->fight.log.maxHealth[m_run->places.at(seat)];
}

std::span<const Event> LiveFight::nextRound()
{
    if (isOver())
        throw Error(tr("The fight is over"));
    const int first = m_run->told;
    try {
        m_run->fightThrough(m_story.round + 1);
    } catch (const Error &) {
        rewrite([](LiveStory &) {});
        throw;
    }
    ++m_story.round;
    return std::span(m_run->fight.log.events).subspan(first, m_run->told - first);
}

std::string LiveFight::narrate(const Event &event, std::optional<int> seat) const
{
    const int nobody = countOf(m_run->places);
    return skillwright::narrate(event, m_run->fight.encounter, m_run->fight.log,
                                seat ? m_run->places.at(*seat) : nobody);
}

void LiveFight::requireFighting(int seat) const
{
    const Standing standing = standings().at(seat);
    if (isOver())
        throw Error(tr("The fight is over"));
    if (standing.health == 0 || standing.absence == hasFled)
        throw Error(tr("{} is out of the fight", m_story.entrants[seat].character.name));
}

void LiveFight::join(LiveStory::Entrant entrant)
{
    if (isOver())
        throw Error(tr("The fight is over"));
    if (!m_run->fight.encounter.mode().traits().hasPresence)
        throw Error(tr("In this mode of combat, nobody can join a fight that has begun"));
    entrant.joinsIn = m_story.round + 1;
    rewrite([&](LiveStory &story) { story.entrants.push_back(std::move(entrant)); });
}

void LiveFight::flee(int seat)
{
    requireFighting(seat);
    if (!m_run->fight.encounter.mode().traits().hasPresence)
        throw Error(tr("In this mode of combat, nobody can flee"));
    rewrite([&](LiveStory &story) {
        story.entrants[seat].fleesIn = story.entrants[seat].fleesIn.value_or(story.round + 1);
        std::erase_if(story.commands, [&](const LiveStory::Command &each) {
            return each.seat == seat && each.round > story.round;
        });
    });
}

std::vector<LiveCommand> LiveFight::commandsOf(int seat) const
{
    return m_run->mode.commandsOf(m_run->places.at(seat), m_run->recording.arena(),
                                  m_run->recording.scheduler().state());
}

void LiveFight::command(int seat, const std::string &id)
{
    requireFighting(seat);
    const std::string &name = m_story.entrants[seat].character.name;
    const std::vector<LiveCommand> commands = commandsOf(seat);
    const auto found = std::ranges::find(commands, id, &LiveCommand::id);
    if (found == commands.end())
        throw Error(tr("{} has no command '{}'", name, id));
    if (!found->isReady || m_story.entrants[seat].fleesIn)
        throw Error(tr("{} cannot use {} now", name, found->name));
    const int round = m_story.round + 1;
    std::erase_if(m_story.commands, [&](const LiveStory::Command &each) {
        return each.seat == seat && each.round == round;
    });
    m_story.commands.push_back({seat, round, id});
    m_run->takeCommands(m_story);
}

bool LiveFight::hasLearned(int seat) const
{
    return m_run->handed.at(seat) != m_run->recording.arena().characterOf(m_run->places[seat]);
}

void LiveFight::handBack(int seat, Character &character)
{
    const Character &now = m_run->recording.arena().characterOf(m_run->places.at(seat));
    character = withLessons(character, m_run->handed[seat], now);
    m_run->handed[seat] = now;
    m_story.entrants[seat].handedBack = m_story.round;
}

LoggedFight LiveFight::logged() const
{
    if (m_story.round == 0)
        throw Error(tr("No round has been fought yet"));
    Encounter encounter = m_run->fight.encounter;
    if (!isOver()) {
        encounter.scenario.maxRounds = m_story.round;
        encounter.scenario.name += ", cut off while it was under way";
    }
    return logFight(std::move(encounter), m_run->fight.script);
}

} // namespace skillwright
