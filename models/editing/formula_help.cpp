#include "models/editing/formula_help.h"

#include "engine/skills/merge.h"
#include "engine/skills/trainer.h"
#include "models/editing/form_extras.h"
#include "models/strings.h"
#include "models/system_models.h"

namespace skillwright {

FormulaHelp::FormulaHelp(const Project &project, const std::string &pointer)
    : m_project(project)
{
    for (const FormulaSpec *spec : FormulaSpec::all()) {
        if (pointer == "/rules/formulas/" + std::string(spec->key))
            m_spec = *spec;
    }
}

QStringList FormulaHelp::completionsOf(const QString &typed) const
{
    const Content &content = m_project.content();
    QStringList words;
    for (const std::string &word : wordsFor(m_spec.scope, content.rules(), content.skills)) {
        if (qs(word).contains(typed, Qt::CaseInsensitive))
            words << qs(word);
    }
    std::ranges::stable_partition(words,
                                  [&](const QString &word) { return word.startsWith(typed); });
    return words;
}

QString FormulaHelp::sample(const QString &text) const
{
    const Content &content = m_project.content();
    Formula formula(m_spec.title, text.toStdString(), m_spec.scope, content.rules(),
                    content.skills);
    const std::string classId = content.classes.empty() ? "" : (*content.classes.begin()).id;
    Merge merge = mergeTemplates(content, {classId});
    const Character self{.stats = merge.stats, .skills = std::move(merge.skills)};
    const std::string skill = self.skills.empty() ? "" : self.skills[0].skill;
    FormulaInputs inputs = inputsFor(self, skill, m_project.ladders());
    inputs.foe = &self;
    inputs.hours = content.rules().gain.success.hours;
    inputs.power = 1;
    inputs.amount = 100;
    const std::vector<SampleWeapon> &weapons = systemModels().all<SampleWeapon>();
    const auto weapon = std::ranges::find(
        weapons, m_spec.key, [](const SampleWeapon &each) { return each.formula->key; });
    if (weapon != weapons.end())
        inputs.weapon = &weapon->parts;
    inputs.stat = 14;

    const QString value =
        QString::number(m_spec.scope.hours || m_spec.scope.givesPoints ? formula.exact(inputs)
                                                                       : formula.whole(inputs));
    if (formula.isConstant())
        return tr("= %1 for everyone").arg(value);
    QString who = classId.empty() ? tr("the base stats")
                                  : tr("a new %1").arg(qs(content.classes.nameOf(classId)));
    if (m_spec.scope.skillInUse && !skill.empty())
        who = tr("%1 using %2 %3")
                  .arg(who, qs(content.skills.nameOf(skill)), QString::number(inputs.skill));
    if (m_spec.scope.foe)
        who = tr("%1, against its like").arg(who);
    if (m_spec.scope.power)
        who = tr("%1, at power 1").arg(who);
    if (m_spec.scope.amount)
        who = tr("%1, for a deed worth 100").arg(who);
    if (m_spec.scope.stat)
        who = tr("a stat of %1").arg(inputs.stat);
    if (weapon != weapons.end())
        who = tr("%1, %2").arg(who, weapon->words);
    if (m_spec.scope.hours)
        who = tr("%1, after a success").arg(who);
    return tr("= %1 for %2").arg(value, who);
}

} // namespace skillwright
