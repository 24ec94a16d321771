#include "systems/upgrades/engine/points.h"

#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/ordered_map.h"
#include "engine/core/text.h"

namespace skillwright {

namespace {

std::string describeTrait(const Trait &trait, int points)
{
    std::vector<std::string> parts;
    const auto add = [&](std::string_view pattern, long long each) {
        if (each != 0)
            parts.push_back(translated(pattern, withSign(static_cast<int>(each)))
                            + (points > 0 ? tr(" ({} in all)", each * (points + 1)) : ""));
    };
    add(trNoop("{} attack"), trait.attack);
    add(trNoop("{} defence"), trait.defence);
    add(trNoop("{} health"), trait.health);
    if (trait.range != Hundredths())
        parts.push_back(
            tr("{}{} squares of range", trait.range.isPositive() ? "+" : "", trait.range));
    add(trNoop("attacks {}% faster"), trait.haste);
    add(trNoop("wounds bleed {} a second"), trait.bleed);
    return joined(parts, ", ");
}

std::string describeTechnique(const Technique &technique, int points, bool isKnown)
{
    const long long percent = technique.percent + 1LL * technique.percentAPoint * (points + 1);
    if (isKnown)
        return technique.percentAPoint == 0
                   ? ""
                   : tr("from {}% of attack to {}%", percent - technique.percentAPoint, percent);
    return tr("learns it: {} and {}% of attack every {} s{}{}", technique.dice, percent,
              technique.wait,
              technique.area > 0
                  ? tr(", to all within ") + counted(technique.area, "{} square", "{} squares")
                  : "",
              technique.range != 0 ? tr(", at {} range", withSign(technique.range)) : "");
}

} // namespace

int levelOf(const Career &career, const UpgradeRules &rules)
{
    return levelAt(rules.levels, career.experience);
}

int unspentPoints(const Career &career, const UpgradeRules &rules)
{
    long long left = levelOf(career, rules) - 1;
    for (const auto &[node, points] : career.points)
        left -= points;
    return static_cast<int>(std::clamp<long long>(left, -limits::number, limits::number));
}

std::string describeNextPoint(const SkillDefinition &skill, int points, bool isFirstTechnique)
{
    const auto &upgradeSkill = skill.parts.get<UpgradeSkill>();
    std::vector<std::string> parts{
        upgradeSkill.technique
            ? describeTechnique(*upgradeSkill.technique, points, isFirstTechnique || points > 0)
            : "",
        upgradeSkill.trait ? describeTrait(*upgradeSkill.trait, points) : ""};
    std::erase(parts, "");
    return asSentence(joined(parts, "; "));
}

PointTree::PointTree(const Content &content, const std::string &classId)
    : m_catalogue(content.skills)
    , m_rules(content.rules().parts.get<UpgradeRules>())
{
    if (const Template *source = content.classes.find(classId))
        m_nodes = source->parts.get<UpgradeTemplate>().nodes;
}

const Node *PointTree::find(const std::string &skill) const
{
    const auto found = std::ranges::find(m_nodes, skill, &Node::skill);
    return found == m_nodes.end() ? nullptr : &*found;
}

std::optional<int> PointTree::boostOf(const Node &node) const
{
    int boost = 0;
    for (const Node &each : m_nodes) {
        const SkillDefinition *skill = m_catalogue.find(each.skill);
        if (skill && skill->parts.get<UpgradeSkill>().technique && each.skill == node.skill)
            return boost;
        boost += skill && skill->parts.get<UpgradeSkill>().technique ? 1 : 0;
    }
    return std::nullopt;
}

std::string PointTree::nextPoint(const Node &node, const Career &career) const
{
    const SkillDefinition *skill = m_catalogue.find(node.skill);
    return skill
               ? describeNextPoint(*skill, career.points.valueOr(node.skill, 0), boostOf(node) == 0)
               : "";
}

std::string PointTree::whyLocked(const Node &node, const Career &career) const
{
    if (career.points.valueOr(node.skill, 0) >= node.steps)
        return tr("It has all of its points");
    return whyGated(node, career);
}

std::string PointTree::whyGated(const Node &node, const Career &career) const
{
    std::vector<std::string> lacks;
    if (levelOf(career, m_rules) < node.level)
        lacks.push_back(tr("level {}", node.level));
    if (!node.parent.empty() && career.points.valueOr(node.parent, 0) < needsOf(node))
        lacks.push_back(tr("{} in {}", counted(needsOf(node), "{} point", "{} points"),
                           m_catalogue.nameOf(node.parent)));
    return lacks.empty() ? "" : tr("It needs ") + joined(lacks, tr(" and "));
}

std::optional<PointTree::Way> PointTree::cheapestWay(const Node &node, const Career &career) const
{
    std::vector<std::pair<std::string, int>> upward;
    Way way;
    int wanted = 1;
    for (const Node *step = &node; step; step = find(step->parent)) {
        const int lacking = wanted - career.points.valueOr(step->skill, 0);
        if (lacking <= 0)
            break;
        if (wanted > step->steps || upward.size() > m_nodes.size()
            || (!step->parent.empty() && !find(step->parent)))
            return std::nullopt;
        upward.emplace_back(step->skill, lacking);
        way.total += lacking;
        way.level = std::max(way.level, step->level);
        wanted = needsOf(*step);
    }
    for (; !upward.empty(); upward.pop_back())
        way.points[upward.back().first] = upward.back().second;
    way.level =
        std::max(way.level, levelOf(career, m_rules) - unspentPoints(career, m_rules) + way.total);
    return way.level <= countOf(m_rules.levels) ? std::optional(way) : std::nullopt;
}

std::string PointTree::describeWay(const Node &node, const Career &career) const
{
    const std::optional<Way> way = cheapestWay(node, career);
    if (!way)
        return tr("There is no way to it: a node above it has too few steps, or the levels run out "
                  "first");
    std::vector<std::string> steps;
    for (const auto &[skill, points] : way->points)
        steps.push_back(tr("{} in {}", points, m_catalogue.nameOf(skill)));
    return steps.empty()
               ? ""
               : tr("The cheapest way, at level {} with {} in all, is {}", way->level,
                    counted(way->total, "{} point", "{} points"), joined(steps, tr(", then ")));
}

void PointTree::spend(Career &career, const std::string &skill) const
{
    const Node *node = find(skill);
    if (!node)
        throw Error(tr("{} is not on this class's point-buy tree", m_catalogue.nameOf(skill)));
    if (const std::string why = whyLocked(*node, career); !why.empty())
        throw Error(tr("{} is locked. {}", m_catalogue.nameOf(skill), why));
    if (unspentPoints(career, m_rules) < 1)
        throw Error(tr("There is no point to spend"));
    ++career.points[skill];
}

OrderedMap<int> PointTree::pointsThatStay(const Career &career) const
{
    OrderedMap<int> staying;
    for (const auto &[skill, points] : career.points) {
        if (const Node *node = find(skill); node && !m_rules.allowsRespec)
            staying[skill] = std::min(points, node->steps);
    }
    return staying;
}

bool PointTree::canRespec(const Career &career) const
{
    return pointsThatStay(career) != career.points;
}

void PointTree::respec(Career &career) const
{
    if (!m_rules.allowsRespec && !canRespec(career))
        throw Error(tr("Points are spent for good, since the rules allow no re-spec"));
    career.points = pointsThatStay(career);
}

void PointTree::spendEvenly(Career &career) const
{
    for (int left = unspentPoints(career, m_rules); left > 0; --left) {
        const Node *chosen = nullptr;
        for (const Node &node : m_nodes) {
            if ((!chosen
                 || career.points.valueOr(node.skill, 0) < career.points.valueOr(chosen->skill, 0))
                && whyLocked(node, career).empty())
                chosen = &node;
        }
        if (!chosen)
            return;
        ++career.points[chosen->skill];
    }
}

} // namespace skillwright
