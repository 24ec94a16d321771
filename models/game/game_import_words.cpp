#include "models/game/game_import.h"

#include "engine/skills/player_sheet.h"
#include "engine/skills/unsent.h"
#include "models/strings.h"

/// What an import says of itself.
namespace skillwright {
namespace {

QString listed(const QStringList &names)
{
    constexpr int most = 200;
    const QString separator = names.join("").contains(',') ? "; " : ", ";
    return names.size() <= most ? names.join(separator)
                                : GameImport::tr("%1 and %2 more")
                                      .arg(names.first(most).join(separator))
                                      .arg(names.size() - most);
}

} // namespace

QStringList GameImport::report() const
{
    QStringList lines;
    if (!m_withoutTree.isEmpty())
        lines << tr("Passed over, having no attribute '%1': %2.")
                     .arg(qs(m_content.project.game.tree), listed(m_withoutTree));
    if (!m_otherKeys.isEmpty())
        lines << tr("Keys left alone: %1.").arg(listed(m_otherKeys));
    if (!m_addedSkills.isEmpty())
        lines << tr("Skills added to the catalogue: %1.").arg(listed(m_addedSkills));
    return lines;
}

QString GameImport::describe(const Entry &entry)
{
    const QStringList outcomes{tr("new"), tr("changed"), tr("unchanged"), tr("not read")};
    QStringList words{outcomes.at(static_cast<int>(entry.outcome))};
    if (!entry.conflicts.empty())
        words << tr("conflicts: %1").arg(entry.conflicts.size());
    else if (hasUnsentChanges(entry.revision.after))
        words << tr("unsent changes kept");
    return words.join(", ");
}

QString GameImport::describe(const Entry &entry, const Conflict &conflict) const
{
    const ChangeWords words(m_content);
    const Change &change = conflict.change;
    if (entry.isAllOrNothing)
        return tr("%1 is %2 here, and %3 in this reading")
            .arg(words.subject(change), words.value(change, change.after),
                 words.value(change, conflict.found));
    const bool isUnchanged = conflict.found == change.before;
    if (isUnchanged && change.path.size() == 2 && change.after.is_null())
        return tr("Staff removed %1, to which the game has since added a branch")
            .arg(words.subject(change));
    if (isUnchanged
        && (change.path.back() == keyFor(Field::Curr) || change.path.back() == keyFor(Field::Max)))
        return tr("%1 was %2; staff made it %3, which would now put the skill above its Max")
            .arg(words.subject(change), words.value(change, change.before),
                 words.value(change, change.after));
    if (conflict.found.is_null())
        return tr("%1 was %2; staff made it %3, and the game no longer has it")
            .arg(words.subject(change), words.value(change, change.before),
                 words.value(change, change.after));
    return tr("%1 was %2; staff made it %3, and the game %4")
        .arg(words.subject(change), words.value(change, change.before),
             words.value(change, change.after), words.value(change, conflict.found));
}

FigureTable GameImport::details(const Entry &entry) const
{
    const auto &[before, after] = entry.revision;
    const ChangeWords words(m_content);
    FigureTable table{.header = {tr("What"), tr("Here"), tr("After reading")}, .textColumns = 3};
    if (entry.outcome != Entry::Outcome::New) {
        for (const Change &change : differencesBetween(before, after))
            table.rows << QStringList{words.subject(change), words.value(change, change.before),
                                      words.value(change, change.after)};
        return table;
    }
    const std::array shown{Field::Curr, Field::St, Field::Max, Field::GoOn};
    table = {.header = {tr("Skill")}};
    for (const Field field : shown)
        table.header << qs(labelFor(field));
    for (const SkillRow &row : after.skills) {
        QStringList &cells =
            table.rows.emplace_back(QStringList{qs(dottedName(row, m_content.skills))});
        for (const Field field : shown)
            cells << qs(showValue(field, row.get(field), ""));
    }
    return table;
}

} // namespace skillwright
