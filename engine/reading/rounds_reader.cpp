#include "engine/combat/rounds.h"
#include "engine/odds/every_roll.h"
#include "engine/reading/mode_reading.h"
#include "engine/reading/rounds_wording.h"
#include "engine/replays/standings.h"

#include <ranges>

namespace skillwright {

namespace {

/// Dice that fall every way, and leave a trail of faces that would fall so.
struct TrailingDice
{
    static constexpr bool rollsAhead = false;

    EveryRoll &every;
    DiceTrails &trails;
    int trail;

    int roll(const RollKey &key, int sides)
    {
        const int face = every.roll(key, sides);
        trail = trails.withFace(trail, face);
        return face;
    }
};

CheckRoll rollCheck(TrailingDice &dice, ActionKey, Purpose, int die, int target)
{
    const int cut = std::clamp(target, 0, die);
    const int middle =
        dice.every.check(die, target).succeeded() ? (1 + cut) / 2 : (cut + 1 + die) / 2;
    dice.trail = dice.trails.withFace(dice.trail, middle);
    return {middle, target};
}

int rollSum(TrailingDice &dice, ActionKey, Purpose, const DiceSum &sum)
{
    const int total = dice.every.total(sum);
    dice.trail = dice.trails.withTotal(dice.trail, total);
    return total;
}

/// What one step of the scheduler tells, in the order of a log.
struct StepNews : Unobserved
{
    void attack(const AttackReport &report)
    {
        blow = report;
        if (report.healthAfter == 0)
            tell({report.action.round, report.target, OutEvent{}});
    }

    void cameOrWent(int round, int fighter, PresenceEvent what) { tell({round, fighter, what}); }
    void learned(int round, const std::vector<FighterGain> &gains)
    {
        reading.lessons.note(gains, round, blow ? after : before);
    }

    void tell(const Event &event)
    {
        if (const std::optional<Said> said = reading.hearing.newsOf(event))
            (blow ? after : before).push_back(*said);
    }

    Reading &reading;
    std::vector<Said> before;
    std::optional<AttackReport> blow;
    std::vector<Said> after;
};

/// TurnState::own has the pools, and then how many rounds each move must wait.
class RoundsReader : public TurnReader
{
public:
    explicit RoundsReader(Reading &reading)
        : m_reading(reading)
        , m_fighters(reading.arena.fighters())
        , m_news{{}, reading}
        , m_scheduler(reading.arena, m_news)
        , m_every(reading.budget)
    {}

    std::vector<int> opening() override
    {
        std::vector<int> own = m_scheduler.opening().pools;
        appendAll(own, m_scheduler.opening().readyIn);
        return own;
    }

    int lastRoundThatMatters() const override
    {
        const std::vector<int> &flights = m_scheduler.opening().fleesFrom;
        return flights.empty() ? 1 : std::ranges::max(flights);
    }

    void beginRound(TurnState &state) override
    {
        for (int &wait : state.own | std::views::drop(m_scheduler.opening().pools.size()))
            wait = std::max(wait - 1, 0);
    }

    TurnWays turn(int fighter, const TurnState &state, const std::vector<int> &healths,
                  std::optional<int>) override
    {
        m_actor = fighter;
        m_start = healths;
        m_found = {.box = std::vector<Range>(healths.size())};
        std::vector<Path> paths{{{1, state, std::vector<int>(healths.size())}}};
        while (!paths.empty()) {
            const Path path = std::move(paths.back());
            paths.pop_back();
            step(path, paths);
        }
        return std::move(m_found);
    }

private:
    struct Path
    {
        TurnWays::Way way;
        bool isAtOffHand = false;
    };

    /// Each way in which the next action can go, to `found` if it ends the turn and else to `more`.
    void step(const Path &from, std::vector<Path> &more)
    {
        const FightState before = stateAt(from);
        FightState after;
        noteHealthsRead(from.way, before);
        do {
            m_reading.budget.spend(500 + 50 * m_fighters.size());
            m_reading.lessons.recall(from.way.state.lessons);
            m_scheduler.load(before);
            m_news.before = m_news.after = {};
            m_news.blow.reset();
            TrailingDice dice{m_every, m_reading.trails, from.way.trail};
            m_scheduler.step(dice);
            m_scheduler.saveTo(after);

            Path next{from.way, after.cursor.offHand && !m_scheduler.winner()};
            next.way.trail = dice.trail;
            if (m_news.blow)
                noteBlow(*m_news.blow, before, next.way);
            const double chance = from.way.chance * m_every.chance();
            for (const auto &[place, share] : placesAfterNews(from.way.state.place, chance)) {
                keep(after, next.way.state);
                next.way.state.place = place;
                next.way.chance = chance * share;
                if (next.isAtOffHand)
                    more.push_back(next);
                else
                    m_found.ways.push_back(next.way);
            }
        } while (m_every.nextWay());
    }

    FightState stateAt(const Path &path) const
    {
        const TurnState &turn = path.way.state;
        FightState state = m_scheduler.opening();
        state.cursor = {turn.round, m_actor, path.isAtOffHand};
        for (size_t fighter = 0; fighter < m_start.size(); ++fighter)
            state.health[fighter] = std::max(m_start[fighter] + path.way.changes[fighter], 0);
        if (!state.absence.empty())
            state.absence = turn.absence;
        auto own = turn.own.begin();
        for (int &pool : state.pools)
            pool = *own++;
        for (int &ready : state.readyIn)
            ready = turn.round + *own++;
        return state;
    }

    void keep(const FightState &state, TurnState &turn)
    {
        if (!state.absence.empty())
            turn.absence = state.absence;
        turn.own = state.pools;
        for (const int ready : state.readyIn)
            turn.own.push_back(std::max(ready - turn.round, 0));
        turn.lessons = m_reading.lessons.current();
    }

    /// The way holds while the fighter's health, as it is now, is in the range.
    void narrow(const TurnWays::Way &way, int fighter, Range now)
    {
        const int change = way.changes[fighter];
        Range &box = m_found.box[fighter];
        box = box.within({now.least == 0 ? 0 : now.least - change,
                          now.most == INT_MAX ? INT_MAX : now.most - change});
    }

    Range bandOf(int fighter, int health) const
    {
        const std::vector<int> &bands = m_fighters[fighter].bands;
        const auto next = std::ranges::upper_bound(bands, health);
        return {*std::prev(next), next == bands.end() ? INT_MAX : *next - 1};
    }

    void noteHealthsRead(const TurnWays::Way &way, const FightState &state)
    {
        const PreparedFighter &actor = m_fighters[m_actor];
        const bool weighsAllies = actor.foes.size() + 1 < m_fighters.size()
                                  && std::ranges::any_of(actor.moves, [](const PreparedMove &each) {
                                         return each.move.heals;
                                     });
        const int worst =
            !weighsAllies ? m_actor : mostHurtAlly(m_fighters, m_actor, [&](int each) {
                return way.state.absence[each] == isThere ? state.health[each] : 0;
            });
        for (int fighter = 0; fighter < countOf(m_fighters); ++fighter) {
            const int health = state.health[fighter];
            narrow(way, fighter,
                   health == 0 || fighter == m_actor || fighter == worst ? bandOf(fighter, health)
                                                                         : Range{1});
            // The worst hurt stays so if it has less, and the others have more.
            if (weighsAllies && m_fighters[fighter].side == actor.side)
                narrow(way, fighter, fighter == worst ? Range{0, health} : Range{health});
        }
    }

    void noteBlow(const AttackReport &blow, const FightState &before, TurnWays::Way &way)
    {
        const int health = before.health[blow.target];
        const int amount = blow.result.amount;
        const int most = m_fighters[blow.target].maxHealth;
        narrow(way, blow.target, bandOf(blow.target, health));
        if (!blow.heals)
            narrow(way, blow.target, health > amount ? Range{amount + 1} : Range{0, amount});
        else
            narrow(way, blow.target,
                   health + amount <= most ? Range{0, most - amount} : Range{health, health});
        way.changes[blow.target] += blow.heals ? blow.healthAfter - health : -amount;
    }

    /// With the share of the step's chance that comes to each.
    std::map<int, double> placesAfterNews(int place, double chance)
    {
        std::map<int, double> places;
        for (const auto &[said, share] : wordsOfBlow()) {
            std::vector<Said> all = m_news.before;
            if (said)
                all.push_back(*said);
            appendAll(all, m_news.after);
            for (const int next :
                 m_reading.hearing.afterAll(place, all, chance * share, m_found.deadEnds))
                places[next] += share;
        }
        return places;
    }

    using Words = std::map<std::optional<Said>, double>;

    /// Each part of the body is as likely as another.
    const Words &wordsOfBlow()
    {
        static const Words silence{{std::nullopt, 1}};
        if (!m_news.blow)
            return silence;
        const AttackReport &blow = *m_news.blow;
        const PreparedMove &move = m_fighters[m_actor].moves[blow.move];
        const std::string &defence = move.against[blow.foe].defenceSkill;
        Words &words =
            m_words[{blow.moveNumber, blow.target, blow.result.landed ? blow.result.amount : -1,
                     blow.result.contested ? defence : "-"}];
        if (!words.empty())
            return words;

        Hearing &hearing = m_reading.hearing;
        Event event = eventOfBlow(m_actor, move.move, blow.target, blow.result, defence);
        const bool hasPart = blow.result.landed && !blow.heals;
        const auto textWith = [&](const std::string &part) {
            std::get<AttackEvent>(event.what).bodyPart = hasPart ? part : "";
            return hearing.narrated(event);
        };
        const Topic topic{textWith("\u2026"), m_actor};
        const std::vector<std::string> &parts = m_reading.arena.encounter().rules.wording.bodyParts;
        for (const std::string &part : parts) {
            const std::string text = textWith(part);
            words[trimmed(text).empty() ? std::nullopt
                                        : std::optional(hearing.said(text, topic))] +=
                1.0 / countOf(parts);
        }
        return words;
    }

    Reading &m_reading;
    const std::vector<PreparedFighter> &m_fighters;
    StepNews m_news;
    RoundScheduler<StepNews> m_scheduler;
    EveryRoll m_every;
    std::map<std::tuple<int, int, int, std::string>, Words> m_words;

    // Of the turn in hand.
    int m_actor = 0;
    std::vector<int> m_start;
    TurnWays m_found;
};

} // namespace

std::unique_ptr<TurnReader> ModeReading::makeReader(Reading &reading) const
{
    return std::make_unique<RoundsReader>(reading);
}

void ModeReading::startAs(Fighter &fighter, const Standing &standing, int /*round*/,
                          const Rules &) const
{
    fighter.startPools = standing.pools;
}

} // namespace skillwright
