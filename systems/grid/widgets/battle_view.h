#pragma once

#include "models/fights/fight_session.h"

#include "systems/battlefield/widgets/map_player.h"

class QLabel;
class QBoxLayout;

namespace skillwright {

class FigureView;
class MapView;
class OrderPanel;

/// A session's battle on its map, beside the strip of the round's actions. It serves scenarios and
/// replays alike.
class BattleView : public MapPlayer
{
    Q_OBJECT

public:
    /// With a scenario, orders can be given.
    BattleView(FightSession &session, LiveScenario *scenario, QWidget *parent = nullptr);

    Transport &transport() const override { return *m_transport; }
    int openingPosition() const override;
    bool reveal(const Scenario &scenario, const std::string &pointer) override;
    /// By a whole action. From the end, it starts again.
    void step(int direction) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    FightSession &m_session;
    MapView *m_map;
    FigureView *m_strip;
    QLabel *m_caption;
    Transport *m_transport;
    QBoxLayout *m_side;
    OrderPanel *m_orders = nullptr;
};

} // namespace skillwright
