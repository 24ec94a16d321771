#pragma once

#include "models/overview/attention.h"
#include "widgets/common/page.h"

namespace skillwright {

/// Where a project opens: what needs attention, and where each job starts.
class OverviewPage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "editor.md#the-overview")

public:
    OverviewPage(Project &project, const RecordKey &key);

Q_SIGNALS:
    void createRequested(skillwright::RecordKind kind);
    void importRequested();
    void problemsRequested();
    void sendRequested();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeFinding(Attention::Topic topic, const QString &verb,
                         const std::function<void()> &act);
    QWidget *makeFindings();
    QWidget *makeStarts();

    Attention m_attention;
};

} // namespace skillwright
