#include "models/storage/character_store.h"

#include "models/history/change_rules.h"
#include "models/storage/history_tables.h"
#include "models/storage/reading_tables.h"
#include "models/strings.h"

/// How the store looks back, and works out what reverting would do.
namespace skillwright {
namespace {

/// Throws an Error if the entries were a trade, and what changed hands has moved on since.
void requireUntraded(const std::vector<HistoryEntry> &entries, const std::vector<Character> &now)
{
    Revisions made;
    for (size_t index = 0; index < entries.size(); ++index)
        made.push_back({withChanges(now[index], inverted(entries[index].changes)),
                        withChanges(now[index], entries[index].changes)});
    for (size_t index = 0; isTrade(made) && index < entries.size(); ++index) {
        if (!hasSameGoods(now[index], made[index].after))
            fail(CharacterStore::tr("The money or items of %1 have changed since, so reverting "
                                    "this would make or lose some. Revert the later changes first")
                     .arg(qs(now[index].name)));
    }
}

/// The character as the entry left it.
Character justAfter(const HistoryEntry &entry, Character character, sql::Database &database)
{
    for (const HistoryEntry &later : tables::readHistory(database, {.characterId = character.id})) {
        if (later.number == entry.number)
            break;
        character = withChanges(character, inverted(later.changes));
    }
    return character;
}

/// Moves the undoing of a raise or a swap on by what the player has gained since, which is then
/// kept and is no conflict.
Changes keepingGains(Changes undoing, const HistoryEntry &entry, const Character &now,
                     sql::Database &database)
{
    auto gains = tables::readGains(database, entry.signature.at, now.id);
    if (gains.empty())
        return undoing;

    // As the entry left it, and as reverting would have then.
    Character left = withChanges(now, inverted(undoing));
    std::map<std::string, Hundredths> gained;
    for (const PlayersGain &gain : gains[now.id]) {
        if (gain.before >= left.skills.currOf(gain.skill))
            gained[gain.skill] = gained[gain.skill] + (gain.after - gain.before);
    }
    Character undone = withChanges(left, undoing);
    for (int position = 0; position < left.skills.size(); ++position) {
        SkillRow &row = left.skills[position];
        const SkillRow *today = now.skills.find(row.skill);
        if (!today)
            continue;
        const Hundredths rise = today->curr - row.curr;
        if (rise == Hundredths() && gained[row.skill].isPositive()
            && undone.skills.currOf(row.skill) != row.curr)
            fail(CharacterStore::tr("Change %1 has been taken back already. Doing so again would "
                                    "take the player's gains")
                     .arg(entry.number));
        if (rise != Hundredths() && rise != gained[row.skill])
            return undoing; // not all the player's doing
        if (const int there = undone.skills.positionOf(row.skill);
            there != SkillTree::none && rise.isPositive() && undone.skills[there].isKnown()) {
            undone.skills[there].curr = undone.skills[there].curr + rise;
            row.curr = today->curr;
        }
    }
    followIntents(left.skills, undone.skills, now.skills, Raises::Conflict);
    return changesBetween(left, undone);
}

bool movesGoods(const HistoryEntry &entry)
{
    return std::ranges::any_of(entry.changes, [](const Change &change) {
        return change.path.front() == "equipment"
               || ChangeRules::inAny(&ChangeRules::isOfGoods, change);
    });
}

/// What was paid for, in money or in points, must not come apart from its price.
bool canComeApart(const HistoryEntry &entry)
{
    return std::ranges::none_of(entry.changes, [&](const Change &change) {
        return ChangeRules::inAny(&ChangeRules::isInseparable, change)
               || (entry.characterCount > 1 && change.path.front() == "equipment");
    });
}

} // namespace

std::vector<HistoryEntry> CharacterStore::history(const HistoryQuery &query)
{
    std::vector<HistoryEntry> entries;
    m_database.read(
        [&](sql::Database &database) { entries = tables::readHistory(database, query); });
    return entries;
}

Character CharacterStore::asOf(const QString &idOrName, Instant time)
{
    Character character;
    m_database.read([&](sql::Database &database) {
        character = find(database, idOrName, true);
        // Back in the order stored, since the clocks of two machines need not agree.
        for (const HistoryEntry &entry :
             tables::readHistory(database, {.characterId = character.id})) {
            if (entry.signature.at <= time)
                break;
            if (entry.isCreation)
                fail(tr("%1 did not exist until %2")
                         .arg(qs(character.name), localTime(entry.signature.at)));
            character = withChanges(character, inverted(entry.changes));
        }
    });
    return character;
}

Reversal CharacterStore::reversalOf(std::int64_t number)
{
    Reversal reversal;
    m_database.read([&](sql::Database &database) {
        const std::vector<HistoryEntry> entries = tables::readHistory(database, {.number = number});
        if (entries.empty())
            fail(tr("There is no change number %1").arg(number));
        std::vector<Character> now;
        for (const HistoryEntry &entry : entries) {
            const Character current = now.emplace_back(find(database, qs(entry.characterId), true));
            for (const ChangeRules *system : ChangeRules::all())
                system->requireUnspent(entry, current,
                                       [&] { return justAfter(entry, current, database); });
            Changes undoing = keepingGains(inverted(entry.changes), entry, current, database);
            for (const Conflict &conflict : conflictsOf(current, undoing)) {
                // What has been learned of the game since then is still true.
                if (isOfGameLink(conflict.change)
                    || ChangeRules::inAny(&ChangeRules::stays, conflict.change, current))
                    std::erase(undoing, conflict.change);
                else
                    reversal.overwritten.push_back(conflict);
            }
            // With later changes in play, the old values may make a branch due.
            const std::vector<HistoryEntry> latest =
                tables::readHistory(database, {.characterId = current.id, .most = 1});
            const bool isLatest = !latest.empty() && latest.front().number == number;
            Character reverted =
                isLatest ? withChanges(current, undoing) : merged(current, undoing, {});
            reverted.deleted |= entry.isCreation;
            if (reverted != current)
                reversal.revisions.push_back({current, std::move(reverted)});
        }
        if (std::ranges::any_of(entries, movesGoods))
            requireUntraded(entries, now);
    });
    for (const ChangeRules *system : ChangeRules::all())
        system->widen(reversal.revisions, *this);
    return reversal;
}

Reversal CharacterStore::reversalOf(const HistoryEntry &entry, const Changes &part)
{
    if (!canComeApart(entry))
        fail(
            tr("Change %1 involves money, points or a party, so it can only be reverted as a whole")
                .arg(entry.number));
    const Character current = load(qs(entry.characterId));
    Changes undoing;
    m_database.read([&](sql::Database &database) {
        undoing = keepingGains(inverted(part), entry, current, database);
    });
    Reversal reversal{.overwritten = conflictsOf(current, undoing)};
    if (Character reverted = merged(current, undoing, {}); reverted != current)
        reversal.revisions.push_back({current, std::move(reverted)});
    return reversal;
}

} // namespace skillwright
