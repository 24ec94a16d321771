// Where a row's values come from, in words: its origin, and its cells' tooltips.

#include "models/items/skill_tree_model.h"

#include "engine/characters/drift.h"
#include "engine/core/text.h"
#include "models/strings.h"

namespace skillwright {

QString SkillTreeModel::origin(int position) const
{
    if (m_source.kind() == TreeSource::Kind::Template) {
        const std::optional<RecordKey> base = baseOf(position);
        return base ? (canReset(position) ? tr("Overrides %1") : "%1")
                          .arg(m_source.project().nameOf(*base))
                    : QString();
    }
    const Drift drift = driftOf(m_tree, position, m_templatesToday ? *m_templatesToday : m_tree);
    if (drift.learned)
        return tr("Learned");
    const SkillRow &row = m_tree[position];
    const auto isStaffs = [&](Field field) {
        return row.isCustomised(field)
               && !m_source.isOfUnknownOrigin({.skill = row.skill, .field = field});
    };
    if (drift.changedByStaff && std::ranges::none_of(templateFields, isStaffs)
        && (row.baseline->parent == m_tree.parentSkillOf(position)
            || m_source.isOfUnknownOrigin({Departure::Kind::Parent, row.skill})))
        return tr("Unknown");
    if (drift.changedByStaff)
        return drift.behind ? tr("Staff, behind") : tr("Staff");
    return drift.behind ? tr("Behind") : tr("Matches");
}

QStringList SkillTreeModel::explainValue(int position, Field field) const
{
    QStringList lines;
    if (const SkillRow &row = m_tree[position]; row.isCustomised(field))
        lines << (m_source.isOfUnknownOrigin({.skill = row.skill, .field = field})
                      ? tr("It is not known whether staff or the templates changed this. The "
                           "templates give %1.")
                      : tr("Changed by staff. The templates gave %1."))
                     .arg(qs(showValue(field, row.baseline->values.get(field))));
    if (const SkillRow &row = m_tree[position];
        m_templatesToday && row.baseline && field != Field::Curr) {
        if (const SkillRow *today = m_templatesToday->find(row.skill);
            today && today->get(field) != row.baseline->values.get(field))
            lines << tr("The templates now give %1.").arg(qs(showValue(field, today->get(field))));
    }
    if (sourceAt(position, columnOf(field))) {
        for (const Offer &offer : m_source.provenance(position)->offers.at(field))
            lines << (lines.isEmpty() ? tr("%1 from %2") : tr("over %1 from %2"))
                         .arg(qs(showValue(field, offer.value)),
                              m_source.project().nameOf(offer.source));
    }
    return lines;
}

QString SkillTreeModel::explainLadder(const std::string &skill) const
{
    const Ladders &ladders = m_source.project().ladders();
    const Ladder ladder = ladders.of(skill);
    if (ladder.isPerk)
        return tr("A perk is simply had or not. It has no rank, and does not grow.");
    QString text =
        tr("Ceiling %1, set by %2")
            .arg(qs(ladder.ceiling.toString()),
                 ladder.setBy ? m_source.project().nameOf(*ladder.setBy) : tr("the die"));
    for (size_t rank = 1; rank < ladder.starts.size(); ++rank)
        text += '\n'
                + tr("%1 from %2")
                      .arg(qs(ladders.ranks()[rank].name), QString::number(ladder.starts[rank]));
    return text;
}

QString SkillTreeModel::toolTip(int position, int column) const
{
    const SkillRow &row = m_tree[position];
    QStringList lines;
    for (const Problem &problem : problemsAt(position, column))
        lines << qs(problem.message);
    if (const std::optional<Field> field = fieldOf(column))
        lines << explainValue(position, *field);
    if (const SkillDefinition *skill = m_source.project().shown().skills.find(row.skill);
        skill && column == Name)
        lines << qs(skill->name) << qs(skill->description);
    if (column == Bar || column == RankName)
        lines << (m_source.kind() == TreeSource::Kind::Nodes ? text(position, column)
                                                             : explainLadder(row.skill));
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace skillwright
