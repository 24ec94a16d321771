#pragma once

#include "engine/content/character.h"
#include "engine/content/skill_definition.h"
#include "engine/skills/ladders.h"

#include <functional>
#include <memory>
#include <span>

namespace skillwright {

enum class FormulaId {
    Health,
    ToHit,
    Defence,
    DamageBonus,
    GainDelay,
    Mana,
    SpellCost,
    Initiative,
    Experience,
    FoeWorth,
    WeaponClass,
    LevelDamage,
    LevelHealth,
    Grace,
    LearnSpell,
    LearnPrayer,
    Speed,
    ActionCost,
    Fatigue,
    Recovery,
    Carrying,
    StatHelp,
    Save,
    DamagePercent
};

/// The variables that a formula may use, beyond its own character's stats and skills.
struct FormulaScope
{
    bool skillInUse = false;
    bool foe = false;
    bool hours = false;
    bool power = false;
    bool amount = false;
    bool weapon = false;
    bool stat = false;
    bool givesPoints = false; ///< so its result may be as large as experience is
};

struct FormulaSpec
{
    FormulaId id;
    std::string_view key;
    std::string_view title;
    std::string Formulas::*text;
    FormulaScope scope;
    std::optional<System> system;

    bool counts(const Rules &rules) const { return !system || rules.has(*system); }
};

/// Every formula of the rules, in the order of FormulaId.
std::span<const FormulaSpec> formulaSpecs();
/// Whether formulas use the word themselves, so that no stat may.
bool isReservedWord(std::string_view word);
/// The same for the words that the rules' systems add.
bool isSystemWord(std::string_view word, const Rules &rules);

/// Every variable and function that a formula of that scope may use.
std::vector<std::string> wordsFor(FormulaScope scope, const Rules &rules,
                                  const Catalogue &catalogue);
/// Calls back with the id in each name of a stat or a skill, and returns the text with the ids as
/// they were left. The formula need not be sound.
std::string withNamesVisited(const std::string &text,
                             const std::function<void(std::string &id, bool isSkill)> &visit);
/// Whether a character can be part of a name.
bool isNameCharacter(char character);

struct FormulaInputs
{
    const Character *self = nullptr;
    const Character *foe = nullptr;
    int skill = 0;
    int rank = 0;
    double hours = 0;
    int power = 0;
    double amount = 0;
    std::string_view skillId;
    AttackTraits weapon;
    int placeAptitude = 0;
    int stat = 0; ///< the one that helps the skill
};

/// The inputs for a character who is using a skill. Both must outlive them.
FormulaInputs inputsFor(const Character &self, const std::string &skill, const Ladders &ladders);

/// A compiled expression. Evaluating changes it, so threads cannot share one.
class Formula
{
public:
    /// Both throw an Error that says what is wrong with the text.
    Formula(FormulaId id, const Rules &rules, const Catalogue &catalogue);
    Formula(std::string_view title, const std::string &text, FormulaScope scope, const Rules &rules,
            const Catalogue &catalogue);
    Formula(Formula &&other) noexcept;
    Formula &operator=(Formula &&other) noexcept;
    ~Formula();

    /// Throws an Error if the result is not finite, or is too large.
    double exact(const FormulaInputs &inputs);
    /// The result rounded towards minus infinity, after adding 1e-9.
    int whole(const FormulaInputs &inputs);

    bool isConstant() const;
    /// The skills named as skills.ID, and as foe.skills.ID.
    const std::vector<std::string> &ownSkills() const;
    const std::vector<std::string> &foeSkills() const;

private:
    struct Compiled;
    std::unique_ptr<Compiled> m_compiled;
};

} // namespace skillwright
