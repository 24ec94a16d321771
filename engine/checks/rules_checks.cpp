#include "engine/checks/record_checks.h"
#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/translation.h"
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
            atSystems.error(tr("'{}' needs '{}' to be on too", translated(system->title),
                               translated(system->needs->title)));
        for (const SystemSwitch *later : std::span(all).subspan(known.size())) {
            if (rules.has(later) && system->clashesWith(*later))
                atSystems.error(tr("'{}' and '{}' cannot both be on", translated(system->title),
                                   translated(later->title)));
        }
    }
    for (const std::string &system : rules.systems)
        atSystems.requireOneOf(tr("rule system"), system, known);
    if (!rules.allows(rules.combat.mode))
        report.at("combat").at("mode").error(tr("This mode needs the rule system '{}'",
                                                translated(rules.combat.mode->system->title)));
}

void checkRanks(const Reporter &report, const std::vector<Rank> &ranks)
{
    report.requireRange(tr("The number of ranks"), countOf(ranks), 1, 100);
    for (int index = 0; index < countOf(ranks); ++index) {
        const Rank &rank = ranks[index];
        const Reporter atRank = report.at(index, rank.name);
        if (trimmed(rank.name).empty())
            atRank.error(tr("A rank needs a name"));
        atRank.requireRange(tr("The percent"), rank.percent.toDouble(), 0, 100);
        if (index == 0 && rank.percent.isPositive())
            atRank.error(tr("The first rank must start at 0 percent"));
        if (index > 0 && rank.percent < ranks[index - 1].percent)
            atRank.error(tr("It starts below {}; list the ranks from lowest to highest",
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
        report.at("dual_wield_skill", tr("Off hand"))
            .requireRecord({RecordKind::Skill, combat.dualWieldSkill});
    const Reporter unarmed = report.at("unarmed", tr("Unarmed"));
    if (combat.unarmed.skill != defaults.unarmed.skill)
        unarmed.at("skill").requireRecord({RecordKind::Skill, combat.unarmed.skill});
    if (combat.unarmed != defaults.unarmed)
        checkWeaponDamage(unarmed, combat.unarmed);

    report.at("round_seconds")
        .requireRange(tr("The length of a round"), combat.roundSeconds, 0, limits::number);
    for (int index = 0; index < countOf(combat.defences); ++index) {
        const Reporter defence = report.at("defences", tr("Defences")).at(index);
        defence.requireRecord({RecordKind::Skill, combat.defences[index].skill});
        if (combat.defences[index].against.empty())
            defence.warning(tr("This defence is against nothing, so it is never used"));
    }
    for (int index = 0; index < countOf(combat.injuries); ++index)
        report.at("injuries", tr("Injuries"))
            .at(index)
            .requireRange(tr("The percent"), combat.injuries[index].belowPercent, 0, 100);
    for (const auto &[pool, size] : combat.pools) {
        if (pool == manaPool)
            report.at("pools", tr("Pools"))
                .error(tr("Mana is sized by the Mana formula, not here"));
        for (const PoolSpec &spec : ruleSystems().all<PoolSpec>()) {
            if (pool == spec.name && report.content().rules().has(spec.system))
                report.at("pools", tr("Pools"))
                    .error(tr("{0} is sized by the {0} formula, not here",
                              translated(spec.size->title)));
        }
        checkFormula(report.at("pools", tr("Pools")), pool, size, {});
    }
}

void checkWording(const Reporter &report, const Wording &wording)
{
    const auto sentence = [&](std::string_view key, const std::string &text,
                              const std::vector<std::string> &known) {
        for (const std::string &name : placeholdersIn(text)) {
            if (!contains(known, name))
                report.at(key).warning(
                    tr("'{}' is not filled in here; these are: {}", name, joined(known, ", ")));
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
        report.at("body_parts").error(tr("Blows need at least one body part to land on"));
    if (wording.severities.empty())
        report.at("severities").error(tr("Blows need at least one severity"));
}

} // namespace

std::string faultInStatId(const std::string &id, const Rules &rules)
{
    if (!isValidId(id))
        return tr("'{}' must start with a letter and have only a-z, 0-9 and _", id);
    if (isReservedWord(id) || isSystemWord(id, rules))
        return tr("No stat may be called '{}': formulas use that word", id);
    return {};
}

void checkLevelTable(const Reporter &report, const LevelTable &table)
{
    report.requireRange(tr("The number of levels"), countOf(table), 1, limits::levels);
    if (!table.empty() && table.front() != 0)
        report.error(tr("Level 1 must start at 0"));
    if (const auto fall = std::ranges::adjacent_find(table, std::greater_equal());
        fall != table.end())
        report.error(tr("Level {} starts at {}, which is not above the level before it",
                        fall - table.begin() + 2, fall[1]));
}

void checkRules(const Reporter &report, const Rules &rules)
{
    checkSystems(report, rules);
    checkInSystems(&SystemChecks::ofRules, report, rules);
    report.at("die").requireRange(tr("The die"), rules.die, 2, limits::dieSides);
    checkRanks(report.at("ranks", tr("Ranks")), rules.ranks);
    const auto given = [](const GainRule &rule) { return GainOverride{rule.amount, rule.hours}; };
    checkGain(report,
              {given(rules.gain.success), given(rules.gain.failure), given(rules.gain.teach)});
    checkNames(report.at("groups", tr("Groups")), rules.groups, tr("group"));
    for (int index = 0; index < countOf(rules.groups); ++index)
        checkGain(report.at("groups", tr("Groups")).at(index, rules.groups[index].name),
                  rules.groups[index].gain);
    checkNames(report.at("fields", tr("Your own fields")), rules.fields, tr("field"));
    for (const auto &[stat, base] : rules.stats) {
        if (const std::string fault = faultInStatId(stat, rules); !fault.empty())
            report.at("stats", tr("Stats")).error(fault);
    }
    for (const FormulaSpec *spec : FormulaSpec::all()) {
        if (spec->counts(rules))
            checkFormula(report.at("formulas").at(spec->key), translated(spec->title),
                         spec->text(rules.formulas), spec->scope);
    }
    checkCombat(report.at("combat"), rules.combat);
    checkWording(report.at("wording", tr("Wording")), rules.wording);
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
                    tr("With a ceiling of {}, {} and {} both start at {}", ladder.ceiling,
                       ranks[rank].name, ranks[rank + 1].name, *same));
    }
}

} // namespace skillwright
