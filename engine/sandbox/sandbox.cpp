#include "engine/sandbox/sandbox.h"

#include "engine/checks/checks.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/narration.h"
#include "engine/skills/carrying.h"
#include "engine/skills/character_rules.h"
#include "engine/skills/skill_check.h"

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
    followEquipment(m_character, m_content);
}

CheckRoll Sandbox::roll(int die, int target)
{
    KeyedDice dice(m_seed, m_checks++);
    return rollCheck(dice, {}, Purpose::Hit, die, target);
}

Sandbox::Lines Sandbox::check(const std::string &skill, int modifier)
{
    const int die = m_content.rules().die;
    std::vector<Modifier> terms = termsOfCheck(m_character, skill, m_content);
    if (modifier != 0)
        terms.push_back({trNoop("modifier"), modifier});
    const CheckRoll roll = this->roll(die, sumOf(terms));
    Lines lines{format("[{}: {}]", showCheck({roll.roll, roll.target, terms}, die),
                       roll.succeeded() ? tr("success") : tr("failure"))};
    appendAll(lines, exercise(skill, roll.succeeded() ? Outcome::Success : Outcome::Failure));
    return lines;
}

Sandbox::Lines Sandbox::exercise(const std::string &skill, Outcome outcome)
{
    requireMeans(m_character, skill, m_content);
    return m_trainer.tell(m_trainer.exercise(m_character, skill, outcome, now()), true);
}

Sandbox::Lines Sandbox::teach(const std::string &skill, const Character &teacher)
{
    requireMeans(m_character, skill, m_content);
    return m_trainer.tell(m_trainer.teach(m_character, teacher, skill, now()), true);
}

Sandbox::Lines Sandbox::wait(std::chrono::seconds time)
{
    if (time.count() < 0)
        throw Error(tr("The clock only moves forward"));
    m_elapsed += time;
    return {tr("[{} pass]", showDuration(time))};
}

void Sandbox::requireItems() const
{
    std::vector<const SystemSwitch *> systems = SystemSwitch::all();
    std::erase_if(systems, [](const SystemSwitch *system) { return !system->hasUseForItems; });
    if (systems.empty())
        throw Error(tr("No rule system has a use for items outside a fight"));
    if (std::ranges::none_of(
            systems, [this](const SystemSwitch *system) { return m_content.rules().has(system); }))
        requireSystem(m_content.rules(), *systems.front());
}

const Item &Sandbox::itemCalled(const std::string &id) const
{
    requireItems();
    requireUsable(m_content, {RecordKind::Item, id});
    return *m_content.items.find(id);
}

Sandbox::Lines Sandbox::newsOfMeans(const Character &before) const
{
    Lines lines;
    for (const SkillRow &row : m_character.skills) {
        const std::string &skill = row.skill;
        const bool could =
            before.skills.currOf(skill).isPositive() && !lacksMeans(before, skill, m_content);
        if (const bool can = row.isKnown() && !lacksMeans(m_character, skill, m_content);
            can != could)
            lines.push_back(tr("[{} can {} be used]", m_content.skills.nameOf(skill),
                               can ? tr("now") : tr("no longer")));
    }
    return lines;
}

Sandbox::Lines Sandbox::take(const std::string &item)
{
    const Item &taken = itemCalled(item);
    for (const CharacterRules *system : implementationsOf<CharacterRules>()) {
        if (const std::string reason = system->whyForbidden(taken, m_character, m_content);
            !reason.empty())
            throw Error(reason);
    }
    const Character before = m_character;
    m_character.equipment.push_back(item);
    followEquipment(m_character, m_content);
    Lines lines{tr("[{} takes up {}]", m_character.name, taken.name)};
    appendAll(lines, newsOfMeans(before));
    return lines;
}

Sandbox::Lines Sandbox::drop(const std::string &item)
{
    requireItems();
    const Character before = m_character;
    if (!takeOne(m_character.equipment, item))
        throw Error(tr("{} does not carry {}", m_character.name, m_content.items.nameOf(item)));
    Lines lines{tr("[{} drops {}]", m_character.name, m_content.items.nameOf(item))};
    appendAll(lines, newsOfMeans(before));
    return lines;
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
