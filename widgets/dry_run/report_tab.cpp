#include "widgets/dry_run/report_tab.h"

#include "engine/combat/fight_mode.h"
#include "models/editing/project.h"
#include "models/fights/scenario_edits.h"
#include "models/reports/line_reader.h"
#include "models/strings.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/job_bar.h"
#include "widgets/common/parts.h"
#include "widgets/debugger/check_dialog.h"
#include "widgets/debugger/fight_debugger.h"
#include "widgets/debugger/fight_log_view.h"
#include "widgets/dry_run/log_editor.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTextBlock>
#include <QToolButton>

namespace skillwright {

namespace {

QStringList namesIn(const Encounter &encounter)
{
    QStringList names;
    for (const Combatant &fighter : encounter.fighters)
        names << qs(fighter.character.name);
    return names;
}

} // namespace

ReportTab::ReportTab(LiveScenario &scenario, FightSession &session)
    : ScenarioSection(scenario, session)
    , m_viewer(new QComboBox)
    , m_isMidFight(new QCheckBox(tr("Begins in &mid-fight")))
    , m_hasCommands(new QCheckBox(tr("Players typed &commands")))
    , m_prompt(new QLineEdit)
    , m_editor(new LogEditor)
    , m_tally(plainLabel({}, Tone::Muted))
    , m_strangers(new QFormLayout)
    , m_verdict(heading({}))
    , m_words(plainLabel())
    , m_cautions(plainLabel())
    , m_findings(new FigureView(tr("Counts and streaks that stand out")))
    , m_copy(textButton(iconFor(Glyph::Copy), tr("Copy the Answer"), tr("To send to the player")))
    , m_keep(textButton(iconFor(Glyph::Tick), tr("Keep as Check\u2026"),
                        tr("Keep the log, or the dice that it shows, among the scenario's checks")))
    , m_debugger(new FightDebugger(m_session))
    , m_beside(box(QBoxLayout::TopToBottom, {m_debugger}, m_debugger))
{
    m_tally->setAccessibleName(tr("Lines that were read"));
    QWidget *left = box(QBoxLayout::TopToBottom, {makeTerms(), m_editor, m_tally}, m_editor);
    static_cast<QBoxLayout *>(left->layout())->addLayout(m_strangers);
    QWidget *right = box(QBoxLayout::TopToBottom, {makeAnswer(), m_beside}, m_beside);
    right->layout()->setContentsMargins(6, 0, 0, 0);
    auto *splitter = new QSplitter;
    splitter->addWidget(left);
    splitter->addWidget(right);
    splitter->setSizes({3400, 6600});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(splitter);
    setFocusProxy(m_editor);

    m_debugger->logView().linkSources();
    m_debugger->setChartsShown(false);
    connect(&m_debugger->logView(), &FightLogView::openRequested, this, &ReportTab::openRequested);
    connect(m_editor, &QPlainTextEdit::textChanged, &m_reading, &WhenVisible::request);
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, &ReportTab::showLineInFight);
    connect(&m_session, &FightSession::positionChanged, this, &ReportTab::showEventInLog);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString &reason) {
        showAnswer(nullptr);
        showMessage(m_words, reason, Tone::Error);
    });
    connect(&scenario, &LiveScenario::encounterChanged, this, [this, &scenario] {
        setEnabled(scenario.encounter() != nullptr);
        if (const SharedEncounter encounter = scenario.encounter()) {
            setChoices(m_viewer, namesIn(*encounter));
            m_hasCommands->setVisible(encounter->mode().traits().takesInterventions);
            m_debugger->setProjectName(scenario.project().content().project.name);
        }
        m_reading.request();
    });
    showAnswer(nullptr);
}

ReportTab::~ReportTab()
{
    m_editor->disconnect(this);
    delete m_debugger; // it refers to the session
}

FightPlayer *ReportTab::player()
{
    return m_debugger;
}

QWidget *ReportTab::makeTerms()
{
    m_isMidFight->setToolTip(tr("Nobody's health is known at its first line"));
    m_hasCommands->setToolTip(
        tr("A fighter may do any sequence on its turn, though the scenario has no order for it"));
    m_prompt->setPlaceholderText(tr("None, or such as <{health}hp"));
    m_prompt->setClearButtonEnabled(true);
    QToolButton *mark = textButton(
        iconFor(Glyph::Search), tr("Mark &Health"),
        tr("Put the cursor on the number in a prompt that is the player's health, and press this"));
    connect(m_viewer, &QComboBox::activated, &m_reading, &WhenVisible::request);
    connect(m_prompt, &QLineEdit::textChanged, &m_reading, &WhenVisible::request);
    for (const QCheckBox *option : {m_isMidFight, m_hasCommands})
        connect(option, &QCheckBox::toggled, &m_reading, &WhenVisible::request);
    connect(mark, &QToolButton::clicked, this, &ReportTab::markHealth);

    auto *terms = new QWidget;
    auto *form = new QFormLayout(terms);
    form->setContentsMargins({});
    form->addRow(labelFor(tr("Rea&d by"), m_viewer), m_viewer);
    form->addRow(labelFor(tr("&Prompt"), m_prompt),
                 box(QBoxLayout::LeftToRight, {m_prompt, mark}, m_prompt));
    form->addRow(box(QBoxLayout::LeftToRight, {m_isMidFight, m_hasCommands}));
    return terms;
}

QWidget *ReportTab::makeAnswer()
{
    m_verdict->setAccessibleName(tr("Verdict"));
    m_words->setAccessibleName(tr("Answer"));
    m_words->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_cautions->setAccessibleName(tr("Cautions"));
    connect(m_copy, &QToolButton::clicked, this,
            [this] { QApplication::clipboard()->setText(m_words->text()); });
    connect(m_keep, &QToolButton::clicked, this, &ReportTab::keepAsCheck);
    auto *bar = new JobBar(m_job);
    connect(bar, &JobBar::slow, this, [this] {
        showAnswer(nullptr);
        showMessage(m_words, tr("Reading\u2026"), Tone::Muted);
    });
    connect(bar, &JobBar::cancelled, this,
            [this] { showMessage(m_words, tr("Cancelled."), Tone::Muted); });
    return box(QBoxLayout::TopToBottom,
               {box(QBoxLayout::LeftToRight, {m_verdict, bar, m_copy, m_keep}, m_verdict), m_words,
                m_cautions, m_findings},
               m_words);
}

void ReportTab::markHealth()
{
    const QTextCursor cursor = m_editor->textCursor();
    const QString prompt = LineReader::promptAt(
        cursor.block().text(), cursor.selectionStart() - cursor.block().position());
    if (prompt.isEmpty())
        tell(this, tr("No number is marked"),
             tr("Click on the number that is the player's health, in any one prompt of the log. "
                "Then press Mark Health."));
    else
        m_prompt->setText(prompt);
}

void ReportTab::read()
{
    m_answer.reset();
    m_keep->setEnabled(false);
    const SharedEncounter encounter = scenario().encounter();
    const QString text = m_editor->toPlainText();
    if (!encounter || text.trimmed().isEmpty()) {
        m_job.cancel();
        showAnswer(nullptr);
        return;
    }
    const LogTerms terms{m_viewer->currentIndex(), m_prompt->text(), m_isMidFight->isChecked(),
                         m_hasCommands->isChecked()};
    m_job.start(
        [=](const Progress &progress) {
            return std::make_shared<const LogAnswer>(
                LogAnswer::of(text, *encounter, terms, progress));
        },
        [this](const std::shared_ptr<const LogAnswer> &answer) { showAnswer(answer); });
}

void ReportTab::showAnswer(const std::shared_ptr<const LogAnswer> &answer)
{
    // Someone who is mending a line keeps the cursor there.
    const bool goesToFault = answer && answer->impossibleLine
                             && (!m_editor->hasFocus() || m_editor->textCursor().atEnd());
    m_answer = answer;
    const Explanation *explanation =
        answer && answer->explanation ? &*answer->explanation : nullptr;
    const LogIs verdict = explanation ? explanation->verdict : LogIs::Possible;
    const QStringList verdicts{tr("Bug or bad luck?"), tr("Ordinary"), tr("Unlikely"),
                               tr("Impossible")};
    showMessage(m_verdict, verdicts[static_cast<int>(verdict)],
                verdict == LogIs::Impossible ? Tone::Error
                : verdict == LogIs::Unlikely ? Tone::Warning
                                             : Tone::Plain);
    showMessage(m_words,
                answer ? answer->words
                       : tr("Paste a player's log on the left, and say who read it. It needs no "
                            "dice and no tidying."),
                answer ? Tone::Plain : Tone::Muted);
    showMessage(m_cautions, answer ? answer->cautions().join('\n') : QString(), Tone::Warning);
    showMessage(m_tally, answer && !answer->showsDice ? answer->tally() : QString(), Tone::Muted);
    showStrangers(answer ? answer->log.strangers : QStringList());
    m_copy->setEnabled(explanation != nullptr);
    m_keep->setEnabled(explanation != nullptr);
    m_editor->showAnswer(answer);

    FigureTable findings = answer ? answer->findings() : FigureTable();
    constexpr qsizetype mostFindings = 4;
    findings.rows = findings.rows.mid(0, mostFindings);
    m_findings->setVisible(!findings.rows.isEmpty());
    if (!findings.rows.isEmpty()) {
        m_findings->fill(findings);
        m_findings->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_findings->fitHeight();
    }

    m_debugger->setVisible(explanation && explanation->fight);
    if (explanation && explanation->fight) {
        const QScopedValueRollback following(m_isFollowing, true);
        m_session.show({answer, &*explanation->fight});
        m_debugger->setViewpoint(answer->showsDice ? std::nullopt
                                                   : std::optional(m_viewer->currentIndex()));
    }
    if (goesToFault)
        m_editor->goToLine(*answer->impossibleLine);
    showLineInFight();
}

void ReportTab::showStrangers(const QStringList &strangers)
{
    constexpr qsizetype most = 4;
    // One of them may be in the middle of the choice that led here.
    while (m_strangers->rowCount() > 0) {
        const QFormLayout::TakeRowResult row = m_strangers->takeRow(0);
        for (const QLayoutItem *item : {row.labelItem, row.fieldItem}) {
            item->widget()->hide();
            item->widget()->deleteLater();
            delete item;
        }
    }
    const SharedEncounter encounter = scenario().encounter();
    for (const QString &stranger : encounter ? strangers.mid(0, most) : QStringList()) {
        auto *fighter = new QComboBox;
        fighter->addItems(QStringList{tr("A bystander")} + namesIn(*encounter));
        fighter->setAccessibleName(tr("Who \u201c%1\u201d is").arg(stranger));
        // The arrow keys pass through each name on the way to the one that is meant.
        auto *match = new QPushButton(tr("Match"));
        match->setEnabled(false);
        m_strangers->addRow(plainLabel(tr("\u201c%1\u201d is").arg(stranger)),
                            box(QBoxLayout::LeftToRight, {fighter, match}, fighter));
        connect(fighter, &QComboBox::currentIndexChanged, match,
                [match](int index) { match->setEnabled(index > 0); });
        connect(match, &QPushButton::clicked, this, [=, this] {
            attempt(this, tr("The scenario cannot be changed"), [&] {
                ScenarioEdits::addDescription(scenario().project(), *encounter,
                                              fighter->currentIndex() - 1, stranger);
            });
        });
    }
}

/// The last event that the log has come to, by the line with the cursor.
void ReportTab::showLineInFight()
{
    if (m_isFollowing || !m_answer || !m_answer->explanation
        || m_answer->explanation->events.empty())
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    const std::vector<std::optional<int>> &events = m_answer->explanation->events;
    std::optional<int> shown;
    for (int index = 0; index < countOf(events)
                        && (!shown || m_answer->log.lineOf[index] <= m_editor->currentLine());
         ++index)
        shown = events[index] ? events[index] : shown;
    m_session.moveTo(shown.value_or(0) + 1);
}

void ReportTab::showEventInLog()
{
    if (m_isFollowing || !m_answer || !m_answer->explanation)
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    const std::vector<std::optional<int>> &events = m_answer->explanation->events;
    if (const auto found = std::ranges::find(events, m_session.position() - 1);
        found != events.end())
        m_editor->goToLine(m_answer->log.lineOf[found - events.begin()]);
}

void ReportTab::keepAsCheck()
{
    const SharedEncounter encounter = scenario().encounter();
    const std::shared_ptr<const LogAnswer> answer = m_answer;
    if (!encounter || !answer || !answer->explanation)
        return;
    if (const auto pointer = CheckDialog::run(this, scenario().project(), encounter->scenario,
                                              encounter, answer->asCheck()))
        Q_EMIT kept(*pointer);
}

} // namespace skillwright
