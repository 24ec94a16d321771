#pragma once

#include "engine/game/patch_writer.h"
#include "engine/records/json.h"
#include "models/game/game_object.h"
#include "models/storage/character_store.h"

namespace skillwright {

/// The changes that staff have not yet sent, each with the value that it expects the game to have.
/// python/skillwright/evennia/patch.py applies it.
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
              const std::vector<Character> &characters, SkillNames published = {});

    const std::string &id() const { return m_id; }
    /// Call it before the patch is handed over. From then on, the game may have its values or not.
    void recordAsSent(CharacterStore &store) const;

    /// From what the game has to what it is to have, for each character in the patch.
    const Revisions &changes() const { return m_changes; }
    /// What the mapping has no place for, a sentence each.
    const QStringList &leftOut() const { return m_leftOut; }
    /// As the link sends it.
    const Json &json() const { return m_json; }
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
    void add(Part &part, PatchWriter &writer);
    void addRecords(CharacterStore &store);
    std::string newKeyFor(const std::string &skill, CharacterStore &store);
    std::string wordFor(RecordKind kind, const std::string &id, const GameLink &known) const;

    Content m_content;
    Json m_json;
    Revisions m_changes;
    std::string m_id;
    std::vector<Part> m_parts;
    SkillNames m_newKeys;
    QStringList m_leftOut;
};

} // namespace skillwright
