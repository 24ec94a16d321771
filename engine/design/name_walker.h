#pragma once

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/design/design_rules.h"
#include "engine/formulas/formula.h"
#include "engine/records/own_fields.h"

namespace skillwright {

/// The core's prefixes; see NamedInRules.
constexpr std::string_view groupPrefix = "group:";
constexpr std::string_view slotPrefix = "slot:";
constexpr std::string_view fieldPrefix = "field:";

/// Goes to every place in a record that names something. The visitor may change the name. Stats,
/// and what else is NamedInRules, have no kind.
class NameWalker
{
public:
    using Visit = std::function<void(std::optional<RecordKind>, std::string &, const Location &,
                                     const std::string &how)>;

    /// Whether it goes to the formulas of rule systems that are off.
    enum class Reach { InPlay, Everywhere };

    explicit NameWalker(Visit visit, Reach reach = Reach::InPlay)
        : m_visit(std::move(visit))
        , m_reach(reach)
    {}

    void walk(ProjectInfo &project) const
    {
        Rules &rules = project.rules;
        for (const FormulaSpec *spec : FormulaSpec::all()) {
            if (spec->counts(rules) || m_reach == Reach::Everywhere)
                inFormula(spec->text(rules.formulas), format("/rules/formulas/{}", spec->key),
                          translated(spec->title));
        }
        for (const std::string &pool : rules.combat.pools.keys())
            inFormula(rules.combat.pools[pool], "/rules/combat/pools", pool);
        for (int index = 0; index < countOf(rules.combat.defences); ++index)
            m_visit(skill, rules.combat.defences[index].skill,
                    {format("/rules/combat/defences/{}", index)}, tr("as a defence"));
        m_visit(skill, rules.combat.dualWieldSkill, {"/rules/combat/dual_wield_skill"},
                tr("as the off-hand skill"));
        m_visit(skill, rules.combat.unarmed.skill, {"/rules/combat/unarmed/skill"},
                tr("as the unarmed skill"));
        inDesignRules(&DesignRules::namesInRules, *this, rules);
        inBalance(project.design.balance);
    }

    void walk(Template &source) const
    {
        inKeys(stat, source.stats, "/stats", tr("as a modifier"));
        for (int row = 0; row < source.skills.size(); ++row)
            m_visit(skill, source.skills[row].skill, {"/skills", row}, tr("in its tree"));
        for (std::string &base : source.includes)
            m_visit(RecordKind::Base, base, {"/includes"}, tr("among its bases"));
        for (std::string &dropped : source.without)
            m_visit(skill, dropped, {"/without"}, tr("as one that it does without"));
        OrderedMap<std::string> under;
        for (auto [child, parent] : source.under) {
            m_visit(skill, child, {"/includes"}, tr("as a branch of an inherited skill"));
            m_visit(skill, parent, {"/includes"}, tr("as the parent of a skill of its own"));
            if (child != parent)
                under[child] = parent;
        }
        source.under = std::move(under);
        inKeys(skill, source.caps, "/caps", tr("among its caps"));
        for (const RecordKind kind : templateKinds) {
            for (std::string &barred : source.notWith[kind])
                m_visit(kind, barred, {format("/not_with/{}", nounFor(kind))},
                        tr("as one that it is not taken with"));
        }
        inFields(source.extra);
        inDesignRules(&DesignRules::namesInTemplate, *this, source);
    }

    void walk(SkillDefinition &definition) const
    {
        withPrefix(groupPrefix, definition.group, "/group", tr("as its group"));
        inFields(definition.extra);
        inDesignRules(&DesignRules::namesInSkill, *this, definition);
    }

    void walk(Item &item) const
    {
        if (item.weapon)
            m_visit(skill, item.weapon->skill, {"/weapon/skill"}, tr("as its weapon skill"));
        withPrefix(slotPrefix, item.slot, "/slot", tr("as its slot"));
        inFields(item.extra);
        inDesignRules(&DesignRules::namesInItem, *this, item);
    }

    void walk(SystemRecord &record) const
    {
        inDesignRules(&DesignRules::namesInRecord, *this, record);
    }

    void walk(Scenario &scenario) const
    {
        inDesignRules(&DesignRules::namesInScenario, *this, scenario);
        for (int side = 0; side < countOf(scenario.sides); ++side) {
            std::vector<Fighter> &fighters = scenario.sides[side].fighters;
            for (int place = 0; place < countOf(fighters); ++place)
                inFighter(fighters[place], format("/sides/{}/fighters/{}", side, place));
        }
        forEachCheck(scenario.expect, [&](auto &check, const std::string &pointer) {
            if constexpr (requires { check.condition; }) {
                for (EventPattern *pattern : {&check.condition.event, &check.condition.after}) {
                    m_visit(skill, pattern->skill, {pointer}, tr("in a check"));
                    m_visit(skill, pattern->defence, {pointer}, tr("in a check"));
                }
            }
        });
    }

    /// Only what has no kind: what it holds under a skill needs more than a new name.
    void walk(Character &character) const
    {
        for (Stats *stats : {&character.stats, &character.given.stats})
            inKeys(stat, *stats, "/stats", tr("among its stats"));
        if (character.game)
            inKeys(stat, character.game->stats, "/game", tr("among its stats in the game"));
        inDesignRules(&DesignRules::namesInCharacter, *this, character);
    }

    // These are for rule systems too.
    void visit(std::optional<RecordKind> kind, std::string &id, const std::string &pointer,
               const std::string &how) const
    {
        m_visit(kind, id, {pointer}, how);
    }

    /// Where two keys become one, it has the higher value.
    template<class Value>
    static void changeKeys(OrderedMap<Value> &map, const auto &change)
    {
        OrderedMap<Value> renamed;
        for (auto [key, value] : map) {
            change(key);
            value = std::max(value, renamed.valueOr(key, value));
            renamed[key] = value;
        }
        map = std::move(renamed);
    }

    void inKeys(std::optional<RecordKind> kind, auto &map, const std::string &pointer,
                const std::string &how) const
    {
        changeKeys(map, [&](std::string &key) { m_visit(kind, key, {pointer}, how); });
    }

    void withPrefix(std::string_view prefix, std::string &id, const std::string &pointer,
                    const std::string &how) const
    {
        std::string word = std::string(prefix) + id;
        m_visit(stat, word, {pointer}, how);
        id = word.substr(prefix.size());
    }

private:
    static constexpr std::optional<RecordKind> stat{};
    static constexpr RecordKind skill = RecordKind::Skill;

    void inBalance(Balance &balance) const;

    void inFields(Extra &extra) const
    {
        if (!extra.empty())
            changeExtraKeys(extra, [this](std::string &key) {
                withPrefix(fieldPrefix, key, "/extra", tr("as a field with a value"));
            });
    }

    void inFighter(Fighter &fighter, const std::string &pointer) const
    {
        const std::string &name = fighter.name.empty() ? fighter.character : fighter.name;
        const std::string whose = name.empty() ? tr("a fighter's") : name + "'s";
        for (const RecordKind kind : templateKinds)
            m_visit(kind, fighter.lineage[kind], {format("{}/{}", pointer, nounFor(kind))},
                    tr("as {} {}", whose, translatedNoun(kind)));
        inKeys(skill, fighter.skills, pointer + "/skills", tr("among {} skills", whose));
        inKeys(stat, fighter.stats, pointer + "/stats", tr("among {} stats", whose));
        inDesignRules(&DesignRules::namesInFighter, *this, fighter, pointer, whose);
        for (PlanStep &step : fighter.plan)
            m_visit(skill, step.skill, {pointer + "/plan"}, tr("in {} plan", whose));
        if (fighter.equipment || fighter.frozen) {
            for (std::string &item :
                 fighter.equipment ? *fighter.equipment : fighter.frozen->equipment)
                m_visit(RecordKind::Item, item, {pointer + "/equipment"},
                        tr("in {} equipment", whose));
        }
        for (int row = 0; fighter.frozen && row < fighter.frozen->skills.size(); ++row)
            m_visit(skill, fighter.frozen->skills[row].skill, {pointer},
                    tr("in {} frozen tree", whose));
    }

    void inFormula(std::string &text, const std::string &pointer, std::string_view title) const
    {
        text = withNamesVisited(text, [&](std::string &id, bool isSkill) {
            m_visit(isSkill ? skill : stat, id, {pointer}, tr("in the {} formula", title));
        });
    }

    Visit m_visit;
    Reach m_reach;
};

/// Calls `change` with a copy of each record, and keeps those that it changes.
void forEachRecord(Content &content, const auto &change)
{
    change(RecordKey(), content.project);
    for (const RecordKind kind : listedKinds()) {
        visitRecords(content, kind, [&](auto &list) {
            for (const auto original = list; const auto &record : original) {
                auto copy = record;
                change(RecordKey{kind, record.id}, copy);
                if (copy != record)
                    list.put(std::move(copy));
            }
        });
    }
}

void forEachFrozen(Scenario &scenario, const auto &change)
{
    for (Side &side : scenario.sides) {
        for (Fighter &fighter : side.fighters) {
            if (fighter.frozen)
                change(*fighter.frozen);
        }
    }
}

} // namespace skillwright
