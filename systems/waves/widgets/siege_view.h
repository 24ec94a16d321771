#pragma once

#include "models/fights/fight_session.h"
#include "systems/waves/models/siege_desk.h"

#include "systems/battlefield/widgets/map_player.h"

class QComboBox;
class QLabel;
class QToolBar;

namespace skillwright {

class FigureView;
class MapView;

/// A session's defence battle on its map. With a project, orders can be given as it plays.
class SiegeView : public MapPlayer
{
    Q_OBJECT
    Q_CLASSINFO("manual", "defence.md#defence-battles")

public:
    SiegeView(FightSession &session, Project *project, QWidget *parent = nullptr);

    Transport &transport() const override { return *m_transport; }
    /// By a second.
    void step(int direction) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makePanel();
    void addOrders();
    std::optional<SiegeDesk> desk() const;
    void showFight();
    void showMoment();
    void editPlan(const QString &label, const std::function<void(Siege &)> &change);

    void order(DirectiveKind kind, std::optional<Square> at = {});
    void give(const Directive &order);
    /// Has the next click cast that spell; or, with none, summon again.
    void aim(std::optional<std::string> spell);
    void point(Square square);

    FightSession &m_session;
    Project *m_project;
    MapView *m_map;
    QLabel *m_status;
    QLabel *m_caption;
    QLabel *m_hint;
    FigureView *m_defenders;
    FigureView *m_plan;
    QToolBar *m_orders;
    QToolBar *m_spells;
    QComboBox *m_spending;
    Transport *m_transport;
    std::pair<std::uint64_t, std::uint64_t> m_shown; ///< the fight's seed and number
    int m_lastDue = -1;                 ///< the order that the plan was last scrolled to
    std::optional<std::string> m_spell; ///< that the next click aims
};

} // namespace skillwright
