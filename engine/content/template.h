#pragma once

#include "engine/content/item.h"
#include "engine/content/record_key.h"
#include "engine/content/skill_tree.h"
#include "engine/content/systems.h"

namespace skillwright {

/// A class, a subclass or a race.
struct Template
{
    std::string id;
    std::string name;
    std::string description;
    Stats stats; ///< added to the project's base values
    std::vector<std::string> flags;
    std::string portrait;
    SkillTree skills; ///< every Curr is 0
    Extra extra;
    Parts parts;

    bool operator==(const Template &) const = default;
};

/// The ids of the templates that a character is made from. An empty id means none.
struct Lineage
{
    std::string classId;
    std::string subclassId;
    std::string raceId;

    std::string &operator[](RecordKind kind) { return pick(*this, kind); }
    const std::string &operator[](RecordKind kind) const { return pick(*this, kind); }
    bool operator==(const Lineage &) const = default;

private:
    template<class Self>
    static auto pick(Self &self, RecordKind kind) -> decltype((self.classId))
    {
        if (kind == RecordKind::Class)
            return self.classId;
        return kind == RecordKind::Subclass ? self.subclassId : self.raceId;
    }
};

} // namespace skillwright
