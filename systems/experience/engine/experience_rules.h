#pragma once

#include "engine/content/event_kinds.h"
#include "engine/content/level_table.h"
#include "engine/core/translation.h"
#include "engine/formulas/formula_specs.h"
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace skillwright {

namespace limits {
constexpr int categories = 100;
} // namespace limits

/// Switches the system on, and adds what its default formulas need: three stats and a category.
void startExperience(Rules &rules);

inline constexpr SystemSwitch experienceSystem{.key = "experience",
                                               .title = trNoop("Experience categories"),
                                               .prepare = startExperience,
                                               .hasUseForItems = true};

inline bool hasExperience(const Rules &rules)
{
    return rules.has(experienceSystem);
}

inline constexpr EventKindSpec levelKind{.key = "level",
                                         .title = trNoop("New levels"),
                                         .condition = trNoop("Someone reaches a level"),
                                         .phrase = trNoop("{who} reaches a new level{with}"),
                                         .system = &experienceSystem,
                                         .needsLearning = true};

/// Before a category's id, it makes the word that formulas know it by.
constexpr std::string_view categoryPrefix = "level.";

/// The pool that prayers are paid from, while these rules are on.
constexpr std::string_view gracePool = "grace";

struct Category
{
    std::string id;
    std::string name; ///< empty for its id
    std::vector<std::string> stats;
    LevelTable levels; ///< empty for the project's

    const std::string &title() const { return name.empty() ? id : name; }
    bool operator==(const Category &) const = default;
};

struct ExperienceRules
{
    std::vector<Category> categories;
    LevelTable levels{0, 100, 250, 500, 1000, 2000, 4000, 8000, 16'000, 32'000};
    bool scaledByStats = false;

    /// Null if there is none.
    const Category *find(std::string_view id) const
    {
        for (const Category &category : categories) {
            if (category.id == id)
                return &category;
        }
        return nullptr;
    }
    /// The id itself for a category that is gone.
    std::string titleOf(const std::string &id) const
    {
        const Category *category = find(id);
        return category ? category->title() : id;
    }
    const LevelTable &levelsOf(const Category &category) const
    {
        return category.levels.empty() ? levels : category.levels;
    }
    std::vector<std::string> ids() const
    {
        std::vector<std::string> result;
        for (const Category &category : categories)
            result.push_back(category.id);
        return result;
    }
    bool operator==(const ExperienceRules &) const = default;
};

struct ExperienceFormulaTexts
{
    std::string experience = "amount";
    std::string foeWorth = "50 * foe.total_level";
    std::string weaponClass = "level - 1";
    std::string levelDamage = "(level - 1) / 2";
    std::string levelHealth = "5 * (total_level - 1)";
    std::string grace = "3 * pow";
    std::string learnSpell = "5 * int";
    std::string learnPrayer = "5 * wis";

    bool operator==(const ExperienceFormulaTexts &) const = default;
};

inline constexpr FormulaSpec experienceFormula{
    "experience",
    trNoop("Experience"),
    formulaAt<&ExperienceFormulaTexts::experience>,
    {.skillInUse = true, .amount = true, .givesPoints = true},
    &experienceSystem};
inline constexpr FormulaSpec foeWorthFormula{"foe_worth",
                                             trNoop("A foe's worth"),
                                             formulaAt<&ExperienceFormulaTexts::foeWorth>,
                                             {.skillInUse = true, .foe = true, .givesPoints = true},
                                             &experienceSystem};
inline constexpr FormulaSpec weaponClassFormula{
    "weapon_class", trNoop("Weapon class"), formulaAt<&ExperienceFormulaTexts::weaponClass>,
    inAttack,       &experienceSystem,      true};
inline constexpr FormulaSpec levelDamageFormula{"level_damage", trNoop("Damage by level"),
                                                formulaAt<&ExperienceFormulaTexts::levelDamage>,
                                                inAttack, &experienceSystem};
inline constexpr FormulaSpec levelHealthFormula{"level_health",
                                                trNoop("Health by level"),
                                                formulaAt<&ExperienceFormulaTexts::levelHealth>,
                                                {},
                                                &experienceSystem};
inline constexpr FormulaSpec graceFormula{
    "grace", trNoop("Grace"), formulaAt<&ExperienceFormulaTexts::grace>, {}, &experienceSystem};
inline constexpr FormulaSpec learnSpellFormula{"learn_spell",
                                               trNoop("Learning a spell"),
                                               formulaAt<&ExperienceFormulaTexts::learnSpell>,
                                               {},
                                               &experienceSystem};
inline constexpr FormulaSpec learnPrayerFormula{"learn_prayer",
                                                trNoop("Learning a prayer"),
                                                formulaAt<&ExperienceFormulaTexts::learnPrayer>,
                                                {},
                                                &experienceSystem};

struct ExperienceWording
{
    std::string levelled = "You are now level {level} in {category}.";

    bool operator==(const ExperienceWording &) const = default;
};

/// The skill that a tool lends or a scroll teaches, with its values for one whose tree lacks it.
struct Lesson
{
    std::string skill;
    Hundredths st = Hundredths::fromWhole(4);
    Hundredths max = Hundredths::fromWhole(15);

    bool operator==(const Lesson &) const = default;
};

struct ExperienceItem
{
    std::optional<Lesson> tool;
    std::optional<Lesson> scroll;

    bool operator==(const ExperienceItem &) const = default;
};

struct ExperienceSkill
{
    std::string category; ///< that it feeds; empty for a miscellaneous skill
    int experience = 10;  ///< for each successful use

    bool operator==(const ExperienceSkill &) const = default;
};

struct ExperienceTemplate
{
    std::vector<std::string> tools; ///< items that a new character gets

    bool operator==(const ExperienceTemplate &) const = default;
};

struct ExperienceCharacter
{
    OrderedMap<Points> experience;       ///< by category
    std::vector<std::string> toolSkills; ///< those that need their tool

    bool operator==(const ExperienceCharacter &) const = default;
};

struct ExperienceFighter
{
    OrderedMap<int> levels; ///< by category; each sets the experience to that level's start

    bool operator==(const ExperienceFighter &) const = default;
};

/// What a fighter has earned so far in a fight.
struct Earnings
{
    OrderedMap<Points> earned; ///< by category

    bool operator==(const Earnings &) const = default;
};

} // namespace skillwright
