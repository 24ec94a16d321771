#include "app/cli/fighting.h"
#include "engine/batches/search.h"
#include "engine/narration/narration.h"
#include "engine/records/record_keys.h"
#include "engine/replays/fight_json.h"
#include "engine/replays/replay.h"
#include "models/exchange/roll_list.h"
#include "models/replays/replay_file.h"
#include "models/strings.h"

#include <iostream>

namespace skillwright::cli {
namespace {

/// An entry at a time, since all of a long fight as JSON takes many times the room of its log.
void printList(const std::string &key, const auto &entries, const auto &toJson)
{
    std::cout << ",\n  \"" << key << "\": [";
    for (const auto &entry : entries) {
        QByteArray text = QByteArray::fromStdString('\n' + toFileText(toJson(entry))).chopped(1);
        std::cout << (&entry == &entries.front() ? "" : ",")
                  << text.replace("\n", "\n    ").constData();
    }
    std::cout << (entries.empty() ? "]" : "\n  ]");
}

/// Prints the fight, with `more` keys, and records it if that is asked for.
Status answerWithFight(Call &call, const LoggedFight &fight, Json more = Json::object(),
                       Status status = Status::Done)
{
    const std::optional<int> viewpoint =
        call.has("--seen-by") ? std::optional(fighterOf(call, "--seen-by", fight.encounter))
                              : std::nullopt;
    if (call.has("--record"))
        ReplayFile::write(call.text("--record"), fight, call.content().project.name);
    if (!call.wantsJson())
        return call.answer({}, transcript(fight, viewpoint), status);
    more.update(fightOutlineJson(fight));
    more.erase("events");
    more.erase("rolls");
    const std::string outline = toFileText(more);
    std::cout << outline.substr(0, outline.rfind("\n}"));
    printList("events", fight.log.events,
              [&](const Event &event) { return eventJson(event, fight); });
    printList("rolls", fight.log.rolls, rollJson);
    std::cout << "\n}\n";
    return status;
}

Status fight(Call &call)
{
    if (!call.has("--seed") && !call.has("--rolls"))
        throw Error("--seed is required, unless --rolls is given");
    FightScript script{call.numberOr("--seed", 0), call.numberOr("--index", 0)};
    Encounter encounter = encounterOf(call);
    if (call.has("--rolls")) {
        const TypedFight typed = RollList::rebuild(encounter, script, call.text("--rolls"));
        if (typed.spare > 0)
            Call::say(format("The fight ended with {} of the rolls unused.", typed.spare));
        script = typed.script;
    }
    return answerWithFight(call, logFight(std::move(encounter), script));
}

Status replay(Call &call)
{
    const Replay replay = ReplayFile::read(call.text("FILE"));
    if (replay.wasEdited)
        Call::say("This replay was edited after it was recorded: its checksum does not match.");
    const LoggedFight &recorded = replay.fight;
    const LoggedFight now = logFight(
        call.has("--project") ? updated(recorded.encounter, call.content(), storedCharacters(call))
                              : recorded.encounter,
        recorded.script);
    const std::optional<Divergence> divergence = firstDivergence(recorded, now);
    const LoggedFight &shown = call.has("--recorded") ? recorded : now;

    Json json{{"edited", replay.wasEdited}, {"divergence", nullptr}};
    if (!divergence) {
        Call::say("The fight is the same as the one recorded.");
        return answerWithFight(call, shown, json);
    }
    json["divergence"] = {
        {"event", divergence->event}, {"recorded", divergence->recorded}, {"now", divergence->now}};
    const auto indented = [](const std::string &lines) {
        return qs(lines).replace('\n', "\n            ").toStdString();
    };
    const Status status = answerWithFight(call, shown, json, Status::Failed);
    Call::say(format("The fight differs from the one recorded, first at event {}.\n"
                     "  Recorded: {}\n  Now:      {}",
                     divergence->event + 1, indented(divergence->recorded),
                     indented(divergence->now)));
    return status;
}

FightCondition conditionOf(Call &call, const Encounter &encounter)
{
    const auto whole = [&](const QString &option, int absent) {
        return static_cast<int>(call.numberOr(option, absent, 0, INT_MAX));
    };
    FightCondition condition{.rounds = {whole("--min-rounds", 0), whole("--max-rounds", INT_MAX)}};
    if (call.has("--winner") && call.has("--draw"))
        throw Error("Give --winner or --draw, not both");
    if (call.has("--winner") || call.has("--draw"))
        condition.winner =
            call.has("--draw") ? FightCondition::draw : sideOf(call, "--winner", encounter);
    if (!call.has("--event")) {
        for (const char *option :
             {"--by", "--skill", "--at-least", "--times", "--in-a-row", "--without"}) {
            if (call.has(option))
                throw Error(format("{} describes an --event, which is missing", option));
        }
        return condition;
    }
    EventPattern &pattern = condition.event.emplace(EventPattern{
        archive::readChoice<EventKind>(call.text("--event").toLower().toStdString(), "--event")});
    if (call.has("--by"))
        pattern.fighter = encounter.nameOf(fighterOf(call, "--by", encounter));
    if (call.has("--skill"))
        pattern.skill = call.record(RecordKind::Skill, "--skill");
    if (call.has("--at-least"))
        pattern.atLeast = whole("--at-least", 0);
    condition.times = static_cast<int>(call.numberOr("--times", 1, 1, limits::number));
    condition.inARow = call.has("--in-a-row");
    condition.withoutEvent = call.has("--without");
    return condition;
}

Status find(Call &call)
{
    constexpr std::uint64_t usualFights = 1'000'000;
    const SearchRequest request{call.number("--seed"), call.numberOr("--from", 0),
                                call.numberOr("--fights", usualFights, 1, limits::fights)};
    Encounter encounter = encounterOf(call);
    const FightCondition condition = conditionOf(call, encounter);
    const auto index = findFight(encounter, condition, request, ProgressLine().progress());
    if (!index)
        return call.answer({{"found", false}},
                           format("None of {} fights is like that.\n", showCount(request.fights)));
    return answerWithFight(call, logFight(std::move(encounter), {request.seed, *index}),
                           {{"found", true}});
}

} // namespace

Commands fightCommands()
{
    const Argument viewpoint{"--seen-by", "Narrate as this fighter sees it", "NAME"};
    const Argument record{"--record", "Write a replay of the fight", "FILE"};
    return {
        {"",
         "fight",
         "Run one fight and show every roll",
         {scenarioArgument,
          {"--seed", seedArgument.help, "S"},
          {"--index", "Which fight of that seed (0)", "I"},
          modeArgument,
          {"--rolls", "The first dice, in the order thrown, or a copied log", "ROLLS"},
          viewpoint,
          record},
         fight},
        {"",
         "replay",
         "Run a recorded fight again, and compare",
         {{"FILE", "The replay"},
          {"--project", "Run it under this project as it is now", "PROJECT"},
          {"--recorded", "Print the fight as it was recorded"},
          viewpoint},
         replay,
         Command::Project::NotNeeded},
        {"",
         "find",
         "Show the first fight of a seed that meets a condition",
         {scenarioArgument,
          seedArgument,
          modeArgument,
          {"--winner", "This side wins", "SIDE"},
          {"--draw", "Nobody wins"},
          {"--min-rounds", "It lasts at least so long", "N"},
          {"--max-rounds", "It lasts at most so long", "N"},
          {"--event",
           "This happens: " + joined(archive::spellings(archive::Tag<EventKind>()), ", "), "EVENT"},
          {"--by", "to this fighter, or by its doing", "NAME"},
          {"--skill", "with this skill", "SKILL"},
          {"--at-least", "for so much damage or healing", "N"},
          {"--times", "at least so often (1)", "N"},
          {"--in-a-row", "in successive attacks of one fighter"},
          {"--without", "The event does not happen"},
          {"--from", "The first fight to look at (0)", "I"},
          {"--fights", "How many to look at (1,000,000)", "N"},
          viewpoint,
          record},
         find}};
}

} // namespace skillwright::cli
