#include "models/design/design_tables.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/design/review.h"
#include "engine/skills/bases.h"
#include "engine/skills/branching.h"
#include "engine/skills/ladders.h"
#include "engine/skills/merge.h"
#include "models/names.h"

namespace skillwright {
namespace {

bool comesInPlay(const SkillTree &tree, int position)
{
    const SkillRow &row = tree[position];
    const int parent = tree.parentOf(position);
    return row.isKnown()
           || (parent != SkillTree::none && !row.held
               && opensByGrowth(row.values, tree[parent].values) && comesInPlay(tree, parent));
}

/// How it is come by, its St, its Max and the rank that is.
QStringList cellsOf(const SkillTree &tree, const std::string &skill, const Content &content,
                    const Ladders &ladders)
{
    const int position = tree.positionOf(skill);
    if (position == SkillTree::none)
        return {QString(u'\u2013'), {}, {}};
    const SkillRow &row = tree[position];
    const std::optional<Hundredths> point = openingPoint(tree, position);
    const bool opens = comesInPlay(tree, position);
    const QString source =
        row.isKnown() ? DesignTables::tr("Starts known")
        : opens && point
            ? qs(format("{} {}", content.skills.nameOf(tree.parentSkillOf(position)), *point))
            : DesignTables::tr("Never opens");
    return {source, qs(translated(trNoop("{} to {}"), row.values.st, row.values.max)),
            opens ? qs(ladders.rankNameOf(skill, row.values.max)) : QString()};
}

} // namespace

FigureTable DesignTables::ranks(const Content &content)
{
    const Ladders ladders(content);
    FigureTable table{{tr("Skill"), tr("Ceiling")}};
    for (size_t rank = 1; rank < ladders.ranks().size(); ++rank)
        table.header << qs(ladders.ranks()[rank].name);
    for (const SkillDefinition &skill : content.skills) {
        const Ladder ladder = ladders.of(skill.id);
        if (ladder.isPerk)
            continue;
        table.rows << QStringList{qs(skill.name), qs(ladder.ceiling.toString())};
        for (size_t rank = 1; rank < ladder.starts.size(); ++rank)
            table.rows.last() << QString::number(ladder.starts[rank]);
    }
    return table;
}

FigureTable DesignTables::growth(const SkillTree &tree, const std::vector<SkillGrowth> &growth,
                                 const Content &content, const GrowthTerms &terms, GrowthCase which)
{
    const std::vector<Rank> &ranks = content.rules().ranks;
    FigureTable table{{tr("Skill"), tr("Known")}};
    for (size_t rank = 1; rank < ranks.size(); ++rank)
        table.header << qs(ranks[rank].name);
    table.header << tr("Max");
    const auto words = [&](const std::optional<Wait> &wait) {
        if (!wait)
            return tr("never");
        return hoursOf(*wait, which) == 0 ? tr("now") : qs(showWait(hoursOf(*wait, which), terms));
    };
    for (int position = 0; position < tree.size(); ++position) {
        const SkillGrowth &skill = growth[position];
        QStringList cells{QString(". ").repeated(tree[position].depth)
                              + qs(content.skills.nameOf(tree[position].skill)),
                          words(skill.known)};
        const SkillDefinition *definition = content.skills.find(tree[position].skill);
        for (size_t rank = 1; rank < ranks.size(); ++rank)
            cells << words(skill.ranks[rank]);
        cells << words(skill.cap);
        if (definition && definition->isPerk)
            std::fill(cells.begin() + 2, cells.end(), QString());
        table.rows << cells;
    }
    return table;
}

FigureTable DesignTables::findings(const Problems &findings, const Content &content)
{
    FigureTable table{{tr("Check"), tr("Where"), tr("Finding")}, {}, 3};
    for (const Problem &finding : findings) {
        const Silence *silence = content.project.design.silenceOf(finding.check, finding.about);
        const QString where =
            finding.about.empty()
                ? qs(finding.place)
                : tr("%1 (%2)").arg(qs(finding.place), qs(translatedNoun(finding.record.kind)));
        table.rows << QStringList{
            qs(titleOfCheck(finding.check)), where,
            silence ? tr("Silenced: %1 \u2014 %2").arg(qs(silence->reason), qs(finding.message))
                    : qs(finding.message)};
    }
    return table;
}

FigureTable DesignTables::sideBySide(const Content &content, const Lineage &left,
                                     const Lineage &right, bool onlyDifferences)
{
    const Ladders ladders(content);
    const std::array merges{mergeTemplates(content, left), mergeTemplates(content, right)};
    FigureTable table{{tr("Skill"), tr("Left: from"), tr("St to Max"), tr("Up to"),
                       tr("Right: from"), tr("St to Max"), tr("Up to")},
                      {},
                      7};
    const auto add = [&](const QString &name, const auto &cellsFor) {
        const QStringList first = cellsFor(merges[0]);
        const QStringList second = cellsFor(merges[1]);
        if (!onlyDifferences || first != second)
            table.rows << QStringList{name} + first + second;
    };
    std::vector<std::string> skills;
    std::vector<std::string> flags;
    for (const Merge &merge : merges) {
        for (const SkillRow &row : merge.skills)
            appendOnce(skills, row.skill);
        for (const std::string &flag : merge.flags)
            appendOnce(flags, flag);
    }
    for (const std::string &skill : skills)
        add(qs(content.skills.nameOf(skill)),
            [&](const Merge &merge) { return cellsOf(merge.skills, skill, content, ladders); });
    for (const std::string &stat : content.rules().stats.keys())
        add(qs(stat), [&](const Merge &merge) {
            return QStringList{tr("Stat"), QString::number(merge.stats.valueOr(stat, 0)), {}};
        });
    for (const std::string &flag : flags)
        add(qs(flag).replace('_', ' '), [&](const Merge &merge) {
            return QStringList{
                contains(merge.flags, flag) ? tr("Flag") : QString(u'\u2013'), {}, {}};
        });
    return table;
}

FigureTable DesignTables::uses(const std::vector<Use> &uses, const Content &content)
{
    FigureTable table{{tr("Kind"), tr("Used by"), tr("How")}, {}, 3};
    for (const Use &use : uses) {
        const bool isCharacter = use.record.kind == RecordKind::Character;
        table.rows << QStringList{Names::title(use.record.kind),
                                  qs(isCharacter ? use.how : content.nameOf(use.record)),
                                  isCharacter ? tr("as stored") : qs(use.how)};
    }
    return table;
}

FigureTable DesignTables::includers(const Content &content, const std::string &base,
                                    std::vector<RecordKey> &keys)
{
    FigureTable table{{tr("Template"), tr("Kind"), tr("What it changes")}, {}, 3};
    const SkillTree given = wholeTemplate(content, {RecordKind::Base, base}).skills;
    for (const RecordKind kind : templateKindsAndBase) {
        for (const Template &source : content.templates(kind)) {
            if (!contains(basesBehind(content, source), base))
                continue;
            QStringList changes;
            for (const SkillRow &row : given) {
                if (source.skills.find(row.skill) || contains(source.without, row.skill))
                    changes << (source.skills.find(row.skill) ? tr("overrides %1") : tr("drops %1"))
                                   .arg(qs(content.skills.nameOf(row.skill)));
            }
            keys.push_back({kind, source.id});
            table.rows << QStringList{qs(source.name), Names::title(kind), changes.join(", ")};
        }
    }
    return table;
}

QString DesignTables::nameOf(const Lineage &lineage, const Content &content)
{
    QStringList names;
    for (const RecordKind kind : templateKinds) {
        if (!lineage[kind].empty())
            names << qs(content.nameOf({kind, lineage[kind]}));
    }
    return names.join(" + ");
}

std::vector<Use> allUsesOf(const Subject &subject, const Content &content, CharacterStore &store)
{
    std::vector<Use> uses = usesOf(content, subject);
    const std::vector<std::int64_t> keys = store.keysUsing(subject.kind, subject.id);
    for (const CharacterSummary &character :
         keys.empty() ? std::vector<CharacterSummary>() : store.list()) {
        // The content cannot name a character, so the name rides along.
        if (!character.isDeleted && std::ranges::binary_search(keys, character.key))
            uses.push_back({{RecordKind::Character, character.id}, {}, character.name});
    }
    return uses;
}

} // namespace skillwright
