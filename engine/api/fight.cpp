#include "engine/api/data.h"
#include "engine/combat/presence.h"
#include "engine/core/translation.h"
#include "engine/live/live_fight.h"
#include "engine/narration/narration.h"
#include "engine/odds/odds.h"
#include "engine/replays/replay_text.h"

namespace skillwright::api {

namespace {

using Record = skillwright::Character;

bool isSameName(const std::string &one, const std::string &other)
{
    const auto small = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return std::ranges::equal(one, other, {}, small, small);
}

const std::string &keyInFight(const Record &record)
{
    return record.id.empty() ? record.name : record.id;
}

/// The latest, since one who has fled may come back.
std::optional<int> seatIn(const LiveStory &story, const Record &record)
{
    for (int seat = countOf(story.entrants) - 1; seat >= 0; --seat) {
        if (keyInFight(story.entrants[seat].character) == keyInFight(record))
            return seat;
    }
    return std::nullopt;
}

Odds oddsIn(const Encounter &encounter)
{
    const skillwright::Odds found = findOdds(encounter);
    Odds odds{.draw = found.draw.value, .rounds = found.rounds.value, .margin = found.margin()};
    for (int side = 0; side < encounter.sideCount(); ++side)
        odds.wins[encounter.sideName(side)] += found.win[side].value;
    return odds;
}

} // namespace

struct Fight::Data
{
    Data(std::shared_ptr<const Game::Data> rules, LiveStory story)
        : game(std::move(rules))
        , fight(game->content, game->ladders, std::move(story))
    {}

    static LiveStory::Entrant entrantFor(const Entrant &entrant)
    {
        LiveStory::Entrant made{entrant.side, entrant.character.m_data->record, entrant.health};
        made.character.game.reset();
        if (entrant.side.empty())
            throw Error(tr("The side of {} needs a name", made.character.name));
        if (entrant.health.value_or(1) < 1)
            throw Error(tr("{} has no health to fight with", made.character.name));
        return made;
    }

    static LiveStory storyOf(const std::vector<Entrant> &entrants, LiveStory story)
    {
        for (const Entrant &each : entrants) {
            if (seatIn(story, each.character.m_data->record))
                throw Error(tr("{} is in the fight twice. Namesakes need an id each",
                               each.character.name()));
            story.entrants.push_back(entrantFor(each));
        }
        return story;
    }

    static Encounter staged(const Content &content, const std::string &scenario,
                            const std::vector<Character> &cast)
    {
        return makeEncounter(content, scenario, [&](const std::string &wanted) {
            for (const Character &each : cast) {
                if (isSameName(each.name(), wanted) || each.id() == wanted)
                    return each.m_data->record;
            }
            throw Error(tr("The scenario needs the character '{}'", wanted));
        });
    }

    int seatOf(const Character &character) const
    {
        if (const std::optional<int> seat = seatIn(fight.story(), character.m_data->record))
            return *seat;
        throw Error(tr("{} is not in this fight", character.name()));
    }

    std::shared_ptr<const Game::Data> game;
    LiveFight fight;
    std::mutex mutex;
};

FightResult Game::fight(const std::string &scenario, std::uint64_t seed,
                        const std::vector<Character> &cast, std::uint64_t index) const
{
    const Encounter encounter = Fight::Data::staged(m_data->content, scenario, cast);
    const FightLog log = runFight(encounter, {seed, index});
    FightResult result{.rounds = log.outcome.rounds};
    if (log.outcome.winner)
        result.winner = encounter.sideName(*log.outcome.winner);
    for (const skillwright::Event &event : log.events) {
        if (isNarrated(event, {}))
            result.narration.push_back(narrate(event, encounter, log, {}));
    }
    return result;
}

Odds Game::odds(const std::string &scenario, const std::vector<Character> &cast) const
{
    return oddsIn(Fight::Data::staged(m_data->content, scenario, cast));
}

Odds Game::odds(const std::vector<Entrant> &entrants) const
{
    return oddsIn(encounterOf(Fight::Data::storyOf(entrants, {.learning = false}), m_data->content,
                              m_data->ladders)
                      .first);
}

Fight Game::startFight(const std::vector<Entrant> &entrants, std::uint64_t seed, Time now,
                       bool learning) const
{
    return Fight(std::make_shared<Fight::Data>(
        m_data, Fight::Data::storyOf(entrants, {seed, now, learning})));
}

Fight Game::resumeFight(const std::string &saved) const
{
    const Json json = parseJson(saved);
    LiveStory story = LiveStory::fromJson(json);
    if (JsonNode(json)["digest"].text() != m_data->digest)
        throw Error(tr("That fight began under other rules, and can go on only under those"));
    return Fight(std::make_shared<Fight::Data>(m_data, std::move(story)));
}

std::string Event::text(const Character &seenBy) const
{
    const auto found = m_toFighters.find(keyInFight(seenBy.m_data->record));
    return found == m_toFighters.end() ? m_toOthers : found->second;
}

Fight::Fight(std::shared_ptr<Data> data)
    : m_data(std::move(data))
{}

int Fight::round() const
{
    const std::scoped_lock lock(m_data->mutex);
    return m_data->fight.story().round;
}

bool Fight::isOver() const
{
    const std::scoped_lock lock(m_data->mutex);
    return m_data->fight.isOver();
}

std::optional<std::string> Fight::winner() const
{
    const std::scoped_lock lock(m_data->mutex);
    return m_data->fight.winner();
}

std::vector<FighterState> Fight::fighters() const
{
    const std::scoped_lock lock(m_data->mutex);
    const LiveFight &fight = m_data->fight;
    std::vector<FighterState> states;
    for (int seat = 0; const Standing &standing : fight.standings()) {
        const LiveStory::Entrant &entrant = fight.story().entrants[seat];
        if (seatIn(fight.story(), entrant.character) == seat)
            states.push_back({entrant.character.id, entrant.character.name, entrant.side,
                              standing.health, fight.maxHealthOf(seat),
                              standing.absence == hasFled});
        ++seat;
    }
    return states;
}

std::vector<Event> Fight::nextRound()
{
    const std::scoped_lock lock(m_data->mutex);
    LiveFight &fight = m_data->fight;
    std::vector<Event> events;
    for (const skillwright::Event &each : fight.nextRound()) {
        Event event;
        event.m_round = each.round;
        event.m_toOthers = fight.narrate(each, std::nullopt);
        for (int seat = 0; const LiveStory::Entrant &entrant : fight.story().entrants) {
            std::string text = fight.narrate(each, seat++);
            if (text != event.m_toOthers)
                event.m_toFighters[keyInFight(entrant.character)] = std::move(text);
        }
        if (!event.m_toOthers.empty() || !event.m_toFighters.empty())
            events.push_back(std::move(event));
    }
    return events;
}

void Fight::join(const Entrant &entrant)
{
    const std::scoped_lock lock(m_data->mutex);
    LiveFight &fight = m_data->fight;
    if (const std::optional<int> seat = seatIn(fight.story(), entrant.character.m_data->record)) {
        if (const Standing standing = fight.standings()[*seat];
            standing.health > 0 && standing.absence != hasFled)
            throw Error(tr("{} is in the fight already", entrant.character.name()));
        if (fight.hasLearned(*seat))
            throw Error(tr("What {} has learned must be handed back before it comes in again",
                           entrant.character.name()));
    }
    fight.join(Data::entrantFor(entrant));
}

void Fight::flee(const Character &fighter)
{
    const std::scoped_lock lock(m_data->mutex);
    m_data->fight.flee(m_data->seatOf(fighter));
}

std::vector<Command> Fight::commands(const Character &fighter) const
{
    const std::scoped_lock lock(m_data->mutex);
    std::vector<Command> all;
    for (const LiveCommand &each : m_data->fight.commandsOf(m_data->seatOf(fighter)))
        all.push_back({each.id, each.name, each.isReady});
    return all;
}

void Fight::command(const Character &fighter, const std::string &id)
{
    const std::scoped_lock lock(m_data->mutex);
    m_data->fight.command(m_data->seatOf(fighter), id);
}

bool Fight::hasLearned(const Character &fighter) const
{
    const std::scoped_lock lock(m_data->mutex);
    return m_data->fight.hasLearned(m_data->seatOf(fighter));
}

void Fight::handBack(Character &fighter)
{
    const std::scoped_lock lock(m_data->mutex);
    auto changed = std::make_shared<Character::Data>(*fighter.m_data);
    m_data->fight.handBack(m_data->seatOf(fighter), changed->record);
    fighter.m_data = std::move(changed);
}

std::string Fight::replay() const
{
    std::unique_lock lock(m_data->mutex);
    const LoggedFight fight = m_data->fight.logged();
    lock.unlock();
    return replayText(fight, m_data->game->content.project.name);
}

std::string Fight::save() const
{
    const std::scoped_lock lock(m_data->mutex);
    Json json = m_data->fight.story().toJson();
    json["digest"] = m_data->game->digest;
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace skillwright::api
