#include "widgets/debugger/replay_window.h"

#include "engine/narration/narration.h"
#include "models/fights/cast.h"
#include "models/fights/scenario_edits.h"
#include "models/strings.h"
#include "widgets/common/icons.h"
#include "widgets/common/long_work.h"
#include "widgets/common/parts.h"
#include "widgets/common/system_widgets.h"
#include "widgets/debugger/check_dialog.h"
#include "widgets/debugger/fight_debugger.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QMenuBar>
#include <QRadioButton>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolButton>

namespace skillwright {

ReplayWindow *ReplayWindow::open(const QString &path, QWidget *parent)
{
    std::optional<Replay> replay;
    if (!attempt(parent, tr("The replay cannot be opened"), [&] {
            runWithProgress(parent, tr("Reading the replay"), 0,
                            [&](auto &) { replay = ReplayFile::read(path); });
        }))
        return nullptr;
    return open(QFileInfo(path).fileName(), *std::move(replay), parent);
}

ReplayWindow *ReplayWindow::open(const QString &title, Replay replay, QWidget *parent)
{
    auto *window = new ReplayWindow(title, std::move(replay), parent);
    window->show();
    window->activateWindow();
    return window;
}

ReplayWindow::ReplayWindow(const QString &title, Replay replay, QWidget *parent)
    : QMainWindow(parent)
    , m_review(std::move(replay))
    , m_debugger(new FightDebugger(m_session))
    , m_verdict(plainLabel(tr("Running it again\u2026"), Tone::Muted))
    , m_recordedEvent(plainLabel())
    , m_eventNow(plainLabel())
    , m_asRecorded(new QRadioButton(tr("As re&corded")))
    , m_asNow(new QRadioButton(tr("As it runs &now")))
    , m_underProject(new QCheckBox)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("%1 \u2013 Replay").arg(QString(title).replace("[*]", "[*][*]")));
    resize(900, 680);
    m_debugger->setProjectName(m_review.replay().projectName);
    m_session.setSought(m_review.replay().sought);
    m_keep = new QAction(iconFor(Glyph::Tick), tr("&Keep as Check\u2026"), this);
    m_keep->setIconText(tr("Keep as Check\u2026")); // newer Qt would drop the dots
    connect(m_keep, &QAction::triggered, this, &ReplayWindow::keepAsCheck);
    m_debugger->setRecording(m_review.recorded(), m_review.replay().text);
    QWidget *views = makeViews();
    QWidget *content = box(QBoxLayout::TopToBottom, {makeHeader(), views}, views);
    content->layout()->setContentsMargins(10, 6, 10, 10);
    setCentralWidget(content);
    addMenus();
    offerProject(nullptr);

    connect(&m_review, &ReplayReview::changed, this, &ReplayWindow::showVerdict);
    for (const QRadioButton *version : {m_asRecorded, m_asNow})
        connect(version, &QRadioButton::clicked, this, &ReplayWindow::showChosen);
    connect(m_underProject, &QCheckBox::toggled, this, [this](bool on) {
        (on ? m_asNow : m_asRecorded)->setChecked(true);
        m_review.runUnder(on ? m_project.get() : nullptr);
    });
    showChosen();
    if (m_view)
        m_session.moveTo(0);
    views->setFocus();
}

ReplayWindow::~ReplayWindow()
{
    delete takeCentralWidget(); // it refers to the session
}

QWidget *ReplayWindow::makeHeader()
{
    const Replay &replay = m_review.replay();
    QLabel *edited = plainLabel();
    showMessage(
        edited,
        replay.wasEdited
            ? tr("This file was edited after it was recorded, so it may not show what happened.")
            : QString(),
        Tone::Warning);
    m_verdict->setAccessibleName(tr("Verdict"));
    m_asRecorded->setChecked(true);
    QWidget *events = box(QBoxLayout::LeftToRight, {m_recordedEvent, m_eventNow}, m_eventNow);
    static_cast<QBoxLayout *>(events->layout())->setStretch(0, 1);
    for (QLabel *label : {m_recordedEvent, m_eventNow}) {
        label->setAlignment(Qt::AlignTop);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->hide();
    }
    QLabel *title = heading(qs(replay.fight.encounter.scenario.name), 1.25);
    title->setWordWrap(false);
    QLabel *origin = plainLabel(tr("%1. From \u201c%2\u201d, recorded by %3.")
                                    .arg(qs(describeScript(replay.fight.script)),
                                         qs(replay.projectName), qs(replay.recordedBy)),
                                Tone::Muted);
    auto *keep = new QToolButton;
    keep->setDefaultAction(m_keep);
    keep->setAutoRaise(true);
    keep->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto *gap = new QWidget;
    return box(
        QBoxLayout::TopToBottom,
        {box(QBoxLayout::LeftToRight, {title, origin}, origin), edited,
         box(QBoxLayout::LeftToRight, {m_asRecorded, m_asNow, gap, m_underProject, keep}, gap),
         m_verdict, events},
        m_verdict);
}

QWidget *ReplayWindow::makeViews()
{
    const Encounter &encounter = m_review.replay().fight.encounter;
    for (const ReplayView &view : systemWidgets().all<ReplayView>()) {
        m_view = view.make(encounter, m_session);
        if (!m_view)
            continue;
        auto *tabs = new QTabWidget;
        tabs->setDocumentMode(true);
        tabs->addTab(m_view, view.title);
        tabs->addTab(m_debugger, tr("&Log"));
        return tabs;
    }
    return m_debugger;
}

void ReplayWindow::step(int direction)
{
    m_view && m_view->isVisible() ? m_view->step(direction) : m_debugger->step(direction);
}

void ReplayWindow::addMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Save Replay As\u2026"), QKeySequence::Save, m_debugger,
                    &FightDebugger::saveReplay);
    file->addAction(tr("Copy the &Log"), m_debugger, &FightDebugger::copyLog);
    file->addAction(m_keep);
    file->addAction(tr("&Close"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);
    QMenu *run = menuBar()->addMenu(tr("&Run"));
    run->addAction(tr("&Step"), Qt::Key_F10, this, [this] { step(1); });
    run->addAction(tr("Step Bac&k"), Qt::Key_F9, this, [this] { step(-1); });
    run->addAction(tr("Go to the &End"), Qt::Key_F5, this,
                   [this] { m_session.moveTo(m_session.length()); });
    run->addAction(tr("Go to the &Difference"), Qt::Key_F3, this, &ReplayWindow::goToDifference);
    run->addSeparator();
    run->addAction(tr("F&orce a Roll"), Qt::Key_F8, this, [this] {
        if (auto *tabs = findChild<QTabWidget *>())
            tabs->setCurrentWidget(m_debugger);
        m_debugger->forceRoll();
    });
    run->addAction(tr("&Type Rolls\u2026"), m_debugger, &FightDebugger::typeRolls);
}

void ReplayWindow::offerProject(Project *project)
{
    m_underProject->setChecked(false);
    m_project = project;
    m_underProject->setEnabled(project != nullptr);
    m_keep->setEnabled(project != nullptr);
    m_underProject->setText(project ? tr("Run under today's &project, \u201c%1\u201d")
                                          .arg(withoutMnemonic(qs(project->content().project.name)))
                                    : tr("Run under today's project (none is open)"));
}

void ReplayWindow::showVerdict()
{
    const std::optional<Divergence> &divergence = m_review.divergence();
    const bool isToday = m_underProject->isChecked();
    if (!m_review.rerun()) {
        showMessage(m_verdict, tr("It cannot be run now. %1").arg(m_review.failure()), Tone::Error);
        m_asRecorded->setChecked(true);
    } else if (divergence) {
        showMessage(m_verdict,
                    (isToday ? tr("Under today's project it goes differently, first at event %1.")
                             : tr("Run again, it goes differently, first at event %1."))
                        .arg(divergence->event + 1),
                    Tone::Warning);
    } else {
        showMessage(m_verdict,
                    isToday
                        ? tr("Under today's project it still goes the same way, event for event.")
                        : tr("Run again, it goes the same way, event for event."),
                    Tone::Notice);
    }
    m_asNow->setEnabled(m_review.rerun() != nullptr);
    showMessage(m_recordedEvent,
                divergence ? tr("Recorded. %1").arg(qs(divergence->recorded)) : QString(),
                Tone::Plain);
    showMessage(m_eventNow, divergence ? tr("Now. %1").arg(qs(divergence->now)) : QString(),
                Tone::Plain);
    m_debugger->mark(divergence ? std::optional(divergence->event) : std::nullopt);
    showChosen();
    goToDifference();
}

void ReplayWindow::keepAsCheck()
{
    const SharedFight fight = m_session.fight();
    if (!fight || !m_project)
        return;
    attempt(this, tr("The fight cannot be kept"), [&] {
        Content content = m_project->content();
        const Scenario scenario = ScenarioEdits::homeOf(fight->encounter, content);
        content.scenarios.put(scenario);
        const auto encounter = std::make_shared<const Encounter>(
            makeEncounter(content, scenario.id, Cast(m_project->roster(), content, {scenario.id})));
        if (CheckDialog::run(this, *m_project, scenario, encounter,
                             ScenarioEdits::checkOn(*fight, m_session.sought())))
            statusBar()->showMessage(
                tr("Kept among the checks of the scenario %1.").arg(qs(scenario.name)));
    });
}

void ReplayWindow::showChosen()
{
    const SharedFight chosen =
        m_asNow->isChecked() && m_review.rerun() ? m_review.rerun() : m_review.recorded();
    if (chosen != m_session.fight())
        m_session.show(chosen);
}

void ReplayWindow::goToDifference()
{
    if (const std::optional<Divergence> &divergence = m_review.divergence())
        m_session.moveTo(divergence->event + 1);
}

} // namespace skillwright
