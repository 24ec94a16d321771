#pragma once

#include "engine/design/rescale.h"
#include "models/editing/project.h"

#include "models/items/sheet_model.h"
#include <QAbstractTableModel>

namespace skillwright {

/// One value of every skill in every template of a kind. A template that lacks a skill gets it at
/// the top level when its cell is filled, and loses it when its St or Max is emptied.
class SkillGridModel : public SheetModel
{
    Q_OBJECT

public:
    explicit SkillGridModel(Project &project, QObject *parent = nullptr);

    /// With no filter, it shows the skills that some template of the kind lists. The filter
    /// finds skills by their names or their groups'.
    void show(RecordKind kind, Field field, const QString &filter);
    void refresh();
    Field field() const { return m_field; }
    RecordKey templateAt(const QModelIndex &cell) const
    {
        return {m_kind, m_templates.at(cell.column())};
    }
    /// The cell's row in its template; none if the template lacks the skill.
    int positionAt(const QModelIndex &cell) const;

    RecordKind kind() const { return m_kind; }
    void tryCells(const Entries &entries) override;
    void abandonTrial() override { m_project.endTrial(); }
    bool isHeaded(const QString &text) const override;
    /// The cells whose values are not those of that content, whose templates are whole.
    QItemSelection changedSince(const Content &before) const;
    /// Back to what the bases give.
    bool reset(const QModelIndexList &cells);
    bool rescale(const QModelIndexList &cells, const Rescale &rescale);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

protected:
    void write(const QString &label, const Entries &entries) override;

private:
    using Change = std::function<void(SkillTree &, const std::string &skill, const QString &text)>;

    Project::Edit onCells(const Entries &entries, Change change) const;
    Change setter() const;

    Project &m_project;
    RecordKind m_kind = RecordKind::Class;
    Field m_field = Field::Max;
    QString m_filter;
    std::vector<std::string> m_skills;
    std::vector<std::string> m_templates;
};

} // namespace skillwright
