#pragma once

#include "models/history/history.h"
#include "models/history/sent_patch.h"
#include "models/storage/character_database.h"

#include "models/history/game_reading.h"
#include <map>
#include <memory>

namespace skillwright {

struct CharacterSummary
{
    std::int64_t key = 0; ///< its number within the database
    std::string id;
    std::string name;
    std::string nameKey;
    Lineage lineage;
    bool isDeleted = false;
    bool isCustomised = false;
    bool isAboutToBranch = false;
    bool hasUnsentChanges = false;
    bool hasUnknownOrigins = false;
    bool isFromGame = false;
    std::shared_ptr<const GameFacts> facts; ///< null unless it has been read from the game

    bool isOutOfPlay() const { return facts && (facts->isDead || facts->isGone); }
    bool waitsToBeSent() const { return hasUnsentChanges && !isDeleted; }
};

/// Finds the characters that name something in a rule system's part of their details.
struct CharacterQuery
{
    std::optional<RecordKind> kind;
    std::string_view prefix; ///< for what has no kind, as it is NamedInRules
    std::string keysWith;    ///< SQL for their keys; ?1 is the id
    std::string allIds;      ///< for skills, SQL for every one that anybody names there
};

/// What taking back a stored change would do.
struct Reversal
{
    Revisions revisions;
    std::vector<Conflict> overwritten; ///< values that have changed again since
};

/// A project's characters. Each change is one transaction together with its history entry, and
/// each failure is an Error. A new database starts with the project's sample_characters/.
class CharacterStore
{
    Q_DECLARE_TR_FUNCTIONS(CharacterStore)

public:
    /// Waiting for another program ends if `progress` is cancelled.
    explicit CharacterStore(const QString &projectPath, Progress progress = {});

    CharacterDatabase &database() { return m_database; }
    /// From now on, every change is checked and then rolled back.
    void setDryRun() { m_isDryRun = true; }

    /// What has been committed in a dry run.
    const RosterChange &rehearsed() const { return m_rehearsed; }

    /// By name; the deleted too. With an id, only that one.
    std::vector<CharacterSummary> list(const std::string &id = {});
    /// By id or name, in any letter case. A deleted character is found by its id, or if asked for.
    Character load(const QString &idOrName, bool evenDeleted = false);
    /// How many characters have each Curr in the skill.
    std::map<Hundredths, int> valuesOf(const std::string &skill);
    /// By their keys, the Curr of those who have the skill.
    std::map<std::int64_t, Hundredths> currsOf(const std::string &skill);
    /// The keys, ascending, of those whose Curr in the skill lies in the range.
    std::vector<std::int64_t> keysWith(const std::string &skill, Hundredths least, Hundredths most);

    /// The keys, ascending, of those who have a skill, an item or a template; with no kind, a stat.
    std::vector<std::int64_t> keysUsing(std::optional<RecordKind> kind, const std::string &id);

    /// The ids of all, deleted or not, for whom renaming it would change something: they use it, or
    /// their templates once gave it.
    std::vector<std::string> idsRemembering(std::optional<RecordKind> kind, const std::string &id);

    /// Every skill that is on some character's tree.
    std::vector<std::string> skillsInUse();

    /// Makes all that the work reads and stores one transaction. A change that follows from what is
    /// stored, such as a raise or a purchase, is worked out in here. The work may be run twice.
    void atomically(const std::function<void()> &work);

    /// Gives the character an id if it has none, and returns it as stored.
    Character add(Character character, const Signature &signature = {});
    /// Reads, changes and writes under one lock, so that no other writer's change is lost.
    Revision update(const QString &idOrName, const std::function<void(Character &)> &change,
                    const Signature &signature = {});
    /// Stores all or none. What others have changed meanwhile is kept; if they changed one of the
    /// same values, even in the same way, it refuses.
    void commit(const Revisions &revisions, const Signature &signature);

    /// As commit(), and adds the newcomers in the same change.
    void commit(const Revisions &revisions, std::vector<Character> &newcomers,
                const Signature &signature);
    /// The one that is linked to the game's object, deleted or not.
    std::optional<Character> findByGameObject(std::uint64_t object);
    /// The living one of that name, here or in the game.
    std::optional<Character> findByGameName(const QString &name);
    /// How many of the game's objects, among those that have been read, have that name.
    int countInGame(const QString &name);
    bool hasAnyFromGame();
    std::map<std::uint64_t, std::string> idsByGameObject();
    /// The skill's key in the game, if any character has been read with it.
    std::optional<std::string> gameNameOf(const std::string &skill);

    SentPatches patchesOf(const std::string &id);
    /// Stores the difference, so that a patch which someone else has made meanwhile stays.
    void changePatches(const std::string &id, const SentPatches &before, const SentPatches &after);
    /// The ids of the characters in a patch.
    std::vector<std::string> idsInPatch(const std::string &patch);

    std::vector<HistoryEntry> history(const HistoryQuery &query);
    Character asOf(const QString &idOrName, Instant time);
    Reversal reversalOf(std::int64_t number);
    /// Of some of an entry's changes, for its character alone.
    Reversal reversalOf(const HistoryEntry &entry, const Changes &part);

    static Character readFile(const QString &path);
    static void writeFile(const QString &path, const Character &character);

private:
    std::vector<std::int64_t> keysFrom(const std::string &query,
                                       const std::vector<sql::Value> &values);
    void noteRehearsed(const Revisions &revisions, const std::vector<Character> &newcomers = {});
    void transact(const CharacterDatabase::Work &work);
    static Character find(sql::Database &database, const QString &idOrName, bool evenDeleted);
    static void insert(sql::Database &database, Character &character, const Signature &signature);
    static void writeNew(sql::Database &database, Character &character);
    static void write(sql::Database &database, const Character &character);
    std::optional<Character> firstOf(const std::string &query, const sql::Value &value);
    static void addSamples(sql::Database &database, const QString &projectPath);

    CharacterDatabase m_database;
    bool m_isDryRun = false;
    RosterChange m_rehearsed;
};

} // namespace skillwright
