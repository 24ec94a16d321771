#pragma once

#include "models/fights/fight_session.h"
#include "systems/grid/engine/order_pad.h"
#include "systems/grid/engine/stance.h"

namespace skillwright {

class Project;

/// Gives orders to one unit at a time, for the round that a session is in. They are stored in the
/// scenario, each as an undo step, and the battle is then shown as that round begins.
class OrderDesk : public QObject
{
    Q_OBJECT

public:
    OrderDesk(Project &project, std::string scenarioId, FightSession &session,
              QObject *parent = nullptr);

    int round() const { return m_round; }
    /// None unless one is chosen that is still in the battle as the round begins.
    std::optional<int> unit() const { return m_pad ? m_unit : std::nullopt; }
    void chooseUnit(std::optional<int> unit);

    /// What the unit can do; the first is to move or attack. A potion needs no square, and is
    /// ordered at once.
    std::vector<OrderChoice> choices() const;
    int choice() const { return m_choice; }
    void chooseAction(int choice);
    /// Where the chosen action could be aimed.
    std::vector<Square> targets();
    /// None while the unit follows the policy.
    std::optional<std::vector<Order>> given() const;
    /// The unit's orders in words, with any that will come to nothing.
    QString summary() const;
    bool hasHinderedOrders() const;

    /// What a click on a square means: an order, or the choice of a unit. Throws an Error if it is
    /// refused.
    void point(Square square);
    void takeBack();
    /// It is to do nothing, and keep every action for defence.
    void hold();
    void followPolicy();

Q_SIGNALS:
    void changed();

private:
    void refresh();
    std::vector<Order> unfinished() const;
    void extend(Square square);
    void store(const QString &label, std::optional<std::vector<Order>> orders);
    std::map<int, Hindrance> hindrances() const;

    Project &m_project;
    std::string m_id;
    FightSession &m_session;
    SharedFight m_fight; ///< that the pad was made from
    int m_round = 1;
    std::optional<int> m_unit;
    std::optional<OrderPad> m_pad;
    int m_choice = 0;
};

} // namespace skillwright
