#pragma once

#include "models/fights/fight_session.h"
#include "models/items/table_model.h"

/// What a session's position holds. Both follow it.
namespace skillwright {

/// A row for each fighter.
class StandingsModel : public TableModel
{
    Q_OBJECT

public:
    explicit StandingsModel(FightSession &session, QObject *parent = nullptr);

private:
    void refresh();

    FightSession &m_session;
};

/// The dice of the event that has just happened. Editing a face forces it, and emptying it lets it
/// go.
class RollsModel : public TableModel
{
    Q_OBJECT

public:
    enum Column { Purpose, Face };

    explicit RollsModel(FightSession &session, QObject *parent = nullptr);

    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

Q_SIGNALS:
    void refused(const QString &reason);

private:
    void refresh();

    FightSession &m_session;
    std::vector<Roll> m_rolls;
};

} // namespace skillwright
