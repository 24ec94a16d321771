#pragma once

#include "models/link/game_connection.h"
#include "models/link/game_records.h"
#include <QWidget>

class QLabel;
class QPushButton;

namespace skillwright {

class FigureView;

/// Lists one kind of the game's records, a page at a time.
class ListingTab : public QWidget
{
    Q_OBJECT
public:
    using Fetch = GameListing (*)(LinkClient &, const ListingQuery &, const Progress &);

    ListingTab(GameConnection &connection, const QString &name, Fetch fetch, QString ifEmpty);

    void addNameFilter(const QString &hint);
    /// By time, and by whether there is a bug report.
    void addFightFilters();
    /// A button, which a double click on a row stands for too.
    void setAction(const QString &text, const std::function<void(int number)> &act);

    void refresh();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void fetch(std::optional<int> before);
    void showRow(int row);
    void addTool(QWidget *tool, int stretch = 0);

    GameConnection &m_connection;
    Fetch m_fetch;
    QString m_ifEmpty;
    ListingQuery m_query;
    GameListing m_listing;
    BackgroundJob m_job;
    QTimer m_typing;
    QWidget *m_tools;
    FigureView *m_view;
    QLabel *m_message;
    QPushButton *m_older;
    QPushButton *m_action = nullptr;
};

} // namespace skillwright
