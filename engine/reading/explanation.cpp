#include "engine/reading/explanation.h"

#include "engine/core/translation.h"
#include "engine/reading/impossibility.h"
#include "engine/reading/lesson_lines.h"
#include "engine/reading/log_follower.h"
#include "engine/reading/openings.h"
#include "engine/reading/witness.h"

#include <numbers>
#include <ranges>
#include <tuple>

namespace skillwright {

namespace {

/// Of honest logs, at most this share is called unlikely. It is a little under 1 in 20, because
/// what one line tells of the next makes the sums not quite exact.
constexpr double unlikelyBelow = 0.04;

/// One try at a log. The cheap ones come first, and nearly always do.
struct Attempt
{
    size_t breadth = 0;
    int roundsBefore = 0;
    bool startsQuietly = false;
    bool knowsHealths = false; ///< in mid-fight, that they began as the encounter has them
};

class Explainer
{
public:
    /// The lines of `passedOver`, which may be null, are not read.
    Explainer(const Encounter &encounter, const Report &report, const LessonLines *passedOver,
              const Progress &progress)
        : m_given(encounter)
        , m_encounter(encounter)
        , m_report(report)
        , m_passedOver(passedOver)
        , m_progress(progress)
        , m_viewer(encounter.fighterCalled(report.seenBy))
    {
        const Arena arena(encounter);
        const int maxHealth = arena.fighters()[m_viewer].maxHealth;
        constexpr int mostUnknownHealth = 10'000;
        if (report.isMidFight
            && std::ranges::max(arena.fighters()
                                | std::views::transform(&PreparedFighter::maxHealth))
                   > mostUnknownHealth)
            throw Error(tr("A log from mid-fight can be read only if no fighter has over {} health",
                           showCount(mostUnknownHealth)));
        for (int index = 0; index < countOf(report.lines); ++index) {
            const ReportedLine &line = report.lines[index];
            const int place = countOf(m_messages);
            if (!line.isPrompt()) {
                if (passedOver && passedOver->has(index)) {
                    m_firstCounted = passedOver->isBranch(index) ? place : m_firstCounted;
                    continue;
                }
                m_messages.push_back(line.text);
                m_lineOfMessage.push_back(index);
            } else if (place == 0 || !m_prompts.contains(place)) {
                // Health may have come back before the fight, or after the first prompt of a pause.
                m_prompts[place] = healthsShownBy(line, maxHealth);
                m_lineOfPrompt[place] = index;
            }
        }
    }

    Explanation fromTheStart()
    {
        if (!tries({24}))
            tries({400});
        return result();
    }

    Explanation fromMidFight()
    {
        const LessonLines &lessons = *m_passedOver;
        if (m_messages.empty())
            throw Error(tr("The log needs a line besides gains and branches"));
        std::ignore = triesWithoutLessons() || tries({64, 60, true}) || tries({64, 60, false})
                      || triesFromTheScenariosStart(10);
        Explanation found = result();
        if (!found.fight || !lessons.canBeChecked())
            return found;

        const Encounter learning = lessons.withLearning(found.fight->encounter);
        Explainer checker(learning, m_report, nullptr, m_progress);
        checker.checkLessons(lessons, m_fitting);
        Explanation &checked = checker.m_result;
        if (checked.fight)
            std::tie(found.fight, found.events) = std::tie(checked.fight, checked.events);
        else if (checked.impossibleAt && lessons.isDecisive(*checked.impossibleAt)
                 && !checker.m_mayHaveNews)
            return checked;
        return found;
    }

private:
    Explanation result()
    {
        // If it never got going, the trouble may lie only in the starts that were too much to
        // follow.
        if (!m_result.fight && m_hasRunOut && !m_result.isSure
            && m_result.impossibleAt == m_lineOfMessage[0])
            throw Error(tr("No start was found after which {} could read the first line, "
                           "\u201c{}\u201d. Check whose log this is, or begin it at another line",
                           m_encounter.fighters[m_viewer].character.name, m_messages[0]));
        if (!m_result.fight && !m_result.impossibleAt)
            throw Error(tr(
                "There are too many ways in which this log could have come about. Paste a shorter "
                "part of it, or take out of the scenario those who had no part in the fight"));
        return std::move(m_result);
    }

    /// Tries the starts that are quick to follow.
    bool triesWithoutLessons()
    {
        m_encounter.scenario.learning = false;
        m_passedOver->knowBranches(m_encounter);
        return tries(quickly) || failsNearbyToo() || triesFromTheScenariosStart(2)
               || triesOtherOpenings();
    }

    /// If the few lines that lead up to the failure cannot be either, by themselves, there is no
    /// need to go through all the others again from each other start.
    bool failsNearbyToo()
    {
        constexpr int few = 8;
        if (!m_result.impossibleAt || m_reached < 2 * few)
            return false;
        Report part = m_report;
        part.lines = {m_report.lines.begin() + m_lineOfMessage[m_reached - few],
                      m_report.lines.begin() + *m_result.impossibleAt + 1};
        const LessonLines lessons(m_given, part, m_viewer);
        Encounter given = m_given;
        m_passedOver->knowBranches(given);
        Explainer nearby(given, part, &lessons, m_progress);
        m_result.isSure = nearby.triesWithoutLessons() && nearby.m_result.isSure;
        return nearby.m_result.impossibleAt == countOf(part.lines) - 1;
    }

    /// From the start, with its healths, that fitted the log's other lines.
    void checkLessons(const LessonLines &lessons, Attempt attempt)
    {
        attempt.knowsHealths = true;
        for (const auto &[skill, line] : lessons.timerEnds())
            m_timerEnds.push_back({skill, static_cast<int>(std::ranges::find(m_lineOfMessage, line)
                                                           - m_lineOfMessage.begin())});
        const auto triesWith = [&](size_t breadth) {
            attempt.breadth = breadth;
            return tries(attempt);
        };
        if (!triesWith(4) && !triesWith(16)
            && lessons.isDecisive(m_result.impossibleAt.value_or(-1)))
            triesWith(100);
    }

    static constexpr Attempt quickly{8, 3, true};

    /// Returns whether that settles it.
    bool tries(const Attempt &attempt)
    {
        try {
            return isSettledBy(attempt);
        } catch (const Unsolvable &) {
            m_hasRunOut = true;
            m_result.isSure = false;
            return false;
        }
    }

    /// Rules that read exact healths can make too much of their being unknown. But a log is often
    /// cut only a little after its fight began.
    bool triesFromTheScenariosStart(int roundsBefore)
    {
        const Explanation before = m_result;
        if (tries({.breadth = 24, .roundsBefore = roundsBefore, .knowsHealths = true})
            && m_result.fight)
            return true;
        m_result.isSure = before.isSure && m_result.impossibleAt == before.impossibleAt;
        return false;
    }

    /// What one fighter began with seldom bears on another's lines. So whatever gets as far as the
    /// best opening so far is kept, and its fighters are exchanged one at a time.
    bool triesOtherOpenings()
    {
        const int fighters = countOf(m_encounter.fighters);
        const Encounter usual = m_encounter;
        const std::vector<std::vector<Fighter>> openings = likelyOpenings(m_given);
        std::vector<Fighter> best;
        std::ranges::transform(usual.fighters, std::back_inserter(best), &Combatant::orders);
        std::vector<std::vector<Fighter>> tried{best};
        int furthest = m_reached;
        int linesLeft = 800;
        for (int turn = 0; linesLeft > 0 && turn < countOf(openings) * (fighters + 1); ++turn) {
            const std::vector<Fighter> &other = openings[turn / (fighters + 1)];
            const int exchanged = turn % (fighters + 1) - 1;
            std::vector<Fighter> opening = exchanged < 0 ? other : best;
            if (exchanged >= 0)
                opening[exchanged] = other[exchanged];
            if (contains(tried, opening))
                continue;
            tried.push_back(opening);
            m_encounter = usual;
            for (int fighter = 0; fighter < fighters; ++fighter)
                amendFighter(m_encounter, fighter,
                             [&](Fighter &orders) { orders = opening[fighter]; });
            m_passedOver->knowBranches(m_encounter);
            m_reached = 0;
            if (tries(quickly))
                return true;
            linesLeft -= 15 + m_reached;
            if (m_reached >= furthest)
                std::tie(best, furthest) = std::tie(opening, m_reached);
        }
        m_hasOtherOpenings = tried.size() > 1;
        m_result.isSure &= !m_hasOtherOpenings;
        m_encounter = usual;
        return false;
    }

    static Range healthsShownBy(const ReportedLine &prompt, int maxHealth)
    {
        if (!prompt.percent)
            return {prompt.health.value_or(0), prompt.health.value_or(INT_MAX - 1)};
        // Games round either way.
        const auto hundredths = [&](int percent) {
            return std::int64_t{std::clamp(percent, -1, 101)} * maxHealth;
        };
        return {static_cast<int>((hundredths(*prompt.percent - 1) + 100) / 100),
                static_cast<int>((hundredths(*prompt.percent + 1) - 1) / 100)};
    }

    bool isSettledBy(const Attempt &attempt,
                     const std::optional<LogFollower::Commands> &commands = {})
    {
        // Once a line has been found wanting, looking further is worth less.
        const std::uint64_t work = (m_result.impossibleAt ? 1 : 4)
                                   * (100'000'000 + std::uint64_t{1'500'000} * m_messages.size());
        Reading reading(m_encounter, m_messages, m_viewer, work, m_progress);
        reading.hasCommands = m_report.hasCommands;
        reading.startsQuietly = attempt.startsQuietly;
        const LogFollower follower(
            reading,
            {m_prompts, m_report.isMidFight ? std::optional(attempt.roundsBefore) : std::nullopt,
             commands, attempt.breadth, attempt.knowsHealths || !m_report.isMidFight, m_timerEnds});
        if (follower.chance().isZero())
            return !commands && noteImpossible(follower, reading.hearing);

        constexpr std::uint64_t draws = 50;
        for (std::uint64_t draw = 0; draw < draws; ++draw) {
            const std::optional<LogFollower::Dice> dice = follower.draw(draw);
            std::optional<Witness> witness =
                dice ? witnessOf(m_encounter, *dice, m_messages, m_viewer, m_report.isMidFight)
                     : std::nullopt;
            if (!witness)
                continue;
            m_result = {.isExact = follower.isExact(), .fight = std::move(witness->fight)};
            m_fitting = {attempt.breadth, dice->roundsBefore + 1, attempt.startsQuietly};
            m_result.events.resize(m_report.lines.size());
            for (size_t place = 0; place < m_messages.size(); ++place)
                m_result.events[m_lineOfMessage[place]] = witness->events[place];
            // A command is no matter of luck, so the chances are those once it is given.
            if (!commands && !dice->commands.empty())
                isSettledBy(attempt, dice->commands);
            else
                noteChances(follower, reading.hearing, !commands);
            return true;
        }
        return false;
    }

    void noteChances(const LogFollower &follower, const Hearing &hearing, bool isByDiceAlone)
    {
        if (isByDiceAlone && !m_report.isMidFight)
            m_result.log10Chance = follower.chance().logarithm() / std::numbers::ln10;
        m_result.findings = findingsIn(follower.forecasts(), follower.chance(), hearing,
                                       std::max(m_firstCounted, m_report.isMidFight ? 1 : 0),
                                       !m_report.isMidFight, m_encounter);
        if (m_result.findings.chanceOfAny() < unlikelyBelow)
            m_result.verdict = LogIs::Unlikely;
    }

    /// Returns whether no other attempt could get further.
    bool noteImpossible(const LogFollower &follower, const Hearing &hearing)
    {
        const Impossibility found = impossibilityIn(follower.forecasts(), m_messages, hearing,
                                                    m_encounter, m_report.isMidFight);
        const int line =
            found.isOfPrompt ? m_lineOfPrompt.at(found.place) : m_lineOfMessage[found.place];
        // In mid-fight, another opening may say what this one never does.
        const bool isFinal = m_report.isMidFight ? found.isNeverSaid && !m_given.scenario.learning
                                                       && m_encounter.fighters == m_given.fighters
                                                 : found.isNeverSaid || follower.isWhole();
        m_reached = found.place;
        if (line > m_result.impossibleAt.value_or(-1)) {
            m_result = {LogIs::Impossible, line, found.why, found.instead};
            m_mayHaveNews = found.mayHaveNews;
        }
        if (line == m_result.impossibleAt)
            m_result.isSure = isFinal || (follower.isWhole() && !m_hasOtherOpenings);
        return isFinal;
    }

    const Encounter &m_given;
    Encounter m_encounter; ///< as the log may begin
    const Report &m_report;
    const LessonLines *m_passedOver;
    const Progress &m_progress;
    int m_viewer;
    std::vector<std::string> m_messages;
    std::vector<int> m_lineOfMessage;
    std::map<int, Range> m_prompts; ///< by place
    std::map<int, int> m_lineOfPrompt;
    std::vector<TimerEnd> m_timerEnds;
    int m_firstCounted = 0;
    int m_reached = 0; ///< the place at which the last attempt failed
    bool m_hasOtherOpenings = false;
    bool m_hasRunOut = false; ///< of work, in some attempt
    Explanation m_result;
    Attempt m_fitting;          ///< enough to come by the result's fight again
    bool m_mayHaveNews = false; ///< at the result's impossible line
};

} // namespace

Explanation explainReport(const Encounter &encounter, const Report &report,
                          const Progress &progress)
{
    if (countOf(report.lines) > limits::entries)
        throw Error(
            tr("The log has over {} lines of a fight, which is the limit. Paste a part of it",
               showCount(limits::entries)));
    if (std::ranges::all_of(report.lines, &ReportedLine::isPrompt))
        throw Error(tr("No line of the log reads like one of this project's fights"));
    if (!report.isMidFight)
        return Explainer(encounter, report, nullptr, progress).fromTheStart();
    const LessonLines lessons(encounter, report, encounter.fighterCalled(report.seenBy));
    return Explainer(encounter, report, &lessons, progress).fromMidFight();
}

} // namespace skillwright
