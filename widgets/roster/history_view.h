#pragma once

#include "models/history/history.h"
#include "widgets/common/page.h"

class QComboBox;
class QLineEdit;
class QPushButton;

namespace skillwright {

class ChangeTable;

/// Stored changes, the latest first: of one character, or with no id of everyone.
class HistoryView : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "staff.md#history")

public:
    HistoryView(Project &project, const RecordKey &key, std::string characterId = {});

protected:
    void showEvent(QShowEvent *event) override;

private:
    const HistoryEntry *chosen() const;
    /// The values selected in the details; none if the whole entry is meant.
    Changes chosenPart() const;
    void refresh();
    void showChosen();
    void showAsItWas();

    std::string m_characterId;
    int m_most = 500;
    std::vector<HistoryEntry> m_entries;
    QLineEdit *m_filter;
    QComboBox *m_scope;
    ChangeTable *m_list;
    ChangeTable *m_details;
    QPushButton *m_older;
    QList<QPushButton *> m_entryButtons;
};

} // namespace skillwright
