#include "widgets/link/listing_tab.h"

#include "engine/core/lists.h"
#include "models/strings.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/job_bar.h"
#include "widgets/common/parts.h"
#include <QCheckBox>
#include <QDateTimeEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShowEvent>
#include <utility>

namespace skillwright {

ListingTab::ListingTab(GameConnection &connection, const QString &name, Fetch fetch,
                       QString ifEmpty)
    : m_connection(connection)
    , m_fetch(fetch)
    , m_ifEmpty(std::move(ifEmpty))
    , m_view(new FigureView(name))
    , m_message(plainLabel())
    , m_older(new QPushButton(tr("Show O&lder")))
{
    auto *again = new QPushButton(tr("Refres&h"));
    m_tools = box(QBoxLayout::LeftToRight, {again, m_older});
    static_cast<QBoxLayout *>(m_tools->layout())->insertStretch(0);
    m_older->hide();
    m_view->setElidesLastColumn();
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_tools);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_message);
    layout->addWidget(new JobBar(m_job));
    setFocusProxy(m_view);

    m_typing.setSingleShot(true);
    m_typing.setInterval(std::chrono::milliseconds(300));
    connect(&m_typing, &QTimer::timeout, this, &ListingTab::refresh);
    connect(again, &QPushButton::clicked, this, &ListingTab::refresh);
    connect(m_older, &QPushButton::clicked, this,
            [this] { this->fetch(m_listing.numbers.back()); });
    connect(m_view, &FigureView::currentRowChanged, this, &ListingTab::showRow);
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString &why) { showMessage(m_message, why, Tone::Error); });
    connect(&connection, &GameConnection::changed, this,
            [this, seen = std::pair(connection.state(), connection.game())]() mutable {
                if (const auto now = std::pair(m_connection.state(), m_connection.game());
                    std::exchange(seen, now) != now && isVisible())
                    refresh();
            });
}

void ListingTab::addTool(QWidget *tool, int stretch)
{
    auto *layout = static_cast<QBoxLayout *>(m_tools->layout());
    layout->insertWidget(layout->indexOf(m_older) - 2, tool, stretch); // before the stretch
}

void ListingTab::addNameFilter(const QString &hint)
{
    auto *line = new QLineEdit;
    line->setPlaceholderText(hint);
    line->setAccessibleName(hint);
    line->setClearButtonEnabled(true);
    addTool(line, 1);
    connect(line, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_query.name = text;
        m_typing.start();
    });
}

void ListingTab::addFightFilters()
{
    auto *byTime = new QCheckBox(tr("&Up to"));
    auto *time = new QDateTimeEdit(QDateTime::currentDateTime());
    auto *reported = new QCheckBox(tr("With a &bug report"));
    time->setDisplayFormat("yyyy-MM-dd HH:mm");
    time->setCalendarPopup(true);
    time->setAccessibleName(tr("Latest time"));
    time->setEnabled(false);
    for (QWidget *tool : std::initializer_list<QWidget *>{byTime, time, reported})
        addTool(tool);
    const auto take = [=, this] {
        time->setEnabled(byTime->isChecked());
        const std::chrono::seconds endOfMinute(time->dateTime().toSecsSinceEpoch() / 60 * 60 + 59);
        m_query.until = byTime->isChecked() ? std::optional(Instant(endOfMinute)) : std::nullopt;
        m_query.onlyReported = reported->isChecked();
        m_typing.start();
    };
    connect(byTime, &QCheckBox::toggled, this, take);
    connect(time, &QDateTimeEdit::dateTimeChanged, this, take);
    connect(reported, &QCheckBox::toggled, this, take);
}

void ListingTab::setAction(const QString &text, const std::function<void(int)> &act)
{
    m_action = new QPushButton(text);
    m_action->setEnabled(false);
    m_tools->layout()->addWidget(m_action);
    connect(m_action, &QPushButton::clicked, this,
            [this, act] { act(m_listing.numbers.at(m_view->currentIndex().row())); });
    connect(m_view, &FigureView::rowActivated, m_action, &QPushButton::click);
}

void ListingTab::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (!event->spontaneous())
        refresh();
}

void ListingTab::refresh()
{
    fetch(std::nullopt);
}

void ListingTab::fetch(std::optional<int> before)
{
    if (!m_connection.isConnected()) {
        m_job.cancel();
        return;
    }
    ListingQuery query = m_query;
    query.before = before;
    query.mapping = m_connection.mapping();
    m_job.start(
        [fetch = m_fetch, login = m_connection.login(), query](const Progress &progress) {
            LinkClient client(login);
            return fetch(client, query, progress);
        },
        [this, before](const GameListing &page) {
            const int first = before ? countOf(m_listing.numbers) : 0;
            if (before) {
                m_listing.table.rows << page.table.rows;
                appendAll(m_listing.numbers, page.numbers);
            } else
                m_listing = page;
            m_older->setVisible(page.hasOlder);
            m_view->fill(m_listing.table);
            m_view->setCurrentIndex(m_view->model()->index(first, 0));
            showRow(m_view->currentIndex().row());
        });
}

/// The last column is often too long for its cell.
void ListingTab::showRow(int row)
{
    const bool isRow = row >= 0 && row < countOf(m_listing.numbers);
    if (m_action)
        m_action->setEnabled(isRow);
    constexpr int longest = 1200;
    const QString text = isRow                       ? m_listing.table.rows[row].last()
                         : m_listing.numbers.empty() ? m_ifEmpty
                                                     : QString();
    showMessage(m_message, text.size() > longest ? text.left(longest) + u'\u2026' : text,
                isRow ? Tone::Plain : Tone::Muted);
}

} // namespace skillwright
