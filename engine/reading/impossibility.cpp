#include "engine/reading/impossibility.h"

#include "engine/core/translation.h"
#include "engine/reading/mode_reading.h"

#include <ranges>

namespace skillwright {

namespace {

std::string fromTo(Range range)
{
    return range.least == range.most ? std::to_string(range.least)
                                     : tr("{} to {}", range.least, range.most);
}

/// For what only the scenario can bring about.
std::string whyNoSuchNews(const std::string &line, const Forecast &last, const Hearing &hearing,
                          const Encounter &encounter)
{
    const auto tells = [&](const Event &event) {
        return comparable(hearing.narrated(event)) == comparable(line);
    };
    for (int fighter = 0; fighter < countOf(encounter.fighters); ++fighter) {
        const std::string &name = encounter.nameOf(fighter);
        const Fighter &orders = encounter.fighters[fighter].orders;
        if (tells({0, fighter, OutEvent{}}))
            return last.healths.empty() ? tr("Nothing fells {} there", name)
                   : last.healths[fighter].most == 0
                       ? tr("{} has fallen already", name)
                       : tr("{} has {} health before that turn, which is more than it takes away",
                            name, fromTo(last.healths[fighter]));
        if (tells({0, fighter, PresenceEvent{}}))
            return orders.joinsIn > 1
                       ? tr("The scenario has {} join in round {}", name, orders.joinsIn)
                       : tr("The scenario has {} there from the start. Set the round in which "
                            "it joins",
                            name);
        if (tells({0, fighter, PresenceEvent{.flees = true}}))
            return tr("The scenario does not have {} flee then. Set when it flees", name);
    }
    const int viewer = hearing.viewer();
    const SkillTree &tree = encounter.fighters[viewer].character.skills;
    for (int position = 0; position < tree.size(); ++position) {
        const SkillRow &row = tree[position];
        const bool isGain = tells({0, viewer, GainEvent{row.skill}});
        if (!isGain && !tells({0, viewer, Branching{tree.parentSkillOf(position), row.skill}}))
            continue;
        const std::string skill = encounter.catalogue.nameOf(row.skill);
        if (!encounter.scenario.learning)
            return tr("The scenario's Learning is off. Switch it on for a log that has gains");
        if (isGain && row.curr >= row.values.max)
            return tr("{} is at its Max", skill);
        if (!isGain && row.isKnown())
            return tr("{} knows {} from the start", encounter.nameOf(viewer), skill);
        return isGain
                   ? tr("{} is not used there in a way that gains, or its timer is still running",
                        skill)
                   : tr("Its parent has not come to the point at which {} opens", skill);
    }
    return {};
}

bool isReached(const Forecast &forecast)
{
    return !forecast.otherTopics.empty() || !forecast.over.isZero();
}

} // namespace

Impossibility impossibilityIn(const std::vector<Forecast> &forecasts,
                              const std::vector<std::string> &messages, const Hearing &hearing,
                              const Encounter &encounter, bool isMidFight)
{
    Impossibility found{.place = hearing.end()};
    while (found.place > 0 && !isReached(forecasts[found.place])
           && forecasts[found.place].unlikePrompt.isZero())
        --found.place;
    const Forecast &forecast = forecasts[found.place];
    if (!isReached(forecast) && !forecast.unlikePrompt.isZero()) {
        found.isOfPrompt = true;
        found.why = forecast.viewersHealth
                        ? tr("{} has {} health there", encounter.nameOf(hearing.viewer()),
                             fromTo(*forecast.viewersHealth))
                        : tr("The rules say more before the next prompt");
        if (found.place == 0 && !isMidFight)
            found.why +=
                tr(". Set the health that it starts with, or read the log as from mid-fight");
        return found;
    }

    std::vector<std::pair<double, int>> others;
    for (const auto &[topic, chance] : forecast.otherTopics)
        others.emplace_back(-chance.logarithm(), topic);
    std::ranges::sort(others);
    for (const int topic : others | std::views::values) {
        found.instead.push_back(hearing.topics()[topic].words);
        found.mayHaveNews |= !hearing.topics()[topic].actor;
    }

    const std::string &line = messages[found.place];
    // News follows the words of a turn, which began at an earlier place.
    int start = std::max(found.place - 1, 0);
    while (start > 0 && forecasts[start].healths.empty())
        --start;
    found.why = whyNoSuchNews(line, forecasts[start], hearing, encounter);
    // The rules have come to say it somewhere, if it has a topic.
    if (found.why.empty() && !hearing.topicAt(found.place)) {
        Encounter asItStarts = encounter;
        asItStarts.scenario.learning = false;
        found.why = ModeReading::of(encounter).whyNeverSaid(line, asItStarts, hearing.viewer());
        found.isNeverSaid = !found.why.empty() && !encounter.scenario.learning;
    }
    for (const auto &[topic, numbers] : forecast.numbers) {
        if (found.why.empty()
            && withoutNumbers(hearing.topics()[topic].words) == withoutNumbers(line))
            found.why = tr("The rules give {} for that number", fromTo(numbers));
    }
    if (found.instead.empty() && !forecast.over.isZero())
        found.why = tr("The fight is over by then");
    if (found.why.empty() && found.instead.empty())
        found.why = tr("No turn of this scenario says that");
    if (found.why.empty()) {
        const size_t mostQuoted = found.instead.size() == 5 ? 5 : 4; // never "one of 1 more"
        const std::vector<std::string> quoted(
            found.instead.begin(),
            found.instead.begin() + static_cast<int>(std::min(found.instead.size(), mostQuoted)));
        found.why =
            tr("What can come there is \u201c{}\u201d{}", joined(quoted, tr("\u201d or \u201c")),
               found.instead.size() > mostQuoted
                   ? tr(", or one of {} more", found.instead.size() - mostQuoted)
                   : "");
    }
    return found;
}

} // namespace skillwright
