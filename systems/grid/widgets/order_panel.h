#pragma once

#include "models/editing/project.h"
#include "systems/grid/models/order_desk.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace skillwright {

class MapView;

/// The chosen unit's orders for the round in hand. It makes clicks on a map into orders.
class OrderPanel : public QWidget
{
    Q_OBJECT

public:
    OrderPanel(Project &project, const std::string &scenarioId, FightSession &session,
               MapView &map);

    OrderDesk &desk() { return m_desk; }

private:
    void refresh();
    /// Shows why, if it is refused.
    void tryTo(const std::function<void()> &act);
    QToolButton *makeButton(const QString &text, const QString &toolTip, void (OrderDesk::*act)());

    FightSession &m_session;
    MapView &m_map;
    OrderDesk m_desk;
    QLabel *m_title;
    QComboBox *m_unit;
    QComboBox *m_action;
    QLabel *m_summary;
    QToolButton *m_takeBack;
    QToolButton *m_hold;
    QToolButton *m_policy;
};

} // namespace skillwright
