#include "engine/characters/origins.h"
#include "engine/skills/merge.h"
#include "models/game/game_import.h"
#include "models/names.h"
#include "models/storage/reading_tables.h"
#include "models/strings.h"
#include <nlohmann/json.hpp>
#include <ranges>
#include <utility>

namespace skillwright {

/// What a reading tells beside the values: who changed them, what was gained, and the name.

namespace {

bool touches(const Change &change, const Departure &departure)
{
    const std::vector<std::string> &path = change.path;
    if (path.size() < 2 || path[0] != "skills" || path[1] != departure.skill)
        return false;
    return path.size() == 2
           || path[2]
                  == (departure.kind == Departure::Kind::Parent ? "parent"
                                                                : keyFor(departure.field));
}

/// Whether it gave the value that the character has now, and not one that has been replaced since.
bool explains(const Change &change, const Departure &departure, const SkillTree &tree)
{
    const bool isParent = departure.kind == Departure::Kind::Parent;
    if (!touches(change, departure) || (!isParent && departure.kind != Departure::Kind::Value))
        return touches(change, departure);
    const Json given =
        change.after.is_object()
            ? change.after.value(isParent ? "parent" : std::string(keyFor(departure.field)), Json())
            : change.after;
    const int position = tree.positionOf(departure.skill);
    if (isParent)
        return given == tree.parentSkillOf(position);
    return tree[position].get(departure.field)
           == (given.is_number() ? FieldValue(Hundredths::fromDouble(given.get<double>()))
                                 : FieldValue());
}

bool explains(const Changes &changes, const Departure &departure, const SkillTree &tree)
{
    return std::ranges::any_of(
        changes, [&](const Change &change) { return explains(change, departure, tree); });
}

/// The value is staff's, and the game does not have it yet.
bool isUnsent(const Departure &departure, const Character &character)
{
    const SkillRow *inGame =
        character.game ? character.game->skills.find(departure.skill) : nullptr;
    return departure.kind == Departure::Kind::Value && inGame
           && inGame->get(departure.field)
                  != character.skills.find(departure.skill)->get(departure.field);
}

GameFacts factsOf(sql::Database &database, const std::string &id)
{
    const std::map<std::int64_t, GameFacts> known =
        id.empty() ? std::map<std::int64_t, GameFacts>() : tables::readFacts(database, id);
    return known.empty() ? GameFacts() : known.begin()->second;
}

} // namespace

void GameImport::takeRecords(Entry &entry, const Character &known, const Character &theirs,
                             const GameObject &object, CharacterStore &store) const
{
    GameFacts &facts = entry.facts;
    store.database().read([&](sql::Database &database) { facts = factsOf(database, known.id); });
    const Instant since = std::exchange(facts.lastRead, currentInstant());
    entry.wasNeverTraced = known.id.empty() || (known.game && since == Instant());
    facts.isGone = false;
    facts.isDead = object.hasEveryAttribute ? object.isDead() : facts.isDead;
    facts.account = object.account.isEmpty() ? facts.account : object.account;
    facts.lastPlayed = std::max(facts.lastPlayed, object.lastPlayed);

    // Each skill's Curr, as far as what is on record explains it.
    std::map<std::string, Hundredths> explained;
    for (const SkillRow &row : known.game ? known.game->skills : SkillTree())
        explained[row.skill] = row.curr;
    std::map<std::string, std::string> ids;
    for (const auto &[skill, row] : theirs.game->rows)
        ids[row.name] = skill;
    entry.ledger = object.ledger;
    for (LedgerEntry &each : entry.ledger) {
        for (PlayersGain &gain : each.gains) {
            gain.skill = ids.contains(gain.skill)
                             ? ids[gain.skill]
                             : Names::find(m_content, RecordKind::Skill, qs(gain.skill))
                                   .value_or(gain.skill);
            explained[gain.skill] = gain.after;
        }
        // A change that came with no editor's record still has its author.
        if (each.signature.kind == EntryKind::Shared) {
            for (const PlayersGain &gain : std::exchange(each.gains, {}))
                each.changes.push_back({{"skills", gain.skill, "curr"},
                                        gain.before.toDouble(),
                                        gain.after.toDouble()});
        }
        for (const Change &change : each.changes) {
            const Json curr = change.path.size() == 2 && change.after.is_object()
                                  ? change.after.value("curr", Json())
                              : change.path.back() == "curr" ? change.after
                                                             : Json();
            if (change.path[0] == "skills" && curr.is_number())
                explained[change.path[1]] = Hundredths::fromDouble(curr.get<double>());
        }
    }
    for (const SkillRow &row : theirs.skills) {
        Hundredths before = explained[row.skill];
        // Without the link, a raise that the game has too may have been carried over by hand.
        if (const Hundredths raised = known.skills.currOf(row.skill);
            known.game && m_raises == Raises::Conflict && raised <= row.curr)
            before = std::max(before, raised);
        if (before.isPositive() && row.curr > before)
            entry.gains.push_back({row.skill, before, row.curr, facts.lastRead,
                                   known.game ? since : entry.ledger.at(0).signature.at});
    }
    const auto mayBeOwn = [&](const LedgerEntry &each) {
        return each.signature.author == m_account
               && std::ranges::count(entry.patchesBefore, each.patch, &SentPatch::id) == 0;
    };
    const bool isAllOthers = !entry.ledger.empty() && entry.gains.empty()
                             && std::ranges::none_of(entry.ledger, mayBeOwn);
    entry.raises = isAllOthers ? Raises::NeverSent : m_raises;
    if (entry.gains.empty() || !known.game)
        return;

    // While a conflict was open the old value was still expected, so some may be on record already.
    store.database().read([&](sql::Database &database) {
        auto recorded = tables::readGains(database, {}, known.id);
        for (PlayersGain &gain : entry.gains) {
            for (const PlayersGain &earlier : recorded[known.id]) {
                if (earlier.skill == gain.skill && earlier.before == gain.before
                    && known.skills.currOf(gain.skill) != known.game->skills.currOf(gain.skill))
                    gain.before = earlier.after;
            }
        }
    });
    std::erase_if(entry.gains, [](const PlayersGain &gain) { return gain.before >= gain.after; });
}

/// A name that staff have given it here is theirs, and stays.
void GameImport::followName(Entry &entry, const Character &own, CharacterStore &store)
{
    Character &after = entry.revision.after;
    if (!own.game || own.game->name == after.game->name)
        return;
    const QString name = qs(after.game->name);
    entry.notes << tr("The game now calls it %1.").arg(name);
    entry.facts.formerName = qs(own.game->name);
    if (own.name != own.game->name && !own.name.starts_with(own.game->name + " (#"))
        return;
    const std::optional<Character> namesake = store.findByGameName(name);
    const bool isTaken =
        (namesake && namesake->id != own.id) || !m_newNames.insert(nameKey(name)).second;
    after.name = (isTaken ? namesakeName(name, entry.object) : name).toStdString();
}

void GameImport::findOrigins(Entry &entry, const Character &own, CharacterStore &store)
{
    Character &after = entry.revision.after;
    if (entry.wasNeverTraced || own.lineage != after.lineage) {
        const std::vector<HistoryEntry> edits =
            own.id.empty() ? std::vector<HistoryEntry>() : store.history({.characterId = own.id});
        const auto isStaffs = [&](const Departure &departure) {
            if (isUnsent(departure, after))
                return true;
            for (const LedgerEntry &each : entry.ledger | std::views::reverse) {
                if (explains(each.changes, departure, after.skills))
                    return !each.isFromTemplates;
            }
            return std::ranges::any_of(edits, [&](const HistoryEntry &edit) {
                return edit.signature.kind == EntryKind::Staff
                       && explains(edit.changes, departure, after.skills);
            });
        };
        traceOrigins(after, isStaffs, [&] { return m_earlier->treesOf(after.lineage); });
        return;
    }
    // A colleague has updated it from the templates, or from a version of them that is not here
    // yet.
    std::optional<SkillTree> today;
    for (const Departure &departure : departuresOf(after)) {
        const SkillRow *before = own.skills.find(departure.skill);
        if (departure.kind != Departure::Kind::Value || !before)
            continue;
        SkillRow &row = after.skills[after.skills.positionOf(departure.skill)];
        const FieldValue value = row.get(departure.field);
        if (before->get(departure.field) == value)
            continue;
        if (!today)
            today = mergeTemplates(m_content, after.lineage).skills;
        const auto updates = [&](const LedgerEntry &each) {
            return each.isFromTemplates && explains(each.changes, departure, after.skills);
        };
        if (const SkillRow *given = today->find(row.skill);
            (given && given->get(departure.field) == value)
            || std::ranges::any_of(entry.ledger, updates))
            row.baseline->values.set(departure.field, value);
    }
    // With the link, a value that has changed and is not in the ledger was set by some other hand,
    // unless staff's own value stands in its place.
    const auto isAccountedFor = [&](const Departure &departure) {
        const SkillRow *before = own.game ? own.game->skills.find(departure.skill) : nullptr;
        const SkillRow *now = after.game ? after.game->skills.find(departure.skill) : nullptr;
        return departure.kind != Departure::Kind::Value || !before || !now
               || before->get(departure.field) == now->get(departure.field)
               || isUnsent(departure, after)
               || std::ranges::any_of(entry.ledger, [&](const LedgerEntry &each) {
                      return explains(each.changes, departure, after.skills);
                  });
    };
    if (m_raises != Raises::Conflict)
        traceOrigins(after, isAccountedFor, [&] { return m_earlier->treesOf(after.lineage); });
}

void GameImport::storeRecords(const Entry &entry, const std::string &id, CharacterStore &store,
                              bool isListed) const
{
    store.database().write([&](sql::Database &database) {
        // Another editor that shares the database may have taken some of them in meanwhile.
        const std::int64_t taken = factsOf(database, id).ledger;
        GameFacts facts = entry.facts;
        facts.ledger = taken;
        for (const LedgerEntry &each : entry.ledger) {
            if (each.number <= taken)
                continue;
            facts.ledger = each.number;
            tables::writeLedgerEntry(
                database, id, each,
                std::ranges::count(entry.patchesBefore, each.patch, &SentPatch::id) > 0);
            for (const PlayersGain &gain : each.gains)
                tables::writeGain(database, id, gain, each.number, true);
        }
        for (const PlayersGain &gain : entry.gains)
            tables::writeGain(database, id, gain, {}, isListed);
        tables::writeFacts(database, id, facts);
    });
}

} // namespace skillwright
