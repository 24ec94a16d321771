#include "engine/combat/arena.h"

#include "engine/core/lists.h"

namespace skillwright {

std::vector<FighterGain> Arena::learnFromAttack(ActionKey action, int move, int foe,
                                                const StrikeResult &result, bool felled)
{
    std::vector<Use> uses;
    const auto addCheck = [&](const Formula &formula, int user, const std::string &skill,
                              std::optional<int> opponent, bool succeeded) {
        uses.push_back({user, skill, succeeded});
        for (const std::string &named : formula.ownSkills()) {
            if (named != skill)
                uses.push_back({user, named, succeeded});
        }
        if (opponent) {
            for (const std::string &named : formula.foeSkills())
                uses.push_back({*opponent, named, !succeeded});
        }
    };
    const PreparedMove &used = m_fighters[action.actor].moves[move];
    addCheck(m_toHit, action.actor, used.move.skill,
             used.move.heals ? std::nullopt : std::optional(foe), result.hit.succeeded());
    if (felled)
        uses.front().felled = &m_characters[foe];
    if (result.contested)
        addCheck(m_defence, foe, used.against[foe].defenceSkill, action.actor, !result.landed);
    return exercise(uses, action.round);
}

std::vector<FighterGain> Arena::learnFromOffHand(ActionKey action, bool succeeded)
{
    return learnFromCheck(action, m_encounter.rules.combat.dualWieldSkill, succeeded);
}

std::vector<FighterGain> Arena::learnFromCheck(ActionKey action, const std::string &skill,
                                               bool succeeded)
{
    return exercise({{action.actor, skill, succeeded}}, action.round);
}

std::vector<FighterGain> Arena::learnFromFelling(int fighter, const std::string &skill, int foe)
{
    std::vector<FighterGain> gains;
    take(fighter, m_trainer.rewardFelling(m_characters[fighter], skill, m_characters[foe]), gains);
    return gains;
}

std::vector<FighterGain> Arena::exercise(const std::vector<Use> &uses, int round)
{
    const Instant now = timeOf(round);
    std::vector<FighterGain> gains;
    for (const Use &use : uses) {
        Character &user = m_characters[use.fighter];
        const Outcome outcome = use.succeeded ? Outcome::Success : Outcome::Failure;
        take(use.fighter, m_trainer.exercise(user, use.skill, outcome, now, use.felled), gains);
    }
    return gains;
}

void Arena::take(int fighter, Gain gain, std::vector<FighterGain> &gains)
{
    if (!gain.gained() && gain.parts == Parts())
        return;
    // Formulas and ranks see only whole parts, so most gains move no number.
    if (gain.to.whole() != gain.from.whole() || !gain.branched.empty() || gain.changesFormulas) {
        prepareAround(fighter);
        appendOnce(m_changed, fighter);
    }
    gains.push_back({fighter, std::move(gain)});
}

} // namespace skillwright
