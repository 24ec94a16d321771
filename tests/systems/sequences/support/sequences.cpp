#include "tests/systems/sequences/support/sequences.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/narration.h"
#include "systems/sequences/engine/design/from_rounds.h"

namespace skillwright::testing {

using namespace sequences;

namespace {

std::string pick(const std::vector<std::string> &options)
{
    return options[randomBelow(countOf(options))];
}

std::string randomFormula(int depth)
{
    if (depth == 0 || randomBelow(3) == 0)
        return pick({"a",           "b",           "a",
                     "b",           "c",           "c.roll",
                     "1",           "2",           "3",
                     "stamina",     "foe.stamina", "rest",
                     "stance.wild", "health",      "foe.health",
                     "ally.health", "injury",      "depth",
                     "skill / 4",   "(round > 2)", "(health < 5)",
                     "foe.armour"});
    const std::string one = randomFormula(depth - 1);
    const std::string other = randomFormula(depth - 1);
    return fmt::format(fmt::runtime(pick({"({} + {})", "({} - {})", "({} >= {})", "({} == {})",
                                          "min({}, {})", "max({}, {})", "({} && {})",
                                          "({} / 2 + {})", "square({}, {})", "({} ? 2 : {})"})),
                       one, other);
}

Steps randomSteps(int nesting)
{
    using enum StepKind;
    Steps steps;
    for (int count = 1 + randomBelow(3); count > 0; --count) {
        const auto bounded = [](int most) {
            return format("min(max({}, 0), {})", randomFormula(2), most);
        };
        const Who who = static_cast<Who>(randomBelow(3));
        const std::string name = pick({"a", "b"});
        switch (randomBelow(nesting < 2 ? 14 : 11)) {
        case 0:
            steps.push_back(
                {.kind = Roll, .subject = name, .dice = pick({"1d4", "2d3-2", "weapon"})});
            break;
        case 1:
            steps.push_back(
                {.kind = RollBetween, .subject = name, .formula = "1", .upTo = bounded(4)});
            break;
        case 2:
            steps.push_back(
                {.kind = Check, .subject = "c", .formula = randomFormula(1), .dice = "1d4"});
            break;
        case 3:
            steps.push_back({.kind = Let, .subject = name, .formula = bounded(9)});
            break;
        case 4:
            steps.push_back(
                {.kind = Harm, .formula = bounded(6), .who = randomBelow(4) == 0 ? who : Who::Foe});
            break;
        case 5:
            steps.push_back({.kind = Heal, .formula = bounded(2), .who = who});
            break;
        case 6:
            steps.push_back(
                {.kind = Set,
                 .subject = pick({"stamina", "foe.stamina"}),
                 .formula = pick({"max(stamina - 1, 0)", "min(stamina + c, 5)", bounded(3)})});
            break;
        case 7:
            steps.push_back(randomBelow(2) == 0
                                ? Step{.kind = Set, .subject = "rest", .formula = "2"}
                                : Step{.kind = Set, .subject = "stance", .choice = "wild"});
            break;
        case 8:
            steps.push_back({.kind = Say,
                             .subject = "{self} has {a}.",
                             .countsAs = static_cast<CountsAs>(randomBelow(3))});
            break;
        case 9:
            steps.push_back({.kind = nesting == 0          ? Say
                                     : randomBelow(4) == 0 ? Flee
                                                           : Stop,
                             .subject = nesting == 0 ? "Ha!" : ""});
            break;
        case 10:
            steps.push_back({.kind = If,
                             .formula = "depth < 2",
                             .then = {{.kind = Do,
                                       .subject = "blow",
                                       .who = randomBelow(2) == 0 ? Who::Foe : Who::Self,
                                       .hand = static_cast<Hand>(randomBelow(3)),
                                       .against = static_cast<Against>(randomBelow(3))}}});
            break;
        default:
            steps.push_back({.kind = If,
                             .formula = randomFormula(2),
                             .then = randomSteps(nesting + 1),
                             .otherwise = randomBelow(2) == 0
                                              ? std::optional(randomSteps(nesting + 1))
                                              : std::nullopt});
        }
    }
    return steps;
}

/// It gives each of the names somewhere, and is likely to wound.
SystemRecord randomSequence(const std::string &id)
{
    using enum StepKind;
    Steps steps{{.kind = Roll, .subject = "a", .dice = "1d4-1"}};
    appendAll(steps, randomSteps(0));
    appendAll(steps,
              Steps{{.kind = Harm, .formula = "a"},
                    {.kind = If,
                     .formula = "a == 1",
                     .then = {{.kind = Let, .subject = "b", .formula = "2"},
                              {.kind = Check, .subject = "c", .formula = "2", .dice = "1d3"}}}});
    appendAll(steps, randomSteps(1));
    return {.id = id, .name = id, .parts = Parts::of(Sequence{.steps = std::move(steps)})};
}

} // namespace

Content sequenceSample(const std::string &steps)
{
    Content content = sampleContent();
    fightBy(content, {},
            {"turn",
             {{"stance", "Stance", {"calm", "wild"}},
              {"stamina", "Stamina", {}, "str / 2"},
              {.id = "rest", .countsDown = true}},
             {{"row", "", {{{3, 5, 8}}}}, {"square", "", {{{1, 2}, {3, 4}}, false}}}});
    putSequence(content, "turn", steps);
    content.items.update("sabre",
                         [](Item &item) { item.parts.get<ItemNumbers>().numbers = {{"edge", 2}}; });
    content.items.update("jerkin",
                         [](Item &item) { item.parts.get<ItemNumbers>().numbers = {{"edge", 5}}; });
    return content;
}

void putSequence(Content &content, const std::string &id, const std::string &steps,
                 const std::string &more)
{
    put(content, sequenceKind, id,
        format("{{'name': '{}', {}'steps': [{}]}}", asSentence(id), more.empty() ? "" : more + ", ",
               steps));
}

std::vector<std::string> narrationOf(const LoggedFight &fight, std::optional<int> viewpoint)
{
    std::vector<std::string> lines;
    for (const Event &event : fight.log.events) {
        if (isNarrated(event, viewpoint))
            lines.push_back(narrate(event, fight.encounter, fight.log, viewpoint));
    }
    return lines;
}

Encounter randomSequenceEncounter()
{
    return randomEncounter(false, [](Content &content, Scenario &scenario) {
        sometimesComingAndGoing(content, scenario);
        Records<SystemRecord> library;
        library.put(randomSequence("turn"));
        library.put(randomSequence("blow"));
        fightBy(content, library, rulesOf(sequenceSample().rules()));
        scenario.maxRounds = std::min(scenario.maxRounds, 200);
        for (Side &side : scenario.sides) {
            for (Fighter &fighter : side.fighters) {
                fighter.plan.clear();
                if (randomBelow(3) == 0)
                    fighter.parts.get<SequenceFighter>().orders = {
                        {.sequence = "blow",
                         .when = pick({"round == 2", "health < 4", "rest == 0"}),
                         .instead = randomBelow(2) == 0}};
            }
        }
    });
}

} // namespace skillwright::testing
