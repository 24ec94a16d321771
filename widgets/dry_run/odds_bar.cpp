#include "widgets/dry_run/odds_bar.h"

#include "models/fights/fight_tables.h"
#include "models/strings.h"
#include "widgets/common/parts.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace skillwright {

OddsBar::OddsBar(LiveScenario &scenario, QWidget *parent)
    : QWidget(parent)
    , m_scenario(scenario)
    , m_chances(heading({}))
    , m_details(plainLabel())
    , m_strip(new QWidget)
{
    m_chances->setAccessibleName(tr("Odds"));
    m_details->setAccessibleName(tr("Details of the odds"));
    m_strip->setFixedHeight(5);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (QWidget *part : std::initializer_list<QWidget *>{m_chances, m_strip, m_details})
        layout->addWidget(part);
    connect(&scenario, &LiveScenario::oddsChanged, this, &OddsBar::refresh);
    refresh();
}

void OddsBar::refresh()
{
    update();
    const auto &figures = m_scenario.figures();
    if (!figures) {
        const bool failed = !m_scenario.failure().isEmpty();
        m_chances->setText(failed ? tr("This fight cannot be run yet")
                                  : tr("Working out the odds\u2026"));
        showMessage(m_details, failed ? m_scenario.failure() : QString(' '), Tone::Error);
        setToolTip({});
        return;
    }
    const auto &[encounter, odds] = *figures;
    m_chances->setText(FightTables::chances(odds, *encounter));
    QStringList health;
    for (size_t fighter = 0; fighter < odds.health.size(); ++fighter)
        health << qs(encounter->fighters[fighter].character.name) + QChar::Nbsp
                      + qs(showAmount(odds.health[fighter])).replace(' ', QChar::Nbsp);
    constexpr int mostInALine = 4;
    const QString rounds =
        tr("%1 %2.").arg(FightTables::meanLength(*encounter), qs(showAmount(odds.rounds)));
    const QString left = tr("Mean health left: %1.").arg(health.join(", "));
    const QString more = odds.lives ? tr("Mean lives left %1.").arg(qs(showAmount(*odds.lives)))
                         : health.size() <= mostInALine ? left
                                                        : QString();
    showMessage(m_details, (rounds + "   " + more).trimmed(), Tone::Muted);
    setToolTip(plainToolTip(FightTables::method(odds) + '\n' + left));
}

void OddsBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    QRectF rest = m_strip->geometry();
    painter.fillRect(rest, palette().mid());
    if (!m_scenario.figures())
        return;
    int side = 0;
    for (const Estimate &chance : m_scenario.figures()->odds.win) {
        const double width = chance.value * m_strip->width();
        painter.fillRect(QRectF(rest.topLeft(), QSizeF(std::max(width - 1, 0.0), rest.height())),
                         theme::series(side++));
        rest.setLeft(rest.left() + width);
    }
}

} // namespace skillwright
