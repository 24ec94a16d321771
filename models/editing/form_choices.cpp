#include "models/editing/form_model.h"

#include "engine/combat/encounter.h"
#include "engine/content/fighter_names.h"
#include "models/editing/form_extras.h"
#include "models/editing/roster.h"
#include "models/pictures/portraits.h"
#include "models/storage/character_store.h"
#include "models/storage/schemas.h"
#include "models/strings.h"
#include "models/system_models.h"

/// What a form's lists offer, for each subject of `x-refers-to`.
namespace skillwright {

QList<FormModel::Choice> FormModel::choicesAt(const std::string &pointer) const
{
    const Json &schema = schemaAt(pointer);
    QList<Choice> choices = choicesOf(schema.value("x-refers-to", ""), pointer);
    for (const Json &option : schema.value("oneOf", Json::array())) {
        if (isInPlay(option, m_project.content().rules()))
            choices << Choice{option.value("const", ""), wordsIn(option, "title")};
    }
    return choices;
}

QList<FormModel::Choice> FormModel::choicesOf(const std::string &subject,
                                              const std::string &pointer) const
{
    for (const ChoiceList &list : systemModels().all<ChoiceList>()) {
        if (list.subject == subject)
            return list.choices(*this, pointer);
    }
    const Content &content = m_project.content();
    QList<Choice> choices;
    for (const RecordKind kind : listedKinds()) {
        if (subject == nounFor(kind)) {
            for (const std::string &id : content.idsOf(kind)) {
                if (RecordKey{kind, id} != m_key || kind != RecordKind::Base)
                    choices << Choice{id, qs(content.nameOf({kind, id}))};
            }
        }
    }
    std::vector<std::string> words;
    if (subject == "move" && content.contains(m_key)) {
        const std::optional<SkillTree> tree = fighterSkills(pointer);
        for (const SkillDefinition &skill : content.skills) {
            if ((skill.attack || skill.spell)
                && (!tree || tree->find(skill.id) || valueAt(pointer) == skill.id))
                choices << Choice{skill.id, qs(skill.name)};
        }
    } else if (subject == "character") {
        for (const CharacterSummary &character : m_project.roster().characters()) {
            if (!character.isDeleted)
                words.push_back(character.name);
        }
    } else if (const Scenario *scenario = content.scenarios.find(m_key.id);
               scenario && subject == "foe") {
        if (const size_t side = qs(pointer).section('/', 2, 2).toUInt();
            side < scenario->sides.size())
            words = foeNames(scenario->sides[side], *scenario, content);
    } else if (scenario && subject == "fighter") {
        words = fighterNames(*scenario, content);
    } else if (scenario && (subject == "side" || subject == "setter")) {
        words = sideNames(*scenario, content);
    } else if (subject == "stat") {
        words = content.rules().stats.keys();
    } else if (subject == "damage_type") {
        words = content.rules().damageTypes;
    } else if (subject == "armour_slot") {
        words = content.rules().armourSlots;
    } else if (subject == "group") {
        for (const SkillGroup &group : content.rules().groups)
            words.push_back(group.name);
    } else if (subject == "pool") {
        words = content.rules().poolNames();
    } else if (subject == "portrait") {
        words = Portraits(m_project.path()).names();
    }
    return sortedByLabel(choices) + choicesAmong(words);
}

/// The tree of the fighter that a pointer lies in; none if the fighter cannot be made.
std::optional<SkillTree> FormModel::fighterSkills(const std::string &pointer) const
{
    const Content &content = m_project.content();
    const QStringList steps = qs(pointer).split('/');
    try {
        const Fighter &fighter = content.scenarios.find(m_key.id)
                                     ->sides.at(steps.value(2).toUInt())
                                     .fighters.at(steps.value(4).toUInt());
        return fightingCharacter(
                   content, fighter, m_project.ladders(),
                   [&](const std::string &name) { return m_project.roster().current(qs(name)); })
            .skills;
    } catch (const std::exception &) {
        return std::nullopt;
    }
}

} // namespace skillwright
