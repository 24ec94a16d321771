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

    const std::vector<CharacterSummary> &characters() const { return m_characters; }
    bool contains(const std::string &id) const;
    std::string nameOf(const std::string &id) const;
    /// With its unsaved edits, if it is open.
    Character current(const QString &idOrName);
    /// The Curr of everyone who knows the skill, as stored.
    std::vector<Hundredths> valuesOf(const std::string &skill);

    CharacterDraft &open(const std::string &id);
    /// Drops the draft, and any unsaved edits with it.
    void close(const std::string &id);
    bool isModified(const std::string &id) const;
    std::vector<CharacterDraft *> modifiedDrafts() const;

    /// Returns the new character's id.
    std::string add(const Character &character);
    /// Brings the draft up to date with what others have stored meanwhile.
    void refresh(CharacterDraft &draft);
    void save(CharacterDraft &draft);
    void remove(const std::string &id);
    void reload();

    /// Of the database, and of the open characters.
    Problems problems(const Content &content) const;

Q_SIGNALS:
    void changed();

private:
    void readList();

    QString m_projectPath;
    CharacterStore m_store;
    std::vector<CharacterSummary> m_characters;
    std::string m_failure;
    std::map<std::string, CharacterDraft> m_drafts;
};

} // namespace skillwright
