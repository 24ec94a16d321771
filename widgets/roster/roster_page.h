#pragma once

#include "models/items/roster_model.h"
#include "widgets/common/page.h"

class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;
class QTableView;

namespace skillwright {

/// Every character, to search, compare and change many at a time.
class RosterPage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "staff.md#roster")

public:
    RosterPage(Project &project, const RecordKey &key);

private:
    QWidget *makeButtons();
    void fillFilters(QMenu *menu);
    void fillColumns(QMenu *menu);
    void showColumns(const QStringList &words);
    void exportTable();
    QString columnsKey() const;
    void refresh();
    /// Those selected if there are any; else all that the search found, but for the dead and the
    /// gone.
    std::vector<std::string> chosenIds() const;
    void openCurrent();
    void restoreSelection();

    RosterModel *m_model;
    std::set<std::string> m_selected; ///< by id, since anyone's save resets the model
    QLineEdit *m_search;
    QTableView *m_table;
    QLabel *m_count;
    QPushButton *m_compare = nullptr;
    QList<QPushButton *> m_bulkButtons;
};

} // namespace skillwright
