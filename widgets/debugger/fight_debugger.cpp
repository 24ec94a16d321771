#include "widgets/debugger/fight_debugger.h"

#include "engine/narration/narration.h"
#include "models/fights/scenario_edits.h"
#include "models/items/fight_moment_models.h"
#include "models/replays/replay_file.h"
#include "models/storage/output.h"
#include "models/strings.h"
#include "widgets/common/icons.h"
#include "widgets/common/long_work.h"
#include "widgets/common/parts.h"
#include "widgets/debugger/fight_dialogs.h"
#include "widgets/debugger/fight_graphs.h"
#include "widgets/debugger/fight_log_view.h"
#include "widgets/debugger/timeline.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QHeaderView>
#include <QShortcut>
#include <QSplitter>
#include <QToolBar>

#include <utility>

namespace skillwright {

FightDebugger::FightDebugger(FightSession &session, QWidget *parent)
    : FightPlayer(parent)
    , m_session(session)
    , m_outcome(heading({}))
    , m_notice(plainLabel())
    , m_tools(new QToolBar)
    , m_kind(new QComboBox)
    , m_fighter(new QComboBox)
    , m_viewpoint(new QComboBox)
    , m_showsRolls(new QCheckBox(tr("R&olls")))
    , m_showsCharts(new QCheckBox(tr("Char&ts")))
    , m_splitter(new QSplitter)
    , m_graphs(new FightGraphs(session))
    , m_timeline(new Timeline(session))
    , m_log(new FightLogView(tr("Fight log")))
    , m_rolls(new QTreeView)
{
    m_outcome->setAccessibleName(tr("Outcome"));
    m_notice->setAccessibleName(tr("Notice"));
    m_notice->hide();
    m_tools->setIconSize({16, 16});
    m_tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_release = m_tools->addAction(iconFor(Glyph::Close), {}, &session, &FightSession::releaseAll);
    m_release->setToolTip(tr("Give the forced rolls back to the seed"));
    m_tools->addAction(iconFor(Glyph::Dice), tr("Type Rolls\u2026"), this,
                       &FightDebugger::typeRolls);
    m_tools->addAction(iconFor(Glyph::Save), tr("Save Replay\u2026"), this,
                       &FightDebugger::saveReplay);

    m_moment = makeMoment();
    m_splitter->addWidget(box(QBoxLayout::TopToBottom, {makeFilters(), m_log, m_timeline}, m_log));
    m_splitter->addWidget(box(QBoxLayout::TopToBottom, {m_graphs, m_moment}, m_graphs));
    m_splitter->setStretchFactor(0, 1);
    arrange(Qt::Vertical);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_outcome, m_tools}, m_outcome));
    layout->addWidget(m_splitter, 1);
    layout->addWidget(m_notice); // below, so that it moves no row or button as it comes and goes
    setFocusProxy(m_log);

    connect(&m_timeline->transport(), &Transport::stepRequested, this, &FightDebugger::step);
    connect(m_log, &FightLogView::eventChosen, this,
            [this](int event) { m_session.moveTo(event + 1); });
    connect(m_log, &QTreeView::doubleClicked, this, &FightDebugger::forceRoll);
    new QShortcut(QKeySequence::Copy, m_log, this, [this] { copyLog(); }, Qt::WidgetShortcut);
    connect(&session, &FightSession::fightChanged, this, &FightDebugger::showFight);
    connect(&session, &FightSession::failed, this,
            [this](const QString &reason) { showMessage(m_notice, reason, Tone::Error); });
    connect(&session, &FightSession::positionChanged, this, [this, rows = 0]() mutable {
        if (const int now = m_standings->model()->rowCount();
            now > 0 && std::exchange(rows, now) != now)
            arrange(m_splitter->orientation());
        m_log->showPosition(m_session.position());
    });
    showFight();
}

/// The log has all the height where there is width to spare, and else all the width.
void FightDebugger::resizeEvent(QResizeEvent *event)
{
    FightPlayer::resizeEvent(event);
    if (const Qt::Orientation wanted =
            width() > 165 * fontMetrics().averageCharWidth() ? Qt::Horizontal : Qt::Vertical;
        wanted != m_splitter->orientation())
        arrange(wanted);
}

void FightDebugger::arrange(Qt::Orientation orientation)
{
    const bool isBeside = orientation == Qt::Horizontal;
    const bool hasCharts = m_showsCharts->isChecked();
    m_splitter->setOrientation(orientation);
    m_graphs->setVisible(hasCharts);
    m_graphs->setStacked(isBeside);
    const auto direct = [](QWidget *widget, bool isStacked) {
        static_cast<QBoxLayout *>(widget->layout())
            ->setDirection(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    };
    direct(m_moment, isBeside);
    const int line = fontMetrics().height();
    const int fighters = m_session.fight() ? countOf(m_session.fight()->encounter.fighters) : 2;
    const int table =
        m_standings->header()->sizeHint().height()
        + std::clamp(fighters, 2, isBeside ? 6 : 3) * std::max(m_standings->sizeHintForRow(0), line)
        + 2 * m_standings->frameWidth();
    m_standings->setFixedHeight(table);
    m_rolls->setMaximumHeight(!isBeside ? table : hasCharts ? 7 * line : QWIDGETSIZE_MAX);
    m_rolls->setMaximumWidth(isBeside ? QWIDGETSIZE_MAX : fontMetrics().averageCharWidth() * 34);
    m_rolls->setMinimumHeight(3 * line);
    const int room =
        isBeside ? 62 * fontMetrics().averageCharWidth()
                 : table + (hasCharts ? m_graphs->minimumSizeHint().height() + line / 2 : 0);
    m_splitter->widget(1)->setMaximumHeight(isBeside ? QWIDGETSIZE_MAX : room);
    m_splitter->setSizes({std::max((isBeside ? width() : height()) - room, room), room});
}

void FightDebugger::setViewpoint(std::optional<int> fighter)
{
    m_viewpoint->setCurrentIndex(fighter.value_or(-1) + 1);
    showLog();
}

void FightDebugger::setChartsShown(bool shown)
{
    m_showsCharts->setChecked(shown);
}

QWidget *FightDebugger::makeFilters()
{
    m_kind->setAccessibleName(tr("Events to show"));
    offerKinds(Rules());
    m_fighter->setAccessibleName(tr("Whose events to show"));
    m_showsRolls->setChecked(true);
    m_showsCharts->setChecked(true);
    connect(m_showsCharts, &QCheckBox::toggled, this,
            [this] { arrange(m_splitter->orientation()); });
    for (QComboBox *combo : {m_kind, m_fighter, m_viewpoint}) {
        combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        combo->setMinimumContentsLength(8);
        connect(combo, &QComboBox::activated, this, &FightDebugger::showLog);
    }
    connect(m_showsRolls, &QCheckBox::toggled, this, &FightDebugger::showLog);
    QToolButton *copy = iconButton(iconFor(Glyph::Copy), tr("Copy the log as text"));
    connect(copy, &QToolButton::clicked, this, &FightDebugger::copyLog);
    auto *gap = new QWidget;
    return box(QBoxLayout::LeftToRight,
               {m_kind, m_fighter, m_showsRolls, m_showsCharts, gap,
                labelFor(tr("Seen &by"), m_viewpoint), m_viewpoint, copy},
               gap);
}

void FightDebugger::offerKinds(const Rules &rules)
{
    const QVariant chosen = m_kind->currentData();
    m_kind->clear();
    m_kind->addItem(tr("All events"));
    for (const EventKindSpec *kind : EventKindSpec::all()) {
        if (canHappen(*kind, rules) && !kind->steps)
            m_kind->addItem(qs(translated(kind->title)), EventKind(*kind).position());
    }
    m_kind->setCurrentIndex(std::max(m_kind->findData(chosen), 0));
}

QWidget *FightDebugger::makeMoment()
{
    QTreeView *standings = m_standings = new QTreeView;
    styleAsTable(standings, tr("Fighters at this event"));
    standings->setModel(new StandingsModel(m_session, standings));
    standings->setSelectionMode(QAbstractItemView::NoSelection);
    const auto fit = [standings] {
        fitColumns(standings);
        // Its figures come later, and would otherwise move the column beside it.
        standings->setColumnWidth(standings->header()->count() - 2,
                                  standings->fontMetrics().horizontalAdvance(tr("100.0% (exact)"))
                                      + 18);
    };
    connect(&m_session, &FightSession::positionChanged, standings, fit);

    auto *rolls = new RollsModel(m_session, m_rolls);
    styleAsTable(m_rolls, tr("Rolls of this event"));
    m_rolls->setModel(rolls);
    m_rolls->setEditTriggers(QAbstractItemView::AllEditTriggers);
    m_rolls->header()->setStretchLastSection(false);
    m_rolls->header()->setSectionResizeMode(RollsModel::Purpose, QHeaderView::Stretch);
    m_rolls->setColumnWidth(RollsModel::Face, fontMetrics().averageCharWidth() * 9);
    connect(m_rolls, &QTreeView::clicked, this, [this](const QModelIndex &index) {
        m_rolls->setCurrentIndex(index.siblingAtColumn(RollsModel::Face));
    });
    connect(rolls, &RollsModel::refused, this,
            [this](const QString &reason) { showMessage(m_notice, reason, Tone::Error); });
    return box(QBoxLayout::LeftToRight, {standings, m_rolls}, standings);
}

LogFilter FightDebugger::filter() const
{
    const auto chosen = [](const QComboBox *combo) {
        return combo->currentIndex() > 0 ? std::optional(combo->currentIndex() - 1) : std::nullopt;
    };
    const QVariant kind = m_kind->currentData();
    return {chosen(m_viewpoint), chosen(m_fighter),
            kind.isValid() ? std::optional(EventKind::at(kind.toInt())) : std::nullopt,
            m_showsRolls->isChecked()};
}

void FightDebugger::showFight()
{
    const SharedFight &fight = m_session.fight();
    // One that this fight never throws forces nothing.
    const auto forced = fight ? std::ranges::count(fight->log.rolls, true, &Roll::forced)
                              : std::ssize(m_session.script().forced);
    m_release->setVisible(forced > 0);
    const bool areInferred =
        std::ranges::all_of(m_session.script().forced, &ForcedRoll::isInferred);
    m_release->setText(areInferred ? tr("Drop the Inferred Dice")
                                   : tr("Release %1 Forced").arg(forced));
    m_tools->setEnabled(fight || forced > 0);
    m_outcome->setText(fight ? qs(describeOutcome(fight->log.outcome, fight->encounter))
                             : QString());
    const auto landed = [](const Event &event) { return isOfKind(event, hitKind); };
    // One that somebody won without a blow was decided in some other way.
    showMessage(m_notice,
                !fight || fight->log.outcome.winner
                        || std::ranges::any_of(fight->log.events, landed)
                    ? QString()
                    : tr("No blow landed. A fighter needs a weapon, and the skill to use it."),
                Tone::Notice);
    if (fight) {
        QStringList names;
        for (const Combatant &fighter : fight->encounter.fighters)
            names << qs(fighter.character.name);
        offerKinds(fight->encounter.rules);
        setChoices(m_fighter, QStringList{tr("Everyone")} + names);
        setChoices(m_viewpoint, QStringList{tr("An onlooker")} + names);
    }
    m_log->showFight(fight, filter());
}

void FightDebugger::showLog()
{
    m_log->showFight(m_session.fight(), filter());
    m_log->showPosition(m_session.position());
}

void FightDebugger::mark(std::optional<int> event)
{
    m_log->log().setMarked(event);
}

void FightDebugger::step(int direction)
{
    const FightLogModel &log = m_log->log();
    const int position = m_session.position();
    if (direction < 0) {
        const int row = log.rowFrom(position - 1) - 1;
        m_session.moveTo(row < 0 ? 0 : log.eventAt(row) + 1);
    } else {
        const int row = log.rowFrom(position < m_session.length() ? position : 0);
        m_session.moveTo(row < log.rowCount() ? log.eventAt(row) + 1 : m_session.length());
    }
}

void FightDebugger::togglePlaying()
{
    m_timeline->transport().togglePlaying();
}

void FightDebugger::forceRoll()
{
    const QModelIndex first = m_rolls->model()->index(0, RollsModel::Face);
    if (!first.flags().testFlag(Qt::ItemIsEditable)) {
        showMessage(m_notice, tr("Choose an event in which a die was thrown."), Tone::Notice);
        connect(&m_session, &FightSession::positionChanged, m_notice, &QWidget::hide,
                Qt::SingleShotConnection);
        return;
    }
    m_rolls->setFocus();
    m_rolls->setCurrentIndex({});
    m_rolls->setCurrentIndex(first);
}

void FightDebugger::typeRolls()
{
    if (const SharedFight fight = m_session.fight()) {
        if (std::optional<FightScript> script = FightDialogs::typeRolls(this, fight))
            m_session.open(*std::move(script));
    }
}

void FightDebugger::saveReplay()
{
    const SharedFight fight = m_session.fight();
    const QString path = fight ? FightDialogs::replayToSave(this, *fight) : QString();
    if (path.isEmpty())
        return;
    if (attempt(this, tr("The replay cannot be saved"), [&] {
            runWithProgress(this, tr("Saving the replay"), 0,
                            [&, recording = m_recording, name = m_projectName,
                             sought = m_session.sought()](auto &) {
                                if (fight == recording.first)
                                    Output::write(path, recording.second);
                                else
                                    ReplayFile::write(path, *fight, name,
                                                      ScenarioEdits::ifMet(*fight, sought));
                            });
        }))
        showMessage(m_notice, tr("Saved as %1").arg(path), Tone::Muted);
}

void FightDebugger::copyLog()
{
    if (const SharedFight &fight = m_session.fight()) {
        const LogFilter shown = filter();
        QApplication::clipboard()->setText(qs(transcript(
            *fight, shown.viewpoint, [&](const Event &event) { return shown.keeps(event); },
            shown.showsRolls)));
    }
}

} // namespace skillwright
