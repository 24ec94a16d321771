#include "systems/grid/widgets/tactics_tab.h"

#include "engine/core/lists.h"
#include "models/fights/fight_tables.h"
#include "models/items/roles.h"
#include "systems/grid/engine/grid_events.h"
#include "systems/grid/models/tactics_tables.h"
#include "systems/grid/widgets/order_chart.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/parts.h"
#include "widgets/common/theme.h"

#include <QFrame>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace skillwright {

TacticsTab::TacticsTab(LiveScenario &scenario, FightSession &session)
    : ScenarioTab(scenario, session)
    , m_chart(new OrderChart)
    , m_firsts(new FigureView(tr("Who lands first")))
    , m_fireRate(plainLabel())
    , m_showFire(new QPushButton(tr("Show &One")))
    , m_fire(new FigureView(tr("Friendly fire")))
    , m_luckNote(plainLabel())
    , m_luck(new FigureView(tr("Luck off and on")))
{
    m_fireRate->setAccessibleName(tr("How often friends are struck"));
    m_chart->setMinimumHeight(fontMetrics().height() * 13);
    auto *scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(
        box(QBoxLayout::TopToBottom,
            {m_chart, m_firsts, heading(tr("Friendly fire")),
             box(QBoxLayout::LeftToRight, {m_fireRate, m_showFire}, m_fireRate), m_fire,
             heading(tr("The same battles with luck off and on")), m_luckNote, m_luck},
            m_chart));
    QLabel *title = heading(tr("The chance that"));
    title->setWordWrap(false);
    arrange({title, makeRace()}, scroll);
    setFocusProxy(m_racers.front().action);
    connect(m_showFire, &QPushButton::clicked, this, [this, &session] {
        Q_EMIT viewWanted();
        session.find({.event = EventPattern{friendlyFireKind}});
    });
}

QWidget *TacticsTab::makeRace()
{
    QList<QWidget *> parts;
    for (Choice &racer : m_racers) {
        const bool isFirst = parts.isEmpty();
        racer = {new QSpinBox, new QSpinBox};
        racer.action->setAccessibleName(isFirst ? tr("One unit's action")
                                                : tr("The other's action"));
        racer.actions->setAccessibleName(isFirst ? tr("One unit's actions")
                                                 : tr("The other's actions"));
        racer.actions->setRange(1, limits::actions);
        racer.actions->setValue(
            scenario().project().content().rules().parts.get<GridRules>().actions);
        racer.action->setRange(1, racer.actions->value());
        connect(racer.actions, &QSpinBox::valueChanged, racer.action, &QSpinBox::setMaximum);
        for (const QSpinBox *spin : {racer.action, racer.actions})
            connect(spin, &QSpinBox::valueChanged, this, &TacticsTab::showRace);
        parts << new QLabel(isFirst ? tr("one's action") : tr("lands before another's"))
              << racer.action << new QLabel(tr("of")) << racer.actions;
    }
    return box(QBoxLayout::LeftToRight, parts);
}

void TacticsTab::showRace()
{
    const auto paceOf = [](const Choice &racer) {
        return Pace{racer.action->value() - 1, racer.actions->value()};
    };
    if (const SharedEncounter &encounter = scenario().encounter())
        m_chart->show(paceOf(m_racers.front()), paceOf(m_racers.back()),
                      encounter->rules.parts.get<GridRules>());
}

void TacticsTab::recalculate()
{
    const SharedEncounter encounter = scenario().encounter();
    showRace();
    start(
        [encounter, seed = seed()](const Progress &progress) {
            return studyTactics(*encounter, seed, Effort::brisk(), progress);
        },
        [=, this](const TacticsStudy &study) { showResult(study, *encounter); });
}

void TacticsTab::showResult(const TacticsStudy &study, const Encounter &encounter)
{
    m_firsts->fill(TacticsTables::firsts(study, encounter), [&](int row, TableModel::Row &cells) {
        const auto firstFigure = cells.size() - countOf(study.paces);
        for (int other = 0; other < countOf(study.paces); ++other) {
            if (other != row)
                cells[firstFigure + other][HeatRole] =
                    chanceOfBeingFirst(study.paces[row].pace, study.paces[other].pace,
                                       encounter.rules.parts.get<GridRules>());
        }
    });
    m_fireRate->setText(TacticsTables::friendlyFireRate(study.friendlyFire));
    m_fire->fill(TacticsTables::friendlyFire(study.friendlyFire, encounter));
    m_fire->setVisible(study.friendlyFire.battlesWithAny > 0);
    m_showFire->setVisible(study.friendlyFire.battlesWithAny > 0);
    m_luckNote->setText(study.luck ? FightTables::turned(study.luck->difference)
                                   : tr("Nobody has luck. It needs the rule system Luck, and a "
                                        "side that is marked as the heroes."));
    m_luck->fill(study.luck ? TacticsTables::luck(*study.luck, encounter) : FigureTable());
    m_luck->setVisible(study.luck.has_value());
    for (FigureView *table : {m_firsts, m_fire, m_luck})
        table->fitHeight();
}

} // namespace skillwright
