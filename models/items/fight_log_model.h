#pragma once

#include "engine/combat/system_event_type.h"
#include "models/fights/fight_session.h"

#include <QAbstractTableModel>

namespace skillwright {

/// Which of a fight's events are shown, and how.
struct LogFilter
{
    std::optional<int> viewpoint;
    std::optional<int> fighter; ///< who acts or is struck
    std::optional<EventKind> kind;
    bool showsRolls = true;

    bool keeps(const Event &event) const;
};

/// A fight's events, a row for each line of narration or rolls. Those still to come are dimmed.
class FightLogModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Round, Actor, Source, Text, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// A null fight empties the log.
    void show(const SharedFight &fight, const LogFilter &filter = {});
    /// How many events have happened.
    void setPosition(int position);
    /// Points one event out, as the place where two fights part.
    void setMarked(std::optional<int> event);

    /// The place in the rules that a row comes from, in a mode that tells.
    std::optional<LineSource> sourceAt(int row) const;
    bool hasSources() const;
    int eventAt(int row) const { return m_lines.at(row).event; }
    /// The first row of that event, or of the next that is shown; rowCount() if none is.
    int rowFrom(int event) const;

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
    QString textOf(const Line &line, int column) const;
    bool hasRoll(int event, bool isInferred) const;
    void repaintAll();

    SharedFight m_fight;
    LogFilter m_filter;
    int m_position = 0;
    std::optional<int> m_marked;
    std::vector<Line> m_lines;
};

} // namespace skillwright
