#include "widgets/roster/history_view.h"

#include "engine/core/lists.h"
#include "models/editing/roster.h"
#include "models/storage/looking_back.h"
#include "widgets/common/change_table.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/parts.h"
#include "widgets/common/traits.h"
#include "widgets/roster/review_dialogs.h"
#include "widgets/tree/skill_tree_view.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

namespace skillwright {

HistoryView::HistoryView(Project &project, const RecordKey &key, std::string characterId)
    : Page(project, key)
    , m_characterId(std::move(characterId))
    , m_filter(new QLineEdit)
    , m_scope(new QComboBox)
    , m_list(new ChangeTable)
    , m_details(new ChangeTable)
    , m_older(new QPushButton(tr("Show O&lder")))
{
    m_filter->setPlaceholderText(tr("Find by who, why, character or what changed"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_list->setAccessibleName(tr("History"));
    m_scope->setAccessibleName(tr("Show"));
    m_scope->addItems({tr("Staff's work"), tr("Play"), tr("Everything")});
    connect(m_scope, &QComboBox::currentIndexChanged, this, &HistoryView::refresh);
    const auto addButton = [&](const QString &text, const std::function<void()> &act) {
        m_entryButtons << new QPushButton(text);
        connect(m_entryButtons.last(), &QPushButton::clicked, this, act);
        return m_entryButtons.last();
    };
    QPushButton *asItWas = addButton(tr("&As It Was\u2026"), [this] { showAsItWas(); });
    QPushButton *revert = addButton(tr("Rever&t\u2026"), [this] {
        ReviewDialogs::revert(this, this->project(), HistoryEntry(*chosen()), chosenPart());
    });
    revert->setToolTip(tr("Take this change back, or only the values that you select below"));
    m_details->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QList<QWidget *> tools{m_filter, m_scope, m_older, asItWas, revert};
    if (m_characterId.empty())
        tools << addButton(tr("&Open"), [this] {
            Q_EMIT openRequested({RecordKind::Character, chosen()->characterId}, {});
        });
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_list);
    splitter->addWidget(m_details);
    splitter->setSizes({6000, 4000});
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(box(QBoxLayout::LeftToRight, tools, m_filter));
    layout->addWidget(splitter, 1);
    setFocusProxy(m_list);

    connect(m_filter, &QLineEdit::textChanged, this, &HistoryView::refresh);
    connect(m_older, &QPushButton::clicked, this, [this] {
        m_most *= 2;
        refresh();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &HistoryView::showChosen);
    const auto nameRevert = [=, this] {
        revert->setText(chosenPart().empty() ? tr("Rever&t\u2026") : tr("Rever&t Selected\u2026"));
    };
    connect(m_details->selectionModel(), &QItemSelectionModel::selectionChanged, this, nameRevert);
    connect(&project.roster(), &Roster::storedChanged, this, [this] {
        if (isVisible())
            refresh();
    });
}

void HistoryView::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    refresh();
}

const HistoryEntry *HistoryView::chosen() const
{
    const int row = m_list->currentIndex().row();
    return row >= 0 && row < countOf(m_entries) ? &m_entries[row] : nullptr;
}

Changes HistoryView::chosenPart() const
{
    const Changes shown = chosen() ? ChangeWords::worthShowing(chosen()->changes) : Changes();
    Changes part;
    for (int row = 0; row < countOf(shown); ++row) {
        if (m_details->selectionModel()->isRowSelected(row))
            part.push_back(shown[row]);
    }
    return part.size() == shown.size() ? Changes() : part;
}

void HistoryView::refresh()
{
    const auto identity = [](const HistoryEntry &entry) {
        return std::pair(entry.number, entry.characterId);
    };
    // While the list has the cursor, a new entry must not change what Revert would act on.
    const auto kept = identity(
        chosen() && m_list->currentIndex().row() + int(m_list->hasFocus()) > 0 ? *chosen()
                                                                               : HistoryEntry());
    QList<QStringList> rows;
    try {
        m_entries = project().roster().store().history(
            {.characterId = m_characterId,
             .text = m_filter->text(),
             .most = m_most,
             .scope = static_cast<HistoryQuery::Scope>(m_scope->currentIndex() + 1),
             .content = &project().content()});
    } catch (const Error &error) {
        m_entries.clear();
        rows << QStringList{{}, {}, {}, {}, {}, error.what()};
    }
    const ChangeWords words(project().content());
    for (const HistoryEntry &entry : m_entries) {
        const QString name = qs(entry.characterName);
        rows << QStringList{
            QString::number(entry.number),
            localTime(entry.signature.at),
            entry.signature.who(),
            entry.characterCount > 1
                ? tr("%1, one of %2").arg(name, QString::number(entry.characterCount))
                : name,
            entry.signature.reason,
            entry.isCreation ? tr("Created") : words.summary(entry.changes)};
    }
    m_list->showRows({tr("No."), tr("When"), tr("Who"), tr("Character"), tr("Why"), tr("What")},
                     rows);
    m_list->setColumnHidden(3, !m_characterId.empty());
    m_older->setVisible(countOf(m_entries) == m_most);
    const auto row = std::ranges::find(m_entries, kept, identity) - m_entries.begin();
    m_list->setCurrentIndex(
        m_list->model()->index(row < countOf(m_entries) ? static_cast<int>(row) : 0, 0));
    showChosen();
}

void HistoryView::showChosen()
{
    for (QPushButton *button : std::as_const(m_entryButtons))
        button->setEnabled(chosen() != nullptr);
    m_details->clearSelection();
    m_details->showChanges(chosen() ? chosen()->changes : Changes(), project().content());
}

void HistoryView::showAsItWas()
{
    const HistoryEntry entry = *chosen();
    CharacterDraft past({});
    CharacterSource source(project(), past);
    source.setReadOnly();
    FormDialog dialog(tr("%1, as It Was").arg(qs(entry.characterName)), {}, this);
    auto *time = new QDateTimeEdit(
        QDateTime::fromSecsSinceEpoch(entry.signature.at.time_since_epoch().count()));
    time->setDisplayFormat("yyyy-MM-dd HH:mm:ss");
    time->setCalendarPopup(true);
    dialog.form()->addRow(labelFor(tr("&On"), time), time);
    QLabel *traits = plainLabel();
    dialog.form()->addRow(traits);
    dialog.addBody(new SkillTreeView(source));
    const auto look = [&] {
        Character then;
        try {
            CharacterStore &store = project().roster().store();
            const Instant wanted(std::chrono::seconds(time->dateTime().toSecsSinceEpoch()));
            then = wanted == entry.signature.at ? characterAfter(store, entry)
                                                : store.asOf(qs(entry.characterId), wanted);
            dialog.showError({});
        } catch (const Error &error) {
            dialog.showError(error.what());
        }
        past.resume(then, then);
        traits->setText(
            QString(describeCharacter(then, project().content()) + '\n' + qs(then.notes))
                .trimmed());
    };
    connect(time, &QDateTimeEdit::dateTimeChanged, &dialog, look);
    look();
    dialog.resize(820, 600);
    dialog.run([] {});
}

} // namespace skillwright
