#pragma once

#include "models/editing/dry_run.h"

#include <QAbstractTableModel>

namespace skillwright {

/// A fight's events up to some point, a row for each line of rolls or narration.
class FightLogModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Round, Actor, Text, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// A null fight empties the log.
    void show(const std::shared_ptr<const LoggedFight> &fight, int events,
              std::optional<int> viewpoint);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Line
    {
        int event = 0;
        int part = 0; ///< which of the event's lines
        bool startsRound = false;
    };

    /// Words are made only for the rows on screen, since a stalemate has tens of thousands.
    QStringList linesOf(int event) const;

    std::shared_ptr<const LoggedFight> m_fight;
    std::optional<int> m_viewpoint;

    std::vector<Line> m_lines;
};

} // namespace skillwright
