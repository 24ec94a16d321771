#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"

namespace skillwright {

struct Loadout;

enum class Maximum { Health, Mana };

/// What a rule system has to say of characters and what they carry. Each function is called whether
/// the system is on or not.
class CharacterRules
{
public:
    virtual ~CharacterRules() = default;

    virtual void equipNew(Character &, const Content &) const {}
    /// After its equipment may have changed.
    virtual void followEquipment(Character &, const Content &) const {}
    /// After its tree was edited.
    virtual void followTree(Character &, const SkillTree & /*before*/) const {}
    /// Takes away what a copy must not have as well, such as money.
    virtual void dropPossessions(Character &) const {}

    /// Whether it has the skill, but not what is needed to use it.
    virtual bool lacksMeans(const Character &, const std::string & /*skill*/, const Content &) const
    {
        return false;
    }
    /// Why it may not even take the item up; empty if it may.
    virtual std::string whyForbidden(const Item &, const Character &, const Content &) const
    {
        return {};
    }
    /// Whether it may carry the item, but not use it.
    virtual bool bars(const Item &, const Character &, const Content &) const { return false; }
    /// Whether the two cannot be in use together.
    virtual bool shareSlot(const Item & /*one*/, const Item & /*other*/, const Rules &) const
    {
        return false;
    }

    virtual void addToMaximum(std::vector<Modifier> & /*terms*/, Maximum /*which*/,
                              const Character &, const Loadout &, const Rules &,
                              const Catalogue &) const
    {}
    /// For a check outside a fight.
    virtual void addToCheck(std::vector<Modifier> & /*terms*/, const Character &,
                            const std::string & /*skill*/, const Content &) const
    {}
};

// Each of these asks every rule system.
void equipNew(Character &character, const Content &content);
void followEquipment(Character &character, const Content &content);
void followTree(Character &character, const SkillTree &before);
void dropPossessions(Character &character);
bool lacksMeans(const Character &character, const std::string &skill, const Content &content);
/// Throws an Error if it does.
void requireMeans(const Character &character, const std::string &skill, const Content &content);
/// The character as it can act: its equipment has had its effects, and a skill that it lacks the
/// means for is at 0.
Character asItActs(Character character, const Content &content);

/// The parts of a maximum, the formula's first. Throws an Error if a formula fails.
std::vector<Modifier> termsOf(Maximum which, const Character &character, const Loadout &loadout,
                              const Rules &rules, const Catalogue &catalogue);
/// Their sum. Whatever lowers it stops at `least`.
int maximumFrom(const std::vector<Modifier> &terms, int least);

} // namespace skillwright
