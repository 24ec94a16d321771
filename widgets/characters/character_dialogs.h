#pragma once

#include "models/editing/character_draft.h"
#include "models/editing/project.h"

namespace skillwright {

class CharacterDialogs
{
    Q_DECLARE_TR_FUNCTIONS(CharacterDialogs)

public:
    /// Each of these returns the new character, unless the user cancels.
    static std::optional<RecordKey> create(QWidget *parent, Project &project,
                                           const Lineage &suggested);
    static std::optional<RecordKey> addCopy(QWidget *parent, Project &project, Character character,
                                            const QString &title);
    static std::optional<RecordKey> importFile(QWidget *parent, Project &project);

    static void exportFile(QWidget *parent, Project &project, const std::string &id);
    static void setDeleted(QWidget *parent, Project &project, const std::string &id, bool deleted);
    static void askForAuthor(QWidget *parent);
    static void backUp(QWidget *parent, Project &project);
};

} // namespace skillwright
