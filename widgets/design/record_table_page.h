#pragma once

#include "models/items/record_table_model.h"
#include "widgets/common/page.h"
#include "widgets/common/sheet_view.h"
#include "widgets/common/when_visible.h"
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace skillwright {

/// All the skills, or all the items, as one table.
class RecordTablePage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "tables.md#the-skill-table-and-the-item-table")

public:
    RecordTablePage(Project &project, const RecordKey &key, RecordKind kind);

    /// Selects their rows, and brings them into view.
    void select(const std::vector<RecordKey> &records);

private:
    void addActions();
    void refresh();
    void filter();
    void removeRows();
    std::vector<RecordKey> selectedRecords() const;

    RecordKind m_kind;
    RecordTableModel m_model;
    SheetView *m_view;
    QLineEdit *m_filter;
    QComboBox *m_group;
    QLabel *m_message;
    WhenVisible m_refresh;
};

} // namespace skillwright
