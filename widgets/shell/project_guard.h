#pragma once

#include "models/editing/recovery.h"

namespace skillwright {

class PageTabs;

/// Watches over an open project: takes in changes made elsewhere, and offers back what a crash
/// left unsaved.
class ProjectGuard : public QObject
{
    Q_OBJECT

public:
    ProjectGuard(Project &project, PageTabs &tabs);

    void offerRecovery();
    /// Reads the files again. Asks about records that were edited both here and there.
    void reloadFiles();

Q_SIGNALS:
    void news(const QString &text);

private:
    void poll();
    /// Asks, if there are any records that were changed both here and on disk.
    bool keepsMineOver(const QStringList &clashes);

    Project &m_project;
    PageTabs &m_tabs;
    Recovery m_recovery;
    QTimer m_timer;
};

} // namespace skillwright
