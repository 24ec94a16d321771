#pragma once

#include "engine/game/mapped_object.h"
#include "models/strings.h"

#include "models/history/game_reading.h"
#include <QStringList>
#include <map>

namespace skillwright {

struct GameAttribute
{
    std::string key; ///< empty for a pasted value that does not say which attribute it is
    std::string category;
    PythonValue value;
    QString fault; ///< why the value could not be read. It matters only if the mapping needs it

    /// Takes what `read` gives as the value, or its Error as the fault.
    template<class Read>
    void readWith(Read read)
    {
        try {
            value = read();
        } catch (const Error &error) {
            fault = error.what();
        }
    }
};

/// An object of the game's as it was read, before any mapping.
struct GameObject
{
    std::optional<std::uint64_t> id;
    QString name;
    std::vector<GameAttribute> attributes;
    QString localName; ///< what to call it here, if that is not its name in the game
    QStringList wrappedLines;
    bool hasEveryAttribute = false; ///< unlike a paste, so that one which is not here is not there

    // Only the link has these.
    QString account;
    std::optional<Instant> lastPlayed;
    std::vector<LedgerEntry> ledger; ///< what is new to this editor, the oldest first

    /// Of the attributes that Skillwright keeps in the game, as in
    /// python/skillwright/evennia/patch.py.
    static constexpr auto ownCategory = "skillwright";

    /// Item ids. Only a game that runs the engine has them.
    std::optional<std::vector<std::string>> equipment() const;
    /// By an attribute called "dead" or "is_dead".
    bool isDead() const;

    /// Whether a line ended within this name, which may then have lost or gained a space.
    bool wasBroken(const QString &text) const
    {
        return !wrappedLines.isEmpty() && wrappedLines.filter(text).isEmpty();
    }

    /// Null if there is none. Evennia keeps keys and categories in lower case.
    const GameAttribute *find(const std::string &key, const std::string &category) const
    {
        const auto found = std::ranges::find_if(attributes, [&](const GameAttribute &each) {
            return nameKey(qs(each.key)) == nameKey(qs(key))
                   && nameKey(qs(each.category)) == nameKey(qs(category));
        });
        return found == attributes.end() ? nullptr : &*found;
    }

    /// The attribute that holds the tree; null if there is none.
    const GameAttribute *treeIn(const GameMapping &mapping) const;
    /// Throws an Error that names the attribute, the skill and the key. It refers to both.
    MappedObject mapped(const GameMapping &mapping, const Stats &projectStats) const;
};

using GameObjects = std::vector<GameObject>;

/// By id, what the project that was published to the game calls each skill.
using SkillNames = std::map<std::string, std::string>;

} // namespace skillwright
