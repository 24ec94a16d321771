#pragma once

#include "models/fights/fight_session.h"

#include "widgets/battle/map_player.h"

class QLabel;
class QBoxLayout;

namespace skillwright {

class FigureView;
class MapView;

/// A session's battle on its map, beside the strip of the round's actions. It serves scenarios and
/// replays alike.
class BattleView : public MapPlayer
{
    Q_OBJECT

public:
    explicit BattleView(FightSession &session, QWidget *parent = nullptr);

    MapView &map() const { return *m_map; }
    Transport &transport() const override { return *m_transport; }
    void addAboveStrip(QWidget *widget);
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
};

} // namespace skillwright
