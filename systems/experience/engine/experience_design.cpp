#include "engine/core/translation.h"
#include "engine/design/die_scale.h"
#include "engine/design/name_walker.h"
#include "engine/design/rescale.h"
#include "systems/experience/engine/experience_engine.h"
#include "systems/experience/engine/experience_rules.h"

namespace skillwright {

namespace {

void inCategories(const NameWalker &walker, auto &map, const std::string &pointer,
                  const std::string &how)
{
    NameWalker::changeKeys(
        map, [&](std::string &key) { walker.withPrefix(categoryPrefix, key, pointer, how); });
}

class ExperienceDesignRules : public DesignRules
{
    void namesInRules(const NameWalker &walker, Rules &rules) const override
    {
        for (Category &category : rules.parts.get<ExperienceRules>().categories) {
            for (std::string &id : category.stats)
                walker.visit(std::nullopt, id, "/rules/experience/categories",
                             tr("in the category ") + category.title());
        }
    }

    void namesInTemplate(const NameWalker &walker, Template &source) const override
    {
        for (std::string &tool : source.parts.get<ExperienceTemplate>().tools)
            walker.visit(RecordKind::Item, tool, "/tools", tr("among its tools"));
    }

    void namesInSkill(const NameWalker &walker, SkillDefinition &skill) const override
    {
        walker.withPrefix(categoryPrefix, skill.parts.get<ExperienceSkill>().category, "/category",
                          tr("as the category that it feeds"));
    }

    void namesInItem(const NameWalker &walker, Item &item) const override
    {
        auto &[tool, scroll] = item.parts.get<ExperienceItem>();
        if (tool)
            walker.visit(RecordKind::Skill, tool->skill, "/tool/skill",
                         tr("as the skill that it holds"));
        if (scroll)
            walker.visit(RecordKind::Skill, scroll->skill, "/scroll/skill",
                         tr("as the skill that it teaches"));
    }

    void namesInFighter(const NameWalker &walker, Fighter &fighter, const std::string &pointer,
                        const std::string &whose) const override
    {
        inCategories(walker, fighter.parts.get<ExperienceFighter>().levels, pointer + "/levels",
                     tr("among {} levels", whose));
    }

    void namesInCharacter(const NameWalker &walker, Character &character) const override
    {
        inCategories(walker, character.parts.get<ExperienceCharacter>().experience, "/experience",
                     tr("in its experience"));
    }

    /// One that the character has innately stays so.
    void replaceInCharacter(Character &character, const std::string &old,
                            const std::string &replacement) const override
    {
        std::vector<std::string> &inTools = character.parts.get<ExperienceCharacter>().toolSkills;
        if (std::erase(inTools, old) > 0 && !character.skills.find(replacement))
            inTools.push_back(replacement);
    }

    void convertItem(Item &item, const DieScale &scale) const override
    {
        auto &[tool, scroll] = item.parts.get<ExperienceItem>();
        for (std::optional<Lesson> *lesson : {&tool, &scroll}) {
            if (*lesson)
                *lesson = Lesson{(*lesson)->skill, scale.ofAmount((*lesson)->st),
                                 scale.ofAmount((*lesson)->max)};
        }
    }

    std::vector<std::string> skillsOffered(const Content &content) const override
    {
        std::vector<std::string> skills;
        for (const Item &item : content.items) {
            for (const std::optional<Lesson> &lesson :
                 {item.parts.get<ExperienceItem>().tool, item.parts.get<ExperienceItem>().scroll}) {
                if (lesson && hasExperience(content.rules()))
                    skills.push_back(lesson->skill);
            }
        }
        return skills;
    }

    void weighItem(Rival &rival, const Item &item, const Rules &) const override
    {
        for (const std::optional<Lesson> &lesson :
             {item.parts.get<ExperienceItem>().tool, item.parts.get<ExperienceItem>().scroll})
            rival.sort += lesson ? ' ' + lesson->skill : " ";
    }
};

} // namespace

void addExperienceDesignRules(Registry &registry)
{
    registry.implement<DesignRules, ExperienceDesignRules>();
}

} // namespace skillwright
