#include "models/editing/ladder_editor.h"

#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/skills/bases.h"
#include "models/strings.h"

namespace skillwright {
namespace {

Hundredths nearestWhole(double value)
{
    return Hundredths::fromWhole(
        static_cast<int>(std::lround(std::min<double>(value, limits::number))));
}

} // namespace

std::vector<LadderEditor::Range> LadderEditor::ranges() const
{
    std::vector<Range> found;
    for (const RecordKind kind : templateKinds) {
        for (const Template &source : m_project.whole().templates(kind)) {
            if (const int row = source.skills.positionOf(m_skill); row != SkillTree::none)
                found.push_back({{kind, source.id}, row, source.skills[row].values});
        }
    }
    return found;
}

void LadderEditor::apply(const QString &label, const Project::Edit &change, bool commit)
{
    if (commit)
        m_project.edit(label, change);
    else
        m_project.tryOut(change);
}

void LadderEditor::setPercent(int rank, double percent, bool commit)
{
    apply(
        tr("Set Percent of %1").arg(qs(m_project.content().rules().ranks[rank].name)),
        [&](Content &content) {
            std::vector<Rank> &ranks = content.project.rules.ranks;
            const Hundredths most =
                rank + 1 < countOf(ranks) ? ranks[rank + 1].percent : Hundredths::fromWhole(100);
            ranks[rank].percent =
                std::max(std::min(nearestWhole(percent), most), ranks[rank - 1].percent);
        },
        commit);
}

void LadderEditor::setMax(const Range &range, double max, bool commit)
{
    apply(
        tr("Set Max of %1 in %2")
            .arg(qs(m_project.content().skills.nameOf(m_skill)), m_project.nameOf(range.source)),
        [&](Content &content) {
            editWholeTree(content, range.source, [&](SkillTree &tree) {
                tree[range.row].values.max = std::max(nearestWhole(max), range.values.st);
            });
        },
        commit);
}

} // namespace skillwright
