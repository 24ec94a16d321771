#pragma once

#include "engine/design/rescale.h"
#include "models/editing/project.h"

#include <QAbstractTableModel>

namespace skillwright {

/// One value of every skill in every template of a kind. Each act is one undo step; one that
/// cannot be done changes nothing, and says why through refused().
class SkillGridModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit SkillGridModel(Project &project, QObject *parent = nullptr);

    /// With no filter, it shows the skills that some template of the kind lists.
    void show(RecordKind kind, Field field, const QString &filter);
    void refresh();
    Field field() const { return m_field; }
    RecordKey templateAt(const QModelIndex &cell) const
    {
        return {m_kind, m_templates.at(cell.column())};
    }
    /// The cell's row in its template; none if the template lacks the skill.
    int positionAt(const QModelIndex &cell) const;

    /// A template that lacks the skill gets it at the top level.
    bool setValue(const QModelIndexList &cells, const QString &text);
    void tryValue(const QModelIndexList &cells, const QString &text);
    void abandonTrial() { m_project.endTrial(); }
    bool removeSkills(const QModelIndexList &cells);
    bool rescale(const QModelIndexList &cells, const Rescale &rescale);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

Q_SIGNALS:
    void refused(const QString &reason);

private:
    using Change = std::function<void(SkillTree &, const std::string &skill)>;

    Project::Edit onCells(const QModelIndexList &cells, Change change) const;
    Change setter(const QString &text) const;
    bool apply(const QString &label, const QModelIndexList &cells,
               const std::function<Change()> &change);

    Project &m_project;
    RecordKind m_kind = RecordKind::Class;
    Field m_field = Field::Max;
    QString m_filter;
    std::vector<std::string> m_skills;
    std::vector<std::string> m_templates;
};

} // namespace skillwright
