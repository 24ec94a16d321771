#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"

#include <QCoreApplication>

#include "engine/game/intents.h"
#include <nlohmann/json.hpp>
#include <optional>

namespace skillwright {

/// One value of a character, before and after; null where there is none. History, reverting and
/// merging two people's work are all made of these.
///
/// A path is {"name"}, {"stats", STAT}, {"skills", SKILL} for a whole row, or {"skills", SKILL,
/// KEY}.
struct Change
{
    std::vector<std::string> path;
    nlohmann::ordered_json before;
    nlohmann::ordered_json after;

    bool operator==(const Change &) const = default;
};

using Changes = std::vector<Change>;

inline bool isOfGameLink(const Change &change)
{
    return change.path.front() == "game";
}

/// A change that expected one value and found another.
struct Conflict
{
    Change change;
    nlohmann::ordered_json found;
};

Changes changesBetween(const Character &before, const Character &after);
/// For two different characters: what is worth showing, but for who they are.
Changes differencesBetween(const Character &one, const Character &other);
Changes inverted(Changes changes);
bool onlyReorders(const Changes &changes);

/// The changes that cannot be made without overwriting something else.
std::vector<Conflict> conflictsOf(const Character &character, const Changes &changes);
/// Makes the changes whatever it finds. A changed row that the character has lost comes back from
/// `donor`. Throws an Error if the result is no tree.
Character withChanges(const Character &character, const Changes &changes,
                      const Character &donor = {});

/// Lays one person's changes over another's character, and opens what the two together make due.
Character merged(const Character &theirs, const Changes &mine, const Character &base);

/// Does to a character that has played on what staff did to `base`. None if the two conflict.
std::optional<Character> withIntents(const Character &now, Character base, Character own,
                                     Raises raises);

std::string encodeChanges(const Changes &changes);
Changes decodeChanges(const std::string &text);

/// Changes in the user's words.
class ChangeWords
{
    Q_DECLARE_TR_FUNCTIONS(ChangeWords)

public:
    explicit ChangeWords(const Content &content)
        : m_content(content)
    {}

    /// Without the bookkeeping: what the templates gave, and an order that merely follows.
    static Changes worthShowing(Changes changes);
    /// "Archery: Max".
    QString subject(const Change &change) const;
    QString value(const Change &change, const nlohmann::ordered_json &value) const;
    /// "Archery: Max 15.0 → 17.0", for the first few.
    QString summary(const Changes &changes, int most = 3) const;

private:
    const Content &m_content;
};

} // namespace skillwright
