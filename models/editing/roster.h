#pragma once

#include "engine/content/content.h"
#include "models/editing/character_draft.h"
#include "models/storage/character_store.h"

#include <map>

namespace skillwright {

/// The stored characters of an open project, and the drafts of those that are open.
class Roster : public QObject
{
    Q_OBJECT

public:
    /// A database that cannot be read is a problem, not a failure: the rest of the project opens.
    explicit Roster(const QString &projectPath);

    /// For reading. Changes go through the Roster, so that everything on screen follows.
    CharacterStore &store() { return m_store; }
    /// By name; the deleted too.
    const std::vector<CharacterSummary> &characters() const { return m_characters; }
    bool contains(const std::string &id) const;
    std::string nameOf(const std::string &id) const;
    /// With its unsaved edits, if it is open.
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
    void catchUp();
    void noteStored(const std::string &id);
    void noteFailure(const std::string &failure);

    QString m_projectPath;
    CharacterStore m_store;
    std::vector<CharacterSummary> m_characters;
    std::string m_failure;
    std::map<std::string, CharacterDraft> m_drafts;
};

} // namespace skillwright
