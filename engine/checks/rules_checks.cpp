#include "engine/checks/record_checks.h"
#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/formulas/formula.h"
#include "engine/skills/bases.h"
#include "engine/skills/ladders.h"

namespace skillwright {
namespace {

void checkSystems(const Reporter &report, const Rules &rules)
{
    const Reporter atSystems = report.at("systems");
    std::vector<std::string> known;
    const std::vector<const SystemSwitch *> &all = SystemSwitch::all();
    for (const SystemSwitch *system : all) {
        known.emplace_back(system->key);
        if (!rules.has(system))
            continue;
        if (!rules.has(system->needs))
            atSystems.error(
                format("'{}' needs '{}' to be on too", system->title, system->needs->title));
        for (const SystemSwitch *later : std::span(all).subspan(known.size())) {
            if (rules.has(later) && system->clashesWith(*later))
                atSystems.error(
                    format("'{}' and '{}' cannot both be on", system->title, later->title));
        }
    }
    for (const std::string &system : rules.systems)
        atSystems.requireOneOf("rule system", system, known);
    if (!rules.allows(rules.combat.mode))
        report.at("combat").at("mode").error(
            format("This mode needs the rule system '{}'", rules.combat.mode->system->title));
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
        for (const PoolSpec &spec : ruleSystems().all<PoolSpec>()) {
            if (pool == spec.name && report.content().rules().has(spec.system))
                report.at("pools", "Pools")
                    .error(format("{0} is sized by the {0} formula, not here", spec.size->title));
        }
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
    const std::vector<std::string> ofBlow = namesOfBlow();
    sentence("gained", wording.gained, {"skill"});
    sentence("branched", wording.branched, {"parent", "skill"});
    sentence("hit", wording.hit, ofBlow);
    sentence("absorbed", wording.absorbed, ofBlow);
    sentence("missed", wording.missed, ofBlow);
    sentence("averted", wording.averted, ofBlow);
    sentence("healed", wording.healed, ofBlow);
    sentence("fizzled", wording.fizzled, ofBlow);
    sentence("falls", wording.falls, {"name"});
    sentence("joins", wording.joins, {"name"});
    sentence("flees", wording.flees, {"name"});
    for (const Saying &saying : ruleSystems().all<Saying>())
        sentence(saying.key, saying.text(wording), saying.names);
    sentence("possessive", wording.possessive, {"name"});
    if (wording.bodyParts.empty())
        report.at("body_parts").error("Blows need at least one body part to land on");
    if (wording.severities.empty())
        report.at("severities").error("Blows need at least one severity");
}

} // namespace

std::string faultInStatId(const std::string &id, const Rules &rules)
{
    if (!isValidId(id))
        return format("'{}' must start with a letter and have only a-z, 0-9 and _", id);
    if (isReservedWord(id) || isSystemWord(id, rules))
        return format("No stat may be called '{}': formulas use that word", id);
    return {};
}

void checkLevelTable(const Reporter &report, const LevelTable &table)
{
    report.requireRange("The number of levels", countOf(table), 1, limits::levels);
    if (!table.empty() && table.front() != 0)
        report.error("Level 1 must start at 0");
    if (const auto fall = std::ranges::adjacent_find(table, std::greater_equal());
        fall != table.end())
        report.error(format("Level {} starts at {}, which is not above the level before it",
                            fall - table.begin() + 2, fall[1]));
}

void checkRules(const Reporter &report, const Rules &rules)
{
    checkSystems(report, rules);
    checkInSystems(&SystemChecks::ofRules, report, rules);
    report.at("die").requireRange("The die", rules.die, 2, limits::dieSides);
    checkRanks(report.at("ranks", "Ranks"), rules.ranks);
    const auto given = [](const GainRule &rule) { return GainOverride{rule.amount, rule.hours}; };
    checkGain(report,
              {given(rules.gain.success), given(rules.gain.failure), given(rules.gain.teach)});
    checkNames(report.at("groups", "Groups"), rules.groups, "group");
    for (int index = 0; index < countOf(rules.groups); ++index)
        checkGain(report.at("groups", "Groups").at(index, rules.groups[index].name),
                  rules.groups[index].gain);
    checkNames(report.at("fields", "Your own fields"), rules.fields, "field");
    for (const auto &[stat, base] : rules.stats) {
        if (const std::string fault = faultInStatId(stat, rules); !fault.empty())
            report.at("stats", "Stats").error(fault);
    }
    for (const FormulaSpec *spec : FormulaSpec::all()) {
        if (spec->counts(rules))
            checkFormula(report.at("formulas").at(spec->key), spec->title,
                         spec->text(rules.formulas), spec->scope);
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
        if (same == ladder.starts.end() || !ladder.setBy || ladder.isPerk)
            continue;
        const auto rank = same - ladder.starts.begin();
        const int row = wholeTemplate(content, *ladder.setBy).skills.positionOf(skill.id);
        Reporter(problems, content, *ladder.setBy, content.nameOf(*ladder.setBy))
            .row(row, skill.name)
            .field(Field::Max)
            .advise("ranks_collide", skill.id,
                    format("With a ceiling of {}, {} and {} both start at {}", ladder.ceiling,
                           ranks[rank].name, ranks[rank + 1].name, *same));
    }
}

} // namespace skillwright
