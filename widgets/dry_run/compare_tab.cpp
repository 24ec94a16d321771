#include "widgets/dry_run/compare_tab.h"

#include "models/fights/fight_tables.h"
#include "models/strings.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/parts.h"

#include <QPushButton>
#include <QTime>

namespace skillwright {

CompareTab::CompareTab(LiveScenario &scenario, FightSession &session)
    : ScenarioTab(scenario, session)
    , m_baseline(new QComboBox)
    , m_table(new FigureView(tr("Before and after")))
    , m_summary(plainLabel({}, Tone::Muted))
    , m_parting(plainLabel())
    , m_open(new QPushButton(tr("Open That Fight")))
{
    m_baseline->addItem(tr("The last save"));
    m_baseline->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_summary->setAccessibleName(tr("Method"));
    m_parting->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_open->hide();
    auto *pin = new QPushButton(tr("&Pin It as It Is Now"));
    pin->setToolTip(tr("Compare later edits with the fight as it stands"));
    QWidget *results = box(QBoxLayout::TopToBottom,
                           {m_table, m_summary, m_parting, box(QBoxLayout::LeftToRight, {m_open})});
    arrange({labelFor(tr("&Before is"), m_baseline), m_baseline, pin}, results);

    connect(m_baseline, &QComboBox::activated, this, &CompareTab::invalidate);
    connect(pin, &QPushButton::clicked, this, &CompareTab::pin);
    connect(&scenario.project(), &Project::changed, this, &CompareTab::invalidate); // a save too
    connect(m_open, &QPushButton::clicked, this, [this] {
        Q_EMIT logWanted();
        this->session().open({seed(), m_result.comparison.difference.firstTurned.value()},
                             m_result.parting.value().event + 1);
    });
}

void CompareTab::pin()
{
    if (!scenario().encounter())
        return;
    m_pinned = scenario().encounter();
    m_baseline->removeItem(1);
    m_baseline->addItem(tr("As pinned at %1").arg(QTime::currentTime().toString("HH:mm:ss")));
    m_baseline->setCurrentIndex(1);
    invalidate();
}

void CompareTab::recalculate()
{
    SharedEncounter before = m_pinned;
    try {
        if (m_baseline->currentIndex() == 0)
            before = std::make_shared<const Encounter>(scenario().savedEncounter());
    } catch (const Error &error) {
        showFailure(tr("%1. Pin it, to have something to compare with.").arg(error.what()));
        return;
    }
    const SharedEncounter after = scenario().encounter();
    const auto work = [before, after, seed = seed()](const Progress &progress) {
        Result result{compare(*before, *after, seed, Effort::thorough(), progress)};
        if (const std::optional<std::uint64_t> index = result.comparison.difference.firstTurned)
            result.parting =
                turningPoint(logFight(*before, {seed, *index}), logFight(*after, {seed, *index}));
        return result;
    };
    start(work, [=, this](const Result &result) { showResult(result, *after, *before == *after); });
}

void CompareTab::showResult(const Result &result, const Encounter &encounter, bool isUnchanged)
{
    m_result = result;
    const Difference &difference = result.comparison.difference;
    m_table->fill(FightTables::comparison(result.comparison, encounter));
    m_table->fitHeight();
    m_summary->setText(
        isUnchanged ? tr("Nothing has changed yet. Edit a fighter here, or any template, item or "
                         "rule, and the difference follows.")
                    : FightTables::turned(difference));
    m_open->setVisible(result.parting.has_value());
    const auto indented = [](const std::string &lines) {
        return qs(lines).replace('\n', "\n      ");
    };
    showMessage(
        m_parting,
        result.parting
            ? tr("\nThe first is fight %1 of seed %2. Its two versions part at event %3.\n\n"
                 "Before. %4\n\nAfter. %5\n")
                  .arg(QString::number(*difference.firstTurned), QString::number(seed()),
                       QString::number(result.parting->event + 1),
                       indented(result.parting->recorded), indented(result.parting->now))
            : QString(),
        Tone::Plain);
}

} // namespace skillwright
