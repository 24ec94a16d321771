#include "engine/design/uses.h"

#include "engine/checks/checks.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/formulas/formula.h"
#include "engine/skills/merge_rules.h"
#include "engine/skills/tree_edits.h"

namespace skillwright {
namespace {

constexpr std::optional<RecordKind> stat;
constexpr RecordKind skill = RecordKind::Skill;

/// Goes to every place in a record that names something. The visitor may change the name.
class Walker
{
public:
    using Visit = std::function<void(std::optional<RecordKind>, std::string &, const Location &,
                                     const std::string &how)>;

    explicit Walker(Visit visit)
        : m_visit(std::move(visit))
    {}

    void walk(ProjectInfo &project) const
    {
        Rules &rules = project.rules;
        for (const FormulaSpec &spec : formulaSpecs()) {
            if (spec.counts(rules))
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

private:
    void inFighter(Fighter &fighter, const std::string &pointer) const
    {
        const std::string &name = fighter.name.empty() ? fighter.character : fighter.name;
        const std::string whose = name.empty() ? "a fighter's" : name + "'s";
        for (const RecordKind kind : templateKinds)
            m_visit(kind, fighter.lineage[kind], {format("{}/{}", pointer, nounFor(kind))},
                    format("as {} {}", whose, nounFor(kind)));
        inKeys(skill, fighter.skills, pointer + "/skills", format("among {} skills", whose));
        inKeys(stat, fighter.stats, pointer + "/stats", format("among {} stats", whose));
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

    template<class Value>
    void inKeys(std::optional<RecordKind> kind, OrderedMap<Value> &map, const std::string &pointer,
                const std::string &how) const
    {
        OrderedMap<Value> renamed;
        for (auto [key, value] : map) {
            m_visit(kind, key, {pointer}, how);
            value = std::max(value, renamed.valueOr(key, value));
            renamed[key] = value;
        }
        map = std::move(renamed);
    }

    void inFormula(std::string &text, const std::string &pointer, std::string_view title) const
    {
        text = withNamesVisited(text, [&](std::string &id, bool isSkill) {
            m_visit(isSkill ? skill : stat, id, {pointer}, format("in the {} formula", title));
        });
    }

    Visit m_visit;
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

/// If a tree has both skills, folds the old one into the other.
void fold(SkillTree &tree, const std::string &old, const std::string &replacement)
{
    if (!tree.find(old) || !tree.find(replacement))
        return;
    const SkillRow gone = *tree.find(old);
    // The row that stays must be no harder to come by than the one that goes.
    const int from = tree.positionOf(replacement);
    const int to = tree.positionOf(old);
    if ((from > to && from < tree.endOfBranch(to))
        || takesOverPlace(gone.depth == 0, tree[from].depth == 0)) {
        tree[from].held = gone.held;
        tree[from].values.opensAt = gone.values.opensAt;
        moveSkill(tree, from, tree.parentOf(to), to);
    }
    std::vector<std::pair<Field, FieldValue>> higher;
    for (const Field field : allFields) {
        if (field != Field::OpensAt)
            higher.emplace_back(field,
                                std::max(gone.get(field), tree.find(replacement)->get(field)));
    }
    setFields(tree, tree.positionOf(replacement), higher);
    const std::vector<int> children = tree.childrenOf(tree.positionOf(old));
    if (!children.empty())
        moveSkills(tree, children, tree.positionOf(replacement), SkillTree::none);
    removeSkill(tree, tree.positionOf(old));
}

/// The same for a point-buy tree. The earlier of the two stays, since parents come first.
void fold(std::vector<Node> &nodes, const std::string &old, const std::string &replacement)
{
    const auto one = std::ranges::find(nodes, old, &Node::skill);
    const auto other = std::ranges::find(nodes, replacement, &Node::skill);
    if (one == nodes.end() || other == nodes.end())
        return;
    std::min(one, other)->steps = std::max(one->steps, other->steps);
    nodes.erase(std::max(one, other));
}

} // namespace

std::vector<Use> usesOf(const Content &content, const Subject &subject)
{
    std::vector<Use> uses;
    Content copy = content;
    forEachRecord(copy, [&](const RecordKey &key, auto &record) {
        Walker([&](auto kind, const std::string &id, const Location &location,
                   const std::string &how) {
            const bool isRepeat =
                !uses.empty() && uses.back().record == key && uses.back().location == location;
            if (kind == subject.kind && id == subject.id && !isRepeat)
                uses.push_back({key, location, how});
        }).walk(record);
    });
    return uses;
}

void replaceSkill(Content &content, const std::string &old, const std::string &replacement)
{
    if (old == replacement)
        throw Error("A skill cannot replace itself");
    if (!content.skills.contains(replacement))
        throw Error(format("There is no skill '{}'", replacement));
    if (!content.unreadable.empty())
        throw Error(format("{} could not be read, and may use the skill. Mend it first",
                           fileOf(content.unreadable.front().record)));
    const Walker renamer([&](auto kind, std::string &id, const Location &, const std::string &) {
        if (kind == skill && id == old)
            id = replacement;
    });
    forEachRecord(content, [&]<class Record>(const RecordKey &, Record &record) {
        if constexpr (std::is_same_v<Record, Template>) {
            fold(record.skills, old, replacement);
            fold(record.nodes, old, replacement);
        } else if constexpr (std::is_same_v<Record, Scenario>) {
            for (Side &side : record.sides) {
                for (Fighter &fighter : side.fighters) {
                    if (fighter.frozen)
                        replaceSkill(*fighter.frozen, old, replacement);
                }
            }
        }
        renamer.walk(record);
    });
}

void replaceSkill(Character &character, const std::string &old, const std::string &replacement)
{
    if (const int points = character.career.points.valueOr(old, 0);
        points > 0 && old != replacement) {
        character.career.points.erase(old);
        character.career.points[replacement] =
            std::max(points, character.career.points.valueOr(replacement, 0));
    }
    SkillTree &tree = character.skills;
    if (!tree.find(old) || old == replacement)
        return;
    // One that the character has innately stays so.
    if (std::erase(character.toolSkills, old) > 0 && !tree.find(replacement))
        character.toolSkills.push_back(replacement);
    fold(tree, old, replacement);
    // What the templates gave is renamed too, or the change would show as drift from them.
    for (int position = 0; position < tree.size(); ++position) {
        SkillRow &row = tree[position];
        if (row.skill == old)
            row.skill = replacement;
        if (row.baseline && row.baseline->parent == old)
            row.baseline->parent =
                row.skill == replacement ? tree.parentSkillOf(position) : replacement;
    }
    if (std::erase(character.given.skills, old) > 0)
        appendOnce(character.given.skills, replacement);
}

} // namespace skillwright
