#pragma once

#include "widgets/common/parts.h"
#include "widgets/tree/skill_tree_view.h"

class QListWidget;

namespace skillwright {

/// What a new character would get from one template together with two others of the user's choice.
class MergePreview : public QWidget
{
    Q_OBJECT

public:
    /// `partners` is shared between previews, so that a combination follows the user from page to
    /// page.
    MergePreview(Project &project, RecordKey subject, Lineage &partners, QWidget *parent = nullptr);

    PreviewSource &source() const { return *m_source; }
    void select(const std::string &skill);

Q_SIGNALS:
    void openRequested(const skillwright::RecordKey &key, const skillwright::Location &location);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showChoices();
    void showSummary();
    void openSource(const QModelIndex &index);

    Project &m_project;
    RecordKey m_subject;
    Lineage &m_partners;
    PreviewSource *m_source;
    SkillTreeView *m_view;
    std::map<RecordKind, TemplateCombo *> m_combos;
    QLabel *m_traits;
    QListWidget *m_notes;
};

} // namespace skillwright
