#include "systems/speed/widgets/balance_tab.h"

#include "models/fights/fight_tables.h"
#include "models/strings.h"
#include "systems/speed/models/balance_report.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/parts.h"

namespace skillwright {

BalanceTab::BalanceTab(LiveScenario &scenario, FightSession &session)
    : ScenarioTab(scenario, session)
    , m_verdict(plainLabel())
    , m_odds(new FigureView(tr("Odds in each mode")))
    , m_method(plainLabel({}, Tone::Muted))
    , m_tempos(new FigureView(tr("What Speed buys")))
{
    m_verdict->setAccessibleName(tr("Verdict"));
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *gap = new QWidget;
    QLabel *title = heading(tr("The same scenario in both modes"));
    title->setWordWrap(false);
    arrange({title},
            box(QBoxLayout::TopToBottom,
                {m_verdict, m_odds, m_method,
                 heading(tr("How often each fighter makes its usual attack")), m_tempos, gap},
                gap));
    setFocusProxy(m_odds);
}

void BalanceTab::recalculate()
{
    const SharedEncounter encounter = scenario().encounter();
    start(
        [encounter, seed = seed()](const Progress &progress) {
            return balanceOfModes(*encounter, seed, Effort::thorough(), progress);
        },
        [=, this](const ModeBalance &balance) { showResult(balance, *encounter); });
}

void BalanceTab::showResult(const ModeBalance &balance, const Encounter &encounter)
{
    showMessage(m_verdict, qs(verdictOn(balance, encounter)),
                balance.isUnfair ? Tone::Warning : Tone::Plain);
    m_odds->fill(BalanceReport::modes(balance, encounter));
    m_odds->fitHeight();
    m_method->setText(FightTables::turned(balance.odds.difference));
    m_tempos->fill(BalanceReport::tempos(balance, encounter));
    m_tempos->fitHeight();
}

} // namespace skillwright
