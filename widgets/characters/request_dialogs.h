#pragma once

#include "engine/skills/branching.h"
#include "models/editing/character_draft.h"
#include "models/editing/project.h"

namespace skillwright {

class FormDialog;

/// Special requests. Each shows its consequence as the choices are made, and becomes one undo step.
class RequestDialogs
{
    Q_DECLARE_TR_FUNCTIONS(RequestDialogs)

public:
    /// `position` is the row that the dialogs start on.
    RequestDialogs(QWidget *parent, Project &project, CharacterDraft &draft, int position)
        : m_parent(parent)
        , m_project(project)
        , m_draft(draft)
        , m_position(position)
    {}

    void swap();
    void learn();
    void branchNow();
    void setPower();
    void clearTimer();
    void updateFromTemplates();
    void changeTemplates();

private:
    void run(FormDialog &dialog, const std::function<Branchings(SkillTree &)> &request);
    /// Adds a choice among the rows that pass the test, and returns a reader of the position.
    std::function<int()> addRowChoice(FormDialog &dialog, const std::function<bool(int)> &offered);
    void update(const Lineage &lineage);

    QWidget *m_parent;
    Project &m_project;
    CharacterDraft &m_draft;
    int m_position;
};

} // namespace skillwright
