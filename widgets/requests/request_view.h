#pragma once

#include "models/editing/background_job.h"
#include "models/requests/request_review.h"
#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTabWidget;

namespace skillwright {

class ChangeTable;
class FigureView;
class Project;

/// One request: what was asked and said, what is proposed and what that would do.
class RequestView : public QWidget
{
    Q_OBJECT
public:
    explicit RequestView(Project &project, QWidget *parent = nullptr);

    /// It hides for none.
    void showRequest(std::optional<int> number);

Q_SIGNALS:
    void acted();
    void characterWanted(const std::string &id);

private:
    QWidget *makeTalk();
    QWidget *makeButtons();
    void showReview(const RequestReview &review);
    /// Returns whether it was done.
    bool act(const std::function<void(RequestDesk &)> &work);
    /// With a word to the player.
    void decide(const QString &title, const QString &verb,
                const std::function<void(RequestDesk &, const QString &)> &work);
    void makeTheChange();

    Project &m_project;
    RequestReview m_review;
    BackgroundJob m_job;
    QLabel *m_title;
    QLabel *m_state;
    QLabel *m_obstacle;
    QPlainTextEdit *m_talk;
    QLineEdit *m_message;
    QTabWidget *m_tabs;
    ChangeTable *m_changes;
    QLabel *m_duel;
    FigureView *m_growth;
    FigureView *m_granted;
    QWidget *m_buttons = nullptr;
    QList<QPushButton *> m_whileUndecided;
    QPushButton *m_approve = nullptr;
};

} // namespace skillwright
