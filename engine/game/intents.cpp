#include "engine/game/intents.h"

#include "engine/skills/branching.h"

#include <algorithm>
#include <map>

namespace skillwright {

namespace {

SkillRow &rowIn(SkillTree &tree, const std::string &skill)
{
    return tree[tree.positionOf(skill)];
}

/// Takes what the game has of a row as known, so that staff's value replaces it.
void catchUp(SkillRow &known, const SkillRow &inGame)
{
    known.curr = inGame.curr;
    known.timerEnds = inGame.timerEnds;
}

/// A skill that staff took out, by the one that they put in its very place.
std::map<std::string, std::string> swapsIn(const SkillTree &base, const SkillTree &own)
{
    std::map<std::string, std::string> swaps;
    const auto placeOf = [&](const SkillTree &tree, int position) {
        const auto asInBase = [&](const std::string &skill) {
            return swaps.contains(skill) ? swaps.at(skill) : skill;
        };
        const std::vector<int> siblings = tree.childrenOf(tree.parentOf(position));
        const auto itself = std::ranges::find(siblings, position);
        return std::pair(asInBase(tree.parentSkillOf(position)),
                         itself == siblings.begin() ? ""
                                                    : asInBase(tree[*std::prev(itself)].skill));
    };
    std::map<std::pair<std::string, std::string>, std::string> vacated;
    for (int position = 0; position < base.size(); ++position) {
        if (!own.find(base[position].skill))
            vacated[placeOf(base, position)] = base[position].skill;
    }
    for (int position = 0; position < own.size() && !vacated.empty(); ++position) {
        if (base.find(own[position].skill))
            continue;
        if (const auto old = vacated.extract(placeOf(own, position)))
            swaps[own[position].skill] = old.mapped();
    }
    return swaps;
}

void carryOver(SkillRow &swapped, const SkillRow &old, const SkillRow &inGame)
{
    const bool keepsProgress = swapped.values.st == old.values.st && swapped.curr >= old.curr;
    if (!keepsProgress) {
        if (inGame.isKnown() && !old.isKnown() && !swapped.isKnown() && !swapped.held)
            swapped.curr = swapped.values.st;
        return;
    }
    for (const Field field : templateFields) {
        if (swapped.get(field) == old.get(field))
            swapped.set(field, inGame.get(field));
    }
    if (swapped.timerEnds == old.timerEnds)
        swapped.timerEnds = inGame.timerEnds;
    if (swapped.held && !swapped.isKnown())
        return;
    const Hundredths most = std::max({swapped.values.max, swapped.curr, inGame.curr});
    swapped.curr = old.isKnown() ? std::min(inGame.curr + (swapped.curr - old.curr), most)
                                 : std::max(swapped.curr, inGame.curr);
}

void followSwaps(SkillTree &base, SkillTree &own, const SkillTree &inGame)
{
    for (const auto &[added, removed] : swapsIn(base, own)) {
        const SkillRow *now = inGame.find(removed);
        if (!now || inGame.find(added))
            continue;
        const int position = base.positionOf(removed);
        carryOver(rowIn(own, added), base[position], *now);
        base[position].values = now->values;
        // Any branches that leave with it go too, whatever has become of them.
        for (int each = position; each < base.endOfBranch(position); ++each) {
            if (const SkillRow *there = inGame.find(base[each].skill);
                there && !own.find(there->skill))
                catchUp(base[each], *there);
        }
    }
}

/// A hold that comes late closes the skill again, and whatever has opened through it.
void followHolds(SkillTree &base, const SkillTree &own, const SkillTree &inGame)
{
    for (int position = 0; position < own.size(); ++position) {
        const SkillRow *old = base.find(own[position].skill);
        if (!old || !own[position].held || own[position].isKnown()
            || (old->held && !old->isKnown()))
            continue;
        for (int each = position; each < own.endOfBranch(position); ++each) {
            const std::string &skill = own[each].skill;
            if (!own[each].isKnown() && base.find(skill) && inGame.find(skill))
                catchUp(rowIn(base, skill), *inGame.find(skill));
        }
    }
}

void addUpRaises(SkillRow &own, SkillRow &old, const SkillRow &inGame)
{
    // The same value on both sides is one request that has been granted twice.
    const auto haveRisenApart = [](Hundredths before, Hundredths one, Hundredths other) {
        return one > before && other > before && one != other;
    };
    if (haveRisenApart(old.values.max, own.values.max, inGame.values.max)) {
        own.values.max = inGame.values.max + (own.values.max - old.values.max);
        old.values.max = inGame.values.max;
    }
    if (haveRisenApart(old.curr, own.curr, inGame.curr)) {
        const Hundredths max =
            own.values.max == old.values.max ? inGame.values.max : own.values.max;
        const Hundredths higher = std::max(own.curr, inGame.curr);
        // Both sides may have opened it, which is no gain to count twice.
        own.curr = old.isKnown()
                       ? std::min(inGame.curr + (own.curr - old.curr), std::max(max, higher))
                       : higher;
        old.curr = inGame.curr;
    }
}

} // namespace

void followIntents(SkillTree &base, SkillTree &own, const SkillTree &inGame, Raises raises)
{
    followSwaps(base, own, inGame);
    followHolds(base, own, inGame);
    for (int position = 0; raises == Raises::AddUp && position < own.size(); ++position) {
        if (const std::string &skill = own[position].skill; base.find(skill) && inGame.find(skill))
            addUpRaises(own[position], rowIn(base, skill), *inGame.find(skill));
    }
}

void openOverdue(SkillTree &merged, const SkillTree &base, const SkillTree &own)
{
    for (int position = 0; position < merged.size(); ++position) {
        const SkillRow *ours = own.find(merged[position].skill);
        const SkillRow *old = base.find(merged[position].skill);
        const std::string parent = merged.parentSkillOf(position);
        if (ours && (!old || old->values != ours->values || old->held != ours->held)
            && merged.currOf(parent) > own.currOf(parent))
            openIfDue(merged, position);
    }
}

} // namespace skillwright
