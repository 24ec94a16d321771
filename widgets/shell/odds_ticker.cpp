#include "widgets/shell/odds_ticker.h"

#include "models/fights/fight_tables.h"
#include "models/strings.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"

namespace skillwright {

OddsTicker::OddsTicker(Project &project, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
    , m_odds(textButton(iconFor(RecordKind::Scenario), {},
                        tr("These odds follow your edits. Click to open the scenario.")))
{
    m_odds->setAccessibleName(tr("Odds of the last scenario"));
    QToolButton *close = iconButton(iconFor(Glyph::Close), tr("Stop following these odds"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 12, 0);
    layout->setSpacing(0);
    layout->addWidget(m_odds);
    layout->addWidget(close);
    connect(m_odds, &QToolButton::clicked, this,
            [this] { Q_EMIT openRequested({RecordKind::Scenario, m_scenario->id()}); });
    connect(close, &QToolButton::clicked, this, [this] {
        m_scenario.reset();
        refresh();
    });
    refresh();
}

void OddsTicker::follow(const RecordKey &page)
{
    m_isInFront = page.kind == RecordKind::Scenario;
    if (m_isInFront) {
        m_first.reset();
        m_scenario = std::make_unique<LiveScenario>(m_project, page.id);
        connect(m_scenario.get(), &LiveScenario::oddsChanged, this, &OddsTicker::refresh);
    } else if (m_scenario) {
        m_scenario->setWatched(true);
    }
    refresh();
}

void OddsTicker::refresh()
{
    const RecordKey key{RecordKind::Scenario, m_scenario ? m_scenario->id() : ""};
    setVisible(!m_isInFront && m_project.contains(key));
    if (isHidden())
        return;
    QString text = m_scenario->failure().isEmpty() ? QString(u'\u2026') : tr("cannot be run");
    if (const auto &figures = m_scenario->figures()) {
        const Estimate &chance = figures->odds.win.front();
        if (!m_first && m_scenario->isSettled())
            m_first = figures->odds;
        text = FightTables::wins(*figures->of, 0) + ' ' + qs(showChance(chance));
        if (m_first && m_first->win.front() != chance)
            text = tr("%1, from %2").arg(text, qs(showPercent(m_first->win.front().value)));
    }
    const QString whole = tr("%1: %2").arg(m_project.nameOf(key), text);
    m_odds->setText(withoutMnemonic(fontMetrics().elidedText(whole, Qt::ElideLeft, 520)));
}

} // namespace skillwright
