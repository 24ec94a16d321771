#pragma once

#include "models/balance/proposal_report.h"
#include "models/proposals/proposals.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/page.h"
#include "widgets/common/when_visible.h"
#include <QLabel>
#include <QListWidget>

namespace skillwright {

/// Sets of edits that are kept apart from the design: what each would do, and sending or applying
/// it.
class ProposalsPage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "balance.md#proposals")

public:
    ProposalsPage(Project &project, const RecordKey &key);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeList();
    QWidget *makeActions();
    QString chosenId() const;
    /// Throws an Error if none is.
    Proposal chosen() const;
    void choose(const QString &id);
    void showList();
    void showChosen();
    void showReport(const ProposalReport &report);
    void bringIn();
    void apply();
    void sendAsFile();
    void sendAsPage();

    Proposals &m_proposals;
    BackgroundJob m_job;
    QListWidget *m_list;
    QLabel *m_message;
    FigureView *m_changes;
    QLabel *m_rippleSummary;
    FigureView *m_ripple;
    QWidget *m_actions;
    WhenVisible m_listing{this, [this] { showList(); }};
};

} // namespace skillwright
