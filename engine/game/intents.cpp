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

/// Whether the new row has the old one's values, but for what staff may then have changed.
bool keepsProgress(const SkillRow &swapped, const SkillRow &old)
{
    const bool hasSameSt = swapped.values.st == old.values.st;
    const bool hasSameCurr = swapped.curr == old.curr && old.isKnown();
    return swapped.curr >= old.curr
           && ((hasSameSt && swapped.values.max >= old.values.max)
               || (hasSameCurr && swapped.curr != swapped.values.st));
}

/// Whether it plainly does not: it is closed as the old one was, or has gone back to its St.
bool startsAfresh(const SkillRow &swapped, const SkillRow &old)
{
    return old.isKnown() ? swapped.curr == swapped.values.st && swapped.curr != old.curr
                         : !swapped.isKnown();
}

/// A skill that staff took out, by the one that they put in its place. If that is in doubt there is
/// none, and a gain in the old skill is a conflict.
std::map<std::string, std::string> swapsIn(const SkillTree &base, const SkillTree &own)
{
    std::map<std::string, std::string> swaps;
    // Its parent, and the last of its elder siblings that both trees have.
    const auto gapOf = [&](const SkillTree &tree, int position) {
        const std::string parent = tree.parentSkillOf(position);
        std::string elder;
        for (const int sibling : tree.childrenOf(tree.parentOf(position))) {
            if (sibling < position && base.find(tree[sibling].skill)
                && own.find(tree[sibling].skill))
                elder = tree[sibling].skill;
        }
        return std::pair(swaps.contains(parent) ? swaps.at(parent) : parent, elder);
    };
    std::map<std::pair<std::string, std::string>, std::vector<const SkillRow *>> vacated;
    for (int position = 0; position < base.size(); ++position) {
        if (!own.find(base[position].skill))
            vacated[gapOf(base, position)].push_back(&base[position]);
    }
    for (int position = 0; position < own.size() && !vacated.empty(); ++position) {
        const SkillRow &row = own[position];
        if (base.find(row.skill))
            continue;
        std::vector<const SkillRow *> &gone = vacated[gapOf(own, position)];
        auto old = std::ranges::find_if(gone, [&](const SkillRow *each) {
            return each->curr == row.curr && each->values.st == row.values.st
                   && each->values.max == row.values.max;
        });
        if (old == gone.end() && gone.size() == 1
            && (keepsProgress(row, *gone[0]) || startsAfresh(row, *gone[0])))
            old = gone.begin();
        if (old != gone.end()) {
            swaps[row.skill] = (*old)->skill;
            gone.erase(old);
        }
    }
    return swaps;
}

void carryOver(SkillRow &swapped, const SkillRow &old, const SkillRow &inGame)
{
    if (!keepsProgress(swapped, old)) {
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

void addUpRaises(SkillRow &own, SkillRow &old, const SkillRow &inGame, Raises raises)
{
    // The same Max on both sides is one request that has been granted twice.
    if (own.values.max > old.values.max && inGame.values.max > old.values.max
        && own.values.max != inGame.values.max) {
        own.values.max = inGame.values.max + (own.values.max - old.values.max);
        old.values.max = inGame.values.max;
    }
    // A Curr that has reached staff's may hold their raise already: someone has made it by hand, or
    // this is a backup from before it was sent. A small rise with a new timer is the player's own.
    const bool isPlayersOwn = (raises == Raises::NeverSent && inGame.curr != own.curr)
                              || inGame.curr < own.curr || !old.isKnown()
                              || (inGame.timerEnds != old.timerEnds
                                  && inGame.curr <= old.curr + Hundredths::fromWhole(1));
    const bool hasMoved =
        inGame.curr > old.curr
        || (raises == Raises::NeverSent && inGame.isKnown() && inGame.curr < old.curr);
    if (own.curr > old.curr && hasMoved && isPlayersOwn) {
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
    for (int position = 0; raises != Raises::Conflict && position < own.size(); ++position) {
        if (const std::string &skill = own[position].skill; base.find(skill) && inGame.find(skill))
            addUpRaises(own[position], rowIn(base, skill), *inGame.find(skill), raises);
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
