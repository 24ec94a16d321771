#pragma once

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/design/renaming.h"
#include "engine/formulas/formula.h"

namespace skillwright {

/// Goes to every place in a record that names something. The visitor may change the name. Stats and
/// categories have no kind, and go by their words in formulas.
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
        for (const FormulaSpec &spec : formulaSpecs()) {
            if (spec.counts(rules) || m_reach == Reach::Everywhere)
                inFormula(rules.formulas.*spec.text, format("/rules/formulas/{}", spec.key),
                          spec.title);
        }
        for (Category &category : rules.experience.categories) {
            for (std::string &id : category.stats)
                m_visit(stat, id, {"/rules/experience/categories"},
                        "in the category " + category.title());
        }
        for (const std::string &pool : rules.combat.pools.keys())
            inFormula(rules.combat.pools[pool], "/rules/combat/pools", pool);
        for (int index = 0; index < countOf(rules.combat.defences); ++index)
            m_visit(skill, rules.combat.defences[index].skill,
                    {format("/rules/combat/defences/{}", index)}, "as a defence");
        m_visit(skill, rules.combat.dualWieldSkill, {"/rules/combat/dual_wield_skill"},
                "as the off-hand skill");
        m_visit(skill, rules.combat.unarmed.skill, {"/rules/combat/unarmed/skill"},
                "as the unarmed skill");
        for (std::string &id : rules.grid.guardSkills) {
            if (rules.has(System::Grid))
                m_visit(skill, id, {"/rules/grid"}, "as a defence on the grid");
        }
        for (std::string &id : rules.shops.classes)
            m_visit(RecordKind::Class, id, {"/rules/shops/classes"}, "as a class for hire");
        for (Town &town : rules.shops.towns) {
            for (std::string &id : town.stock)
                m_visit(RecordKind::Item, id, {"/rules/shops/towns"},
                        "in the stock of " + town.name);
        }
    }

    void walk(Template &source) const
    {
        inKeys(stat, source.stats, "/stats", "as a modifier");
        for (std::string &tool : source.tools)
            m_visit(RecordKind::Item, tool, {"/tools"}, "among its tools");
        for (int row = 0; row < source.skills.size(); ++row)
            m_visit(skill, source.skills[row].skill, {"/skills", row}, "in its tree");
        for (Node &node : source.nodes) {
            for (std::string *id : {&node.skill, &node.parent})
                m_visit(skill, *id, {"/nodes"}, "in its point-buy tree");
        }
    }

    void walk(SkillDefinition &definition) const
    {
        m_visit(stat, definition.stat, {"/stat"}, "as the stat that helps it");
        inCategory(definition.category, "/category", "as the category that it feeds");
    }

    void walk(Item &item) const
    {
        for (std::string &id : item.gear.classes)
            m_visit(RecordKind::Class, id, {"/gear/classes"}, "as a class that may wear it");
        if (item.weapon)
            m_visit(skill, item.weapon->skill, {"/weapon/skill"}, "as its weapon skill");
        if (item.tool)
            m_visit(skill, item.tool->skill, {"/tool/skill"}, "as the skill that it holds");
        if (item.scroll)
            m_visit(skill, item.scroll->skill, {"/scroll/skill"}, "as the skill that it teaches");
    }

    void walk(Scenario &scenario) const
    {
        for (std::string &id : scenario.siege.reward.items)
            m_visit(RecordKind::Item, id, {"/defence/reward/items"}, "in its reward");
        for (int side = 0; side < countOf(scenario.sides); ++side) {
            std::vector<Fighter> &fighters = scenario.sides[side].fighters;
            for (int place = 0; place < countOf(fighters); ++place)
                inFighter(fighters[place], format("/sides/{}/fighters/{}", side, place));
        }
        for (int index = 0; index < countOf(scenario.expect.events); ++index)
            m_visit(skill, scenario.expect.events[index].pattern.skill,
                    {format("/expect/events/{}", index)}, "in a check");
    }

    /// Only its stats and categories: what it holds under a skill needs more than a new name.
    void walk(Character &character) const
    {
        for (Stats *stats : {&character.stats, &character.given.stats})
            inKeys(stat, *stats, "/stats", "among its stats");
        if (character.game)
            inKeys(stat, character.game->stats, "/game", "among its stats in the game");
        inCategories(character.experience, "/experience", "in its experience");
        for (Fountain &fountain : character.fountains)
            withPrefix(fountainPrefix, fountain.name, "/fountains",
                       "among the fountains it drank from");
    }

private:
    static constexpr std::optional<RecordKind> stat{};
    static constexpr RecordKind skill = RecordKind::Skill;

    void inFighter(Fighter &fighter, const std::string &pointer) const
    {
        const std::string &name = fighter.name.empty() ? fighter.character : fighter.name;
        const std::string whose = name.empty() ? "a fighter's" : name + "'s";
        for (const RecordKind kind : templateKinds)
            m_visit(kind, fighter.lineage[kind], {format("{}/{}", pointer, nounFor(kind))},
                    format("as {} {}", whose, nounFor(kind)));
        inKeys(skill, fighter.skills, pointer + "/skills", format("among {} skills", whose));
        inKeys(stat, fighter.stats, pointer + "/stats", format("among {} stats", whose));
        inCategories(fighter.levels, pointer + "/levels", format("among {} levels", whose));
        inKeys(skill, fighter.points, pointer + "/points", format("among {} points", whose));
        if (fighter.frozen)
            inKeys(skill, fighter.frozen->career.points, pointer,
                   format("among {} frozen points", whose));
        for (PlanStep &step : fighter.plan)
            m_visit(skill, step.skill, {pointer + "/plan"}, format("in {} plan", whose));
        for (RoundOrders &given : fighter.byHand) {
            for (Order &order : given.actions)
                m_visit(order.kind == OrderKind::Use ? RecordKind::Item : skill, order.with,
                        {pointer + "/orders"}, format("in {} orders", whose));
        }
        if (fighter.equipment || fighter.frozen) {
            for (std::string &item :
                 fighter.equipment ? *fighter.equipment : fighter.frozen->equipment)
                m_visit(RecordKind::Item, item, {pointer + "/equipment"},
                        format("in {} equipment", whose));
        }
        for (int row = 0; fighter.frozen && row < fighter.frozen->skills.size(); ++row)
            m_visit(skill, fighter.frozen->skills[row].skill, {pointer},
                    format("in {} frozen tree", whose));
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

    void inCategories(auto &map, const std::string &pointer, const std::string &how) const
    {
        changeKeys(map, [&](std::string &key) { inCategory(key, pointer, how); });
    }

    void inCategory(std::string &id, const std::string &pointer, const std::string &how) const
    {
        withPrefix(categoryPrefix, id, pointer, how);
    }

    void withPrefix(std::string_view prefix, std::string &id, const std::string &pointer,
                    const std::string &how) const
    {
        std::string word = std::string(prefix) + id;
        m_visit(stat, word, {pointer}, how);
        id = word.substr(prefix.size());
    }

    void inFormula(std::string &text, const std::string &pointer, std::string_view title) const
    {
        text = withNamesVisited(text, [&](std::string &id, bool isSkill) {
            m_visit(isSkill ? skill : stat, id, {pointer}, format("in the {} formula", title));
        });
    }

    Visit m_visit;
    Reach m_reach;
};

/// Calls `change` with a copy of each record, and keeps those that it changes.
void forEachRecord(Content &content, const auto &change)
{
    change(RecordKey(), content.project);
    for (const RecordKind kind : listedKinds) {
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
