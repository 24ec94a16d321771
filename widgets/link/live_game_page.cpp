#include "widgets/link/live_game_page.h"

#include "engine/core/lists.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/job_bar.h"
#include "widgets/common/long_work.h"
#include "widgets/common/parts.h"
#include "widgets/debugger/replay_window.h"
#include "widgets/link/game_notice.h"
#include "widgets/link/link_dialogs.h"
#include "widgets/link/listing_tab.h"
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <algorithm>
#include <utility>

namespace skillwright {

LiveGamePage::LiveGamePage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_connection(GameConnection::of(project))
    , m_title(heading({}, 1.3))
    , m_status(plainLabel({}, Tone::Muted))
    , m_trouble(plainLabel())
    , m_connect(new QPushButton(tr("C&onnect\u2026")))
    , m_sections(new QTabWidget)
    , m_list(new FigureView(tr("Waiting")))
    , m_notice(new GameNotice(project))
{
    auto *catchUp = new QPushButton(tr("C&atch Up"));
    auto *publish = new QPushButton(tr("&Publish\u2026"));
    m_whileConnected = {catchUp, publish, m_sections};
    m_sections->addTab(makeWaiting(), tr("Waiting"));
    addListings();

    QWidget *titles = box(QBoxLayout::TopToBottom, {m_title, m_status}, m_status);
    titles->layout()->setSpacing(0);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(box(QBoxLayout::LeftToRight, {titles, m_connect, catchUp, publish}, titles));
    layout->addWidget(m_trouble);
    layout->addWidget(m_sections, 1000);
    layout->addStretch(1); // takes the room while those are hidden
    layout->addWidget(new JobBar(m_connection.job()));

    connect(m_connect, &QPushButton::clicked, this,
            [this] { LinkDialogs::connectToGame(this, this->project()); });
    connect(catchUp, &QPushButton::clicked, &m_connection, &GameConnection::catchUp);
    connect(publish, &QPushButton::clicked, this, &LiveGamePage::publishRequested);
    connect(&m_connection, &GameConnection::changed, this, &LiveGamePage::refresh);
    refresh();
}

QWidget *LiveGamePage::makeWaiting()
{
    m_list->setElidesLastColumn();
    connect(m_list, &FigureView::currentRowChanged, this, &LiveGamePage::showChosen);
    connect(m_list, &FigureView::rowActivated, this, [this](int row) {
        Q_EMIT openRequested({RecordKind::Character, m_waiting.at(row).id}, {});
    });
    auto *tab = new QWidget;
    auto *layout = new QVBoxLayout(tab);
    layout->addWidget(plainLabel(tr("Saving a character sends it. These are the ones that the game "
                                    "does not have yet, or that need you."),
                                 Tone::Muted));
    layout->addWidget(m_list, 1);
    layout->addWidget(m_notice);
    tab->setFocusProxy(m_list);
    return tab;
}

void LiveGamePage::addListings()
{
    const auto add = [this](const QString &title, ListingTab::Fetch fetch, const QString &ifEmpty,
                            const char *topic) {
        auto *tab = new ListingTab(m_connection, title, fetch, ifEmpty);
        tab->setProperty("manual", topic);
        m_sections->addTab(tab, title);
        return tab;
    };
    ListingTab *fights = add(tr("Fights"), GameRecords::fights,
                             tr("The game keeps no such fights."), "link.md#live-fights");
    fights->addNameFilter(tr("Find by fighter"));
    fights->addFightFilters();
    fights->setAction(tr("Ope&n"), [this](int number) { openFight(number); });
    add(tr("Ledger"), GameRecords::ledger, tr("The game has no such changes on record."),
        "link.md#the-ledger")
        ->addNameFilter(tr("Find by character"));
    add(tr("Versions"), GameRecords::versions, tr("Nothing has been published to the game."),
        "link.md#publishing")
        ->setAction(tr("Go &Back to This\u2026"), [this](int number) {
            Q_EMIT m_connection.news(LinkDialogs::publish(this, project(), number));
        });
}

void LiveGamePage::showSection(Section section)
{
    m_sections->setCurrentIndex(section);
    m_sections->currentWidget()->setFocus();
}

void LiveGamePage::refresh()
{
    const GameInfo &game = m_connection.game();
    const bool isConnected = m_connection.isConnected();
    m_title->setText(isConnected ? m_connection.title() : tr("No game is connected"));
    QStringList status;
    if (!isConnected)
        status << tr("Connect once, and characters are current when you open them, saving sends, "
                     "and the game's fights open here. The game's programmer must have installed "
                     "Skillwright's link.");
    if (!game.id.empty() && m_connection.state() != GameConnection::State::NeedsToken)
        status << tr("You are %1 at %2, and may %3.")
                      .arg(game.account, m_connection.login().address, game.rights.join(", "))
               << (!game.content ? tr("Nothing has been published to it.")
                   : m_connection.contentDiffers()
                       ? tr("Its content, version %1, differs from what is saved here; Publish "
                            "shows how.")
                             .arg(*game.content)
                       : tr("Its content, version %1, is what is saved here.").arg(*game.content));
    m_status->setText(status.join(' '));
    showMessage(m_trouble, m_connection.trouble(), Tone::Warning);
    m_connect->setVisible(m_connection.state() != GameConnection::State::Reachable);
    for (QWidget *widget : std::as_const(m_whileConnected))
        widget->setVisible(isConnected);
    setFocusProxy(isConnected ? static_cast<QWidget *>(m_sections) : m_connect);

    const int row = m_list->currentIndex().row();
    const QString chosen = row >= 0 && row < countOf(m_waiting) ? m_waiting[row].name : QString();
    if (std::vector<GameOutcome> waiting = m_connection.waiting();
        waiting != m_waiting || m_list->model()->columnCount() == 0) {
        m_waiting = std::move(waiting);
        FigureTable table{.header = {tr("Character"), tr("Why")}, .textColumns = 2};
        for (const GameOutcome &each : m_waiting)
            table.rows << QStringList{each.name, each.sentence()};
        m_list->fill(table);
        const auto kept = std::ranges::find(m_waiting, chosen, &GameOutcome::name);
        m_list->setCurrentIndex(m_list->model()->index(
            kept == m_waiting.end() ? 0 : static_cast<int>(kept - m_waiting.begin()), 0));
    }
    m_sections->setTabText(Waiting, m_waiting.empty() ? tr("Waiting")
                                                      : tr("Waiting (%1)").arg(m_waiting.size()));
    showChosen();
}

void LiveGamePage::showChosen()
{
    const int row = m_list->currentIndex().row();
    m_notice->showOutcome(row >= 0 && row < countOf(m_waiting) ? std::optional(m_waiting[row])
                                                               : std::nullopt);
}

void LiveGamePage::openFight(int number)
{
    std::optional<Replay> replay;
    attempt(this, tr("The fight cannot be opened"), [&] {
        runWithProgress(this, tr("Fetching the fight\u2026"),
                        [&, login = m_connection.login()](const Progress &progress) {
                            LinkClient client(login);
                            replay = GameRecords::replay(client, number, progress);
                        });
    });
    if (replay)
        ReplayWindow::open(
            tr("Fight %1 of %2").arg(QString::number(number), m_connection.game().name),
            *std::move(replay), window())
            ->offerProject(&project());
}

} // namespace skillwright
