#pragma once

#include "models/editing/project.h"

#include <QStandardItemModel>

namespace skillwright {

/// The project's records under a heading for each kind. A heading's key has an empty id, and so has
/// that of a group of skills.
class NavigatorModel : public QStandardItemModel
{
    Q_OBJECT

public:
    using Entries = std::vector<std::pair<QString, RecordKey>>;

    /// `pages` gives those that come before the records. Characters beyond the few hundred that are
    /// listed are found on `rosterPage`.
    NavigatorModel(Project &project, std::function<Entries()> pages, RecordKey rosterPage,
                   QObject *parent = nullptr);
    QModelIndex indexOf(const RecordKey &key) const;

private:
    void arrangePages();
    void arrangeSystemHeadings();
    void refresh();
    Entries entriesOf(RecordKind kind) const;
    void arrangeSkills(QStandardItem *heading) const;
    static void arrange(QStandardItem *heading, const Entries &entries);

    Project &m_project;
    std::function<Entries()> m_pages;
    RecordKey m_rosterPage;
};

} // namespace skillwright
