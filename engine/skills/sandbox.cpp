#include "engine/skills/sandbox.h"

#include "engine/checks/checks.h"
#include "engine/combat/resolver.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/named.h"
#include "engine/core/text.h"
#include "engine/experience/belongings.h"
#include "engine/experience/levels.h"
#include "engine/narration/narration.h"
#include "engine/parties/carrying.h"
#include "engine/speed/speed_formulas.h"

namespace skillwright {
namespace {

Content usable(Content content)
{
    requireUsable(content, {RecordKind::Project, {}});
    return content;
}

} // namespace

Sandbox::Sandbox(Content content, Character character, Instant start, std::uint64_t seed)
    : m_content(usable(std::move(content)))
    , m_ladders(m_content)
    , m_trainer(m_content.rules(), m_content.skills, m_ladders)
    , m_character(std::move(character))
    , m_start(start)
    , m_seed(seed)
{
    learnFromTools(m_character, m_content);
}

Sandbox::Lines Sandbox::report(const Gain &gain) const
{
    const std::string name = m_content.skills.nameOf(gain.skill);
    Lines lines = playerMessages(gain, m_content.rules().wording, m_content.skills);
    lines.push_back(gain.gained() ? format("[{} rises from {} to {}]", name, gain.from, gain.to)
                                  : format("[No gain in {}: {}]", name, describe(*gain.refused)));
    if (gain.award)
        appendAll(lines, report(*gain.award));
    return lines;
}

Sandbox::Lines Sandbox::report(const Award &award) const
{
    Lines lines{format("[{}]", describe(award, m_content.rules(), m_content.skills))};
    if (award.newLevel)
        lines.push_back(levelMessage(award, m_content.rules()));
    return lines;
}

void Sandbox::requireTool(const std::string &skill) const
{
    skillwright::requireTool(m_character, skill, m_content);
}

Sandbox::Lines Sandbox::check(const std::string &skill, int modifier)
{
    requireTool(skill);
    const int die = m_content.rules().die;
    std::vector<Modifier> terms{
        {m_content.skills.nameOf(skill), m_character.skills.currOf(skill).whole()}};
    SpeedFormulas(m_content.rules(), m_content.skills).addHelp(terms, m_character, skill);
    if (modifier != 0)
        terms.push_back({"modifier", modifier});
    KeyedDice dice(m_seed, m_checks++);
    const CheckRoll roll = rollCheck(dice, {}, Purpose::Hit, die, sumOf(terms));
    Lines lines{format("[{}: {}]", showCheck({roll.roll, roll.target, terms}, die),
                       roll.succeeded() ? "success" : "failure")};
    appendAll(lines, exercise(skill, roll.succeeded() ? Outcome::Success : Outcome::Failure));
    return lines;
}

Sandbox::Lines Sandbox::exercise(const std::string &skill, Outcome outcome)
{
    requireTool(skill);
    return report(m_trainer.exercise(m_character, skill, outcome, now()));
}

Sandbox::Lines Sandbox::teach(const std::string &skill, const Character &teacher)
{
    requireTool(skill);
    return report(m_trainer.teach(m_character, teacher, skill, now()));
}

Sandbox::Lines Sandbox::wait(std::chrono::seconds time)
{
    if (time.count() < 0)
        throw Error("The clock only moves forward");
    m_elapsed += time;
    return {format("[{} pass]", showDuration(time))};
}

void Sandbox::require(System system) const
{
    requireSystem(m_content.rules(), system);
}

void Sandbox::requireItems() const
{
    if (!m_content.rules().has(System::Locks))
        require(System::Experience);
}

const Item &Sandbox::itemCalled(const std::string &id) const
{
    requireItems();
    requireUsable(m_content, {RecordKind::Item, id});
    return *m_content.items.find(id);
}

Sandbox::Lines Sandbox::earn(const std::string &skill, Points amount)
{
    require(System::Experience);
    requireTool(skill);
    if (const std::optional<Award> award = m_trainer.awarder()->award(m_character, skill, amount))
        return report(*award);
    const SkillDefinition *definition = m_content.skills.find(skill);
    return {format("[No experience from {}: {}]", m_content.skills.nameOf(skill),
                   !m_character.skills.currOf(skill).isPositive() ? "the skill is not known"
                   : definition && !definition->category.empty()  ? "it comes to nothing"
                                                                  : "it feeds no category")};
}

Sandbox::Lines Sandbox::lose(Points amount)
{
    require(System::Experience);
    const ExperienceRules &rules = m_content.rules().experience;
    Lines lines;
    for (const auto &[category, paid] : loseExperience(m_character, amount, rules))
        lines.push_back(format("[{} loses {}, and is at level {}]", rules.find(category)->title(),
                               showCount(paid), levelIn(category, m_character, rules)));
    return lines.empty() ? Lines{"[There is nothing to lose]"} : lines;
}

Sandbox::Lines Sandbox::toolNews(const Character &before) const
{
    Lines lines;
    for (const std::string &skill : m_character.toolSkills) {
        const bool could =
            before.skills.currOf(skill).isPositive() && !lacksTool(before, skill, m_content);
        if (const bool can = !lacksTool(m_character, skill, m_content); can != could)
            lines.push_back(format("[{} can {} be used]", m_content.skills.nameOf(skill),
                                   can ? "now" : "no longer"));
    }
    return lines;
}

Sandbox::Lines Sandbox::take(const std::string &item)
{
    const Item &taken = itemCalled(item);
    if (const std::string reason = whyForbidden(taken, m_character, m_content); !reason.empty())
        throw Error(reason);
    const Character before = m_character;
    m_character.equipment.push_back(item);
    learnFromTools(m_character, m_content);
    Lines lines{format("[{} takes up {}]", m_character.name, taken.name)};
    appendAll(lines, toolNews(before));
    return lines;
}

Sandbox::Lines Sandbox::drop(const std::string &item)
{
    requireItems();
    const Character before = m_character;
    if (!takeOne(m_character.equipment, item))
        throw Error(format("{} does not carry {}", m_character.name, m_content.items.nameOf(item)));
    Lines lines{format("[{} drops {}]", m_character.name, m_content.items.nameOf(item))};
    appendAll(lines, toolNews(before));
    return lines;
}

Sandbox::Lines Sandbox::read(const std::string &scroll)
{
    require(System::Experience);
    const Item &item = itemCalled(scroll);
    if (!item.scroll)
        throw Error(format("{} is not a scroll", item.name));
    const SkillDefinition &skill = *m_content.skills.find(item.scroll->skill);
    if (m_character.skills.currOf(skill.id).isPositive()
        && !contains(m_character.toolSkills, skill.id))
        throw Error(format("{} knows {} already", m_character.name, skill.name));

    Lines lines;
    bool learns = true;
    if (const std::optional<int> chance = chanceToLearn(m_character, skill, m_content)) {
        KeyedDice dice(m_seed, m_checks++);
        const CheckRoll roll = rollCheck(dice, {}, Purpose::Hit, 100, *chance);
        learns = roll.succeeded();
        lines.push_back(format("[Learning: d100 = {} against {}]", roll.roll, roll.target));
    }
    takeOne(m_character.equipment, scroll);
    if (learns)
        learnInnately(m_character, *item.scroll);
    lines.push_back(format("[{} {} {}, and the scroll crumbles]", m_character.name,
                           learns ? "learns" : "fails to learn", skill.name));
    return lines;
}

Sandbox::Lines Sandbox::doDeed(const std::string &name)
{
    require(System::Fate);
    const int points = called(name, m_content.rules().fate.deeds, "deed").points;
    m_character.fatePoints = std::min(m_character.fatePoints + points, limits::number);
    return {format("[{}: fate points {}, to {}]", name, withSign(points), m_character.fatePoints)};
}

Sandbox::Lines Sandbox::checkByFate(const std::string &skill)
{
    require(System::Fate);
    requireTool(skill);
    if (m_character.fatePoints < 1)
        throw Error(format("{} has no fate point", m_character.name));
    Lines lines = exercise(skill, Outcome::Success);
    lines.insert(lines.begin(), format("[{}, by fate: success. Fate points left: {}]",
                                       m_content.skills.nameOf(skill), --m_character.fatePoints));
    return lines;
}

Sandbox::Lines Sandbox::tackle(Obstacle obstacle, int difficulty) const
{
    require(System::Locks);
    const std::vector<Modifier> terms = termsAgainst(obstacle, m_character, m_content);
    const int value = sumOf(terms);
    const std::string working =
        format("[{} ({}) against {}: ", value, showTerms(terms), difficulty);
    if (value >= difficulty)
        return {working
                + (obstacle == Obstacle::Lock ? "the lock opens]" : "the trap is disarmed]")};
    return {working
            + format("the {} is too hard by {}. Trying again will not help]",
                     obstacle == Obstacle::Lock ? "lock" : "trap", difficulty - value)};
}

Character Sandbox::result() const
{
    Character kept = m_character;
    for (int position = 0; position < kept.skills.size(); ++position) {
        if (SkillRow &row = kept.skills[position]; row.timerRuns(m_start))
            row.timerEnds =
                row.timerRuns(now()) ? std::optional(*row.timerEnds - m_elapsed) : std::nullopt;
    }
    return kept;
}

} // namespace skillwright
