#pragma once

#include "models/editing/character_draft.h"
#include "models/editing/project.h"
#include "models/history/template_updates.h"

namespace skillwright {

/// The dialogs that show a change to characters before it is kept. Each returns whether it was.
class ReviewDialogs
{
    Q_DECLARE_TR_FUNCTIONS(ReviewDialogs)

public:
    /// Settles any conflict with someone else's change first.
    static bool saveDraft(QWidget *parent, Project &project, CharacterDraft &draft);
    /// Stores the revisions as one change.
    static bool store(QWidget *parent, Project &project, const QString &title,
                      const Revisions &revisions, const QString &reason = {},
                      const QString &warning = {}, const QString &verb = tr("Store"));
    /// Only that part of the entry, if one is given.
    static bool revert(QWidget *parent, Project &project, const HistoryEntry &entry,
                       const Changes &part);
    /// Lets the user tick the updates to take.
    static bool chooseUpdates(QWidget *parent, const Project &project, TemplateUpdates &updates,
                              const QString &title = tr("Update from Templates"));

private:
    static bool propose(QWidget *parent, Project &project, CharacterDraft &draft);
    static bool resolveConflicts(QWidget *parent, const Project &project, CharacterDraft &draft);
};

} // namespace skillwright
