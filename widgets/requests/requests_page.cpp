#include "widgets/requests/requests_page.h"

#include "engine/core/lists.h"
#include "models/editing/roster.h"
#include "models/link/game_connection.h"
#include "models/overview/request_listing.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/parts.h"
#include "widgets/requests/at_desk.h"
#include "widgets/requests/request_view.h"
#include <QComboBox>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTimer>
#include <algorithm>

namespace skillwright {

RequestsPage::RequestsPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_filter(new QLineEdit)
    , m_status(new QComboBox)
    , m_list(new FigureView(tr("Requests")))
    , m_count(plainLabel())
    , m_view(new RequestView(project))
{
    m_filter->setPlaceholderText(tr("Find by character, owner or words"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_status->setAccessibleName(tr("Status"));
    m_status->addItems({tr("Open"), tr("Proposed"), tr("Approved"), tr("Refused"), tr("Withdrawn"),
                        tr("Undecided"), tr("All")});
    m_status->setCurrentText(tr("Undecided"));
    m_list->setElidesLastColumn();
    m_count->setAccessibleName(tr("Count"));
    auto *enter = new QPushButton(tr("&New\u2026"));

    auto *splitter = new QSplitter;
    splitter->addWidget(
        box(QBoxLayout::TopToBottom,
            {box(QBoxLayout::LeftToRight, {m_filter, m_status, enter}, m_filter), m_list, m_count},
            m_list));
    splitter->addWidget(m_view);
    splitter->setSizes({4200, 5800});
    (new QVBoxLayout(this))->addWidget(splitter);
    setFocusProxy(m_list);

    connect(m_filter, &QLineEdit::textChanged, this, &RequestsPage::showList);
    connect(m_status, &QComboBox::currentIndexChanged, this, &RequestsPage::showList);
    connect(enter, &QPushButton::clicked, this, [this] { enterRequest(); });
    connect(m_list, &FigureView::currentRowChanged, this,
            [this](int row) { m_view->showRequest(m_chosen = m_listed.at(row)); });
    connect(m_view, &RequestView::acted, this, &RequestsPage::fetch);
    connect(m_view, &RequestView::characterWanted, this, [this](const std::string &id) {
        Q_EMIT openRequested({RecordKind::Character, id}, {});
    });
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString &why) { showMessage(m_count, why, Tone::Error); });

    // Colleagues and players add to it all the time.
    const auto fetchIfSeen = [this] {
        if (isVisible())
            fetch();
    };
    connect(&project.roster(), &Roster::storedChanged, this, fetchIfSeen);
    auto *clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, fetchIfSeen);
    clock->start(std::chrono::minutes(1));
}

void RequestsPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    fetch();
}

void RequestsPage::fetch()
{
    m_job.start(listingOfRequests(project()), [this](const std::vector<PlayersRequest> &all) {
        m_all = all;
        showList();
    });
}

void RequestsPage::showList()
{
    constexpr int undecided = 5;
    const int status = m_status->currentIndex();
    const QString wanted = nameKey(m_filter->text());
    FigureTable table{.header = {tr("No."), tr("Character"), tr("Status"), tr("Owner"), tr("Asks")},
                      .textColumns = 5};
    m_listed.clear();
    for (const PlayersRequest &each : m_all) {
        const QStringList row{QString::number(each.number), each.character,
                              qs(wordFor(each.status)), each.owner,
                              each.text.left(200).simplified()};
        // The one that has just been decided stays in sight, with what came of it.
        const bool hasStatus =
            status > undecided
            || (status == undecided ? each.isUndecided() || each.number == m_chosen
                                    : static_cast<int>(each.status) == status);
        if (hasStatus
            && (wanted.isEmpty() || nameKey(row.join(' ') + ' ' + each.text).contains(wanted))) {
            table.rows << row;
            m_listed.push_back(each.number);
        }
    }
    const auto kept = std::ranges::find(m_listed, m_chosen.value_or(0));
    const int row = kept == m_listed.end() ? 0 : static_cast<int>(kept - m_listed.begin());
    m_list->fill(table);
    m_list->setCurrentIndex(m_list->model()->index(row, 0));
    m_chosen = m_listed.empty() ? std::nullopt : std::optional(m_listed[row]);
    m_view->showRequest(m_chosen);
    showMessage(m_count,
                !m_all.empty() ? tr("Shown: %1 of %2.").arg(m_listed.size()).arg(m_all.size())
                : GameConnection::of(project()).isConnected()
                    ? tr("There are no requests. Players type \"request\" in the game, and New "
                         "enters one for them.")
                    : tr("There are no requests. New enters one for a player."),
                Tone::Muted);
}

void RequestsPage::enterRequest(const std::string &id)
{
    Roster &roster = project().roster();
    FormDialog dialog(tr("New Request"), tr("Enter"), this);
    QLineEdit *name =
        dialog.addLine(tr("&Character"), roster.contains(id) ? qs(roster.nameOf(id)) : QString());
    QStringList names;
    for (const CharacterSummary &each : roster.characters()) {
        if (!each.isDeleted)
            names << qs(each.name);
    }
    auto *completer = new QCompleter(names, name);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setCompletionMode(QCompleter::InlineCompletion);
    name->setCompleter(completer);
    QLineEdit *text = dialog.addLine(tr("The player &asks"));
    dialog.startAt(name->text().isEmpty() ? name : text);
    dialog.run([&] {
        const Character character = roster.current(name->text().trimmed());
        int number = 0;
        atDesk(&dialog, project(), [&, words = text->text()](RequestDesk &desk) {
            number = desk.open(character, words);
        });
        m_filter->clear();
        m_status->setCurrentText(tr("Undecided"));
        m_chosen = number;
        fetch();
    });
}

} // namespace skillwright
