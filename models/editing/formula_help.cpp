#include "models/editing/formula_help.h"

#include "engine/formulas/formula.h"
#include "engine/skills/merge.h"
#include "engine/skills/trainer.h"
#include "models/editing/form_extras.h"
#include "models/strings.h"
#include "models/system_models.h"

namespace skillwright {

namespace {

QString sampleOf(const QString &text, const FormulaSpec &spec, const Project &project)
{
    const Content &content = project.content();
    Formula formula(translated(spec.title), text.toStdString(), spec.scope, content.rules(),
                    content.skills);
    const std::string classId = content.classes.empty() ? "" : (*content.classes.begin()).id;
    Merge merge = mergeTemplates(content, {classId});
    const Character self{.stats = merge.stats, .skills = std::move(merge.skills)};
    const std::string skill = self.skills.empty() ? "" : self.skills[0].skill;
    FormulaInputs inputs = inputsFor(self, skill, project.ladders());
    inputs.foe = &self;
    inputs.hours = content.rules().gain.success.hours;
    inputs.power = 1;
    inputs.amount = 100;
    const std::vector<SampleWeapon> &weapons = systemModels().all<SampleWeapon>();
    const auto weapon = std::ranges::find(
        weapons, spec.key, [](const SampleWeapon &each) { return each.formula->key; });
    if (weapon != weapons.end())
        inputs.weapon = &weapon->parts;
    inputs.stat = 14;

    const QString value = QString::number(
        spec.scope.hours || spec.scope.givesPoints ? formula.exact(inputs) : formula.whole(inputs));
    if (formula.isConstant())
        return FormulaHelp::tr("= %1 for everyone").arg(value);
    QString who = classId.empty()
                      ? FormulaHelp::tr("the base stats")
                      : FormulaHelp::tr("a new %1").arg(qs(content.classes.nameOf(classId)));
    if (spec.scope.skillInUse && !skill.empty())
        who = FormulaHelp::tr("%1 using %2 %3")
                  .arg(who, qs(content.skills.nameOf(skill)), QString::number(inputs.skill));
    if (spec.scope.foe)
        who = FormulaHelp::tr("%1, against its like").arg(who);
    if (spec.scope.power)
        who = FormulaHelp::tr("%1, at power 1").arg(who);
    if (spec.scope.amount)
        who = FormulaHelp::tr("%1, for a deed worth 100").arg(who);
    if (spec.scope.stat)
        who = FormulaHelp::tr("a stat of %1").arg(inputs.stat);
    if (weapon != weapons.end())
        who = FormulaHelp::tr("%1, %2").arg(who, weapon->words);
    if (spec.scope.hours)
        who = FormulaHelp::tr("%1, after a success").arg(who);
    return FormulaHelp::tr("= %1 for %2").arg(value, who);
}

} // namespace

FormulaHelp FormulaHelp::at(const Project &project, const std::string &pointer)
{
    for (const Find find : systemModels().all<Find>()) {
        if (std::optional<FormulaHelp> help = find(project, pointer))
            return *std::move(help);
    }
    FormulaSpec spec{.title = "pool"};
    for (const FormulaSpec *each : FormulaSpec::all()) {
        if (pointer == "/rules/formulas/" + std::string(each->key))
            spec = *each;
    }
    return {[spec, &project] {
                return wordsFor(spec.scope, project.content().rules(), project.content().skills);
            },
            [spec, &project](const QString &text) { return sampleOf(text, spec, project); }};
}

QStringList FormulaHelp::completionsOf(const QString &typed) const
{
    QStringList offers;
    for (const std::string &word : words()) {
        if (qs(word).contains(typed, Qt::CaseInsensitive))
            offers << qs(word);
    }
    std::ranges::stable_partition(offers,
                                  [&](const QString &word) { return word.startsWith(typed); });
    return offers;
}

} // namespace skillwright
