#pragma once

#include "engine/records/archive.h"
#include "systems/experience/engine/experience_rules.h"

namespace skillwright::archive {

void describe(auto &key, Tag<Category>)
{
    key("id", &Category::id, Key::Required);
    key("name", &Category::name);
    key("stats", &Category::stats);
    key("levels", &Category::levels);
}

void describe(auto &key, Tag<ExperienceRules>)
{
    key("levels", &ExperienceRules::levels);
    key("scaled_by_stats", &ExperienceRules::scaledByStats);
    key("categories", &ExperienceRules::categories);
}

void describe(auto &key, Tag<Lesson>)
{
    key("skill", &Lesson::skill, Key::Required);
    key("st", &Lesson::st);
    key("max", &Lesson::max);
}

inline void addExperienceKeys(Registry &registry)
{
    addKeysAfter<Rules>(registry, "combat",
                        [](auto &key) { key("experience", wholePart<ExperienceRules>); });
    addKeysAfter<SkillDefinition>(registry, "description", [](auto &key) {
        key("category", &ExperienceSkill::category);
        key("experience", &ExperienceSkill::experience);
    });
    addKeysAfter<Item>(registry, "shield", [](auto &key) {
        key("tool", &ExperienceItem::tool);
        key("scroll", &ExperienceItem::scroll);
    });
    addKeysAfter<Template>(registry, "flags",
                           [](auto &key) { key("tools", &ExperienceTemplate::tools); });
    addKeysAfter<Character>(registry, "equipment", [](auto &key) {
        key("experience", &ExperienceCharacter::experience);
        key("tool_skills", &ExperienceCharacter::toolSkills);
    });
    addKeysAfter<Fighter>(registry, "skills",
                          [](auto &key) { key("levels", &ExperienceFighter::levels); });
}

} // namespace skillwright::archive
