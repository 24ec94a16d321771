#include "engine/reading/findings.h"

#include "engine/core/text.h"

#include <numeric>
#include <ranges>
#include <set>

namespace skillwright {

namespace {

/// What is rarer than this is worth a line, though it may well be luck.
constexpr double worthTelling = 0.02;

/// One place at which something might have been said.
struct Trial
{
    double chance = 0;
    bool came = false;
};

using Trials = std::vector<Trial>;

/// The chances that at most, and that at least, so many of them come.
std::pair<double, double> tailsAt(int count, const Trials &trials)
{
    std::vector<double> exactly(count + 1);
    exactly[0] = 1;
    double more = 0;
    for (const Trial &trial : trials) {
        more += exactly[count] * trial.chance;
        for (int each = count; each >= 0; --each)
            exactly[each] = exactly[each] * (1 - trial.chance)
                            + (each > 0 ? exactly[each - 1] * trial.chance : 0);
    }
    return {std::accumulate(exactly.begin(), exactly.end(), 0.0), exactly[count] + more};
}

/// That so many come in a row somewhere.
double chanceOfStreak(int length, const Trials &trials)
{
    std::vector<double> running(length);
    running[0] = 1;
    double reached = 0;
    for (const Trial &trial : trials) {
        const double unreached = std::accumulate(running.begin(), running.end(), 0.0);
        reached += running.back() * trial.chance;
        for (int each = length - 1; each > 0; --each)
            running[each] = running[each - 1] * trial.chance;
        running[0] = unreached * (1 - trial.chance);
    }
    return reached;
}

class OddityFinder
{
public:
    void atCount(const Trials &trials, const std::string &subject, const std::string &among)
    {
        const auto seen = static_cast<int>(std::ranges::count(trials, true, &Trial::came));
        double expected = 0;
        double none = 1;
        double all = 1;
        for (const Trial &trial : trials) {
            expected += trial.chance;
            none *= 1 - trial.chance;
            all *= trial.chance;
        }
        found.lookedAt += (none < worthTelling ? 1 : 0) + (all < worthTelling ? 1 : 0);
        const auto [atMost, atLeast] = tailsAt(seen, trials);
        if (const double chance = std::min(atMost, atLeast); chance < worthTelling)
            found.list.push_back({tr("{} {} in {} {}", subject,
                                     seen == 0   ? tr("never came")
                                     : seen == 1 ? tr("came once")
                                                 : tr("came {} times", seen),
                                     trials.size(), among),
                                  seen, expected, chance});
    }

    void atStreak(const Trials &trials, const std::string &subject)
    {
        int longest = 0;
        for (int run = 0; const Trial &trial : trials)
            longest = std::max(longest, run = trial.came ? run + 1 : 0);
        // A short run of something rare says no more than its count does.
        constexpr int shortest = 3;
        if (countOf(trials) < shortest)
            return;
        ++found.lookedAt;
        if (longest < shortest || chanceOfStreak(longest, trials) >= worthTelling)
            return;
        double expected = 0;
        for (int length = 1; length <= countOf(trials); ++length) {
            const double chance = chanceOfStreak(length, trials);
            expected += chance;
            if (chance < 1e-4)
                break;
        }
        found.list.push_back({tr("{} came {} times running", subject, longest), longest, expected,
                              chanceOfStreak(longest, trials)});
    }

    Findings found;
};

/// The chance of each topic at one place, and the one that came.
struct Prospect
{
    std::map<int, double> chances;
    int came = 0;
};

std::vector<Prospect> prospectsOf(const std::vector<Forecast> &forecasts, LogSum reaching,
                                  const Hearing &hearing, int first)
{
    std::vector<Prospect> prospects;
    for (int place = hearing.end() - 1; place >= first; --place) {
        reaching.add(forecasts[place + 1].unlikePrompt.logarithm());
        reaching.add(forecasts[place + 1].over.logarithm());
        Prospect &prospect =
            prospects.emplace_back(Prospect{.came = hearing.topicAt(place).value()});
        const double onwards = reaching.logarithm();
        for (const LogSum &other : forecasts[place].otherTopics | std::views::values)
            reaching.add(other.logarithm());
        for (const auto &[topic, other] : forecasts[place].otherTopics)
            prospect.chances[topic] = std::exp(other.logarithm() - reaching.logarithm());
        prospect.chances[prospect.came] += std::exp(onwards - reaching.logarithm());
    }
    std::ranges::reverse(prospects);
    return prospects;
}

} // namespace

Findings findingsIn(const std::vector<Forecast> &forecasts, const LogSum &toTheEnd,
                    const Hearing &hearing, int first, bool withNews, const Encounter &encounter)
{
    const std::vector<Topic> &topics = hearing.topics();
    std::map<int, Trials> byTopic;
    std::map<int, Trials> byActor;
    for (const Prospect &prospect : prospectsOf(forecasts, toTheEnd, hearing, first)) {
        const std::optional<int> acted = topics[prospect.came].actor;
        std::map<std::optional<int>, double> actors;
        for (const auto &[topic, chance] : prospect.chances)
            actors[topics[topic].actor] += chance;
        // What a fighter does is set against what else it might have done, whoever's turn it was.
        for (const auto &[topic, chance] : prospect.chances) {
            if (const std::optional<int> actor = topics[topic].actor;
                actor ? actor == acted : withNews)
                byTopic[topic].push_back({std::min(actor ? chance / actors[actor] : chance, 1.0),
                                          topic == prospect.came});
        }
        for (const auto &[actor, chance] : actors) {
            if (actor && actors.size() > 1)
                byActor[*actor].push_back({std::min(chance, 1.0), actor == acted});
        }
    }

    OddityFinder finder;
    for (const auto &[topic, trials] : byTopic) {
        const std::string subject = format("\u201c{}\u201d", topics[topic].words);
        finder.atCount(trials, subject, tr("chances"));
        if (topics[topic].actor)
            finder.atStreak(trials, subject);
    }
    for (const auto &[actor, trials] : byActor)
        finder.atCount(trials, tr("Something that {} did", encounter.nameOf(actor)),
                       tr("places where another might have come next"));
    std::ranges::stable_sort(finder.found.list, {}, &Finding::chance);
    return finder.found;
}

} // namespace skillwright
