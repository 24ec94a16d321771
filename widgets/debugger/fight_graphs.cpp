#include "widgets/debugger/fight_graphs.h"

#include "models/fights/round_scale.h"
#include "widgets/charts/fight_charts.h"

#include <QBoxLayout>

namespace skillwright {

FightGraphs::FightGraphs(FightSession &session, QWidget *parent)
    : QWidget(parent)
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    QList<ChartBox *> all;
    for (const Gauge &gauge : allGauges()) {
        auto *chart = new GaugeChart(gauge, this);
        connect(&session, &FightSession::fightChanged, chart,
                [&session, chart] { chart->show(session.fight()); });
        all << chart;
    }
    auto *chances = new ChanceChart(tr("Chance of winning by round"));
    for (ChartBox *chart : all << chances) {
        layout->addWidget(chart, 1);
        connect(&session, &FightSession::positionChanged, chart, [&session, chart] {
            chart->setMarker(
                session.fight()
                    ? std::optional(RoundScale(session.fight()->log).at(session.position()))
                    : std::nullopt);
        });
        connect(chart, &ChartBox::pointed, this, [&session](double round) {
            if (const SharedFight &fight = session.fight())
                session.moveTo(RoundScale(fight->log).positionAt(round));
        });
    }
    connect(&session, &FightSession::chancesChanged, chances, [&session, chances] {
        if (session.chances().empty())
            chances->clear(session.isFindingChances() ? tr("Working out the chances\u2026")
                                                      : QString());
        else
            chances->show(session.chances(), *session.fight());
    });
}

void FightGraphs::setStacked(bool isStacked)
{
    static_cast<QBoxLayout *>(layout())->setDirection(isStacked ? QBoxLayout::TopToBottom
                                                                : QBoxLayout::LeftToRight);
}

} // namespace skillwright
