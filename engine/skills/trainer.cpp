#include "engine/skills/trainer.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <cmath>

namespace skillwright {
namespace {

std::optional<NoGain> obstacle(const SkillRow *row, Hundredths amount, Instant now)
{
    if (!row || !row->isKnown())
        return NoGain::NotKnown;
    if (row->curr >= row->values.max)
        return NoGain::AtMax;
    if (row->timerRuns(now))
        return NoGain::TimerRuns;
    if (!amount.isPositive())
        return NoGain::WorthNothing;
    return std::nullopt;
}

} // namespace

FormulaInputs inputsFor(const Character &self, const std::string &skill, const Ladders &ladders)
{
    const Hundredths curr = self.skills.currOf(skill);
    return {.self = &self,
            .skill = curr.whole(),
            .rank = ladders.rankOf(skill, curr).value_or(0),
            .skillId = skill};
}

Trainer::Trainer(const Rules &rules, const Catalogue &catalogue, const Ladders &ladders)
    : m_rules(rules)
    , m_catalogue(catalogue)
    , m_ladders(ladders)
    , m_delay(gainDelayFormula, rules, catalogue)
{
    for (const TrainingHooks::Make make : ruleSystems().all<TrainingHooks::Make>()) {
        if (std::unique_ptr<TrainingHooks> hooks = make(rules, catalogue, ladders))
            m_hooks.push_back(std::move(hooks));
    }
}

GainRule Trainer::ruleFor(const std::string &skill, Outcome outcome) const
{
    GainRule rule = m_rules.gain[outcome];
    if (const SkillDefinition *definition = m_catalogue.find(skill)) {
        if (const SkillGroup *group = m_rules.group(definition->group))
            rule = group->gain[outcome].over(rule);
        rule = definition->isPerk ? GainRule() : definition->gain[outcome].over(rule);
    }
    return rule;
}

std::chrono::seconds Trainer::delayFor(const Character &character, const std::string &skill,
                                       Outcome outcome)
{
    FormulaInputs inputs = inputsFor(character, skill, m_ladders);
    inputs.hours = ruleFor(skill, outcome).hours;
    return std::chrono::seconds(std::llround(std::max(m_delay.exact(inputs), 0.0) * 3600));
}

Gain Trainer::exercise(Character &character, const std::string &skill, Outcome outcome, Instant now,
                       const Character *felled)
{
    for (const auto &hooks : m_hooks)
        hooks->begin(character, skill, felled);
    Gain gain = raise(character, skill, outcome, now);
    for (const auto &hooks : m_hooks)
        hooks->finish(gain, character, outcome);
    return gain;
}

Gain Trainer::rewardFelling(Character &character, const std::string &skill, const Character &felled)
{
    const Hundredths curr = character.skills.currOf(skill);
    Gain gain{.skill = skill, .refused = NoGain::WorthNothing, .from = curr, .to = curr};
    for (const auto &hooks : m_hooks)
        hooks->rewardFelling(gain, character, felled);
    return gain;
}

Gain Trainer::raise(Character &character, const std::string &skill, Outcome outcome, Instant now)
{
    SkillTree &tree = character.skills;
    const Hundredths amount = ruleFor(skill, outcome).amount;
    const Hundredths curr = tree.currOf(skill);
    Gain gain{.skill = skill,
              .refused = obstacle(tree.find(skill), amount, now),
              .from = curr,
              .to = curr};
    if (gain.refused && curr.isPositive() && m_ladders.of(skill).isPerk)
        gain.refused = NoGain::Perk;
    if (gain.refused)
        return gain;

    // The delay comes first: if its formula fails, the character is as it was.
    const std::chrono::seconds delay = delayFor(character, skill, outcome);
    const int position = tree.positionOf(skill);
    SkillRow &row = tree[position];
    gain.to = row.curr = std::min(curr + amount, row.values.max);
    row.timerEnds = now + delay;
    gain.branched = branchFrom(tree, position);
    return gain;
}

Gain Trainer::teach(Character &pupil, const Character &teacher, const std::string &skill,
                    Instant now)
{
    if (teacher.skills.currOf(skill) <= pupil.skills.currOf(skill)) {
        throw Error(tr("{} cannot teach {} to {}: a teacher needs a Curr above {}, and has {}",
                       teacher.name, m_catalogue.nameOf(skill), pupil.name,
                       pupil.skills.currOf(skill), teacher.skills.currOf(skill)));
    }
    return exercise(pupil, skill, Outcome::Teach, now);
}

std::string gainMessage(const std::string &skill, const Wording &wording,
                        const Catalogue &catalogue)
{
    return fillPlaceholders(wording.gained, {{"skill", catalogue.nameOf(skill)}});
}

std::string branchMessage(const Branching &branching, const Wording &wording,
                          const Catalogue &catalogue)
{
    return fillPlaceholders(wording.branched, {{"parent", catalogue.nameOf(branching.parent)},
                                               {"skill", catalogue.nameOf(branching.skill)}});
}

std::vector<std::string> playerMessages(const Gain &gain, const Wording &wording,
                                        const Catalogue &catalogue)
{
    if (!gain.gained())
        return {};
    std::vector<std::string> messages{gainMessage(gain.skill, wording, catalogue)};
    for (const Branching &branching : gain.branched)
        messages.push_back(branchMessage(branching, wording, catalogue));
    return messages;
}

std::vector<std::string> Trainer::tell(const Gain &gain, bool forStaff) const
{
    std::vector<std::string> lines = playerMessages(gain, m_rules.wording, m_catalogue);
    if (const std::string name = m_catalogue.nameOf(gain.skill); forStaff)
        lines.push_back(gain.gained() ? tr("[{} rises from {} to {}]", name, gain.from, gain.to)
                                      : tr("[No gain in {}: {}]", name, describe(*gain.refused)));
    for (const auto &hooks : m_hooks)
        hooks->tell(lines, gain, forStaff);
    return lines;
}

std::string_view describe(NoGain reason)
{
    switch (reason) {
    case NoGain::NotKnown:
        return tr("the skill is not known");
    case NoGain::AtMax:
        return tr("the skill is at its Max");
    case NoGain::TimerRuns:
        return tr("its timer is still running");
    case NoGain::Perk:
        return tr("it is a perk, which does not grow");
    case NoGain::WorthNothing:
        break;
    }
    return tr("the gain rule gives 0 for this outcome");
}

} // namespace skillwright
