#pragma once

#include "models/editing/project.h"

#include <QStandardItemModel>

namespace skillwright {

/// The project's records under a heading for each kind. A heading's key has an empty id.
class NavigatorModel : public QStandardItemModel
{
    Q_OBJECT

public:
    explicit NavigatorModel(Project &project, QObject *parent = nullptr);
    QModelIndex indexOf(const RecordKey &key) const;

private:
    using Entries = std::vector<std::pair<QString, RecordKey>>;

    void arrangePages();
    void refresh();
    Entries entriesOf(RecordKind kind) const;
    static void arrange(QStandardItem *heading, const Entries &entries);

    Project &m_project;
};

} // namespace skillwright
