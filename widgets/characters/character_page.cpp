#include "widgets/characters/character_page.h"

#include "engine/skills/character_rules.h"
#include "engine/skills/player_sheet.h"
#include "models/editing/project_change.h"
#include "models/editing/roster.h"
#include "widgets/characters/player_sheet_view.h"
#include "widgets/characters/sandbox_view.h"
#include "widgets/common/parts.h"
#include "widgets/common/system_widgets.h"
#include "widgets/common/traits.h"
#include "widgets/design/growth_view.h"
#include "widgets/forms/form_view.h"
#include "widgets/roster/history_view.h"
#include "widgets/tree/skill_tree_panel.h"

#include "widgets/link/game_notice.h"
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>
#include <QTimer>

namespace skillwright {

CharacterPage::CharacterPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_draft(project.roster().open(key.id))
    , m_sections(new PageSections(project))
    , m_tree(new SkillTreePanel(*new CharacterSource(project, m_draft, this)))
    , m_details(new FormView(*new FormModel(project, key, this), {""}))
    , m_name(heading({}, 1.3))
    , m_origin(plainLabel({}, Tone::Muted))
    , m_notice(plainLabel())
    , m_gameNotice(new GameNotice(project))
    , m_proposing(plainLabel({}, Tone::Notice))
    , m_playerSheet(new PlayerSheetView)
    , m_byGroup(new QCheckBox(tr("By group")))
    , m_history(new HistoryView(project, key, key.id))
    , m_sandbox(new SandboxView(project, m_draft))
{
    m_sections->addTab(m_tree, tr("Skills"));
    m_sections->addTab(m_details, tr("Name, stats and equipment"));
    m_sections->addTab(m_history, tr("History"));
    m_sections->addTab(m_sandbox, tr("Sandbox"));
    auto *growth = new GrowthView(project, [this] { return m_draft.shown(); });
    connect(&project, &Project::changed, growth, &GrowthView::outdate);
    m_sections->addTab(growth, tr("Time to grow"));
    for (const CharacterSectionSpec &spec : systemWidgets().all<CharacterSectionSpec>())
        m_sections->add(spec.make(project, m_draft), spec.title, spec.isOffered);

    auto *save = new QPushButton(tr("Review and Save\u2026"));
    auto *requestButton = new QPushButton(tr("Special Re&quest"));
    requestButton->setMenu(new QMenu(requestButton));
    for (const Request &request : allRequests())
        requestButton->menu()->addAction(request.text + '\t'
                                             + request.keys.toString(QKeySequence::NativeText),
                                         this, [=, this] { grant(request); });
    QWidget *titles = box(QBoxLayout::TopToBottom, {m_name, m_origin}, m_origin);
    titles->layout()->setSpacing(0);
    QWidget *player =
        box(QBoxLayout::TopToBottom,
            {heading(tr("As the player sees it")), m_playerSheet, m_byGroup,
             plainLabel(tr("A period marks a skill that branched; an asterisk, a running timer."),
                        Tone::Muted)},
            m_playerSheet);
    for (const SheetPanel::Make make : systemWidgets().all<SheetPanel::Make>()) {
        m_panels << make(project);
        static_cast<QBoxLayout *>(player->layout())
            ->insertWidget(countOf(m_panels), m_panels.last());
    }
    player->layout()->setContentsMargins(4, 6, 0, 0);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_sections);
    splitter->addWidget(player);
    splitter->setSizes({7500, 2500});
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(box(QBoxLayout::LeftToRight, {titles, requestButton, save}, titles));
    layout->addWidget(m_notice);
    layout->addWidget(m_gameNotice);
    layout->addWidget(makeProposalBar());
    layout->addWidget(splitter, 1);
    setFocusProxy(m_tree);

    connect(m_tree, &SkillTreePanel::openRequested, this, &Page::openRequested);
    connect(save, &QPushButton::clicked, this, &CharacterPage::saveRequested);
    const auto showSave = [=, this] {
        save->setEnabled(m_draft.isModified());
        save->setText(m_draft.request() ? tr("Review and Propose\u2026")
                                        : tr("Review and Save\u2026"));
    };
    connect(&m_draft, &CharacterDraft::changed, save, showSave);
    showSave();
    connect(&m_draft, &CharacterDraft::shownChanged, this, &CharacterPage::refresh);
    connect(&project, &Project::shownChanged, this,
            when(&ProjectChange::touchesDesign, [this] { refresh(); }));
    connect(&m_draft, &CharacterDraft::changed, this, &CharacterPage::refresh);
    connect(m_byGroup, &QCheckBox::toggled, this, &CharacterPage::refresh);
    connect(m_sandbox, &SandboxView::played, this, &CharacterPage::refresh);
    connect(&GameConnection::of(project), &GameConnection::changed, this, &CharacterPage::refresh);
    connect(m_sections, &QTabWidget::currentChanged, this, &CharacterPage::refresh);
    // Timers run out while the page is open.
    auto *clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, &CharacterPage::refresh);
    clock->start(std::chrono::seconds(30));
    refresh();
}

QWidget *CharacterPage::makeProposalBar()
{
    m_proposing->setAccessibleName(tr("Proposing"));
    auto *stop = new QPushButton(tr("Stop Proposing"));
    connect(stop, &QPushButton::clicked, this, [this] { m_draft.setRequest(std::nullopt); });
    return box(QBoxLayout::LeftToRight, {m_proposing, stop}, m_proposing);
}

void CharacterPage::refresh()
{
    m_proposing->parentWidget()->setVisible(m_draft.request().has_value());
    QString proposing =
        tr("This is for request %1. Saving proposes the change, and stores nothing.")
            .arg(m_draft.request().value_or(0));
    if (const QString asked = m_draft.requestText().simplified(); !asked.isEmpty())
        proposing += '\n'
                     + tr("The player asks: %1")
                           .arg(fontMetrics().elidedText(asked, Qt::ElideRight,
                                                         fontMetrics().averageCharWidth() * 300));
    m_proposing->setText(proposing);
    const Character &character = m_draft.shown();
    m_name->setText(qs(character.name));
    m_origin->setText(describeCharacter(character, project().content()));
    QString notice =
        character.deleted
            ? tr("This character has been deleted. Character > Delete or Restore brings it back.")
            : QString();
    QStringList contested;
    for (const Conflict &conflict : m_draft.conflicts())
        contested << ChangeWords(project().content()).subject(conflict.change);
    if (!contested.isEmpty())
        notice = tr("Someone else has also changed %1. Saving lets you choose, and brings in their "
                    "other changes.")
                     .arg(contested.join("; "));
    showMessage(m_notice, notice, Tone::Warning);
    m_gameNotice->showOutcome(GameConnection::of(project()).outcomeOf(key().id));
    m_tree->view()->viewport()->update();

    const Sandbox *sandbox =
        m_sections->currentWidget() == m_sandbox ? m_sandbox->sandbox() : nullptr;
    const Character acting =
        asItActs(sandbox ? sandbox->character() : character, project().shown());
    for (SheetPanel *panel : std::as_const(m_panels))
        panel->showFor(acting, project().shown());
    std::vector<PlayerLine> lines =
        playerSheet(acting.skills, project().shown().skills, project().ladders(),
                    sandbox ? sandbox->now() : currentInstant());
    const Rules &rules = project().shown().rules();
    const bool isByGroup = m_byGroup->isChecked() && !rules.groups.empty();
    if (isByGroup)
        sortByGroup(lines, rules);
    m_byGroup->setVisible(!rules.groups.empty());
    m_playerSheet->showLines(lines, isByGroup);
}

QStringList CharacterPage::sectionTitles()
{
    return {tr("S&kills"), tr("Name, Stats and E&quipment"), tr("&History"), tr("Sandbo&x"),
            tr("Time to &Grow")};
}

void CharacterPage::grant(const Request &request)
{
    const SkillTree before = m_draft.current().skills;
    (RequestDialogs(this, project(), m_draft, m_tree->view()->currentPosition()).*request.run)();
    const SkillTree &after = m_draft.current().skills;
    for (int position = 0; position < after.size(); ++position) {
        if (!before.find(after[position].skill)) {
            m_tree->view()->goTo(position, SkillTreeModel::Name);
            return;
        }
    }
}

std::vector<CharacterPage::Request> CharacterPage::allRequests()
{
    const auto keys = [](Qt::Key key) { return QKeySequence(Qt::CTRL | Qt::SHIFT | key); };
    return {{tr("&Swap a Skill\u2026"), keys(Qt::Key_X), &RequestDialogs::swap},
            {tr("&Learn from a Template\u2026"), keys(Qt::Key_L), &RequestDialogs::learn},
            {tr("&Branch Now\u2026"), keys(Qt::Key_B), &RequestDialogs::branchNow},
            {tr("Set &Power Levels\u2026"), keys(Qt::Key_P), &RequestDialogs::setPower},
            {tr("Clear a &Timer\u2026"), keys(Qt::Key_T), &RequestDialogs::clearTimer},
            {tr("&Update from Templates\u2026"), Qt::CTRL | Qt::Key_U,
             &RequestDialogs::updateFromTemplates},
            {tr("&Change Class, Subclass or Race\u2026"), {}, &RequestDialogs::changeTemplates}};
}

void CharacterPage::reveal(const Location &location)
{
    if (location.row >= 0) {
        m_sections->setCurrentWidget(m_tree);
        m_tree->reveal(location);
    } else if (m_details->reveal(location.pointer)) {
        m_sections->setCurrentWidget(m_details);
    }
}

} // namespace skillwright
