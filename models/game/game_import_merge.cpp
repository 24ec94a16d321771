#include "models/game/game_import.h"

#include "engine/skills/unsent.h"

/// How a reading is brought together with what staff have here.
namespace skillwright {
namespace {

/// Staff's Curr or Max, where together with the game's other value it puts a skill above its Max.
/// Such a conflict finds the value that it expected.
std::vector<Conflict> overshoots(const Changes &unsent, const Character &own,
                                 const Character &theirs)
{
    std::vector<Conflict> conflicts;
    for (const Change &change : unsent) {
        const bool isMax = change.path.back() == keyFor(Field::Max);
        if (change.path.size() != 3 || (!isMax && change.path.back() != keyFor(Field::Curr)))
            continue;
        const SkillRow &ours = *own.skills.find(change.path[1]);
        const SkillRow *inGame = theirs.skills.find(change.path[1]);
        const auto alsoSets = [&](const Change &other) {
            return other.path
                   == std::vector<std::string>{
                       "skills", ours.skill, std::string(keyFor(isMax ? Field::Curr : Field::Max))};
        };
        if (inGame && ours.curr <= ours.values.max && inGame->curr <= inGame->values.max
            && (isMax ? inGame->curr > ours.values.max : ours.curr > inGame->values.max)
            && std::ranges::none_of(unsent, alsoSets))
            conflicts.push_back({change, change.before});
    }
    return conflicts;
}

} // namespace

GameImport::Winner GameImport::winnerOf(const Entry &entry, const Conflict &conflict) const
{
    const auto chosen = m_choices.find({entry.revision.before.id, conflict.change.path});
    return chosen == m_choices.end() ? m_winner : chosen->second;
}

/// Lays the changes that staff have not yet sent over what the game has now.
void GameImport::mergeInto(Entry &entry, Character own, Character theirs) const
{
    GameLink link = *std::exchange(theirs.game, own.game);
    Character base = asInGame(own);
    const Changes asSaved = changesBetween(base, own);
    if (hasUnsentChanges(own))
        followIntents(base.skills, own.skills, theirs.skills, entry.raises);
    Changes unsent = changesBetween(base, own);
    if (!unsent.empty())
        entry.conflicts = conflictsOf(theirs, unsent);
    for (const Conflict &conflict : overshoots(unsent, own, theirs)) {
        if (std::ranges::count(entry.conflicts, conflict.change, &Conflict::change) > 0)
            continue;
        entry.conflicts.push_back(conflict);
        if (winnerOf(entry, conflict) == Winner::Neither) {
            const SkillRow &known = *base.skills.find(conflict.change.path[1]);
            SkillRow &row = theirs.skills[theirs.skills.positionOf(known.skill)];
            row.curr = known.curr;
            row.values.max = known.values.max;
        }
    }
    Changes undecided;
    for (const Conflict &conflict : entry.conflicts) {
        if (winnerOf(entry, conflict) == Winner::Game)
            std::erase(unsent, conflict.change);
        else if (winnerOf(entry, conflict) == Winner::Neither)
            undecided.push_back({conflict.change.path, conflict.found, conflict.change.before});
    }
    for (const Change &change : asSaved) {
        const auto lost = std::ranges::find(entry.conflicts, change.path,
                                            [](const Conflict &each) { return each.change.path; });
        // To take back one move by itself could put a skill under its own branch.
        if (lost != entry.conflicts.end() && winnerOf(entry, *lost) == Winner::Game
            && change.path.back() != "parent")
            entry.dropped.push_back(change);
    }
    entry.hasOpenConflicts = !undecided.empty();
    Character &after = entry.revision.after;
    after = unsent.empty() ? theirs : merged(theirs, unsent, base);
    if (!unsent.empty())
        openOverdue(after.skills, base.skills, own.skills);
    // An undecided value is still expected to be the old one, so that no patch overwrites it.
    const Character known = undecided.empty() ? theirs : withChanges(theirs, undecided, base);
    for (const Change &change : undecided) {
        const std::string &skill = change.path.back() == "timer_ends" ? change.path[1] : "";
        if (const GameRow *old = base.game->rows.find(skill))
            link.rows[skill] = *old;
    }
    after.game = withValuesOf(known, std::move(link));
}

/// For a first reading, and for one that seems older than the last: nothing says which is right.
void GameImport::askBeforeOverwriting(Entry &entry, const Character &own, const Character &theirs,
                                      const Changes &lost) const
{
    Changes kept;
    for (const Change &change : lost) {
        const Winner winner = winnerOf(entry, {change, change.before});
        entry.hasOpenConflicts |= winner == Winner::Neither;
        if (winner == Winner::Staff)
            kept.push_back(change);
    }
    if (!entry.hasOpenConflicts && kept.empty()) {
        mergeInto(entry, own, theirs);
        entry.hasOpenConflicts = false;
    } else if (!entry.hasOpenConflicts) {
        entry.revision.after = withChanges(theirs, kept, own);
    } else {
        entry.patchesAfter = entry.patchesBefore;
        entry.notes
            << (own.game
                    ? tr("This reading lacks changes that the game is known to have had, so it may "
                         "be an older copy. "
                         "Nothing of it is taken until you choose whose values stand.")
                    : tr("It has not been read before, and the game's values would replace some "
                         "here. "
                         "Nothing is taken until you choose whose values stand. If the two are "
                         "different characters, rename this one first."));
    }
    entry.isAllOrNothing = true;
    entry.conflicts.clear();
    for (const Change &change : lost)
        entry.conflicts.push_back({change, change.before});
}

} // namespace skillwright
