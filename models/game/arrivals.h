#pragma once

#include "models/game/game_object.h"
#include "models/storage/character_store.h"

#include <QSet>

/// A change counts as having reached the game only when a reading, or the game's answer, shows it.
namespace skillwright {

/// The values that differ, as for a character, and the game's own words for them.
Changes linkChanges(const GameLink &before, const GameLink &after);
/// Leaves out any change whose value has since been read as something else.
GameLink withLinkChanges(const GameLink &link, Changes changes);

/// What the game prints once it has applied one character's part of a patch.
std::string receiptFor(const std::string &patch, const std::string &characterId);

/// Works out what has become of one character's patches.
class Arrivals
{
public:
    Arrivals(GameLink link, SentPatches patches);

    const GameLink &link() const { return m_link; }
    const SentPatches &patches() const { return m_patches; }

    /// The game has named this one as applied.
    void confirm(const std::string &patch);
    /// From the list that the game keeps on the character, if the reading has it.
    void confirmListed(const GameObject &reading);
    /// For the rest, from the values that were read.
    void compare(const GameObject &reading, const Character &asRead);
    /// Whether the reading lacks what is known to have arrived, as an older copy would.
    bool isBehind(const GameObject &reading, const Character &asRead) const;
    /// For a game that has truly gone back.
    void forgetArrivals();

private:
    GameLink m_link;
    SentPatches m_patches;
};

/// Takes the receipts from text that staff have copied from the game.
class GameAnswer
{
    Q_DECLARE_TR_FUNCTIONS(GameAnswer)

public:
    /// Throws an Error if it has none.
    explicit GameAnswer(const QString &text);

    /// Stores what has arrived, as one change, and returns what that did to each character in the
    /// game. `isWanted` may pass over a patch, or a character.
    Revisions record(CharacterStore &store, const Signature &signature,
                     const std::function<bool(const std::string &patch, const std::string &id)>
                         &isWanted = {}) const;
    static QString usualReason() { return tr("Applied by the game"); }

private:
    std::vector<std::string> m_patches;
    QSet<QString> m_receipts;
};

} // namespace skillwright
