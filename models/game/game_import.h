#pragma once

#include "engine/core/progress.h"
#include "engine/game/game_clock.h"
#include "engine/game/mapped_object.h"
#include "models/figure_table.h"
#include "models/storage/character_store.h"

#include "engine/game/intents.h"
#include "models/game/earlier_templates.h"
#include "models/game/game_object.h"
#include "models/history/game_reading.h"
#include <set>

#include <QHash>

namespace skillwright {

/// What reading the game's objects would do to a project and its characters.
class GameImport
{
    Q_DECLARE_TR_FUNCTIONS(GameImport)

public:
    /// Whose value stands where both staff and the game have changed it. With Neither, each side
    /// keeps its own, and the conflict is reported again until someone decides.
    enum class Winner { Neither, Staff, Game };
    /// For single values, by a character's id and the value's path; the others go by the one
    /// Winner.
    using Choices = std::map<std::pair<std::string, std::vector<std::string>>, Winner>;

    struct Entry
    {
        enum class Outcome { New, Changed, Unchanged, Refused };

        QString name;
        std::optional<std::uint64_t> object;
        Outcome outcome = Outcome::New;
        Revision revision; ///< a newcomer's has only an after
        std::vector<Conflict> conflicts;
        Changes dropped; ///< staff's own values, where they have chosen the game's
        /// The conflicts are all that the reading would overwrite, and are settled together.
        bool isAllOrNothing = false;
        SentPatches patchesBefore;
        SentPatches patchesAfter;
        QStringList notes; ///< for one that is refused, why
        GameFacts facts;
        std::vector<LedgerEntry> ledger; ///< with their gains by id
        std::vector<PlayersGain> gains;  ///< that those do not account for
        bool hasOpenConflicts = false;
        bool wasNeverTraced =
            false; ///< it is new, or was read by a release that did not trace origins
        Raises raises = Raises::Conflict;
    };

    /// All but the choices are what the link knows of the game, and a paste or a copy does not.
    struct Knowledge
    {
        Choices choices;
        Raises raises;
        SkillNames published;
        QString account; ///< the editor's own, whose unknown patches may be from before a backup
                         ///< was restored
        bool isOnePage;  ///< of many, so that it is no Error if none of them can be read
        std::shared_ptr<EarlierTemplates> earlier; ///< null for those that git has
    };

    /// Works out the whole import by the content's mapping, and changes nothing. Throws an Error
    /// if no character can be read.
    GameImport(Content content, CharacterStore &store, const GameObjects &objects,
               Winner winner = Winner::Neither, const Progress &progress = {},
               const Knowledge &knowledge = {});

    /// With the skills that the catalogue lacked.
    const Content &content() const { return m_content; }
    const std::vector<Entry> &entries() const { return m_entries; }
    const QStringList &addedSkills() const { return m_addedSkills; }
    /// What concerns the whole import, a sentence each.
    QStringList report() const;
    static QString describe(const Entry &entry);
    /// "Archery: Curr was 4.0; staff made it 10.0, and the game 4.2".
    QString describe(const Entry &entry, const Conflict &conflict) const;

    /// A newcomer's tree, or what changes in another.
    FigureTable details(const Entry &entry) const;

    static QString usualReason() { return tr("Read from the game"); }
    /// Gives other content the mapping, and the skills that its catalogue lacks.
    void addTo(Content &content) const;
    /// Stores the characters as one change. Save the content first, so that no stored character
    /// has a skill which the catalogue lacks.
    void store(CharacterStore &store, const Signature &signature,
               const std::function<void()> &inSameChange = {});

private:
    Entry entryFor(const GameObject &object, CharacterStore &store);
    std::optional<Character> matchFor(const GameObject &object, CharacterStore &store);
    std::string freeName(const GameObject &object, CharacterStore &store);
    /// Mends the name, if wrapping has broken it.
    std::string skillFor(std::string &name, const GameLink &link, const GameObject &object);
    void takeLineage(Character &character, GameLink &link, const MappedObject &mapped,
                     QStringList &notes) const;

    /// What the game has, with `own` for whatever it has no place for.
    Character asRead(const Character &own, const MappedObject &mapped, const GameObject &object,
                     QStringList &notes);
    static QString namesakeName(const QString &name, std::optional<std::uint64_t> object);
    Winner winnerOf(const Entry &entry, const Conflict &conflict) const;
    void takeRecords(Entry &entry, const Character &known, const Character &theirs,
                     const GameObject &object, CharacterStore &store) const;
    void followName(Entry &entry, const Character &own, CharacterStore &store);
    void findOrigins(Entry &entry, const Character &own, CharacterStore &store);
    void storeRecords(const Entry &entry, const std::string &id, CharacterStore &store,
                      bool isListed) const;
    void mergeInto(Entry &entry, Character own, Character theirs) const;
    void askBeforeOverwriting(Entry &entry, const Character &own, const Character &theirs,
                              const Changes &lost) const;

    Content m_content;
    Winner m_winner;
    Raises m_raises;
    QString m_account;
    Choices m_choices;
    std::shared_ptr<EarlierTemplates> m_earlier;
    std::unique_ptr<GameClock> m_clock;
    std::vector<Entry> m_entries;
    QHash<QString, std::string> m_skillIds;
    std::set<std::string> m_matched;
    std::set<QString> m_newNames;
    QStringList m_addedSkills;
    QStringList m_withoutTree;
    QStringList m_otherKeys;
};

void addMissingSkills(Content &content, const Content &from);

} // namespace skillwright
