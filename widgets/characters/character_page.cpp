#include "widgets/characters/character_page.h"

#include "engine/skills/player_sheet.h"
#include "models/editing/roster.h"
#include "widgets/common/parts.h"
#include "widgets/common/theme.h"
#include "widgets/common/traits.h"
#include "widgets/forms/form_view.h"
#include "widgets/tree/skill_tree_panel.h"

#include <QFontDatabase>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTimer>

namespace skillwright {

CharacterPage::CharacterPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_draft(project.roster().open(key.id))
    , m_sections(new QTabWidget)
    , m_tree(new SkillTreePanel(*new CharacterSource(project, m_draft, this)))
    , m_details(new FormView(*new FormModel(project, key, this), {""}))
    , m_name(heading({}, 1.3))
    , m_origin(plainLabel({}, Tone::Muted))
    , m_playerSheet(new QTextBrowser)
{
    m_sections->setDocumentMode(true);
    m_sections->addTab(m_tree, tr("Skills"));
    m_sections->addTab(m_details, tr("Name, stats and equipment"));
    m_playerSheet->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_playerSheet->setAccessibleName(tr("The player's sheet"));
    m_playerSheet->setLineWrapMode(QTextEdit::NoWrap);
    m_playerSheet->document()->setDocumentMargin(10);

    auto *save = new QPushButton(tr("Review and Save\u2026"));
    QWidget *titles = box(QBoxLayout::TopToBottom, {m_name, m_origin}, m_origin);
    titles->layout()->setSpacing(0);
    QWidget *player =
        box(QBoxLayout::TopToBottom,
            {heading(tr("As the player sees it")), m_playerSheet,
             plainLabel(tr("A period marks a skill that branched; an asterisk, a running timer."),
                        Tone::Muted)},
            m_playerSheet);
    player->layout()->setContentsMargins(4, 6, 0, 0);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_sections);
    splitter->addWidget(player);
    splitter->setSizes({7200, 2800});
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(box(QBoxLayout::LeftToRight, {titles, save}, titles));
    layout->addWidget(splitter, 1);
    setFocusProxy(m_tree);

    connect(m_tree, &SkillTreePanel::openRequested, this, &Page::openRequested);
    connect(save, &QPushButton::clicked, this, &CharacterPage::saveRequested);
    connect(&m_draft, &CharacterDraft::changed, save,
            [=, this] { save->setEnabled(m_draft.isModified()); });
    save->setEnabled(m_draft.isModified());
    connect(&m_draft, &CharacterDraft::shownChanged, this, &CharacterPage::refresh);
    connect(&project, &Project::shownChanged, this, &CharacterPage::refresh);
    // Timers run out while the page is open.
    auto *clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, &CharacterPage::refresh);
    clock->start(std::chrono::seconds(30));
    refresh();
}

void CharacterPage::refresh()
{
    const Character &character = m_draft.shown();
    QStringList origin;
    for (const RecordKind kind : templateKinds) {
        if (const RecordKey source{kind, character.lineage[kind]}; !source.id.empty())
            origin << (project().contains(source)
                           ? project().nameOf(source)
                           : tr("%1 (not in the project)").arg(qs(source.id)));
    }
    m_name->setText(qs(character.name));
    m_origin->setText(origin.join(", ") + "     "
                      + describeTraits(character.stats, character.flags));
    m_tree->view()->viewport()->update();
    showPlayerSheet();
}

void CharacterPage::showPlayerSheet()
{
    const std::vector<PlayerLine> lines = playerSheet(
        m_draft.shown().skills, project().shown().skills, project().ladders(), currentInstant());
    qsizetype width = 0;
    for (const PlayerLine &line : lines)
        width = std::max(width, qs(line.name).size() + 2);
    QTextCharFormat red;
    red.setForeground(theme::of(Severity::Error));

    const int scroll = m_playerSheet->verticalScrollBar()->value();
    m_playerSheet->clear();
    QTextCursor cursor(m_playerSheet->document());
    for (const PlayerLine &line : lines) {
        cursor.insertText(qs(line.name).leftJustified(width) + qs(line.rank), {});
        cursor.insertText(line.timerRuns ? " *\n" : "\n", red);
    }
    m_playerSheet->moveCursor(QTextCursor::Start);
    m_playerSheet->verticalScrollBar()->setValue(scroll);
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
