#pragma once

#include "engine/content/template.h"
#include "engine/core/translation.h"

namespace skillwright {

/// What the time on a row of the game's tree stands for.
enum class GameTime { LastGain, TimerEnd };

/// What the game keeps under each skill's name.
enum class GameShape { Dictionaries, Numbers, Traits };

/// The keys of one skill's dictionary in the game. An empty one is a value that the game lacks.
struct GameKeys
{
    /// In the order of allFields.
    std::array<std::string, allFields.size()> fields{"curr",     "st",        "max",      "goon",
                                                     "opens_at", "min_power", "max_power"};
    std::string held = "held";
    std::string time = "last_gain";
    std::string children = "children";
    std::string parent; ///< if there is one, the tree is flat and `children` is not used

    const std::string &of(Field field) const { return fields.at(static_cast<size_t>(field)); }
    bool operator==(const GameKeys &) const = default;
};

/// Where the running game keeps a character: the names of its attributes, and the keys in them.
struct GameMapping
{
    std::string tree = "skills";
    Lineage lineage{"char_class", "subclass", "race"};
    std::string stats = "stats";       ///< a dictionary; empty if each stat is an attribute
    OrderedMap<std::string> statNames; ///< by stat, where the game's name is another
    std::string category;              ///< of all these attributes
    GameKeys keys;
    GameTime timeIs = GameTime::LastGain;

    GameShape shape = GameShape::Dictionaries;
    std::optional<Hundredths>
        defaultMax; ///< where the game and the templates have none; else the die
    OrderedMap<std::string> categories; ///< by attribute, where it is another

    /// A number or a trait goes by the keys that python/skillwright/evennia/patch.py gives it.
    GameKeys keysInUse() const
    {
        if (shape == GameShape::Dictionaries)
            return keys;
        return {{"value", "", shape == GameShape::Traits ? "max" : ""}, "", "", "", ""};
    }
    bool isFlat() const { return shape == GameShape::Dictionaries && !keys.parent.empty(); }
    /// Whether the game knows which skill branches from which.
    bool hasBranches() const
    {
        return isFlat() || (shape == GameShape::Dictionaries && !keys.children.empty());
    }
    const std::string &categoryOf(const std::string &attribute) const
    {
        const std::string *own = categories.find(attribute);
        return own ? *own : category;
    }
    const std::string &nameOfStat(const std::string &stat) const
    {
        const std::string *name = statNames.find(stat);
        return name && !name->empty() ? *name : stat;
    }
    /// Why it cannot be used; empty if it can.
    std::string fault() const
    {
        if (tree.empty() || keysInUse().of(Field::Curr).empty())
            return tr("The game's mapping must name the skill tree and Curr");
        std::vector<std::string> inRow(keys.fields.begin(), keys.fields.end());
        inRow.insert(inRow.end(), {keys.held, keys.time, isFlat() ? keys.parent : keys.children});
        for (const auto &names :
             {inRow,
              {tree, stats == tree && shape != GameShape::Dictionaries ? "" : stats,
               lineage.classId, lineage.subclassId, lineage.raceId}}) {
            for (const std::string &name : names) {
                if (!name.empty() && std::ranges::count(names, name) > 1)
                    return tr("The game's mapping gives the name '") + name + tr("' to two values");
            }
        }
        return {};
    }
    bool operator==(const GameMapping &) const = default;
};

} // namespace skillwright
