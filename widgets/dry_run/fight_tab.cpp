#include "widgets/dry_run/fight_tab.h"

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "models/fights/scenario_edits.h"
#include "widgets/common/icons.h"
#include "widgets/common/job_bar.h"
#include "widgets/common/parts.h"
#include "widgets/debugger/check_dialog.h"
#include "widgets/debugger/fight_debugger.h"
#include "widgets/debugger/fight_dialogs.h"
#include "widgets/debugger/fight_log_view.h"

#include <QLineEdit>

namespace skillwright {

FightTab::FightTab(LiveScenario &scenario, FightSession &session)
    : ScenarioSection(scenario, session)
    , m_seed(new QLineEdit)
    , m_index(new QLineEdit)
    , m_message(plainLabel())
    , m_debugger(new FightDebugger(session))
{
    m_message->setAccessibleName(tr("Error"));
    m_message->hide();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(makeControls());
    layout->addWidget(m_message);
    layout->addWidget(m_debugger, 1);
    setFocusProxy(m_seed);

    connect(&scenario, &LiveScenario::encounterChanged, this, [this, &scenario, &session] {
        m_debugger->setProjectName(scenario.project().content().project.name);
        m_message->hide();
        session.setEncounter(scenario.encounter());
        setEnabled(scenario.encounter() != nullptr);
    });
    m_debugger->logView().linkSources();
    connect(&m_debugger->logView(), &FightLogView::openRequested, this, &FightTab::openRequested);
    connect(&session, &FightSession::scriptChanged, this, &FightTab::showScript);
    connect(&session, &FightSession::searchEnded, this, [this](bool isFound, const QString &news) {
        showMessage(m_message, news, isFound ? Tone::Notice : Tone::Warning);
    });
    showScript();
}

FightPlayer *FightTab::player()
{
    return m_debugger;
}

QWidget *FightTab::makeControls()
{
    m_seed->setFixedWidth(fontMetrics().horizontalAdvance("000000000"));
    m_index->setFixedWidth(fontMetrics().horizontalAdvance("000000000"));
    m_seed->setToolTip(tr("The same seed always gives the same fights"));
    m_index->setToolTip(tr("Which fight of that seed; a batch runs those from 0 on"));
    for (const QLineEdit *number : {m_seed, m_index})
        connect(number, &QLineEdit::textEdited, this, &FightTab::readNumbers);

    QToolButton *reroll = iconButton(iconFor(Glyph::Dice), tr("Take a new seed"));
    QToolButton *find = textButton(iconFor(Glyph::Search), tr("Find\u2026"),
                                   tr("Find a fight that goes a certain way"));
    QToolButton *next =
        textButton(iconFor(Glyph::Right), tr("Next"), tr("Find the next fight like that (F3)"));
    QToolButton *keep =
        textButton(iconFor(Glyph::Tick), tr("Keep as Check"),
                   tr("Expect what was found in this fight, or how it ends, to stay so"));
    next->hide();
    connect(reroll, &QToolButton::clicked, this, [this] { session().reroll(); });
    connect(find, &QToolButton::clicked, this, &FightTab::askForFight);
    connect(next, &QToolButton::clicked, &session(), &FightSession::findNext);
    connect(keep, &QToolButton::clicked, this, &FightTab::keepAsCheck);
    connect(&session(), &FightSession::searchEnded, next, &QWidget::show);
    auto *gap = new QWidget;
    return box(QBoxLayout::LeftToRight,
               {labelFor(tr("&Seed"), m_seed), m_seed, reroll, labelFor(tr("F&ight"), m_index),
                m_index, find, next, new JobBar(session().searchJob()), gap, keep},
               gap);
}

void FightTab::readNumbers()
{
    if (m_seed->text().isEmpty() || m_index->text().isEmpty())
        return;
    try {
        session().open(
            {parseUnsigned(m_seed->text().toStdString(), tr("The seed").toStdString()),
             parseUnsigned(m_index->text().toStdString(), tr("The fight's number").toStdString())});
    } catch (const Error &error) {
        showMessage(m_message, error.what(), Tone::Error);
    }
}

void FightTab::showScript()
{
    m_message->hide();
    const FightScript &script = session().script();
    for (const auto &[edit, number] : {std::pair(m_seed, script.seed), {m_index, script.index}}) {
        bool isNumber = false;
        if (edit->text().toULongLong(&isNumber) != number || !isNumber)
            edit->setText(QString::number(number));
    }
}

void FightTab::askForFight()
{
    const SharedEncounter encounter = scenario().encounter();
    if (const auto condition =
            encounter ? FightDialogs::condition(this, encounter, m_lastAsked) : std::nullopt) {
        m_lastAsked = *condition;
        session().find(*condition);
    }
}

void FightTab::keepAsCheck()
{
    // The fight on screen may be a moment behind the last edit, so it is run afresh.
    if (const SharedEncounter encounter = scenario().encounter())
        attempt(this, tr("The fight cannot be kept"), [&] {
            const ExpectedFight check = ScenarioEdits::checkOn(
                logFight(*encounter, session().script()), session().sought());
            if (const auto pointer = CheckDialog::run(this, scenario().project(),
                                                      encounter->scenario, encounter, check))
                Q_EMIT kept(*pointer);
        });
}

} // namespace skillwright
