#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/registry.h"
#include "models/editing/form_extras.h"
#include "models/editing/form_model.h"
#include "models/exchange/reports.h"
#include "models/fights/gauges.h"
#include "models/history/change_rules.h"
#include "models/history/changes.h"
#include "models/storage/character_store.h"
#include "systems/experience/engine/belongings.h"
#include "systems/experience/engine/experience_rules.h"
#include "systems/experience/engine/levels.h"

namespace skillwright {

namespace {

void describeEarnings(QStringList &words, const Standing &standing, const LoggedFight &fight,
                      int /*fighter*/, int /*position*/)
{
    for (const auto &[category, amount] : standing.parts.get<Earnings>().earned)
        words << qs(format("{} +{}",
                           fight.encounter.rules.parts.get<ExperienceRules>().titleOf(category),
                           amount));
}

void addExperience(Json &sheet, const Character &character, const Content &content)
{
    if (!hasExperience(content.rules()))
        return;
    for (Json &row : sheet["skills"]) {
        row["in_tool"] = contains(character.parts.get<ExperienceCharacter>().toolSkills,
                                  row["skill"].get<std::string>());
        row["lacks_tool"] = lacksTool(character, row["skill"], content);
    }
    sheet["portrait"] = orNull(portraitOf(character, content));

    for (const LevelLine &line : levelLines(character, content.rules()))
        sheet["experience"].push_back({{"category", orNull(line.category)},
                                       {"name", line.title},
                                       {"amount", line.amount},
                                       {"level", line.level},
                                       {"next", line.next ? Json(*line.next) : Json()}});
}

class ExperienceChanges : public ChangeRules
{
    std::vector<std::string>
    takeNamed(Rules &saved, const Rules &current,
              const std::function<bool(const std::string &)> &isNamed) const override
    {
        std::vector<std::string> stats;
        for (const Category &category : current.parts.get<ExperienceRules>().categories) {
            if (!saved.parts.get<ExperienceRules>().find(category.id)
                && isNamed(std::string(categoryPrefix) + category.id)) {
                saved.parts.get<ExperienceRules>().categories.push_back(category);
                appendAll(stats, category.stats);
            }
        }
        return stats;
    }

    QString subject(const Change &change, const Content &content) const override
    {
        if (change.path[0] == "tool_skills")
            return ChangeWords::tr("Skills held in tools");
        if (change.path[0] != "experience")
            return {};
        return change.path.size() == 2
                   ? ChangeWords::tr("Experience in %1")
                         .arg(qs(
                             content.rules().parts.get<ExperienceRules>().titleOf(change.path[1])))
                   : ChangeWords::tr("Experience");
    }

    QString value(const Change &change, const Json &value, const Content &content) const override
    {
        return change.path[0] == "tool_skills" && value.is_string()
                   ? qs(content.skills.nameOf(value.get<std::string>()))
                   : QString();
    }
};

QList<FormModel::Choice> categories(const FormModel &form, const std::string & /*pointer*/)
{
    QList<FormModel::Choice> choices;
    for (const Category &category :
         form.project().content().rules().parts.get<ExperienceRules>().categories)
        choices << FormModel::Choice{category.id, qs(category.title())};
    return sortedByLabel(choices);
}

} // namespace

void registerExperienceModels(Registry &registry)
{
    registry.add<DescribeStanding>(describeEarnings);
    registry.add<AddToSheet>(addExperience);
    registry.add(ChoiceList{"category", categories});
    registry.add(CharacterQuery{
        std::nullopt, categoryPrefix,
        "SELECT character FROM character_details, json_each(details, '$.experience') "
        "AS entry WHERE entry.key = ?1"});
    registry.implement<ChangeRules, ExperienceChanges>();
}

} // namespace skillwright
