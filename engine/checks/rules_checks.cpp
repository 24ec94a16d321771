#include "engine/checks/record_checks.h"
#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/formulas/formula.h"

namespace skillwright {
namespace {

void checkSystems(const Reporter &report, const Rules &rules)
{
    const Reporter atSystems = report.at("systems");
    std::vector<std::string> known;
    for (const SystemSpec &spec : systemSpecs) {
        known.emplace_back(spec.key);
        if (!rules.has(spec.id))
            continue;
        if (spec.needs && !rules.has(*spec.needs))
            atSystems.error(
                format("'{}' needs '{}' to be on too", spec.title, specOf(*spec.needs).title));
        for (const SystemSpec &other : systemSpecs) {
            if (other.id > spec.id && rules.has(other.id) && clash(spec.id, other.id))
                atSystems.error(format("'{}' and '{}' cannot both be on", spec.title, other.title));
        }
    }
    for (const std::string &system : rules.systems)
        atSystems.requireOneOf("rule system", system, known);
    if (!rules.allows(rules.combat.mode))
        report.at("combat").at("mode").error(format("This mode needs the rule system '{}'",
                                                    specOf(*systemOf(rules.combat.mode)).title));
}

void checkRanks(const Reporter &report, const std::vector<Rank> &ranks)
{
    report.requireRange("The number of ranks", countOf(ranks), 1, 100);
    for (int index = 0; index < countOf(ranks); ++index) {
        const Rank &rank = ranks[index];
        const Reporter atRank = report.at(index, rank.name);
        if (trimmed(rank.name).empty())
            atRank.error("A rank needs a name");
        atRank.requireRange("The percent", rank.percent.toDouble(), 0, 100);
        if (index == 0 && rank.percent.isPositive())
            atRank.error("The first rank must start at 0 percent");
        if (index > 0 && rank.percent < ranks[index - 1].percent)
            atRank.error(format("It starts below {}; list the ranks from lowest to highest",
                                ranks[index - 1].name));
    }
}

void checkFormula(const Reporter &report, std::string_view title, const std::string &text,
                  FormulaScope scope)
{
    const Content &content = report.content();
    try {
        Formula formula(title, text, scope, content.rules(), content.skills);
        // A formula of constants alone fails for everyone, so it can be caught before any fight.
        if (formula.isConstant())
            formula.exact({});
    } catch (const Error &error) {
        report.error(error.what());
    }
}

void checkCombat(const Reporter &report, const CombatRules &combat)
{
    // The default skills need not exist: a game may have no use for them.
    const CombatRules defaults;
    if (combat.dualWieldSkill != defaults.dualWieldSkill)
        report.at("dual_wield_skill", "Off hand")
            .requireRecord({RecordKind::Skill, combat.dualWieldSkill});
    const Reporter unarmed = report.at("unarmed", "Unarmed");
    if (combat.unarmed.skill != defaults.unarmed.skill)
        unarmed.at("skill").requireRecord({RecordKind::Skill, combat.unarmed.skill});
    if (combat.unarmed != defaults.unarmed)
        checkWeaponDamage(unarmed, combat.unarmed);

    report.at("round_seconds")
        .requireRange("The length of a round", combat.roundSeconds, 0, limits::number);
    for (int index = 0; index < countOf(combat.defences); ++index) {
        const Reporter defence = report.at("defences", "Defences").at(index);
        defence.requireRecord({RecordKind::Skill, combat.defences[index].skill});
        if (combat.defences[index].against.empty())
            defence.warning("This defence is against nothing, so it is never used");
    }
    for (int index = 0; index < countOf(combat.injuries); ++index)
        report.at("injuries", "Injuries")
            .at(index)
            .requireRange("The percent", combat.injuries[index].belowPercent, 0, 100);
    for (const auto &[pool, size] : combat.pools) {
        if (pool == manaPool)
            report.at("pools", "Pools").error("Mana is sized by the Mana formula, not here");
        if (pool == gracePool && report.content().rules().hasExperience())
            report.at("pools", "Pools").error("Grace is sized by the Grace formula, not here");
        if (pool == fatiguePool && report.content().rules().has(System::Fatigue))
            report.at("pools", "Pools").error("Fatigue is sized by the Fatigue formula, not here");
        checkFormula(report.at("pools", "Pools"), pool, size, {});
    }
}

void checkWording(const Reporter &report, const Wording &wording)
{
    const auto sentence = [&](std::string_view key, const std::string &text,
                              const std::vector<std::string> &known) {
        for (const std::string &name : placeholdersIn(text)) {
            if (!contains(known, name))
                report.at(key).warning(
                    format("'{}' is not filled in here; these are: {}", name, joined(known, ", ")));
        }
    };
    const std::vector<std::string> ofBlow{"attacker", "attacker's", "defender", "defender's",
                                          "blow",     "verb",       "part",     "defence"};
    sentence("gained", wording.gained, {"skill"});
    sentence("branched", wording.branched, {"parent", "skill"});
    sentence("levelled", wording.levelled, {"category", "level"});
    sentence("hit", wording.hit, ofBlow);
    sentence("absorbed", wording.absorbed, ofBlow);
    sentence("missed", wording.missed, ofBlow);
    sentence("averted", wording.averted, ofBlow);
    sentence("healed", wording.healed, ofBlow);
    sentence("fizzled", wording.fizzled, ofBlow);
    sentence("falls", wording.falls, {"name"});
    for (const Saying &saying : sayings) {
        std::vector<std::string> known{"name", "name's"};
        if (!saying.thing.empty())
            known.emplace_back(saying.thing);
        sentence(saying.key, wording.*saying.text, saying.isOfBlow ? ofBlow : known);
    }
    sentence("possessive", wording.possessive, {"name"});
    if (wording.bodyParts.empty())
        report.at("body_parts").error("Blows need at least one body part to land on");
    if (wording.severities.empty())
        report.at("severities").error("Blows need at least one severity");
}

} // namespace

void checkRules(const Reporter &report, const Rules &rules)
{
    checkSystems(report, rules);
    checkSpeedRules(report, rules);
    checkGridRules(report, rules);
    checkUpgradeRules(report, rules);
    if (rules.has(System::Waves))
        checkWaveRules(report.at("waves", "Defence battles"), rules.waves);
    if (rules.hasExperience())
        checkExperienceRules(report.at("experience", "Experience"), rules);
    report.at("die").requireRange("The die", rules.die, 2, limits::dieSides);
    checkRanks(report.at("ranks", "Ranks"), rules.ranks);
    const auto given = [](const GainRule &rule) { return GainOverride{rule.amount, rule.hours}; };
    checkGain(report,
              {given(rules.gain.success), given(rules.gain.failure), given(rules.gain.teach)});
    for (const auto &[stat, base] : rules.stats) {
        if (!isValidId(stat))
            report.at("stats", "Stats")
                .error(format("'{}' must start with a letter and have only a-z, 0-9 and _", stat));
        else if (isReservedWord(stat) || isSystemWord(stat, rules))
            report.at("stats", "Stats")
                .error(format("No stat may be called '{}': formulas use that word", stat));
    }
    for (const FormulaSpec &spec : formulaSpecs()) {
        if (spec.counts(rules))
            checkFormula(report.at("formulas").at(spec.key), spec.title, rules.formulas.*spec.text,
                         spec.scope);
    }
    checkCombat(report.at("combat"), rules.combat);
    checkWording(report.at("wording", "Wording"), rules.wording);
}

void checkRankCollisions(Problems &problems, const Content &content)
{
    const Ladders ladders(content);
    const std::vector<Rank> &ranks = ladders.ranks();
    for (const SkillDefinition &skill : content.skills) {
        const Ladder ladder = ladders.of(skill.id);
        const auto same = std::ranges::adjacent_find(ladder.starts);
        if (same == ladder.starts.end() || !ladder.setBy)
            continue;
        const auto rank = same - ladder.starts.begin();
        const int row = content.templates(ladder.setBy->kind)
                            .find(ladder.setBy->id)
                            ->skills.positionOf(skill.id);
        Reporter(problems, content, *ladder.setBy, content.nameOf(*ladder.setBy))
            .row(row, skill.name)
            .field(Field::Max)
            .advise("ranks_collide", skill.id,
                    format("With a ceiling of {}, {} and {} both start at {}", ladder.ceiling,
                           ranks[rank].name, ranks[rank + 1].name, *same));
    }
}

} // namespace skillwright
