#include "models/items/project_tables.h"

#include "engine/checks/checks.h"
#include "models/items/roles.h"
#include "models/strings.h"

namespace skillwright {

ProblemsModel::ProblemsModel(Project &project, QObject *parent)
    : TableModel(parent)
{
    const auto refresh = [this, &project] {
        QList<Row> rows;
        for (const Problem &problem : project.problems()) {
            Cell severity =
                textCell(problem.severity == Severity::Error ? tr("Error") : tr("Warning"));
            severity[SeverityRole] = QVariant::fromValue(problem.severity);
            const bool inBrokenFile = problem.place.empty() || !project.contains(problem.record);
            rows << Row{severity,
                        textCell(qs(inBrokenFile ? fileOf(problem.record) : problem.place)),
                        textCell(qs(inBrokenFile ? problem.text() : problem.message))};
        }
        fill({textCell(tr("Kind")), textCell(tr("Where")), textCell(tr("Problem"))}, rows);
    };
    connect(&project, &Project::problemsChanged, this, refresh);
    refresh();
}

void RanksModel::show(const Project &project)
{
    const Ladders &ladders = project.ladders();
    Row header{textCell(tr("Skill")), numberCell(tr("Ceiling")), textCell(tr("Set by"))};
    for (size_t rank = 1; rank < ladders.ranks().size(); ++rank)
        header << numberCell(qs(ladders.ranks()[rank].name));
    const bool hasGroups = !project.shown().rules().groups.empty();
    if (hasGroups)
        header << textCell(tr("Group"));
    header << textCell(tr("Ranks"));

    QList<Row> rows;
    for (const SkillDefinition &skill : project.shown().skills) {
        const Ladder ladder = ladders.of(skill.id);
        if (ladder.isPerk)
            continue;
        Row row{textCell(qs(skill.name)),
                numberCell(qs(ladder.ceiling.toString()), ladder.ceiling.toDouble()),
                textCell(ladder.setBy ? project.nameOf(*ladder.setBy) : tr("the die"))};
        row.first()[KeyRole] = QVariant::fromValue(RecordKey{RecordKind::Skill, skill.id});
        row.first()[FilterRole] = qs(skill.name + '\n' + skill.group);
        row.last()[DimmedRole] = !ladder.setBy;
        for (size_t rank = 1; rank < ladder.starts.size(); ++rank) {
            row << numberCell(QString::number(ladder.starts[rank]), ladder.starts[rank]);
            if (ladder.starts[rank] == ladder.starts[rank - 1]) {
                row.last()[SeverityRole] = QVariant::fromValue(Severity::Warning);
                row.last()[Qt::ToolTipRole] = tr("The rank before starts at the same number");
            }
        }
        if (hasGroups)
            row << textCell(qs(skill.group));
        rows << (row << Cell{{RankBarRole, QVariant::fromValue(RankBarData{ladder})}});
    }
    fill(header, rows);
}

} // namespace skillwright
