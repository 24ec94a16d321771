#pragma once

#include "models/items/navigator_model.h"

#include <QWidget>

class QLineEdit;
class QSortFilterProxyModel;
class QTreeView;

namespace skillwright {

/// Every record of the project, with a filter.
class Navigator : public QWidget
{
    Q_OBJECT

public:
    explicit Navigator(Project &project, QWidget *parent = nullptr);

    void select(const RecordKey &key);
Q_SIGNALS:
    void openRequested(const skillwright::RecordKey &key);
    void createRequested(skillwright::RecordKind kind);
    void duplicateRequested(const skillwright::RecordKey &key);
    void renameRequested(const skillwright::RecordKey &key);
    void deleteRequested(const skillwright::RecordKey &key);

private:
    RecordKey currentKey() const;
    void filter(const QString &text);
    void activate(const QModelIndex &index);
    void showMenu(QPoint at);

    NavigatorModel *m_model;
    QSortFilterProxyModel *m_filtered;
    QLineEdit *m_filter;
    QTreeView *m_view;
    QList<QAction *> m_recordActions;
};

} // namespace skillwright
