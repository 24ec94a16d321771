#pragma once

#include "widgets/common/page.h"

class QLabel;
class QTreeView;

namespace skillwright {

class LadderView;
class RanksModel;

/// Every skill's thresholds at a glance, and one skill in detail.
class RanksPage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "editor.md#ranks")

public:
    RanksPage(Project &project, const RecordKey &key);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void showCurrent();

    RanksModel *m_model;
    QTreeView *m_table;
    QLabel *m_title;
    LadderView *m_ladder;
    std::string m_skill;
};

} // namespace skillwright
