#pragma once

#include "engine/records/json.h"
#include "models/game/game_clock.h"
#include "models/storage/character_store.h"

namespace skillwright {

/// The changes that staff have not yet sent, each with the value that it expects the game to have.
/// game/skillwright.py applies it.
class GamePatch
{
    Q_DECLARE_TR_FUNCTIONS(GamePatch)

public:
    /// Some clients send less than the 6,000 characters that the game takes.
    static constexpr int lineLength = 1000;

    /// The stored characters that have unsent changes.
    static std::vector<Character> unsentIn(CharacterStore &store);
    /// The file that the game installs, to take lines().
    static std::string commandSource();

    /// Throws an Error if one was never read from the game, or none has anything to send.
    GamePatch(const Content &content, CharacterStore &store,
              const std::vector<Character> &characters);

    const std::string &id() const { return m_id; }
    /// Call it before the patch is handed over. From then on, the game may have its values or not.
    void recordAsSent(CharacterStore &store) const;

    /// From what the game has to what it is to have, for each character in the patch.
    const Revisions &changes() const { return m_changes; }
    /// What the mapping has no place for, a sentence each.
    const QStringList &leftOut() const { return m_leftOut; }
    /// A script for `batchcode`.
    std::string script() const;
    /// Lines to paste into the game. Throws an Error if there would be too many.
    QStringList lines() const;

private:
    struct Part
    {
        Character character;
        SentPatches earlier; ///< those that the game may have applied, or may yet
        Changes changes;
    };

    void settleId();
    void add(Part &part, GameClock &clock, CharacterStore &store);
    /// For a game that has what the character's link says. `sent` becomes what it then has.
    Json changesFor(const Character &character, GameLink &sent, GameClock &clock,
                    CharacterStore &store);
    std::string newKeyFor(const std::string &skill, CharacterStore &store);
    std::string wordFor(RecordKind kind, const std::string &id, const GameLink &known) const;
    void addAttributes(Json &patch, const Character &character, GameLink &sent);
    void addRow(Json &patch, const Character &character, int position, const GameLink &sent);
    Json wholeRow(const SkillRow &row, const GameLink &link) const;
    void leaveOut(const Character &character, const QString &what);

    Content m_content;
    GameMapping m_mapping;
    Json m_json;
    Revisions m_changes;
    std::string m_id;
    std::vector<Part> m_parts;
    std::map<std::string, std::string> m_newKeys; ///< by skill
    QStringList m_leftOut;
};

} // namespace skillwright
