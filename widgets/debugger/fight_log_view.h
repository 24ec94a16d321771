#pragma once

#include "models/items/fight_log_model.h"

#include <QTreeView>

namespace skillwright {

/// A fight's log. Its current row is the event that has just happened.
class FightLogView : public QTreeView
{
    Q_OBJECT

public:
    explicit FightLogView(const QString &name, QWidget *parent = nullptr);

    FightLogModel &log() { return m_log; }
    /// Shows each line's source as a link, for a log whose project is open.
    void linkSources();
    void showFight(const SharedFight &fight, const LogFilter &filter = {});
    /// Selects the event that has just happened, and keeps it in view.
    void showPosition(int position);

Q_SIGNALS:
    void eventChosen(int event);
    /// A click on where a line comes from, or Enter on the line.
    void openRequested(const skillwright::RecordKey &key, const skillwright::Location &location);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void focusInEvent(QFocusEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitText();
    void scrollToSelection();

    FightLogModel m_log;
    int m_position = 0;
    int m_textWidth = 0;
    bool m_isFollowing = false;
};

} // namespace skillwright
