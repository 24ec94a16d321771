#include "engine/skills/sandbox.h"

#include "engine/checks/checks.h"
#include "engine/combat/narration.h"
#include "engine/combat/resolver.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"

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
{}

Sandbox::Lines Sandbox::report(const Gain &gain) const
{
    const std::string name = m_content.skills.nameOf(gain.skill);
    Lines lines = playerMessages(gain, m_content.rules().wording, m_content.skills);
    lines.push_back(gain.gained() ? format("[{} rises from {} to {}]", name, gain.from, gain.to)
                                  : format("[No gain in {}: {}]", name, describe(*gain.refused)));
    return lines;
}

Sandbox::Lines Sandbox::check(const std::string &skill, int modifier)
{
    const int die = m_content.rules().die;
    std::vector<Modifier> terms{
        {m_content.skills.nameOf(skill), m_character.skills.currOf(skill).whole()}};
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
    return report(m_trainer.exercise(m_character, skill, outcome, now()));
}

Sandbox::Lines Sandbox::teach(const std::string &skill, const Character &teacher)
{
    return report(m_trainer.teach(m_character, teacher, skill, now()));
}

Sandbox::Lines Sandbox::wait(std::chrono::seconds time)
{
    if (time.count() < 0)
        throw Error("The clock only moves forward");
    m_elapsed += time;
    return {format("[{} pass]", showDuration(time))};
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
