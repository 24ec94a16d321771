#include "app/cli/fighting.h"
#include "engine/analysis/how_often.h"
#include "engine/batches/search.h"
#include "engine/narration/narration.h"
#include "engine/records/record_keys.h"
#include "engine/replays/fight_json.h"
#include "engine/replays/replay.h"
#include "models/exchange/fight_reports.h"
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
                       Status status = Status::Done,
                       const std::optional<FightCondition> &sought = {})
{
    const std::optional<int> viewpoint =
        call.has("--seen-by") ? std::optional(fighterOf(call, "--seen-by", fight.encounter))
                              : std::nullopt;
    if (call.has("--record"))
        ReplayFile::write(call.text("--record"), fight, call.content().project.name, sought);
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

std::optional<int> wholeOf(const Call &call, const QString &option)
{
    return call.has(option)
               ? std::optional(static_cast<int>(call.number(option, 0, limits::number)))
               : std::nullopt;
}

/// The options that describe an event, each without its dashes.
const std::vector<Argument> &partsOfEvent()
{
    static const std::vector<Argument> parts{
        {"by", "to this fighter, or by its doing", "NAME"},
        {"skill", "with this skill of that fighter's", "SKILL"},
        {"against", "aimed at this fighter, who may avert it", "NAME"},
        {"defence", "averted with this skill", "SKILL"},
        {"at-least", "for so much damage or healing", "N"},
        {"at-most", "for no more than so much", "N"},
        {"in-round", "in this round", "N"},
        {"step", "a sequence, or a name that it gives: strike.parried", "STEP"},
        {"says", "some words of a message", "WORDS"}};
    return parts;
}

/// `kindOption` names its kind, and its other options start with `prefix`.
EventPattern patternOf(Call &call, const Encounter &encounter, const QString &kindOption,
                       const QString &prefix)
{
    EventPattern pattern;
    if (!call.has(kindOption)) {
        for (const Argument &part : partsOfEvent()) {
            if (call.has(prefix + qs(part.name)))
                throw Error(format("{}{} describes an {}, which is missing", prefix.toStdString(),
                                   part.name, kindOption.toStdString()));
        }
        return pattern;
    }
    const auto fighter = [&](const QString &option) {
        return call.has(option) ? encounter.nameOf(fighterOf(call, option, encounter)) : "";
    };
    const auto skill = [&](const QString &option) {
        return call.has(option) ? call.record(RecordKind::Skill, option) : "";
    };
    return {.kind = archive::readChoice<EventKind>(call.text(kindOption).toLower().toStdString(),
                                                   kindOption.toStdString()),
            .fighter = fighter(prefix + "by"),
            .skill = skill(prefix + "skill"),
            .amount = {wholeOf(call, prefix + "at-least"), wholeOf(call, prefix + "at-most")},
            .against = fighter(prefix + "against"),
            .defence = skill(prefix + "defence"),
            .round = wholeOf(call, prefix + "in-round"),
            .step = call.text(prefix + "step").toStdString(),
            .says = call.text(prefix + "says").toStdString()};
}

FightCondition conditionOf(Call &call, const Encounter &encounter)
{
    if (call.has("--winner") && call.has("--draw"))
        throw Error("Give --winner or --draw, not both");
    for (const char *option : {"--times", "--in-a-row", "--without"}) {
        if (call.has(option) && !call.has("--event"))
            throw Error(format("{} describes an --event, which is missing", option));
    }
    const auto rounds = [&](const QString &option) {
        return call.has(option) ? std::optional(static_cast<int>(std::min<std::uint64_t>(
                                      call.number(option, 0, INT_MAX), limits::number)))
                                : std::nullopt;
    };
    return {.winner =
                call.has("--winner") ? encounter.sideName(sideOf(call, "--winner", encounter)) : "",
            .isDraw = call.has("--draw"),
            .rounds = {rounds("--min-rounds"), rounds("--max-rounds")},
            .event = patternOf(call, encounter, "--event", "--"),
            .times = static_cast<int>(call.numberOr("--times", 1, 1, limits::number)),
            .inARow = call.has("--in-a-row"),
            .withoutEvent = call.has("--without"),
            .after = patternOf(call, encounter, "--after", "--after-")};
}

std::vector<Argument> argumentsOfCondition()
{
    std::vector<Argument> all{
        {"--winner", "This side wins", "SIDE"},
        {"--draw", "Nobody wins"},
        {"--min-rounds", "It lasts at least so long", "N"},
        {"--max-rounds", "It lasts at most so long", "N"},
        {"--event", "This happens: " + joined(archive::spellings(archive::Tag<EventKind>()), ", "),
         "EVENT"}};
    const auto addParts = [&](const std::string &prefix) {
        for (const Argument &part : partsOfEvent())
            all.push_back({prefix + part.name, part.help, part.valueName});
    };
    addParts("--");
    appendAll(all,
              std::vector<Argument>{
                  {"--times", "at least so often (1)", "N"},
                  {"--in-a-row", "in successive attacks of one fighter"},
                  {"--without", "The event does not happen"},
                  {"--after", "This happens first, and only what follows it counts", "EVENT"}});
    addParts("--after-");
    return all;
}

Status find(Call &call)
{
    constexpr std::uint64_t usualFights = 1'000'000;
    const SearchRequest request{call.number("--seed"), call.numberOr("--from", 0),
                                call.numberOr("--fights", usualFights, 1, limits::fights)};
    Encounter encounter = encounterOf(call);
    const FightCondition condition = conditionOf(call, encounter);
    const HowOften often =
        howOften(encounter, condition, Effort::thorough(), ProgressLine().progress());
    const auto index = often.cannotBeMet()
                           ? std::nullopt
                           : findFight(encounter, condition, request, ProgressLine().progress());
    const Json json{{"found", index.has_value()}, {"chance", howOftenJson(often)}};
    if (!index)
        return call.answer(json, (often.cannotBeMet() ? ""
                                                      : format("None of {} fights is like that.\n",
                                                               showCount(request.fights)))
                                     + showHowOften(often) + '\n');
    Call::say(showHowOften(often));
    return answerWithFight(call, logFight(std::move(encounter), {request.seed, *index}), json,
                           Status::Done, condition);
}

} // namespace

Commands fightCommands()
{
    const Argument viewpoint{"--seen-by", "Narrate as this fighter sees it", "NAME"};
    const Argument record{"--record", "Write a replay of the fight", "FILE"};
    std::vector<Argument> ofFind{scenarioArgument, seedArgument, modeArgument};
    appendAll(ofFind, argumentsOfCondition());
    appendAll(ofFind, std::vector<Argument>{{"--from", "The first fight to look at (0)", "I"},
                                            {"--fights", "How many to look at (1,000,000)", "N"},
                                            viewpoint,
                                            record});
    return {{"",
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
            {"", "find",
             "Show the first fight of a seed that meets a condition, and how often one does",
             ofFind, find}};
}

} // namespace skillwright::cli
