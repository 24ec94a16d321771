#pragma once

#include "engine/content/content.h"
#include "models/editing/character_draft.h"
#include "models/editing/waiter.h"
#include "models/storage/character_store.h"

#include <map>

namespace skillwright {

/// The stored characters of an open project, and the drafts of those that are open.
///
/// It never waits for the database on its own thread. While that is locked, reading throws
/// sql::Busy at once, and storedChanged() follows when it is free. What must wait goes to the
/// Waiter.
class Roster : public QObject
{
    Q_OBJECT

public:
    /// A database that cannot be read is a problem, not a failure: the rest of the project opens.
    /// `beforeStoring` may throw an Error to stop a change.
    Roster(const QString &projectPath, std::function<void(const RosterChange &)> beforeStoring);

    void setWaiter(Waiter waiter) { m_waiter = std::move(waiter); }
    const Waiter &waiter() const { return m_waiter; }

    /// For reading. Changes go through the Roster, so that everything on screen follows.
    CharacterStore &store() { return m_store; }
    /// By name; the deleted too.
    const std::vector<CharacterSummary> &characters() const { return m_characters; }
    bool contains(const std::string &id) const;
    std::string nameOf(const std::string &id) const;
    /// With its unsaved edits, if it is open. While the database is locked, as it was last read.
    Character current(const QString &idOrName);
    /// How many characters have each Curr in the skill, as stored.
    std::map<Hundredths, int> valuesOf(const std::string &skill);

    CharacterDraft &open(const std::string &id);
    /// Drops the draft, and any unsaved edits with it.
    void close(const std::string &id);
    bool isModified(const std::string &id) const;
    std::vector<CharacterDraft *> modifiedDrafts() const;

    /// Returns the new character's id.
    std::string add(const Character &character, const Signature &signature = {});
    void save(CharacterDraft &draft, const Signature &signature);
    void commit(const Revisions &revisions, const Signature &signature);
    /// For any other change. The work runs on another thread.
    void write(const std::function<void(CharacterStore &)> &work);
    void setDeleted(const std::string &id, bool deleted, const Signature &signature);

    /// Takes in what others have stored, unless that conflicts with the draft's own edits.
    void refresh(CharacterDraft &draft);
    /// Does that for every draft, and reads the list again, if anyone else has written.
    void followOutsideChanges();
    /// The same, after opening the database afresh.
    void reload();

    /// Of the database, and of the open characters.
    Problems problems(const Content &content) const;

Q_SIGNALS:
    void changed();
    /// Something was stored, here or elsewhere.
    void storedChanged();

private:
    void connectAfresh();
    Character loadPatiently(const std::string &id);
    void catchUp();
    void noteStored(const std::string &id);
    void noteFailure(const std::string &failure);

    QString m_projectPath;
    std::function<void(const RosterChange &)> m_beforeStoring;
    Waiter m_waiter = waitWithoutWindow;
    CharacterStore m_store;
    std::map<QString, Character> m_lastRead; ///< by the id or name that was asked for
    bool m_isBehind = true;
    std::vector<CharacterSummary> m_characters;
    std::string m_failure;
    std::map<std::string, CharacterDraft> m_drafts;
};

} // namespace skillwright
