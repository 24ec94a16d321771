#pragma once

#include "models/items/navigator_model.h"

#include <QWidget>

class QLineEdit;
class QTabBar;
class QToolButton;
class QTreeView;

namespace skillwright {

class JobFilter;

/// A tab for each job, with its pages over its records. The filter searches all three.
class Navigator : public QWidget
{
    Q_OBJECT

public:
    explicit Navigator(Project &project, QWidget *parent = nullptr);

    void select(const RecordKey &key);
Q_SIGNALS:
    void previewRequested(const skillwright::RecordKey &key);
    void openRequested(const skillwright::RecordKey &key);
    void createRequested(skillwright::RecordKind kind);
    void duplicateRequested(const skillwright::RecordKey &key);
    void renameRequested(const skillwright::RecordKey &key);
    void deleteRequested(const skillwright::RecordKey &key);

private:
    using Request = void (Navigator::*)(const RecordKey &);

    QTreeView *makeView(JobFilter *model, const QString &name);
    QToolButton *makeNewButton();
    void addRecordActions();
    RecordKey currentKey() const;
    void fitPages();
    void arrange();
    void filter(const QString &text);
    void showSelected();
    void activate(const QModelIndex &index, Request request);
    void showMenu(QPoint at);

    NavigatorModel *m_model;
    JobFilter *m_pageModel;
    JobFilter *m_recordModel;
    QLineEdit *m_filter;
    QTabBar *m_jobs;
    QTreeView *m_pages;
    QTreeView *m_view;
    RecordKey m_selected;
    QList<QAction *> m_recordActions;
};

} // namespace skillwright
