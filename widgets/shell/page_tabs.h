#pragma once

#include "widgets/common/page.h"

#include <QTabWidget>

namespace skillwright {

/// The open pages, one for each record.
class PageTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit PageTabs(Project &project, QWidget *parent = nullptr);

    Page *pageAt(int index) const { return static_cast<Page *>(widget(index)); }
    Page *currentPage() const { return static_cast<Page *>(currentWidget()); }
    const Lineage &previewPartners() const { return m_previewPartners; }

    /// Opens the record's page, or brings it forward, and goes to the location if one is given.
    void open(const RecordKey &key, const Location &location = {});
    /// Closes without asking, and drops a character's unsaved edits.
    void discard(const RecordKey &key);

    /// The open pages and the previewed combination, for the next start.
    QVariantMap saveState() const;
    void restoreState(const QVariantMap &state);

Q_SIGNALS:
    void closeRequested(const skillwright::RecordKey &key);
    void saveRequested();
    void publishRequested();

private:
    Page *find(const RecordKey &key) const;
    Page *makePage(const RecordKey &key);

    void refresh();

    Project &m_project;
    Lineage m_previewPartners;
};

} // namespace skillwright
