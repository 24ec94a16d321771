#include "widgets/exchange/game_patch_dialog.h"

#include "models/editing/roster.h"
#include "models/game/arrivals.h"
#include "models/strings.h"
#include "widgets/common/change_table.h"
#include "widgets/common/parts.h"
#include "widgets/exchange/export_dialogs.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>

namespace skillwright {

GamePatchDialog::GamePatchDialog(Project &project, const std::string &first, QWidget *parent)
    : FormDialog(tr("Send to the Game"), tr("&Take the Answer"), parent)
    , m_project(project)
    , m_characters(GamePatch::unsentIn(project.roster().store()))
    , m_patch(GamePatch(project.content(), project.roster().store(), m_characters))
    , m_list(new QListWidget)
    , m_changes(new ChangeTable)
    , m_leftOut(plainLabel())
    , m_news(plainLabel({}, Tone::Notice))
    , m_answer(textBox(tr("The game's answer")))
{
    m_answer->setPlaceholderText(tr("Skillwright: NAME: applied. Receipt \u2026"));
    m_answer->setMaximumHeight(fontMetrics().lineSpacing() * 5);
    m_news->setMinimumHeight(fontMetrics().lineSpacing()); // so that the buttons stay still
    m_list->setAccessibleName(tr("Characters to send"));
    const bool hasFirst = std::ranges::count(m_characters, first, &Character::id) > 0;
    for (const Character &character : m_characters)
        (new QListWidgetItem(qs(character.name), m_list))
            ->setCheckState(!hasFirst || character.id == first ? Qt::Checked : Qt::Unchecked);
    auto *sides = new QSplitter;
    sides->addWidget(m_list);
    sides->addWidget(m_changes);
    sides->setSizes({200, 700});
    addBody(box(QBoxLayout::TopToBottom, {sides, m_leftOut, makeSteps()}, sides));
    findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Cancel)->setText(tr("Close"));
    resize(940, 620);
    connect(m_list, &QListWidget::itemChanged, this, &GamePatchDialog::remake);
    remake();
}

QWidget *GamePatchDialog::makeSteps()
{
    const auto button = [this](const QString &text, const std::function<QString()> &act) {
        auto *made = new QPushButton(text);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, this, [=, this] {
            attempt(this, tr("That cannot be done"), [&] { m_news->setText(act()); });
        });
        return made;
    };
    QPushButton *copy = button(tr("Copy the &Lines"), [this] {
        const QStringList lines = patch().lines();
        recordAsSent();
        QGuiApplication::clipboard()->setText(lines.join('\n') + '\n');
        return tr("Lines copied: %1. Paste them into the game, as an Admin.").arg(lines.size());
    });
    QPushButton *script = button(tr("Save a &Script\u2026"), [this] {
        const QString news = ExportDialogs::save(this, tr("Save into the Game's world Folder"),
                                                 "skillwright_patch.py", tr("Python (*.py)"),
                                                 [this, text = patch().script()](const QString &) {
                                                     recordAsSent();
                                                     return text;
                                                 });
        return news.isEmpty()
                   ? news
                   : tr("%1. As a superuser, type batchcode and its name, without .py.").arg(news);
    });
    QPushButton *command = button(tr("Save the In-game C&ommand\u2026"),
                                  [this] { return ExportDialogs::command(this); });
    command->setToolTip(tr("The game installs it once, to take the lines"));
    auto *gap = new QWidget;
    return box(
        QBoxLayout::TopToBottom,
        {plainLabel(
             tr("1. Give the game the patch: lines to paste, or a script for batchcode. It keeps "
                "what players have gained meanwhile, and is safe to run twice.")),
         box(QBoxLayout::LeftToRight, {copy, script, gap, command}, gap), m_news,
         plainLabel(tr("2. Paste the game's answer here. A character stays unsent until that, or "
                       "the next reading, shows that its changes have arrived.")),
         m_answer});
}

void GamePatchDialog::recordAsSent()
{
    m_project.roster().write(
        [&made = patch()](CharacterStore &store) { made.recordAsSent(store); });
}

const GamePatch &GamePatchDialog::patch() const
{
    if (!m_patch)
        fail(tr("Tick at least one character"));
    return *m_patch;
}

void GamePatchDialog::remake()
{
    std::vector<Character> chosen;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            chosen.push_back(m_characters.at(row));
    }
    m_patch.reset();
    if (!chosen.empty())
        attempt(this, tr("The patch cannot be made"), [&] {
            m_patch = GamePatch(m_project.content(), m_project.roster().store(), chosen);
        });
    m_changes->showRevisions(m_patch ? m_patch->changes() : Revisions(), m_project.content());
    constexpr int mostShown = 6;
    QStringList leftOut = m_patch ? m_patch->leftOut() : QStringList();
    if (leftOut.size() > mostShown)
        leftOut = leftOut.first(mostShown) << tr("And %1 more.").arg(leftOut.size() - mostShown);
    showMessage(m_leftOut, leftOut.join('\n'), Tone::Warning);
    m_news->clear();
}

QString GamePatchDialog::ask()
{
    size_t arrived = 0;
    if (!run([&] {
            const GameAnswer answer(m_answer->toPlainText());
            m_project.roster().write([&](CharacterStore &store) {
                arrived = answer.record(store, {GameAnswer::usualReason()}).size();
            });
        }))
        return {};
    const auto unsent =
        std::ranges::count_if(m_project.roster().characters(),
                              [](const CharacterSummary &each) { return each.waitsToBeSent(); });
    return tr("Characters whose changes have arrived: %1. Still unsent: %2.")
        .arg(arrived)
        .arg(unsent);
}

} // namespace skillwright
