#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"
#include "engine/content/skill_definition.h"

namespace skillwright {

/// How a character's row stands to its templates. It can be both changed and behind.
struct Drift
{
    bool learned = false;        ///< no template gave it
    bool changedByStaff = false; ///< it is not as the templates gave it
    bool behind = false;         ///< the templates have changed since

    bool operator==(const Drift &) const = default;
};

/// `current` is the merged tree of the character's templates as they are today.
Drift driftOf(const SkillTree &tree, int position, const SkillTree &current);
/// Whether staff are known to have changed, added or removed any skill.
bool isCustomised(const Character &character);

/// Whether anything differs from the templates of which it is not known who changed it.
bool hasUnknownOrigins(const Character &character);

/// One difference between a character and its templates, which staff may take or leave.
struct Update
{
    enum class Kind { Value, Parent, AddSkill, DropSkill, Stat, AddFlag, DropFlag };

    Kind kind = Kind::Value;
    std::string subject; ///< a skill's id, a stat or a flag
    Field field = Field::St;
    std::string before;
    std::string after;
    /// Why it is not taken by default; empty if it is.
    std::string caution;

    bool isOfUnknownOrigin() const;
    bool operator==(const Update &) const = default;
};

/// Brings a character up to date with a lineage: its own, or another.
class TemplateUpdate
{
public:
    /// Throws an Error if a template is missing or has errors.
    TemplateUpdate(const Content &content, Character character, const Lineage &lineage);

    const std::vector<Update> &updates() const { return m_updates; }
    /// The character with these updates, and the lineage. Those left out are offered again next
    /// time.
    Character applied(const std::vector<Update> &chosen) const;

private:
    void compareRow(int position, const Content &content);
    void compareTraits();
    void apply(Character &character, const Update &update) const;

    Character m_character;
    Character m_fresh;
    std::vector<Update> m_updates;
};

/// "Archery: Max".
std::string describe(const Update &update, const Catalogue &catalogue);

} // namespace skillwright
