#pragma once

#include "widgets/common/page.h"

#include <QTabWidget>

namespace skillwright {

class OverviewPage;
class PageTabBar;

/// The open pages, one for each record. The overview is always among them.
class PageTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit PageTabs(Project &project, QWidget *parent = nullptr);

    Page *pageAt(int index) const { return static_cast<Page *>(widget(index)); }
    Page *currentPage() const { return static_cast<Page *>(currentWidget()); }
    OverviewPage &overview() const;
    const Lineage &previewPartners() const { return m_previewPartners; }

    /// Opens the record's page, or brings it forward, and goes to the location if one is given.
    void open(const RecordKey &key, const Location &location = {});
    /// The same, in a tab that the next preview takes over, unless the user has worked in it.
    /// The cursor stays where it is.
    void preview(const RecordKey &key);
    /// The page in front is no longer a preview, if it was one.
    void keepCurrent();
    /// Closes without asking, and drops a character's unsaved edits.
    void discard(const RecordKey &key);

    /// The open pages and the previewed combination, for the next start.
    QVariantMap saveState() const;
    void restoreState(const QVariantMap &state);

Q_SIGNALS:
    void closeRequested(const skillwright::RecordKey &key);
    void saveRequested();
    void publishRequested();
    void pageClosed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Page *find(const RecordKey &key) const;
    Page *add(const RecordKey &key, int index);
    void keepPreview();
    Page *makePage(const RecordKey &key);

    void refresh();

    Project &m_project;
    PageTabBar *m_bar;
    Lineage m_previewPartners;
};

} // namespace skillwright
