#include "systems/waves/widgets/spending_tab.h"

#include "models/strings.h"
#include "systems/waves/models/spending_tables.h"
#include "systems/waves/widgets/power_chart.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/parts.h"

#include <QComboBox>
#include <QSpinBox>

namespace skillwright {

SpendingTab::SpendingTab(LiveScenario &scenario, FightSession &session)
    : ScenarioTab(scenario, session)
    , m_what(new QComboBox)
    , m_money(new QSpinBox)
    , m_verdict(heading({}))
    , m_ways(plainLabel({}, Tone::Muted))
    , m_odds(new FigureView(tr("Odds of each way")))
    , m_power(new PowerChart)
{
    m_what->addItem(tr("the battle's energy"));
    m_what->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_money->setAccessibleName(tr("Money"));
    m_money->setRange(0, limits::number);
    m_money->setSingleStep(100);
    m_money->setValue(500);
    m_money->setKeyboardTracking(false);
    m_money->setEnabled(false);
    m_verdict->setAccessibleName(tr("Verdict"));
    arrange({labelFor(tr("Two ways to &spend"), m_what), m_what, m_money},
            box(QBoxLayout::TopToBottom,
                {m_verdict, m_ways, m_odds,
                 heading(tr("Heroes' damage against monsters' health, by level")), m_power},
                m_power));
    connect(m_what, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_money->setEnabled(index > 0);
        invalidate();
    });
    connect(m_money, &QSpinBox::valueChanged, this, &ScenarioTab::invalidate);
    // Towns, and classes that are not in the battle, count too.
    connect(&scenario.project(), &Project::changed, this, &ScenarioTab::invalidate);
}

void SpendingTab::recalculate()
{
    const SharedEncounter encounter = scenario().encounter();
    const bool hasMoney = encounter->rules.has(shopsSystem);
    m_money->setVisible(hasMoney);
    if (hasMoney && m_what->count() == 1)
        m_what->addItem(tr("money, before the battle"));
    else if (!hasMoney)
        m_what->removeItem(1);
    start(
        [encounter, content = scenario().project().shown(), seed = seed(), money = m_money->value(),
         isMoney = m_money->isEnabled()](const Progress &progress) {
            return std::pair(
                isMoney ? spendMoney(*encounter, content, money, seed, Effort::brisk(), progress)
                        : spendEnergy(*encounter, seed, Effort::brisk(), progress),
                powerByLevel(content, progress.between(1, 1)));
        },
        [=, this](const auto &result) {
            const auto &[study, power] = result;
            m_verdict->setText(qs(verdictOn(study)));
            m_ways->setText(SpendingTables::ways(study));
            m_odds->fill(SpendingTables::spending(study, *encounter));
            m_odds->fitHeight();
            m_power->show(power);
        });
}

} // namespace skillwright
