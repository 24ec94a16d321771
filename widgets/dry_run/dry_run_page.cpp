#include "widgets/dry_run/dry_run_page.h"

#include "engine/combat/narration.h"
#include "engine/core/lists.h"
#include "models/items/fight_log_model.h"
#include "models/strings.h"
#include "widgets/charts/fight_charts.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/dry_run/scenario_composer.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSplitter>

namespace skillwright {

DryRunPage::DryRunPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_dryRun(project, key.id)
    , m_composer(new ScenarioComposer(project, key))
    , m_seed(new QLineEdit("1"))
    , m_index(new QLineEdit("0"))
    , m_batchSize(new QComboBox)
    , m_batchButton(new QPushButton)
    , m_progress(new QProgressBar)
    , m_viewpoint(new QComboBox)
    , m_failure(plainLabel())
    , m_outcome(heading({}))
    , m_odds(plainLabel())
    , m_health(new HealthChart)
    , m_rounds(new RoundsChart)
    , m_logModel(new FightLogModel(this))
    , m_log(new QTreeView)
{
    QWidget *results = makeResults();
    QWidget *right = box(QBoxLayout::TopToBottom,
                         {makeControls(), m_progress, m_failure, m_odds, results}, results);
    right->layout()->setContentsMargins(4, 0, 0, 0);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_composer);
    splitter->addWidget(right);
    splitter->setSizes({3900, 6100});
    (new QVBoxLayout(this))->addWidget(splitter);
    setFocusProxy(m_seed);
    for (QWidget *unused : QList<QWidget *>{m_failure, m_odds, m_rounds})
        unused->hide();

    connect(&m_dryRun, &DryRun::fought, this, &DryRunPage::takeFight);
    connect(&m_dryRun, &DryRun::batchDone, this, &DryRunPage::showBatch);
    connect(&m_dryRun, &DryRun::batchStateChanged, this, &DryRunPage::showBatchState);
    connect(&m_dryRun, &DryRun::failed, this, &DryRunPage::showFailure);
    connect(&project, &Project::changed, this, [this] {
        if (isVisible())
            runAgain();
    });
    connect(&m_progressTimer, &QTimer::timeout, this,
            [this] { m_progress->setValue(static_cast<int>(m_dryRun.batchProgress() * 100)); });
    showBatchState();
}

QWidget *DryRunPage::makeControls()
{
    m_seed->setFixedWidth(fontMetrics().horizontalAdvance("000000000"));
    m_index->setFixedWidth(fontMetrics().horizontalAdvance("000000"));
    m_seed->setToolTip(tr("The same seed always gives the same fights"));
    m_index->setToolTip(tr("Which fight of that seed; a batch runs those from 0 on"));
    for (const int size : {10'000, 100'000, 1'000'000, 10'000'000})
        m_batchSize->addItem(QLocale(QLocale::English).toString(size), size);
    m_batchSize->setCurrentIndex(1);
    m_batchSize->setAccessibleName(tr("Fights in a batch"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);

    QToolButton *reroll = iconButton(iconFor(Glyph::Dice), tr("Run with a new seed"));
    QToolButton *back = iconButton(iconFor(Glyph::Back), tr("Step back"));
    auto *runButton = new QPushButton(iconFor(Glyph::Play), tr("Run"));
    auto *stepButton = new QPushButton(iconFor(Glyph::Step), tr("Step"));
    connect(reroll, &QToolButton::clicked, this, [this] {
        m_seed->setText(QString::number(QRandomGenerator::global()->bounded(1'000'000)));
        run();
    });
    connect(back, &QToolButton::clicked, this, [this] { step(-1); });
    connect(stepButton, &QPushButton::clicked, this, [this] { step(1); });
    connect(runButton, &QPushButton::clicked, this, &DryRunPage::run);
    connect(m_batchButton, &QPushButton::clicked, this, &DryRunPage::toggleBatch);
    for (const QLineEdit *number : {m_seed, m_index})
        connect(number, &QLineEdit::textEdited, this, [=, this](const QString &text) {
            if (!text.isEmpty())
                run();
        });
    auto *gap = new QWidget;
    return box(QBoxLayout::LeftToRight,
               {labelFor(tr("&Seed"), m_seed), m_seed, reroll, labelFor(tr("F&ight"), m_index),
                m_index, runButton, back, stepButton, gap, m_batchSize, m_batchButton},
               gap);
}

QWidget *DryRunPage::makeResults()
{
    styleAsTable(m_log, tr("Fight log"));
    m_log->setModel(m_logModel);
    m_log->header()->setResizeContentsPrecision(200);
    m_log->header()->setStretchLastSection(false);
    m_log->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_viewpoint->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_outcome->setAccessibleName(tr("Outcome"));
    m_odds->setAccessibleName(tr("Odds"));
    m_failure->setAccessibleName(tr("Error"));
    QToolButton *copy = iconButton(iconFor(Glyph::Copy), tr("Copy the log as text"));
    connect(copy, &QToolButton::clicked, this, [this] {
        if (m_fight)
            QApplication::clipboard()->setText(
                qs(transcript(m_fight->log, m_fight->encounter, viewpoint())));
    });
    connect(m_viewpoint, &QComboBox::activated, this, &DryRunPage::showFight);

    QWidget *charts = box(QBoxLayout::LeftToRight, {m_health, m_rounds}, m_health);
    static_cast<QBoxLayout *>(charts->layout())->setStretch(0, 3);
    static_cast<QBoxLayout *>(charts->layout())->setStretch(1, 2);
    QWidget *title =
        box(QBoxLayout::LeftToRight,
            {m_outcome, labelFor(tr("Seen &by"), m_viewpoint), m_viewpoint, copy}, m_outcome);
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(charts);
    splitter->addWidget(box(QBoxLayout::TopToBottom, {title, m_log}, m_log));
    splitter->setSizes({3200, 6800});
    return splitter;
}

void DryRunPage::reveal(const Location &location)
{
    m_composer->reveal(location.pointer);
}

void DryRunPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    runAgain();
}

void DryRunPage::run()
{
    m_stepped.reset();
    runAgain();
}

void DryRunPage::runAgain()
{
    m_dryRun.runFight(m_seed->text(), m_index->text());
    if (m_wantsBatch)
        m_dryRun.runBatch(m_seed->text(), m_batchSize->currentData().toULongLong());
}

void DryRunPage::step(int events)
{
    if (!m_fight)
        return;
    const int total = countOf(m_fight->log.events);
    const int next = m_stepped.value_or(total) + events;
    m_stepped = next > total ? 1 : std::max(next, 0);
    showFight();
}

void DryRunPage::toggleBatch()
{
    m_wantsBatch = !m_dryRun.isBatchRunning();
    if (m_wantsBatch) {
        runAgain();
        return;
    }
    m_dryRun.cancelBatch();
    m_odds->hide();
    m_rounds->hide();
}

void DryRunPage::takeFight(const std::shared_ptr<const LoggedFight> &fight)
{
    m_fight = fight;
    const bool anyLanded = std::ranges::any_of(fight->log.events, [](const Event &event) {
        const auto *attack = std::get_if<AttackEvent>(&event.what);
        return attack && attack->damage;
    });
    showMessage(m_failure,
                anyLanded ? QString()
                          : tr("No blow landed. Choose a fighter on the left, and give it a weapon "
                               "and the skill to use it."),
                Tone::Notice);
    const int chosen = m_viewpoint->currentIndex();
    m_viewpoint->clear();
    m_viewpoint->addItem(tr("An onlooker"));
    for (const Combatant &fighter : fight->encounter.fighters)
        m_viewpoint->addItem(qs(fighter.character.name));
    m_viewpoint->setCurrentIndex(chosen > 0 && chosen < m_viewpoint->count() ? chosen : 0);
    showFight();
}

std::optional<int> DryRunPage::viewpoint() const
{
    return m_viewpoint->currentIndex() > 0 ? std::optional(m_viewpoint->currentIndex() - 1)
                                           : std::nullopt;
}

void DryRunPage::showFight()
{
    if (!m_fight)
        return;
    const int total = countOf(m_fight->log.events);
    const int events = std::min(m_stepped.value_or(total), total);
    m_outcome->setText(events == total
                           ? qs(describeOutcome(m_fight->log.outcome, m_fight->encounter))
                           : tr("Event %1 of %2").arg(events).arg(total));
    m_health->show(m_fight, events);
    m_logModel->show(m_fight, events, viewpoint());
    m_log->header()->resizeSections(QHeaderView::ResizeToContents);
    m_log->header()->setMinimumSectionSize(0);
    m_log->header()->setStretchLastSection(m_log->header()->length() < m_log->viewport()->width());
    if (m_stepped)
        m_log->scrollToBottom();
}

void DryRunPage::showBatch(const BatchTotals &totals, const QStringList &sides)
{
    const auto share = [&](std::uint64_t count) {
        return tr("%1%\u00a0\u00b1\u00a0%2")
            .arg(100 * totals.shareOf(count), 0, 'f', 1)
            .arg(100 * totals.marginOf(count), 0, 'f', 2);
    };
    QStringList parts;
    for (int side = 0; side < sides.size(); ++side)
        parts << tr("%1 wins %2").arg(sides[side], share(totals.wins[side]));
    if (totals.draws > 0)
        parts << tr("draws %1").arg(share(totals.draws));
    const QString method =
        tr("Over %1 fights, with 95% margins. A fight lasts %2 rounds on average.")
            .arg(QLocale(QLocale::English).toString(static_cast<qulonglong>(totals.fights)),
                 QString::number(totals.meanRounds(), 'f', 1));
    showMessage(m_odds, parts.join(QStringLiteral(u"   \u00b7   ")) + '\n' + method, Tone::Plain);
    m_rounds->show(totals);
    m_rounds->setVisible(true);
}

void DryRunPage::showBatchState()
{
    const bool running = m_dryRun.isBatchRunning();
    m_batchButton->setText(running ? tr("Cancel") : tr("Run Batch"));
    m_progress->setValue(0);
    m_progress->setVisible(running);
    m_odds->setEnabled(!running);
    if (running)
        m_progressTimer.start(50);
    else
        m_progressTimer.stop();
}

void DryRunPage::showFailure(const QString &reason)
{
    showMessage(m_failure, reason, Tone::Error);
    m_fight.reset();
    m_outcome->setText(tr("This fight cannot be run yet"));
    m_health->clear();
    m_logModel->show(nullptr, 0, {});
    m_odds->hide();
    m_rounds->hide();
}

} // namespace skillwright
