#include "engine/content/fighter_names.h"

#include "engine/core/text.h"

namespace skillwright {

std::string sideName(const Side &side, const Content &content)
{
    std::vector<std::string> names;
    for (const Fighter &fighter : side.fighters)
        names.push_back(fighterName(fighter, content));
    return side.name.empty() ? joined(names, ", ") : side.name;
}

std::string fighterName(const Fighter &fighter, const Content &content)
{
    for (const std::string &name :
         {fighter.name, fighter.character, content.classes.nameOf(fighter.lineage.classId)}) {
        if (!name.empty())
            return name;
    }
    return "Fighter";
}

std::vector<std::string> sideNames(const Scenario &scenario, const Content &content)
{
    std::vector<std::string> names;
    for (const Side &side : scenario.sides)
        names.push_back(sideName(side, content));
    return names;
}

std::vector<std::string> fighterNames(const Scenario &scenario, const Content &content)
{
    return foeNames(Side(), scenario, content);
}

std::vector<std::string> foeNames(const Side &side, const Scenario &scenario,
                                  const Content &content)
{
    std::vector<std::string> names;
    for (const Side &other : scenario.sides) {
        if (&other == &side)
            continue;
        for (const Fighter &fighter : other.fighters)
            names.push_back(fighterName(fighter, content));
    }
    return names;
}

} // namespace skillwright
