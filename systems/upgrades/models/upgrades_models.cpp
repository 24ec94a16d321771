#include "engine/core/limits.h"
#include "engine/core/registry.h"
#include "models/editing/form_extras.h"
#include "models/editing/form_model.h"
#include "models/exchange/help_files.h"
#include "models/history/change_rules.h"
#include "models/storage/character_store.h"
#include "systems/parties/models/stored_party.h"
#include "systems/upgrades/engine/company.h"
#include "systems/upgrades/engine/upgrades.h"
#include "systems/upgrades/models/party_sheet.h"

#include <QHash>

namespace skillwright {

namespace {

/// Whether it takes back experience, when points have been spent since that came.
bool takesBackSpentLevels(const Revision &undoing, const Character &now)
{
    return undoing.after.parts.get<Career>().experience
               < undoing.before.parts.get<Career>().experience
           && now.parts.get<Career>().points != undoing.before.parts.get<Career>().points;
}

class CareerChanges : public ChangeRules
{
    bool isDeal(const Revision &revision) const override
    {
        return revision.before.parts.get<Career>().isHire
               && revision.before.deleted != revision.after.deleted;
    }
    bool isOvertaken(const Revision &revision, const Character &stored) const override
    {
        return takesBackSpentLevels(revision, stored);
    }
    bool isInseparable(const Change &change) const override { return change.path[0] == "career"; }

    /// A level may have been spent, or a hire equipped.
    void requireUnspent(const HistoryEntry &entry, const Character &now,
                        const std::function<Character()> &justAfter) const override
    {
        const bool isHiring = entry.isCreation && now.parts.get<Career>().isHire;
        if (!isHiring && now.parts.get<Career>().experience == 0)
            return;
        const Character then = justAfter();
        if (takesBackSpentLevels({then, withChanges(then, inverted(entry.changes))}, now))
            fail(ChangeWords::tr("%1 has spent points since, which this experience may have "
                                 "brought. Revert that first")
                     .arg(qs(now.name)));
        if (isHiring && !hasSameGoods(then, now))
            fail(ChangeWords::tr("%1 has been given things since it was hired, which would be "
                                 "lost. Take them back first")
                     .arg(qs(now.name)));
    }

    bool names(const Character &character, const RecordKey &key) const override
    {
        return key.kind == RecordKind::Skill
               && character.parts.get<Career>().points.contains(key.id);
    }

    /// It does if it has points in a node that only the current class has.
    bool needsNewer(const Character &character, const Template &saved,
                    const Template &current) const override
    {
        return character.lineage.classId == current.id
               && std::ranges::any_of(
                   current.parts.get<UpgradeTemplate>().nodes, [&](const Node &node) {
                       return character.parts.get<Career>().points.contains(node.skill)
                              && std::ranges::count(saved.parts.get<UpgradeTemplate>().nodes,
                                                    node.skill, &Node::skill)
                                     == 0;
                   });
    }

    QString subject(const Change &change, const Content &) const override
    {
        const QHash<QString, QString> titles{
            {"experience", ChangeWords::tr("Experience")},
            {"points", ChangeWords::tr("Points")},
            {"hire", ChangeWords::tr("Is a hire")},
            {"energy", ChangeWords::tr("Energy for the next battle")}};
        return change.path[0] == "career" ? titles.value(qs(change.path.back())) : QString();
    }

    QString value(const Change &change, const Json &value, const Content &content) const override
    {
        if (change.path[0] != "career" || !value.is_object())
            return {};
        QStringList parts;
        for (const auto &node : value.items())
            parts << qs(content.skills.nameOf(node.key()) + ' ' + node.value().dump());
        return parts.join(", ");
    }
};

/// Those of the fighter's class, if it has one.
QList<FormModel::Choice> nodes(const FormModel &form, const std::string &pointer)
{
    const Content &content = form.project().content();
    const Json classId = form.valueAt(qs(pointer).section('/', 0, 4).toStdString() + "/class");
    const bool isOfClass =
        classId.is_string() && content.classes.contains(classId.get<std::string>());
    const PointTree tree(content, isOfClass ? classId.get<std::string>() : "");
    QList<FormModel::Choice> choices;
    for (const SkillDefinition &skill : content.skills) {
        if (isOfClass ? tree.find(skill.id) != nullptr
                      : skill.parts.get<UpgradeSkill>().trait
                            || skill.parts.get<UpgradeSkill>().technique)
            choices << FormModel::Choice{skill.id, qs(skill.name)};
    }
    return sortedByLabel(choices);
}

std::vector<std::string> skillsOfNodes(const Template &source, const Rules &rules)
{
    std::vector<std::string> skills;
    if (rules.has(upgradesSystem))
        std::ranges::transform(source.parts.get<UpgradeTemplate>().nodes,
                               std::back_inserter(skills), &Node::skill);
    return skills;
}

} // namespace

void registerUpgradesModels(Registry &registry)
{
    registry.implement<ChangeRules, CareerChanges>();
    const std::string inPoints =
        " FROM character_details, json_each(details, '$.career.points') AS node WHERE ";
    registry.add(
        CharacterQuery{RecordKind::Skill,
                       {},
                       "SELECT character" + inPoints + "node.key = ?1",
                       "SELECT DISTINCT node.key" + inPoints + "instr(details, '\"points\"')"});
    registry.add(ChoiceList{"node", nodes});
    registry.add(ChoiceList{"slot", [](const FormModel &form, const std::string &) {
                                return choicesAmong(
                                    form.project().content().rules().parts.get<ShopRules>().slots);
                            }});
    registry.add<SkillsOffered>(skillsOfNodes);
    registry.add(PartyUse{hasPartyScreen, [](const Content &content, const Party &party,
                                             const std::vector<Character> &members) {
                              return PartySheet::purse(Company(content, party, members),
                                                       content.rules());
                          }});
}

} // namespace skillwright
