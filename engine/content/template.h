#pragma once

#include "engine/content/item.h"
#include "engine/content/record_key.h"
#include "engine/content/skill_tree.h"
#include "engine/content/systems.h"

namespace skillwright {

/// The templates that another cannot be taken with.
struct Bars
{
    std::vector<std::string> classes;
    std::vector<std::string> subclasses;
    std::vector<std::string> races;

    std::vector<std::string> &operator[](RecordKind kind) { return this->*memberFor(kind); }
    const std::vector<std::string> &operator[](RecordKind kind) const
    {
        return this->*memberFor(kind);
    }

    bool operator==(const Bars &) const = default;

private:
    static std::vector<std::string> Bars::*memberFor(RecordKind kind)
    {
        if (kind == RecordKind::Class)
            return &Bars::classes;
        return kind == RecordKind::Subclass ? &Bars::subclasses : &Bars::races;
    }
};

/// A class, a subclass, a race or a base. It holds only what is its own; for that together with
/// what its bases give, see engine/skills/bases.h.
struct Template
{
    std::string id;
    std::string name;
    std::string description;
    Stats stats; ///< added to the project's base values
    std::vector<std::string> flags;
    std::string portrait;
    SkillTree skills;                  ///< every Curr is 0
    std::vector<std::string> includes; ///< bases, of which a later replaces an earlier
    std::vector<std::string> without;  ///< skills of theirs that it does not take
    /// For an own top-level row that is to branch from an inherited skill: that skill.
    OrderedMap<std::string> under;
    OrderedMap<Hundredths> caps; ///< by skill; they lower a Max after the merge
    Bars notWith;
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
