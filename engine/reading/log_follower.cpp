#include "engine/reading/log_follower.h"

#include "engine/combat/presence.h"

#include <functional>
#include <ranges>
#include <set>
#include <utility>

namespace skillwright {

namespace {

/// So that a command is taken for the cause of a line only where nothing else will do.
constexpr double chanceOfCommand = 1e-6;

} // namespace

LogFollower::LogFollower(Reading &reading, Terms terms)
    : m_reading(reading)
    , m_terms(std::move(terms))
    , m_reader(ModeReading::of(m_encounter).makeReader(reading))
    , m_orders(m_encounter.rules.combat.turnOrder == TurnOrder::Initiative
                   ? std::optional(m_encounter.rules.die)
                   : std::nullopt)
    , m_initiative(initiativeFormula, m_encounter.rules, m_encounter.catalogue)
    , m_commands(reading.hasCommands && !m_terms.commands ? countOf(m_reader->commands(1)) : 0)
    , m_nodes(1)
    , m_forecasts(m_end + 1)
{
    const Scenario &scenario = m_encounter.scenario;
    m_lastRound = scenario.learning || scenario.maxRounds <= roundsWithinReach(m_end)
                      ? INT_MAX
                      : std::max(m_reader->lastRoundThatMatters(), 2);
    for (const Combatant &fighter : m_encounter.fighters)
        m_lastRound =
            std::max(m_lastRound, fighter.orders.joinsIn < neverJoins ? fighter.orders.joinsIn : 0);

    open();
    while (!m_waiting.empty()) {
        rescale();
        followFrom(m_waiting.begin()->first);
    }
}

void LogFollower::open()
{
    Juncture juncture{
        {.place = m_terms.roundsBefore ? Hearing::notBegun : 0, .own = m_reader->opening()}};
    Cloud cloud;
    for (const Combatant &fighter : m_encounter.fighters) {
        const int most = m_reading.arena.fighters()[cloud.healths.size()].maxHealth;
        const int health = healthAtStart(fighter.orders, most);
        cloud.healths.emplace_back(m_terms.knowsHealths ? Range{health, health} : Range{1, most});
        juncture.turn.absence.push_back(absenceAtStart(fighter.orders));
    }
    juncture.owesPrompt = m_terms.prompts.contains(juncture.turn.place);
    arrive(std::move(juncture), std::move(cloud), {.piece = -1});
}

/// Turns that say nothing lead back to the same place, and may do so again and again.
void LogFollower::followFrom(int place)
{
    const int movesInARound = countOf(m_encounter.fighters) + 1;
    const bool isBefore = place == Hearing::notBegun;
    int movesLeft =
        movesInARound
        * (1 + (isBefore ? *m_terms.roundsBefore : std::min(m_encounter.scenario.maxRounds, 2000)));
    std::set<Juncture> seen;
    m_goneOn = 0;
    for (auto waiting = m_waiting.extract(place); waiting; waiting = m_waiting.extract(place)) {
        Front &front = waiting.mapped();
        // The healths were any at the start, so a juncture that comes round again adds nothing.
        if (isBefore && !m_terms.knowsHealths)
            std::erase_if(front,
                          [&](const auto &entry) { return !seen.insert(entry.first).second; });
        double left = 0;
        for (const int node : front | std::views::values)
            left += chanceIn(node);
        if (left < std::max(1e-13 * m_goneOn, 1e-100) && !isBefore)
            return;
        if (movesLeft-- == 0) {
            m_isWhole &= isBefore;
            return;
        }
        thin(front);
        for (const auto &[juncture, node] : front)
            advance(juncture, node);
    }
}

double LogFollower::chanceIn(int node) const
{
    double chance = 0;
    for (const Cloud &cloud : m_nodes[node].clouds)
        chance += cloud.chance;
    return chance;
}

/// Those that stay take on the chance of those that go.
void LogFollower::thin(Front &front)
{
    if (front.size() <= m_terms.breadth)
        return;
    m_isWhole = false;
    std::vector<std::pair<double, Front::iterator>> ranked;
    for (auto each = front.begin(); each != front.end(); ++each)
        ranked.emplace_back(chanceIn(each->second), each);
    std::ranges::stable_sort(ranked, std::greater(), [](const auto &entry) { return entry.first; });
    double kept = 0;
    double dropped = 0;
    for (size_t rank = 0; const auto &[chance, entry] : ranked) {
        const bool stays = rank++ < m_terms.breadth;
        (stays ? kept : dropped) += chance;
        if (!stays) {
            m_nodes[entry->second] = {};
            front.erase(entry);
        }
    }
    for (const int node : front | std::views::values) {
        for (Cloud &cloud : m_nodes[node].clouds)
            cloud.chance *= 1 + dropped / kept;
    }
}

void LogFollower::rescale()
{
    double total = 0;
    for (const int node : m_waiting.begin()->second | std::views::values)
        total += chanceIn(node);
    m_logScale += std::log(total);
    for (const Front &front : m_waiting | std::views::values) {
        for (const int node : front | std::views::values) {
            for (Cloud &cloud : m_nodes[node].clouds)
                cloud.chance /= total;
        }
    }
}

void LogFollower::advance(const Juncture &juncture, int node)
{
    std::vector<Cloud> clouds = std::exchange(m_nodes[node].clouds, {});
    m_isBlurred |= !condense(clouds);
    const int place = juncture.turn.place;
    for (const Cloud &cloud : clouds) {
        for (size_t fighter = 0; place != Hearing::notBegun && fighter < cloud.healths.size();
             ++fighter) {
            std::vector<Range> &healths = m_forecasts[place].healths;
            if (healths.size() == fighter)
                healths.push_back(cloud.healths[fighter].range());
            widen(healths[fighter], cloud.healths[fighter].range());
        }
        if (isOver(juncture)) {
            if (juncture.owesPrompt)
                ruleOut(place, cloud, 1);
            else if (place != Hearing::notBegun)
                m_forecasts[place].over.add(logOf(cloud.chance));
        } else if (juncture.rollCall == betweenRounds) {
            endTimersAndBeginRound(juncture, node, cloud);
        } else {
            for (const auto &[fighter, chance] : m_orders.next(juncture.rollCall, juncture.gone))
                takeTurn(juncture, node, {cloud.chance * chance, cloud.healths}, fighter);
        }
    }
}

bool LogFollower::isOver(const Juncture &juncture) const
{
    std::set<int> sides;
    for (size_t fighter = 0; fighter < juncture.isUp.size(); ++fighter) {
        if (juncture.isUp[fighter])
            sides.insert(m_encounter.fighters[fighter].side);
    }
    return sides.size() < 2
           || (juncture.rollCall == betweenRounds
               && juncture.turn.round >= m_encounter.scenario.maxRounds);
}

/// A timer need end no sooner than the round in which its skill gains, so one whose line is far off
/// is left to run.
void LogFollower::endTimersAndBeginRound(Juncture juncture, int node, const Cloud &cloud)
{
    const int linesInARound = 12 * countOf(m_encounter.fighters);
    beginRound(juncture, node, cloud);
    for (const TimerEnd &timer : m_terms.timerEnds | std::views::drop(juncture.timersEnded)) {
        if (timer.place > juncture.turn.place + linesInARound)
            return;
        ++juncture.timersEnded;
        juncture.turn.lessons =
            m_reading.lessons.withoutTimer(juncture.turn.lessons, m_viewer, timer.skill);
        beginRound(juncture, node, cloud);
    }
}

void LogFollower::beginRound(const Juncture &juncture, int node, const Cloud &cloud)
{
    TurnState next = juncture.turn;
    next.round = std::min(next.round + 1, m_lastRound);
    m_reader->beginRound(next);
    std::vector<Said> news;
    TurnOrders::RollCall call(juncture.isUp.size());
    for (int fighter = 0; fighter < countOf(call); ++fighter) {
        const bool joins = joinsBy(next.absence[fighter], next.round);
        if (joins) {
            next.absence[fighter] = isThere;
            if (const std::optional<Said> said =
                    m_reading.hearing.newsOf({next.round, fighter, PresenceEvent{}}))
                news.push_back(*said);
        }
        if (!joins && !juncture.isUp[fighter])
            continue;
        call[fighter] = 0;
        if (m_encounter.rules.combat.turnOrder == TurnOrder::Initiative)
            call[fighter] = initiativeOf(fighter, next.lessons);
    }
    TurnWays ways;
    for (const int place :
         m_reading.hearing.afterAll(juncture.turn.place, news, 1, ways.deadEnds)) {
        next.place = place;
        ways.ways.push_back({1, next, std::vector<int>(call.size())});
    }
    pass(juncture, node, cloud,
         {.rollCall = m_orders.numberOf(call), .timersEnded = juncture.timersEnded}, ways);
}

int LogFollower::initiativeOf(int fighter, int lessons)
{
    const auto [found, isNew] = m_initiatives.try_emplace({fighter, lessons});
    if (isNew) {
        m_reading.lessons.recall(lessons);
        found->second = m_initiative.whole({.self = &m_reading.arena.characterOf(fighter)});
    }
    return found->second;
}

void LogFollower::takeTurn(const Juncture &juncture, int node, const Cloud &cloud, int fighter)
{
    Move move{juncture.rollCall, fighter};
    if (!juncture.isUp[fighter]) {
        pass(juncture, node, cloud, move,
             {.ways = {{1, juncture.turn, std::vector<int>(cloud.healths.size())}}});
        return;
    }
    if (m_terms.commands) {
        if (const auto given = m_terms.commands->find({juncture.turn.place, fighter});
            given != m_terms.commands->end())
            move.command = given->second;
    }
    follow(juncture, node, cloud, move);

    const Cloud rarely{cloud.chance * chanceOfCommand, cloud.healths};
    for (int command = 0; command < m_commands && juncture.turn.place < m_end; command += 2) {
        if (follow(juncture, node, rarely, {move.rollCall, fighter, command}))
            follow(juncture, node, rarely, {move.rollCall, fighter, command + 1});
    }
}

/// Cuts the cloud into pieces in which the turn goes alike. Returns whether any of them says
/// something that the log has.
bool LogFollower::follow(const Juncture &juncture, int node, const Cloud &cloud, const Move &move)
{
    const auto says = [&](const TurnWays::Way &way) {
        return way.state.place > juncture.turn.place;
    };
    bool isHeard = false;
    std::vector<Cloud> rest{cloud};
    for (size_t pieces = 0; !rest.empty(); ++pieces) {
        if (pieces == 16 * m_terms.breadth) {
            m_isWhole = false;
            break;
        }
        std::iter_swap(std::ranges::max_element(rest, {}, &Cloud::chance), rest.end() - 1);
        Cloud piece = std::move(rest.back());
        rest.pop_back();
        std::vector<int> healths;
        std::ranges::transform(piece.healths, std::back_inserter(healths),
                               [](const HealthSpread &spread) { return spread.quantile(0.5); });
        TurnWays ways = m_reader->turn(*move.fighter, juncture.turn, healths, move.command);
        for (int fighter = 0; fighter < countOf(healths); ++fighter)
            piece.cutTo(fighter, ways.box[fighter], rest);
        if (move.command && !m_terms.commands) {
            std::erase_if(ways.ways, std::not_fn(says));
            ways.deadEnds.clear();
        }
        isHeard |= std::ranges::any_of(ways.ways, says);
        pass(juncture, node, piece, move, ways);
    }
    return isHeard;
}

/// Those that lie before a place.
void LogFollower::noteDeadEnds(const Juncture &from, const Cloud &cloud, const DeadEnds &deadEnds,
                               int before)
{
    const int place = from.turn.place;
    for (const auto &[where, chance] : deadEnds) {
        const auto &[at, said] = where;
        if (at >= before)
            return;
        if (from.owesPrompt) {
            ruleOut(place, cloud, chance);
            continue;
        }
        Forecast &forecast = m_forecasts[at];
        forecast.otherTopics[said.topic].add(logOf(cloud.chance * chance));
        if (const std::optional<int> number = said.number)
            widen(forecast.numbers.try_emplace(said.topic, Range{*number, *number}).first->second,
                  {*number, *number});
    }
}

void LogFollower::pass(const Juncture &from, int node, const Cloud &cloud, const Move &move,
                       const TurnWays &ways)
{
    const int place = from.turn.place;
    if (ways.ways.empty()) {
        noteDeadEnds(from, cloud, ways.deadEnds, INT_MAX);
        return;
    }

    // In a log from mid-fight, a prompt that comes first is of the turn that says the first line.
    const auto opening =
        place == Hearing::notBegun ? m_terms.prompts.find(0) : m_terms.prompts.end();
    const std::optional<Cloud> onOpening =
        opening == m_terms.prompts.end() ? cloud : cloud.where(m_viewer, opening->second);
    const int piece = countOf(m_pieces);
    m_pieces.push_back({node, place, move, cloud.healths});
    if (opening != m_terms.prompts.end() && onOpening)
        m_pieces.push_back({node, place, move, onOpening->healths});

    Juncture next = from;
    next.rollCall = move.rollCall;
    if (move.fighter)
        next.gone.push_back(*move.fighter);
    if (m_orders.next(next.rollCall, next.gone).empty()) {
        next.rollCall = betweenRounds;
        next.gone.clear();
    }
    int firstStop = INT_MAX; // by a prompt within the turn
    int furthest = place;
    for (const TurnWays::Way &way : ways.ways) {
        const bool says = way.state.place != place;
        const bool isQuiet = std::ranges::count(way.changes, 0) == countOf(way.changes);
        if ((says && !onOpening)
            || (way.state.place == Hearing::notBegun && m_reading.startsQuietly && !isQuiet))
            continue;
        if (says && from.owesPrompt) {
            ruleOut(place, cloud, way.chance);
            continue;
        }
        Cloud after = says ? *onOpening : cloud;
        after.chance *= way.chance;
        if (const std::optional<int> stop = fitPromptsWithin(place, way, after)) {
            firstStop = std::min(firstStop, *stop);
            continue;
        }
        furthest = std::max(furthest, way.state.place);
        for (size_t fighter = 0; fighter < way.changes.size(); ++fighter) {
            m_reading.budget.spend(100 + after.healths[fighter].size());
            after.healths[fighter] = after.healths[fighter].changedBy(way.changes[fighter]);
        }
        // A prompt at the end shows that nothing more was said.
        if (way.state.place > m_end && m_terms.prompts.contains(m_end)) {
            m_forecasts[m_end].unlikePrompt.add(logOf(after.chance));
            continue;
        }
        m_goneOn += says ? after.chance : 0;
        next.turn = way.state;
        next.owesPrompt = says ? m_terms.prompts.contains(way.state.place) : from.owesPrompt;
        const Edge edge{says ? countOf(m_pieces) - 1 : piece, logOf(after.chance), way.changes,
                        way.trail};
        if (after.chance > 0)
            arrive(next, std::move(after), edge);
    }
    noteDeadEnds(from, cloud, ways.deadEnds, furthest > firstStop ? INT_MAX : firstStop);
}

} // namespace skillwright
