#pragma once

#include "models/editing/project.h"
#include "models/storage/character_store.h"

#include "models/roster/roster_columns.h"
#include <QAbstractTableModel>

namespace skillwright {

/// The characters that match a search. It holds only their positions, so 50,000 are no burden.
class RosterModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit RosterModel(Project &project, QObject *parent = nullptr);

    void search(const QString &text);
    /// Why the search could not be made; empty if it could.
    const QString &refusal() const { return m_refusal; }
    const CharacterSummary &at(int row) const;

    const RosterColumns &columns() const { return m_columns; }
    void setColumns(const QStringList &words);
    /// As it is shown.
    FigureTable table() const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    Project &m_project;
    QString m_search;
    QString m_refusal;
    QStringList m_words = RosterColumns::usual();
    RosterColumns m_columns;
    int m_sortColumn = 0;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    std::vector<int> m_found;
};

} // namespace skillwright
