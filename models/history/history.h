#pragma once

#include "models/history/changes.h"
#include <functional>

namespace skillwright {

/// Where an entry comes from. The first three are what was stored here; the others are the game's
/// own entries, whose values came with a Reading.
enum class EntryKind { Staff, Import, Reading, Shared, Play };

/// Who makes a change, when and why.
struct Signature
{
    QString reason;
    QString author = defaultAuthor();
    Instant at = now();
    EntryKind kind = EntryKind::Staff;

    /// The author, unless that is only whoever read it from the game.
    QString who() const;

    /// The name in the settings; by default the login.
    static QString defaultAuthor();
    static void setDefaultAuthor(const QString &name);

private:
    static Instant now();
};

/// What one stored change did to one character. A bulk edit gives several the same number.
struct HistoryEntry
{
    std::int64_t number = 0;
    Signature signature;
    std::string characterId;
    std::string characterName;
    bool isCreation = false;
    Changes changes;
    int characterCount = 1; ///< how many the whole change touched

    /// For a revert's reason: its number; or, since that is each editor's own, who made it and
    /// when.
    QString reference() const;
};

struct HistoryQuery
{
    /// Stored is each step that the characters have taken here, in order. The others are for
    /// people, go by time, and list the game's entry in place of an edit that it has applied.
    enum class Scope { Stored, Work, Play, All };
    std::string characterId; ///< empty for the whole roster
    QString text;            ///< part of an author, a reason or a character's name
    std::optional<std::int64_t> number;
    int most = -1;
    Scope scope = Scope::Stored;
    const Content *content = nullptr; ///< with it, the text may also be part of what was changed
};

/// A character before and after an edit.
struct Revision
{
    Character before;
    Character after;
};

using Revisions = std::vector<Revision>;

/// What is stored as one entry in the history.
struct RosterChange
{
    Revisions revisions;
    std::vector<Character> newcomers;
};

/// A copy that can be stored beside the original. It is not the game's, and carries no money.
Character asAnother(Character character);

bool hasSameGoods(const Character &one, const Character &other);
/// Whether money or items change hands. They must then be just where they were thought to be, or
/// the same coin could be spent twice.
bool isTrade(const Revisions &revisions);

} // namespace skillwright
