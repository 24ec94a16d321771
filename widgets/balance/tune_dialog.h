#pragma once

#include "engine/balance/tuner.h"
#include "models/balance/bench_session.h"
#include "models/design/ripple_report.h"
#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QSpinBox>
#include <QTabWidget>

namespace skillwright {

/// Searches for edits that meet the goals, shows each way that it finds, and applies or keeps one.
class TuneDialog : public QDialog
{
    Q_OBJECT
    Q_CLASSINFO("manual", "balance.md#tuning")

public:
    TuneDialog(BenchSession &session, QWidget *parent);

private:
    struct Found
    {
        Tuning tuning;
        std::vector<RippleReport> ripples; ///< one for each suggestion
    };

    QWidget *makeLeewayFields();
    void search();
    void showFound(const Found &found);
    QWidget *makeTab(const Suggestion &suggestion, const RippleReport &ripple) const;
    const Suggestion &chosen() const
    {
        return m_found.tuning.suggestions.at(m_tabs->currentIndex());
    }
    void apply();
    void keep();

    BenchSession &m_session;
    const Content m_content;
    BackgroundJob m_job;
    QCheckBox *m_movesSt;
    QCheckBox *m_movesMax;
    QCheckBox *m_movesGoOn;
    QSpinBox *m_reach;
    QSpinBox *m_statReach;
    QLabel *m_message;
    QTabWidget *m_tabs;
    QPushButton *m_apply;
    QPushButton *m_keep;
    Found m_found;
};

} // namespace skillwright
