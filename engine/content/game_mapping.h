#pragma once

#include "engine/content/template.h"

namespace skillwright {

/// What the time on a row of the game's tree stands for.
enum class GameTime { LastGain, TimerEnd };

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

    bool isFlat() const { return !keys.parent.empty(); }
    const std::string &nameOfStat(const std::string &stat) const
    {
        const std::string *name = statNames.find(stat);
        return name && !name->empty() ? *name : stat;
    }
    /// Why it cannot be used; empty if it can.
    std::string fault() const
    {
        if (tree.empty() || keys.of(Field::Curr).empty() || keys.of(Field::Max).empty())
            return "The game's mapping must name the skill tree, Curr and Max";
        std::vector<std::string> inRow(keys.fields.begin(), keys.fields.end());
        inRow.insert(inRow.end(), {keys.held, keys.time, isFlat() ? keys.parent : keys.children});
        for (const auto &names :
             {inRow, {tree, stats, lineage.classId, lineage.subclassId, lineage.raceId}}) {
            for (const std::string &name : names) {
                if (!name.empty() && std::ranges::count(names, name) > 1)
                    return "The game's mapping gives the name '" + name + "' to two values";
            }
        }
        return {};
    }
    bool operator==(const GameMapping &) const = default;
};

} // namespace skillwright
