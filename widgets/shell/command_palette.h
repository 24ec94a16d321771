#pragma once

#include "models/editing/project.h"
#include "models/items/table_model.h"

#include <QAbstractButton>
#include <QFrame>
#include <QPointer>

#include <variant>

class QLineEdit;
class QMenuBar;
class QTreeView;

namespace skillwright {

/// Goes to any record, or runs any command of the menus or of the page, by a few letters.
/// It lies over the top of its parent until it loses the cursor.
class CommandPalette : public QFrame
{
    Q_OBJECT

public:
    CommandPalette(Project &project, QWidget *parent);

    void open(const QMenuBar &menus, const QWidget &page);

Q_SIGNALS:
    void openRequested(const skillwright::RecordKey &key);
    void commandChosen();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Entry
    {
        QString name;
        QString key; ///< the name as it is searched
        QString note;
        /// Nothing, for a command that cannot be used here. A menu may refill itself meanwhile.
        std::variant<std::monostate, RecordKey, QPointer<QAction>, QPointer<QAbstractButton>>
            target;
    };

    void addRecords();
    void addCommands(const QList<QAction *> &actions, const QString &path);
    void addCommand(QAction *action, const QString &title, const QString &path);
    void addCommandsOf(const QWidget &page);
    void search();
    void dismiss();
    void choose();

    Project &m_project;
    QLineEdit *m_text;
    QTreeView *m_list;
    TableModel m_model;
    std::vector<Entry> m_entries;
    std::vector<const Entry *> m_found;
    QPointer<QWidget> m_lastFocus;
};

} // namespace skillwright
